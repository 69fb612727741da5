id: yamb
name: Yamb
summary: The Balkan game with Croatian values, in four columns that go down, up, freely and by announcement.
aliases: [Jamb]
dice: 5
categories:
  - {id: ones, name: Ones, section: upper, cases: [{face: 1, add: matched}]}
  - {id: twos, name: Twos, section: upper, cases: [{face: 2, add: matched}]}
  - {id: threes, name: Threes, section: upper, cases: [{face: 3, add: matched}]}
  - {id: fours, name: Fours, section: upper, cases: [{face: 4, add: matched}]}
  - {id: fives, name: Fives, section: upper, cases: [{face: 5, add: matched}]}
  - {id: sixes, name: Sixes, section: upper, cases: [{face: 6, add: matched}]}
  - {id: max, name: Max, section: middle, counted: false, cases: [{add: all}]}
  - {id: min, name: Min, section: middle, counted: false, cases: [{add: all}]}
  - {id: three_of_a_kind, name: Three of a Kind, labels: [Tris], cases: [{groups: [3], points: 10, add: matched}]}
  - id: straight
    name: Straight
    labels: [Skala, Kenta]
    cases: [{contains: [1, 2, 3, 4, 5], points: 35}, {contains: [2, 3, 4, 5, 6], points: 45}]
  - {id: full_house, name: Full House, labels: [Ful], cases: [{groups: [3, 2], points: 30, add: all}]}
  - {id: four_of_a_kind, name: Four of a Kind, cases: [{groups: [4], points: 40, add: matched}]}
  - {id: yamb, name: Yamb, cases: [{groups: [5], points: 50, add: all}]}
bonuses:
  - {id: upper_bonus, name: Upper Bonus, kind: threshold, section: upper, tiers: [{from: 60, points: 30}]}
  - {id: difference, name: Difference, kind: difference, plus: max, minus: min, times: ones}
columns:
  - {id: down, name: Down, labels: [↓, Dolje], order: down}
  - {id: up, name: Up, labels: [↑, Gore], order: up}
  - {id: free, name: Free, labels: [↕, ↓↑, ↑↓, Slobodno]}
  - {id: announced, name: Announced, labels: ["N", Najava], order: announced}
