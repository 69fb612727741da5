"""A first tab for a photo, before the game is known: plain labels, and the likeliest number wherever numbers stand."""

from collections.abc import Sequence
from itertools import islice, product
from math import dist
from statistics import median_low

from scorepad.photos.results import Writing
from scorepad.sheets.cells import are_ticks, is_a_word
from scorepad.sheets.grid import Tab
from scorepad.sheets.labels.wording import SheetWording
from scorepad.sheets.shares import HALF, QUARTER, SEVERAL, share
from scorepad.sheets.unpacking.limits import clip
from scorepad.sheets.writing import odds
from scorepad.sheets.writing.label_columns import LabelColumn, find_labels
from scorepad.sheets.writing.likelihoods import Likelihoods
from scorepad.sheets.writing.pages import PhotoTab, has_numbers
from scorepad.sheets.writing.printed_labels import PrintedLabels
from scorepad.sheets.writing.titles import without_titles

_UNREADABLE = "?"
_WIDE = 1.5

Grid = Sequence[Sequence[Writing]]


def transcribe(photo: PhotoTab, wording: SheetWording, printed: PrintedLabels) -> Tab:
    """Returns the photo as a tab. Its labels may run down a column, or across a row."""
    written = [[cell.writing for cell in row] for row in photo.picture.rows]
    rows = without_titles(written, photo.picture.table_top, wording)
    columns = list(zip(*rows, strict=True))
    down, across = (find_labels([[each.text for each in line] for line in grid], printed) for grid in (columns, rows))
    if sum(found.boxes for found in across.values()) > sum(found.boxes for found in down.values()):
        texts = _texts(rows, across, wide=set())
    else:
        texts = list(map(list, zip(*_texts(columns, down, _wide_columns(photo)), strict=True)))
    return Tab(photo.source, photo.top, 0, [list(map(clip, row)) for row in texts])


def _texts(columns: Grid, labels: dict[int, LabelColumn], wide: set[int]) -> list[list[str]]:
    """Returns the texts by column. The boxes start at the first known label, or the first row of numbers."""
    with_numbers = (row for row, cells in enumerate(zip(*columns, strict=True)) if has_numbers(cells))
    start = min([*(found.start for found in labels.values()), *islice(with_numbers, 1)], default=0)
    fullest = max((sum(map(_is_a_clear_number, column[start:])) for column in columns), default=0)
    texts = [
        labels[at].texts if at in labels else _column(each, start, fullest, at in wide)
        for at, each in enumerate(columns)
    ]
    if len(labels) == 1:
        [(at, found)] = labels.items()
        for row, column in product(found.section_titles, texts[at + 1 :]):
            column[row] = ""  # only strokes from the lines around it reach into this gap
    return texts


def _column(column: Sequence[Writing], start: int, fullest: int, is_wide: bool) -> list[str]:
    """Returns the texts of a column of hints or of scores. `fullest` is the most clear numbers in any column."""
    heads, body = column[:start], column[start:]
    filled = [writing for writing in body if writing.blank < odds.BLANK]
    if _holds_hints(filled, is_wide):
        return [*map(_words, heads), *(writing.text if _is_print(writing) else "" for writing in body)]
    has_only_stray_marks = len(filled) < HALF * fullest and share(filled, _is_a_clear_number) < HALF
    if has_only_stray_marks and not any(map(_name, heads[-1:])):
        return [*map(_name, heads), *[""] * len(body)]
    return [*map(_name, heads), *map(_number, body)]


def _holds_hints(filled: Sequence[Writing], is_wide: bool) -> bool:
    """Tells a column of hints. Blurred ones seem to hold numbers, but few clear ones, and arrows pass for dashes."""
    words = sum(map(_is_print, filled))
    scores = sum(_is_a_clear_number(writing) and Likelihoods.of(writing).likeliest != 0 for writing in filled)
    has_few_scores = scores < QUARTER * len(filled) and len(filled) > SEVERAL
    return words >= max(HALF * len(filled), SEVERAL) or (has_few_scores and (is_wide or words >= SEVERAL))


def _wide_columns(photo: PhotoTab) -> set[int]:
    """Returns the columns that are far wider than most, as one with sentences is."""
    widths = [dist(*cell.corners[:2]) for row in photo.picture.rows[-1:] for cell in row]
    return {at for at, width in enumerate(widths) if width > _WIDE * median_low(widths)}


def _is_a_clear_number(writing: Writing) -> bool:
    return max(writing.numbers.values(), default=0) >= odds.CLEAR


def _is_print(writing: Writing) -> bool:
    has_letters = sum(map(str.isalpha, writing.text)) >= SEVERAL and not are_ticks(writing.text)
    is_sure = writing.confidence >= odds.SURE_OF_WORDS and not Likelihoods.of(writing).is_legible
    return has_letters and is_sure and is_a_word(writing.text)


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
    numbers = (value for value in Likelihoods.of(writing, has_signs=True).shares if value is not None)
    return str(next(numbers, _UNREADABLE))
