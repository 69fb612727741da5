id: yum
name: Yum
summary: The game of Quebec. Straights pay 15 and 20, five alike 30, and the bonus is 25.
dice: 5
categories:
  - {id: ones, name: Ones, section: upper, cases: [{face: 1, add: matched}]}
  - {id: twos, name: Twos, section: upper, cases: [{face: 2, add: matched}]}
  - {id: threes, name: Threes, section: upper, cases: [{face: 3, add: matched}]}
  - {id: fours, name: Fours, section: upper, cases: [{face: 4, add: matched}]}
  - {id: fives, name: Fives, section: upper, cases: [{face: 5, add: matched}]}
  - {id: sixes, name: Sixes, section: upper, cases: [{face: 6, add: matched}]}
  - {id: three_of_a_kind, name: Three of a Kind, labels: [3 pareils, Trois pareils], cases: [{groups: [3], add: all}]}
  - {id: four_of_a_kind, name: Four of a Kind, labels: [4 pareils, Quatre pareils], cases: [{groups: [4], add: all}]}
  - {id: small_straight, name: Small Straight, labels: [Courte séquence, Petite séquence], cases: [{run: 4, points: 15}]}
  - {id: large_straight, name: Large Straight, labels: [Longue séquence, Grande séquence], cases: [{run: 5, points: 20}]}
  - {id: chance, name: Chance, labels: [Roulement de surplus, Surplus], cases: [{add: all}]}
  - {id: full_house, name: Full House, cases: [{groups: [3, 2], points: 25}]}
  - {id: yum, name: Yum, cases: [{groups: [5], points: 30}]}
bonuses:
  - {id: upper_bonus, name: Upper Bonus, labels: [Boni], kind: threshold, section: upper, tiers: [{from: 63, points: 25}]}
