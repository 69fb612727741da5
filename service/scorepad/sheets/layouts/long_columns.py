"""Which columns of a long table hold the category, the score and the dice: by their headings, or by their content."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from scorepad.sheets.cells import is_a_word, looks_like_dice, whole_number
from scorepad.sheets.grid import Cell, Tab
from scorepad.sheets.labels.wording import GAME_HEADINGS, SheetWording
from scorepad.sheets.layouts.label_runs import fewest_marks
from scorepad.sheets.shares import HALF, QUARTER, SEVERAL, THIRD, share

ID_HEADINGS = ("player", *GAME_HEADINGS, "date", "team", "column")
SAMPLE = 400  # rows
MOST_COLUMNS = 60

_FEWEST_LABELS = 7
_FEW_BLANKS = 1 / 10
_OFTEN = 1 / 8
_HIGHEST_FACE = 10
_CARDS_PER_LABEL = 1.5

ColumnTexts = Sequence[str]


class Roles(NamedTuple):
    label: int
    score: int
    dice: int | None


class HeadedRows:
    """A header, if there is one, and the filled rows under it."""

    def __init__(self, tab: Tab, wording: SheetWording, header_row: int | None, rows: list[int]) -> None:
        self.tab, self.wording, self.header_row, self.rows = tab, wording, header_row, rows
        self.header = [""] * len(tab.rows[0]) if header_row is None else tab.rows[header_row]
        self.kinds = [wording.heading(text) for text in self.header]

    def heading(self, column: int) -> Cell:
        row = self.rows[0] if self.header_row is None else self.header_row
        return self.tab.cell(row, column)._replace(text=self.header[column])

    def headed(self, *kinds: str | None) -> list[int]:
        return [column for column, kind in enumerate(self.kinds) if kind in kinds]


def find_roles(block: HeadedRows) -> Roles | None:
    """Returns the columns of the category, the score and the dice, or None if the block is no long table."""
    sample = [block.tab.rows[row] for row in block.rows[:SAMPLE]]
    sample = [cells for cells in sample if len(cells) - cells.count("") > 1]
    is_headed = bool(block.headed("category") and block.headed("score") and block.headed(*ID_HEADINGS))
    if not sample or (not is_headed and (len(sample) < _FEWEST_LABELS or len(block.header) > MOST_COLUMNS)):
        return None
    columns = list(zip(*sample, strict=True))
    label = block.headed("category")[0] if is_headed else _label_column(block, columns)
    if label is None or not _has_enough_labels(block.wording, columns[label]):
        return None
    others = [column for column in range(len(columns)) if column != label and block.kinds[column] not in ID_HEADINGS]
    dice = next((at for at in others if block.kinds[at] in ("dice", None) and _holds_dice(columns[at])), None)
    scores = (
        block.headed("score")[:1] if is_headed else [at for at in others if at != dice and _holds_scores(columns[at])]
    )
    if not scores and dice is not None:
        scores = [dice]
    if len(scores) != 1:
        return None
    roles = Roles(label, scores[0], None if dice == scores[0] else dice)
    ids = (texts for at, texts in enumerate(columns) if at not in roles and (at < label or len(set(texts)) > 1))
    return roles if is_headed or any(_names_cards(texts, columns[label]) for texts in ids) else None


def _label_column(block: HeadedRows, columns: Sequence[ColumnTexts]) -> int | None:
    """Returns the column of words with most known boxes, or else the one that changes most from row to row."""

    def likeness(column: int) -> tuple[int, bool, int, int]:
        texts = columns[column]
        known = sum(bool(block.wording.word(text).box) for text in set(texts))
        changes = sum(text != above for above, text in pairwise(texts) if text) / len(texts)
        is_headed_so = block.kinds[column] == "category"
        return known if known >= SEVERAL else 0, is_headed_so, int(changes / QUARTER), len(set(texts))

    def is_wordy(texts: ColumnTexts) -> bool:
        words = set(filter(is_a_word, set(texts)))
        return len(words) >= SEVERAL and share(texts, words.__contains__) > THIRD and share(texts) > 1 - _FEW_BLANKS

    wordy = [at for at, texts in enumerate(columns) if block.kinds[at] not in ID_HEADINGS and is_wordy(texts)]
    return max(wordy, key=likeness, default=None)


def _has_enough_labels(wording: SheetWording, labels: ColumnTexts) -> bool:
    known = {wording.word(text).box for text in set(labels) if text} - {None}
    return len(known) >= fewest_marks(wording) or len(set(labels)) >= _FEWEST_LABELS


def _holds_dice(texts: ColumnTexts) -> bool:
    return share(list(filter(None, texts)), looks_like_dice) > HALF


def _holds_scores(texts: ColumnTexts) -> bool:
    """Tells scores from other numbers. They often fall, unlike turns and running totals, and are larger than dice."""
    numbers = [number for text in texts if (number := whole_number(text)) is not None]
    falls = sum(number < above for above, number in pairwise(numbers))
    return len(numbers) >= THIRD * len(texts) and falls > _OFTEN * len(numbers) and max(numbers) > _HIGHEST_FACE


def _names_cards(texts: ColumnTexts, labels: ColumnTexts) -> bool:
    """Tells whether a column may say whose card a row is. "Section" may not, since each label has but one.

    Who    Section  Box     Points
    North  upper    Sixes   18
    South  upper    Sixes   12
    """
    values = set(texts) - {""}
    if len(values) == 1 and "" not in texts:
        return True
    pairs = {(text, label) for text, label in zip(texts, labels, strict=True) if text}
    recurs = 1 < len(values) <= QUARTER * len(texts)
    return recurs and len(pairs) >= _CARDS_PER_LABEL * len({label for _, label in pairs})
