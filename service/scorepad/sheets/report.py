"""Checking and ranking everything in a file."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorepad.english import quote
from scorepad.rules.audit import Budget
from scorepad.rules.findings import Finding
from scorepad.rules.standings import Standings, rank
from scorepad.rules.variant import Variant
from scorepad.sheets.better_variant import GameGuesser
from scorepad.sheets.checking import CheckedCard, ReadTable
from scorepad.sheets.grid import Cell, Tab
from scorepad.sheets.labels.vocabulary import Vocabulary
from scorepad.sheets.layouts import find_tables
from scorepad.sheets.screening import is_mostly_impossible
from scorepad.sheets.tables import Ignored, Table
from scorepad.sheets.unpacking.limits import MAX_SUMS, MAX_TABLES, MAX_TEXT, too_large, unreadable


class SheetGame(NamedTuple):
    name: str
    tab: str
    cards: list[CheckedCard]
    standings: Standings


class Suggestion(NamedTuple):
    finding: Finding
    tab: str
    cell: Cell
    variant: str


class Report(NamedTuple):
    games: list[SheetGame]
    suggestions: list[Suggestion]
    ignored: list[Ignored]

    @property
    def valid(self) -> bool:
        return all(game.standings.valid for game in self.games)


def check_tabs(variant: Variant, tabs: Sequence[Tab]) -> Report:
    tables, ignored = _read_tables(variant, tabs)
    if not tables:
        raise unreadable(_what_was_looked_for(variant, ignored))
    budget, guesser = Budget(), GameGuesser()
    games: list[SheetGame] = []
    suggestions = []
    for read in tables:
        cards = read.check(budget)
        games += _games(read.table, cards)
        if better := guesser.guess(read, cards):
            table = read.table
            detail = f"The table at {table.anchor.address} on {quote(table.tab)} fits {better.name} (`{better.id}`)."
            suggestions.append(Suggestion(Finding("better_variant", detail), table.tab, table.anchor, better.id))
    return Report(games, suggestions, ignored)


def _read_tables(variant: Variant, tabs: Sequence[Tab]) -> tuple[list[ReadTable], list[Ignored]]:
    vocabulary = Vocabulary(variant)
    tables, ignored, cards, tables_found = [], [], 0, 0
    for tab in tabs:
        found, outside = find_tables(tab, vocabulary)
        tables_found += len(found)
        if tables_found > MAX_TABLES:
            raise too_large(f"The file has more than the limit of {MAX_TABLES:,} tables. Split it.")
        for table in found:
            read = ReadTable(vocabulary, table, cards)
            ignored += read.ignored
            if read.drafts:
                tables.append(read)
                cards += len(read.drafts)
        ignored += outside
    if sum(len(draft.sums) for read in tables for draft in read.drafts) > MAX_SUMS:
        raise too_large(f"The file has more than the limit of {MAX_SUMS:,} written sums. Split it.")
    # Beside real scorecards, such a table is statistics. On its own it is a faulty card, and gets its findings.
    doubtful = {read for read in tables if is_mostly_impossible(read.drafts)}
    if len(doubtful) == len(tables):
        return tables, ignored
    reason = "most of the table's numbers are no scores of this game"
    ignored += [Ignored(read.table.tab, read.table.anchor, reason) for read in tables if read in doubtful]
    return [read for read in tables if read not in doubtful], ignored


def _games(table: Table, cards: Sequence[CheckedCard]) -> Iterator[SheetGame]:
    by_game = defaultdict(list)
    for card in cards:
        if len(card.written.player or "") > MAX_TEXT:
            where = f"{card.written.anchor.address} on {quote(table.tab)}"
            raise too_large(f"The name in {where} is past the limit of {MAX_TEXT} characters.")
        by_game[card.written.game].append(card)
    for name, played in by_game.items():
        yield SheetGame(name or table.tab, table.tab, played, rank([card.result for card in played]))


def _what_was_looked_for(variant: Variant, ignored: Sequence[Ignored]) -> str:
    examples = ", ".join(quote(category.name) for category in variant.categories[:3])
    detail = (
        f"The file holds no scorecard. A table needs labels for at least half the categories of {variant.name} "
        f"(such as {examples}) down a column or across a row, with scores beside or under them."
    )
    skipped = [f"{quote(tab)} {cell.address}: {reason}" for tab, cell, reason in ignored[:100] if cell][:3]
    return detail + (f" Skipped: {'; '.join(skipped)}." if skipped else "")
