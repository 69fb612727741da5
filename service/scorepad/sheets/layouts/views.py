"""A tab seen so that labels run down a column. A wide table is a pad turned on its side."""

from collections.abc import Sequence

from scorepad.sheets.cells import is_wording, looks_like_an_entry
from scorepad.sheets.grid import Cell, Tab
from scorepad.sheets.tables import TableLine

LOOK_ACROSS = 8  # how far from its label a line's first scores may stand
SAMPLE = 40  # so many rows or columns stand for all

_TITLE_REACH = 3


class View:
    def __init__(self, tab: Tab, turned: bool) -> None:
        self.tab = tab
        self.turned = turned
        across: Sequence[Sequence[str]] = list(zip(*tab.rows, strict=True))
        self.rows: Sequence[Sequence[str]] = across if turned else tab.rows
        self.columns: Sequence[Sequence[str]] = tab.rows if turned else across
        self.nowhere = len(self.columns)  # a column that is always empty

    def cell(self, row: int, column: int) -> Cell:
        return self.tab.cell(column, row) if self.turned else self.tab.cell(row, column)

    def right_of(self, row: int, column: int) -> Sequence[str]:
        return self.rows[row][column + 1 : column + 1 + LOOK_ACROSS]

    def left_of(self, row: int, column: int) -> Sequence[str]:
        return self.rows[row][max(column - LOOK_ACROSS, 0) : column]

    def lines(self, labels: Sequence[tuple[int, Cell]], columns: Sequence[int]) -> list[TableLine]:
        """Returns a line for each row and its label, with a strip for each of these columns."""
        row_offset, column_offset = (self.tab.left, self.tab.top) if self.turned else (self.tab.top, self.tab.left)
        across = [column_offset + column for column in columns]
        lines = []
        for row, label in labels:
            cells, along = self.rows[row], [row_offset + row] * len(columns)
            texts = [cells[column] if column < len(cells) else "" for column in columns]
            lines.append(
                TableLine(label, texts, across, along) if self.turned else TableLine(label, texts, along, across)
            )
        return lines


def title_over(tab: Tab, header_row: int) -> tuple[int, str]:
    """Returns the row and the text of a title just above a header, or else the header's row and no text."""
    for row in reversed(range(max(header_row - _TITLE_REACH, 0), header_row)):
        if texts := list(filter(None, tab.rows[row])):
            first, *others = texts
            is_title = not looks_like_an_entry(first) and (not others or (len(others) == 1 and is_wording(first)))
            return (row, " ".join(texts)) if is_title else (header_row, "")
    return header_row, ""
