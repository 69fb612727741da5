extends: yahtzee
id: triple_yahtzee
name: Triple Yahtzee
summary: Yahtzee in three columns, which count once, twice and three times.
aliases: [Triple Yatzee]
columns:
  - {id: x1, name: ×1, labels: [1x, Single, One]}
  - {id: x2, name: ×2, labels: [2x, Double, Two], multiplier: 2}
  - {id: x3, name: ×3, labels: [3x, Triple, Three], multiplier: 3}
