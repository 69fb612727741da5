"""What a report says about a sheet itself, as opposed to one of its cards."""

from collections.abc import Mapping
from typing import NamedTuple

from scorepad.rules.findings import Finding
from scorepad.sheets.grid import Cell, Source


class Note(NamedTuple):
    """With `doubt`, another reading could change a total, a player or a winner."""

    finding: Finding
    source: Source
    cell: Cell | None = None
    doubt: bool = False
    variant: str | None = None
    definition: Mapping[str, object] | None = None
    category: str | None = None


class Ignored(NamedTuple):
    source: Source
    cell: Cell | None
    reason: str
    harmless: bool = False  # it holds no scores and is nobody's card


def doubt(code: str, detail: str, source: Source, cell: Cell) -> Note:
    return Note(Finding(code, detail, written=cell.text or None), source, cell, doubt=True)
