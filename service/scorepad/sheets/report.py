"""Checking and ranking everything in some files: tabs → tables → a game → readings → cards → games."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from scorepad.english import quote
from scorepad.problems import Problem
from scorepad.rules.audit import Budget
from scorepad.rules.standings import check_card_count
from scorepad.rules.variant import Variant
from scorepad.sheets.cards import Cards, find_cards
from scorepad.sheets.cards.drafts import Draft, names_in
from scorepad.sheets.checking import CheckedCard, check_drafts, drafts_of
from scorepad.sheets.files import File, about_file, read_files
from scorepad.sheets.games import SheetGame, games_of
from scorepad.sheets.grid import Tab
from scorepad.sheets.guessing import Candidate, Guesser, commonest_game
from scorepad.sheets.guessing.verdicts import better_variant, describe, variant_assumed
from scorepad.sheets.labels.vocabulary import Vocabulary
from scorepad.sheets.labels.wording import Given, Wording
from scorepad.sheets.layouts import find_tables
from scorepad.sheets.notes import Ignored, Note, doubt
from scorepad.sheets.readings import evidence
from scorepad.sheets.readings.evidence import Steps
from scorepad.sheets.readings.samples import Pool, pools_of
from scorepad.sheets.readings.weighing import Reading
from scorepad.sheets.remarks import Remarks, unsaved_values
from scorepad.sheets.tables import Table
from scorepad.sheets.unpacking.limits import MAX_SUMS, MAX_TEXT, check_tables, too_large, unreadable

STEPS_PER_REPORT = 1_000_000

_MORE_THAN_SLIPS = 3


class Report(NamedTuple):
    variant: Variant  # as it was played
    variant_id: str  # as the caller named it, or that of the built-in game that it is or extends
    definition: Mapping[str, object] | None  # the house rules that were found
    games: list[SheetGame]
    notes: list[Note]
    ignored: list[Ignored]
    has_files: bool  # there were several

    @property
    def valid(self) -> bool:
        return all(game.standings.valid for game in self.games)

    @property
    def needs_review(self) -> bool:
        return any(note.doubt for note in self.notes)


class _ReadTable(NamedTuple):
    table: Table
    pool: Pool
    vocabulary: Vocabulary
    reading: Reading
    cards: Cards
    drafts: list[Draft]


def check_files(files: Sequence[File], variant: Variant | None, given: Given, encoding: str | None) -> Report:
    """With no variant, the game is found."""
    wording = Wording(variant, given)
    tabs, notes = read_files(files, encoding, wording)
    return _Check(tabs, wording, notes).report()


class _Check:
    def __init__(self, tabs: Sequence[Tab], wording: Wording, notes: list[Note]) -> None:
        self._tabs, self._named, self._notes = tabs, wording.named, notes
        self._guesser = Guesser(wording, Steps(STEPS_PER_REPORT))
        self._tables: list[Table] = []
        self._ignored: list[Ignored] = []
        for tab in tabs:
            tables, outside = find_tables(tab, wording)
            self._tables += tables
            self._ignored += outside
            check_tables(len(self._tables))
        self._pools = pools_of(self._tables)
        self._ranked = [] if self._named else self._guesser.ranked(self._pools)

    def report(self) -> Report:
        guessed = self._ranked[0] if self._ranked else None
        variant = guessed.variant if guessed else self._named
        read = self._read_tables(variant) if variant else []
        self._refuse_files_without_cards(read)
        assert variant
        budget = Budget()
        checked = {each.table: check_drafts(variant, each.drafts, each.reading.meanings, budget) for each in read}
        games = []
        for source, tables in groupby(checked, key=lambda table: table.source):
            on_tab, doubts = games_of(source, [checked[table] for table in tables])
            games += on_tab
            self._notes += doubts
        self._add_remarks(read, games)
        self._notes += self._better_variants(variant, read, checked)
        if guessed:
            self._notes.insert(0, variant_assumed(self._ranked, read[0].table, _share_a_fault(games)))
        order = {tab.source: position for position, tab in enumerate(self._tabs)}
        return Report(
            variant,
            guessed.base.id if guessed else variant.id,
            guessed.house_rules.definition if guessed and guessed.house_rules else None,
            games,
            sorted(self._notes, key=lambda note: not note.doubt),
            sorted(self._ignored, key=lambda ignored: order[ignored.source]),
            has_files=self._tabs[0].source.file is not None,
        )

    def _read_tables(self, variant: Variant) -> list[_ReadTable]:
        pools = {table: pool for pool in self._pools for table in pool.tables}
        names: dict[Pool, Mapping[str, str]] = {}
        read, card_count, sum_count = [], 0, 0
        for table in self._tables:
            reader = self._guesser.reader(variant, pools[table])
            reading = reader.best
            if reading is None:
                self._ignore(table, "it has too few lines for the categories of this game")
                continue
            cards = find_cards(table, reader.vocabulary, reading.meanings)
            self._ignored += cards.ignored
            self._notes += [*cards.doubts, *unsaved_values(reader.vocabulary, table, reading)]
            if cards.cards:
                card_count += len(cards.cards)
                check_card_count(variant, card_count, "file")
                _check_names(table, cards)
                if pools[table] not in names:
                    names[pools[table]] = names_in(variant, table, reading.meanings)
                drafts = drafts_of(variant, cards.cards, reading.meanings, names[pools[table]])
                sum_count += sum(len(draft.sums) for draft in drafts)
                if sum_count > MAX_SUMS:
                    raise too_large(f"The file has more than the limit of {MAX_SUMS:,} written sums. Split it.")
                read.append(_ReadTable(table, pools[table], reader.vocabulary, reading, cards, drafts))
        # Beside real scorecards, such a table is statistics. On its own it is a faulty card, and gets its findings.
        scorecards = [each for each in read if not _is_mostly_impossible(each.drafts)]
        kept = {each.table for each in scorecards or read}
        for each in read:
            if each.table not in kept:
                self._ignore(each.table, "most of the table's numbers are no scores of this game")
        return scorecards or read

    def _ignore(self, table: Table, reason: str) -> None:
        self._ignored.append(Ignored(table.source, table.anchor, reason))

    def _add_remarks(self, read: Sequence[_ReadTable], games: Sequence[SheetGame]) -> None:
        ranks: dict[Table, dict[int, int]] = {each.table: {} for each in read}
        for game in games:
            for card, rank in zip(game.cards, game.standings.ranks, strict=True):
                ranks[card.written.table][card.written.parts[0].strip] = rank
        for each in read:
            remarks = Remarks(each.vocabulary, each.table, each.reading, each.cards)
            self._ignored += remarks.ignored()
            self._notes += remarks.notes(ranks[each.table])

    def _better_variants(
        self, variant: Variant, read: Sequence[_ReadTable], checked: Mapping[Table, list[CheckedCard]]
    ) -> Iterator[Note]:
        """For tables with faults or doubts, and for those that were left out."""
        doubted = {(note.source, note.cell) for note in self._notes if note.doubt}
        for pool in self._pools:
            troubled = [table for table in pool.tables if _is_troubled(table, checked.get(table), doubted)]
            for part in [Pool(troubled)] if 0 < len(troubled) < len(pool.tables) else [pool] * bool(troubled):
                if self._guesser.steps.used_up:
                    left_out = [table for table in troubled if table not in checked and part.strips]
                    detail = "This table was left out, and the file is too large to try other games on it."
                    yield from (doubt("search_cut_short", detail, table.source, table.anchor) for table in left_out)
                elif better := self._better_than(variant, pool, part):
                    for table in troubled:
                        yield better_variant(better, table, is_a_doubt=self._named is None or table not in checked)

    def _better_than(self, variant: Variant, pool: Pool, troubled: Pool) -> Candidate | None:
        """House rules must hold for all tables alike, and another game only for those that are troubled."""
        for part in dict.fromkeys([pool, troubled]):
            for candidate in self._guesser.ranked([part]):
                if candidate.variant is variant:
                    break
                is_far_better = self._guesser.gain(candidate, variant, part) >= evidence.FAR_BETTER
                if is_far_better and candidate.evidence > 0 and (part is pool or not candidate.house_rules):
                    return candidate
        return None

    def _refuse_files_without_cards(self, read: Sequence[_ReadTable]) -> None:
        with_cards = {each.table.source.file for each in read}
        for file in dict.fromkeys([tab.source.file for tab in self._tabs] or [None]):
            if file not in with_cards:
                raise about_file(self._no_scorecard(file), file)

    def _no_scorecard(self, file: str | None) -> Problem:
        game = self._named or (self._ranked[0].base if self._ranked else None)
        examples = ", ".join(quote(category.name) for category in game.categories[:3]) if game else ""
        categories = f"the categories of {game.name} (such as {examples})" if game else "the categories of a game"
        detail = (
            f"The file holds no scorecard. A table needs lines for at least half {categories}, with their labels "
            "down a column or across a row, and scores beside or under them."
        )
        pools = pools_of(table for table in self._tables if table.source.file == file)
        if game and (ranked := self._guesser.ranked(pools)) and ranked[0].evidence > 0:
            detail += f" It fits {describe(ranked[0])}."
        if not game and pools:
            self._read_tables(commonest_game())  # for its reasons to skip each table
        own = [each for each in self._ignored if each.cell and each.source.file == file]
        skipped = [f"{quote(source.tab)} {cell.address}: {reason}" for source, cell, reason in own[:3] if cell]
        return unreadable(detail + (f" Skipped: {'; '.join(skipped)}." if skipped else ""))


def _is_troubled(table: Table, cards: Sequence[CheckedCard] | None, doubted: set[object]) -> bool:
    if cards is None or not all(card.result.valid for card in cards):
        return True
    return bool(doubted) and any((table.source, line.label) in doubted for line in table.lines)


def _check_names(table: Table, cards: Cards) -> None:
    for card in cards.cards:
        if len(card.player or "") > MAX_TEXT:
            where = f"{card.anchor.address} on {quote(table.source.tab)}"
            raise about_file(
                too_large(f"The name in {where} is past the limit of {MAX_TEXT} characters."), table.source.file
            )


def _is_mostly_impossible(drafts: Sequence[Draft]) -> bool:
    """Sums or counts over many games have the labels of a scorecard, but few of its scores."""
    possible = drafts[0].variant.scorer.possible
    entries = [(box, entry) for draft in drafts[:100] for box, entry in draft.entries.items()]
    impossible = sum(entry.dice is None and entry.points not in possible[box.row] for box, entry in entries)
    return impossible > _MORE_THAN_SLIPS and 2 * impossible > len(entries)


def _share_a_fault(games: Sequence[SheetGame]) -> bool:
    """Slips fall anywhere. Those that fall on one line, or all over a card, are a sign of other rules."""
    cards = [card for game in games for card in game.cards]
    places: Counter[object] = Counter()
    for card in cards:
        errors = [finding for finding in card.result.findings if finding.is_error]
        places.update({finding.box.row if finding.box else finding.sum for finding in errors})
        places.update(["all over"] * 2 * (sum(finding.box is not None for finding in errors) >= _MORE_THAN_SLIPS))
    missing = any(finding.code == "missing_category" for card in cards[:1] for finding in card.result.findings)
    return missing or max(places.values(), default=0) >= max(2, len(cards) / 3)
