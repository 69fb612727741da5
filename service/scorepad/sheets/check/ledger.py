"""Which cells the cards of a reading were made from, and which numbers that leaves."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from scorepad.rules.lazy import lazy
from scorepad.sheets.auditing import CheckedCard
from scorepad.sheets.cells import holds_something
from scorepad.sheets.finished import Finished, ReadTable
from scorepad.sheets.grid import Cell, Source, Tab
from scorepad.sheets.labels.vocabulary import boxes_in
from scorepad.sheets.tables import Line, Table

Place = tuple[int, int]
"""The row and the column of a cell."""


class Alike(NamedTuple):
    """The cards of all tables whose lines were read alike, with the first of those tables."""

    read: ReadTable
    cards: list[CheckedCard]

    @property
    def is_borne_out(self) -> bool:
        """Each card that has a total has the right one, and most have one."""
        right = sum(card.has_the_right_total and bool(card.written_total) for card in self.cards)
        return 2 * right > len(self.cards) and all(card.result.valid for card in self.cards)


class Ledger:
    """It is drawn up from the games, so a card that is in none counts as unread."""

    def __init__(self, reading: Finished) -> None:
        self.tabs, self.wording, self.tables, self.games, corrections = reading
        self.corrected = {(note.source, note.cell.row, note.cell.column) for note in corrections if note.cell}
        self.cards: dict[Table, list[CheckedCard]] = defaultdict(list)
        for game in self.games:
            for card in game.cards:
                self.cards[card.written.table].append(card)
        self.used: dict[Source, set[Place]] = defaultdict(set)
        for read in self.tables:
            self.used[read.table.source].update(self._places_read(read))
        self.unused = {tab.source: list(self._unused_numbers(tab)) for tab in self.tabs}

    @lazy
    def alike(self) -> list[Alike]:
        found: dict[object, Alike] = {}
        for read in self.tables:
            if cards := self.cards[read.table]:
                key = read.vocabulary.variant, read.table.labels, tuple(read.meanings)
                found.setdefault(key, Alike(read, [])).cards.extend(cards)
        return list(found.values())

    def strips_read(self, table: Table) -> list[int]:
        """Returns the strips whose boxes went into a card."""
        parts = (part for card in self.cards[table] for part in card.written.parts if not part.adds_up)
        return [strip for part in parts for strip in (part.strip, *part.spill)]

    def _places_read(self, read: ReadTable) -> Iterator[Place]:
        table, strips = read.table, self.strips_read(read.table)
        adding_up = [part.strip for card in self.cards[table] for part in card.written.parts if part.adds_up]
        for line, meaning in zip(table.lines, read.meanings, strict=True):
            if meaning:
                for strip in strips if meaning.kind == "category" else [*strips, *adding_up]:
                    yield line.rows[strip], line.columns[strip]

    def _unused_numbers(self, tab: Tab) -> Iterator[Cell]:
        """Yields each cell with a number other than 0, with dice or with ticks, that is no box and no compared sum."""
        used = self.used[tab.source]
        numbers = set(filter(holds_something, {text for row in tab.rows for text in row}))
        for row, texts in enumerate(tab.rows, start=tab.top):
            for column, text in enumerate(texts, start=tab.left):
                if text in numbers and (row, column) not in used:
                    yield Cell(text, row, column)


def lines_before_the_boxes(read: ReadTable) -> list[Line]:
    """Returns the lines in which names may stand."""
    first_box = min(boxes_in(read.meanings), default=0)
    leading = zip(read.table.lines[:first_box], read.meanings, strict=False)
    return [*read.table.heads, *(line for line, meaning in leading if meaning is None)]
