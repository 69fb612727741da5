"""Why a request is refused: its defects, and the exception that carries them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple, Unpack
from urllib.parse import quote as percent_encoded

from scorepad.facts import Facts, facts_json, without_none
from scorepad.problem_types import PROBLEM_TYPES

Path = tuple[str | int, ...]

MAX_DEFECTS = 50
MAX_HINTS = 5
_MAX_POINTER_STEP = 100


class Hint(NamedTuple):
    """What to say about a name that is not known, and the name that was meant if one is likely."""

    text: str
    meant: str | None = None


@dataclass(frozen=True, slots=True)
class Defect:
    """One reason for a refusal: its `code`, a `detail` for a developer, and the `pointer` to the faulty field.

    `facts` has the further fields of the API's error, such as `legal`. With `lang`, `message` is for a player.
    """

    code: str
    detail: str
    path: Path = ()
    # Seeking a hint is slow, so only the first few defects of a problem get theirs.
    hint: Callable[[], Hint] | None = field(default=None, repr=False, compare=False)
    facts: Facts = field(default_factory=Facts, hash=False)
    message: str | None = None

    @property
    def pointer(self) -> str:
        return pointer(self.path)

    def under(self, *path: str | int) -> "Defect":
        return Defect(self.code, self.detail, path + self.path, self.hint, self.facts, self.message)

    def with_facts(self, **facts: Unpack[Facts]) -> "Defect":
        return Defect(self.code, self.detail, self.path, self.hint, self.facts | without_none(facts), self.message)

    def to_dict(self) -> dict[str, object]:
        """Returns the defect as one of the API's `errors`."""
        message = {"message": self.message} if self.message else {}
        return {"pointer": self.pointer, "code": self.code, "detail": self.detail, **message, **facts_json(self.facts)}


class Problem(Exception):
    """A refusal. `code`, `status`, `detail` and `message` are those of the first of its `defects`.

    `lang` is the language of the messages. Both are None unless a language was asked for.
    """

    def __init__(self, defects: Iterable[Defect], status: int | None = None, lang: str | None = None) -> None:
        self.defects = tuple(
            _with_hint_written_out(defect) if position < MAX_HINTS else _without_hint(defect)
            for position, defect in enumerate(islice(defects, MAX_DEFECTS))
        )
        self.code, self.detail = self.defects[0].code, self.defects[0].detail
        self.message, self.lang = self.defects[0].message, lang
        self.status = status or PROBLEM_TYPES[self.code].status
        super().__init__(self.defects, status)  # which lets it be pickled

    @classmethod
    def of(cls, code: str, detail: str, *path: str | int, **facts: Unpack[Facts]) -> "Problem":
        return cls([Defect(code, detail, path, facts=without_none(facts))])

    def __str__(self) -> str:
        return "\n".join(f"{defect.detail} ({defect.code} at {defect.pointer})" for defect in self.defects)

    def __repr__(self) -> str:
        return f"<Problem {self.code} at {self.defects[0].pointer}: {self.detail}>"

    def to_dict(self) -> dict[str, object]:
        """Returns the refusal as the API answers it, in the form of RFC 9457."""
        others = len(self.defects) - 1
        return {
            "type": f"/problems/{self.code}",
            "title": PROBLEM_TYPES[self.code].title,
            "status": self.status,
            "code": self.code,
            "detail": self.detail + (f" `errors` lists {others} more." if others else ""),
            **({"lang": self.lang, "message": self.message} if self.lang else {}),
            "errors": [defect.to_dict() for defect in self.defects],
        }


def pointer(path: Path) -> str:
    """Returns the path as a JSON pointer in a URI fragment. It stops short of a key that is too long to echo."""
    steps = ["#"]
    for step in path:
        escaped = percent_encoded(str(step)[: _MAX_POINTER_STEP + 1].replace("~", "~0").replace("/", "~1"), safe="")
        if len(escaped) > _MAX_POINTER_STEP:
            break
        steps.append(escaped)
    return "/".join(steps)


def _without_hint(defect: Defect) -> Defect:
    return defect if defect.hint is None else replace(defect, hint=None)


def _with_hint_written_out(defect: Defect) -> Defect:
    """Seeks the defect's hint, and returns the defect with that in its `detail` and its facts."""
    if defect.hint is None:
        return defect
    hint = defect.hint()
    facts = defect.facts | without_none(Facts(similar_to=hint.meant))
    return replace(defect, detail=f"{defect.detail} {hint.text}".rstrip(), hint=None, facts=facts)
