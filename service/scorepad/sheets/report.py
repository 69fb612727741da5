"""Checking and ranking everything in some files: tabs → tables → a game → readings → cards → games."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from scorepad.english import quote
from scorepad.problems import Problem
from scorepad.rules.variant import Variant
from scorepad.sheets.files import File, about_file, read_files
from scorepad.sheets.games import SheetGame
from scorepad.sheets.guessing.ranking import Guesser, commonest_game
from scorepad.sheets.guessing.second_look import around_faults, better_variants, share_a_fault
from scorepad.sheets.guessing.verdicts import describe, variant_assumed
from scorepad.sheets.labels.wording import Given, Wording
from scorepad.sheets.layouts import find_tables
from scorepad.sheets.notes import Ignored, Note
from scorepad.sheets.readings.evidence import Steps
from scorepad.sheets.readings.samples import Pool, pools_of
from scorepad.sheets.results import Results
from scorepad.sheets.tables import Table
from scorepad.sheets.unpacking.limits import unreadable

STEPS_PER_REPORT = 1_000_000


class Report(NamedTuple):
    variant: Variant  # as it was played
    variant_id: str  # as the caller named it, or that of the built-in game that it is or extends
    definition: Mapping[str, object] | None  # the house rules that were found
    games: list[SheetGame]
    notes: list[Note]  # doubts first
    ignored: list[Ignored]
    has_files: bool  # there were several

    @property
    def valid(self) -> bool:
        return all(game.standings.valid for game in self.games)

    @property
    def needs_review(self) -> bool:
        return any(note.doubt for note in self.notes)


def check_files(files: Sequence[File], named: Variant | None, given: Given, encoding: str | None) -> Report:
    """With no variant named, the game is found."""
    wording = Wording(named, given)
    tabs, notes = read_files(files, encoding, wording)
    tables, ignored, doubts = find_tables(tabs, wording)
    guesser, pools = Guesser(wording, Steps(STEPS_PER_REPORT)), pools_of(tables)

    ranked = [] if named else guesser.ranked(pools)
    results = _results(guesser, tables, pools, named or (ranked[0].variant if ranked else commonest_game()))
    around = [around_faults(pool, results) for pool in pools]
    if ranked and around != pools and not guesser.steps.used_up:  # a house rule may show only on cards further down
        ranked = guesser.ranked(around) or ranked
        if ranked[0].variant is not results.variant:
            results = _results(guesser, tables, around, ranked[0].variant)

    ignored += results.ignored
    with_cards = {table.source.file for table in results.checked}
    for file in dict.fromkeys([tab.source.file for tab in tabs] or [None]):
        if file not in with_cards or not (named or ranked):
            game = results.variant if named or ranked else None
            raise about_file(_no_scorecard(guesser, file, tables, ignored, game), file)
    if ranked:
        notes.insert(0, variant_assumed(ranked, next(iter(results.checked)), share_a_fault(results.games)))
    notes += [*doubts, *results.notes]
    for pool in around:
        notes += better_variants(guesser, pool, results, is_guessed=named is None)

    order = {tab.source: position for position, tab in enumerate(tabs)}
    notes.sort(key=lambda note: not note.doubt)
    ignored.sort(key=lambda each: order[each.source])
    base, house_rules = (ranked[0].base, ranked[0].house_rules) if ranked else (results.variant, None)
    definition = house_rules.definition if house_rules else None
    return Report(results.variant, base.id, definition, results.games, notes, ignored, has_files=len(files) > 1)


def _results(guesser: Guesser, tables: Sequence[Table], pools: Sequence[Pool], variant: Variant) -> Results:
    readers = {table: guesser.reader(variant, pool) for pool in pools for table in pool.tables}
    return Results(variant, {table: readers[table] for table in tables})


def _no_scorecard(
    guesser: Guesser, file: str | None, tables: Sequence[Table], ignored: Sequence[Ignored], game: Variant | None
) -> Problem:
    examples = ", ".join(quote(category.name) for category in game.categories[:3]) if game else ""
    categories = f"the categories of {game.name} (such as {examples})" if game else "the categories of a game"
    detail = (
        f"The file holds no scorecard. A table needs lines for at least half {categories}, with their labels "
        "down a column or across a row, and scores beside or under them."
    )
    ranked = guesser.ranked(pools_of(table for table in tables if table.source.file == file)) if game else []
    if ranked and ranked[0].evidence > 0:
        detail += f" It fits {describe(ranked[0])}."
    skipped = (
        f"{quote(source.tab)} {cell.address}: {reason}"
        for source, cell, reason, _ in ignored
        if cell and source.file == file
    )
    listed = "; ".join(islice(skipped, 3))
    return unreadable(detail + (f" Skipped: {listed}." if listed else ""))
