id: yams_four_columns
name: Yams, four columns
aliases: [Yam's à quatre colonnes]
summary: "French Yams in four columns: down, up, free, and one that pays only a first roll."
dice: 5
categories:
  - {id: ones, name: Ones, section: upper, cases: [{face: 1, add: matched}]}
  - {id: twos, name: Twos, section: upper, cases: [{face: 2, add: matched}]}
  - {id: threes, name: Threes, section: upper, cases: [{face: 3, add: matched}]}
  - {id: fours, name: Fours, section: upper, cases: [{face: 4, add: matched}]}
  - {id: fives, name: Fives, section: upper, cases: [{face: 5, add: matched}]}
  - {id: sixes, name: Sixes, section: upper, cases: [{face: 6, add: matched}]}
  - {id: three_of_a_kind, name: Three of a Kind, cases: [{groups: [3], add: all}]}
  - {id: small_straight, name: Small Straight, cases: [{run: 4, points: 15}]}
  - {id: large_straight, name: Large Straight, cases: [{run: 5, points: 20}]}
  - {id: full_house, name: Full House, cases: [{groups: [3, 2], points: 30}]}
  - {id: four_of_a_kind, name: Four of a Kind, cases: [{groups: [4], points: 40}]}
  - {id: yams, name: Yams, cases: [{groups: [5], points: 50}]}
bonuses:
  - {id: upper_bonus, name: Upper Bonus, kind: threshold, section: upper, tiers: [{from: 63, points: 35}]}
columns:
  - {id: down, name: Down, labels: [↓, Descendante, Descente], order: down}
  - {id: up, name: Up, labels: [↑, Montante, Montée], order: up}
  - {id: free, name: Free, labels: [↕, ↓↑, ↑↓, Libre, Désordre]}
  - {id: dry, name: Dry, labels: [Sec, Sèche], max_rolls: 1}
