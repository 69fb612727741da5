"""The parts that a variant is made of. Field names and defaults are those of the definition format."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Literal, NamedTuple

from scorepad.rules.lazy import lazy

Dice = tuple[int, ...]
"""The faces that show, sorted."""

ColumnPoints = tuple[int | None, ...]
"""What each box of a column holds, by row. None is open."""

JokerRule = Literal["forced", "free", "anywhere"]


def holds_points(points: int | None) -> bool:
    return points is not None and points > 0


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

    @lazy
    def face(self) -> int | None:
        return common_face(case.face for case in self.cases)


def common_face(faces: Iterable[int | None]) -> int | None:
    """A face category is one whose cases all use one face."""
    distinct = set(faces)
    return distinct.pop() if len(distinct) == 1 else None


class Tier(NamedTuple):
    start: int
    points: int


_START = attrgetter("start")


def highest_tier(tiers: Sequence[Tier], reached: int) -> Tier | None:
    passed = bisect(tiers, reached, key=_START)
    return tiers[passed - 1] if passed else None


@dataclass(frozen=True, kw_only=True)
class Named:
    id: str
    name: str = ""
    labels: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return self.name or self.id


_ORDERS = {
    "free": "in any order",
    "down": "from the top down",
    "up": "from the bottom up",
    "announced": "announced after the first roll",
}


@dataclass(frozen=True, kw_only=True)
class Column(Named):
    multiplier: int = 1
    order: Literal["free", "down", "up", "announced"] = "free"

    @property
    def is_announced(self) -> bool:
        return self.order == "announced"

    def fill_order(self, row_count: int) -> Sequence[int]:
        """The rows in the order in which they must be filled; none, if any order will do."""
        rows = range(row_count)
        return rows if self.order == "down" else rows[::-1] if self.order == "up" else ()

    def describe(self) -> str:
        return _ORDERS[self.order]

    def next_rows(self, points: ColumnPoints) -> list[int]:
        """The open rows that the column's order lets come next."""
        for row in self.fill_order(len(points)):
            if points[row] is None:
                return [row]
        return [row for row, held in enumerate(points) if held is None]


@dataclass(frozen=True, kw_only=True)
class Award(Named):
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
