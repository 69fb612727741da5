"""Why a request is refused: the table of error codes, and the exception that carries them."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from itertools import islice
from types import MappingProxyType
from typing import NamedTuple

Path = tuple[str | int, ...]

MAX_DEFECTS = 50
MAX_SUGGESTIONS = 5
MAX_QUOTED = 40


class ProblemType(NamedTuple):
    status: int
    title: str
    explanation: str


PROBLEM_TYPES = {
    "malformed_json": ProblemType(
        400, "Malformed JSON", "The body is not UTF-8 JSON, or has NaN, a repeated key or very deep nesting."
    ),
    "invalid_request": ProblemType(
        400, "Invalid request", "The request does not have the contract's shape, or a field is past its bound."
    ),
    "not_found": ProblemType(404, "Not found", "There is no such route."),
    "method_not_allowed": ProblemType(
        405, "Method not allowed", "The route takes another method; the Allow header lists them."
    ),
    "request_timeout": ProblemType(408, "Request timeout", "The body did not arrive in time."),
    "body_too_large": ProblemType(413, "Body too large", "A JSON body is past 2 MiB, or a sheet past 5 MiB."),
    "unsupported_media_type": ProblemType(
        415, "Unsupported media type", "The Content-Type header is not the one that the route takes."
    ),
    "unknown_variant": ProblemType(
        422, "Unknown variant", "No built-in game has this id. The status is 404 when the id is in the path."
    ),
    "invalid_variant": ProblemType(422, "Invalid variant", "The definition cannot be played."),
    "variant_too_large": ProblemType(
        422, "Variant too large", "The definition has too many parts, distinct rolls or cases."
    ),
    "wrong_dice_count": ProblemType(422, "Wrong number of dice", "The game is played with another number of dice."),
    "face_out_of_range": ProblemType(422, "Face out of range", "A die shows a face that the game's dice lack."),
    "too_many_rolls": ProblemType(422, "Too many rolls", "The turn has more rolls than the game allows."),
    "unknown_box": ProblemType(422, "Unknown box", "The game has no box with this id."),
    "unknown_id": ProblemType(422, "Unknown id", "The game has no such bonus to count, or no such sum to claim."),
    "unknown_player": ProblemType(422, "Unknown player", "A turn names somebody who is not among the players."),
    "duplicate_player": ProblemType(422, "Duplicate player", "Two players have the same name."),
    "invalid_scorecard": ProblemType(422, "Invalid scorecard", "The card has faults, so it cannot be played on."),
    "box_filled": ProblemType(422, "Box already filled", "Each box is filled once and never rewritten."),
    "joker_forced": ProblemType(422, "Joker forced", "The forced joker rule sends this roll to another box."),
    "out_of_order": ProblemType(422, "Out of order", "The column is filled in order, and this box is not next."),
    "not_announced": ProblemType(
        422, "Not announced", "The box had to be announced, another was, or it is not one that can be."
    ),
    "game_over": ProblemType(422, "Game over", "The card is complete, so no move is left."),
    "too_many_boxes": ProblemType(
        422, "Too many boxes", "Scorecards times their boxes, sections, bonuses and awards is past 100,000."
    ),
    "unreadable_sheet": ProblemType(422, "Unreadable sheet", "The file is damaged, or holds no scorecard."),
    "sheet_too_large": ProblemType(
        422, "Sheet too large", "The file is past a limit on unpacked size, tabs, cells, names, memory or time."
    ),
    "internal_error": ProblemType(
        500, "Internal error", "A fault in the service. Report it with the X-Request-Id of the answer."
    ),
}


class Typo(NamedTuple):
    """A mistyped id, and those that it may have been meant for. Comparing them is slow, so it is put off."""

    typed: str
    known: Iterable[str]
    aliases: Mapping[str, str] = MappingProxyType({})  # other names, each with its id


class Defect(NamedTuple):
    code: str
    detail: str
    path: Path = ()
    typo: Typo | None = None


class Problem(Exception):
    """A refused request. The first defect gives the code and, unless one is passed, the status."""

    def __init__(self, defects: Iterable[Defect], status: int | None = None) -> None:
        self.defects = [
            _with_suggestion(defect) if position < MAX_SUGGESTIONS else defect
            for position, defect in enumerate(islice(defects, MAX_DEFECTS))
        ]
        self.code = self.defects[0].code
        self.status = status or PROBLEM_TYPES[self.code].status
        super().__init__(self.defects[0].detail)

    @classmethod
    def of(cls, code: str, detail: str, *path: str | int) -> "Problem":
        return cls([Defect(code, detail, path)])


def quote(text: str) -> str:
    """A short piece of the caller's text, with control characters escaped."""
    return repr(text if len(text) <= MAX_QUOTED else text[:MAX_QUOTED] + "…")


def _with_suggestion(defect: Defect) -> Defect:
    if defect.typo is None:
        return defect
    typed, known, aliases = defect.typo
    spellings = {alias.lower(): name for alias, name in aliases.items()} | {name.lower(): name for name in known}
    nearest = get_close_matches(typed[:MAX_QUOTED].lower(), spellings, n=1)
    hint = f" Did you mean {spellings[nearest[0]]!r}?" if nearest else ""
    return defect._replace(detail=defect.detail + hint, typo=None)
