id: kniffel_extreme
name: Kniffel Extreme
summary: Kniffel with 22 boxes, a sixth die that shows 0 to 9, and three spare rolls for each player.
aliases: [Kniffel Extrem]
dice_set:
  - {count: 5, faces: [1, 2, 3, 4, 5, 6]}
  - {faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
spare_rolls: 3
categories:
  - {id: ones, name: Ones, section: upper, cases: [{face: 1, add: matched}]}
  - {id: twos, name: Twos, section: upper, cases: [{face: 2, add: matched}]}
  - {id: threes, name: Threes, section: upper, cases: [{face: 3, add: matched}]}
  - {id: fours, name: Fours, section: upper, cases: [{face: 4, add: matched}]}
  - {id: fives, name: Fives, section: upper, cases: [{face: 5, add: matched}]}
  - {id: sixes, name: Sixes, section: upper, cases: [{face: 6, add: matched}]}
  - {id: three_of_a_kind, name: Three of a Kind, cases: [{groups: [3], add: all}]}
  - {id: four_of_a_kind, name: Four of a Kind, cases: [{groups: [4], add: all}]}
  - {id: two_pairs, name: Two Pairs, cases: [{groups: [2, 2], add: all}]}
  - {id: three_pairs, name: Three Pairs, cases: [{groups: [2, 2, 2], points: 35}]}
  - {id: two_triples, name: Two Triples, cases: [{groups: [3, 3], points: 45}]}
  - {id: full_house, name: Full House, cases: [{groups: [3, 2], points: 25}]}
  - {id: large_full_house, name: Large Full House, cases: [{groups: [4, 2], points: 45}]}
  - {id: small_straight, name: Small Straight, cases: [{run: 4, points: 30}]}
  - {id: large_straight, name: Large Straight, cases: [{run: 5, points: 40}]}
  - {id: highway, name: Highway, cases: [{run: 6, points: 50}]}
  - {id: kniffel, name: Kniffel, cases: [{groups: [5], points: 50}]}
  - {id: kniffel_extreme, name: Kniffel Extreme, cases: [{groups: [6], points: 75}]}
  - {id: ten_or_less, name: Ten or Less, cases: [{max_sum: 10, points: 40}]}
  - {id: thirty_three_or_more, name: Thirty-three or More, cases: [{min_sum: 33, points: 40}]}
  - {id: chance, name: Chance, cases: [{add: all}]}
  - {id: super_chance, name: Super Chance, cases: [{add: all, multiplier: 2}]}
bonuses:
  - {id: upper_bonus, name: Upper Bonus, kind: threshold, section: upper, tiers: [{from: 73, points: 45}]}
