"""The parts that a variant is made of. Field names and defaults are those of the definition format."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

Dice = tuple[int, ...]
"""The faces of one roll, sorted."""

JokerRule = Literal["forced", "free", "anywhere"]


@dataclass(frozen=True, slots=True)
class Case:
    face: int | None = None
    groups: tuple[int, ...] = ()
    run: int | None = None
    contains: tuple[int, ...] = ()
    within: tuple[int, ...] = ()
    sum: int | None = None
    roll: int | None = None
    points: int = 0
    add: Literal["all", "matched"] | None = None
    multiplier: int = 1
    wins: bool = False


@dataclass(frozen=True, eq=False)
class Category:
    id: str
    name: str
    section: str
    cases: tuple[Case, ...]
    counted: bool = True
    requires: str | None = None
    labels: tuple[str, ...] = ()

    @cached_property
    def face(self) -> int | None:
        return common_face(case.face for case in self.cases)


def common_face(faces: Iterable[int | None]) -> int | None:
    """A face category is one whose cases all use one face."""
    distinct = set(faces)
    return distinct.pop() if len(distinct) == 1 else None


class Tier(NamedTuple):
    start: int
    points: int


@dataclass(frozen=True, kw_only=True)
class _Named:
    id: str
    name: str = ""
    labels: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Threshold(_Named):
    section: str
    tiers: tuple[Tier, ...]
    add_excess: bool = False


@dataclass(frozen=True, kw_only=True)
class Difference(_Named):
    plus: str
    minus: str
    times: str | None = None
    floor: int | None = None

    @cached_property
    def categories(self) -> tuple[str, ...]:
        return (self.plus, self.minus, self.times) if self.times else (self.plus, self.minus)


@dataclass(frozen=True, kw_only=True)
class Extra(_Named):
    category: str
    points: int
    even_if_zero: bool = False


Bonus = Threshold | Difference | Extra


@dataclass(frozen=True, kw_only=True)
class Column(_Named):
    multiplier: int = 1
    order: Literal["free", "down", "up", "announced"] = "free"


@dataclass(frozen=True, kw_only=True)
class Award(_Named):
    tiers: tuple[Tier, ...]
    categories: tuple[str, ...] = ()
    measure: Literal["points", "boxes"] = "points"


@dataclass(frozen=True)
class Joker:
    category: str
    rule: JokerRule


@dataclass(frozen=True, eq=False, slots=True)
class Box:
    """A category in a column, with the positions of both on the card."""

    id: str
    category: Category
    row: int
    column: int
