id: yacht
name: Yacht
summary: The 12-box forerunner of Yahtzee, with no bonus.
aliases: [Classic Yacht]
dice: 5
categories:
  - {id: ones, name: Ones, section: upper, cases: [{face: 1, add: matched}]}
  - {id: twos, name: Twos, section: upper, cases: [{face: 2, add: matched}]}
  - {id: threes, name: Threes, section: upper, cases: [{face: 3, add: matched}]}
  - {id: fours, name: Fours, section: upper, cases: [{face: 4, add: matched}]}
  - {id: fives, name: Fives, section: upper, cases: [{face: 5, add: matched}]}
  - {id: sixes, name: Sixes, section: upper, cases: [{face: 6, add: matched}]}
  - {id: full_house, name: Full House, cases: [{groups: [3, 2], add: all}]}
  - {id: four_of_a_kind, name: Four of a Kind, cases: [{groups: [4], add: matched}]}
  - {id: little_straight, name: Little Straight, cases: [{contains: [1, 2, 3, 4, 5], points: 30}]}
  - {id: big_straight, name: Big Straight, cases: [{contains: [2, 3, 4, 5, 6], points: 30}]}
  - {id: choice, name: Choice, cases: [{add: all}]}
  - {id: yacht, name: Yacht, cases: [{groups: [5], points: 50}]}
