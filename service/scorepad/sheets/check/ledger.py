"""Which cells the cards of a reading were made from, and which numbers that leaves."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain
from math import ceil, floor
from typing import NamedTuple

from scorepad.labels.names import identity
from scorepad.rules.lazy import lazy
from scorepad.sheets.auditing import CheckedCard
from scorepad.sheets.cells import holds_something
from scorepad.sheets.finished import FinishedReading, ReadTable
from scorepad.sheets.grid import Cell, RowAndColumn, Source, Tab
from scorepad.sheets.labels.vocabulary import boxes_in
from scorepad.sheets.shares import HALF
from scorepad.sheets.tables import Table, TableLine

ANYONE = ""


class TablesReadAlike(NamedTuple):
    """The cards of all tables whose lines were read alike, with the first of those tables."""

    read: ReadTable
    cards: list[CheckedCard]

    @property
    def is_borne_out(self) -> bool:
        """Whether all cards are valid, and most have a written total that shows it."""
        right = sum(card.has_the_right_total and bool(card.written_total) for card in self.cards)
        return right > HALF * len(self.cards) and all(card.result.valid for card in self.cards)


class Player:
    """What the cards of one player come to."""

    def __init__(self, name: str | None, cards: list[CheckedCard]) -> None:
        self.name, self._cards = name, cards
        self.is_faulted = not all(card.result.valid for card in cards)
        self.has_own_totals = all(card.has_the_right_total for card in cards)
        self._totals = [card.result.totals.total for card in cards]

    @lazy
    def results(self) -> set[int]:
        """What a table of results may show: a total, the totals added up, in turn or by tab, or their mean."""
        by_tab = Counter[Source]()
        for card in self._cards:
            by_tab[card.written.table.source] += card.result.totals.total
        mean = sum(self._totals) / len(self._totals)
        return {*self._totals, *accumulate(self._totals), *by_tab.values(), floor(mean), ceil(mean)}

    def has_the_sum(self, number: int) -> bool:
        return number in self.results or number in self._subtotals

    def nearest(self, number: int) -> int:
        """Returns the total of a card, or of all of them, that is nearest to this number."""
        at = bisect(self._ascending, number)
        return min(self._ascending[max(at - 1, 0) : at + 1], key=lambda total: abs(total - number))

    @lazy
    def _subtotals(self) -> set[int]:
        return {value for card in self._cards for value in card.result.totals.by_id().values()}

    @lazy
    def _ascending(self) -> list[int]:
        return sorted([*self._totals, sum(self._totals)])


class Ledger:
    """Accounts for each number on the tabs: it is `used` in a card of some game, or else `unused`."""

    def __init__(self, reading: FinishedReading) -> None:
        self.tabs, self.wording, self.tables, self.games, corrections = reading
        self.corrected = {(note.source, note.cell.place) for note in corrections if note.cell}
        self.cards: dict[Table, list[CheckedCard]] = defaultdict(list)
        self.cards_on: dict[Source, list[CheckedCard]] = defaultdict(list)
        for game in self.games:
            self.cards_on[game.source] += game.cards
            for card in game.cards:
                self.cards[card.written.table].append(card)
        self.used: dict[Source, set[RowAndColumn]] = defaultdict(set)
        for read in self.tables:
            for places in self._places_read(read):
                self.used[read.table.source].update(places)
        self.unused = {tab.source: list(self._unused_numbers(tab)) for tab in self.tabs}

    @lazy
    def alike(self) -> list[TablesReadAlike]:
        found: dict[object, TablesReadAlike] = {}
        for read in self.tables:
            if cards := self.cards[read.table]:
                key = read.vocabulary.variant, read.table.labels, tuple(read.meanings)
                found.setdefault(key, TablesReadAlike(read, [])).cards.extend(cards)
        return list(found.values())

    @lazy
    def players(self) -> dict[str, Player]:
        """By the identity of each name, as written and as joined. ANYONE has all cards."""
        cards: dict[str, list[CheckedCard]] = defaultdict(list)
        for card in (card for game in self.games for card in game.cards):
            for key in {identity(name or ANYONE) for name in (card.written.player, card.written.name_as_written, None)}:
                cards[key].append(card)
        return {key: Player(own[0].written.player if key else None, own) for key, own in cards.items()}

    def is_a_box_label(self, text: str) -> bool:
        return text in self._box_labels or self.wording.word(text).box is not None

    @lazy
    def _box_labels(self) -> set[str]:
        return {read.table.labels[line] for read, _ in self.alike for line in boxes_in(read.meanings)} - {""}

    def strips_read(self, table: Table) -> list[int]:
        """Returns the strips whose boxes went into a card."""
        parts = (part for card in self.cards[table] for part in card.written.parts if not part.adds_up)
        return [strip for part in parts for strip in (part.strip, *part.spill)]

    def _places_read(self, read: ReadTable) -> Iterator[Iterable[RowAndColumn]]:
        """Yields the cells of each line that went into a card."""
        table, strips = read.table, self.strips_read(read.table)
        adding_up = [part.strip for card in self.cards[table] for part in card.written.parts if part.adds_up]
        for line, meaning in zip(table.lines, read.meanings, strict=True):
            if meaning:
                taken = strips if meaning.kind == "category" else strips + adding_up
                yield [(line.rows[strip], line.columns[strip]) for strip in taken]

    def _unused_numbers(self, tab: Tab) -> Iterator[Cell]:
        """Yields each cell with a number other than 0, with dice or with ticks, that is no box, sum or key."""
        used = self.used[tab.source]
        rows_read = {row for row, _ in used}
        keys = {id(line): line for card in self.cards_on[tab.source] for line in card.written.keys}.values()
        key_columns = {line.label.column for line in keys if line.label.column == line.columns[0]}
        numbers = set(filter(holds_something, set(chain.from_iterable(tab.rows))))
        for row, texts in enumerate(tab.rows, start=tab.top):
            for column, text in enumerate(texts, start=tab.left):
                if text in numbers and (row, column) not in used and not (column in key_columns and row in rows_read):
                    yield Cell(text, row, column)


def lines_before_the_boxes(read: ReadTable) -> list[TableLine]:
    """Returns the lines in which names may stand."""
    first_box = min(boxes_in(read.meanings), default=0)
    leading = zip(read.table.lines[:first_box], read.meanings, strict=False)
    return [*read.table.heads, *(line for line, meaning in leading if meaning is None)]
