"""What stands on a tab: labels on the left, then the players' cards, and hints on the right.

All tabs of a pad are alike, so this is worked out once however many games there are.
"""

from collections.abc import Iterator, Sequence
from math import ceil
from textwrap import shorten
from typing import Any, NamedTuple

from xlsxwriter.utility import xl_rowcol_to_cell

from scorepad.labels.printing import column_labels, heading_word, line_labels
from scorepad.pads.allowed import Validations, allowed_on
from scorepad.pads.hints import Hints
from scorepad.pads.sums import CardSums
from scorepad.rules.lines import card_lines
from scorepad.rules.variant import Variant

# Widths are in characters, and heights in points.
LABEL_WIDTH, HINT_WIDTH = 20, 36
_CARD_WIDTH, _NARROW_BOX_WIDTH = 12, 5
_LEAST_HEIGHT, _MOST_HEIGHT = 30, 409  # Excel allows no higher row
_TURNED_CHARACTER_HEIGHT, _MOST_TITLE_HEIGHT = 8, 120
_LINE_HEIGHT, _HINT_LINE_HEIGHT = 15, 12
_HINT_CHARACTERS_A_LINE = 40  # their type is smaller
_LONGEST_HINT = _MOST_HEIGHT // _HINT_LINE_HEIGHT * _HINT_CHARACTERS_A_LINE


class PadCell(NamedTuple):
    """A cell of a pad. One that spans several columns is merged. Only the style "sum" holds a formula."""

    row: int
    column: int
    style: str
    content: str = ""
    span: int = 1


class PadTab:
    """One tab of a pad. `accepted` says what each box accepts, by its row and its column on the first card."""

    def __init__(self, variant: Variant, language: str) -> None:
        self._variant, self._language = variant, language
        self.card_width = len(variant.columns)
        self.header_rows = 1 if self.card_width == 1 else 2
        self.box_width = _CARD_WIDTH if self.card_width == 1 else _NARROW_BOX_WIDTH
        self._titles = list(column_labels(variant, language).values())
        self._longest_title = max(map(len, self._titles), default=0)
        self._titles_are_turned = self._longest_title >= self.box_width

        self._lines = dict(enumerate(card_lines(variant), start=self.header_rows))
        self._positions = {line.id: row for row, line in self._lines.items()}
        self._labels = line_labels(variant, language)
        self._wording = Hints(variant, language)
        self._hints = {line.id: _fitting(self._wording.beside(line)) for line in self._lines.values()}
        self.validations = Validations()
        boxes = [cell for cell in self.card(0, "") if cell.style == "box"]
        self.accepted = {(box.row, box.column): self._validation(box) for box in boxes}

    def hint_column(self, players: int) -> int:
        return 1 + players * self.card_width

    def labels_and_hints(self, players: int) -> Iterator[PadCell]:
        """Yields the labels and the hints."""
        yield PadCell(0, 0, "name", heading_word("player", self._language))
        for row, line in self._lines.items():
            yield PadCell(row, 0, "label" if line.kind == "category" else "sum label", self._labels[line.id])
            yield PadCell(row, self.hint_column(players), "hint", self._hints[line.id])

    def card(self, seat: int, player: str) -> Iterator[PadCell]:
        """Yields one player's headings, boxes and sums."""
        left = 1 + seat * self.card_width
        sums = CardSums(self._variant, self._positions, range(left, left + self.card_width))
        yield PadCell(0, left, "name", player, span=self.card_width)
        if self.card_width > 1:
            style = "turned name" if self._titles_are_turned else "name"
            yield from (PadCell(1, at, style, title) for at, title in enumerate(self._titles, left))
        for row, line in self._lines.items():
            span = self.card_width if line.kind in ("total", "award") else 1
            for column in range(0, self.card_width, span):
                formula = sums.formula(line, column)
                place = row, left + column
                yield PadCell(*place, "sum", formula, span) if formula else PadCell(*place, "box")

    def heights(self, players: Sequence[str]) -> dict[int, int]:
        """Returns the height that each row needs to show its texts."""
        name_lines = ceil(max(map(len, players)) / (self.box_width * self.card_width))
        heights = {0: max(_LEAST_HEIGHT, _LINE_HEIGHT * name_lines)}
        if self.card_width > 1:
            turned = min(_TURNED_CHARACTER_HEIGHT * (self._longest_title + 1), _MOST_TITLE_HEIGHT)
            heights[1] = turned if self._titles_are_turned else _LINE_HEIGHT
        for row, line in self._lines.items():
            label_lines = ceil(len(self._labels[line.id]) / LABEL_WIDTH)
            hint_lines = ceil(len(self._hints[line.id]) / _HINT_CHARACTERS_A_LINE)
            heights[row] = max(_LEAST_HEIGHT, _LINE_HEIGHT * label_lines, _HINT_LINE_HEIGHT * hint_lines)
        return heights

    def _validation(self, box: PadCell) -> dict[str, Any]:
        scores = allowed_on(self._variant, self._lines[box.row], box.column - 1)
        return self._wording.refusal(scores) | self.validations.of(scores, xl_rowcol_to_cell(box.row, box.column))


def _fitting(hint: str) -> str:
    """Returns the hint, cut short at a word if the highest row could not show it."""
    return hint if len(hint) <= _LONGEST_HINT else shorten(hint, _LONGEST_HINT, placeholder=" …")
