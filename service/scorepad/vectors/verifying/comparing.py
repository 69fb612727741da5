"""What differs between a scorer's answer and the expected one. Fields that are not expected are passed over."""

from collections.abc import Iterator
from typing import NamedTuple

from scorepad.contract.document import Json
from scorepad.vectors.lines import Fields, Kind, Vector
from scorepad.vectors.verifying import excerpt

OPTIONAL: dict[Kind, tuple[str, ...]] = {
    "turn": ("joker", "gain", "sections", "bonuses"),
    "move": ("code",),
    "card": ("code", "sections", "bonuses", "total", "award_total", "complete"),
    "ranking": ("totals", "winners"),
    "replay": ("code",),
}
"""The fields that are compared only if the scorer gives them. An option's `joker` and `gain` are among them."""

_VERDICTS = ("legal", "valid")  # where one is wrong, the other fields say nothing more
_ABSENT = object()


class Mismatch(NamedTuple):
    path: tuple[str, ...]
    words: str
    excess: int = 0  # by how much a number is too high
    is_absent: bool = False

    def __str__(self) -> str:
        return f"{'.'.join(self.path)}: {self.words}" if self.path else self.words


def compare(vector: Vector, answer: Fields) -> list[Mismatch]:
    if answer.get("error"):
        return [Mismatch((), f"The scorer answered with an error: {excerpt(answer['error'])}")]
    optional = OPTIONAL.get(vector.question.kind, ())
    found = list(_in_fields((), vector.expected, answer, optional))
    return [mismatch for mismatch in found if mismatch.path[0] in _VERDICTS] or found


def left_out(vector: Vector, answer: Fields) -> list[str]:
    """Returns the optional fields that the line expects and the answer lacks."""
    optional = OPTIONAL.get(vector.question.kind, ())
    return [name for name in optional if name in vector.expected and answer.get(name) is None]


def _in_fields(path: tuple[str, ...], expected: Fields, given: Fields, optional: tuple[str, ...]) -> Iterator[Mismatch]:
    for name, value in expected.items():
        got, here = given.get(name, _ABSENT), (*path, name)
        if name in optional and (got is _ABSENT or got is None):
            continue
        if here == ("options",) and isinstance(got, list):
            yield from _in_options(value, got, optional)
        elif isinstance(value, dict) and isinstance(got, dict):
            yield from _in_fields(here, value, got, ())
        elif not _is_same(value, got):
            words = f"expected {excerpt(value)}, got {'nothing' if got is _ABSENT else excerpt(got)}"
            excess = got - value if type(got) is int and type(value) is int else 0
            yield Mismatch(here, words, excess, is_absent=got is _ABSENT)


def _in_options(expected: list[Fields], given: list[Json], optional: tuple[str, ...]) -> Iterator[Mismatch]:
    """Yields the differences between two lists of options, which may come in any order."""
    if not all(isinstance(option, dict) and isinstance(option.get("box"), str) for option in given):
        yield Mismatch(("options",), f'expected objects with a "box" and its "points", got {excerpt(given)}')
        return
    legal, offered = ({option["box"]: option for option in options} for options in (expected, given))
    if lacking := [box for box in legal if box not in offered]:
        yield Mismatch(("options",), f"these legal boxes are missing: {excerpt(lacking)}")
    if surplus := [box for box in offered if box not in legal]:
        yield Mismatch(("options",), f"these boxes are not legal: {excerpt(surplus)}")
    if len(offered) < len(given):
        yield Mismatch(("options",), "a box is listed twice")
    for box, option in legal.items():
        if box in offered:
            yield from _in_fields(("options", box), option, offered[box], optional)


def _is_same(expected: Json, got: Json) -> bool:
    """Tells whether two JSON values are equal: 3.0 is 3, but true is not 1."""
    if isinstance(expected, list):
        return isinstance(got, list) and len(got) == len(expected) and all(map(_is_same, expected, got))
    return bool(expected == got) and isinstance(expected, bool) == isinstance(got, bool)
