openapi: 3.1.0
info:
  title: Scorepad
  version: 1.2.0
  summary: Scores, checks and ranks Yahtzee-family dice games.
  description: |
    Send dice and scorecards, and get points, legal moves, bonuses, totals and ranks. Every `POST` takes a `variant`:
    the id of a built-in game, or a definition with your own rules. Nothing is stored, so the same request always gets
    the same answer.

    Requests are closed: an unknown field is an error. Answers are open: later releases may add fields and codes.
    Every refusal is an RFC 9457 problem, whose `type` leads to a page that says what to change; `/problems` lists them
    all. A scorecard with faults is not refused: the answer is 200, with `valid: false` and its findings, whose codes
    are explained in the schema `Finding`. Each example answer is the real one to the example request of the same name.
    A request that is not well-formed HTTP never reaches a route, and gets the server's own 400 in plain text.

    ### Writing a game

    A game is data, so house rules need no set-up: send a definition as `variant`, with each request. The names in
    italics are examples of `POST /v1/rules`, which checks a definition and says in words what each line pays.

    1. **Change one rule** (*one_changed_rule*). `extends` names a built-in game, and `GET /v1/variants/{id}` shows its
       ids. An entry whose `id` exists replaces only the fields that it gives:
       `{"extends": "yahtzee", "bonuses": [{"id": "yahtzee_bonus", "points": 50}]}`.
    2. **Add and remove boxes** (*house_rules*). `remove` lists ids to drop. A category with a new id comes last, or
       `after` another.
    3. **Say what a box scores.** A category scores the highest of its `cases` that the dice meet, or else 0. A case has
       conditions, such as `face: 5`, `groups: [3, 2]`, `run: 4`, `sum: 13` or `roll: 1`. It pays its `points`, and with
       `add` the sum of `all` the dice or of the `matched` ones. So `{"groups": [3, 2], "points": 25}` is a full house.
    4. **Write a whole game** (*own_game*). Only `dice` and `categories` are needed. A game has 6 `sides` and 3
       `max_rolls` unless it says otherwise.
    5. **Add bonuses, a joker and columns** (*whole_game*). A `threshold` pays when a `section` reaches a sum, a
       `difference` pays one box less another, and an `extra` pays for each further roll of a filled category. A `joker`
       says where such a roll may go. `columns` repeat every category, each with its own `multiplier` and `order`.

    The schemas `Definition`, `Category`, `Case`, `Bonus`, `Joker`, `Place`, `Column`, `Award`, `DieKind` and `Ranking`
    describe every field.
  license: {name: MIT, identifier: MIT}
servers:
  - url: /
security: []
tags:
  - {name: variants, description: The built-in games and your own}
  - {name: rolls, description: Dice with no scorecard in view}
  - {name: play, description: Turns and games}
  - {name: advice, description: Best play and odds}
  - {name: scorecards, description: Checking and ranking what was written down}
  - {name: operations, description: Running the service}

paths:
  /v1/variants:
    get:
      operationId: listVariants
      tags: [variants]
      summary: List the built-in games
      description: Aliases are other names for a game. They feed suggestions, and are not ids.
      responses:
        "200":
          description: The games.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/VariantList"}
              examples:
                answer: {$ref: "#/components/examples/listVariants.answer"}
        "304": {$ref: "#/components/responses/NotModified"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/OtherProblem"}

  /v1/variants/{id}:
    get:
      operationId: getVariant
      tags: [variants]
      summary: Fetch a built-in game's definition
      description: The whole definition, with no `extends`. Sent back as `variant`, it gives the same answers as the id.
      parameters:
        - name: id
          in: path
          required: true
          description: The id of a built-in game.
          schema: {$ref: "#/components/schemas/Id"}
          example: yahtzee
      responses:
        "200":
          description: The definition.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/WholeDefinition"}
              examples:
                yahtzee: {$ref: "#/components/examples/getVariant.yahtzee"}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/UnknownVariant"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/OtherProblem"}

  /v1/rules:
    post:
      operationId: describeRules
      tags: [variants]
      summary: Check a variant and see what it can score
      description: Resolves house rules into a whole definition, or refuses them with every defect.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RulesRequest"}
            examples:
              one_changed_rule:
                value: {variant: {extends: yahtzee, bonuses: [{id: yahtzee_bonus, points: 50}]}}
              house_rules:
                value:
                  variant:
                    extends: yahtzee
                    remove: [chance]
                    joker: {rule: free}
                    categories: [{id: two_pairs, after: sixes, cases: [{groups: [2, 2], add: matched}]}]
              own_game:
                value:
                  variant:
                    id: d8
                    dice: 3
                    sides: 8
                    categories:
                      - {id: evens, cases: [{within: [2, 4, 6, 8], add: all}]}
                      - {id: stairs, cases: [{run: 3, points: 20}]}
              whole_game:
                value:
                  variant:
                    id: tetra
                    name: Tetra
                    dice: 4
                    sides: 4
                    max_rolls: 2
                    categories:
                      - {id: threes, name: Threes, section: top, cases: [{face: 3, add: matched}]}
                      - {id: fours, name: Fours, section: top, cases: [{face: 4, add: matched}]}
                      - {id: stairs, name: Stairs, cases: [{run: 4, points: 20}, {run: 4, roll: 1, points: 30}]}
                      - {id: four_alike, name: Four Alike, cases: [{groups: [4], points: 25, add: all}]}
                    bonuses:
                      - {id: top_bonus, name: Top Bonus, kind: threshold, section: top, tiers: [{from: 18, points: 10}]}
                      - {id: encore, name: Encore, kind: extra, category: four_alike, points: 50}
                    joker: {category: four_alike, rule: free}
                    columns: [{id: free}, {id: down, order: down, multiplier: 2}]
              built_in:
                value: {variant: yahtzee}
              in_german:
                value: {variant: kniffel, lang: de}
      responses:
        "200":
          description: The resolved definition, the lines of its card, and what each category can score.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Rules"}
              examples:
                one_changed_rule: {$ref: "#/components/examples/describeRules.one_changed_rule"}
                own_game: {$ref: "#/components/examples/describeRules.own_game"}
                whole_game: {$ref: "#/components/examples/describeRules.whole_game"}
        "400": {$ref: "#/components/responses/BadJson"}
        "413": {$ref: "#/components/responses/JsonTooLarge"}
        "422":
          description: "`unknown_variant`, `invalid_variant` or `variant_too_large`: the game cannot be played."
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                impossible_case: {$ref: "#/components/examples/describeRules.impossible_case"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/OtherJsonProblem"}

  /v1/score:
    post:
      operationId: scoreRoll
      tags: [rolls]
      summary: Score one roll in every category
      description: This route knows no card, so it applies no joker and ignores `requires`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ScoreRequest"}
            examples:
              full_house:
                value: {variant: yahtzee, dice: [5, 5, 5, 1, 1]}
              first_roll:
                value: {variant: generala, dice: [2, 2, 3, 3, 3], roll: 1}
      responses:
        "200":
          description: The points in each category.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Scores"}
              examples:
                full_house: {$ref: "#/components/examples/scoreRoll.full_house"}
                first_roll: {$ref: "#/components/examples/scoreRoll.first_roll"}
        "400": {$ref: "#/components/responses/BadJson"}
        "413": {$ref: "#/components/responses/JsonTooLarge"}
        "422":
          description: "The game has no such dice or roll, or cannot be played."
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                too_few_dice: {$ref: "#/components/examples/scoreRoll.too_few_dice"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/OtherJsonProblem"}

  /v1/score/batch:
    post:
      operationId: scoreBatch
      tags: [rolls]
      summary: Score many rolls
      description: Scores up to 10,000 rolls as `/v1/score` would, and answers with a table.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/BatchRequest"}
            examples:
              two_rolls:
                value: {variant: yahtzee, rolls: [[5, 5, 5, 1, 1], [1, 2, 3, 4, 2]]}
      responses:
        "200":
          description: A row for each roll, in the order sent.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Batch"}
              examples:
                two_rolls: {$ref: "#/components/examples/scoreBatch.two_rolls"}
        "400": {$ref: "#/components/responses/BadJson"}
        "413": {$ref: "#/components/responses/JsonTooLarge"}
        "422":
          description: "The game has no such dice or roll, or cannot be played."
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                no_such_face: {$ref: "#/components/examples/scoreBatch.no_such_face"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/OtherJsonProblem"}

  /v1/options:
    post:
      operationId: listOptions
      tags: [play]
      summary: List the legal boxes for a roll
      description: A complete card has no options. A card with faults is refused as `invalid_scorecard`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/OptionsRequest"}
            examples:
              forced_joker:
                value: {variant: yahtzee, scorecard: {boxes: {fours: 12, yahtzee: 50}}, dice: [4, 4, 4, 4, 4]}
              announced:
                value: {variant: yamb, scorecard: {}, dice: [6, 6, 6, 1, 2], announced: sixes.announced}
      responses:
        "200":
          description: The legal boxes, in card order.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Options"}
              examples:
                forced_joker: {$ref: "#/components/examples/listOptions.forced_joker"}
                announced: {$ref: "#/components/examples/listOptions.announced"}
        "400": {$ref: "#/components/responses/BadJson"}
        "413": {$ref: "#/components/responses/JsonTooLarge"}
        "422":
          description: "The card has faults, or the game has no such dice, roll or box, or cannot be played."
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                faulty_card: {$ref: "#/components/examples/listOptions.faulty_card"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/OtherJsonProblem"}

  /v1/move:
    post:
      operationId: makeMove
      tags: [play]
      summary: Write a roll on a scorecard
      description: >-
        Answers with a scorecard that is ready to be sent with the next move. An illegal move is refused as
        `box_filled`, `joker_forced`, `out_of_order`, `not_announced` or `game_over`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MoveRequest"}
            examples:
              first_move:
                value: {variant: yams, scorecard: {}, dice: [1, 1, 1, 1, 6], box: rigole}
              joker:
                value:
                  variant: yahtzee
                  scorecard: {boxes: {fours: 12, yahtzee: 50}}
                  dice: [4, 4, 4, 4, 4]
                  box: full_house
      responses:
        "200":
          description: What the move scored, the new scorecard and its result.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Move"}
              examples:
                first_move: {$ref: "#/components/examples/makeMove.first_move"}
                joker: {$ref: "#/components/examples/makeMove.joker"}
        "400": {$ref: "#/components/responses/BadJson"}
        "413": {$ref: "#/components/responses/JsonTooLarge"}
        "422":
          description: "The move is illegal, the card has faults, or the game has no such dice, roll or box, or cannot be played."
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                box_filled: {$ref: "#/components/examples/makeMove.box_filled"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/OtherJsonProblem"}

  /v1/game:
    post:
      operationId: replayGame
      tags: [play]
      summary: Replay a game turn by turn
      description: >-
        Replay stops before the first illegal turn, which is a finding. Wrong `points` are a finding too, but replay
        goes on. To undo, send fewer turns.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GameRequest"}
            examples:
              under_way:
                value:
                  variant: yahtzee
                  players: [North, South]
                  turns:
                    - {rolls: [[5, 5, 1, 2, 3], [5, 5, 5, 1, 1]], box: full_house}
                    - {player: South, dice: [1, 2, 3, 4, 2], box: small_straight, points: 30}
      responses:
        "200":
          description: The standings after the last legal turn, and whose turn is next.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples:
                under_way: {$ref: "#/components/examples/replayGame.under_way"}
        "400": {$ref: "#/components/responses/BadJson"}
        "413": {$ref: "#/components/responses/JsonTooLarge"}
        "422":
          description: "A turn names a player, box or dice that the game lacks, or the game cannot be played."
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                unknown_player: {$ref: "#/components/examples/replayGame.unknown_player"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/OtherJsonProblem"}

  /v1/advice:
    post:
      operationId: giveAdvice
      tags: [advice]
      summary: Find the best move
      description: >-
        Weighs every choice by the final total that it leads to on average. With a `target` or `rivals`, the last turns
        are played for the chance to reach that total, or to win; `aim` says which it was.
        The first request for a game may take some seconds, while the game is solved. A card with faults is refused as
        `invalid_scorecard`, and a game too large even to estimate as `variant_too_large`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AdviceRequest"}
            examples:
              first_roll:
                value: {variant: yahtzee, scorecard: {}, dice: [1, 3, 3, 5, 6], roll: 1}
              between_turns:
                value: {variant: yahtzee, scorecard: {boxes: {fours: 12, yahtzee: 50}}}
              for_a_target:
                value:
                  variant: yacht_dice
                  scorecard:
                    boxes: {ones: 3, twos: 6, threes: 9, fours: 12, fives: 15, sixes: 18, four_of_a_kind: 19, full_house: 0,
                            small_straight: 15, large_straight: 30, yacht: 0}
                  dice: [5, 5, 5, 6, 6]
                  roll: 2
                  target: 190
      responses:
        "200":
          description: The total to expect, and the choices.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Advice"}
              examples:
                first_roll: {$ref: "#/components/examples/giveAdvice.first_roll"}
                between_turns: {$ref: "#/components/examples/giveAdvice.between_turns"}
                for_a_target: {$ref: "#/components/examples/giveAdvice.for_a_target"}
        "400": {$ref: "#/components/responses/BadJson"}
        "413": {$ref: "#/components/responses/JsonTooLarge"}
        "422":
          description: "The card has faults, the game has no such dice or roll, or it is too large or cannot be played."
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                too_many_rolls: {$ref: "#/components/examples/giveAdvice.too_many_rolls"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/OtherJsonProblem"}

  /v1/odds:
    post:
      operationId: giveOdds
      tags: [advice]
      summary: Find the chance of each category
      description: >-
        The exact chance of ending the turn with points in each category, when the turn is played for it alone. This
        route knows no card, so it applies no joker and ignores `requires`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/OddsRequest"}
            examples:
              one_roll_left:
                value: {variant: yahtzee, dice: [2, 2, 3, 4, 5], roll: 2}
              before_a_turn:
                value: {variant: yahtzee}
      responses:
        "200":
          description: The odds of each category.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Odds"}
              examples:
                one_roll_left: {$ref: "#/components/examples/giveOdds.one_roll_left"}
                before_a_turn: {$ref: "#/components/examples/giveOdds.before_a_turn"}
        "400": {$ref: "#/components/responses/BadJson"}
        "413": {$ref: "#/components/responses/JsonTooLarge"}
        "422":
          description: "The game has no such dice or roll, or it is too large or cannot be played."
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                too_few_dice: {$ref: "#/components/examples/giveOdds.too_few_dice"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/OtherJsonProblem"}

  /v1/forecast:
    post:
      operationId: giveForecast
      tags: [advice]
      summary: Forecast the final totals, and who will win
      description: >-
        Each player is taken to follow the advice for the highest mean, and to start with no spare or saved rolls. The
        last turns are weighed exactly; before them, games are played out. Where the advice is an estimate, those
        games keep to the estimate in their last turns too. The same request always gives the same
        answer. A card with faults is refused as `invalid_scorecard`, and more `games` than the budget allows as
        `too_many_games`, with the number that would fit.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ForecastRequest"}
            examples:
              last_turn:
                value:
                  variant: yacht_dice
                  scorecards:
                    - player: North
                      boxes: {ones: 3, twos: 6, threes: 9, fours: 12, fives: 15, sixes: 18, choice: 22, four_of_a_kind: 19,
                              full_house: 0, small_straight: 15, yacht: 0}
                    - player: South
                      boxes: {ones: 3, twos: 6, threes: 9, fours: 12, fives: 15, sixes: 18, choice: 24, four_of_a_kind: 0,
                              full_house: 0, small_straight: 15, large_straight: 30, yacht: 0}
                  targets: [180]
      responses:
        "200":
          description: A forecast for each scorecard, in the order sent.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Forecast"}
              examples:
                last_turn: {$ref: "#/components/examples/giveForecast.last_turn"}
        "400": {$ref: "#/components/responses/BadJson"}
        "413": {$ref: "#/components/responses/JsonTooLarge"}
        "422":
          description: "A card has faults, the `games` are too many, or the game is too large or cannot be played."
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                too_many_games: {$ref: "#/components/examples/giveForecast.too_many_games"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/OtherJsonProblem"}

  /v1/review:
    post:
      operationId: reviewGame
      tags: [advice]
      summary: Judge the decisions of a game
      description: >-
        Replays the turns as `/v1/game` does, and says what each decision cost against the best one. Where a turn has no
        `keeps`, only its choice of box is judged.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GameRequest"}
            examples:
              two_turns:
                value:
                  variant: yahtzee
                  players: [North, South]
                  turns:
                    - {rolls: [[1, 3, 3, 5, 6], [2, 4, 5, 6, 6], [1, 2, 6, 6, 6]], keeps: [[5, 6], [6, 6]], box: sixes}
                    - {dice: [2, 3, 4, 4, 6], box: fours}
      responses:
        "200":
          description: Each turn's decisions, and each player's summed loss.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Review"}
              examples:
                two_turns: {$ref: "#/components/examples/reviewGame.two_turns"}
        "400": {$ref: "#/components/responses/BadJson"}
        "413": {$ref: "#/components/responses/JsonTooLarge"}
        "422":
          description: "As for `/v1/game`, or the game or the review is too large."
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                duplicate_player: {$ref: "#/components/examples/reviewGame.duplicate_player"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/OtherJsonProblem"}

  /v1/scorecard:
    post:
      operationId: checkScorecard
      tags: [scorecards]
      summary: Check and total a scorecard
      description: The card may be partial or complete, and its boxes may hold points, dice or both.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ScorecardRequest"}
            examples:
              partial:
                value:
                  variant: yahtzee
                  scorecard:
                    player: North
                    boxes: {ones: 3, twos: {dice: [2, 2, 2, 4, 5]}, yahtzee: 0, chance: null}
                    bonus_counts: {yahtzee_bonus: 0}
                    claimed: {upper: 9, total: 9}
              faulty:
                value: {variant: yahtzee, scorecard: {boxes: {fives: 18, sixes: 20}, claimed: {total: 48}}}
              awards:
                value: {variant: balut, scorecard: {boxes: {fours.1: 16, balut.1: 45}}}
      responses:
        "200":
          description: The totals and every finding, whether the card is valid or not.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ScorecardResult"}
              examples:
                partial: {$ref: "#/components/examples/checkScorecard.partial"}
                faulty: {$ref: "#/components/examples/checkScorecard.faulty"}
                awards: {$ref: "#/components/examples/checkScorecard.awards"}
        "400": {$ref: "#/components/responses/BadJson"}
        "413": {$ref: "#/components/responses/JsonTooLarge"}
        "422":
          description: "The card names a box, a sum or dice that the game lacks, or the game cannot be played."
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                mistyped_box: {$ref: "#/components/examples/checkScorecard.mistyped_box"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/OtherJsonProblem"}

  /v1/standings:
    post:
      operationId: rankScorecards
      tags: [scorecards]
      summary: Check, total and rank several scorecards
      description: Scorecards times their boxes, sections, bonuses and awards may be 100,000 at most.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/StandingsRequest"}
            examples:
              two_players:
                value:
                  variant: yacht_dice
                  scorecards:
                    - {player: North, boxes: {choice: 22, yacht: 50}}
                    - {player: South, boxes: {choice: 25, yacht: 0}}
      responses:
        "200":
          description: A ranked result for each scorecard, in the order sent.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Standings"}
              examples:
                two_players: {$ref: "#/components/examples/rankScorecards.two_players"}
        "400": {$ref: "#/components/responses/BadJson"}
        "413": {$ref: "#/components/responses/JsonTooLarge"}
        "422":
          description: "As for `/v1/scorecard`, or there are too many boxes."
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                mistyped_game: {$ref: "#/components/examples/rankScorecards.mistyped_game"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/OtherJsonProblem"}

  /v1/sheet:
    post:
      operationId: checkSheet
      tags: [scorecards]
      summary: Check and rank the scorecards in a file
      description: >-
        Reads CSV, TSV, Markdown, XLSX, XLS and ODS, and finds the scorecards itself. Labels that it does not know are
        matched by their numbers. `needs_review` is true unless a separate check accounts for every number, total and
        name; the form's other fields settle each doubt. The files of one request may have 5 MiB as sent, 500 tabs and
        500,000 cells between them. With `Accept: text/csv` the answer is one table for a spreadsheet.


        Where `/v1/features` has `photos`, it also reads paper cards from JPEG, PNG, WebP, HEIC and scanned PDF. A photo
        may have 12 MiB and 50 megapixels, and a request 12 photos or pages and 24 MiB in all. Unlike other answers, one
        for a photo may differ between processors.
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema: {$ref: "#/components/schemas/SheetRequest"}
            examples:
              card_on_a_row:
                value:
                  variant: auto
                  file: |
                    Player,Ones,Twos,Threes,Fours,Fives,Sixes,Full House,Four of a Kind,Little Straight,Big Straight,Choice,Yacht
                    North,3,6,9,12,15,18,21,16,30,0,24,0
      responses:
        "200":
          description: The standings of each game in the file, and what was skipped.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Sheet"}
              examples:
                card_on_a_row: {$ref: "#/components/examples/checkSheet.card_on_a_row"}
            text/csv:
              schema: {type: string}
              examples:
                card_on_a_row: {$ref: "#/components/examples/checkSheet.csv.card_on_a_row"}
        "400": {$ref: "#/components/responses/BadForm"}
        "413": {$ref: "#/components/responses/FormTooLarge"}
        "422":
          description: "A file cannot be read, holds no scorecard or is past a limit, or another field does not fit the files."
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                no_scores: {$ref: "#/components/examples/checkSheet.no_scores"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/OtherFormProblem"}

  /v1/pad:
    post:
      operationId: makePad
      tags: [scorecards]
      summary: Make a blank pad
      description: >-
        A workbook with a tab for each game, which prints on one page. Its sums are formulas, and each box accepts only
        the scores that can stand there. Once it is filled in, `/v1/sheet` reads it back. Players times games times
        boxes, sections, bonuses and awards may be 100,000 at most, and less where a game's formulas or lists of scores
        are long. Past that, `too_many_boxes` says what would fit.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PadRequest"}
            examples:
              an_evening:
                value: {variant: yahtzee, players: [North, East, South, West], games: 3}
              in_german:
                value: {variant: kniffel, players: [Nord, Süd], lang: de}
      responses:
        "200":
          description: An XLSX file. It is labelled as plain bytes for a client that accepts only those.
          headers:
            Content-Disposition: {description: The file is named after the game's id., schema: {type: string}}
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
            application/octet-stream:
              schema: {type: string, format: binary}
        "400": {$ref: "#/components/responses/BadJson"}
        "413": {$ref: "#/components/responses/JsonTooLarge"}
        "422":
          description: "Two players have one name, the pad would be too large, or the game cannot be played."
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                duplicate_player: {$ref: "#/components/examples/makePad.duplicate_player"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/OtherJsonProblem"}

  /v1/features:
    get:
      operationId: listFeatures
      tags: [operations]
      summary: Say what this installation can do
      description: Reading photos needs an extra and its models, which not every service has.
      responses:
        "200":
          description: The optional features.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Features"}
              examples:
                answer: {$ref: "#/components/examples/listFeatures.answer"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/OtherProblem"}

  /healthz:
    get:
      operationId: checkHealth
      tags: [operations]
      summary: Probe the service
      description: Serves for both liveness and readiness, since the service depends on nothing.
      responses:
        "200":
          description: The service is answering.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Health"}
              examples:
                answer: {$ref: "#/components/examples/checkHealth.answer"}
        "503": {$ref: "#/components/responses/Overloaded"}
        default: {$ref: "#/components/responses/OtherProblem"}

components:
  headers:
    ETag:
      description: Send it back in `If-None-Match` to get 304 while nothing has changed.
      schema: {type: string}

  responses:
    NotModified:
      description: The ETag in `If-None-Match` is still current.
    BadJson:
      description: "`malformed_json`, or `invalid_request`: not the contract's shape, or past one field's bound."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            broken_json: {$ref: "#/components/examples/problem.broken_json"}
            not_an_object: {$ref: "#/components/examples/problem.not_an_object"}
    BadForm:
      description: "`invalid_request` or `malformed_json`: a form field is missing, unknown or malformed."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            no_file: {$ref: "#/components/examples/problem.no_file"}
    UnknownVariant:
      description: "`unknown_variant`, or `not_found` for a mistyped path."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            no_such_game: {$ref: "#/components/examples/problem.no_such_game"}
    JsonTooLarge:
      description: "`body_too_large`: past 2 MiB."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            large_json: {$ref: "#/components/examples/problem.large_json"}
    FormTooLarge:
      description: "`body_too_large`: past 12 MiB for a photo, 5 MiB for the other files, or 24 MiB in all."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            large_file: {$ref: "#/components/examples/problem.large_file"}
    Overloaded:
      description: "`overloaded`: too much is waiting. The same request may be sent again."
      headers:
        Retry-After: {description: How many seconds to wait., schema: {type: integer}}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            overloaded: {$ref: "#/components/examples/problem.overloaded"}
    OtherProblem:
      description: >-
        What a working client does not meet: a mistyped path (404), another method (405), a stale `If-Match` (412), or a
        fault in the service (500).
      headers:
        Allow: {description: "With 405, the methods that the route takes.", schema: {type: string}}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            no_route: {$ref: "#/components/examples/problem.no_route"}
            only_get: {$ref: "#/components/examples/problem.only_get"}
            fault: {$ref: "#/components/examples/problem.fault"}
    OtherJsonProblem:
      description: >-
        What a working client does not meet: a mistyped path (404), another method (405), a body that stalls (408), one
        that is compressed or not `application/json` (415), or a fault in the service (500).
      headers:
        Allow: {description: "With 405, the methods that the route takes.", schema: {type: string}}
        Accept-Encoding: {description: "With 415, `identity` if the body was compressed.", schema: {type: string}}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            not_json: {$ref: "#/components/examples/problem.not_json"}
            no_route: {$ref: "#/components/examples/problem.no_route"}
            only_post: {$ref: "#/components/examples/problem.only_post"}
            stalled_body: {$ref: "#/components/examples/problem.stalled_body"}
            fault: {$ref: "#/components/examples/problem.fault"}
    OtherFormProblem:
      description: >-
        What a working client does not meet: a mistyped path (404), another method (405), a body that stalls (408), one
        that is compressed or not `multipart/form-data` (415), or a fault in the service (500).
      headers:
        Allow: {description: "With 405, the methods that the route takes.", schema: {type: string}}
        Accept-Encoding: {description: "With 415, `identity` if the body was compressed.", schema: {type: string}}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            not_a_form: {$ref: "#/components/examples/problem.not_a_form"}
            no_route: {$ref: "#/components/examples/problem.no_route"}
            only_post: {$ref: "#/components/examples/problem.only_post"}
            stalled_body: {$ref: "#/components/examples/problem.stalled_body"}
            fault: {$ref: "#/components/examples/problem.fault"}

  schemas:
    # Values

    Id:
      type: string
      pattern: "^[a-z0-9_]{1,40}$"
      maxLength: 40
      description: 1 to 40 lower-case letters, digits or underscores.
    BoxId:
      type: string
      maxLength: 100
      description: A category's id; with several columns, `category.column`.
      examples: [full_house, ones.x3]
    Player: {type: string, maxLength: 100}
    Face: {type: integer, minimum: 0, maximum: 20}
    Dice:
      type: array
      description: >-
        The face of each die, in any order; but for advice, odds and reviews, in the order of a game's `dice_set`.
        Where only some count, all of them or just those chosen.
      minItems: 1
      maxItems: 12
      items: {$ref: "#/components/schemas/Face"}
    Roll:
      type: integer
      minimum: 1
      maximum: 10000
      description: >-
        After which roll of the turn the dice stood. Left out, it is the variant's `max_rolls`; but where `points`
        are given beside the dice, any roll that gives them will do. It may be as high as in the game's longest turn.
    Served:
      type: boolean
      description: >-
        The last roll threw all the dice, as a first roll always does. Left out, it did not; but where `points` are
        given beside the dice, either will do.
    RollsLeft:
      type: integer
      minimum: 0
      maximum: 10000
      description: >-
        How many more rolls the player may make in this turn, saved ones and a spare one included. Without dice,
        those of the coming turn. Left out, what remains of `max_rolls`, or of `last_turn_rolls` in a card's last turn.
    Language:
      type: string
      maxLength: 35
      description: >-
        The player's language, like `de` or `de-AT`. It gives each finding and error a `message`, and a card's lines
        their labels. For one that is not known, English is used. Left out, there are no messages, and labels are English.
    LanguageUsed:
      type: string
      description: That of each `message`. Present where the request has `lang`.
      examples: [de]
    Message:
      type: string
      description: >-
        One sentence for a player or an organiser, with labels in place of ids. Present where the request has `lang`.
        It is plain text, which may quote names and cells. Its wording may change.
    Points: {type: integer, minimum: -100000, maximum: 100000}

    # Definitions

    Variant:
      description: The id of a built-in game, or a definition.
      oneOf:
        - {type: string, maxLength: 100, examples: [yahtzee]}
        - $ref: "#/components/schemas/Definition"
    Definition:
      type: object
      description: >-
        A whole game, which needs `categories`, and `dice` or a `dice_set`; or `extends` with changes. An entry of `categories`,
        `bonuses`, `columns` or `awards` whose id is inherited replaces just the fields that it gives, and `null` clears
        an optional one. After merging, a game may have 16 sections, 1,024 boxes and 20,000 distinct rolls, and distinct
        rolls times choices of dice times cases may be 500,000.
      additionalProperties: false
      if: {required: [dice_set]}
      else: {properties: {sides: {type: integer, minimum: 2, maximum: 20}}, additionalProperties: true}
      properties:
        extends: {type: string, maxLength: 100, description: The built-in game to start from.}
        id: {$ref: "#/components/schemas/Id"}
        name: {$ref: "#/components/schemas/Name"}
        summary: {type: [string, "null"], maxLength: 1000, description: It is not inherited once a rule is changed.}
        aliases: {$ref: "#/components/schemas/Labels"}
        dice: {type: integer, minimum: 1, maximum: 12}
        scored_dice:
          type: [integer, "null"]
          minimum: 1
          maximum: 12
          description: Only this many of the dice count. Left out, all.
        sides:
          type: integer
          minimum: 1
          maximum: 20
          description: From 2 up; left out, 6. With a `dice_set` it is the highest face, which may be 1.
        dice_set:
          type: [array, "null"]
          description: >-
            Dice that differ, or that do not count from 1, up to 12 in all. `dice` and `sides` may be left out, and
            otherwise must agree with it. It excludes `scored_dice`. `null` removes an inherited set.
          minItems: 1
          maxItems: 12
          items: {$ref: "#/components/schemas/DieKind"}
        max_rolls: {type: integer, minimum: 1, maximum: 10, description: "Rolls a turn. Left out, 3."}
        save_rolls: {type: boolean, description: Whether unused rolls carry into later turns.}
        spare_rolls:
          type: [integer, "null"]
          minimum: 0
          maximum: 1024
          description: Each player's further rolls for the whole game, at most one in a turn. It excludes `save_rolls`.
        last_turn_rolls:
          type: [integer, "null"]
          minimum: 1
          maximum: 10
          description: The rolls of a player's last turn, in place of `max_rolls`.
        categories: {type: array, maxItems: 96, items: {$ref: "#/components/schemas/Category"}}
        bonuses: {type: array, maxItems: 16, items: {$ref: "#/components/schemas/Bonus"}}
        joker:
          description: Merges by field; `null` removes an inherited joker.
          oneOf:
            - $ref: "#/components/schemas/Joker"
            - type: "null"
        columns: {type: array, maxItems: 16, items: {$ref: "#/components/schemas/Column"}}
        awards: {type: array, maxItems: 16, items: {$ref: "#/components/schemas/Award"}}
        ranking:
          oneOf:
            - $ref: "#/components/schemas/Ranking"
            - type: "null"
        remove:
          type: array
          description: The ids of inherited categories, bonuses, columns and awards to drop.
          maxItems: 144
          items: {$ref: "#/components/schemas/Id"}
    DieKind:
      type: object
      description: Some dice that are alike.
      additionalProperties: false
      required: [faces]
      properties:
        count: {type: integer, minimum: 1, maximum: 12, description: "Left out, 1."}
        faces:
          type: array
          description: They all differ, and are equally likely.
          minItems: 1
          maxItems: 21
          items: {$ref: "#/components/schemas/Face"}
    Ranking:
      type: object
      additionalProperties: false
      properties:
        ties:
          type: [array, "null"]
          description: >-
            Ids of categories or sections. Between equal totals, the first whose unmultiplied sum over all columns
            differs decides.
          maxItems: 112
          items: {$ref: "#/components/schemas/Id"}
        lowest:
          type: [boolean, "null"]
          description: The lowest total wins, and the lowest tie-break. It excludes awards, stakes and `wins`.
    Name:
      type: [string, "null"]
      minLength: 1
      maxLength: 100
      description: Left out, the id.
    Labels:
      type: [array, "null"]
      description: Other names; on a category, bonus or column, those that scoresheets use.
      maxItems: 32
      items: {type: string, minLength: 1, maxLength: 100}
    Category:
      type: object
      description: Scores the highest of its `cases` that the dice meet (the first of equals), even if that is below 0; else 0.
      additionalProperties: false
      required: [id]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        name: {$ref: "#/components/schemas/Name"}
        labels: {$ref: "#/components/schemas/Labels"}
        section:
          type: [string, "null"]
          pattern: "^[a-z0-9_]{1,40}$"
          description: Left out, `lower`.
        cases: {type: array, minItems: 1, maxItems: 64, items: {$ref: "#/components/schemas/Case"}}
        counted:
          type: [boolean, "null"]
          description: "`false` keeps its points out of sections and totals."
        requires:
          type: [string, "null"]
          pattern: "^[a-z0-9_]{1,40}$"
          description: It scores 0 unless this category already holds points in the same column.
        beats:
          type: [string, "null"]
          pattern: "^[a-z0-9_]{1,40}$"
          description: >-
            In one column, once either category holds points, the other scores 0 unless this one would be the greater.
            No category is in two pairs.
        prefer:
          type: [string, "null"]
          enum: [highest, lowest, null]
          description: Which choice of the `scored_dice` it takes; `lowest` is the least of those that meet a case.
        after:
          type: [string, "null"]
          pattern: "^[a-z0-9_]{1,40}$"
          description: The category that it follows on the card. Left out, a new category comes last.
    Case:
      type: object
      description: >-
        Met when all its conditions hold. It has at most one of `face`, `groups`, `run` and `contains`, which say
        which dice are matched; with none of them, all are.
      additionalProperties: false
      properties:
        face: {$ref: "#/components/schemas/Face", description: A die shows this face. Matches every such die.}
        groups:
          type: array
          description: At least this many dice alike, each group of a different face. Matches the highest choice.
          minItems: 1
          maxItems: 12
          items: {type: integer, minimum: 1, maximum: 12}
        run: {type: integer, minimum: 1, maximum: 12, description: This many consecutive faces. Matches the highest run.}
        contains:
          type: array
          description: These dice are among the roll. Matches them.
          minItems: 1
          maxItems: 12
          items: {$ref: "#/components/schemas/Face"}
        within:
          type: array
          description: Every die shows one of these faces.
          minItems: 1
          maxItems: 21
          items: {$ref: "#/components/schemas/Face"}
        sum: {type: integer, minimum: 0, maximum: 240, description: The dice add up to this.}
        min_sum: {type: integer, minimum: 0, maximum: 240, description: The dice add up to at least this.}
        max_sum: {type: integer, minimum: 0, maximum: 240, description: The dice add up to at most this.}
        roll: {type: integer, minimum: 1, maximum: 11, description: The dice stood after this roll of the turn.}
        served: {type: boolean, description: "If true, the last roll threw all the dice."}
        points: {type: integer, minimum: -10000, maximum: 10000, description: "A fixed amount. Left out, 0."}
        add: {type: string, enum: [all, matched], description: Which dice are added to `points`.}
        multiplier: {type: integer, minimum: 1, maximum: 100, description: "How often the dice count. Left out, once."}
        wins: {type: boolean, description: Scoring this case wins the game at once.}
    Bonus:
      type: object
      description: >-
        Worked out for each column. A `threshold` has `tiers` and a `section` or a `bonus`, a `difference` has `plus`
        and `minus`, and an `extra` has `category` and `points`. A bonus given another `kind` inherits nothing.
      additionalProperties: false
      required: [id]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        name: {$ref: "#/components/schemas/Name"}
        labels: {$ref: "#/components/schemas/Labels"}
        kind: {type: string, enum: [threshold, difference, extra]}
        section:
          type: [string, "null"]
          pattern: "^[a-z0-9_]{1,40}$"
          description: What a threshold measures.
        bonus:
          type: [string, "null"]
          pattern: "^[a-z0-9_]{1,40}$"
          description: An earlier bonus of the column, which a threshold measures in place of a `section`.
        measure:
          type: [string, "null"]
          enum: [points, boxes, null]
          description: The section's sum, or how many of its counted boxes hold points. Left out, `points`.
        tiers: {$ref: "#/components/schemas/Tiers"}
        add_excess:
          type: [boolean, "null"]
          description: A threshold also pays what the section has over the tier's `from`.
        plus: {$ref: "#/components/schemas/Id"}
        minus: {$ref: "#/components/schemas/Id"}
        times:
          type: [string, "null"]
          pattern: "^[a-z0-9_]{1,40}$"
          description: The category whose points multiply a difference.
        floor:
          type: [integer, "null"]
          minimum: -10000
          maximum: 10000
          description: A difference is raised to this before it is multiplied.
        category: {$ref: "#/components/schemas/Id"}
        points: {type: integer, minimum: 0, maximum: 10000, description: Paid for each extra roll.}
        even_if_zero:
          type: [boolean, "null"]
          description: Extra rolls are paid even when no box of the category holds points.
        needs:
          type: [string, "null"]
          enum: [any, all, null]
          description: >-
            Which boxes of the category must hold points for extra rolls to be paid. Left out, `any`. `all` excludes
            `even_if_zero`.
    Tiers:
      type: array
      description: In rising order of `from`. The highest one reached pays.
      minItems: 1
      maxItems: 32
      items: {$ref: "#/components/schemas/Tier"}
    Tier:
      type: object
      additionalProperties: false
      required: [from, points]
      properties:
        from: {type: integer, minimum: -1000000000, maximum: 1000000000}
        points: {type: integer, minimum: -10000, maximum: 10000}
        per_point:
          type: integer
          minimum: -100
          maximum: 100
          description: A threshold also pays this for each point over `from`. It excludes `add_excess`.
    Joker:
      type: object
      description: >-
        What a roll may do that meets `category` when all of that category's boxes are filled. It has a `rule` or
        `places`, and giving either clears the other.
      additionalProperties: false
      properties:
        category: {$ref: "#/components/schemas/Id"}
        rule:
          type: string
          enum: [forced, free, anywhere]
          description: >-
            The name of a list of places.
            `forced`: the box of the face rolled; else a box outside the faces, as a joker; else any box, for 0.
            `free`: any box, as a joker outside the faces once the face rolled is full.
            `anywhere`: any box, for its highest score.
        places:
          type: array
          description: >-
            Each open box goes to the first place that names its kind, and one that no place takes is refused. The
            places without `if_own_filled` must between them name all three kinds.
          maxItems: 16
          items: {$ref: "#/components/schemas/Place"}
    Place:
      type: object
      additionalProperties: false
      required: [to]
      properties:
        to:
          type: array
          description: >-
            Kinds of box: `own` is the category of the face rolled, `faces` are the other face categories, and `others`
            the rest.
          minItems: 1
          maxItems: 3
          items: {type: string, enum: [own, faces, others]}
        pays:
          type: string
          enum: [usual, joker, highest, nothing]
          description: >-
            Left out, `usual`: what the dice score. `joker` is the same, but outside the face categories dice that meet
            no case count as meeting the first. `highest` is the most that dice can give there.
        if_own_filled: {type: boolean, description: The place exists only while no `own` box is open.}
        must: {type: boolean, description: "If it takes an open box, the later places do not exist."}
        bonus: {type: boolean, description: "If false, the extra bonus is not paid here."}
    Column:
      type: object
      description: Repeats every category.
      additionalProperties: false
      required: [id]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        name: {$ref: "#/components/schemas/Name"}
        labels: {$ref: "#/components/schemas/Labels"}
        multiplier: {type: [integer, "null"], minimum: 1, maximum: 100, description: "Left out, 1."}
        order:
          type: [string, "null"]
          enum: [free, down, up, announced, null]
          description: Left out, `free`.
        paths:
          type: [array, "null"]
          description: >-
            Lists of the ids of categories and sections, in place of an `order`. A box is open when, on some path that
            has it, all before it are filled. One on no path is always open.
          minItems: 1
          maxItems: 16
          items: {type: array, minItems: 1, maxItems: 96, items: {$ref: "#/components/schemas/Id"}}
        max_rolls:
          type: [integer, "null"]
          minimum: 1
          maximum: 10
          description: A throw that took more rolls may still go there, for 0.
        served:
          type: [boolean, "null"]
          description: If true, a throw that was not served may still go there, for 0.
        stake:
          type: [integer, "null"]
          minimum: 0
          maximum: 10000
          description: Among two or more complete cards, the single highest sum in this column takes it.
    Award:
      type: object
      description: Part of a second score, which decides the ranking.
      additionalProperties: false
      required: [id]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        name: {$ref: "#/components/schemas/Name"}
        categories:
          type: [array, "null"]
          description: What is measured, over all columns. Left out, the whole card.
          minItems: 1
          maxItems: 96
          items: {$ref: "#/components/schemas/Id"}
        measure:
          type: [string, "null"]
          enum: [points, boxes, null]
          description: Their sum, or how many of their boxes hold points. Left out, `points`.
        tiers: {$ref: "#/components/schemas/Tiers"}

    # Scorecards and turns

    Scorecard:
      type: object
      description: Every field is optional, so `{}` is a new card.
      additionalProperties: false
      properties:
        player: {type: [string, "null"], maxLength: 100}
        boxes:
          type: object
          description: By box id. Absent or `null` is open; 0 is crossed out.
          maxProperties: 1024
          propertyNames: {maxLength: 100}
          additionalProperties:
            oneOf:
              - $ref: "#/components/schemas/Points"
              - $ref: "#/components/schemas/Entry"
              - type: "null"
        bonus_counts:
          type: object
          description: How many times each `extra` bonus was earned.
          maxProperties: 16
          propertyNames: {maxLength: 100}
          additionalProperties: {type: integer, minimum: 0, maximum: 10000}
        claimed:
          type: object
          description: Sums as written down, by the id of a section, bonus, column or award, `total` or `award_total`.
          maxProperties: 546
          propertyNames: {maxLength: 100}
          additionalProperties: {type: integer, minimum: -1000000000000000, maximum: 1000000000000000}
    Entry:
      type: object
      description: A box's dice, its points, or both.
      additionalProperties: false
      minProperties: 1
      dependentRequired: {roll: [dice], served: [dice]}
      properties:
        dice: {$ref: "#/components/schemas/Dice"}
        roll: {$ref: "#/components/schemas/Roll"}
        served: {$ref: "#/components/schemas/Served"}
        points: {$ref: "#/components/schemas/Points"}
    Turn:
      type: object
      description: A turn has either `rolls`, or the final `dice` with an optional `roll`.
      additionalProperties: false
      required: [box]
      dependentRequired: {keeps: [rolls]}
      if: {required: [rolls]}
      then: {not: {anyOf: [{required: [dice]}, {required: [roll]}]}}
      else: {required: [dice]}
      properties:
        player: {$ref: "#/components/schemas/Player"}
        rolls:
          type: array
          description: All the dice after each roll. For a longer turn, send `dice` and `roll`.
          minItems: 1
          maxItems: 100
          items: {$ref: "#/components/schemas/Dice"}
        keeps:
          type: array
          description: The dice that were kept between the `rolls`, so one fewer than those. They also tell `served`.
          maxItems: 99
          items: {type: array, maxItems: 12, items: {$ref: "#/components/schemas/Face"}}
        dice: {$ref: "#/components/schemas/Dice"}
        roll: {$ref: "#/components/schemas/Roll"}
        served: {$ref: "#/components/schemas/Served"}
        announced: {$ref: "#/components/schemas/BoxId"}
        box: {$ref: "#/components/schemas/BoxId"}
        points: {$ref: "#/components/schemas/Points"}

    # Requests

    RulesRequest:
      type: object
      additionalProperties: false
      required: [variant]
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        lang: {$ref: "#/components/schemas/Language"}
    ScoreRequest:
      type: object
      additionalProperties: false
      required: [variant, dice]
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        dice: {$ref: "#/components/schemas/Dice"}
        roll: {$ref: "#/components/schemas/Roll"}
        served: {$ref: "#/components/schemas/Served"}
        lang: {$ref: "#/components/schemas/Language"}
    BatchRequest:
      type: object
      additionalProperties: false
      required: [variant, rolls]
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        rolls: {type: array, maxItems: 10000, items: {$ref: "#/components/schemas/Dice"}}
        roll: {$ref: "#/components/schemas/Roll"}
        served: {$ref: "#/components/schemas/Served"}
        lang: {$ref: "#/components/schemas/Language"}
    OptionsRequest:
      type: object
      description: "`announced` is a box of an announced column, and then the only open box. With `roll: 1` none is needed."
      additionalProperties: false
      required: [variant, scorecard, dice]
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        scorecard: {$ref: "#/components/schemas/Scorecard"}
        dice: {$ref: "#/components/schemas/Dice"}
        roll: {$ref: "#/components/schemas/Roll"}
        served: {$ref: "#/components/schemas/Served"}
        announced: {$ref: "#/components/schemas/BoxId"}
        lang: {$ref: "#/components/schemas/Language"}
    MoveRequest:
      type: object
      additionalProperties: false
      required: [variant, scorecard, dice, box]
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        scorecard: {$ref: "#/components/schemas/Scorecard"}
        dice: {$ref: "#/components/schemas/Dice"}
        roll: {$ref: "#/components/schemas/Roll"}
        served: {$ref: "#/components/schemas/Served"}
        announced: {$ref: "#/components/schemas/BoxId"}
        box: {$ref: "#/components/schemas/BoxId"}
        lang: {$ref: "#/components/schemas/Language"}
    AdviceRequest:
      type: object
      description: >-
        Give `target` or `rivals`, not both. During a turn, give `dice` with `roll`. Without `dice` the turn has not
        begun, so `rolls_left` is not 0.
      additionalProperties: false
      required: [variant, scorecard]
      dependentRequired: {roll: [dice], served: [dice], announced: [dice]}
      not: {required: [target, rivals]}
      if: {required: [dice]}
      else: {properties: {rolls_left: {minimum: 1}}}
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        scorecard: {$ref: "#/components/schemas/Scorecard"}
        dice: {$ref: "#/components/schemas/Dice"}
        roll: {$ref: "#/components/schemas/Roll"}
        served: {$ref: "#/components/schemas/Served"}
        announced: {$ref: "#/components/schemas/BoxId"}
        rolls_left: {$ref: "#/components/schemas/RollsLeft"}
        lang: {$ref: "#/components/schemas/Language"}
        target:
          type: integer
          minimum: -1000000000000000
          maximum: 1000000000000000
          description: A final total to reach or pass; where the lowest wins, to reach or stay under. Not with `rivals`.
        rivals:
          type: array
          description: The other players' cards, between turns. They are taken to play for their mean. Not with `target`.
          minItems: 1
          maxItems: 15
          items: {$ref: "#/components/schemas/Scorecard"}
    ForecastRequest:
      type: object
      additionalProperties: false
      required: [variant, scorecards]
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        scorecards:
          type: array
          description: Valid cards, between turns. `{}` is a new one.
          minItems: 1
          maxItems: 16
          items: {$ref: "#/components/schemas/Scorecard"}
        targets:
          type: array
          description: Final totals, for `at_least`.
          maxItems: 100
          items: {type: integer, minimum: -1000000000000000, maximum: 1000000000000000}
        games:
          type: integer
          minimum: 1
          maximum: 1000000000000000
          description: >-
            How many games to play out, if the answer cannot be exact. Left out, 20,000, or fewer where the budget
            demands it.
        seed: {type: integer, minimum: 0, maximum: 9007199254740991, description: "Another seed rolls other dice. Left out, 0."}
        lang: {$ref: "#/components/schemas/Language"}
    OddsRequest:
      type: object
      description: During a turn, give `dice` with `roll`. Without `dice` the turn has not begun, so `rolls_left` is not 0.
      additionalProperties: false
      required: [variant]
      dependentRequired: {roll: [dice], served: [dice]}
      if: {required: [dice]}
      else: {properties: {rolls_left: {minimum: 1}}}
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        dice: {$ref: "#/components/schemas/Dice"}
        roll: {$ref: "#/components/schemas/Roll"}
        served: {$ref: "#/components/schemas/Served"}
        rolls_left: {$ref: "#/components/schemas/RollsLeft"}
        lang: {$ref: "#/components/schemas/Language"}
    GameRequest:
      type: object
      additionalProperties: false
      required: [variant, players, turns]
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        players:
          type: array
          description: In the order of play.
          minItems: 1
          maxItems: 100
          items: {$ref: "#/components/schemas/Player"}
        turns: {type: array, maxItems: 10000, items: {$ref: "#/components/schemas/Turn"}}
        lang: {$ref: "#/components/schemas/Language"}
    ScorecardRequest:
      type: object
      additionalProperties: false
      required: [variant, scorecard]
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        scorecard: {$ref: "#/components/schemas/Scorecard"}
        lang: {$ref: "#/components/schemas/Language"}
    StandingsRequest:
      type: object
      additionalProperties: false
      required: [variant, scorecards]
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        scorecards: {type: array, minItems: 1, maxItems: 1000, items: {$ref: "#/components/schemas/Scorecard"}}
        lang: {$ref: "#/components/schemas/Language"}
    PadRequest:
      type: object
      additionalProperties: false
      required: [variant, players]
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        players:
          type: array
          description: An empty name leaves its column to be headed by hand.
          minItems: 1
          maxItems: 100
          items: {$ref: "#/components/schemas/Player"}
        games: {type: integer, minimum: 1, maximum: 500, description: "How many tabs. Left out, 1."}
        lang: {$ref: "#/components/schemas/Language"}
    SheetRequest:
      type: object
      additionalProperties: false
      required: [variant, file]
      properties:
        variant:
          description: >-
            The id of a built-in game; `auto`, to find the game and its house rules from the cards; or a definition as
            JSON or YAML.
          anyOf:
            - {type: string, maxLength: 100, pattern: "^[^{]*$", examples: [auto]}
            - {type: string, maxLength: 2097152, pattern: "(^|\\n|^\\{) *(extends|dice):", description: YAML.}
            - $ref: "#/components/schemas/Definition"
        file:
          description: Its format is told by its content and not by its name. Repeat it to check up to 100 files as one.
          anyOf:
            - {type: string, format: binary}
            - {type: array, minItems: 1, items: {type: string, format: binary}}
            # The first again, as OpenAPI 3.1 writes raw bytes. With it, generated TypeScript takes a Blob.
            - {contentMediaType: application/octet-stream, not: {type: [array, boolean, "null", number, object]}}
        labels:
          type: object
          description: >-
            What labels mean, whatever the reader would make of them. Each label's text has the id of a category or a
            sum; `player`, `team` or `game`; or `null`, to pass its line over. A line with no label is named by the cell
            where its label would stand, as in `corrections`.
          maxProperties: 200
          propertyNames: {maxLength: 100}
          additionalProperties: {type: [string, "null"], maxLength: 100}
          examples: [{Q: chance, Fee: null}]
        encoding:
          type: string
          maxLength: 40
          description: That of a text file. Without it, a file that is not Unicode is told by its words.
          examples: [windows-1251]
        table:
          type: string
          enum: [ranking, season, teams]
          description: Which table an answer in CSV holds; `ranking` unless given.
        corrections:
          type: object
          description: >-
            What cells should hold, by `Sheet1!C5`, or by `club.csv:Sheet1!C5` among several files. `null` is a blank.
          maxProperties: 1000
          propertyNames: {maxLength: 250}
          additionalProperties: {type: [number, string, "null"], maxLength: 100}
          examples: [{Sheet1!C2: 6}]
        players:
          type: object
          description: >-
            Who each name is. A name that is given for itself is a person of their own. Names that the files do not
            have are passed over.
          maxProperties: 1000
          propertyNames: {maxLength: 100}
          additionalProperties: {type: string, minLength: 1, maxLength: 100}
          examples: [{Nroth: North}]
        blanks:
          type: string
          enum: [open, zero]
          description: With `zero`, a blank box on a card that has any score is crossed out. `open` unless given.
        league: {$ref: "#/components/schemas/League"}
        previews:
          type: string
          enum: ["true", "false"]
          description: With `true`, each of the answer's `photos` has a `preview`.
        lang: {$ref: "#/components/schemas/Language"}
    League:
      type: object
      description: How the season is ranked.
      additionalProperties: false
      properties:
        place_points:
          type: array
          description: For first place, second and so on. Equals share the mean of their places, and later places get 0.
          minItems: 1
          maxItems: 100
          items: {type: number, minimum: -100000, maximum: 100000}
        best_of:
          type: integer
          description: Only this many of the best totals count in `total` and `average`, and of place points in `points`.
          minimum: 1
          maximum: 100000
        rank_by:
          type: array
          description: "`wins` and then `average` unless given, with `points` first where there are any."
          minItems: 1
          maxItems: 5
          items: {type: string, enum: [points, wins, average, total, best]}
        min_games:
          type: integer
          description: Whoever has `played` fewer comes last, with no rank.
          minimum: 0
          maximum: 100000
      examples: [{place_points: [3, 2, 1], min_games: 1}]

    # Answers

    Features:
      type: object
      required: [photos]
      properties:
        photos: {type: boolean, description: "Whether `/v1/sheet` reads photos. If not, one gets `unreadable_sheet`."}
    Health:
      type: object
      required: [status]
      properties:
        status: {type: string, examples: [ok]}
    VariantList:
      type: object
      required: [variants]
      properties:
        variants: {type: array, items: {$ref: "#/components/schemas/VariantSummary"}}
    VariantSummary:
      type: object
      required: [id, name, aliases, dice, summary]
      properties:
        id: {type: string}
        name: {type: string}
        aliases: {type: array, items: {type: string}}
        dice: {type: integer}
        summary: {type: string}
    WholeDefinition:
      description: A definition as it is answered, with all that it inherits and no `null`. It can be sent as it is.
      allOf: [{$ref: "#/components/schemas/Definition"}]
      type: object
      required: [id, name, dice, sides, max_rolls, categories]
      properties:
        id: {type: string}
        name: {type: string}
        dice: {type: integer}
        sides: {type: integer}
        max_rolls: {type: integer}
        categories: {type: array, items: {$ref: "#/components/schemas/WholeCategory"}}
    WholeCategory:
      allOf: [{$ref: "#/components/schemas/Category"}]
      type: object
      required: [id, name, section, cases]
      properties:
        id: {type: string}
        name: {type: string}
        section: {type: string}
        cases: {type: array, items: {$ref: "#/components/schemas/Case"}}
    Rules:
      type: object
      required: [variant, definition, box_ids, outcomes, scoring, lang, languages, rows, findings]
      properties:
        variant: {type: string}
        definition: {$ref: "#/components/schemas/WholeDefinition"}
        box_ids: {type: array, items: {type: string}}
        outcomes: {type: integer, description: How many outcomes one throw of all the dice has.}
        scoring:
          type: object
          description: By category id.
          additionalProperties: {$ref: "#/components/schemas/CategoryScoring"}
        lang: {type: string, description: The language that was used for the labels.}
        languages: {type: array, items: {type: string}, description: Those that are known.}
        message_lang: {$ref: "#/components/schemas/LanguageUsed"}
        message_languages: {type: array, items: {type: string}, description: Those that have messages.}
        column_labels:
          type: object
          description: "The heading of each column by its id, in `lang`, where there are several."
          additionalProperties: {type: string}
        rows:
          type: array
          description: >-
            The lines of the printed card, in order. A section's sum follows its last category, and then its bonuses.
            A section in which nothing counts has no sum. With several columns, each line but a total or an award
            stands once for all of them.
          items: {$ref: "#/components/schemas/Row"}
        findings:
          type: array
          description: The note `no_effect` for each rule that cannot matter, up to 50.
          items: {$ref: "#/components/schemas/Finding"}
    Row:
      type: object
      required: [id, kind, label, description]
      properties:
        id: {type: string, description: "That of a category, section, bonus or award; or `total` or `award_total`."}
        kind: {type: string, examples: [category, section, bonus, total, award]}
        label:
          type: string
          description: >-
            In `en`, the definition's name. Else the language's word for the line, unless there is none or the
            definition has given the line a name of its own.
        description: {type: string, description: "What the line needs and pays, in English."}
        translation:
          type: string
          description: >-
            The `description` in the language asked for, with the `label` of each line that it names. It is
            model-written, and left out in English and where the language has no catalogue.
    CategoryScoring:
      type: object
      required: [possible, ways]
      properties:
        possible: {type: array, items: {type: integer}, description: Every score that dice can give on any roll.}
        ways: {type: integer, description: "How many of the `outcomes` score above 0, as a first roll."}
    Scores:
      type: object
      required: [variant, scores]
      properties:
        variant: {type: string}
        lang: {$ref: "#/components/schemas/LanguageUsed"}
        scores: {type: object, description: By category id., additionalProperties: {type: integer}}
    Batch:
      type: object
      required: [variant, category_ids, rows]
      properties:
        variant: {type: string}
        lang: {$ref: "#/components/schemas/LanguageUsed"}
        category_ids: {type: array, items: {type: string}}
        rows: {type: array, items: {type: array, items: {type: integer}}}
    Options:
      type: object
      required: [variant, options, must_announce]
      properties:
        variant: {type: string}
        lang: {$ref: "#/components/schemas/LanguageUsed"}
        options: {type: array, items: {$ref: "#/components/schemas/Option"}}
        must_announce: {type: boolean, description: Rolling again without announcing would leave no legal box.}
        findings:
          type: array
          description: Notes on how the scorecard was read, if there are any.
          items: {$ref: "#/components/schemas/Finding"}
    Option:
      type: object
      required: [box, points, joker, gain]
      properties:
        box: {type: string}
        points: {type: integer}
        joker: {type: boolean, description: A joker rule made the points differ from the dice's own.}
        gain: {type: integer, description: "How much the total changes, bonuses included."}
    Move:
      allOf:
        - $ref: "#/components/schemas/Option"
        - type: object
          required: [variant, scorecard, result]
          properties:
            variant: {type: string}
            lang: {$ref: "#/components/schemas/LanguageUsed"}
            scorecard: {$ref: "#/components/schemas/Scorecard"}
            result: {$ref: "#/components/schemas/Result"}
    Result:
      type: object
      required: [player, valid, complete, boxes, sections, bonuses, total, findings]
      properties:
        player: {type: [string, "null"]}
        valid:
          type: boolean
          description: Some legal game leads to this card, and every claim is right. That does not prove it was rolled.
        complete: {type: boolean}
        won: {type: boolean, description: Present and true after an outright win.}
        boxes:
          type: object
          description: Every box, in card order, column by column; `null` is open.
          additionalProperties: {type: [integer, "null"]}
        sections:
          type: object
          description: Without bonuses, and unmultiplied.
          additionalProperties: {type: integer}
        bonuses:
          type: object
          description: Unmultiplied.
          additionalProperties: {$ref: "#/components/schemas/BonusResult"}
        columns:
          type: object
          description: Each column's multiplied sum, where there are several or one has a multiplier.
          additionalProperties: {type: integer}
        total: {type: integer}
        awards: {type: object, additionalProperties: {type: integer}}
        award_total: {type: integer}
        findings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
        findings_omitted: {$ref: "#/components/schemas/FindingsOmitted"}
    FindingsOmitted:
      type: integer
      description: How many findings are not listed, past 100 a card and 10,000 an answer. Absent when all are.
    BonusResult:
      type: object
      required: [points, status]
      properties:
        points: {type: integer}
        status: {type: string, examples: [earned, pending, lost]}
        needed: {type: integer, description: "The distance to a threshold's first tier, while it is below that."}
    Finding:
      type: object
      description: On a sheet, `tab`, `cell` and `player` stand for `pointer`.
      required: [severity, code, detail]
      properties:
        severity: {type: string, examples: [error, note]}
        code:
          type: string
          description: |
            Each code always has the facts that are listed first. The values of `reason` stand in brackets, and later
            releases may add to both.

            Errors, which make a card or a game invalid:

            - `impossible_score`: No roll gives these points in this box.
              Facts: `box`, `written`, `nearest`; at times `reason` (`on_this_card`), `suggested`.
            - `points_mismatch`: The dice give other points, and no legal joker explains them.
              Facts: `box`, `written`, `expected`; at times `suggested`.
            - `impossible_extras`: No order of play gives the card this many extra bonuses.
              Facts: `sum`, `written`; at times `expected`, `suggested`.
            - `out_of_order`: An ordered column has a gap before this box, or no order of play gives it this score.
              Facts: `box`, `reason` (`gap`, `after_win`, `no_order`, `not_next`); at times `other_box`, `legal`,
              `written`, `suggested`.
            - `requirement_unmet`: The box has points, but the one that it requires held none.
              Facts: `box`, `other_box`, `written`, `expected`; at times `suggested`.
            - `wrong_total`: A written sum differs from the one worked out.
              Facts: `sum`, `written`, `expected`; at times `follows_from`.
            - `order_of_pair`: Both boxes of a pair hold points, but the one that must beat the other does not.
              Facts: `box`, `other_box`, `written`, `points`; at times `suggested`.
            - `out_of_turn`: In a replay, it is another player's turn.
              Facts: `box`, `next_player`.
            - `too_many_rolls`: A turn, or the `roll` of a box, takes more rolls than the player has.
              Facts: `box`, `written`; at times `limit`, `reason` (`on_this_card`), `suggested`.
            - `box_filled`: In a replay, the box is filled already.
              Facts: `box`, `points`, `legal`.
            - `joker_forced`: In a replay, the joker rule sends the roll to another box.
              Facts: `box`, `legal`.
            - `not_announced`: In a replay, the box had to be announced, or another was.
              Facts: `box`, `reason` (`must_be_announced`, `other_announced`, `cannot_be_announced`); at times
              `other_box`, `legal`.
            - `game_over`: In a replay, the game ended before this turn.
              Facts: `box`, `legal`; at times `other_box`.
            - `unreadable_cell`: A cell holds neither points, dice nor a dash.
              Facts: `written`; at times `box`, `sum`, `suggested`.
            - `duplicate_label`: Two lines of a sheet name one category.
              Facts: `box`, `other_cell`; at times `written`.
            - `missing_category`: No line of the table names this category.
              Facts: `box`.

            Notes, of which those on a sheet may have `doubt`:

            - `swapped_boxes`: Two impossible entries would both be possible if they were exchanged.
              Facts: `box`, `other_box`; at times `other_cell`.
            - `reading_assumed`: Dice could be read in two ways, and the one that scores most was taken.
              Facts: none.
            - `order_unverified`: Only bounds were checked, and not that some order of play gives the card.
              Facts: none.
            - `better_variant`: Another `variant`, or the house rules in `definition`, fits the sheet far better.
              Facts: at times `variant`, `definition`.
            - `no_effect`: A rule of the definition can never matter.
              Facts: `reason` (`takes_no_box`, `no_extra_bonus`, `nothing_to_multiply`, `pays_nothing`), `position`; at
              times `category`.
            - `variant_assumed`: The game was told from the cards.
              Facts: at times `variant`, `definition`, `other_variant`, `written`, `reason` (`close_second`,
              `line_missing`, `shared_fault`).
            - `label_assumed`: A line was told by its numbers. The form field `labels` overrules that.
              Facts: at times `written`, `label`, `box`, `sum`, `other_box`, `reason` (`column_order`, `sums_differ`,
              `category_missing`, `close_second`, `few_scores`, `sentence`, `other_word`, `impossible_scores`).
            - `encoding_assumed`: The file is not Unicode, and its code page was guessed. The form field `encoding` overrules it.
              Facts: `encoding`.
            - `player_assumed`: It is unclear whose card this is.
              Facts: `reason` (`no_name`, `unlike_a_card`, `label_or_title`, `unused_name`, `other_line`, `unlabelled`);
              at times `written`, `label`, `other_cell`.
            - `game_assumed`: It is unclear which cards were played together.
              Facts: `reason` (`second_card`, `plays_alone`, `team_or_game`, `no_games_named`); at times `written`,
              `player`.
            - `unexplained_line`: A line of numbers was left out, as nothing explains it.
              Facts: `written`; at times `label`.
            - `card_skipped`: Scores that may be a card were left out.
              Facts: `written`, `reason` (`fits_no_game`, `may_be_a_card`, `outside_tables`); at times `label`.
            - `unsaved_value`: A formula has no saved value, so its cell was read as blank.
              Facts: none.
            - `duplicate_file`: The same file was sent twice.
              Facts: `other_file`.
            - `search_cut_short`: Not every reading of the sheet could be tried.
              Facts: `reason` (`unknown_labels`, `unknown_words`, `many_tables`); at times `written`.
            - `total_differs`: A total that stands apart from its card is not the one worked out.
              Facts: `expected`; at times `written`, `player`.
            - `rules_in_doubt`: Most cards miss in the same way, so they may follow other rules.
              Facts: `reason` (`line_missing`, `shared_fault`); at times `written`.
            - `extra_assumed`: An extra bonus was counted that has no line of its own.
              Facts: `reason` (`in_the_box`, `in_the_total`), `written`, `extras`; at times `box`, `points`, `expected`.
            - `unfinished_card`: A box is open although the game seems over. `corrections` or `blanks` settles it.
              Facts: `reason` (`open_box`, `crossed_out`); at times `box`, `written`.
            - `similar_players`: Two names may be one person's. The form field `players` settles it.
              Facts: `reason` (`never_meet`, `one_header`), `similar_to`; at times `written`.
            - `mixed_variants`: The season adds up cards of different games.
              Facts: `variants`.
            - `cell_corrected`: A cell was read as the form field `corrections` says.
              Facts: at times `written`, `corrected_to`.
            - `unsure_writing`: A cell of a photo may hold another of the `candidates`. `corrections` settles it.
              Facts: `candidates`; at times `written`, `box`, `sum`, `label`.
          examples: [impossible_score, points_mismatch, impossible_extras, out_of_order, requirement_unmet, wrong_total,
                     order_of_pair, out_of_turn, too_many_rolls, box_filled, joker_forced, not_announced, game_over,
                     unreadable_cell, duplicate_label, missing_category,
                     swapped_boxes, reading_assumed, order_unverified, better_variant, no_effect,
                     variant_assumed, label_assumed, encoding_assumed, player_assumed, game_assumed,
                     unexplained_line, card_skipped, unsaved_value, duplicate_file, search_cut_short,
                     total_differs, rules_in_doubt, extra_assumed, unfinished_card, similar_players, mixed_variants,
                     cell_corrected, unsure_writing]
        detail: {type: string}
        message: {$ref: "#/components/schemas/Message"}
        pointer: {type: string, description: A JSON pointer into the request., examples: ["#/scorecard/boxes/fives"]}
        file: {$ref: "#/components/schemas/FileName"}
        tab: {type: string}
        cell: {type: string, examples: [C7]}
        player: {type: [string, "null"]}
        box: {type: string}
        sum: {type: string, description: "The id of the section, bonus, column, award or total that it is about."}
        written:
          type: [integer, string]
          description: >-
            A number, or the text of a label, a name or an unreadable cell. For a missing label it is the address under
            which `labels` can name it.
        expected: {type: integer, description: "What `written` should be; for a count of extras, the nearest that can be."}
        reason: {type: string, description: Tells the cases of one code apart.}
        nearest:
          type: array
          description: The closest possible score below `written`, and the closest above, as far as there are any.
          items: {type: integer}
        legal: {type: array, items: {type: string}, description: "Every box that the throw may go to, in card order."}
        other_box:
          type: string
          description: >-
            The box that is required, open, announced or swapped; the one that won the game; the lower one of a pair; or
            what else a line may be.
        points: {type: integer, description: "What a filled box or the lower one of a pair holds, or what a box was read as."}
        extras: {type: integer, description: How many extra bonuses were counted.}
        limit: {type: integer, description: How many rolls the player had.}
        next_player: {type: string, description: Whose turn it is.}
        category: {type: string, description: The one whose case has no effect.}
        position: {type: integer, description: "Which case, or which place of the joker, counted from 1."}
        label: {type: string, description: "The text that heads the line or the card, if there is any."}
        other_cell: {type: string, description: "The first cell of a box that has two, that of `other_box`, or another name's."}
        corrected_to: {type: string, description: The cell's new text. Absent for a blank.}
        other_file: {type: string, description: The file that has the same content.}
        encoding: {type: string, description: The code page that was guessed.}
        other_variant: {type: string, description: A built-in game that fits the cards as well.}
        variants: {type: array, items: {type: string}, description: The built-in games whose cards were added up.}
        suggested:
          type: integer
          description: For a card's one faulty entry, the only value that makes the card and all its written sums right.
        follows_from:
          type: string
          description: >-
            For a wrong sum, the cell or the pointer of the entry whose `suggested` value puts it right. On a sheet it may
            also be the cell of another wrong sum, whose slip was carried on into this one.
        candidates:
          type: array
          description: >-
            With `unsure_writing`, what the cell may hold, starting with what was taken. `null` is a blank. Each can be
            sent in `corrections` as it is.
          items: {type: [integer, "null"]}
        similar_to: {type: string, description: "With `similar_players`, the name that `written` may be a slip for."}
        variant:
          type: string
          description: With `variant_assumed`, the game that was taken; with `better_variant`, one that fits better.
        definition: {$ref: "#/components/schemas/Definition"}
        doubt:
          type: boolean
          description: Present and true if the reading of a sheet was not proved here. `detail` says how to settle it.
    ScorecardResult:
      allOf:
        - $ref: "#/components/schemas/Result"
        - type: object
          required: [variant]
          properties:
            variant: {type: string}
            lang: {$ref: "#/components/schemas/LanguageUsed"}
    RankedResult:
      allOf:
        - $ref: "#/components/schemas/Result"
        - type: object
          required: [rank]
          properties:
            rank: {type: integer, description: "By outright win, then `stake_total`, then `award_total`, then `total`: 1, 1, 3."}
            team: {type: string, description: Where a sheet names one.}
            counted_total:
              type: [integer, "null"]
              description: >-
                On a sheet, what `rank` and the season go by: the total, with the `suggested` value if there is one. It
                is `null` for a card with any other faulty box or count, and such a card comes last.
            stakes:
              type: object
              description: What the card takes in each column that has a stake.
              additionalProperties: {type: integer}
            stake_total: {type: integer}
    Standings:
      type: object
      required: [variant, valid, complete, results, winners]
      properties:
        variant: {type: string}
        lang: {$ref: "#/components/schemas/LanguageUsed"}
        valid: {type: boolean}
        complete: {type: boolean}
        results: {type: array, items: {$ref: "#/components/schemas/RankedResult"}}
        winners:
          type: array
          description: The indexes of rank 1. Empty unless complete and valid.
          items: {type: integer}
        findings_omitted: {$ref: "#/components/schemas/FindingsOmitted"}
    Game:
      allOf:
        - $ref: "#/components/schemas/Standings"
        - type: object
          required: [scorecards, round, next_player, next_rolls, findings, turns]
          properties:
            scorecards: {type: array, items: {$ref: "#/components/schemas/Scorecard"}}
            round: {type: integer, description: "That of the next turn, or the last."}
            next_player: {type: [string, "null"], description: "`null` at the end."}
            next_rolls:
              type: [integer, "null"]
              description: "How many rolls the next player has, saved ones and a spare one included. `null` at the end."
            findings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
            turns: {type: array, items: {$ref: "#/components/schemas/PlayedTurn"}}
    PlayedTurn:
      allOf:
        - $ref: "#/components/schemas/Option"
        - type: object
          required: [player, total]
          properties:
            player: {type: string}
            total: {type: integer, description: The player's total after the turn.}
    Advice:
      type: object
      required: [variant, exact, expected_total, choices]
      properties:
        variant: {type: string}
        lang: {$ref: "#/components/schemas/LanguageUsed"}
        exact:
          type: boolean
          description: >-
            If false, the turn is searched exactly, but what follows it is estimated, or saving a spare roll for later
            is not weighed, or `chance` rests on games that were played out for a rival with many turns left.
        expected_total:
          type: number
          description: >-
            The mean final total under best play, with the points so far. Where the lowest wins, it aims low. An estimate
            is calibrated to what the advice scores.
        aim:
          type: string
          description: >-
            Given a `target` or `rivals`, what the choices are ranked for: `target` or `win`; or `mean`, where it is too
            early in the game to search for the chance.
        chance:
          type: number
          description: With the aim `target` or `win`, the chance of it under best play for it, with six decimals.
        choices:
          type: array
          description: >-
            Every legal box and, while rolls are left, every keep short of all the dice. An outright win comes first,
            and then the best. Of equals, boxes come in card order and then keeps. Empty without dice. With the aim
            `target` or `win`, they go by `chance` before all that.
          items: {$ref: "#/components/schemas/Choice"}
        findings:
          type: array
          description: Notes on how the scorecard was read, if there are any.
          items: {$ref: "#/components/schemas/Finding"}
    Choice:
      type: object
      description: Either a `keep`, or a `box` with its `points`. Figures have three decimals.
      required: [expected_total, loss]
      properties:
        keep: {type: array, items: {type: integer}, description: The dice to keep. The others are rolled again.}
        positions: {$ref: "#/components/schemas/Positions"}
        announce: {type: string, description: The box to announce before rolling again.}
        box: {type: string}
        points: {type: integer}
        wins: {type: boolean, description: Present and true if the box wins the game at once.}
        expected_total: {type: number}
        loss: {type: number, description: "What it costs against the choice with the best mean, outright wins aside."}
        chance:
          type: number
          description: With the aim `target` or `win`, the chance of it after this choice, with six decimals.
    Forecast:
      type: object
      required: [variant, exact, results]
      properties:
        variant: {type: string}
        lang: {$ref: "#/components/schemas/LanguageUsed"}
        exact: {type: boolean, description: "Every outcome was weighed. If false, games were played out."}
        games: {type: integer, description: "If not exact, how many games were played out."}
        margin: {type: number, description: "If not exact, the 95% margin of any chance."}
        results: {type: array, items: {$ref: "#/components/schemas/CardForecast"}}
    CardForecast:
      type: object
      description: Points have three decimals, and chances six.
      required: [player, mean, sd, percentiles, distribution, at_least, boxes, bonuses]
      properties:
        player: {type: [string, "null"]}
        mean: {type: number, description: Of the final total.}
        sd: {type: number, description: The standard deviation of the final total.}
        percentiles:
          type: object
          description: At `1`, `10`, `25`, `50`, `75`, `90` and `99`, the lowest total whose cumulative chance reaches that.
          additionalProperties: {type: integer}
        distribution:
          type: array
          description: Each final total that occurs, the lowest first.
          items: {$ref: "#/components/schemas/TotalChance"}
        at_least:
          type: object
          description: For each of the `targets`, the chance of that total or more.
          additionalProperties: {type: number}
        boxes: {type: object, description: By box id., additionalProperties: {$ref: "#/components/schemas/LineForecast"}}
        bonuses: {type: object, description: By bonus id., additionalProperties: {$ref: "#/components/schemas/LineForecast"}}
        win_chance:
          type: number
          description: >-
            With two or more cards, the chance of first place by the game's own ranking. A shared first place is
            divided equally.
        findings:
          type: array
          description: Notes on how the scorecard was read, if there are any.
          items: {$ref: "#/components/schemas/Finding"}
    TotalChance:
      type: object
      required: [total, chance]
      properties:
        total: {type: integer}
        chance: {type: number, description: "With nine significant digits, so that a rare total is not given as 0."}
    LineForecast:
      type: object
      required: [mean, chance]
      properties:
        mean: {type: number, description: "The points that it ends with on average, before a column's multiplier."}
        chance: {type: number, description: The chance that it ends with more than 0.}
    Odds:
      type: object
      required: [variant, odds]
      properties:
        variant: {type: string}
        lang: {$ref: "#/components/schemas/LanguageUsed"}
        odds: {type: object, description: By category id., additionalProperties: {$ref: "#/components/schemas/Chance"}}
    Chance:
      type: object
      required: [chance]
      properties:
        chance: {type: number, description: "From 0 to 1, with six decimals."}
        keep:
          type: array
          description: With dice, the best keep. It is all the dice where rolling again cannot help.
          items: {type: integer}
        positions: {$ref: "#/components/schemas/Positions"}
    Positions:
      type: array
      description: In a game with a `dice_set`, which of the dice to keep, counted from 0 and ascending.
      items: {type: integer}
    Review:
      type: object
      required: [variant, valid, complete, players, turns, findings]
      properties:
        variant: {type: string}
        lang: {$ref: "#/components/schemas/LanguageUsed"}
        valid: {type: boolean}
        complete: {type: boolean}
        players: {type: array, items: {$ref: "#/components/schemas/ReviewedPlayer"}}
        turns:
          type: array
          description: Up to the first illegal one, which is a finding.
          items: {$ref: "#/components/schemas/ReviewedTurn"}
        findings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
    ReviewedPlayer:
      type: object
      required: [player, total, loss, exact]
      properties:
        player: {type: string}
        total: {type: integer}
        loss: {type: number, description: The sum over the player's turns.}
        exact: {type: boolean, description: None of those turns was judged by an estimate.}
        luck:
          type: number
          description: >-
            What the dice brought: the mean total that the player can expect now, less that of a new card, plus `loss`.
            Where the lowest wins, the difference is taken the other way round, so good luck is always above 0.
            It is left out where advice is an estimate, or a keep is unknown.
    ReviewedTurn:
      type: object
      required: [player, loss, exact, decisions]
      properties:
        player: {type: string}
        loss: {type: number}
        exact: {type: boolean}
        decisions:
          type: array
          description: One for each of the turn's `keeps`, and then the box.
          items: {$ref: "#/components/schemas/Decision"}
    Decision:
      type: object
      description: Rolling again counts against a box only where the turn has `rolls` or `roll`, and a roll was left.
      required: [dice, roll, chosen, best, loss]
      properties:
        dice: {type: array, items: {type: integer}, description: "Ascending, or in the order of a `dice_set`."}
        roll: {type: integer}
        chosen: {$ref: "#/components/schemas/Choice"}
        best: {$ref: "#/components/schemas/Choice"}
        loss: {type: number}
    Sheet:
      type: object
      description: >-
        With `auto`, `definition` holds the house rules that were found, and `variant` the game they extend. Where tabs
        are of different games, these are the ones of most cards, and each of `games` has its own.
      required: [variant, valid, needs_review, games, season, findings, ignored]
      properties:
        variant: {type: string}
        lang: {$ref: "#/components/schemas/LanguageUsed"}
        definition: {$ref: "#/components/schemas/Definition"}
        valid: {type: boolean, description: "No card has a fault, as the sheet was read."}
        needs_review: {type: boolean, description: "The check did not prove the reading, and some `findings`, here or on a card, have `doubt`."}
        games: {type: array, items: {$ref: "#/components/schemas/SheetGame"}}
        season:
          type: array
          description: A row for each player, by `rank`.
          items: {$ref: "#/components/schemas/PlayerSeason"}
        teams:
          type: array
          description: The same by team, where there are teams. A team wins a game once, however many of its players do.
          items: {$ref: "#/components/schemas/TeamSeason"}
        findings:
          type: array
          description: Notes on how the sheet was read, doubts first.
          items: {$ref: "#/components/schemas/Finding"}
        findings_omitted: {$ref: "#/components/schemas/FindingsOmitted"}
        ignored: {type: array, items: {$ref: "#/components/schemas/Ignored"}}
        ignored_omitted: {type: integer, description: "How many are not listed, past 10,000. Absent when all are."}
        photos:
          type: array
          description: Each photo, or page of a PDF, with what was read in it. Absent when none was sent.
          items: {$ref: "#/components/schemas/Photo"}
    Photo:
      type: object
      required: [file, tab, width, height, cells]
      properties:
        file: {type: string, description: "The file's name, also where it is the only one."}
        tab: {type: string, description: "`Sheet1`, or `Page 1`, `Page 2` and so on in a PDF."}
        width: {type: integer, description: "In pixels, when upright."}
        height: {type: integer}
        cells: {type: array, items: {$ref: "#/components/schemas/PhotoCell"}}
        preview:
          type: string
          description: With `previews`, a `data:` URL of the upright picture as a JPEG, scaled down and without metadata.
    PhotoCell:
      type: object
      required: [cell, text, corners]
      properties:
        cell: {type: string, description: "Its address in the table that was found.", examples: [C7]}
        text: {type: string, description: "What was read, before any `corrections`. It is empty for a blank."}
        corners:
          type: array
          description: "`[x, y]` in pixels of the upright picture, clockwise from the cell's top left."
          minItems: 4
          maxItems: 4
          items: {type: array, minItems: 2, maxItems: 2, items: {type: integer}}
    SheetGame:
      allOf:
        - $ref: "#/components/schemas/Standings"
        - type: object
          required: [name, tab]
          properties:
            name:
              type: string
              description: Its id or heading, its title, or the tab's name. No two games of a tab have the same.
            file: {$ref: "#/components/schemas/FileName"}
            tab: {type: string}
            definition: {$ref: "#/components/schemas/Definition"}
    FileName: {type: string, description: Present where several files are checked as one.}
    SeasonRecord:
      type: object
      required: [played, wins, total, average, best, faulty, totals, uncounted, rank]
      properties:
        played: {type: integer, description: How many cards are complete and have a `counted_total`.}
        wins:
          type: integer
          description: First, or level first, in a complete game of two or more, whatever its faulty boxes should hold.
        total: {type: integer, description: "The sum of their `counted_total`, or of the league's `best_of`."}
        average: {type: [number, "null"], description: "To one decimal; `null` with no complete card."}
        best: {type: [integer, "null"]}
        faulty: {type: integer, description: How many cards have errors.}
        totals: {type: array, items: {type: integer}, description: "That of each played card, in the order read."}
        uncounted: {type: integer, description: How many cards have no `counted_total`.}
        rank: {type: [integer, "null"], description: "Equals share one. `null` with fewer games than `min_games`."}
        points: {type: number, description: "For places, where the league has `place_points`."}
    PlayerSeason:
      allOf:
        - type: object
          required: [player]
          properties:
            player: {type: [string, "null"], description: "Cards with no name share the row `null`."}
        - $ref: "#/components/schemas/SeasonRecord"
    TeamSeason:
      allOf:
        - type: object
          required: [team]
          properties:
            team: {type: string}
        - $ref: "#/components/schemas/SeasonRecord"
    Ignored:
      type: object
      required: [tab, cell, reason]
      properties:
        file: {$ref: "#/components/schemas/FileName"}
        tab: {type: string}
        cell: {type: [string, "null"], description: "`null` for a whole tab."}
        reason: {type: string}
        message: {$ref: "#/components/schemas/Message"}
        code:
          type: string
          description: The `reason`, for a program.
          examples: [as_asked, unknown_label, no_label, no_labels, no_column, no_player, outside_tables, in_the_margin,
                     another_table, only_zeros, text, numbering, no_entries, empty_tab, allowed_values, payouts, fractions,
                     sums_up, headed_as_sums, no_scores, too_few_lines]
        label: {type: string, description: "The text that heads the line or the card, if there is any."}
        harmless:
          type: boolean
          description: Present and true for hints, for a tab or table with no scores, and for what `labels` passes over.
    Problem:
      type: object
      required: [type, title, status, code, detail, errors]
      properties:
        type: {type: string, description: Where the code is explained., examples: [/problems/wrong_dice_count]}
        title: {type: string}
        status: {type: integer}
        code:
          type: string
          description: That of the first defect.
          examples: [malformed_json, invalid_request, not_found, method_not_allowed, request_timeout, body_too_large,
                     unsupported_media_type, unknown_variant, invalid_variant, variant_too_large, wrong_dice_count,
                     face_out_of_range, too_many_rolls, impossible_keep, unknown_box, unknown_id, unknown_player,
                     duplicate_player, invalid_scorecard, box_filled, joker_forced, out_of_order, not_announced,
                     game_over, too_many_boxes, review_too_long, too_many_games, unreadable_sheet, unknown_encoding,
                     unknown_cell, invalid_league, sheet_too_large, overloaded, internal_error]
        detail: {type: string}
        lang: {$ref: "#/components/schemas/LanguageUsed"}
        message: {$ref: "#/components/schemas/Message", description: That of the first defect.}
        errors: {type: array, maxItems: 50, items: {$ref: "#/components/schemas/Defect"}}
    Defect:
      type: object
      required: [pointer, code, detail]
      properties:
        pointer: {type: string, description: A JSON pointer to the innermost faulty field., examples: ["#/dice/2"]}
        code:
          type: string
          description: |
            `/problems` explains each code. These have facts, and always those that are listed first. The values of
            `reason` stand in brackets, and later releases may add to both.

            - `invalid_request`: Facts: at times `reason` (`wrong_type`, `out_of_range`, `not_allowed`, `too_long`,
              `too_many`, `empty`, `missing`, `unknown_field`), `written`, `minimum`, `limit`, `similar_to`, `fault`.
            - `body_too_large`: Facts: at times `limit`, `file`, `reason` (`picture_too_large`).
            - `unknown_variant`: Facts: at times `written`, `similar_to`.
            - `invalid_variant`: Facts: at times `reason` (`lacks_a_part`), `written`, `needed_by`, `similar_to`.
            - `variant_too_large`: Facts: at times `written`, `limit`.
            - `wrong_dice_count`: Facts: `written`, `expected`.
            - `face_out_of_range`: Facts: at times `faces`, `written`, `position`, `reason` (`not_at_once`,
              `wrong_die`).
            - `too_many_rolls`: Facts: at times `written`, `limit`, `reason` (`rolls_left`).
            - `impossible_keep`: Facts: `reason` (`keep_count`, `not_rolled`, `all_kept`, `served`,
              `no_choice_of_dice`); at times `written`, `expected`, `roll`.
            - `unknown_box`: Facts: `written`; at times `similar_to`.
            - `unknown_id`: Facts: `written`; at times `similar_to`.
            - `unknown_player`: Facts: `player`; at times `similar_to`.
            - `duplicate_player`: Facts: `player`; at times `reason` (`joined`), `similar_to`.
            - `invalid_scorecard`: Facts: `fault`.
            - `box_filled`: Facts: `box`, `points`, `legal`.
            - `joker_forced`: Facts: `box`, `legal`.
            - `out_of_order`: Facts: `box`, `legal`, `reason` (`not_next`).
            - `not_announced`: Facts: `reason` (`must_be_announced`, `other_announced`, `cannot_be_announced`); at times
              `box`, `other_box`, `legal`.
            - `game_over`: Facts: at times `box`, `legal`, `other_box`.
            - `too_many_boxes`: Facts: `reason` (`cards`, `games`, `players`), `limit`; at times `written`.
            - `too_many_games`: Facts: `limit`.
            - `unreadable_sheet`: Facts: at times `file`, `reason` (`no_scorecard`, `password`, `empty`,
              `wrong_encoding`, `no_spreadsheet`,
              `photos_not_installed`, `no_card_in_picture`, `blank_card`, `blurred`, `picture_format`).
            - `unknown_encoding`: Facts: `written`.
            - `unknown_cell`: Facts: `written`.
            - `sheet_too_large`: Facts: at times `file`, `written`, `limit`, `reason` (`long_name`, `too_many_photos`,
              `picture_too_large`).
        detail: {type: string}
        message: {$ref: "#/components/schemas/Message"}
        reason: {type: string, description: Tells the cases of one code apart.}
        fault:
          type: string
          description: >-
            The code whose facts it has. With `invalid_scorecard` it is that of the card's finding. With
            `invalid_request` it is that of the error for dice or a roll that no game can have.
        box: {type: string, description: "The one that was chosen, or that has the fault."}
        legal: {type: array, items: {type: string}, description: "Every box that the throw may go to, in card order."}
        other_box: {type: string, description: "The box that was announced or won the game, or that of the finding."}
        points: {type: integer, description: What the filled box holds.}
        sum: {type: string, description: That of the finding.}
        nearest: {type: array, items: {type: integer}, description: Those of the finding.}
        suggested: {type: integer, description: That of the finding.}
        written: {type: [integer, string], description: "The number or the name that was sent, or how many there are."}
        expected: {type: integer, description: What `written` should be.}
        minimum: {type: integer, description: The least that is allowed.}
        limit: {type: integer, description: The most that is allowed.}
        faces: {type: array, items: {type: integer}, description: "Those of the game's dice, or of the die at `position`."}
        position: {type: integer, description: "Which die, counted from 1."}
        roll: {type: integer, description: The one that lacks the kept dice.}
        player: {type: string}
        similar_to: {type: string, description: "The id, field or name that was probably meant, or that a player was joined to."}
        needed_by: {type: string, description: "The id of the part that names `written`; or `joker` or `ties`."}
        file: {$ref: "#/components/schemas/FileName"}

  examples:
    # Written by `make examples`. Do not edit.
    listVariants.answer:
      value:
        {
          "variants": [
            {"id": "balut", "name": "Balut", "aliases": [], "dice": 5, "summary": "Seven categories in four columns. Awards, not the total, decide the ranking."},
            {"id": "crag", "name": "Crag", "aliases": [], "dice": 3, "summary": "Three dice and two rolls, with four straights and a prize for thirteen."},
            {"id": "escalero", "name": "Escalero", "aliases": ["Würfelpoker"], "dice": 5, "summary": "The Austrian game. A served hand pays more, and each of three columns is played for a stake."},
            {"id": "forced_yatzy", "name": "Forced Yatzy", "aliases": ["Tvungen Yatzy"], "dice": 5, "summary": "Yatzy filled from the top down, with the bonus from 42."},
            {"id": "generala", "name": "Generala", "aliases": ["General"], "dice": 5, "summary": "The Latin American game. A first roll pays 5 more, and a first-roll Generala wins at once."},
            {"id": "kismet", "name": "Kismet", "aliases": [], "dice": 5, "summary": "Dice in three colours (1 and 6, 2 and 5, 3 and 4), with flushes and a bonus in three tiers."},
            {"id": "kniffel", "name": "Kniffel", "aliases": ["German Yahtzee"], "dice": 5, "summary": "The German game. An extra Kniffel pays 50 and takes any box for its highest score."},
            {
              "id": "kniffel_extreme",
              "name": "Kniffel Extreme",
              "aliases": ["Kniffel Extrem"],
              "dice": 6,
              "summary": "Kniffel with 22 boxes, a sixth die that shows 0 to 9, and three spare rolls for each player."
            },
            {"id": "maxi_yatzy", "name": "Maxi Yatzy", "aliases": ["Maxi Yahtzee", "Maxiyatzy"], "dice": 6, "summary": "Yatzy with six dice, a castle and a tower. Unused rolls are saved for later turns."},
            {
              "id": "school_poker",
              "name": "School Poker",
              "aliases": ["Покер на костях", "Dice Poker"],
              "dice": 5,
              "summary": "The Russian game. The faces count from three alike and may go negative; all else doubles on the first roll."
            },
            {
              "id": "serbian_yamb",
              "name": "Serbian Yamb",
              "aliases": ["Six-dice Yamb"],
              "dice": 6,
              "summary": "Yamb with six dice, of which five are scored, in six columns. A straight pays more the sooner it comes."
            },
            {"id": "triple_yahtzee", "name": "Triple Yahtzee", "aliases": ["Triple Yatzee"], "dice": 5, "summary": "Yahtzee in three columns, which count once, twice and three times."},
            {"id": "yacht", "name": "Yacht", "aliases": ["Classic Yacht"], "dice": 5, "summary": "The 12-box forerunner of Yahtzee, with no bonus."},
            {"id": "yacht_dice", "name": "Yacht Dice", "aliases": ["12-round Yahtzee"], "dice": 5, "summary": "The 12-round game with an upper bonus and no joker. Some editions are sold as \"Yahtzee\"."},
            {"id": "yahtzee", "name": "Yahtzee", "aliases": ["Yatzee", "Yahtzee Classic"], "dice": 5, "summary": "The 13-box game, with 100 for each extra Yahtzee and the forced joker."},
            {"id": "yahtzee_free_joker", "name": "Yahtzee, free joker", "aliases": ["Free Choice Joker"], "dice": 5, "summary": "Yahtzee in which an extra Yahtzee may go to any open box."},
            {"id": "yamb", "name": "Yamb", "aliases": ["Jamb"], "dice": 5, "summary": "The Balkan game with Croatian values, in four columns that go down, up, freely and by announcement."},
            {"id": "yams", "name": "Yams", "aliases": ["Yam's", "Yam"], "dice": 5, "summary": "The French game as Board Game Arena plays it, with a plus-minus difference and the Rigole."},
            {
              "id": "yams_four_columns",
              "name": "Yams, four columns",
              "aliases": ["Yam's à quatre colonnes"],
              "dice": 5,
              "summary": "French Yams in four columns: down, up, free, and one that pays only a first roll."
            },
            {"id": "yatzy", "name": "Yatzy", "aliases": ["Scandinavian Yatzy", "Jatsi"], "dice": 5, "summary": "The Scandinavian game of 15 boxes, in which only the dice of a pattern count."},
            {"id": "yum", "name": "Yum", "aliases": [], "dice": 5, "summary": "The game of Quebec. Straights pay 15 and 20, five alike 30, and the bonus is 25."}
          ]
        }
    problem.overloaded:
      value:
        {
          "type": "/problems/overloaded",
          "title": "Overloaded",
          "status": 503,
          "code": "overloaded",
          "detail": "Too much is waiting to be worked on or to be read. Try again shortly.",
          "errors": [{"pointer": "#", "code": "overloaded", "detail": "Too much is waiting to be worked on or to be read. Try again shortly."}]
        }
    problem.no_route:
      value:
        {
          "type": "/problems/not_found",
          "title": "Not found",
          "status": 404,
          "code": "not_found",
          "detail": "There is no route '/v1/scores'. /docs lists them.",
          "errors": [{"pointer": "#", "code": "not_found", "detail": "There is no route '/v1/scores'. /docs lists them."}]
        }
    problem.only_get:
      value:
        {
          "type": "/problems/method_not_allowed",
          "title": "Method not allowed",
          "status": 405,
          "code": "method_not_allowed",
          "detail": "Use GET on this route.",
          "errors": [{"pointer": "#", "code": "method_not_allowed", "detail": "Use GET on this route."}]
        }
    problem.fault:
      value:
        {
          "type": "/problems/internal_error",
          "title": "Internal error",
          "status": 500,
          "code": "internal_error",
          "detail": "The service failed to answer. Report it with the answer's X-Request-Id.",
          "errors": [{"pointer": "#", "code": "internal_error", "detail": "The service failed to answer. Report it with the answer's X-Request-Id."}]
        }
    getVariant.yahtzee:
      value:
        {
          "id": "yahtzee",
          "name": "Yahtzee",
          "summary": "The 13-box game, with 100 for each extra Yahtzee and the forced joker.",
          "aliases": ["Yatzee", "Yahtzee Classic"],
          "dice": 5,
          "sides": 6,
          "max_rolls": 3,
          "categories": [
            {"id": "ones", "name": "Ones", "section": "upper", "cases": [{"face": 1, "add": "matched"}]},
            {"id": "twos", "name": "Twos", "section": "upper", "cases": [{"face": 2, "add": "matched"}]},
            {"id": "threes", "name": "Threes", "section": "upper", "cases": [{"face": 3, "add": "matched"}]},
            {"id": "fours", "name": "Fours", "section": "upper", "cases": [{"face": 4, "add": "matched"}]},
            {"id": "fives", "name": "Fives", "section": "upper", "cases": [{"face": 5, "add": "matched"}]},
            {"id": "sixes", "name": "Sixes", "section": "upper", "cases": [{"face": 6, "add": "matched"}]},
            {"id": "three_of_a_kind", "name": "Three of a Kind", "cases": [{"groups": [3], "add": "all"}], "section": "lower"},
            {"id": "four_of_a_kind", "name": "Four of a Kind", "cases": [{"groups": [4], "add": "all"}], "section": "lower"},
            {"id": "full_house", "name": "Full House", "cases": [{"groups": [3, 2], "points": 25}], "section": "lower"},
            {"id": "small_straight", "name": "Small Straight", "cases": [{"run": 4, "points": 30}], "section": "lower"},
            {"id": "large_straight", "name": "Large Straight", "cases": [{"run": 5, "points": 40}], "section": "lower"},
            {"id": "yahtzee", "name": "Yahtzee", "cases": [{"groups": [5], "points": 50}], "section": "lower"},
            {"id": "chance", "name": "Chance", "cases": [{"add": "all"}], "section": "lower"}
          ],
          "bonuses": [
            {"id": "upper_bonus", "name": "Upper Bonus", "kind": "threshold", "section": "upper", "tiers": [{"from": 63, "points": 35}]},
            {"id": "yahtzee_bonus", "name": "Yahtzee Bonus", "kind": "extra", "category": "yahtzee", "points": 100}
          ],
          "joker": {"category": "yahtzee", "rule": "forced"}
        }
    problem.no_such_game:
      value:
        {
          "type": "/problems/unknown_variant",
          "title": "Unknown variant",
          "status": 404,
          "code": "unknown_variant",
          "detail": "There is no built-in game 'yahtze'. Did you mean 'yahtzee'?",
          "errors": [{"pointer": "#", "code": "unknown_variant", "detail": "There is no built-in game 'yahtze'. Did you mean 'yahtzee'?", "written": "yahtze", "similar_to": "yahtzee"}]
        }
    describeRules.one_changed_rule:
      value:
        {
          "variant": "custom",
          "definition": {
            "id": "custom",
            "name": "Yahtzee",
            "aliases": ["Yatzee", "Yahtzee Classic"],
            "dice": 5,
            "sides": 6,
            "max_rolls": 3,
            "categories": [
              {"id": "ones", "name": "Ones", "section": "upper", "cases": [{"face": 1, "add": "matched"}]},
              {"id": "twos", "name": "Twos", "section": "upper", "cases": [{"face": 2, "add": "matched"}]},
              {"id": "threes", "name": "Threes", "section": "upper", "cases": [{"face": 3, "add": "matched"}]},
              {"id": "fours", "name": "Fours", "section": "upper", "cases": [{"face": 4, "add": "matched"}]},
              {"id": "fives", "name": "Fives", "section": "upper", "cases": [{"face": 5, "add": "matched"}]},
              {"id": "sixes", "name": "Sixes", "section": "upper", "cases": [{"face": 6, "add": "matched"}]},
              {"id": "three_of_a_kind", "name": "Three of a Kind", "cases": [{"groups": [3], "add": "all"}], "section": "lower"},
              {"id": "four_of_a_kind", "name": "Four of a Kind", "cases": [{"groups": [4], "add": "all"}], "section": "lower"},
              {"id": "full_house", "name": "Full House", "cases": [{"groups": [3, 2], "points": 25}], "section": "lower"},
              {"id": "small_straight", "name": "Small Straight", "cases": [{"run": 4, "points": 30}], "section": "lower"},
              {"id": "large_straight", "name": "Large Straight", "cases": [{"run": 5, "points": 40}], "section": "lower"},
              {"id": "yahtzee", "name": "Yahtzee", "cases": [{"groups": [5], "points": 50}], "section": "lower"},
              {"id": "chance", "name": "Chance", "cases": [{"add": "all"}], "section": "lower"}
            ],
            "bonuses": [
              {"id": "upper_bonus", "name": "Upper Bonus", "kind": "threshold", "section": "upper", "tiers": [{"from": 63, "points": 35}]},
              {"id": "yahtzee_bonus", "name": "Yahtzee Bonus", "kind": "extra", "category": "yahtzee", "points": 50}
            ],
            "joker": {"category": "yahtzee", "rule": "forced"}
          },
          "box_ids": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_of_a_kind", "four_of_a_kind", "full_house", "small_straight", "large_straight", "yahtzee", "chance"],
          "outcomes": 7776,
          "scoring": {
            "ones": {"possible": [0, 1, 2, 3, 4, 5], "ways": 4651},
            "twos": {"possible": [0, 2, 4, 6, 8, 10], "ways": 4651},
            "threes": {"possible": [0, 3, 6, 9, 12, 15], "ways": 4651},
            "fours": {"possible": [0, 4, 8, 12, 16, 20], "ways": 4651},
            "fives": {"possible": [0, 5, 10, 15, 20, 25], "ways": 4651},
            "sixes": {"possible": [0, 6, 12, 18, 24, 30], "ways": 4651},
            "three_of_a_kind": {"possible": [0, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30], "ways": 1656},
            "four_of_a_kind": {"possible": [0, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30], "ways": 156},
            "full_house": {"possible": [0, 25], "ways": 300},
            "small_straight": {"possible": [0, 30], "ways": 1200},
            "large_straight": {"possible": [0, 40], "ways": 240},
            "yahtzee": {"possible": [0, 50], "ways": 6},
            "chance": {"possible": [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30], "ways": 7776}
          },
          "lang": "en",
          "languages": ["da", "de", "en", "es", "fi", "fr", "lt", "mn", "nl", "no", "ru", "sr", "sv"],
          "message_languages": ["de", "en", "es", "fr", "nl", "sv"],
          "rows": [
            {"id": "ones", "kind": "category", "label": "Ones", "description": "Scores the sum of the 1s."},
            {"id": "twos", "kind": "category", "label": "Twos", "description": "Scores the sum of the 2s."},
            {"id": "threes", "kind": "category", "label": "Threes", "description": "Scores the sum of the 3s."},
            {"id": "fours", "kind": "category", "label": "Fours", "description": "Scores the sum of the 4s."},
            {"id": "fives", "kind": "category", "label": "Fives", "description": "Scores the sum of the 5s."},
            {"id": "sixes", "kind": "category", "label": "Sixes", "description": "Scores the sum of the 6s."},
            {"id": "upper", "kind": "section", "label": "Upper Sum", "description": "The sum of Ones, Twos, Threes, Fours, Fives and Sixes."},
            {"id": "upper_bonus", "kind": "bonus", "label": "Upper Bonus", "description": "Pays 35 if the sum of the upper section is at least 63."},
            {"id": "three_of_a_kind", "kind": "category", "label": "Three of a Kind", "description": "Scores the sum of all dice for at least 3 dice alike."},
            {"id": "four_of_a_kind", "kind": "category", "label": "Four of a Kind", "description": "Scores the sum of all dice for at least 4 dice alike."},
            {"id": "full_house", "kind": "category", "label": "Full House", "description": "Scores 25 for 3 dice of one face and 2 of another."},
            {"id": "small_straight", "kind": "category", "label": "Small Straight", "description": "Scores 30 for a run of 4 faces."},
            {"id": "large_straight", "kind": "category", "label": "Large Straight", "description": "Scores 40 for a run of 5 faces."},
            {"id": "yahtzee", "kind": "category", "label": "Yahtzee", "description": "Scores 50 for 5 dice alike. Once it is filled, another such roll must go to the box of its face; else to a box outside the faces, as a joker; else to any box, for 0."},
            {"id": "chance", "kind": "category", "label": "Chance", "description": "Scores the sum of all dice."},
            {"id": "lower", "kind": "section", "label": "Lower Sum", "description": "The sum of Three of a Kind, Four of a Kind, Full House, Small Straight, Large Straight, Yahtzee and Chance."},
            {"id": "yahtzee_bonus", "kind": "bonus", "label": "Yahtzee Bonus", "description": "Pays 50 for each further roll that meets Yahtzee after Yahtzee is filled, provided that it holds points."},
            {"id": "total", "kind": "total", "label": "Total", "description": "The sum of all sections and bonuses."}
          ],
          "findings": []
        }
    describeRules.own_game:
      value:
        {
          "variant": "d8",
          "definition": {
            "id": "d8",
            "name": "d8",
            "dice": 3,
            "sides": 8,
            "max_rolls": 3,
            "categories": [{"id": "evens", "cases": [{"within": [2, 4, 6, 8], "add": "all"}], "name": "evens", "section": "lower"}, {"id": "stairs", "cases": [{"run": 3, "points": 20}], "name": "stairs", "section": "lower"}]
          },
          "box_ids": ["evens", "stairs"],
          "outcomes": 512,
          "scoring": {"evens": {"possible": [0, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24], "ways": 64}, "stairs": {"possible": [0, 20], "ways": 36}},
          "lang": "en",
          "languages": ["da", "de", "en", "es", "fi", "fr", "lt", "mn", "nl", "no", "ru", "sr", "sv"],
          "message_languages": ["de", "en", "es", "fr", "nl", "sv"],
          "rows": [
            {"id": "evens", "kind": "category", "label": "evens", "description": "Scores the sum of all dice for every die showing 2, 4, 6 or 8."},
            {"id": "stairs", "kind": "category", "label": "stairs", "description": "Scores 20 for a run of 3 faces."},
            {"id": "lower", "kind": "section", "label": "Lower Sum", "description": "The sum of evens and stairs."},
            {"id": "total", "kind": "total", "label": "Total", "description": "The sum of all sections."}
          ],
          "findings": []
        }
    describeRules.whole_game:
      value:
        {
          "variant": "tetra",
          "definition": {
            "id": "tetra",
            "name": "Tetra",
            "dice": 4,
            "sides": 4,
            "max_rolls": 2,
            "categories": [
              {"id": "threes", "name": "Threes", "section": "top", "cases": [{"face": 3, "add": "matched"}]},
              {"id": "fours", "name": "Fours", "section": "top", "cases": [{"face": 4, "add": "matched"}]},
              {"id": "stairs", "name": "Stairs", "cases": [{"run": 4, "points": 20}, {"run": 4, "roll": 1, "points": 30}], "section": "lower"},
              {"id": "four_alike", "name": "Four Alike", "cases": [{"groups": [4], "points": 25, "add": "all"}], "section": "lower"}
            ],
            "bonuses": [
              {"id": "top_bonus", "name": "Top Bonus", "kind": "threshold", "section": "top", "tiers": [{"from": 18, "points": 10}]},
              {"id": "encore", "name": "Encore", "kind": "extra", "category": "four_alike", "points": 50}
            ],
            "columns": [{"id": "free"}, {"id": "down", "order": "down", "multiplier": 2}],
            "joker": {"category": "four_alike", "rule": "free"}
          },
          "box_ids": ["threes.free", "fours.free", "stairs.free", "four_alike.free", "threes.down", "fours.down", "stairs.down", "four_alike.down"],
          "outcomes": 256,
          "scoring": {
            "threes": {"possible": [0, 3, 6, 9, 12], "ways": 175},
            "fours": {"possible": [0, 4, 8, 12, 16], "ways": 175},
            "stairs": {"possible": [0, 20, 30], "ways": 24},
            "four_alike": {"possible": [0, 29, 33, 37, 41], "ways": 4}
          },
          "lang": "en",
          "languages": ["da", "de", "en", "es", "fi", "fr", "lt", "mn", "nl", "no", "ru", "sr", "sv"],
          "message_languages": ["de", "en", "es", "fr", "nl", "sv"],
          "rows": [
            {"id": "threes", "kind": "category", "label": "Threes", "description": "Scores the sum of the 3s."},
            {"id": "fours", "kind": "category", "label": "Fours", "description": "Scores the sum of the 4s."},
            {"id": "top", "kind": "section", "label": "Top Sum", "description": "The sum of Threes and Fours."},
            {"id": "top_bonus", "kind": "bonus", "label": "Top Bonus", "description": "Pays 10 if the sum of the top section is at least 18."},
            {"id": "stairs", "kind": "category", "label": "Stairs", "description": "Scores the highest of: 20 for a run of 4 faces; 30 for a run of 4 faces on the first roll."},
            {"id": "four_alike", "kind": "category", "label": "Four Alike", "description": "Scores 25 plus the sum of all dice for 4 dice alike. Once it is filled, another such roll may go to any box, and is a joker outside the faces once the box of its face is filled."},
            {"id": "lower", "kind": "section", "label": "Lower Sum", "description": "The sum of Stairs and Four Alike."},
            {"id": "encore", "kind": "bonus", "label": "Encore", "description": "Pays 50 for each further roll that meets Four Alike after Four Alike is filled, provided that it holds points."},
            {"id": "total", "kind": "total", "label": "Total", "description": "The sum of all sections and bonuses in the 2 columns, where the column down counts 2 times."}
          ],
          "findings": [],
          "column_labels": {"free": "free", "down": "down"}
        }
    problem.broken_json:
      value:
        {
          "type": "/problems/malformed_json",
          "title": "Malformed JSON",
          "status": 400,
          "code": "malformed_json",
          "detail": "This is not valid JSON: expected value at line 1 column 13. Use UTF-8 JSON with each key once.",
          "errors": [{"pointer": "#", "code": "malformed_json", "detail": "This is not valid JSON: expected value at line 1 column 13. Use UTF-8 JSON with each key once."}]
        }
    problem.not_an_object:
      value:
        {
          "type": "/problems/invalid_request",
          "title": "Invalid request",
          "status": 400,
          "code": "invalid_request",
          "detail": "Use an object, not a list.",
          "errors": [{"pointer": "#", "code": "invalid_request", "detail": "Use an object, not a list.", "reason": "wrong_type"}]
        }
    problem.large_json:
      value:
        {
          "type": "/problems/body_too_large",
          "title": "Body too large",
          "status": 413,
          "code": "body_too_large",
          "detail": "The body is past the limit of 2 MiB of JSON.",
          "errors": [{"pointer": "#", "code": "body_too_large", "detail": "The body is past the limit of 2 MiB of JSON."}]
        }
    describeRules.impossible_case:
      value:
        {
          "type": "/problems/invalid_variant",
          "title": "Invalid variant",
          "status": 422,
          "code": "invalid_variant",
          "detail": "A case of 'four_alike' needs 4 dice, but the game has 3.",
          "errors": [{"pointer": "#/variant/categories/0/cases/0/groups", "code": "invalid_variant", "detail": "A case of 'four_alike' needs 4 dice, but the game has 3."}]
        }
    problem.not_json:
      value:
        {
          "type": "/problems/unsupported_media_type",
          "title": "Unsupported media type",
          "status": 415,
          "code": "unsupported_media_type",
          "detail": "Send the header Content-Type: application/json, with such a body.",
          "errors": [{"pointer": "#", "code": "unsupported_media_type", "detail": "Send the header Content-Type: application/json, with such a body."}]
        }
    problem.only_post:
      value:
        {
          "type": "/problems/method_not_allowed",
          "title": "Method not allowed",
          "status": 405,
          "code": "method_not_allowed",
          "detail": "Use POST on this route.",
          "errors": [{"pointer": "#", "code": "method_not_allowed", "detail": "Use POST on this route."}]
        }
    problem.stalled_body:
      value:
        {
          "type": "/problems/request_timeout",
          "title": "Request timeout",
          "status": 408,
          "code": "request_timeout",
          "detail": "The body stalled for the limit of 10 seconds.",
          "errors": [{"pointer": "#", "code": "request_timeout", "detail": "The body stalled for the limit of 10 seconds."}]
        }
    scoreRoll.full_house:
      value:
        {
          "variant": "yahtzee",
          "scores": {"ones": 2, "twos": 0, "threes": 0, "fours": 0, "fives": 15, "sixes": 0, "three_of_a_kind": 17, "four_of_a_kind": 0, "full_house": 25, "small_straight": 0, "large_straight": 0, "yahtzee": 0, "chance": 17}
        }
    scoreRoll.first_roll:
      value:
        {
          "variant": "generala",
          "scores": {"ones": 0, "twos": 4, "threes": 9, "fours": 0, "fives": 0, "sixes": 0, "straight": 0, "full_house": 35, "four_of_a_kind": 0, "generala": 0, "double_generala": 0}
        }
    scoreRoll.too_few_dice:
      value:
        {
          "type": "/problems/wrong_dice_count",
          "title": "Wrong number of dice",
          "status": 422,
          "code": "wrong_dice_count",
          "detail": "Yahtzee is played with 5 dice, not 4.",
          "errors": [{"pointer": "#/dice", "code": "wrong_dice_count", "detail": "Yahtzee is played with 5 dice, not 4.", "written": 4, "expected": 5}]
        }
    scoreBatch.two_rolls:
      value:
        {
          "variant": "yahtzee",
          "category_ids": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_of_a_kind", "four_of_a_kind", "full_house", "small_straight", "large_straight", "yahtzee", "chance"],
          "rows": [[2, 0, 0, 0, 15, 0, 17, 0, 25, 0, 0, 0, 17], [1, 4, 3, 4, 0, 0, 0, 0, 0, 30, 0, 0, 12]]
        }
    scoreBatch.no_such_face:
      value:
        {
          "type": "/problems/face_out_of_range",
          "title": "Face out of range",
          "status": 422,
          "code": "face_out_of_range",
          "detail": "The dice of Yahtzee show 1 to 6, not 7.",
          "errors": [{"pointer": "#/rolls/0/4", "code": "face_out_of_range", "detail": "The dice of Yahtzee show 1 to 6, not 7.", "written": 7, "faces": [1, 2, 3, 4, 5, 6]}]
        }
    listOptions.forced_joker:
      value:
        {
          "variant": "yahtzee",
          "options": [
            {"box": "three_of_a_kind", "points": 20, "joker": false, "gain": 120},
            {"box": "four_of_a_kind", "points": 20, "joker": false, "gain": 120},
            {"box": "full_house", "points": 25, "joker": true, "gain": 125},
            {"box": "small_straight", "points": 30, "joker": true, "gain": 130},
            {"box": "large_straight", "points": 40, "joker": true, "gain": 140},
            {"box": "chance", "points": 20, "joker": false, "gain": 120}
          ],
          "must_announce": false
        }
    listOptions.announced:
      value:
        {
          "variant": "yamb",
          "options": [{"box": "sixes.announced", "points": 18, "joker": false, "gain": 18}],
          "must_announce": false
        }
    listOptions.faulty_card:
      value:
        {
          "type": "/problems/invalid_scorecard",
          "title": "Invalid scorecard",
          "status": 422,
          "code": "invalid_scorecard",
          "detail": "No roll scores 13 in fours; the nearest is 12 or 16. Mend the card first.",
          "errors": [
            {
              "pointer": "#/scorecard/boxes/fours",
              "code": "invalid_scorecard",
              "detail": "No roll scores 13 in fours; the nearest is 12 or 16. Mend the card first.",
              "fault": "impossible_score",
              "box": "fours",
              "written": 13,
              "nearest": [12, 16]
            }
          ]
        }
    makeMove.first_move:
      value:
        {
          "variant": "yams",
          "box": "rigole",
          "points": 50,
          "joker": false,
          "gain": 50,
          "scorecard": {"boxes": {"rigole": 50}, "bonus_counts": {}},
          "result": {
            "player": null,
            "valid": true,
            "complete": false,
            "boxes": {"ones": null, "twos": null, "threes": null, "fours": null, "fives": null, "sixes": null, "plus": null, "minus": null, "four_of_a_kind": null, "full_house": null, "small_straight": null, "large_straight": null, "yams": null, "rigole": 50},
            "sections": {"upper": 0, "middle": 0, "lower": 50},
            "bonuses": {"upper_bonus": {"points": 0, "status": "pending", "needed": 60}, "difference": {"points": 0, "status": "pending"}},
            "total": 50,
            "findings": []
          }
        }
    makeMove.joker:
      value:
        {
          "variant": "yahtzee",
          "box": "full_house",
          "points": 25,
          "joker": true,
          "gain": 125,
          "scorecard": {"boxes": {"fours": 12, "full_house": 25, "yahtzee": 50}, "bonus_counts": {"yahtzee_bonus": 1}},
          "result": {
            "player": null,
            "valid": true,
            "complete": false,
            "boxes": {"ones": null, "twos": null, "threes": null, "fours": 12, "fives": null, "sixes": null, "three_of_a_kind": null, "four_of_a_kind": null, "full_house": 25, "small_straight": null, "large_straight": null, "yahtzee": 50, "chance": null},
            "sections": {"upper": 12, "lower": 75},
            "bonuses": {"upper_bonus": {"points": 0, "status": "pending", "needed": 51}, "yahtzee_bonus": {"points": 100, "status": "earned"}},
            "total": 187,
            "findings": []
          }
        }
    makeMove.box_filled:
      value:
        {
          "type": "/problems/box_filled",
          "title": "Box already filled",
          "status": 422,
          "code": "box_filled",
          "detail": "chance already holds 22. Choose an open box.",
          "errors": [
            {
              "pointer": "#/box",
              "code": "box_filled",
              "detail": "chance already holds 22. Choose an open box.",
              "points": 22,
              "box": "chance",
              "legal": ["ones", "twos", "threes", "fours", "fives", "sixes", "three_of_a_kind", "four_of_a_kind", "full_house", "small_straight", "large_straight", "yahtzee"]
            }
          ]
        }
    replayGame.under_way:
      value:
        {
          "variant": "yahtzee",
          "valid": true,
          "complete": false,
          "results": [
            {
              "rank": 2,
              "player": "North",
              "valid": true,
              "complete": false,
              "boxes": {"ones": null, "twos": null, "threes": null, "fours": null, "fives": null, "sixes": null, "three_of_a_kind": null, "four_of_a_kind": null, "full_house": 25, "small_straight": null, "large_straight": null, "yahtzee": null, "chance": null},
              "sections": {"upper": 0, "lower": 25},
              "bonuses": {"upper_bonus": {"points": 0, "status": "pending", "needed": 63}, "yahtzee_bonus": {"points": 0, "status": "pending"}},
              "total": 25,
              "findings": []
            },
            {
              "rank": 1,
              "player": "South",
              "valid": true,
              "complete": false,
              "boxes": {"ones": null, "twos": null, "threes": null, "fours": null, "fives": null, "sixes": null, "three_of_a_kind": null, "four_of_a_kind": null, "full_house": null, "small_straight": 30, "large_straight": null, "yahtzee": null, "chance": null},
              "sections": {"upper": 0, "lower": 30},
              "bonuses": {"upper_bonus": {"points": 0, "status": "pending", "needed": 63}, "yahtzee_bonus": {"points": 0, "status": "pending"}},
              "total": 30,
              "findings": []
            }
          ],
          "winners": [],
          "scorecards": [{"player": "North", "boxes": {"full_house": 25}, "bonus_counts": {"yahtzee_bonus": 0}}, {"player": "South", "boxes": {"small_straight": 30}, "bonus_counts": {"yahtzee_bonus": 0}}],
          "round": 2,
          "next_player": "North",
          "next_rolls": 3,
          "findings": [],
          "turns": [{"player": "North", "box": "full_house", "points": 25, "joker": false, "gain": 25, "total": 25}, {"player": "South", "box": "small_straight", "points": 30, "joker": false, "gain": 30, "total": 30}]
        }
    replayGame.unknown_player:
      value:
        {
          "type": "/problems/unknown_player",
          "title": "Unknown player",
          "status": 422,
          "code": "unknown_player",
          "detail": "'South' is not among the players. Use North or West.",
          "errors": [{"pointer": "#/turns/1/player", "code": "unknown_player", "detail": "'South' is not among the players. Use North or West.", "player": "South"}]
        }
    giveAdvice.first_roll:
      value:
        {
          "variant": "yahtzee",
          "exact": true,
          "expected_total": 251.405,
          "choices": [
            {"keep": [3, 3], "expected_total": 251.405, "loss": 0.0},
            {"keep": [3, 3, 5], "expected_total": 249.937, "loss": 1.468},
            {"keep": [5], "expected_total": 249.936, "loss": 1.469},
            {"keep": [6], "expected_total": 249.828, "loss": 1.577},
            {"keep": [3, 3, 6], "expected_total": 249.807, "loss": 1.598},
            {"keep": [3, 5], "expected_total": 249.711, "loss": 1.694},
            {"keep": [3], "expected_total": 249.607, "loss": 1.798},
            {"keep": [], "expected_total": 249.472, "loss": 1.933},
            {"keep": [5, 6], "expected_total": 249.444, "loss": 1.961},
            {"keep": [1, 3, 3], "expected_total": 249.382, "loss": 2.023},
            {"keep": [3, 6], "expected_total": 249.211, "loss": 2.194},
            {"keep": [3, 5, 6], "expected_total": 248.994, "loss": 2.411},
            {"keep": [1], "expected_total": 248.372, "loss": 3.033},
            {"keep": [3, 3, 5, 6], "expected_total": 248.357, "loss": 3.048},
            {"keep": [1, 5], "expected_total": 248.281, "loss": 3.124},
            {"keep": [1, 3], "expected_total": 248.214, "loss": 3.191},
            {"keep": [1, 6], "expected_total": 248.185, "loss": 3.22},
            {"keep": [1, 3, 5], "expected_total": 247.918, "loss": 3.487},
            {"keep": [1, 3, 3, 6], "expected_total": 247.718, "loss": 3.687},
            {"keep": [1, 3, 3, 5], "expected_total": 247.616, "loss": 3.789},
            {"keep": [1, 5, 6], "expected_total": 247.419, "loss": 3.986},
            {"keep": [1, 3, 6], "expected_total": 247.367, "loss": 4.038},
            {"keep": [1, 3, 5, 6], "expected_total": 246.698, "loss": 4.707},
            {"box": "threes", "points": 6, "expected_total": 239.951, "loss": 11.454},
            {"box": "ones", "points": 1, "expected_total": 239.629, "loss": 11.776},
            {"box": "chance", "points": 18, "expected_total": 237.958, "loss": 13.447},
            {"box": "four_of_a_kind", "points": 0, "expected_total": 235.539, "loss": 15.866},
            {"box": "twos", "points": 0, "expected_total": 230.924, "loss": 20.481},
            {"box": "full_house", "points": 0, "expected_total": 228.909, "loss": 22.496},
            {"box": "yahtzee", "points": 0, "expected_total": 228.582, "loss": 22.823},
            {"box": "three_of_a_kind", "points": 0, "expected_total": 225.957, "loss": 25.448},
            {"box": "fives", "points": 5, "expected_total": 224.418, "loss": 26.987},
            {"box": "sixes", "points": 6, "expected_total": 222.725, "loss": 28.68},
            {"box": "large_straight", "points": 0, "expected_total": 221.531, "loss": 29.874},
            {"box": "fours", "points": 0, "expected_total": 221.257, "loss": 30.148},
            {"box": "small_straight", "points": 0, "expected_total": 216.555, "loss": 34.85}
          ]
        }
    giveAdvice.between_turns:
      value:
        {
          "variant": "yahtzee",
          "exact": true,
          "expected_total": 313.405,
          "choices": []
        }
    giveAdvice.for_a_target:
      value:
        {
          "variant": "yacht_dice",
          "exact": true,
          "expected_total": 189.0,
          "aim": "target",
          "chance": 0.166667,
          "choices": [
            {"keep": [5, 5, 6, 6], "expected_total": 187.5, "loss": 1.5, "chance": 0.166667},
            {"keep": [5, 6, 6], "expected_total": 186.0, "loss": 3.0, "chance": 0.083333},
            {"keep": [6, 6], "expected_total": 184.5, "loss": 4.5, "chance": 0.046296},
            {"keep": [5, 5, 6], "expected_total": 185.0, "loss": 4.0, "chance": 0.027778},
            {"keep": [5, 6], "expected_total": 183.5, "loss": 5.5, "chance": 0.018519},
            {"keep": [6], "expected_total": 182.0, "loss": 7.0, "chance": 0.011574},
            {"keep": [5, 5], "expected_total": 182.5, "loss": 6.5, "chance": 0.00463},
            {"keep": [5], "expected_total": 181.0, "loss": 8.0, "chance": 0.003858},
            {"keep": [], "expected_total": 179.5, "loss": 9.5, "chance": 0.002701},
            {"box": "choice", "points": 27, "expected_total": 189.0, "loss": 0.0, "chance": 0.0},
            {"keep": [5, 5, 5, 6], "expected_total": 186.5, "loss": 2.5, "chance": 0.0},
            {"keep": [5, 5, 5], "expected_total": 184.0, "loss": 5.0, "chance": 0.0}
          ]
        }
    giveAdvice.too_many_rolls:
      value:
        {
          "type": "/problems/too_many_rolls",
          "title": "Too many rolls",
          "status": 422,
          "code": "too_many_rolls",
          "detail": "Yahtzee has 3 rolls a turn, not 4.",
          "errors": [{"pointer": "#/roll", "code": "too_many_rolls", "detail": "Yahtzee has 3 rolls a turn, not 4.", "written": 4, "limit": 3}]
        }
    giveOdds.one_roll_left:
      value:
        {
          "variant": "yahtzee",
          "odds": {
            "ones": {"chance": 0.598122, "keep": []},
            "twos": {"chance": 1.0, "keep": [2, 2, 3, 4, 5]},
            "threes": {"chance": 1.0, "keep": [2, 2, 3, 4, 5]},
            "fours": {"chance": 1.0, "keep": [2, 2, 3, 4, 5]},
            "fives": {"chance": 1.0, "keep": [2, 2, 3, 4, 5]},
            "sixes": {"chance": 0.598122, "keep": []},
            "three_of_a_kind": {"chance": 0.444444, "keep": [2, 2]},
            "four_of_a_kind": {"chance": 0.074074, "keep": [2, 2]},
            "full_house": {"chance": 0.092593, "keep": [2, 2]},
            "small_straight": {"chance": 1.0, "keep": [2, 2, 3, 4, 5]},
            "large_straight": {"chance": 0.333333, "keep": [2, 3, 4, 5]},
            "yahtzee": {"chance": 0.00463, "keep": [2, 2]},
            "chance": {"chance": 1.0, "keep": [2, 2, 3, 4, 5]}
          }
        }
    giveOdds.before_a_turn:
      value:
        {
          "variant": "yahtzee",
          "odds": {
            "ones": {"chance": 0.935095},
            "twos": {"chance": 0.935095},
            "threes": {"chance": 0.935095},
            "fours": {"chance": 0.935095},
            "fives": {"chance": 0.935095},
            "sixes": {"chance": 0.935095},
            "three_of_a_kind": {"chance": 0.743195},
            "four_of_a_kind": {"chance": 0.290794},
            "full_house": {"chance": 0.362883},
            "small_straight": {"chance": 0.615442},
            "large_straight": {"chance": 0.261095},
            "yahtzee": {"chance": 0.046029},
            "chance": {"chance": 1.0}
          }
        }
    giveOdds.too_few_dice:
      value:
        {
          "type": "/problems/wrong_dice_count",
          "title": "Wrong number of dice",
          "status": 422,
          "code": "wrong_dice_count",
          "detail": "Yahtzee is played with 5 dice, not 4.",
          "errors": [{"pointer": "#/dice", "code": "wrong_dice_count", "detail": "Yahtzee is played with 5 dice, not 4.", "written": 4, "expected": 5}]
        }
    giveForecast.last_turn:
      value:
        {
          "variant": "yacht_dice",
          "exact": true,
          "results": [
            {
              "player": "North",
              "mean": 161.833,
              "sd": 13.177,
              "percentiles": {"1": 154, "10": 154, "25": 154, "50": 154, "75": 184, "90": 184, "99": 184},
              "distribution": [{"total": 154, "chance": 0.738904983}, {"total": 184, "chance": 0.261095017}],
              "at_least": {"180": 0.261095},
              "boxes": {
                "ones": {"mean": 3.0, "chance": 1.0},
                "twos": {"mean": 6.0, "chance": 1.0},
                "threes": {"mean": 9.0, "chance": 1.0},
                "fours": {"mean": 12.0, "chance": 1.0},
                "fives": {"mean": 15.0, "chance": 1.0},
                "sixes": {"mean": 18.0, "chance": 1.0},
                "choice": {"mean": 22.0, "chance": 1.0},
                "four_of_a_kind": {"mean": 19.0, "chance": 1.0},
                "full_house": {"mean": 0.0, "chance": 0.0},
                "small_straight": {"mean": 15.0, "chance": 1.0},
                "large_straight": {"mean": 7.833, "chance": 0.261095},
                "yacht": {"mean": 0.0, "chance": 0.0}
              },
              "bonuses": {"upper_bonus": {"mean": 35.0, "chance": 1.0}},
              "win_chance": 0.261095
            },
            {
              "player": "South",
              "mean": 167.0,
              "sd": 0.0,
              "percentiles": {"1": 167, "10": 167, "25": 167, "50": 167, "75": 167, "90": 167, "99": 167},
              "distribution": [{"total": 167, "chance": 1.0}],
              "at_least": {"180": 0.0},
              "boxes": {
                "ones": {"mean": 3.0, "chance": 1.0},
                "twos": {"mean": 6.0, "chance": 1.0},
                "threes": {"mean": 9.0, "chance": 1.0},
                "fours": {"mean": 12.0, "chance": 1.0},
                "fives": {"mean": 15.0, "chance": 1.0},
                "sixes": {"mean": 18.0, "chance": 1.0},
                "choice": {"mean": 24.0, "chance": 1.0},
                "four_of_a_kind": {"mean": 0.0, "chance": 0.0},
                "full_house": {"mean": 0.0, "chance": 0.0},
                "small_straight": {"mean": 15.0, "chance": 1.0},
                "large_straight": {"mean": 30.0, "chance": 1.0},
                "yacht": {"mean": 0.0, "chance": 0.0}
              },
              "bonuses": {"upper_bonus": {"mean": 35.0, "chance": 1.0}},
              "win_chance": 0.738905
            }
          ]
        }
    giveForecast.too_many_games:
      value:
        {
          "type": "/problems/too_many_games",
          "title": "Too many games",
          "status": 422,
          "code": "too_many_games",
          "detail": "1,000,000,000 games from 1 card are past the limit of 60 billion steps. Ask for at most 276,875.",
          "errors": [{"pointer": "#/games", "code": "too_many_games", "detail": "1,000,000,000 games from 1 card are past the limit of 60 billion steps. Ask for at most 276,875.", "limit": 276875}]
        }
    reviewGame.two_turns:
      value:
        {
          "variant": "yahtzee",
          "valid": true,
          "complete": false,
          "players": [{"player": "North", "total": 18, "loss": 1.961, "exact": true, "luck": -2.101}, {"player": "South", "total": 8, "loss": 1.514, "exact": true}],
          "turns": [
            {
              "player": "North",
              "loss": 1.961,
              "exact": true,
              "decisions": [
                {"dice": [1, 3, 3, 5, 6], "roll": 1, "chosen": {"keep": [5, 6], "expected_total": 249.444, "loss": 1.961}, "best": {"keep": [3, 3], "expected_total": 251.405, "loss": 0.0}, "loss": 1.961},
                {"dice": [2, 4, 5, 6, 6], "roll": 2, "chosen": {"keep": [6, 6], "expected_total": 247.777, "loss": 0.0}, "best": {"keep": [6, 6], "expected_total": 247.777, "loss": 0.0}, "loss": 0.0},
                {
                  "dice": [1, 2, 6, 6, 6],
                  "roll": 3,
                  "chosen": {"box": "sixes", "points": 18, "expected_total": 250.526, "loss": 0.0},
                  "best": {"box": "sixes", "points": 18, "expected_total": 250.526, "loss": 0.0},
                  "loss": 0.0
                }
              ]
            },
            {
              "player": "South",
              "loss": 1.514,
              "exact": true,
              "decisions": [
                {
                  "dice": [2, 3, 4, 4, 6],
                  "roll": 3,
                  "chosen": {"box": "fours", "points": 8, "expected_total": 237.444, "loss": 1.514},
                  "best": {"box": "chance", "points": 19, "expected_total": 238.958, "loss": 0.0},
                  "loss": 1.514
                }
              ]
            }
          ],
          "findings": []
        }
    reviewGame.duplicate_player:
      value:
        {
          "type": "/problems/duplicate_player",
          "title": "Duplicate player",
          "status": 422,
          "code": "duplicate_player",
          "detail": "'North' is listed twice. Give each player a name of their own.",
          "errors": [{"pointer": "#/players/1", "code": "duplicate_player", "detail": "'North' is listed twice. Give each player a name of their own.", "player": "North"}]
        }
    checkScorecard.partial:
      value:
        {
          "variant": "yahtzee",
          "player": "North",
          "valid": true,
          "complete": false,
          "boxes": {"ones": 3, "twos": 6, "threes": null, "fours": null, "fives": null, "sixes": null, "three_of_a_kind": null, "four_of_a_kind": null, "full_house": null, "small_straight": null, "large_straight": null, "yahtzee": 0, "chance": null},
          "sections": {"upper": 9, "lower": 0},
          "bonuses": {"upper_bonus": {"points": 0, "status": "pending", "needed": 54}, "yahtzee_bonus": {"points": 0, "status": "lost"}},
          "total": 9,
          "findings": []
        }
    checkScorecard.faulty:
      value:
        {
          "variant": "yahtzee",
          "player": null,
          "valid": false,
          "complete": false,
          "boxes": {"ones": null, "twos": null, "threes": null, "fours": null, "fives": 18, "sixes": 20, "three_of_a_kind": null, "four_of_a_kind": null, "full_house": null, "small_straight": null, "large_straight": null, "yahtzee": null, "chance": null},
          "sections": {"upper": 38, "lower": 0},
          "bonuses": {"upper_bonus": {"points": 0, "status": "pending", "needed": 25}, "yahtzee_bonus": {"points": 0, "status": "pending"}},
          "total": 38,
          "findings": [
            {
              "severity": "error",
              "code": "impossible_score",
              "detail": "No roll scores 18 in fives; the nearest is 15 or 20.",
              "pointer": "#/scorecard/boxes/fives",
              "box": "fives",
              "written": 18,
              "nearest": [15, 20]
            },
            {
              "severity": "error",
              "code": "impossible_score",
              "detail": "No roll scores 20 in sixes; the nearest is 18 or 24.",
              "pointer": "#/scorecard/boxes/sixes",
              "box": "sixes",
              "written": 20,
              "nearest": [18, 24]
            },
            {"severity": "error", "code": "wrong_total", "detail": "total is written as 48, but it is 38.", "pointer": "#/scorecard/claimed/total", "sum": "total", "written": 48, "expected": 38},
            {"severity": "note", "code": "swapped_boxes", "detail": "The scores in fives and sixes would both be possible if exchanged.", "pointer": "#/scorecard/boxes/fives", "box": "fives", "other_box": "sixes"}
          ]
        }
    checkScorecard.awards:
      value:
        {
          "variant": "balut",
          "player": null,
          "valid": true,
          "complete": false,
          "boxes": {"fours.1": 16, "fives.1": null, "sixes.1": null, "straight.1": null, "full_house.1": null, "choice.1": null, "balut.1": 45, "fours.2": null, "fives.2": null, "sixes.2": null, "straight.2": null, "full_house.2": null, "choice.2": null, "balut.2": null, "fours.3": null, "fives.3": null, "sixes.3": null, "straight.3": null, "full_house.3": null, "choice.3": null, "balut.3": null, "fours.4": null, "fives.4": null, "sixes.4": null, "straight.4": null, "full_house.4": null, "choice.4": null, "balut.4": null},
          "sections": {"lower.1": 61, "lower.2": 0, "lower.3": 0, "lower.4": 0},
          "bonuses": {},
          "columns": {"1": 61, "2": 0, "3": 0, "4": 0},
          "total": 61,
          "awards": {"fours_award": 0, "fives_award": 0, "sixes_award": 0, "choice_award": 0, "straight_award": 0, "full_house_award": 0, "balut_award": 2, "total_award": -2},
          "award_total": 0,
          "findings": []
        }
    checkScorecard.mistyped_box:
      value:
        {
          "type": "/problems/unknown_box",
          "title": "Unknown box",
          "status": 422,
          "code": "unknown_box",
          "detail": "Yahtzee has no box 'ful_house'. Did you mean 'full_house'?",
          "errors": [{"pointer": "#/scorecard/boxes/ful_house", "code": "unknown_box", "detail": "Yahtzee has no box 'ful_house'. Did you mean 'full_house'?", "written": "ful_house", "similar_to": "full_house"}]
        }
    rankScorecards.two_players:
      value:
        {
          "variant": "yacht_dice",
          "valid": true,
          "complete": false,
          "results": [
            {
              "rank": 1,
              "player": "North",
              "valid": true,
              "complete": false,
              "boxes": {"ones": null, "twos": null, "threes": null, "fours": null, "fives": null, "sixes": null, "choice": 22, "four_of_a_kind": null, "full_house": null, "small_straight": null, "large_straight": null, "yacht": 50},
              "sections": {"upper": 0, "lower": 72},
              "bonuses": {"upper_bonus": {"points": 0, "status": "pending", "needed": 63}},
              "total": 72,
              "findings": []
            },
            {
              "rank": 2,
              "player": "South",
              "valid": true,
              "complete": false,
              "boxes": {"ones": null, "twos": null, "threes": null, "fours": null, "fives": null, "sixes": null, "choice": 25, "four_of_a_kind": null, "full_house": null, "small_straight": null, "large_straight": null, "yacht": 0},
              "sections": {"upper": 0, "lower": 25},
              "bonuses": {"upper_bonus": {"points": 0, "status": "pending", "needed": 63}},
              "total": 25,
              "findings": []
            }
          ],
          "winners": []
        }
    rankScorecards.mistyped_game:
      value:
        {
          "type": "/problems/unknown_variant",
          "title": "Unknown variant",
          "status": 422,
          "code": "unknown_variant",
          "detail": "There is no built-in game 'yahtze'. Did you mean 'yahtzee'?",
          "errors": [{"pointer": "#/variant", "code": "unknown_variant", "detail": "There is no built-in game 'yahtze'. Did you mean 'yahtzee'?", "written": "yahtze", "similar_to": "yahtzee"}]
        }
    checkSheet.card_on_a_row:
      value:
        {
          "variant": "yacht",
          "valid": true,
          "needs_review": false,
          "games": [
            {
              "name": "Sheet1",
              "tab": "Sheet1",
              "variant": "yacht",
              "valid": true,
              "complete": true,
              "results": [
                {
                  "rank": 1,
                  "player": "North",
                  "valid": true,
                  "complete": true,
                  "boxes": {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15, "sixes": 18, "full_house": 21, "four_of_a_kind": 16, "little_straight": 30, "big_straight": 0, "choice": 24, "yacht": 0},
                  "sections": {"upper": 63, "lower": 91},
                  "bonuses": {},
                  "total": 154,
                  "findings": [],
                  "counted_total": 154
                }
              ],
              "winners": [0]
            }
          ],
          "season": [{"player": "North", "played": 1, "wins": 0, "total": 154, "average": 154.0, "best": 154, "faulty": 0, "totals": [154], "uncounted": 0, "rank": 1}],
          "findings": [{"severity": "note", "code": "variant_assumed", "detail": "The cards were read as Yacht.", "tab": "Sheet1", "cell": "B1", "variant": "yacht"}],
          "ignored": []
        }
    checkSheet.csv.card_on_a_row:
      value:
        "tab,game,rank,player,total,complete,valid,faults,counted_total\r\nSheet1,Sheet1,1,North,154,true,true,0,154\r\n"
    problem.no_file:
      value:
        {
          "type": "/problems/invalid_request",
          "title": "Invalid request",
          "status": 400,
          "code": "invalid_request",
          "detail": "Add the form field `file`.",
          "errors": [{"pointer": "#/file", "code": "invalid_request", "detail": "Add the form field `file`."}]
        }
    problem.large_file:
      value:
        {
          "type": "/problems/body_too_large",
          "title": "Body too large",
          "status": 413,
          "code": "body_too_large",
          "detail": "What was sent is past the limit of 24 MiB with photos, or 5 MiB without. Send fewer files at a time.",
          "errors": [{"pointer": "#", "code": "body_too_large", "detail": "What was sent is past the limit of 24 MiB with photos, or 5 MiB without. Send fewer files at a time."}]
        }
    checkSheet.no_scores:
      value:
        {
          "type": "/problems/unreadable_sheet",
          "title": "Unreadable sheet",
          "status": 422,
          "code": "unreadable_sheet",
          "detail": "The file holds no scorecard. A table needs lines for at least half the categories of a game, with their labels down a column or across a row, and scores other than 0 beside or under them.",
          "errors": [
            {"pointer": "#/file", "code": "unreadable_sheet", "detail": "The file holds no scorecard. A table needs lines for at least half the categories of a game, with their labels down a column or across a row, and scores other than 0 beside or under them.", "reason": "no_scorecard"}
          ]
        }
    problem.not_a_form:
      value:
        {
          "type": "/problems/unsupported_media_type",
          "title": "Unsupported media type",
          "status": 415,
          "code": "unsupported_media_type",
          "detail": "Send the header Content-Type: multipart/form-data, with such a body.",
          "errors": [{"pointer": "#", "code": "unsupported_media_type", "detail": "Send the header Content-Type: multipart/form-data, with such a body."}]
        }
    makePad.duplicate_player:
      value:
        {
          "type": "/problems/duplicate_player",
          "title": "Duplicate player",
          "status": 422,
          "code": "duplicate_player",
          "detail": "'North' is listed twice. Give each player a name of their own.",
          "errors": [{"pointer": "#/players/1", "code": "duplicate_player", "detail": "'North' is listed twice. Give each player a name of their own.", "player": "North"}]
        }
    listFeatures.answer:
      value:
        {
          "photos": false
        }
    checkHealth.answer:
      value:
        {
          "status": "ok"
        }
