"""A photo, or a page of a PDF, among the tabs of a request."""

from collections.abc import Sequence
from typing import NamedTuple

from scorepad.photos.results import NO_WRITING, PicturePage, Writing
from scorepad.sheets.cells import is_number
from scorepad.sheets.grid import Source, Tab
from scorepad.sheets.shares import HALF


class PhotoTab(NamedTuple):
    source: Source
    file: str  # its name, which `source` has only among several
    picture: PicturePage
    top: int = 0  # 1 where a blank row is left for the names, since the picture starts with scores

    def writing_at(self, row: int, column: int) -> Writing:
        """Returns what may stand in a cell. One outside the table is blank."""
        rows, row = self.picture.rows, row - self.top
        return rows[row][column].writing if 0 <= row < len(rows) and 0 <= column < len(rows[row]) else NO_WRITING

    def as_a_tab(self) -> Tab:
        """Returns the likeliest free text of each cell."""
        return Tab(self.source, self.top, 0, [[cell.writing.text for cell in row] for row in self.picture.rows])


def photo_tabs(pages: Sequence[PicturePage], is_a_pdf: bool, file: str, among_files: str | None) -> list[PhotoTab]:
    """Returns a tab for each page of a file. That of a photo is named like a text file's."""
    return [
        PhotoTab(Source(f"Page {number}" if is_a_pdf else "Sheet1", among_files), file, page, _top(page))
        for number, page in enumerate(pages, start=1)
    ]


def has_numbers(row: Sequence[Writing]) -> bool:
    """Tells whether a row holds scores: half its texts are numbers, not counting a label and a hint."""
    texts = [writing.text for writing in row if writing.text]
    numbers = sum(map(is_number, texts))
    return numbers > 0 and numbers >= HALF * (len(texts) - 2)


def _top(page: PicturePage) -> int:
    return int(any(has_numbers([cell.writing for cell in row]) for row in page.rows[:1]))
