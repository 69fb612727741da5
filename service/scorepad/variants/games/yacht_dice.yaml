id: yacht_dice
name: Yacht Dice
summary: The 12-round game with an upper bonus and no joker. Some editions are sold as "Yahtzee".
aliases: [12-round Yahtzee]
dice: 5
categories:
  - {id: ones, name: Ones, section: upper, cases: [{face: 1, add: matched}]}
  - {id: twos, name: Twos, section: upper, cases: [{face: 2, add: matched}]}
  - {id: threes, name: Threes, section: upper, cases: [{face: 3, add: matched}]}
  - {id: fours, name: Fours, section: upper, cases: [{face: 4, add: matched}]}
  - {id: fives, name: Fives, section: upper, cases: [{face: 5, add: matched}]}
  - {id: sixes, name: Sixes, section: upper, cases: [{face: 6, add: matched}]}
  - {id: choice, name: Choice, cases: [{add: all}]}
  - {id: four_of_a_kind, name: Four of a Kind, cases: [{groups: [4], add: all}]}
  - {id: full_house, name: Full House, cases: [{groups: [3, 2], add: all}, {groups: [5], add: all}]}
  - {id: small_straight, name: Small Straight, cases: [{run: 4, points: 15}]}
  - {id: large_straight, name: Large Straight, cases: [{run: 5, points: 30}]}
  - {id: yacht, name: Yacht, cases: [{groups: [5], points: 50}]}
bonuses:
  - {id: upper_bonus, name: Upper Bonus, kind: threshold, section: upper, tiers: [{from: 63, points: 35}]}
