"""Trying each layout on a tab, and accounting for what none of them takes."""

from collections.abc import Sequence
from functools import partial

from scorepad.rules.findings import Finding
from scorepad.sheets.cells import is_number
from scorepad.sheets.grid import Tab
from scorepad.sheets.labels.wording import SheetWording
from scorepad.sheets.layouts.card_starts import CardStarts
from scorepad.sheets.layouts.long import find_long_tables
from scorepad.sheets.layouts.pads import find_pads, find_wide_tables
from scorepad.sheets.notes import Ignored, Note
from scorepad.sheets.tables import Table
from scorepad.sheets.unpacking.limits import check_tables


def find_tables(tabs: Sequence[Tab], wording: SheetWording) -> tuple[list[Table], list[Ignored], list[Note]]:
    card_starts = CardStarts(wording)
    tables: list[Table] = []
    ignored: list[Ignored] = []
    doubts = []
    for tab in tabs:
        on_tab, outside = _find_on_tab(tab, wording, card_starts)
        tables += on_tab
        ignored += outside
        check_tables(len(tables))
        if (card_starts.used_up or wording.is_cut_short) and outside:
            detail = "The file has so many unknown words that tables without known labels were not sought everywhere."
            doubts.append(
                Note(Finding("search_cut_short", detail).with_facts(reason="unknown_words"), tab.source, doubt=True)
            )
    return tables, ignored, doubts


def _find_on_tab(tab: Tab, wording: SheetWording, card_starts: CardStarts) -> tuple[list[Table], list[Ignored]]:
    tables: list[Table] = []
    rest = tab
    # The category column of a long table would pass for a pad, and the rows of a pad for cards of a wide table.
    for find in (
        find_long_tables,
        partial(find_pads, card_starts=card_starts),
        partial(find_wide_tables, card_starts=card_starts),
    ):
        found = list(find(rest, wording)) if any(map(any, rest.rows)) else []
        tables += found
        rest = _without(rest, found)
    if not tables:
        is_empty = not any(map(any, tab.rows))
        reason, code = ("the tab is empty", "empty_tab") if is_empty else ("no category labels", "no_labels")
        return [], [Ignored(tab.source, None, reason, not any(map(_has_numbers, tab.rows)), code)]
    ignored = [
        Ignored(tab.source, tab.first_cell(row), "a row with numbers, outside any table", code="outside_tables")
        for row, cells in enumerate(rest.rows)
        if _has_numbers(cells)
    ]
    return sorted(tables, key=lambda table: table.anchor.place), ignored


def _without(tab: Tab, tables: Sequence[Table]) -> Tab:
    rows = list(tab.rows)
    for table in tables:
        kept = [column for column in range(len(tab.rows[0])) if column not in table.columns]
        for row in table.rows:
            texts, rows[row] = rows[row], [""] * len(rows[row])
            for column in kept:
                rows[row][column] = texts[column]
    return tab._replace(rows=rows)


def _has_numbers(cells: Sequence[str]) -> bool:
    return any(is_number(text) for text in cells if text[-1:].isdigit() or text.endswith("%"))
