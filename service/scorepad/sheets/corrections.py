"""Changing cells before they are read: as the organiser says, and where a mark stands for something else."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PureWindowsPath
from typing import NoReturn

from scorepad.english import listed, quote
from scorepad.problems import Problem
from scorepad.rules.findings import Finding
from scorepad.sheets.cells import whole_number
from scorepad.sheets.grid import Cell, Source, Tab
from scorepad.sheets.instructions import Instructions
from scorepad.sheets.notes import Note
from scorepad.sheets.unpacking.limits import check_cells, clip

_ADDRESS = re.compile(r"(?:(?P<place>.+)!)?\$?(?P<column>[A-Za-z]{1,3})\$?(?P<row>[1-9][0-9]{0,6})", re.DOTALL)
_DITTO_MARKS = frozenset(['"', "''", "〃", "″", "“", "”", "„", '-"-', "-//-", "-||-"])
_TEXT_MARK = re.compile(r"'(?![a-z] )(?=.)")  # but not that of a name like 't Hart


def correct(tabs: Sequence[Tab], only_file: str | None, told: Instructions) -> tuple[list[Tab], list[Note]]:
    """Returns the tabs as they are to be read, and a note for each correction.

    A key of `labels` that is a cell's address is written into that cell, where it then serves as a label.
    """
    places = _places(tabs, only_file) if told.corrections or told.labels else {}
    changes: dict[Source, dict[tuple[int, int], str]] = defaultdict(dict)
    notes = []
    for address, text in told.corrections.items():
        cells = _cells_at(address, places)
        if cells is None or len(cells) != 1:
            _refuse(address, cells, tabs)
        [(tab, cell)], clipped = cells, clip(text)
        changes[tab.source][cell.row, cell.column] = clipped
        notes.append(_corrected(tab.source, cell, clipped))
    for address in told.labels:
        cells = _cells_at(address, places)
        if cells and len(cells) == 1:
            [(tab, cell)] = cells
            if "!" in address or not (cell.text or _is_written(address, tab)):
                changes[tab.source][cell.row, cell.column] = address
    areas = [_area(tab, changes[tab.source]) for tab in tabs]
    check_cells(sum(len(rows) * len(columns) for rows, columns in areas))
    changed = (_changed(tab, changes[tab.source], *area) for tab, area in zip(tabs, areas, strict=True))
    return list(map(_without_marks, changed)), notes


def _places(tabs: Sequence[Tab], only_file: str | None) -> dict[str, list[Tab]]:
    """Returns the tabs that may be meant by each text before the "!" of an address."""
    places = defaultdict(list)
    for tab in tabs:
        name, file = tab.source.tab, tab.source.file or only_file or ""
        spellings = {name, "'" + name.replace("'", "''") + "'"}
        in_a_file = {f"{each}:{spelling}" for each in (file, PureWindowsPath(file).name) for spelling in spellings}
        for place in {text.casefold() for text in ("", *spellings, *in_a_file)}:
            places[place].append(tab)
    return places


def _cells_at(address: str, places: dict[str, list[Tab]]) -> list[tuple[Tab, Cell]] | None:
    """Returns the cell on each tab that the address may mean, or None if it is no address."""
    match = _ADDRESS.fullmatch(address.strip())
    if not match:
        return None
    column = 0
    for letter in match["column"].upper():
        column = 26 * column + ord(letter) - ord("A") + 1
    row, column = int(match["row"]) - 1, column - 1
    tabs = places.get((match["place"] or "").casefold(), [])
    return [(tab, Cell(tab.text_at(row, column), row, column)) for tab in tabs]


def _refuse(address: str, cells: list[tuple[Tab, Cell]] | None, tabs: Sequence[Tab]) -> NoReturn:
    if cells is None:
        fault = "is no cell's address"
    else:
        fault = "could be on several tabs" if cells else "is on no tab that was sent"
    examples = listed((quote(tab.source.address_of(Cell("", 4, 2))) for tab in tabs), "or", most=3)
    raise Problem.of(
        "unknown_cell", f"{quote(address)} {fault}. Write it like {examples}.", "corrections", address, written=address
    )


def _is_written(text: str, tab: Tab) -> bool:
    return any(cell.casefold() == text.casefold() for row in tab.rows for cell in row if len(cell) == len(text))


def _corrected(source: Source, cell: Cell, text: str) -> Note:
    before, after = (quote(each) if each else "a blank" for each in (cell.text, text))
    number = whole_number(cell.text)
    written = cell.text or None if number is None else number
    finding = Finding("cell_corrected", f"This was corrected from {before} to {after}.", written=written)
    return Note(finding.with_facts(corrected_to=text or None), source, cell)


def _area(tab: Tab, changes: dict[tuple[int, int], str]) -> tuple[range, range]:
    """Returns the rows and the columns that the tab spans with these changes."""
    corners = [place for place, text in changes.items() if text]
    if tab.rows and tab.rows[0]:
        corners += [(tab.top, tab.left), (tab.top + len(tab.rows) - 1, tab.left + len(tab.rows[0]) - 1)]
    if not corners:
        return range(0), range(0)
    rows, columns = zip(*corners, strict=True)
    return range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)


def _changed(tab: Tab, changes: dict[tuple[int, int], str], rows: range, columns: range) -> Tab:
    if not changes:
        return tab
    texts = [[changes.get((row, column), tab.text_at(row, column)) for column in columns] for row in rows]
    return Tab(tab.source, rows.start, columns.start, texts, set(tab.unsaved).difference(changes))


def _without_marks(tab: Tab) -> Tab:
    """Returns the tab with the cell above for each ditto mark, and without the apostrophes that mark text."""

    def plain_rows() -> Iterator[list[str]]:
        above = [""] * len(tab.rows[0])
        for row in tab.rows:
            if not _DITTO_MARKS.isdisjoint(row):
                row = [over if text in _DITTO_MARKS and over else text for text, over in zip(row, above, strict=True)]
            if "'" in "".join(row):
                row = [text[1:].strip() if _TEXT_MARK.match(text) else text for text in row]
            above = row if any(row) else above
            yield row

    return tab._replace(rows=list(plain_rows())) if tab.rows else tab
