id: school_poker
name: School Poker
aliases: [Покер на костях, Dice Poker]
summary: The Russian game. The faces count from three alike and may go negative; all else doubles on the first roll.
dice: 5
categories:
  - {id: ones, name: Ones, section: upper, cases: [{face: 1, points: -3, add: matched}, {points: -3}]}
  - {id: twos, name: Twos, section: upper, cases: [{face: 2, points: -6, add: matched}, {points: -6}]}
  - {id: threes, name: Threes, section: upper, cases: [{face: 3, points: -9, add: matched}, {points: -9}]}
  - {id: fours, name: Fours, section: upper, cases: [{face: 4, points: -12, add: matched}, {points: -12}]}
  - {id: fives, name: Fives, section: upper, cases: [{face: 5, points: -15, add: matched}, {points: -15}]}
  - {id: sixes, name: Sixes, section: upper, cases: [{face: 6, points: -18, add: matched}, {points: -18}]}
  - id: one_pair
    name: One Pair
    cases: [{groups: [2], add: matched}, {groups: [2], roll: 1, add: matched, multiplier: 2}]
  - id: two_pairs
    name: Two Pairs
    cases: [{groups: [2, 2], add: matched}, {groups: [2, 2], roll: 1, add: matched, multiplier: 2}]
  - id: three_of_a_kind
    name: Three of a Kind
    cases: [{groups: [3], add: matched}, {groups: [3], roll: 1, add: matched, multiplier: 2}]
  - id: full_house
    name: Full House
    cases: [{groups: [3, 2], add: all}, {groups: [3, 2], roll: 1, add: all, multiplier: 2}]
  - id: four_of_a_kind
    name: Four of a Kind
    cases: [{groups: [4], add: matched}, {groups: [4], roll: 1, add: matched, multiplier: 2}]
  - id: small_straight
    name: Small Straight
    cases: [{contains: [1, 2, 3, 4, 5], points: 15}, {contains: [1, 2, 3, 4, 5], roll: 1, points: 30}]
  - id: large_straight
    name: Large Straight
    cases: [{contains: [2, 3, 4, 5, 6], points: 20}, {contains: [2, 3, 4, 5, 6], roll: 1, points: 40}]
  - id: even
    name: Even
    labels: [Чёт, Чётные]
    cases: [{within: [2, 4, 6], add: all}, {within: [2, 4, 6], roll: 1, add: all, multiplier: 2}]
  - id: odd
    name: Odd
    labels: [Нечет, Нечётные]
    cases: [{within: [1, 3, 5], add: all}, {within: [1, 3, 5], roll: 1, add: all, multiplier: 2}]
  - id: poker
    name: Poker
    labels: [Покер]
    cases: [{groups: [5], points: 50, add: all}, {groups: [5], roll: 1, points: 100, add: all, multiplier: 2}]
bonuses:
  - id: school_penalty
    name: School Penalty
    labels: [Штраф, Штраф за школу]
    kind: threshold
    section: upper
    # The school is -63 at worst, so below 0 this pays nine times its sum.
    tiers: [{from: -63, points: -567, per_point: 9}, {from: 0, points: 0}]
