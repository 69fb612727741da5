id: escalero
name: Escalero
aliases: [Würfelpoker]
summary: The Austrian game. A served hand pays more, and each of three columns is played for a stake.
dice: 5
categories:
  - {id: ones, name: Ones, labels: ["9", Neuner], section: upper, cases: [{face: 1, add: matched}]}
  - {id: twos, name: Twos, labels: ["10", Zehner], section: upper, cases: [{face: 2, add: matched}]}
  - {id: threes, name: Threes, labels: [B, Bube], section: upper, cases: [{face: 3, add: matched}]}
  - {id: fours, name: Fours, labels: [D, Dame], section: upper, cases: [{face: 4, add: matched}]}
  - {id: fives, name: Fives, labels: [K, König], section: upper, cases: [{face: 5, add: matched}]}
  - {id: sixes, name: Sixes, labels: [A, Ass], section: upper, cases: [{face: 6, add: matched}]}
  - {id: straight, name: Straight, labels: [S], cases: [{run: 5, points: 20}, {run: 5, served: true, points: 25}]}
  - id: full_house
    name: Full House
    labels: [F]
    cases: [{groups: [3, 2], points: 30}, {groups: [3, 2], served: true, points: 35}]
  - id: four_of_a_kind
    name: Four of a Kind
    labels: [P, Poker]
    cases: [{groups: [4], points: 40}, {groups: [4], served: true, points: 45}]
  - {id: grande, name: Grande, labels: [G], cases: [{groups: [5], points: 50}, {groups: [5], served: true, points: 80}]}
columns:
  - {id: "1", labels: [I], stake: 1}
  - {id: "2", labels: [II], stake: 2}
  - {id: "3", labels: [III], stake: 4}
