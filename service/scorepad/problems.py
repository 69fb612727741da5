"""Why a request is refused: the table of error codes, and the exception that carries them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple
from urllib.parse import quote as percent_encoded

Path = tuple[str | int, ...]

MAX_DEFECTS = 50
MAX_HINTS = 5
_MAX_POINTER_STEP = 100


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
        422, "Variant too large", "The definition has too many parts, distinct rolls or cases; or too many for advice."
    ),
    "wrong_dice_count": ProblemType(422, "Wrong number of dice", "The game is played with another number of dice."),
    "face_out_of_range": ProblemType(422, "Face out of range", "A die shows a face that the game's dice lack."),
    "too_many_rolls": ProblemType(422, "Too many rolls", "The turn has more rolls than the game allows."),
    "impossible_keep": ProblemType(
        422, "Impossible keep", "A turn's `keeps` do not fit between its `rolls`, or contradict its `served`."
    ),
    "unknown_box": ProblemType(422, "Unknown box", "The game has no box with this id."),
    "unknown_id": ProblemType(
        422, "Unknown id", "The game has no such bonus to count, no such sum to claim, or no such line to label."
    ),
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
    "review_too_long": ProblemType(422, "Review too long", "The turns are too many for one review of this game."),
    "unreadable_sheet": ProblemType(422, "Unreadable sheet", "The file is damaged, or holds no scorecard."),
    "unknown_encoding": ProblemType(422, "Unknown encoding", "No character set has the name given as `encoding`."),
    "sheet_too_large": ProblemType(
        422, "Sheet too large", "The file is past a limit on unpacked size, tabs, cells, names, memory or time."
    ),
    "overloaded": ProblemType(
        503, "Overloaded", "Too much is waiting for the service. Send the request again after `Retry-After` seconds."
    ),
    "internal_error": ProblemType(
        500, "Internal error", "A fault in the service. Report it with the X-Request-Id of the answer."
    ),
}


@dataclass(frozen=True, slots=True)
class Defect:
    """One reason for a refusal: its `code`, a `detail` for people, and the `pointer` to the faulty field."""

    code: str
    detail: str
    path: Path = ()
    # Seeking a hint is slow, so only the first few defects of a problem get theirs.
    hint: Callable[[], str] | None = field(default=None, repr=False, compare=False)

    @property
    def pointer(self) -> str:
        return pointer(self.path)

    def under(self, *path: str | int) -> "Defect":
        return Defect(self.code, self.detail, path + self.path, self.hint)


class Problem(Exception):
    """A refusal. `code`, `status` and `detail` are those of the first of its `defects`."""

    def __init__(self, defects: Iterable[Defect], status: int | None = None) -> None:
        self.defects = tuple(
            _settled(defect, with_hint=position < MAX_HINTS)
            for position, defect in enumerate(islice(defects, MAX_DEFECTS))
        )
        self.code, self.detail = self.defects[0].code, self.defects[0].detail
        self.status = status or PROBLEM_TYPES[self.code].status
        super().__init__(self.defects, status)  # which lets it be pickled

    @classmethod
    def of(cls, code: str, detail: str, *path: str | int) -> "Problem":
        return cls([Defect(code, detail, path)])

    def __str__(self) -> str:
        return "\n".join(f"{defect.detail} ({defect.code} at {defect.pointer})" for defect in self.defects)

    def __repr__(self) -> str:
        return f"<Problem {self.code} at {self.defects[0].pointer}: {self.detail}>"

    def to_dict(self) -> dict[str, object]:
        """The refusal as the API answers it, in the form of RFC 9457."""
        others = len(self.defects) - 1
        return {
            "type": f"/problems/{self.code}",
            "title": PROBLEM_TYPES[self.code].title,
            "status": self.status,
            "code": self.code,
            "detail": self.detail + (f" `errors` lists {others} more." if others else ""),
            "errors": [
                {"pointer": defect.pointer, "code": defect.code, "detail": defect.detail} for defect in self.defects
            ],
        }


def pointer(path: Path) -> str:
    """A JSON pointer as a URI fragment. It stops short of a key too long to echo."""
    steps = ["#"]
    for step in path:
        escaped = percent_encoded(str(step)[: _MAX_POINTER_STEP + 1].replace("~", "~0").replace("/", "~1"), safe="")
        if len(escaped) > _MAX_POINTER_STEP:
            break
        steps.append(escaped)
    return "/".join(steps)


def _settled(defect: Defect, with_hint: bool) -> Defect:
    if defect.hint is None:
        return defect
    hint = defect.hint() if with_hint else ""
    return replace(defect, detail=f"{defect.detail} {hint}".rstrip(), hint=None)
