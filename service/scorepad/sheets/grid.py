"""A tab as a rectangle of text, whatever format it was saved in."""

from collections.abc import Collection
from typing import NamedTuple

RowAndColumn = tuple[int, int]


class Cell(NamedTuple):
    text: str
    row: int
    column: int

    @property
    def place(self) -> RowAndColumn:
        return self.row, self.column

    @property
    def address(self) -> str:
        letters, number = "", self.column + 1
        while number:
            number, letter = divmod(number - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{self.row + 1}"


class Source(NamedTuple):
    """Where a table stands. `file` is given only where several are checked as one."""

    tab: str
    file: str | None = None

    def address_of(self, cell: Cell) -> str:
        """Returns the cell's address as `corrections` and `labels` take it."""
        return ("" if self.file is None else f"{self.file}:") + f"{self.tab}!{cell.address}"


class Tab(NamedTuple):
    """The texts of a tab. `rows` is its used range, which starts at `top`, `left`. An empty cell is ""."""

    source: Source
    top: int
    left: int
    rows: list[list[str]]
    unsaved: Collection[tuple[int, int]] = ()  # the row and column of each formula whose value is not in the file

    def cell(self, row: int, column: int) -> Cell:
        return Cell(self.rows[row][column], self.top + row, self.left + column)

    def text_at(self, row: int, column: int) -> str:
        """Returns the text in this row and column of the whole tab, which may lie outside the used range."""
        row, column = row - self.top, column - self.left
        return self.rows[row][column] if 0 <= row < len(self.rows) and 0 <= column < len(self.rows[row]) else ""

    def first_cell(self, row: int) -> Cell:
        """Returns the leftmost cell that holds anything, in a row that does."""
        return self.cell(row, next(column for column, text in enumerate(self.rows[row]) if text))
