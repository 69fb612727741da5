# The contract of the second release, without its examples. Do not edit.
openapi: 3.1.0
info:
  title: Scorepad
  version: 1.1.0
  summary: Scores, checks and ranks Yahtzee-family dice games.
  description: "Send dice and scorecards, and get points, legal moves, bonuses, totals and ranks. Every `POST` takes a `variant`:\n\
    the id of a built-in game, or a definition with your own rules. Nothing is stored, so the same request always gets\nthe\
    \ same answer.\n\nRequests are closed: an unknown field is an error. Answers are open: later releases may add fields and\
    \ codes.\nEvery refusal is an RFC 9457 problem, whose `type` leads to a page that says what to change; `/problems` lists\
    \ them\nall. A scorecard with faults is not refused: the answer is 200, with `valid: false` and its findings, whose codes\n\
    are explained in the schema `Finding`. Each example answer is the real one to the example request of the same name.\n\n\
    ### Writing a game\n\nA game is data, so house rules need no set-up: send a definition as `variant`, with each request.\
    \ The names in\nitalics are examples of `POST /v1/rules`, which checks a definition and says in words what each line pays.\n\
    \n1. **Change one rule** (*one_changed_rule*). `extends` names a built-in game, and `GET /v1/variants/{id}` shows its\n\
    \   ids. An entry whose `id` exists replaces only the fields that it gives:\n   `{\"extends\": \"yahtzee\", \"bonuses\"\
    : [{\"id\": \"yahtzee_bonus\", \"points\": 50}]}`.\n2. **Add and remove boxes** (*house_rules*). `remove` lists ids to\
    \ drop. A category with a new id comes last, or\n   `after` another.\n3. **Say what a box scores.** A category scores\
    \ the highest of its `cases` that the dice meet, or else 0. A case has\n   conditions, such as `face: 5`, `groups: [3,\
    \ 2]`, `run: 4`, `sum: 13` or `roll: 1`. It pays its `points`, and with\n   `add` the sum of `all` the dice or of the\
    \ `matched` ones. So `{\"groups\": [3, 2], \"points\": 25}` is a full house.\n4. **Write a whole game** (*own_game*).\
    \ Only `dice` and `categories` are needed. A game has 6 `sides` and 3\n   `max_rolls` unless it says otherwise.\n5. **Add\
    \ bonuses, a joker and columns** (*whole_game*). A `threshold` pays when a `section` reaches a sum, a\n   `difference`\
    \ pays one box less another, and an `extra` pays for each further roll of a filled category. A `joker`\n   says where\
    \ such a roll may go. `columns` repeat every category, each with its own `multiplier` and `order`.\n\nThe schemas `Definition`,\
    \ `Category`, `Case`, `Bonus`, `Joker`, `Column` and `Award` describe every field.\n"
  license: {name: MIT, identifier: MIT}
servers:
- {url: /}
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
        '200':
          description: The games.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/VariantList'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '405': {$ref: '#/components/responses/OnlyGet'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '414': {$ref: '#/components/responses/UriTooLong'}
        '417': {$ref: '#/components/responses/ExpectationFailed'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/NotImplemented'}
        '503': {$ref: '#/components/responses/Overloaded'}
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
        schema: {$ref: '#/components/schemas/Id'}
      responses:
        '200':
          description: The definition.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Definition'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/UnknownVariant'}
        '405': {$ref: '#/components/responses/OnlyGet'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '414': {$ref: '#/components/responses/UriTooLong'}
        '417': {$ref: '#/components/responses/ExpectationFailed'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/NotImplemented'}
        '503': {$ref: '#/components/responses/Overloaded'}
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
            schema: {$ref: '#/components/schemas/RulesRequest'}
      responses:
        '200':
          description: The resolved definition, the lines of its card, and what each category can score.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Rules'}
        '400': {$ref: '#/components/responses/BadJson'}
        '404': {$ref: '#/components/responses/NotFound'}
        '405': {$ref: '#/components/responses/OnlyPost'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/JsonTooLarge'}
        '414': {$ref: '#/components/responses/UriTooLong'}
        '415': {$ref: '#/components/responses/NotJson'}
        '417': {$ref: '#/components/responses/ExpectationFailed'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/NotImplemented'}
        '503': {$ref: '#/components/responses/Overloaded'}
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
            schema: {$ref: '#/components/schemas/ScoreRequest'}
      responses:
        '200':
          description: The points in each category.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Scores'}
        '400': {$ref: '#/components/responses/BadJson'}
        '404': {$ref: '#/components/responses/NotFound'}
        '405': {$ref: '#/components/responses/OnlyPost'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/JsonTooLarge'}
        '414': {$ref: '#/components/responses/UriTooLong'}
        '415': {$ref: '#/components/responses/NotJson'}
        '417': {$ref: '#/components/responses/ExpectationFailed'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/NotImplemented'}
        '503': {$ref: '#/components/responses/Overloaded'}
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
            schema: {$ref: '#/components/schemas/BatchRequest'}
      responses:
        '200':
          description: A row for each roll, in the order sent.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Batch'}
        '400': {$ref: '#/components/responses/BadJson'}
        '404': {$ref: '#/components/responses/NotFound'}
        '405': {$ref: '#/components/responses/OnlyPost'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/JsonTooLarge'}
        '414': {$ref: '#/components/responses/UriTooLong'}
        '415': {$ref: '#/components/responses/NotJson'}
        '417': {$ref: '#/components/responses/ExpectationFailed'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/NotImplemented'}
        '503': {$ref: '#/components/responses/Overloaded'}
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
            schema: {$ref: '#/components/schemas/OptionsRequest'}
      responses:
        '200':
          description: The legal boxes, in card order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Options'}
        '400': {$ref: '#/components/responses/BadJson'}
        '404': {$ref: '#/components/responses/NotFound'}
        '405': {$ref: '#/components/responses/OnlyPost'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/JsonTooLarge'}
        '414': {$ref: '#/components/responses/UriTooLong'}
        '415': {$ref: '#/components/responses/NotJson'}
        '417': {$ref: '#/components/responses/ExpectationFailed'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/NotImplemented'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /v1/move:
    post:
      operationId: makeMove
      tags: [play]
      summary: Write a roll on a scorecard
      description: Answers with a scorecard that is ready to be sent with the next move. An illegal move is refused as `box_filled`,
        `joker_forced`, `out_of_order`, `not_announced` or `game_over`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MoveRequest'}
      responses:
        '200':
          description: What the move scored, the new scorecard and its result.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Move'}
        '400': {$ref: '#/components/responses/BadJson'}
        '404': {$ref: '#/components/responses/NotFound'}
        '405': {$ref: '#/components/responses/OnlyPost'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/JsonTooLarge'}
        '414': {$ref: '#/components/responses/UriTooLong'}
        '415': {$ref: '#/components/responses/NotJson'}
        '417': {$ref: '#/components/responses/ExpectationFailed'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/NotImplemented'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /v1/game:
    post:
      operationId: replayGame
      tags: [play]
      summary: Replay a game turn by turn
      description: Replay stops before the first illegal turn, which is a finding. Wrong `points` are a finding too, but replay
        goes on. To undo, send fewer turns.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GameRequest'}
      responses:
        '200':
          description: The standings after the last legal turn, and whose turn is next.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
        '400': {$ref: '#/components/responses/BadJson'}
        '404': {$ref: '#/components/responses/NotFound'}
        '405': {$ref: '#/components/responses/OnlyPost'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/JsonTooLarge'}
        '414': {$ref: '#/components/responses/UriTooLong'}
        '415': {$ref: '#/components/responses/NotJson'}
        '417': {$ref: '#/components/responses/ExpectationFailed'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/NotImplemented'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /v1/advice:
    post:
      operationId: giveAdvice
      tags: [advice]
      summary: Find the best move
      description: Weighs every choice by the final total that it leads to on average; awards, stakes and rivals are not weighed.
        The first request for a game may take some seconds, while the game is solved. A card with faults is refused as `invalid_scorecard`,
        and a game too large even to estimate as `variant_too_large`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AdviceRequest'}
      responses:
        '200':
          description: The total to expect, and the choices.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Advice'}
        '400': {$ref: '#/components/responses/BadJson'}
        '404': {$ref: '#/components/responses/NotFound'}
        '405': {$ref: '#/components/responses/OnlyPost'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/JsonTooLarge'}
        '414': {$ref: '#/components/responses/UriTooLong'}
        '415': {$ref: '#/components/responses/NotJson'}
        '417': {$ref: '#/components/responses/ExpectationFailed'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/NotImplemented'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /v1/odds:
    post:
      operationId: giveOdds
      tags: [advice]
      summary: Find the chance of each category
      description: The exact chance of ending the turn with points in each category, when the turn is played for it alone.
        This route knows no card, so it applies no joker and ignores `requires`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/OddsRequest'}
      responses:
        '200':
          description: The odds of each category.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
        '400': {$ref: '#/components/responses/BadJson'}
        '404': {$ref: '#/components/responses/NotFound'}
        '405': {$ref: '#/components/responses/OnlyPost'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/JsonTooLarge'}
        '414': {$ref: '#/components/responses/UriTooLong'}
        '415': {$ref: '#/components/responses/NotJson'}
        '417': {$ref: '#/components/responses/ExpectationFailed'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/NotImplemented'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /v1/review:
    post:
      operationId: reviewGame
      tags: [advice]
      summary: Judge the decisions of a game
      description: Replays the turns as `/v1/game` does, and says what each decision cost against the best one. Where a turn
        has no `keeps`, only its choice of box is judged.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GameRequest'}
      responses:
        '200':
          description: Each turn's decisions, and each player's summed loss.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Review'}
        '400': {$ref: '#/components/responses/BadJson'}
        '404': {$ref: '#/components/responses/NotFound'}
        '405': {$ref: '#/components/responses/OnlyPost'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/JsonTooLarge'}
        '414': {$ref: '#/components/responses/UriTooLong'}
        '415': {$ref: '#/components/responses/NotJson'}
        '417': {$ref: '#/components/responses/ExpectationFailed'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/NotImplemented'}
        '503': {$ref: '#/components/responses/Overloaded'}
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
            schema: {$ref: '#/components/schemas/ScorecardRequest'}
      responses:
        '200':
          description: The totals and every finding, whether the card is valid or not.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ScorecardResult'}
        '400': {$ref: '#/components/responses/BadJson'}
        '404': {$ref: '#/components/responses/NotFound'}
        '405': {$ref: '#/components/responses/OnlyPost'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/JsonTooLarge'}
        '414': {$ref: '#/components/responses/UriTooLong'}
        '415': {$ref: '#/components/responses/NotJson'}
        '417': {$ref: '#/components/responses/ExpectationFailed'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/NotImplemented'}
        '503': {$ref: '#/components/responses/Overloaded'}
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
            schema: {$ref: '#/components/schemas/StandingsRequest'}
      responses:
        '200':
          description: A ranked result for each scorecard, in the order sent.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Standings'}
        '400': {$ref: '#/components/responses/BadJson'}
        '404': {$ref: '#/components/responses/NotFound'}
        '405': {$ref: '#/components/responses/OnlyPost'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/JsonTooLarge'}
        '414': {$ref: '#/components/responses/UriTooLong'}
        '415': {$ref: '#/components/responses/NotJson'}
        '417': {$ref: '#/components/responses/ExpectationFailed'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/NotImplemented'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /v1/sheet:
    post:
      operationId: checkSheet
      tags: [scorecards]
      summary: Check and rank the scorecards in a file
      description: 'Reads CSV, TSV, Markdown, XLSX, XLS and ODS, and finds the scorecards itself. Labels that it does not
        know are matched by their numbers; `needs_review` says whether a doubt remains. The files of one request may have
        5 MiB as sent, 500 tabs and 500,000 cells between them. With `Accept: text/csv` the answer is one table for a spreadsheet.'
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema: {$ref: '#/components/schemas/SheetRequest'}
      responses:
        '200':
          description: The standings of each game in the file, and what was skipped.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Sheet'}
            text/csv:
              schema: {type: string}
        '400': {$ref: '#/components/responses/BadForm'}
        '404': {$ref: '#/components/responses/NotFound'}
        '405': {$ref: '#/components/responses/OnlyPost'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/FormTooLarge'}
        '414': {$ref: '#/components/responses/UriTooLong'}
        '415': {$ref: '#/components/responses/NotForm'}
        '417': {$ref: '#/components/responses/ExpectationFailed'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/NotImplemented'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /v1/pad:
    post:
      operationId: makePad
      tags: [scorecards]
      summary: Make a blank pad
      description: A workbook with a tab for each game, which prints on one page. Its sums are formulas, and each box accepts
        only the scores that can stand there. Once it is filled in, `/v1/sheet` reads it back. Players times games times boxes,
        sections, bonuses and awards may be 100,000 at most.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/PadRequest'}
      responses:
        '200':
          description: An XLSX file. It is labelled as plain bytes for a client that accepts only those.
          headers:
            Content-Disposition:
              description: The file is named after the game's id.
              schema: {type: string}
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
            application/octet-stream:
              schema: {type: string, format: binary}
        '400': {$ref: '#/components/responses/BadJson'}
        '404': {$ref: '#/components/responses/NotFound'}
        '405': {$ref: '#/components/responses/OnlyPost'}
        '408': {$ref: '#/components/responses/RequestTimeout'}
        '413': {$ref: '#/components/responses/JsonTooLarge'}
        '414': {$ref: '#/components/responses/UriTooLong'}
        '415': {$ref: '#/components/responses/NotJson'}
        '417': {$ref: '#/components/responses/ExpectationFailed'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/NotImplemented'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /healthz:
    get:
      operationId: checkHealth
      tags: [operations]
      summary: Probe the service
      description: Serves for both liveness and readiness, since the service depends on nothing.
      responses:
        '200':
          description: The service is answering.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '405': {$ref: '#/components/responses/OnlyGet'}
        '414': {$ref: '#/components/responses/UriTooLong'}
        '417': {$ref: '#/components/responses/ExpectationFailed'}
        '431': {$ref: '#/components/responses/HeadersTooLarge'}
        '500': {$ref: '#/components/responses/InternalError'}
        '501': {$ref: '#/components/responses/NotImplemented'}
        '503': {$ref: '#/components/responses/Overloaded'}
components:
  headers:
    ETag:
      description: Send it back in `If-None-Match` to get 304 while nothing has changed.
      schema: {type: string}
  responses:
    NotModified: {description: The ETag in `If-None-Match` is still current.}
    BadRequest:
      description: '`invalid_request`: the request is not well-formed HTTP.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    BadJson:
      description: '`malformed_json`, or `invalid_request`: not the contract''s shape, or past one field''s bound.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    BadForm:
      description: '`invalid_request` or `malformed_json`: a form field is missing, unknown or malformed.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    NotFound:
      description: '`not_found`: the path is mistyped.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    UnknownVariant:
      description: '`unknown_variant`, or `not_found` for a mistyped path.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    OnlyGet:
      description: '`method_not_allowed`.'
      headers:
        Allow:
          description: The methods that the route takes.
          schema: {type: string}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    OnlyPost:
      description: '`method_not_allowed`.'
      headers:
        Allow:
          description: The methods that the route takes.
          schema: {type: string}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    RequestTimeout:
      description: '`request_timeout`: the body did not arrive in time.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    PreconditionFailed:
      description: '`invalid_request`: no ETag in `If-Match` is current.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    JsonTooLarge:
      description: '`body_too_large`: past 2 MiB.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    FormTooLarge:
      description: '`body_too_large`: past 5 MiB of files.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    UriTooLong:
      description: '`invalid_request`: the path and the query are past 4,094 bytes.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    NotJson:
      description: '`unsupported_media_type`: the body is not `application/json`, or is compressed.'
      headers:
        Accept-Encoding:
          description: '`identity`, where the body was compressed.'
          schema: {type: string}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    NotForm:
      description: '`unsupported_media_type`: the body is not `multipart/form-data`, or is compressed.'
      headers:
        Accept-Encoding:
          description: '`identity`, where the body was compressed.'
          schema: {type: string}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    ExpectationFailed:
      description: '`invalid_request`: `Expect` is not `100-continue`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Unprocessable:
      description: Well formed, but against the game's rules or past a computed limit.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    HeadersTooLarge:
      description: '`invalid_request`: past 100 headers, 8,190 bytes for one, or 64 KiB in all.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    InternalError:
      description: '`internal_error`: a fault in the service.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    NotImplemented:
      description: '`invalid_request`: `Transfer-Encoding` is not `chunked`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Overloaded:
      description: '`overloaded`: too much is waiting. The same request may be sent again.'
      headers:
        Retry-After:
          description: How many seconds to wait.
          schema: {type: integer}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
  schemas:
    Id: {type: string, pattern: '^[a-z0-9_]{1,40}$', maxLength: 40, description: '1 to 40 lower-case letters, digits or underscores.'}
    BoxId: {type: string, maxLength: 100, description: 'A category''s id; with several columns, `category.column`.'}
    Player: {type: string, maxLength: 100}
    Face: {type: integer, minimum: 1, maximum: 20}
    Dice:
      type: array
      description: The face of each die, in any order. Where only some count, all of them or just those chosen.
      minItems: 1
      maxItems: 12
      items: {$ref: '#/components/schemas/Face'}
    Roll: {type: integer, minimum: 1, maximum: 10000, description: 'After which roll of the turn the dice stood. Left out,
        it is the variant''s `max_rolls`; but where `points` are given beside the dice, any roll that gives them will do.'}
    Served: {type: boolean, description: 'The last roll threw all the dice, as a first roll always does. Left out, it did
        not; but where `points` are given beside the dice, either will do.'}
    RollsLeft: {type: integer, minimum: 0, maximum: 10000, description: 'How many more rolls the player may make in this turn,
        saved ones included. Without dice, those of the coming turn. Left out, what remains of `max_rolls`.'}
    Language: {type: string, maxLength: 35, description: 'That of a card''s labels, like `de` or `de-AT`. Left out or not
        known, `en`.'}
    Points: {type: integer, minimum: -100000, maximum: 100000}
    Variant:
      description: The id of a built-in game, or a definition.
      oneOf:
      - {type: string, maxLength: 100}
      - {$ref: '#/components/schemas/Definition'}
    Definition:
      type: object
      description: A whole game, which needs `dice` and `categories`; or `extends` with changes. An entry of `categories`,
        `bonuses`, `columns` or `awards` whose id is inherited replaces just the fields that it gives, and `null` clears an
        optional one. After merging, a game may have 16 sections, 1,024 boxes and 20,000 distinct rolls, and distinct rolls
        times choices of dice times cases may be 500,000.
      additionalProperties: false
      properties:
        extends: {type: string, maxLength: 100, description: The built-in game to start from.}
        id: {$ref: '#/components/schemas/Id'}
        name: {$ref: '#/components/schemas/Name'}
        summary:
          type: [string, 'null']
          maxLength: 1000
          description: It is not inherited once a rule is changed.
        aliases: {$ref: '#/components/schemas/Labels'}
        dice: {type: integer, minimum: 1, maximum: 12}
        scored_dice:
          type: [integer, 'null']
          minimum: 1
          maximum: 12
          description: Only this many of the dice count. Left out, all.
        sides: {type: integer, minimum: 2, maximum: 20, description: 'Left out, 6.'}
        max_rolls: {type: integer, minimum: 1, maximum: 10, description: 'Rolls a turn. Left out, 3.'}
        save_rolls: {type: boolean, description: Whether unused rolls carry into later turns.}
        categories:
          type: array
          maxItems: 96
          items: {$ref: '#/components/schemas/Category'}
        bonuses:
          type: array
          maxItems: 16
          items: {$ref: '#/components/schemas/Bonus'}
        joker:
          description: Merges by field; `null` removes an inherited joker.
          oneOf:
          - {$ref: '#/components/schemas/Joker'}
          - {type: 'null'}
        columns:
          type: array
          maxItems: 16
          items: {$ref: '#/components/schemas/Column'}
        awards:
          type: array
          maxItems: 16
          items: {$ref: '#/components/schemas/Award'}
        remove:
          type: array
          description: The ids of inherited categories, bonuses, columns and awards to drop.
          maxItems: 144
          items: {$ref: '#/components/schemas/Id'}
    Name:
      type: [string, 'null']
      minLength: 1
      maxLength: 100
      description: Left out, the id.
    Labels:
      type: [array, 'null']
      description: Other names; on a category, bonus or column, those that scoresheets use.
      maxItems: 32
      items: {type: string, minLength: 1, maxLength: 100}
    Category:
      type: object
      description: Scores the highest of its `cases` that the dice meet (the first of equals), even if that is below 0; else
        0.
      additionalProperties: false
      required: [id]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        name: {$ref: '#/components/schemas/Name'}
        labels: {$ref: '#/components/schemas/Labels'}
        section:
          type: [string, 'null']
          pattern: ^[a-z0-9_]{1,40}$
          description: Left out, `lower`.
        cases:
          type: array
          minItems: 1
          maxItems: 64
          items: {$ref: '#/components/schemas/Case'}
        counted:
          type: [boolean, 'null']
          description: '`false` keeps its points out of sections and totals.'
        requires:
          type: [string, 'null']
          pattern: ^[a-z0-9_]{1,40}$
          description: It scores 0 unless this category already holds points in the same column.
        beats:
          type: [string, 'null']
          pattern: ^[a-z0-9_]{1,40}$
          description: In one column, once either category holds points, the other scores 0 unless this one would be the greater.
            No category is in two pairs.
        prefer:
          type: [string, 'null']
          enum: [highest, lowest, null]
          description: Which choice of the `scored_dice` it takes; `lowest` is the least of those that meet a case.
        after:
          type: [string, 'null']
          pattern: ^[a-z0-9_]{1,40}$
          description: The category that it follows on the card. Left out, a new category comes last.
    Case:
      type: object
      description: Met when all its conditions hold. It has at most one of `face`, `groups`, `run` and `contains`, which say
        which dice are matched; with none of them, all are.
      additionalProperties: false
      properties:
        face: {$ref: '#/components/schemas/Face', description: A die shows this face. Matches every such die.}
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
          items: {$ref: '#/components/schemas/Face'}
        within:
          type: array
          description: Every die shows one of these faces.
          minItems: 1
          maxItems: 20
          items: {$ref: '#/components/schemas/Face'}
        sum: {type: integer, minimum: 1, maximum: 240, description: The dice add up to this.}
        roll: {type: integer, minimum: 1, maximum: 10, description: The dice stood after this roll of the turn.}
        served: {type: boolean, description: 'If true, the last roll threw all the dice.'}
        points: {type: integer, minimum: -10000, maximum: 10000, description: 'A fixed amount. Left out, 0.'}
        add:
          type: string
          enum: [all, matched]
          description: Which dice are added to `points`.
        multiplier: {type: integer, minimum: 1, maximum: 100, description: 'How often the dice count. Left out, once.'}
        wins: {type: boolean, description: Scoring this case wins the game at once.}
    Bonus:
      type: object
      description: Worked out for each column. A `threshold` has `tiers` and a `section` or a `bonus`, a `difference` has
        `plus` and `minus`, and an `extra` has `category` and `points`. A bonus given another `kind` inherits nothing.
      additionalProperties: false
      required: [id]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        name: {$ref: '#/components/schemas/Name'}
        labels: {$ref: '#/components/schemas/Labels'}
        kind:
          type: string
          enum: [threshold, difference, extra]
        section:
          type: [string, 'null']
          pattern: ^[a-z0-9_]{1,40}$
          description: What a threshold measures.
        bonus:
          type: [string, 'null']
          pattern: ^[a-z0-9_]{1,40}$
          description: An earlier bonus of the column, which a threshold measures in place of a `section`.
        measure:
          type: [string, 'null']
          enum: [points, boxes, null]
          description: The section's sum, or how many of its counted boxes hold points. Left out, `points`.
        tiers: {$ref: '#/components/schemas/Tiers'}
        add_excess:
          type: [boolean, 'null']
          description: A threshold also pays what the section has over the tier's `from`.
        plus: {$ref: '#/components/schemas/Id'}
        minus: {$ref: '#/components/schemas/Id'}
        times:
          type: [string, 'null']
          pattern: ^[a-z0-9_]{1,40}$
          description: The category whose points multiply a difference.
        floor:
          type: [integer, 'null']
          minimum: -10000
          maximum: 10000
          description: A difference is raised to this before it is multiplied.
        category: {$ref: '#/components/schemas/Id'}
        points: {type: integer, minimum: 0, maximum: 10000, description: Paid for each extra roll.}
        even_if_zero:
          type: [boolean, 'null']
          description: Extra rolls are paid even when no box of the category holds points.
    Tiers:
      type: array
      description: In rising order of `from`. The highest one reached pays.
      minItems: 1
      maxItems: 32
      items: {$ref: '#/components/schemas/Tier'}
    Tier:
      type: object
      additionalProperties: false
      required: [from, points]
      properties:
        from: {type: integer, minimum: -1000000000, maximum: 1000000000}
        points: {type: integer, minimum: -10000, maximum: 10000}
        per_point: {type: integer, minimum: -100, maximum: 100, description: A threshold also pays this for each point over
            `from`. It excludes `add_excess`.}
    Joker:
      type: object
      description: What a roll may do that meets `category` when all of that category's boxes are filled.
      additionalProperties: false
      properties:
        category: {$ref: '#/components/schemas/Id'}
        rule:
          type: string
          enum: [forced, free, anywhere]
          description: '`forced`: the box of the face rolled; else a box outside the faces, as a joker; else any box, for
            0. `free`: any box, as a joker outside the faces once the face rolled is full. `anywhere`: any box, for its highest
            score.'
    Column:
      type: object
      description: Repeats every category.
      additionalProperties: false
      required: [id]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        name: {$ref: '#/components/schemas/Name'}
        labels: {$ref: '#/components/schemas/Labels'}
        multiplier:
          type: [integer, 'null']
          minimum: 1
          maximum: 100
          description: Left out, 1.
        order:
          type: [string, 'null']
          enum: [free, down, up, announced, null]
          description: Left out, `free`.
        paths:
          type: [array, 'null']
          description: Lists of the ids of categories and sections, in place of an `order`. A box is open when, on some path
            that has it, all before it are filled. One on no path is always open.
          minItems: 1
          maxItems: 16
          items:
            type: array
            minItems: 1
            maxItems: 96
            items: {$ref: '#/components/schemas/Id'}
        max_rolls:
          type: [integer, 'null']
          minimum: 1
          maximum: 10
          description: A throw that took more rolls may still go there, for 0.
        served:
          type: [boolean, 'null']
          description: If true, a throw that was not served may still go there, for 0.
        stake:
          type: [integer, 'null']
          minimum: 0
          maximum: 10000
          description: Among two or more complete cards, the single highest sum in this column takes it.
    Award:
      type: object
      description: Part of a second score, which decides the ranking.
      additionalProperties: false
      required: [id]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        name: {$ref: '#/components/schemas/Name'}
        categories:
          type: [array, 'null']
          description: What is measured, over all columns. Left out, the whole card.
          minItems: 1
          maxItems: 96
          items: {$ref: '#/components/schemas/Id'}
        measure:
          type: [string, 'null']
          enum: [points, boxes, null]
          description: Their sum, or how many of their boxes hold points. Left out, `points`.
        tiers: {$ref: '#/components/schemas/Tiers'}
    Scorecard:
      type: object
      description: Every field is optional, so `{}` is a new card.
      additionalProperties: false
      properties:
        player:
          type: [string, 'null']
          maxLength: 100
        boxes:
          type: object
          description: By box id. Absent or `null` is open; 0 is crossed out.
          maxProperties: 1024
          propertyNames: {maxLength: 100}
          additionalProperties:
            oneOf:
            - {$ref: '#/components/schemas/Points'}
            - {$ref: '#/components/schemas/Entry'}
            - {type: 'null'}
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
      dependentRequired:
        roll: [dice]
        served: [dice]
      properties:
        dice: {$ref: '#/components/schemas/Dice'}
        roll: {$ref: '#/components/schemas/Roll'}
        served: {$ref: '#/components/schemas/Served'}
        points: {$ref: '#/components/schemas/Points'}
    Turn:
      type: object
      description: A turn has either `rolls`, or the final `dice` with an optional `roll`.
      additionalProperties: false
      required: [box]
      dependentRequired:
        keeps: [rolls]
      if:
        required: [rolls]
      then:
        not:
          anyOf:
          - required: [dice]
          - required: [roll]
      else:
        required: [dice]
      properties:
        player: {$ref: '#/components/schemas/Player'}
        rolls:
          type: array
          description: All the dice after each roll. For a longer turn, send `dice` and `roll`.
          minItems: 1
          maxItems: 100
          items: {$ref: '#/components/schemas/Dice'}
        keeps:
          type: array
          description: The dice that were kept between the `rolls`, so one fewer than those. They also tell `served`.
          maxItems: 99
          items:
            type: array
            maxItems: 12
            items: {$ref: '#/components/schemas/Face'}
        dice: {$ref: '#/components/schemas/Dice'}
        roll: {$ref: '#/components/schemas/Roll'}
        served: {$ref: '#/components/schemas/Served'}
        announced: {$ref: '#/components/schemas/BoxId'}
        box: {$ref: '#/components/schemas/BoxId'}
        points: {$ref: '#/components/schemas/Points'}
    RulesRequest:
      type: object
      additionalProperties: false
      required: [variant]
      properties:
        variant: {$ref: '#/components/schemas/Variant'}
        lang: {$ref: '#/components/schemas/Language'}
    ScoreRequest:
      type: object
      additionalProperties: false
      required: [variant, dice]
      properties:
        variant: {$ref: '#/components/schemas/Variant'}
        dice: {$ref: '#/components/schemas/Dice'}
        roll: {$ref: '#/components/schemas/Roll'}
        served: {$ref: '#/components/schemas/Served'}
    BatchRequest:
      type: object
      additionalProperties: false
      required: [variant, rolls]
      properties:
        variant: {$ref: '#/components/schemas/Variant'}
        rolls:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/Dice'}
        roll: {$ref: '#/components/schemas/Roll'}
        served: {$ref: '#/components/schemas/Served'}
    OptionsRequest:
      type: object
      description: '`announced` is a box of an announced column, and then the only open box. With `roll: 1` none is needed.'
      additionalProperties: false
      required: [variant, scorecard, dice]
      properties:
        variant: {$ref: '#/components/schemas/Variant'}
        scorecard: {$ref: '#/components/schemas/Scorecard'}
        dice: {$ref: '#/components/schemas/Dice'}
        roll: {$ref: '#/components/schemas/Roll'}
        served: {$ref: '#/components/schemas/Served'}
        announced: {$ref: '#/components/schemas/BoxId'}
    MoveRequest:
      type: object
      additionalProperties: false
      required: [variant, scorecard, dice, box]
      properties:
        variant: {$ref: '#/components/schemas/Variant'}
        scorecard: {$ref: '#/components/schemas/Scorecard'}
        dice: {$ref: '#/components/schemas/Dice'}
        roll: {$ref: '#/components/schemas/Roll'}
        served: {$ref: '#/components/schemas/Served'}
        announced: {$ref: '#/components/schemas/BoxId'}
        box: {$ref: '#/components/schemas/BoxId'}
    AdviceRequest:
      type: object
      description: During a turn, give `dice` with `roll`. Without `dice` the turn has not begun, so `rolls_left` is not 0.
      additionalProperties: false
      required: [variant, scorecard]
      dependentRequired:
        roll: [dice]
        served: [dice]
        announced: [dice]
      if:
        required: [dice]
      else:
        properties:
          rolls_left: {minimum: 1}
      properties:
        variant: {$ref: '#/components/schemas/Variant'}
        scorecard: {$ref: '#/components/schemas/Scorecard'}
        dice: {$ref: '#/components/schemas/Dice'}
        roll: {$ref: '#/components/schemas/Roll'}
        served: {$ref: '#/components/schemas/Served'}
        announced: {$ref: '#/components/schemas/BoxId'}
        rolls_left: {$ref: '#/components/schemas/RollsLeft'}
    OddsRequest:
      type: object
      description: During a turn, give `dice` with `roll`. Without `dice` the turn has not begun, so `rolls_left` is not 0.
      additionalProperties: false
      required: [variant]
      dependentRequired:
        roll: [dice]
        served: [dice]
      if:
        required: [dice]
      else:
        properties:
          rolls_left: {minimum: 1}
      properties:
        variant: {$ref: '#/components/schemas/Variant'}
        dice: {$ref: '#/components/schemas/Dice'}
        roll: {$ref: '#/components/schemas/Roll'}
        served: {$ref: '#/components/schemas/Served'}
        rolls_left: {$ref: '#/components/schemas/RollsLeft'}
    GameRequest:
      type: object
      additionalProperties: false
      required: [variant, players, turns]
      properties:
        variant: {$ref: '#/components/schemas/Variant'}
        players:
          type: array
          description: In the order of play.
          minItems: 1
          maxItems: 100
          items: {$ref: '#/components/schemas/Player'}
        turns:
          type: array
          maxItems: 10000
          items: {$ref: '#/components/schemas/Turn'}
    ScorecardRequest:
      type: object
      additionalProperties: false
      required: [variant, scorecard]
      properties:
        variant: {$ref: '#/components/schemas/Variant'}
        scorecard: {$ref: '#/components/schemas/Scorecard'}
    StandingsRequest:
      type: object
      additionalProperties: false
      required: [variant, scorecards]
      properties:
        variant: {$ref: '#/components/schemas/Variant'}
        scorecards:
          type: array
          minItems: 1
          maxItems: 1000
          items: {$ref: '#/components/schemas/Scorecard'}
    PadRequest:
      type: object
      additionalProperties: false
      required: [variant, players]
      properties:
        variant: {$ref: '#/components/schemas/Variant'}
        players:
          type: array
          description: An empty name leaves its column to be headed by hand.
          minItems: 1
          maxItems: 100
          items: {$ref: '#/components/schemas/Player'}
        games: {type: integer, minimum: 1, maximum: 500, description: 'How many tabs. Left out, 1.'}
        lang: {$ref: '#/components/schemas/Language'}
    SheetRequest:
      type: object
      additionalProperties: false
      required: [variant, file]
      properties:
        variant:
          description: The id of a built-in game; `auto`, to find the game and its house rules from the cards; or a definition
            as JSON or YAML.
          anyOf:
          - {type: string, maxLength: 100, pattern: '^[^{]*$'}
          - {type: string, maxLength: 2097152, pattern: '(^|\n|^\{) *(extends|dice):', description: YAML.}
          - {$ref: '#/components/schemas/Definition'}
        file:
          description: Its format is told by its content and not by its name. Repeat it to check up to 100 files as one.
          anyOf:
          - {type: string, format: binary}
          - type: array
            minItems: 1
            items: {type: string, format: binary}
        labels:
          type: object
          description: What labels mean, whatever the reader would make of them. Each label's text has the id of a category
            or a sum; `player`, `team` or `game`; or `null`, to pass its line over.
          maxProperties: 200
          propertyNames: {maxLength: 100}
          additionalProperties:
            type: [string, 'null']
            maxLength: 100
        encoding: {type: string, maxLength: 40, description: 'That of a text file. Without it, a file that is not Unicode
            is told by its words.'}
        table:
          type: string
          enum: [ranking, season, teams]
          description: Which table an answer in CSV holds; `ranking` unless given.
    Health:
      type: object
      required: [status]
      properties:
        status: {type: string}
    VariantList:
      type: object
      required: [variants]
      properties:
        variants:
          type: array
          items: {$ref: '#/components/schemas/VariantSummary'}
    VariantSummary:
      type: object
      required: [id, name, aliases, dice, summary]
      properties:
        id: {type: string}
        name: {type: string}
        aliases:
          type: array
          items: {type: string}
        dice: {type: integer}
        summary: {type: string}
    Rules:
      type: object
      required: [variant, definition, box_ids, outcomes, scoring, lang, languages, rows, findings]
      properties:
        variant: {type: string}
        definition: {$ref: '#/components/schemas/Definition'}
        box_ids:
          type: array
          items: {type: string}
        outcomes: {type: integer, description: How many outcomes one throw of all the dice has.}
        scoring:
          type: object
          description: By category id.
          additionalProperties: {$ref: '#/components/schemas/CategoryScoring'}
        lang: {type: string, description: The language that was used for the labels.}
        languages:
          type: array
          items: {type: string}
          description: Those that are known.
        rows:
          type: array
          description: The lines of the printed card, in order. A section's sum follows its last category, and then its bonuses.
            A section in which nothing counts has no sum. With several columns, each line but a total or an award stands once
            for all of them.
          items: {$ref: '#/components/schemas/Row'}
        findings:
          type: array
          description: The note `no_effect` for each rule that cannot matter, up to 50.
          items: {$ref: '#/components/schemas/Finding'}
    Row:
      type: object
      required: [id, kind, label, description]
      properties:
        id: {type: string, description: 'That of a category, section, bonus or award; or `total` or `award_total`.'}
        kind: {type: string}
        label: {type: string, description: 'In `en`, the definition''s name. Else the language''s word for the line, unless
            there is none or the definition has given the line a name of its own.'}
        description: {type: string, description: 'What the line needs and pays, in English.'}
    CategoryScoring:
      type: object
      required: [possible, ways]
      properties:
        possible:
          type: array
          items: {type: integer}
          description: Every score that dice can give on any roll.
        ways: {type: integer, description: 'How many of the `outcomes` score above 0, as a first roll.'}
    Scores:
      type: object
      required: [variant, scores]
      properties:
        variant: {type: string}
        scores:
          type: object
          description: By category id.
          additionalProperties: {type: integer}
    Batch:
      type: object
      required: [variant, category_ids, rows]
      properties:
        variant: {type: string}
        category_ids:
          type: array
          items: {type: string}
        rows:
          type: array
          items:
            type: array
            items: {type: integer}
    Options:
      type: object
      required: [variant, options, must_announce]
      properties:
        variant: {type: string}
        options:
          type: array
          items: {$ref: '#/components/schemas/Option'}
        must_announce: {type: boolean, description: Rolling again without announcing would leave no legal box.}
        findings:
          type: array
          description: Notes on how the scorecard was read, if there are any.
          items: {$ref: '#/components/schemas/Finding'}
    Option:
      type: object
      required: [box, points, joker, gain]
      properties:
        box: {type: string}
        points: {type: integer}
        joker: {type: boolean, description: A joker rule made the points differ from the dice's own.}
        gain: {type: integer, description: 'How much the total changes, bonuses included.'}
    Move:
      allOf:
      - {$ref: '#/components/schemas/Option'}
      - type: object
        required: [variant, scorecard, result]
        properties:
          variant: {type: string}
          scorecard: {$ref: '#/components/schemas/Scorecard'}
          result: {$ref: '#/components/schemas/Result'}
    Result:
      type: object
      required: [player, valid, complete, boxes, sections, bonuses, total, findings]
      properties:
        player:
          type: [string, 'null']
        valid: {type: boolean, description: 'Some legal game leads to this card, and every claim is right. That does not prove
            it was rolled.'}
        complete: {type: boolean}
        won: {type: boolean, description: Present and true after an outright win.}
        boxes:
          type: object
          description: Every box, in card order, column by column; `null` is open.
          additionalProperties:
            type: [integer, 'null']
        sections:
          type: object
          description: Without bonuses, and unmultiplied.
          additionalProperties: {type: integer}
        bonuses:
          type: object
          description: Unmultiplied.
          additionalProperties: {$ref: '#/components/schemas/BonusResult'}
        columns:
          type: object
          description: Each column's multiplied sum, where there are several or one has a multiplier.
          additionalProperties: {type: integer}
        total: {type: integer}
        awards:
          type: object
          additionalProperties: {type: integer}
        award_total: {type: integer}
        findings:
          type: array
          items: {$ref: '#/components/schemas/Finding'}
        findings_omitted: {$ref: '#/components/schemas/FindingsOmitted'}
    FindingsOmitted: {type: integer, description: 'How many findings are not listed, past 100 a card and 10,000 an answer.
        Absent when all are.'}
    BonusResult:
      type: object
      required: [points, status]
      properties:
        points: {type: integer}
        status: {type: string}
        needed: {type: integer, description: 'The distance to a threshold''s first tier, while it is below that.'}
    Finding:
      type: object
      description: On a sheet, `tab`, `cell` and `player` stand for `pointer`.
      required: [severity, code, detail]
      properties:
        severity: {type: string}
        code: {type: string, description: 'Errors, which make a card or a game invalid:


            - `impossible_score`: No roll gives these points in this box.

            - `points_mismatch`: The dice give other points, and no legal joker explains them.

            - `impossible_extras`: No order of play gives the card this many extra bonuses.

            - `out_of_order`: An ordered column has a gap before this box, or no order of play gives it this score.

            - `requirement_unmet`: The box has points, but the one that it requires held none.

            - `wrong_total`: A written sum differs from the one worked out.

            - `order_of_pair`: Both boxes of a pair hold points, but the one that must beat the other does not.

            - `out_of_turn`: In a replay, it is another player''s turn.

            - `too_many_rolls`: In a replay, the turn takes more rolls than the player has.

            - `box_filled`: In a replay, the box is filled already.

            - `joker_forced`: In a replay, the joker rule sends the roll to another box.

            - `not_announced`: In a replay, the box had to be announced, or another was.

            - `game_over`: In a replay, the game ended before this turn.

            - `unreadable_cell`: A cell holds neither points, dice nor a dash.

            - `duplicate_label`: Two lines of a sheet name one category.

            - `missing_category`: No line of the table names this category.


            Notes, of which those on a sheet may have `doubt`:


            - `swapped_boxes`: Two impossible entries would both be possible if they were exchanged.

            - `reading_assumed`: Dice could be read in two ways, and the one that scores most was taken.

            - `order_unverified`: Only bounds were checked, and not that some order of play gives the card.

            - `better_variant`: Another `variant`, or the house rules in `definition`, fits the sheet far better.

            - `no_effect`: A rule of the definition can never matter.

            - `variant_assumed`: The game was told from the cards.

            - `label_assumed`: A line was told by its numbers. The form field `labels` overrules that.

            - `encoding_assumed`: No label settled the code page. The form field `encoding` overrules it.

            - `player_assumed`: It is unclear whose card this is.

            - `game_assumed`: It is unclear which cards were played together.

            - `unexplained_line`: A line of numbers was left out, as nothing explains it.

            - `card_skipped`: Scores that may be a card were left out.

            - `unsaved_value`: A formula has no saved value, so its cell was read as blank.

            - `duplicate_file`: The same file was sent twice.

            - `search_cut_short`: Not every reading of the sheet could be tried.

            '}
        detail: {type: string}
        pointer: {type: string, description: A JSON pointer into the request.}
        file: {$ref: '#/components/schemas/FileName'}
        tab: {type: string}
        cell: {type: string}
        player:
          type: [string, 'null']
        box: {type: string}
        sum: {type: string, description: 'The id of the section, bonus, column, award or total that it is about.'}
        written:
          type: [integer, string]
          description: A number, or the text of a label or an unreadable cell.
        expected: {type: integer}
        variant: {type: string, description: 'With `variant_assumed`, the game that was taken; with `better_variant`, one
            that fits better.'}
        definition: {$ref: '#/components/schemas/Definition'}
        doubt: {type: boolean, description: 'Present and true if another reading could change a total, a player or a winner.'}
    ScorecardResult:
      allOf:
      - {$ref: '#/components/schemas/Result'}
      - type: object
        required: [variant]
        properties:
          variant: {type: string}
    RankedResult:
      allOf:
      - {$ref: '#/components/schemas/Result'}
      - type: object
        required: [rank]
        properties:
          rank: {type: integer, description: 'By outright win, then `stake_total`, then `award_total`, then `total`: 1, 1,
              3.'}
          team: {type: string, description: Where a sheet names one.}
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
        valid: {type: boolean}
        complete: {type: boolean}
        results:
          type: array
          items: {$ref: '#/components/schemas/RankedResult'}
        winners:
          type: array
          description: The indexes of rank 1. Empty unless complete and valid.
          items: {type: integer}
        findings_omitted: {$ref: '#/components/schemas/FindingsOmitted'}
    Game:
      allOf:
      - {$ref: '#/components/schemas/Standings'}
      - type: object
        required: [scorecards, round, next_player, next_rolls, findings, turns]
        properties:
          scorecards:
            type: array
            items: {$ref: '#/components/schemas/Scorecard'}
          round: {type: integer, description: 'That of the next turn, or the last.'}
          next_player:
            type: [string, 'null']
            description: '`null` at the end.'
          next_rolls:
            type: [integer, 'null']
            description: How many rolls the next player has, saved ones included. `null` at the end.
          findings:
            type: array
            items: {$ref: '#/components/schemas/Finding'}
          turns:
            type: array
            items: {$ref: '#/components/schemas/PlayedTurn'}
    PlayedTurn:
      allOf:
      - {$ref: '#/components/schemas/Option'}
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
        exact: {type: boolean, description: 'If false, the turn is searched exactly and what follows it is estimated.'}
        expected_total: {type: number, description: 'The mean final total under best play, with the points so far.'}
        choices:
          type: array
          description: Every legal box and, while rolls are left, every keep short of all the dice. An outright win comes
            first, and then the best. Of equals, boxes come in card order and then keeps. Empty without dice.
          items: {$ref: '#/components/schemas/Choice'}
        findings:
          type: array
          description: Notes on how the scorecard was read, if there are any.
          items: {$ref: '#/components/schemas/Finding'}
    Choice:
      type: object
      description: Either a `keep`, or a `box` with its `points`. Figures have three decimals.
      required: [expected_total, loss]
      properties:
        keep:
          type: array
          items: {type: integer}
          description: The dice to keep. The others are rolled again.
        announce: {type: string, description: The box to announce before rolling again.}
        box: {type: string}
        points: {type: integer}
        wins: {type: boolean, description: Present and true if the box wins the game at once.}
        expected_total: {type: number}
        loss: {type: number, description: 'What it costs against the best choice, outright wins aside.'}
    Odds:
      type: object
      required: [variant, odds]
      properties:
        variant: {type: string}
        odds:
          type: object
          description: By category id.
          additionalProperties: {$ref: '#/components/schemas/Chance'}
    Chance:
      type: object
      required: [chance]
      properties:
        chance: {type: number, description: 'From 0 to 1, with six decimals.'}
        keep:
          type: array
          description: With dice, the best keep. It is all the dice where rolling again cannot help.
          items: {type: integer}
    Review:
      type: object
      required: [variant, valid, complete, players, turns, findings]
      properties:
        variant: {type: string}
        valid: {type: boolean}
        complete: {type: boolean}
        players:
          type: array
          items: {$ref: '#/components/schemas/ReviewedPlayer'}
        turns:
          type: array
          description: Up to the first illegal one, which is a finding.
          items: {$ref: '#/components/schemas/ReviewedTurn'}
        findings:
          type: array
          items: {$ref: '#/components/schemas/Finding'}
    ReviewedPlayer:
      type: object
      required: [player, total, loss, exact]
      properties:
        player: {type: string}
        total: {type: integer}
        loss: {type: number, description: The sum over the player's turns.}
        exact: {type: boolean, description: None of those turns was judged by an estimate.}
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
          items: {$ref: '#/components/schemas/Decision'}
    Decision:
      type: object
      description: Rolling again counts against a box only where the turn has `rolls` or `roll`, and a roll was left.
      required: [dice, roll, chosen, best, loss]
      properties:
        dice:
          type: array
          items: {type: integer}
        roll: {type: integer}
        chosen: {$ref: '#/components/schemas/Choice'}
        best: {$ref: '#/components/schemas/Choice'}
        loss: {type: number}
    Sheet:
      type: object
      description: With `auto`, `definition` holds the house rules that were found, and `variant` the game they extend.
      required: [variant, valid, needs_review, games, season, findings, ignored]
      properties:
        variant: {type: string}
        definition: {$ref: '#/components/schemas/Definition'}
        valid: {type: boolean, description: 'No card has a fault, as the sheet was read.'}
        needs_review: {type: boolean, description: 'Some of `findings` have `doubt`, so the reading may be wrong.'}
        games:
          type: array
          items: {$ref: '#/components/schemas/SheetGame'}
        season:
          type: array
          description: A row for each player, by wins and then by average.
          items: {$ref: '#/components/schemas/PlayerSeason'}
        teams:
          type: array
          description: The same by team, where there are teams. A team wins a game once, however many of its players do.
          items: {$ref: '#/components/schemas/TeamSeason'}
        findings:
          type: array
          description: Notes on how the sheet was read, doubts first.
          items: {$ref: '#/components/schemas/Finding'}
        findings_omitted: {$ref: '#/components/schemas/FindingsOmitted'}
        ignored:
          type: array
          items: {$ref: '#/components/schemas/Ignored'}
        ignored_omitted: {type: integer, description: 'How many are not listed, past 10,000. Absent when all are.'}
    SheetGame:
      allOf:
      - {$ref: '#/components/schemas/Standings'}
      - type: object
        required: [name, tab]
        properties:
          name: {type: string, description: 'Its id or heading, its title, or the tab''s name. No two games of a tab have
              the same.'}
          file: {$ref: '#/components/schemas/FileName'}
          tab: {type: string}
    FileName: {type: string, description: Present where several files are checked as one.}
    SeasonRecord:
      type: object
      required: [played, wins, total, average, best, faulty, totals]
      properties:
        played: {type: integer, description: How many cards are complete. Only those count towards the totals.}
        wins: {type: integer, description: 'First, or level first, in a complete game of two or more.'}
        total: {type: integer, description: 'The sum of the worked-out totals, not of the written ones.'}
        average:
          type: [number, 'null']
          description: To one decimal; `null` with no complete card.
        best:
          type: [integer, 'null']
        faulty: {type: integer, description: How many cards have errors.}
        totals:
          type: array
          items: {type: integer}
          description: That of each complete card, in the order read.
    PlayerSeason:
      allOf:
      - type: object
        required: [player]
        properties:
          player:
            type: [string, 'null']
            description: Cards with no name share the row `null`.
      - {$ref: '#/components/schemas/SeasonRecord'}
    TeamSeason:
      allOf:
      - type: object
        required: [team]
        properties:
          team: {type: string}
      - {$ref: '#/components/schemas/SeasonRecord'}
    Ignored:
      type: object
      required: [tab, cell, reason]
      properties:
        file: {$ref: '#/components/schemas/FileName'}
        tab: {type: string}
        cell:
          type: [string, 'null']
          description: '`null` for a whole tab.'
        reason: {type: string}
        harmless: {type: boolean, description: 'Present and true for hints, for a tab or table with no scores, and for what
            `labels` passes over.'}
    Problem:
      type: object
      required: [type, title, status, code, detail, errors]
      properties:
        type: {type: string, description: Where the code is explained.}
        title: {type: string}
        status: {type: integer}
        code: {type: string, description: That of the first defect.}
        detail: {type: string}
        errors:
          type: array
          maxItems: 50
          items: {$ref: '#/components/schemas/Defect'}
    Defect:
      type: object
      required: [pointer, code, detail]
      properties:
        pointer: {type: string, description: A JSON pointer to the innermost faulty field.}
        code: {type: string}
        detail: {type: string}
