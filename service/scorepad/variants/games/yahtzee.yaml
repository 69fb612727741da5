id: yahtzee
name: Yahtzee
summary: The 13-box game, with 100 for each extra Yahtzee and the forced joker.
aliases: [Yatzee, Yahtzee Classic]
dice: 5
categories:
  - {id: ones, name: Ones, section: upper, cases: [{face: 1, add: matched}]}
  - {id: twos, name: Twos, section: upper, cases: [{face: 2, add: matched}]}
  - {id: threes, name: Threes, section: upper, cases: [{face: 3, add: matched}]}
  - {id: fours, name: Fours, section: upper, cases: [{face: 4, add: matched}]}
  - {id: fives, name: Fives, section: upper, cases: [{face: 5, add: matched}]}
  - {id: sixes, name: Sixes, section: upper, cases: [{face: 6, add: matched}]}
  - {id: three_of_a_kind, name: Three of a Kind, cases: [{groups: [3], add: all}]}
  - {id: four_of_a_kind, name: Four of a Kind, cases: [{groups: [4], add: all}]}
  - {id: full_house, name: Full House, cases: [{groups: [3, 2], points: 25}]}
  - {id: small_straight, name: Small Straight, cases: [{run: 4, points: 30}]}
  - {id: large_straight, name: Large Straight, cases: [{run: 5, points: 40}]}
  - {id: yahtzee, name: Yahtzee, cases: [{groups: [5], points: 50}]}
  - {id: chance, name: Chance, cases: [{add: all}]}
bonuses:
  - {id: upper_bonus, name: Upper Bonus, kind: threshold, section: upper, tiers: [{from: 63, points: 35}]}
  - {id: yahtzee_bonus, name: Yahtzee Bonus, kind: extra, category: yahtzee, points: 100}
joker: {category: yahtzee, rule: forced}
