"""Reading all tables as one game, auditing their cards, and ranking them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from scorepad.english import quote
from scorepad.rules.audit import Budget
from scorepad.rules.box_scores import box_scores
from scorepad.rules.standings import check_card_count
from scorepad.rules.variant import Variant
from scorepad.sheets.cards import Cards, find_cards
from scorepad.sheets.cards.drafts import Draft, names_in
from scorepad.sheets.checking import CheckedCard, check_drafts, drafts_of
from scorepad.sheets.files import about_file
from scorepad.sheets.games import SheetGame, games_of
from scorepad.sheets.labels.vocabulary import Vocabulary
from scorepad.sheets.notes import Ignored, Note
from scorepad.sheets.readings.reader import Reader
from scorepad.sheets.readings.reading import Reading
from scorepad.sheets.remarks import Remarks, unsaved_values
from scorepad.sheets.tables import Table
from scorepad.sheets.unpacking.limits import MAX_SUMS, MAX_TEXT, too_large

_MORE_THAN_SLIPS = 3
_CARDS_LOOKED_AT = 100


class _ReadTable(NamedTuple):
    table: Table
    vocabulary: Vocabulary
    reading: Reading
    cards: Cards
    drafts: list[Draft]


class Results:
    """`readers` are by table, in the order of the file. `checked` has only the tables that hold cards."""

    def __init__(self, variant: Variant, readers: Mapping[Table, Reader]) -> None:
        self.variant = variant
        self.notes: list[Note] = []
        self.ignored: list[Ignored] = []
        read = self._without_statistics(list(self._read(readers)))
        budget = Budget()
        self.checked: dict[Table, list[CheckedCard]] = {
            each.table: check_drafts(variant, each.drafts, each.reading.meanings, budget) for each in read
        }
        self.games: list[SheetGame] = []
        for source, tables in groupby(self.checked, key=lambda table: table.source):
            games, doubts = games_of(variant, source, [self.checked[table] for table in tables])
            self.games += games
            self.notes += doubts
        self._add_remarks(read)
        self.doubted = {(note.source, note.cell) for note in self.notes if note.doubt}

    def _read(self, readers: Mapping[Table, Reader]) -> Iterator[_ReadTable]:
        names: dict[Reader, Mapping[str, str]] = {}
        card_count, sum_count = 0, 0
        for table, reader in readers.items():
            reading = reader.best
            if reading is None:
                self._ignore(table, "too few of its lines fit the categories of this game")
                continue
            reading = reading._replace(meanings=[*reading.meanings, *reader.past_those_weighed])
            cards = find_cards(table, reader.vocabulary, reading.meanings)
            self.ignored += cards.ignored
            self.notes += [*cards.doubts, *unsaved_values(reader.vocabulary, table, reading)]
            if not cards.cards:
                continue
            card_count += len(cards.cards)
            check_card_count(self.variant, card_count, "file")
            _check_names(table, cards)
            if reader not in names:
                names[reader] = names_in(self.variant, table, reading.meanings)
            drafts = drafts_of(self.variant, cards.cards, reading.meanings, names[reader])
            sum_count += sum(len(draft.sums) for draft in drafts)
            if sum_count > MAX_SUMS:
                raise too_large(f"The file has more than the limit of {MAX_SUMS:,} written sums. Split it.")
            yield _ReadTable(table, reader.vocabulary, reading, cards, drafts)

    def _without_statistics(self, read: list[_ReadTable]) -> list[_ReadTable]:
        """Beside real scorecards, such a table is left out. On its own it is a faulty card, and gets its findings."""
        statistics = dict.fromkeys(each.table for each in read if _is_mostly_impossible(each.drafts))
        if len(statistics) == len(read):
            return read
        for table in statistics:
            self._ignore(table, "most of the table's numbers are no scores of this game")
        return [each for each in read if each.table not in statistics]

    def _ignore(self, table: Table, reason: str) -> None:
        self.ignored.append(Ignored(table.source, table.anchor, reason))

    def _add_remarks(self, read: Sequence[_ReadTable]) -> None:
        ranks: dict[Table, dict[int, int]] = {each.table: {} for each in read}
        for game in self.games:
            for card, rank in zip(game.cards, game.standings.ranks, strict=True):
                ranks[card.written.table][card.written.parts[0].strip] = rank
        for table, vocabulary, reading, cards, _ in read:
            remarks = Remarks(vocabulary, table, reading, cards)
            self.ignored += remarks.ignored()
            self.notes += remarks.notes(ranks[table])


def _check_names(table: Table, cards: Cards) -> None:
    for card in cards.cards:
        if len(card.player or "") > MAX_TEXT:
            where = f"{card.anchor.address} on {quote(table.source.tab)}"
            problem = too_large(f"The name in {where} is past the limit of {MAX_TEXT} characters.")
            raise about_file(problem, table.source.file)


def _is_mostly_impossible(drafts: Sequence[Draft]) -> bool:
    """Sums or counts over many games have the labels of a scorecard, but few of its scores."""
    possible = box_scores(drafts[0].variant)
    entries = [(box, entry) for draft in drafts[:_CARDS_LOOKED_AT] for box, entry in draft.entries.items()]
    impossible = sum(
        [entry.dice is None and entry.points not in possible[box.column][box.row] for box, entry in entries]
    )
    return impossible > _MORE_THAN_SLIPS and 2 * impossible > len(entries)
