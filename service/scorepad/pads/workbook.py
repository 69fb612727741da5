"""Writing the pad as an XLSX file."""

import io
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_rowcol_to_cell

from scorepad.labels.printing import heading_word, language_for
from scorepad.pads.limits import check_size
from scorepad.pads.pages import BOTTOM_MARGIN, SIDE_MARGIN, TOP_MARGIN, plan_pages, width_in_points
from scorepad.pads.tab import HINT_WIDTH, LABEL_WIDTH, PadCell, PadTab
from scorepad.rules.variant import Variant

_CREATED = datetime(2000, 1, 1, tzinfo=UTC)  # so that the same request gives the same bytes
# Columns are measured in digits of the default font. Nearly every system has this one, or one just as wide.
_UNIT_OF_WIDTH = {"font_name": "Arial", "font_size": 10}
_RULED = {"font_size": 11, "border": 1, "border_color": "#9aa39f", "valign": "vcenter"}
_TEXT = _RULED | {"num_format": "@", "text_wrap": True}  # it stays text when it is edited, too
_SHADED = {"bg_color": "#eef2f0"}
_NAME = _TEXT | {"bold": True, "align": "center", "bg_color": "#d5e6de"}
_NUMBER = _RULED | {"align": "center", "shrink": True}  # or one too long for its box would show as ###
_STYLES = {
    "name": _NAME,
    "turned name": _NAME | {"rotation": 90},
    "hint": _TEXT | {"font_size": 9, "font_color": "#4d5754"},
    "label": _TEXT,
    "sum label": _TEXT | _SHADED | {"bold": True},
    "box": _NUMBER,
    "sum": _NUMBER | _SHADED | {"bold": True},
}
_A4 = 9


def blank_pad(variant: Variant, players: Sequence[str], games: int, lang: str) -> bytes:
    """Returns the workbook. Raises `Problem` if it would be too large."""
    content, language = io.BytesIO(), language_for(lang)
    tab = PadTab(variant, language)
    check_size(variant, tab, len(players), games)
    with Workbook(content, {"in_memory": True, "default_format_properties": _UNIT_OF_WIDTH}) as book:
        book.set_properties({"created": _CREATED})
        pad = _Pad(book, tab, players, variant.name)
        for number in range(1, games + 1):
            pad.draw(book.add_worksheet(f"{heading_word('game', language)} {number}"))
        for scores, name in tab.validations.names.items():
            book.define_name(name, scores)
    return content.getvalue()


class _Pad:
    def __init__(self, book: Any, tab: PadTab, players: Sequence[str], title: str) -> None:
        self._tab, self._heights = tab, tab.heights(players)
        self._styles = {name: book.add_format(style) for name, style in _STYLES.items()}
        self._title = "".join(filter(str.isprintable, title)).replace("&", "+")  # & starts a code in a header
        self._hint_column = tab.hint_column(len(players))
        self._cells = list(tab.labels_and_hints(len(players)))
        for seat, player in enumerate(players):
            self._cells += tab.card(seat, player)
        self._accepted = {box: each | {"multi_range": self._on_every_card(*box)} for box, each in tab.accepted.items()}
        blocks = [tab.card_width * width_in_points(tab.box_width)] * len(players) + [width_in_points(HINT_WIDTH)]
        heights = list(self._heights.values())
        heading, rows = sum(heights[: tab.header_rows]), heights[tab.header_rows :]
        self._paging = plan_pages(width_in_points(LABEL_WIDTH), blocks, heading, rows)

    def draw(self, sheet: Any) -> None:
        self._set_up_the_page(sheet)
        for row, height in self._heights.items():
            sheet.set_row(row, height)
        for cell in self._cells:
            self._write(sheet, cell)
        for (row, column), validation in self._accepted.items():
            sheet.data_validation(row, column, row, column, validation)

    def _on_every_card(self, row: int, column: int) -> str:
        return " ".join(xl_rowcol_to_cell(row, at) for at in range(column, self._hint_column, self._tab.card_width))

    def _set_up_the_page(self, sheet: Any) -> None:
        sheet.set_column(0, 0, LABEL_WIDTH)
        sheet.set_column(1, self._hint_column - 1, self._tab.box_width)
        sheet.set_column(self._hint_column, self._hint_column, HINT_WIDTH)
        sheet.freeze_panes(self._tab.header_rows, 1)
        sheet.hide_gridlines(2)
        sheet.set_paper(_A4)
        sheet.set_margins(left=SIDE_MARGIN, right=SIDE_MARGIN, top=TOP_MARGIN, bottom=BOTTOM_MARGIN)
        if self._paging.is_landscape:
            sheet.set_landscape()
        if self._paging.pages == 1:
            sheet.fit_to_pages(1, 1)
        else:
            sheet.set_print_scale(self._paging.scale)
            sheet.set_v_pagebreaks([1 + block * self._tab.card_width for block in self._paging.breaks])
            sheet.repeat_columns(0)
            sheet.repeat_rows(0, self._tab.header_rows - 1)
        sheet.set_header(f"&L{self._title}&R&A")

    def _write(self, sheet: Any, cell: PadCell) -> None:
        style = self._styles[cell.style]
        if cell.span > 1:
            sheet.merge_range(cell.row, cell.column, cell.row, cell.column + cell.span - 1, "", style)
        if cell.style == "sum":
            sheet.write_formula(cell.row, cell.column, cell.content, style, "")
        elif cell.content:
            sheet.write_string(cell.row, cell.column, cell.content, style)
        else:
            sheet.write_blank(cell.row, cell.column, None, style)
