id: serbian_yamb
name: Serbian Yamb
aliases: [Six-dice Yamb]
summary: Yamb with six dice, of which five are scored, in six columns. A straight pays more the sooner it comes.
dice: 6
scored_dice: 5
categories:
  - {id: ones, name: Ones, section: upper, cases: [{face: 1, add: matched}]}
  - {id: twos, name: Twos, section: upper, cases: [{face: 2, add: matched}]}
  - {id: threes, name: Threes, section: upper, cases: [{face: 3, add: matched}]}
  - {id: fours, name: Fours, section: upper, cases: [{face: 4, add: matched}]}
  - {id: fives, name: Fives, section: upper, cases: [{face: 5, add: matched}]}
  - {id: sixes, name: Sixes, section: upper, cases: [{face: 6, add: matched}]}
  - {id: max, name: Max, section: middle, counted: false, cases: [{add: all}]}
  - {id: min, name: Min, section: middle, counted: false, prefer: lowest, cases: [{add: all}]}
  - {id: three_of_a_kind, name: Three of a Kind, cases: [{groups: [3], points: 20, add: matched}]}
  - id: straight
    name: Straight
    cases: [{run: 5, roll: 1, points: 66}, {run: 5, roll: 2, points: 56}, {run: 5, points: 46}]
  - id: full_house
    name: Full House
    cases: [{groups: [3, 2], points: 30, add: all}, {groups: [5], points: 30, add: all}]
  - {id: four_of_a_kind, name: Four of a Kind, cases: [{groups: [4], points: 40, add: matched}]}
  - {id: yamb, name: Yamb, cases: [{groups: [5], points: 50, add: all}]}
bonuses:
  - {id: upper_bonus, name: Upper Bonus, kind: threshold, section: upper, tiers: [{from: 60, points: 30}]}
  - {id: difference, name: Difference, kind: difference, plus: max, minus: min, times: ones, floor: 0}
  - {id: difference_bonus, name: Difference Bonus, kind: threshold, bonus: difference, tiers: [{from: 60, points: 40}]}
columns:
  - {id: down, name: Down, labels: [↓, Dole, Nadole, Доле], order: down}
  - {id: free, name: Free, labels: [↕, ↓↑, ↑↓, Slobodna, Slobodno, Слободна]}
  - {id: up, name: Up, labels: [↑, Gore, Nagore, Горе], order: up}
  - {id: announced, name: Announced, labels: ["N", Najava, Најава], order: announced}
  - id: middle_out
    name: Middle Out
    labels: [⇅, Od sredine, Sredina, Од средине]
    paths:
      - [max, sixes, fives, fours, threes, twos, ones]
      - [min, three_of_a_kind, straight, full_house, four_of_a_kind, yamb]
  - {id: hand, name: Hand, labels: [R, Ručna, Iz ruke, Ручна], max_rolls: 1}
