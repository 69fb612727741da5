"""Reads every cell of a table, each as words or as a short entry, and the text above the table."""

from typing import NamedTuple

import numpy as np

from scorepad.photos.arrays import Rectangle
from scorepad.photos.handwriting import read_entry
from scorepad.photos.ink import find_ink
from scorepad.photos.lattice import Lattice
from scorepad.photos.models import TextModels
from scorepad.photos.printing import read_words
from scorepad.photos.results import NO_WRITING, Writing
from scorepad.photos.straightening import TEXT_HEIGHT, Straightened

_WORD_FROM = 2.3  # a line of text that is this many times as wide as high is hardly a number
_HEADING_REACH = 5 * TEXT_HEIGHT
_MOST_HEADINGS = 3


class PlacedWriting(NamedTuple):
    place: Rectangle
    writing: Writing


def read_table(
    picture: Straightened, lattice: Lattice, text: list[Rectangle], models: TextModels
) -> list[list[PlacedWriting]]:
    """Returns the rows of the table, after a row for each line of text just above it."""
    ink = find_ink(picture, lattice)
    rows = _headings(picture, lattice, text, models)
    for row in range(lattice.shape[0]):
        cells = [lattice.cell(row, column) for column in range(lattice.shape[1])]
        writings = [NO_WRITING] * len(cells)
        for first, last in _spans(lattice, row, text):
            lines = _lines_in(cells[first].joined(cells[last]), text)
            own_ink = ink.of_cell(row, first) if first == last else None
            could_be_words = own_ink is None or len(lines) > 1 or any(_is_long(line) for line in lines)
            words = read_words(picture.grey, lines, models) if could_be_words else NO_WRITING
            if own_ink is None or _is_wording(words):
                writings[first] = words
            else:
                writings[first] = read_entry(own_ink, models)
        rows.append(list(map(PlacedWriting, cells, writings)))
    return rows


def _is_long(line: Rectangle) -> bool:
    return line.width >= _WORD_FROM * line.height


def _is_wording(writing: Writing) -> bool:
    return sum(map(str.isalpha, writing.text)) >= 3 and writing.confidence >= 0.8


def _spans(lattice: Lattice, row: int, text: list[Rectangle]) -> list[tuple[int, int]]:
    """Returns the first and last column of each cell. Two are one where text runs across and no line is drawn."""
    spans = [(0, 0)]
    for column in range(1, lattice.shape[1]):
        cell = lattice.cell(row, column)
        is_crossed = any(
            cell.top < line.middle_y < cell.bottom
            and line.left + line.height / 3 < cell.left < line.right - line.height / 3
            for line in text
        )
        if is_crossed and lattice.lacks_left_border(row, column):
            spans[-1] = (spans[-1][0], column)
        else:
            spans.append((column, column))
    return spans


def _lines_in(cell: Rectangle, text: list[Rectangle]) -> list[Rectangle]:
    """Returns the parts of lines of text that lie in a cell."""
    parts = [(line, line.within(cell.grown(-2, 3))) for line in text if cell.top <= line.middle_y < cell.bottom]
    return [part for line, part in parts if part.height > 4 and part.width > min(0.6 * line.width, 0.8 * line.height)]


def _headings(
    picture: Straightened, lattice: Lattice, text: list[Rectangle], models: TextModels
) -> list[list[PlacedWriting]]:
    first_row = [lattice.cell(0, column) for column in range(lattice.shape[1])]
    top = min(cell.top for cell in first_row)
    above = [
        line
        for line in text
        if top - _HEADING_REACH < line.middle_y < top
        and first_row[0].left < line.right
        and line.left < first_row[-1].right
    ]
    rows: list[list[PlacedWriting]] = []
    while above and len(rows) < _MOST_HEADINGS:
        lowest = max(above, key=lambda line: line.middle_y)
        lines = [line for line in above if line.middle_y >= lowest.top]
        above = [line for line in above if line.middle_y < lowest.top]
        starts = [line.left + min(line.height, line.width / 2) for line in lines]
        columns = np.searchsorted([cell.left for cell in first_row[1:]], starts)
        row = []
        for column, cell in enumerate(first_row):
            own = [line for line, home in zip(lines, columns, strict=True) if home == column]
            place = Rectangle(cell.left, lowest.top, cell.right, lowest.bottom)
            row.append(PlacedWriting(place, read_words(picture.grey, own, models)))
        if any(placed.writing.text for placed in row):
            rows.insert(0, row)
    return rows
