"""Reads every cell of a table, each as words or as a short entry, and the text above the table."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from scorepad.photos.arrays import Pixels, Rectangle
from scorepad.photos.handwriting import read_entry
from scorepad.photos.ink import CellInk, TableInk, find_ink
from scorepad.photos.lattice import Lattice
from scorepad.photos.models import THREADS, TextModels
from scorepad.photos.printing import read_words
from scorepad.photos.results import NO_WRITING, Writing
from scorepad.photos.ruling import is_light_text
from scorepad.photos.straightening import TEXT_HEIGHT, Straightened

_WORD_FROM = 2.3  # a line of text that is this many times as wide as high is hardly a number
_NUMBER_FROM = 0.8
_HEADING_REACH = 5 * TEXT_HEIGHT
_MOST_HEADINGS = 3


class PlacedWriting(NamedTuple):
    place: Rectangle
    writing: Writing


def read_table(
    picture: Straightened, lattice: Lattice, text: list[Rectangle], models: TextModels
) -> list[list[PlacedWriting]]:
    """Returns the rows of the table."""
    read_row = partial(_read_row, picture.grey, find_ink(picture, lattice), text, models)
    with ThreadPoolExecutor(THREADS) as threads:
        return list(threads.map(read_row, range(lattice.shape[0])))


def side_by_side(tables: list[list[list[PlacedWriting]]], lattices: list[Lattice]) -> list[list[PlacedWriting]]:
    """Returns the rows of several tables as one. A shorter table is filled up with blank cells that have no height."""
    rows: list[list[PlacedWriting]] = [[] for _ in range(max(map(len, tables)))]
    for table, lattice in zip(tables, lattices, strict=True):
        last = [lattice.cell(lattice.shape[0] - 1, column) for column in range(lattice.shape[1])]
        filler = [PlacedWriting(cell._replace(top=cell.bottom), NO_WRITING) for cell in last]
        for row, cells in zip_longest(rows, table, fillvalue=filler):
            row += cells
    return rows


def _read_row(grey: Pixels, ink: TableInk, text: list[Rectangle], models: TextModels, row: int) -> list[PlacedWriting]:
    cells = [ink.lattice.cell(row, column) for column in range(ink.lattice.shape[1])]
    writings: list[Writing] = []
    for first, last in _spans(ink.lattice, row, text):
        whole = cells[first].joined(cells[last])
        if first < last and _is_wording(words := read_words(grey, _lines_in(whole, text), models)):
            writings += [words, *[NO_WRITING] * (last - first)]
        else:
            writings += [
                _read_cell(grey, _lines_in(cells[column], text), ink.of_cell(row, column), models)
                for column in range(first, last + 1)
            ]
    return list(map(PlacedWriting, cells, writings))


def _read_cell(grey: Pixels, lines: list[Rectangle], ink: CellInk | None, models: TextModels) -> Writing:
    """Returns the cell's words or its entry. What its shape suggests is tried first, which mostly spares the other."""
    # No one writes on a dark ground, so light text is print.
    if lines and all(is_light_text(grey[line.slices]) for line in lines):
        return read_words(grey, lines, models)
    looks_like_words = ink is None or len(lines) > 1 or any(_could_be_a_word(line, ink) for line in lines)
    words = read_words(grey, lines, models) if looks_like_words else NO_WRITING
    if _is_wording(words):
        return words
    if ink is None:
        return NO_WRITING
    entry = read_entry(ink, models)
    if sum(entry.numbers.values()) >= _NUMBER_FROM:
        return entry
    if not looks_like_words:
        words = read_words(grey, lines, models)
    if words.text and words.confidence > entry.confidence:
        return replace(entry, text=words.text, confidence=words.confidence)
    return entry


def _could_be_a_word(line: Rectangle, ink: CellInk) -> bool:
    """Returns whether a line is long, or much longer than the ink, some of which was then lost with a border."""
    return line.width >= min(_WORD_FROM * line.height, ink.bounds.width + 1.2 * line.height)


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
    room = cell.grown(-2, cell.height / 3)  # a label for two rows may lie on the border between them
    parts = [(line, line.within(room)) for line in text if cell.top <= line.middle_y < cell.bottom]
    return [part for line, part in parts if part.height > 4 and part.width > min(0.6 * line.width, 0.8 * line.height)]


def read_headings(
    picture: Straightened, lattice: Lattice, text: list[Rectangle], models: TextModels
) -> list[list[PlacedWriting]]:
    """Returns a row for each line of text just above the table, with each phrase in the column where it starts."""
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
