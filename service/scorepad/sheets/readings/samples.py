"""Tables with the same labels are read alike, and a few of their cards stand for all."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from scorepad.rules.lazy import lazy
from scorepad.sheets.cells import holds_something, looks_like_an_entry
from scorepad.sheets.tables import Table

_FIRST_STRIPS = 24
_FOR_RARE_LINES = 8
_RARE = 3
_MOST_LINES = 200
_MOST_LINES_WEIGHED = 1_400  # more than the largest card has

Strip = tuple[Table, int]


class TableGroup:
    """Tables with the same layout and labels. Their sample takes in some of the `favoured` strips."""

    def __init__(self, tables: list[Table], favoured: Sequence[Strip] = ()) -> None:
        self.tables, self._favoured = tables, favoured
        self.labels = tables[0].labels[:_MOST_LINES_WEIGHED]
        self.in_card_order = tables[0].in_card_order

    @lazy
    def sample(self) -> list[Table]:
        """The first strips, and some in which a line that is mostly 0 is not. A pad is taken whole."""
        chosen: dict[Table, set[int]] = defaultdict(set)
        for table, strip in islice(self._scored_strips(), _FIRST_STRIPS):
            chosen[table].update(range(strip + 1) if strip < 4 * _FIRST_STRIPS else [strip])
        for table, strip in self._favoured[:_FOR_RARE_LINES]:
            chosen[table].add(strip)
        rare = (found for line in range(min(len(self.labels), _MOST_LINES)) for found in self._rare_in(line, chosen))
        for table, strip in list(islice(rare, _FOR_RARE_LINES)):
            chosen[table].add(strip)
        return [
            table.only(table.strips if _is_a_small_pad(table) else sorted(strips), len(self.labels))
            for table, strips in chosen.items()
        ]

    @lazy
    def strips(self) -> list[Strip]:
        """Those of the sample that may be cards in some game."""
        return [(table, strip) for table in self.sample for strip in table.strips if _is_scored(table, strip)]

    @property
    def is_sampled_whole(self) -> bool:
        return next(islice(self._scored_strips(), _FIRST_STRIPS, None), None) is None

    @lazy
    def texts(self) -> list[list[str]]:
        """Those of these strips, by line."""
        return [[table.lines[line].texts[strip] for table, strip in self.strips] for line in range(len(self.labels))]

    def _scored_strips(self) -> Iterator[Strip]:
        return ((table, strip) for table in self.tables for strip in table.strips if _is_scored(table, strip))

    def _rare_in(self, line: int, chosen: dict[Table, set[int]]) -> Iterable[Strip]:
        seen = sum(holds_something(table.lines[line].texts[strip]) for table in chosen for strip in chosen[table])
        if seen >= _RARE:
            return ()
        others = (
            (table, strip)
            for table in self.tables
            for strip, text in enumerate(table.lines[line].texts)
            if text and holds_something(text) and strip not in chosen.get(table, ())
        )
        return list(islice(others, _RARE - seen))


def group_by_labels(tables: Iterable[Table]) -> list[TableGroup]:
    alike = defaultdict(list)
    for table in tables:
        alike[table.layout, table.labels].append(table)
    return list(map(TableGroup, alike.values()))


def _is_a_small_pad(table: Table) -> bool:
    return table.layout == "pad" and len(table.strips) <= 4 * _FIRST_STRIPS


def _is_scored(table: Table, strip: int) -> bool:
    texts = [text for line in table.lines[:_MOST_LINES] if (text := line.texts[strip])]
    return 3 * sum(map(looks_like_an_entry, texts)) > len(texts)
