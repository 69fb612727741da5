extends: yahtzee
id: kniffel
name: Kniffel
summary: The German game. An extra Kniffel pays 50 and takes any box for its highest score.
aliases: [German Yahtzee]
remove: [yahtzee, yahtzee_bonus]
categories:
  - {id: kniffel, name: Kniffel, after: large_straight, cases: [{groups: [5], points: 50}]}
bonuses:
  - {id: kniffel_bonus, name: Kniffel Bonus, kind: extra, category: kniffel, points: 50}
joker: {category: kniffel, rule: anywhere}
