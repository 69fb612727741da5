"""Laying the pad out: labels on the left, then the players' columns, and hints on the right."""

import io
from collections.abc import Sequence
from datetime import UTC, datetime
from math import ceil
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_rowcol_to_cell

from scorepad.labels.printing import heading_word, language_for, line_labels
from scorepad.pads.allowed import Validations, allowed_on
from scorepad.pads.sums import CardSums
from scorepad.rules.descriptions import describe
from scorepad.rules.lines import Line, card_lines
from scorepad.rules.variant import Variant

_CREATED = datetime(2000, 1, 1, tzinfo=UTC)  # so that the same request gives the same bytes
_RULED = {"border": 1, "border_color": "#9aa39f", "valign": "vcenter"}
_TEXT = _RULED | {"num_format": "@", "text_wrap": True}  # it stays text when it is edited, too
_SHADED = {"bg_color": "#eef2f0"}
_STYLES = {
    "name": _TEXT | {"bold": True, "align": "center", "bg_color": "#d5e6de"},
    "hint": _TEXT | {"font_size": 9, "font_color": "#4d5754"},
    "label": _TEXT,
    "sum label": _TEXT | _SHADED | {"bold": True},
    "box": _RULED | {"align": "center"},
    "sum": _RULED | _SHADED | {"align": "center", "bold": True},
}
# Widths are in characters, and heights in points.
_LABEL_WIDTH, _CARD_WIDTH, _BOX_WIDTH, _HINT_WIDTH = 20, 12, 7, 36
_ROW_HEIGHT, _HINT_LINE_HEIGHT, _HINT_CHARACTERS_A_LINE = 33, 12, 40
_MOST_COLUMNS_UPRIGHT = 9
_A4 = 9


def blank_pad(variant: Variant, players: Sequence[str], games: int, lang: str) -> bytes:
    content, language = io.BytesIO(), language_for(lang)
    with Workbook(content, {"in_memory": True}) as book:
        book.set_properties({"created": _CREATED})
        pad = _Pad(book, variant, players, language)
        for number in range(1, games + 1):
            pad.draw(book.add_worksheet(f"{heading_word('game', language)} {number}"))
        for scores, name in pad.validations.names.items():
            book.define_name(name, scores)
    return content.getvalue()


class _Pad:
    def __init__(self, book: Any, variant: Variant, players: Sequence[str], language: str) -> None:
        self._variant, self._players, self._language = variant, players, language
        self._styles = {name: book.add_format(style) for name, style in _STYLES.items()}
        self._lines, self._labels = card_lines(variant), line_labels(variant, language)
        width = len(variant.columns)
        self._header_rows = 1 if width == 1 else 2
        self._positions = {line.id: at for at, line in enumerate(self._lines, start=self._header_rows)}
        self._cards = [range(1 + seat * width, 1 + (seat + 1) * width) for seat in range(len(players))]
        self._sums = [CardSums(variant, self._positions, card) for card in self._cards]
        self._hint_column = self._cards[-1].stop
        self.validations = Validations()

    def draw(self, tab: Any) -> None:
        self._set_up_the_page(tab)
        self._write_headings(tab)
        for line in self._lines:
            self._write_label_and_hint(tab, line)
            if line.kind in ("total", "award"):
                self._write_across_each_card(tab, line)
            else:
                for column in range(len(self._variant.columns)):
                    self._write_in_one_column(tab, line, column)

    def _set_up_the_page(self, tab: Any) -> None:
        titles = max(len(column.title) for column in self._variant.columns)
        box_width = _CARD_WIDTH if self._header_rows == 1 else min(max(titles + 2, _BOX_WIDTH), _CARD_WIDTH)
        tab.set_column(0, 0, _LABEL_WIDTH)
        tab.set_column(1, self._hint_column - 1, box_width)
        tab.set_column(self._hint_column, self._hint_column, _HINT_WIDTH)
        tab.set_row(0, _ROW_HEIGHT)
        tab.freeze_panes(self._header_rows, 1)
        tab.hide_gridlines(2)
        tab.set_paper(_A4)
        tab.set_margins(left=0.5, right=0.5)
        tab.fit_to_pages(1, 1)
        if self._hint_column > _MOST_COLUMNS_UPRIGHT:
            tab.set_landscape()
        name = "".join(filter(str.isprintable, self._variant.name)).replace("&", "+")  # & starts a code there
        tab.set_header(f"&L{name}&R&A")

    def _write_headings(self, tab: Any) -> None:
        self._write_text(tab, 0, 0, heading_word("player", self._language), "name")
        for player, card in zip(self._players, self._cards, strict=True):
            self._join(tab, 0, card, "name")
            self._write_text(tab, 0, card[0], player, "name")
            if len(card) > 1:
                for at, column in zip(card, self._variant.columns, strict=True):
                    self._write_text(tab, 1, at, column.title, "name")

    def _write_label_and_hint(self, tab: Any, line: Line) -> None:
        row = self._positions[line.id]
        hint = describe(self._variant, line) if line.part else ""
        tab.set_row(row, max(_ROW_HEIGHT, _HINT_LINE_HEIGHT * ceil(len(hint) / _HINT_CHARACTERS_A_LINE)))
        self._write_text(tab, row, 0, self._labels[line.id], "label" if line.kind == "category" else "sum label")
        self._write_text(tab, row, self._hint_column, hint, "hint")

    def _write_across_each_card(self, tab: Any, line: Line) -> None:
        row = self._positions[line.id]
        for card, sums in zip(self._cards, self._sums, strict=True):
            self._join(tab, row, card, "sum")
            tab.write_formula(row, card[0], sums.formula(line, column=0), self._styles["sum"], "")

    def _write_in_one_column(self, tab: Any, line: Line, column: int) -> None:
        row, by_hand = self._positions[line.id], []
        for card, sums in zip(self._cards, self._sums, strict=True):
            if formula := sums.formula(line, column):
                tab.write_formula(row, card[column], formula, self._styles["sum"], "")
            else:
                tab.write_blank(row, card[column], None, self._styles["box"])
                by_hand.append(xl_rowcol_to_cell(row, card[column]))
        if by_hand:
            validation = self.validations.of(allowed_on(self._variant, line, column), by_hand[0])
            tab.data_validation(by_hand[0], validation | {"multi_range": " ".join(by_hand)})

    def _join(self, tab: Any, row: int, card: range, style: str) -> None:
        if len(card) > 1:
            tab.merge_range(row, card[0], row, card[-1], "", self._styles[style])

    def _write_text(self, tab: Any, row: int, column: int, text: str, style: str) -> None:
        if text:
            tab.write_string(row, column, text, self._styles[style])
        else:
            tab.write_blank(row, column, None, self._styles[style])
