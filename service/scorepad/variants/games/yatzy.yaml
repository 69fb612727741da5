id: yatzy
name: Yatzy
summary: The Scandinavian game of 15 boxes, in which only the dice of a pattern count.
aliases: [Scandinavian Yatzy, Jatsi]
dice: 5
categories:
  - {id: ones, name: Ones, section: upper, cases: [{face: 1, add: matched}]}
  - {id: twos, name: Twos, section: upper, cases: [{face: 2, add: matched}]}
  - {id: threes, name: Threes, section: upper, cases: [{face: 3, add: matched}]}
  - {id: fours, name: Fours, section: upper, cases: [{face: 4, add: matched}]}
  - {id: fives, name: Fives, section: upper, cases: [{face: 5, add: matched}]}
  - {id: sixes, name: Sixes, section: upper, cases: [{face: 6, add: matched}]}
  - {id: one_pair, name: One Pair, cases: [{groups: [2], add: matched}]}
  - {id: two_pairs, name: Two Pairs, cases: [{groups: [2, 2], add: matched}]}
  - {id: three_of_a_kind, name: Three of a Kind, cases: [{groups: [3], add: matched}]}
  - {id: four_of_a_kind, name: Four of a Kind, cases: [{groups: [4], add: matched}]}
  - {id: small_straight, name: Small Straight, cases: [{contains: [1, 2, 3, 4, 5], points: 15}]}
  - {id: large_straight, name: Large Straight, cases: [{contains: [2, 3, 4, 5, 6], points: 20}]}
  - {id: full_house, name: Full House, cases: [{groups: [3, 2], add: all}]}
  - {id: chance, name: Chance, cases: [{add: all}]}
  - {id: yatzy, name: Yatzy, cases: [{groups: [5], points: 50}]}
bonuses:
  - {id: upper_bonus, name: Upper Bonus, kind: threshold, section: upper, tiers: [{from: 63, points: 50}]}
