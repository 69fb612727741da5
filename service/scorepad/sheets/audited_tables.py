"""Auditing the cards of all tables as they were read, and ranking their games."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from scorepad.english import quote
from scorepad.rules.audit import Budget
from scorepad.rules.standings import check_card_count
from scorepad.sheets.auditing import Budgets, CheckedCards, check_drafts, drafts_of
from scorepad.sheets.cards.assembly import Cards, find_cards
from scorepad.sheets.cards.drafts import Draft, names_in
from scorepad.sheets.finished import ReadTable
from scorepad.sheets.games import SheetGame, games_of
from scorepad.sheets.notes import Ignored, Note
from scorepad.sheets.readings.reader import Reader
from scorepad.sheets.readings.reading import TableReading
from scorepad.sheets.remarks import Remarks
from scorepad.sheets.statistics import SeasonSums, is_mostly_impossible
from scorepad.sheets.sums import SumLines
from scorepad.sheets.tables import Table
from scorepad.sheets.unpacking.limits import MAX_SUMS, MAX_TEXT, about_file, too_large


class AuditedTables(NamedTuple):
    tables: list[ReadTable]  # those that gave no card too
    checked: CheckedCards
    games: list[SheetGame]
    notes: list[Note]
    ignored: list[Ignored]


class _TableWithCards(NamedTuple):
    table: Table
    reading: TableReading
    cards: Cards
    drafts: list[Draft]


def audit_tables(readers: Mapping[Table, Reader]) -> AuditedTables:
    """Returns the cards and games of these tables, which are in the order of the files."""
    with_cards, ignored = _find_all_cards(readers)
    statistics = set(_tables_of_statistics(with_cards))
    budgets = Budgets(Budget(), Budget())
    sum_lines: dict[Reader, SumLines] = {}
    checked, notes = {}, []
    for table, reading, cards, drafts in with_cards:
        if table in statistics:
            ignored.append(_left_out(table, "no_scores", "most of the table's numbers are no scores of this game"))
            continue
        reader = readers[table]
        if reader not in sum_lines:
            sum_lines[reader] = SumLines(reader.vocabulary.variant, table.labels, reader.meanings)
        checked[table], on_extras = check_drafts(drafts, sum_lines[reader], budgets)
        remarks = Remarks(reader.vocabulary, table, reading, cards)
        notes += [*cards.doubts, *remarks.notes(), *on_extras]
        ignored += remarks.ignored()

    games = []
    for (source, _), on_a_tab in groupby(checked, key=lambda table: (table.source, readers[table].vocabulary.variant)):
        found, doubts = games_of(source, [checked[table] for table in on_a_tab])
        games += found
        notes += doubts
    tables = [ReadTable(table, reader.vocabulary, reader.meanings) for table, reader in readers.items()]
    return AuditedTables(tables, checked, games, notes, ignored)


def _find_all_cards(readers: Mapping[Table, Reader]) -> tuple[list[_TableWithCards], list[Ignored]]:
    """Returns the tables that hold cards, and what was left out. It raises as soon as a limit is passed."""
    with_cards, ignored = [], []
    names: dict[Reader, Mapping[str, str]] = {}
    card_count, sum_count = 0, 0
    for table, reader in readers.items():
        vocabulary, reading = reader.vocabulary, reader.taken
        if reading is None:
            ignored.append(_left_out(table, "too_few_lines", "too few of its lines fit the categories of this game"))
            continue
        cards = find_cards(table, vocabulary, reader.meanings)
        ignored += cards.ignored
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
        with_cards.append(_TableWithCards(table, reading._replace(meanings=reader.meanings), cards, drafts))
    return with_cards, ignored


def _tables_of_statistics(found: list[_TableWithCards]) -> Iterator[Table]:
    """Yields each table of impossible scores that sums up the other cards, or has a tab to itself."""
    suspects = {each.table: each.drafts for each in found if is_mostly_impossible(each.drafts)}
    others = [each for each in found if each.table not in suspects]
    if not others:
        return
    tabs_with_cards = {each.table.source for each in others}
    season = SeasonSums([draft for each in others for draft in each.drafts])
    for table, drafts in suspects.items():
        if table.source not in tabs_with_cards or all(map(season.explain_card, drafts)):
            yield table


def _left_out(table: Table, code: str, reason: str) -> Ignored:
    return Ignored(table.source, table.anchor, reason, code=code)


def _check_names(table: Table, cards: Cards) -> None:
    for card in cards.cards:
        if len(card.player or "") > MAX_TEXT:
            where = f"{card.anchor.address} on {quote(table.source.tab)}"
            detail = f"The name in {where} is past the limit of {MAX_TEXT} characters."
            problem = too_large(detail, reason="long_name", limit=MAX_TEXT)
            raise about_file(problem, table.source.file)
