id: crag
name: Crag
summary: Three dice and two rolls, with four straights and a prize for thirteen.
dice: 3
max_rolls: 2
categories:
  - {id: ones, name: Ones, section: upper, cases: [{face: 1, add: matched}]}
  - {id: twos, name: Twos, section: upper, cases: [{face: 2, add: matched}]}
  - {id: threes, name: Threes, section: upper, cases: [{face: 3, add: matched}]}
  - {id: fours, name: Fours, section: upper, cases: [{face: 4, add: matched}]}
  - {id: fives, name: Fives, section: upper, cases: [{face: 5, add: matched}]}
  - {id: sixes, name: Sixes, section: upper, cases: [{face: 6, add: matched}]}
  - {id: low_straight, name: Low Straight, cases: [{contains: [1, 2, 3], points: 20}]}
  - {id: high_straight, name: High Straight, cases: [{contains: [4, 5, 6], points: 20}]}
  - {id: odd_straight, name: Odd Straight, cases: [{contains: [1, 3, 5], points: 20}]}
  - {id: even_straight, name: Even Straight, cases: [{contains: [2, 4, 6], points: 20}]}
  - {id: three_of_a_kind, name: Three of a Kind, cases: [{groups: [3], points: 25}]}
  - {id: thirteen, name: Thirteen, cases: [{sum: 13, points: 26}]}
  - {id: crag, name: Crag, cases: [{groups: [2], sum: 13, points: 50}]}
