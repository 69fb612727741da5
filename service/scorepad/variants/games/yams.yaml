id: yams
name: Yams
summary: The French game as Board Game Arena plays it, with a plus-minus difference and the Rigole.
aliases: [Yam's, Yam]
dice: 5
categories:
  - {id: ones, name: Ones, section: upper, cases: [{face: 1, add: matched}]}
  - {id: twos, name: Twos, section: upper, cases: [{face: 2, add: matched}]}
  - {id: threes, name: Threes, section: upper, cases: [{face: 3, add: matched}]}
  - {id: fours, name: Fours, section: upper, cases: [{face: 4, add: matched}]}
  - {id: fives, name: Fives, section: upper, cases: [{face: 5, add: matched}]}
  - {id: sixes, name: Sixes, section: upper, cases: [{face: 6, add: matched}]}
  - {id: plus, name: Plus, section: middle, counted: false, cases: [{add: all}]}
  - {id: minus, name: Minus, section: middle, counted: false, cases: [{add: all}]}
  - {id: four_of_a_kind, name: Four of a Kind, cases: [{groups: [4], points: 40, add: all}]}
  - {id: full_house, name: Full House, cases: [{groups: [3, 2], points: 30, add: all}]}
  - {id: small_straight, name: Small Straight, cases: [{run: 4, points: 45}]}
  - {id: large_straight, name: Large Straight, cases: [{run: 5, points: 50}]}
  - {id: yams, name: Yams, cases: [{groups: [5], points: 50, add: all}]}
  - id: rigole
    name: Rigole
    cases:
      - {contains: [1, 1, 1, 1, 6], points: 50}
      - {contains: [2, 2, 2, 2, 5], points: 50}
      - {contains: [3, 3, 3, 3, 4], points: 50}
      - {contains: [4, 4, 4, 4, 3], points: 50}
      - {contains: [5, 5, 5, 5, 2], points: 50}
      - {contains: [6, 6, 6, 6, 1], points: 50}
bonuses:
  - {id: upper_bonus, name: Upper Bonus, kind: threshold, section: upper, tiers: [{from: 60, points: 30}], add_excess: true}
  - {id: difference, name: Difference, kind: difference, plus: plus, minus: minus}
