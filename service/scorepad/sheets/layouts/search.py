"""Trying each layout on a tab, and accounting for what none of them takes."""

from scorepad.sheets.cells import is_number
from scorepad.sheets.grid import Tab
from scorepad.sheets.labels.wording import Wording
from scorepad.sheets.layouts.long import find_long_tables
from scorepad.sheets.layouts.pads import find_pads, find_wide_tables
from scorepad.sheets.notes import Ignored
from scorepad.sheets.tables import Table


def find_tables(tab: Tab, wording: Wording) -> tuple[list[Table], list[Ignored]]:
    tables: list[Table] = []
    rest = tab
    # The category column of a long table would pass for a pad, and the rows of a pad for cards of a wide table.
    for find in (find_long_tables, find_pads, find_wide_tables):
        found = list(find(rest, wording)) if any(map(any, rest.rows)) else []
        tables += found
        taken = {row for table in found for row in table.rows}
        blank = [""] * len(tab.rows[0]) if taken else []
        rest = rest._replace(rows=[blank if row in taken else cells for row, cells in enumerate(rest.rows)])
    if not tables:
        reason = "no category labels" if any(map(any, tab.rows)) else "the tab is empty"
        return [], [Ignored(tab.source, None, reason)]
    ignored = [
        Ignored(tab.source, tab.first_cell(row), "a row with numbers, outside any table")
        for row, cells in enumerate(rest.rows)
        if any(map(is_number, filter(None, cells)))
    ]
    return sorted(tables, key=lambda table: table.anchor[1:]), ignored
