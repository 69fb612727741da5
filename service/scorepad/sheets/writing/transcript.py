"""A first tab for a photo, before the game is known: plain labels, and the likeliest number wherever numbers stand."""

from collections.abc import Sequence
from itertools import product

from scorepad.photos.results import Writing
from scorepad.sheets.cells import are_ticks, is_a_word
from scorepad.sheets.grid import Tab
from scorepad.sheets.shares import HALF, SEVERAL
from scorepad.sheets.unpacking.limits import clip
from scorepad.sheets.writing import odds
from scorepad.sheets.writing.label_columns import LabelColumn, find_labels
from scorepad.sheets.writing.likelihoods import Likelihoods
from scorepad.sheets.writing.pages import PhotoTab
from scorepad.sheets.writing.printed_labels import PrintedLabels

UNREADABLE = "?"

Grid = Sequence[Sequence[Writing]]


def transcribe(photo: PhotoTab, printed: PrintedLabels) -> Tab:
    """Returns the photo as a tab. Its labels may run down a column, or across a row."""
    rows = [[cell.writing for cell in row] for row in photo.picture.rows]
    columns = list(zip(*rows, strict=True))
    down, across = (find_labels([[each.text for each in line] for line in grid], printed) for grid in (columns, rows))
    if sum(found.boxes for found in across.values()) > sum(found.boxes for found in down.values()):
        return Tab(photo.source, 0, 0, _texts(rows, across))
    return Tab(photo.source, 0, 0, list(map(list, zip(*_texts(columns, down), strict=True))))


def _texts(columns: Grid, labels: dict[int, LabelColumn]) -> list[list[str]]:
    start = min((found.start for found in labels.values()), default=None)
    texts = [labels[at].texts if at in labels else _column(column, start) for at, column in enumerate(columns)]
    if len(labels) == 1:
        [(at, found)] = labels.items()
        for row, column in product(found.section_titles, texts[at + 1 :]):
            column[row] = ""  # only strokes from the lines around it reach into this gap
    return [list(map(clip, column)) for column in texts]


def _column(column: Sequence[Writing], start: int | None) -> list[str]:
    """Returns the texts of a column of scores or of hints. `start` is the row of the first box, if that is known."""
    filled = [writing for writing in column[start:] if writing.blank < odds.BLANK]
    if sum(map(_is_print, filled)) >= max(HALF * len(filled), SEVERAL):
        return [_words(writing) for writing in column]
    if start is None:
        return [_words(writing) if _is_no_number(writing) else _number(writing) for writing in column]
    return [*map(_name, column[:start]), *map(_number, column[start:])]


def _is_no_number(writing: Writing) -> bool:
    return is_a_word(writing.text) and not Likelihoods.of(writing).is_legible


def _is_print(writing: Writing) -> bool:
    has_letters = sum(map(str.isalpha, writing.text)) >= SEVERAL and not are_ticks(writing.text)
    return has_letters and writing.confidence >= odds.SURE_OF_WORDS and _is_no_number(writing)


def _words(writing: Writing) -> str:
    """Returns the text, unless it is only an arrow or some other ornament."""
    return writing.text if any(map(str.isalnum, writing.text)) else ""


def _name(writing: Writing) -> str:
    """Returns what heads a column. A name that cannot be read is left out, and not guessed."""
    return _words(writing) if writing.confidence >= odds.SURE_OF_WORDS else ""


def _number(writing: Writing) -> str:
    if writing.blank >= odds.BLANK:
        return ""
    if _is_print(writing) or are_ticks(writing.text):
        return writing.text
    numbers = (value for value in Likelihoods.of(writing).shares if value is not None)
    return str(next(numbers, UNREADABLE))
