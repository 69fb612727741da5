"""Refusing a file that holds no scorecard, with what was found in it instead."""

from collections.abc import Collection, Sequence
from itertools import islice

from scorepad.english import quote
from scorepad.problems import Problem
from scorepad.rules.variant import Variant
from scorepad.sheets.grid import Source, Tab
from scorepad.sheets.guessing.notes import describe
from scorepad.sheets.readings.samples import group_by_labels
from scorepad.sheets.tab_reading import TabsRead
from scorepad.sheets.tables import Table
from scorepad.sheets.unpacking.limits import about_file, unreadable
from scorepad.sheets.writing.refusals import no_card_in_the_picture


def refuse_files_without_cards(tabs: Sequence[Tab], read: TabsRead, photos: Collection[Source]) -> None:
    """Raises for the first file that gave no card."""
    game = read.guesser.wording.named or next(iter(read.guessed), None)
    with_cards = {table.source.file for table in read.audited.checked}
    for file in dict.fromkeys([tab.source.file for tab in tabs] or [None]):
        if file not in with_cards or game is None:
            tables = [each.table for each in read.audited.tables if each.table.source.file == file]
            problem = _no_scorecard(read, file, tables, game)
            if any(photo.file == file for photo in photos):
                problem = no_card_in_the_picture(tables, problem)
            raise about_file(problem, file)


def _no_scorecard(read: TabsRead, file: str | None, tables: Sequence[Table], game: Variant | None) -> Problem:
    examples = ", ".join(quote(category.name) for category in game.categories[:3]) if game else ""
    categories = f"the categories of {game.name} (such as {examples})" if game else "the categories of a game"
    detail = (
        f"The file holds no scorecard. A table needs lines for at least half {categories}, with their labels "
        "down a column or across a row, and scores other than 0 beside or under them."
    )
    ranked = read.guesser.ranked(group_by_labels(tables)) if game else []
    if ranked and ranked[0].evidence > 0:
        detail += f" It fits {describe(ranked[0])}."
    skipped = (
        f"{quote(source.tab)} {cell.address}: {reason}"
        for source, cell, reason, *_ in read.ignored
        if cell and source.file == file
    )
    listed = "; ".join(islice(skipped, 3))
    return unreadable(detail + (f" Skipped: {listed}." if listed else ""), reason="no_scorecard")
