id: generala
name: Generala
summary: The Latin American game. A first roll pays 5 more, and a first-roll Generala wins at once.
aliases: [General]
dice: 5
categories:
  - {id: ones, name: Ones, section: upper, cases: [{face: 1, add: matched}]}
  - {id: twos, name: Twos, section: upper, cases: [{face: 2, add: matched}]}
  - {id: threes, name: Threes, section: upper, cases: [{face: 3, add: matched}]}
  - {id: fours, name: Fours, section: upper, cases: [{face: 4, add: matched}]}
  - {id: fives, name: Fives, section: upper, cases: [{face: 5, add: matched}]}
  - {id: sixes, name: Sixes, section: upper, cases: [{face: 6, add: matched}]}
  - {id: straight, name: Straight, cases: [{run: 5, points: 20}, {run: 5, roll: 1, points: 25}]}
  - {id: full_house, name: Full House, cases: [{groups: [3, 2], points: 30}, {groups: [3, 2], roll: 1, points: 35}]}
  - {id: four_of_a_kind, name: Four of a Kind, cases: [{groups: [4], points: 40}, {groups: [4], roll: 1, points: 45}]}
  # Of equal cases the first counts, so the winning one leads.
  - {id: generala, name: Generala, cases: [{groups: [5], roll: 1, points: 50, wins: true}, {groups: [5], points: 50}]}
  - {id: double_generala, name: Double Generala, requires: generala, cases: [{groups: [5], points: 100}]}
