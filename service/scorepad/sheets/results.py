"""Auditing the cards of all tables as they were read, and ranking their games."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from scorepad.english import quote
from scorepad.rules.audit import Budget
from scorepad.rules.standings import check_card_count
from scorepad.sheets.auditing import Budgets, CheckedCard, check_drafts, drafts_of
from scorepad.sheets.cards.assembly import Cards, find_cards
from scorepad.sheets.cards.drafts import Draft, names_in
from scorepad.sheets.files import about_file
from scorepad.sheets.finished import ReadTable
from scorepad.sheets.games import SheetGame, games_of
from scorepad.sheets.notes import Ignored, Note
from scorepad.sheets.readings.reader import Reader
from scorepad.sheets.readings.reading import TableReading
from scorepad.sheets.remarks import Remarks
from scorepad.sheets.statistics import SeasonSums, is_mostly_impossible
from scorepad.sheets.sums import SumLines
from scorepad.sheets.tables import Table
from scorepad.sheets.unpacking.limits import MAX_SUMS, MAX_TEXT, too_large


class _WithCards(NamedTuple):
    read: ReadTable
    reading: TableReading
    cards: Cards
    drafts: list[Draft]


class Results:
    """`readers` are by table, in the order of the files. `checked` has only the tables that hold cards."""

    def __init__(self, readers: Mapping[Table, Reader]) -> None:
        self._readers = readers
        self.tables: list[ReadTable] = []
        self.notes: list[Note] = []
        self.ignored: list[Ignored] = []
        self.checked: dict[Table, list[CheckedCard]] = {}
        self.games: list[SheetGame] = []
        budgets, sum_lines = Budgets(Budget(), Budget()), dict[Reader, SumLines]()
        for (table, vocabulary, meanings), reading, cards, drafts in self._without_statistics(list(self._read())):
            if readers[table] not in sum_lines:
                sum_lines[readers[table]] = SumLines(vocabulary.variant, table.labels, meanings)
            self.checked[table], notes = check_drafts(drafts, sum_lines[readers[table]], budgets)
            remarks = Remarks(vocabulary, table, reading, cards)
            self.notes += [*cards.doubts, *remarks.notes(), *notes]
            self.ignored += remarks.ignored()
        for (source, _), tables in groupby(self.checked, key=lambda t: (t.source, readers[t].vocabulary.variant)):
            games, doubts = games_of(source, [self.checked[table] for table in tables])
            self.games += games
            self.notes += doubts

    def _read(self) -> Iterator[_WithCards]:
        names: dict[Reader, Mapping[str, str]] = {}
        card_count, sum_count = 0, 0
        for table, reader in self._readers.items():
            vocabulary, reading = reader.vocabulary, reader.taken
            self.tables.append(ReadTable(table, vocabulary, reader.meanings))
            if reading is None:
                self._ignore(table, "too_few_lines", "too few of its lines fit the categories of this game")
                continue
            cards = find_cards(table, vocabulary, reader.meanings)
            self.ignored += cards.ignored
            if not cards.cards:
                continue
            card_count += len(cards.cards)
            check_card_count(vocabulary.variant, card_count, "file")
            _check_names(table, cards)
            if reader not in names:
                names[reader] = names_in(vocabulary.variant, table, reader.meanings)
            drafts = drafts_of(vocabulary, cards.cards, reader.meanings, names[reader])
            sum_count += sum(len(draft.sums) for draft in drafts)
            if sum_count > MAX_SUMS:
                detail = f"The file has more than the limit of {MAX_SUMS:,} written sums. Split it."
                raise too_large(detail, limit=MAX_SUMS)
            yield _WithCards(self.tables[-1], reading._replace(meanings=reader.meanings), cards, drafts)

    def _without_statistics(self, found: list[_WithCards]) -> Iterator[_WithCards]:
        """Leaves out a table of impossible scores if it sums up the other cards, or has a tab to itself."""
        suspects = {each.read.table for each in found if is_mostly_impossible(each.drafts)}
        others = [each for each in found if each.read.table not in suspects]
        tabs_with_cards = {each.read.table.source for each in others}
        season = SeasonSums([draft for each in others for draft in each.drafts])
        for each in found:
            table = each.read.table
            is_suspect = bool(others) and table in suspects
            if is_suspect and (table.source not in tabs_with_cards or all(map(season.explain_card, each.drafts))):
                self._ignore(table, "no_scores", "most of the table's numbers are no scores of this game")
            else:
                yield each

    def _ignore(self, table: Table, code: str, reason: str) -> None:
        self.ignored.append(Ignored(table.source, table.anchor, reason, code=code))


def _check_names(table: Table, cards: Cards) -> None:
    for card in cards.cards:
        if len(card.player or "") > MAX_TEXT:
            where = f"{card.anchor.address} on {quote(table.source.tab)}"
            detail = f"The name in {where} is past the limit of {MAX_TEXT} characters."
            problem = too_large(detail, reason="long_name", limit=MAX_TEXT)
            raise about_file(problem, table.source.file)
