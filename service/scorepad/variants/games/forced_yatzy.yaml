extends: yatzy
id: forced_yatzy
name: Forced Yatzy
summary: Yatzy filled from the top down, with the bonus from 42.
aliases: [Tvungen Yatzy]
bonuses:
  - {id: upper_bonus, tiers: [{from: 42, points: 50}]}
columns:
  - {id: down, name: Down, order: down}
