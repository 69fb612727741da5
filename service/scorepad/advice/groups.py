"""The rows of a column that have to do with each other, and what has to be remembered of them."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import NamedTuple

from scorepad.rules.bonuses import Tally
from scorepad.rules.jokers import NO_EXTRA, extra_standing
from scorepad.rules.parts import Box, ColumnPoints
from scorepad.rules.placements import blocking_pairs
from scorepad.rules.variant import Variant, once_per_variant

Key = tuple[int, int, tuple[Hashable, ...]]
"""The open rows, what a roll of the extra category would be, and each link's memory."""


class Link(NamedTuple):
    """A rule that joins some rows, for as long as one of them is open."""

    rows: int  # a bit for each
    memory: Callable[[Tally], Hashable]


class Group(NamedTuple):
    column: int
    rows: tuple[int, ...]
    links: tuple[Link, ...]
    has_the_extra_row: bool

    def has(self, box: Box) -> bool:
        return box.column == self.column and box.row in self.rows

    def open_bits(self, points: ColumnPoints) -> int:
        return bits_of(row for row in self.rows if points[row] is None)

    def key(self, variant: Variant, tally: Tally, open_bits: int) -> Key:
        """Returns what must be remembered of a column. Cards with the same key have the same future in these rows."""
        extra = extra_standing(variant, tally.points) if self.has_the_extra_row else NO_EXTRA
        return open_bits, extra, tuple([link.memory(tally) for link in self.links if link.rows & open_bits])


@once_per_variant
def groups_of(variant: Variant) -> list[Group]:
    """Returns the groups, with each box in just one. A row that no rule joins to another is a group by itself."""
    links = [Link(bits_of(bonus.remembers(variant.layout)), bonus.memory) for bonus in variant.bonuses]
    links += [Link(bits_of(pair), partial(_points_in, pair)) for pair in blocking_pairs(variant)]
    all_rows = range(len(variant.categories))
    found = []
    for index, column in enumerate(variant.columns):
        in_order = bits_of(column.fill_order(len(all_rows)) or column.rows_on_paths)
        for joined in _joined([1 << row for row in all_rows], [in_order, *(link.rows for link in links)]):
            rows = tuple(row for row in all_rows if joined >> row & 1)
            own_links = tuple(link for link in links if link.rows & joined)
            found.append(Group(index, rows, own_links, variant.extra_row in rows))
    return sorted(found, key=lambda group: (group.column, group.rows))


def bits_of(rows: Iterable[int]) -> int:
    return sum({1 << row for row in rows})


def _joined(groups: list[int], links: list[int]) -> list[int]:
    for link in filter(None, links):
        untouched = [group for group in groups if not group & link]
        merged = sum(group for group in groups if group & link)
        groups = [*untouched, merged]
    return groups


def _points_in(rows: tuple[int, ...], tally: Tally) -> Hashable:
    return tuple([tally.points[row] for row in rows])
