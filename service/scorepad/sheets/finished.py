"""A finished reading: what each table's lines were taken for, and the games that came of it."""

from typing import NamedTuple

from scorepad.sheets.games import SheetGame
from scorepad.sheets.grid import Tab
from scorepad.sheets.labels.vocabulary import Meanings, Vocabulary
from scorepad.sheets.labels.wording import SheetWording
from scorepad.sheets.notes import Note
from scorepad.sheets.tables import Table


class ReadTable(NamedTuple):
    table: Table
    vocabulary: Vocabulary
    meanings: Meanings


class FinishedReading(NamedTuple):
    tabs: list[Tab]
    wording: SheetWording
    tables: list[ReadTable]  # those that gave no card too
    games: list[SheetGame]
    corrections: list[Note]
