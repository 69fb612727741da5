"""Every error code, with what it means and what to change."""

from typing import NamedTuple


class ProblemType(NamedTuple):
    status: int
    title: str
    explanation: str
    remedy: str


PROBLEM_TYPES = {
    "malformed_json": ProblemType(
        400,
        "Malformed JSON",
        "The body is not UTF-8 JSON, or has NaN, a repeated key or very deep nesting.",
        "Send one JSON object in UTF-8, with double quotes and each key once. The detail says where it breaks.",
    ),
    "invalid_request": ProblemType(
        400,
        "Invalid request",
        "The request does not have the contract's shape, or a field is past its bound.",
        "Mend the field that each error's `pointer` leads to. Nothing is coerced, so send 3 and not the string '3'.",
    ),
    "not_found": ProblemType(
        404,
        "Not found",
        "There is no such route.",
        "Check the path against the API docs. The routes of the API start with `/v1/`.",
    ),
    "method_not_allowed": ProblemType(
        405,
        "Method not allowed",
        "The route takes another method; the Allow header lists them.",
        "Use GET to fetch, and POST for whatever takes a `variant`.",
    ),
    "request_timeout": ProblemType(
        408,
        "Request timeout",
        "The body did not arrive in time.",
        "Send the request again. Check that `Content-Length` is not more than the body has.",
    ),
    "body_too_large": ProblemType(
        413,
        "Body too large",
        "A JSON body is past 2 MiB, sheets past 5 MiB, a photo past 12 MiB, or all files past 24 MiB.",
        "Split the rolls, cards or files over several requests, or save the sheet without pictures.",
    ),
    "unsupported_media_type": ProblemType(
        415,
        "Unsupported media type",
        "The Content-Type header is not the one that the route takes.",
        "Send `application/json`, or `multipart/form-data` to `/v1/sheet`. Do not compress the body.",
    ),
    "unknown_variant": ProblemType(
        422,
        "Unknown variant",
        "No built-in game has this id. The status is 404 when the id is in the path.",
        "Take an id from `GET /v1/variants`, or send a definition in its place.",
    ),
    "invalid_variant": ProblemType(
        422,
        "Invalid variant",
        "The definition cannot be played.",
        "Mend what each error's `pointer` leads to. `POST /v1/rules` checks a definition by itself.",
    ),
    "variant_too_large": ProblemType(
        422,
        "Variant too large",
        "The definition has too many parts, distinct rolls or cases; or too many for advice.",
        "Use fewer dice, sides, rolls, categories or columns. The detail names the limit.",
    ),
    "wrong_dice_count": ProblemType(
        422,
        "Wrong number of dice",
        "The game is played with another number of dice.",
        "Send the face of every die, the kept ones included.",
    ),
    "face_out_of_range": ProblemType(
        422,
        "Face out of range",
        "A die shows a face that the game's dice lack.",
        "Send faces from 1 to the game's `sides`, or those of its `dice_set`. Advice takes a set's dice in its order.",
    ),
    "too_many_rolls": ProblemType(
        422,
        "Too many rolls",
        "The turn has more rolls than the game allows.",
        "Count `roll` from 1 to the game's `max_rolls`. Only saved rolls, spare rolls and a longer last turn add more.",
    ),
    "impossible_keep": ProblemType(
        422,
        "Impossible keep",
        "A turn's `keeps` do not fit between its `rolls`, or contradict its `served`.",
        "List one keep between each two rolls, with dice that are in both. Or leave `keeps` out.",
    ),
    "unknown_box": ProblemType(
        422,
        "Unknown box",
        "The game has no box with this id.",
        "Take an id from the `box_ids` of `POST /v1/rules`. With several columns, it looks like `ones.x3`.",
    ),
    "unknown_id": ProblemType(
        422,
        "Unknown id",
        "The game has no such bonus to count, no such sum to claim, or no such line to label.",
        "Take an id from the `rows` of `POST /v1/rules`.",
    ),
    "unknown_player": ProblemType(
        422,
        "Unknown player",
        "A turn names somebody who is not among the players.",
        "Spell the name as in `players`, or leave the turn's `player` out.",
    ),
    "duplicate_player": ProblemType(
        422, "Duplicate player", "Two players have the same name.", "Give each player a name of their own."
    ),
    "invalid_scorecard": ProblemType(
        422,
        "Invalid scorecard",
        "The card has faults, so it cannot be played on.",
        "Mend the boxes that the errors lead to. `POST /v1/scorecard` lists every fault of a card.",
    ),
    "box_filled": ProblemType(
        422,
        "Box already filled",
        "Each box is filled once and never rewritten.",
        "Choose an open box. To undo a move, send the scorecard from before it.",
    ),
    "joker_forced": ProblemType(
        422,
        "Joker forced",
        "The joker's rule or places send this roll to another box.",
        "Choose one of the `legal` boxes, or play with the joker rule `free`.",
    ),
    "out_of_order": ProblemType(
        422,
        "Out of order",
        "The column is filled in order, and this box is not next.",
        "Choose a box that `POST /v1/options` lists for these dice.",
    ),
    "not_announced": ProblemType(
        422,
        "Not announced",
        "The box had to be announced, another was, or it is not one that can be.",
        "Send the box as `announced` and score there, or send `roll: 1` if the first roll was kept.",
    ),
    "game_over": ProblemType(
        422, "Game over", "The card is complete, so no move is left.", "Start a new game with the scorecard `{}`."
    ),
    "too_many_boxes": ProblemType(
        422,
        "Too many boxes",
        "Scorecards times their boxes, sections, bonuses and awards is past 100,000, or a pad is too much to write.",
        "Send fewer cards, players or games at a time. The detail says how many fit.",
    ),
    "review_too_long": ProblemType(
        422,
        "Review too long",
        "The turns are too many for one review of this game.",
        "Review each player's turns as a game of their own.",
    ),
    "too_many_games": ProblemType(
        422,
        "Too many games",
        "A forecast of so many games, for these cards, is past the budget of steps.",
        "Ask for no more `games` than `limit` says, or leave the field out. Fewer cards allow more games.",
    ),
    "unreadable_sheet": ProblemType(
        422,
        "Unreadable sheet",
        "The file is damaged, or holds no scorecard.",
        "Save it as XLSX or CSV with no password, with the boxes' labels down a column or across a row.",
    ),
    "unknown_encoding": ProblemType(
        422,
        "Unknown encoding",
        "No character set has the name given as `encoding`.",
        "Give a name like `windows-1250`, or leave the field out.",
    ),
    "unknown_cell": ProblemType(
        422,
        "Unknown cell",
        "A correction names no cell, or a tab or file that was not sent.",
        "Name the cell as a finding does, like `Sheet1!C5`, or like `club.csv:Sheet1!C5` among several files.",
    ),
    "invalid_league": ProblemType(
        422,
        "Invalid league",
        "The league is to be ranked by points, but gives none.",
        "Add `place_points`, or take `points` out of `rank_by`.",
    ),
    "sheet_too_large": ProblemType(
        422,
        "Sheet too large",
        "The file is past a limit on unpacked size, tabs, cells, names, memory or time.",
        "Split the file, or copy just the scores into a new one. The detail names the limit.",
    ),
    "overloaded": ProblemType(
        503,
        "Overloaded",
        "Too much is waiting for the service.",
        "Wait for as many seconds as `Retry-After` says, and send the same request again.",
    ),
    "internal_error": ProblemType(
        500,
        "Internal error",
        "A fault in the service, and not in the request.",
        "Report it to whoever runs the service, with the `X-Request-Id` of the answer.",
    ),
}
