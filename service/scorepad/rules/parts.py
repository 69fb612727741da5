"""The parts that a variant is made of. Field names and defaults are those of the definition format."""

from bisect import bisect
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from operator import attrgetter
from typing import Literal, NamedTuple

from scorepad.rules.lazy import lazy

Dice = tuple[int, ...]
"""The faces that show, sorted."""

ColumnPoints = tuple[int | None, ...]
"""What each box of a column holds, by row. None is open."""

ColumnPath = tuple[tuple[int, ...], ...]
"""A way through a column: its steps in turn, each with its rows, which may be filled in any order."""

BoxKind = Literal["own", "faces", "others"]
"""To a joker: the category of the face rolled, the other face categories, and the rest."""


def holds_points(points: int | None) -> bool:
    return points is not None and points > 0


def with_points(column: ColumnPoints, row: int, points: int) -> ColumnPoints:
    changed = list(column)
    changed[row] = points
    return tuple(changed)


class Ending(NamedTuple):
    """How a turn ended, but for its dice. A first roll is served whatever this says."""

    roll: int
    served: bool = False  # the last roll threw all the dice


@dataclass(frozen=True, slots=True)
class Case:
    face: int | None = None
    groups: tuple[int, ...] = ()
    run: int | None = None
    contains: tuple[int, ...] = ()
    within: tuple[int, ...] = ()
    sum: int | None = None
    min_sum: int | None = None
    max_sum: int | None = None
    roll: int | None = None
    served: bool = False
    points: int = 0
    add: Literal["all", "matched"] | None = None
    multiplier: int = 1
    wins: bool = False

    @property
    def is_a_miss(self) -> bool:
        """Any dice meet it, for a fixed score below 0."""
        return self.points < 0 and self == Case(points=self.points)


@dataclass(frozen=True, eq=False)
class Category:
    id: str
    name: str
    section: str
    cases: tuple[Case, ...]
    counted: bool = True
    requires: str | None = None
    beats: str | None = None
    prefer: Literal["highest", "lowest"] = "highest"
    labels: tuple[str, ...] = ()

    @lazy
    def face(self) -> int | None:
        """None unless it is a face category. It may be 0."""
        return common_face(case.face for case in self.cases if not case.is_a_miss)


def common_face(faces: Iterable[int | None]) -> int | None:
    """Returns the face that all of a category's cases name, which makes it a face category; or else None."""
    distinct = set(faces)
    return distinct.pop() if len(distinct) == 1 else None


class Tier(NamedTuple):
    start: int
    points: int
    per_point: int = 0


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


@dataclass(frozen=True, kw_only=True)
class Column(Named):
    multiplier: int = 1
    order: Literal["free", "down", "up", "announced"] = "free"
    paths: tuple[ColumnPath, ...] = ()
    max_rolls: int | None = None
    served: bool = False
    stake: int | None = None

    @property
    def is_free(self) -> bool:
        return self.order == "free" and not self.paths

    @property
    def has_a_limit(self) -> bool:
        return self.max_rolls is not None or self.served

    def pays_for(self, roll: int, served: bool) -> bool:
        """Tells whether a turn that ended so is within the column's limit. Any other may still go there, for 0."""
        return roll <= (self.max_rolls or roll) and (served or roll == 1 or not self.served)

    @property
    def is_announced(self) -> bool:
        return self.order == "announced"

    def is_open_after(self, roll: int) -> bool:
        """Tells whether a throw may go to this column after this roll, when no box was announced."""
        return roll == 1 or not self.is_announced

    @property
    def rows_on_paths(self) -> set[int]:
        return {row for path in self.paths for step in path for row in step}

    def fill_order(self, row_count: int) -> Sequence[int]:
        """Returns the rows in the order in which they must be filled, or nothing if any order will do."""
        rows = range(row_count)
        return rows if self.order == "down" else rows[::-1] if self.order == "up" else ()

    def next_rows(self, points: ColumnPoints) -> list[int]:
        """Returns the open rows that the column's order lets come next."""
        for row in self.fill_order(len(points)):
            if points[row] is None:
                return [row]
        empty = [row for row, held in enumerate(points) if held is None]
        if not self.paths:
            return empty
        barred = self.barred_rows(frozenset(empty))
        return [row for row in empty if row not in barred]

    def barred_rows(self, empty: Set[int]) -> set[int]:
        """Returns the rows that cannot be filled yet, as an empty row comes before them on every path that has them."""
        on_a_path, reached = set[int](), set[int]()
        for path in self.paths:
            is_clear = True
            for step in path:
                on_a_path.update(step)
                reached.update(step if is_clear else ())
                is_clear = is_clear and empty.isdisjoint(step)
        return on_a_path - reached

    def puts_before(self, first: int, second: int) -> bool:
        """Tells whether the row `first` must be filled before the row `second`."""
        if self.paths:
            return second in self.barred_rows({first})
        return first < second if self.order == "down" else first > second and self.order == "up"


@dataclass(frozen=True, kw_only=True)
class Award(Named):
    tiers: tuple[Tier, ...]
    categories: tuple[str, ...] = ()
    measure: Literal["points", "boxes"] = "points"


@dataclass(frozen=True)
class Ranking:
    ties: tuple[str, ...] = ()
    lowest: bool = False

    @property
    def sign(self) -> int:
        """Points times this are the better, the higher they are."""
        return -1 if self.lowest else 1


@dataclass(frozen=True)
class Place:
    """Where a joker may go, and for what."""

    to: tuple[BoxKind, ...]
    pays: Literal["usual", "joker", "highest", "nothing"] = "usual"
    if_own_filled: bool = False
    must: bool = False
    bonus: bool = True


@dataclass(frozen=True)
class Joker:
    category: str
    places: tuple[Place, ...]


BOX_KINDS: tuple[BoxKind, ...] = ("own", "faces", "others")

JOKER_RULES = {
    "forced": (Place(("own",), must=True), Place(("others",), "joker", must=True), Place(("faces",), "nothing")),
    "free": (Place(("others",), "joker", if_own_filled=True), Place(BOX_KINDS)),
    "anywhere": (Place(BOX_KINDS, "highest"),),
}
"""A joker's `rule` is the name of a list of places."""


@dataclass(frozen=True, eq=False, slots=True)
class Box:
    """A category in a column, with the positions of both on the card."""

    id: str
    category: Category
    row: int
    column: int
