id: kismet
name: Kismet
summary: Dice in three colours (1 and 6, 2 and 5, 3 and 4), with flushes and a bonus in three tiers.
dice: 5
categories:
  - {id: ones, name: Ones, section: upper, cases: [{face: 1, add: matched}]}
  - {id: twos, name: Twos, section: upper, cases: [{face: 2, add: matched}]}
  - {id: threes, name: Threes, section: upper, cases: [{face: 3, add: matched}]}
  - {id: fours, name: Fours, section: upper, cases: [{face: 4, add: matched}]}
  - {id: fives, name: Fives, section: upper, cases: [{face: 5, add: matched}]}
  - {id: sixes, name: Sixes, section: upper, cases: [{face: 6, add: matched}]}
  - id: two_pairs_same_color
    name: Two Pairs, Same Color
    labels: [2 Pair Same Color, Two Pair Same Color, 2 Pairs Same Color, Two Pairs Same Colour]
    cases:
      - {contains: [1, 1, 6, 6], add: all}
      - {contains: [2, 2, 5, 5], add: all}
      - {contains: [3, 3, 4, 4], add: all}
      - {groups: [4], add: all}
  - {id: three_of_a_kind, name: Three of a Kind, cases: [{groups: [3], add: all}]}
  - {id: straight, name: Straight, cases: [{run: 5, points: 30}]}
  - id: flush
    name: Flush
    cases:
      - {within: [1, 6], points: 35}
      - {within: [2, 5], points: 35}
      - {within: [3, 4], points: 35}
  - {id: full_house, name: Full House, cases: [{groups: [3, 2], points: 15, add: all}]}
  - id: full_house_same_color
    name: Full House, Same Color
    labels: [Full House Same Colour]
    cases:
      - {groups: [3, 2], within: [1, 6], points: 20, add: all}
      - {groups: [3, 2], within: [2, 5], points: 20, add: all}
      - {groups: [3, 2], within: [3, 4], points: 20, add: all}
  - {id: four_of_a_kind, name: Four of a Kind, cases: [{groups: [4], points: 25, add: all}]}
  - {id: yarborough, name: Yarborough, cases: [{add: all}]}
  - {id: kismet, name: Kismet, cases: [{groups: [5], points: 50, add: all}]}
bonuses:
  - id: upper_bonus
    name: Upper Bonus
    kind: threshold
    section: upper
    tiers: [{from: 63, points: 35}, {from: 71, points: 55}, {from: 78, points: 75}]
