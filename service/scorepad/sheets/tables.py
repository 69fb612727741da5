"""A table of scorecards, the same for every layout. Its labels are still text, so any variant can read it.

A *line* has a label: it is a row of a pad, a column of a wide table, or a category's name in a long one. A *strip*
crosses all lines, and may be a card: it is a column of a pad, a row of a wide table, or a group of rows in a long one.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from scorepad.rules.lazy import lazy
from scorepad.sheets.grid import Cell, Source

TableLayout = Literal["pad", "wide", "long"]

NO_ROW = -1  # in a long table, of a card that lacks the line


class TableLine(NamedTuple):
    """A label and its cells. All but the label are by strip."""

    label: Cell
    texts: Sequence[str]
    rows: Sequence[int]
    columns: Sequence[int]

    def cell(self, strip: int) -> Cell:
        return Cell(self.texts[strip], self.rows[strip], self.columns[strip])


@dataclass(frozen=True, eq=False)
class Table:
    source: Source
    anchor: Cell
    layout: TableLayout
    heads: list[TableLine]  # those above a pad, or the id columns of a long table, which hold no scores
    lines: list[TableLine]
    rows: range  # those of the tab's used range that it takes up
    columns: Collection[int]
    title: str = ""
    unsaved: Collection[tuple[int, int]] = ()
    in_card_order: bool = True  # unlike a log of turns

    @lazy
    def labels(self) -> tuple[str, ...]:
        return tuple([line.label.text for line in self.lines])

    @property
    def strips(self) -> range:
        return range(len(self.lines[0].texts) if self.lines else 0)

    def only(self, strips: Sequence[int], lines: int) -> "Table":
        """Returns these strips of the first lines."""
        if strips == self.strips and lines == len(self.lines):
            return self

        def narrowed(line: TableLine) -> TableLine:
            texts, rows, columns = line[1:]
            return TableLine(
                line.label, [texts[s] for s in strips], [rows[s] for s in strips], [columns[s] for s in strips]
            )

        return replace(self, heads=list(map(narrowed, self.heads)), lines=list(map(narrowed, self.lines[:lines])))
