id: balut
name: Balut
summary: Seven categories in four columns. Awards, not the total, decide the ranking.
dice: 5
categories:
  - {id: fours, name: Fours, cases: [{face: 4, add: matched}]}
  - {id: fives, name: Fives, cases: [{face: 5, add: matched}]}
  - {id: sixes, name: Sixes, cases: [{face: 6, add: matched}]}
  - {id: straight, name: Straight, cases: [{run: 5, add: all}]}
  - {id: full_house, name: Full House, cases: [{groups: [3, 2], add: all}]}
  - {id: choice, name: Choice, cases: [{add: all}]}
  - {id: balut, name: Balut, cases: [{groups: [5], points: 20, add: all}]}
columns: [{id: "1"}, {id: "2"}, {id: "3"}, {id: "4"}]
awards:
  - {id: fours_award, name: Fours Award, categories: [fours], measure: points, tiers: [{from: 52, points: 2}]}
  - {id: fives_award, name: Fives Award, categories: [fives], measure: points, tiers: [{from: 65, points: 2}]}
  - {id: sixes_award, name: Sixes Award, categories: [sixes], measure: points, tiers: [{from: 78, points: 2}]}
  - {id: choice_award, name: Choice Award, categories: [choice], measure: points, tiers: [{from: 100, points: 2}]}
  - {id: straight_award, name: Straight Award, categories: [straight], measure: boxes, tiers: [{from: 4, points: 4}]}
  - {id: full_house_award, name: Full House Award, categories: [full_house], measure: boxes, tiers: [{from: 4, points: 3}]}
  - id: balut_award
    name: Balut Award
    categories: [balut]
    measure: boxes
    tiers: [{from: 1, points: 2}, {from: 2, points: 4}, {from: 3, points: 6}, {from: 4, points: 8}]
  - id: total_award
    name: Total Award
    measure: points
    tiers:
      - {from: 0, points: -2}
      - {from: 300, points: -1}
      - {from: 350, points: 0}
      - {from: 400, points: 1}
      - {from: 450, points: 2}
      - {from: 500, points: 3}
      - {from: 550, points: 4}
      - {from: 600, points: 5}
      - {from: 650, points: 6}
