"""Reading tabs as far as their games: corrections → tables → a game → readings → cards."""

from collections.abc import Sequence
from typing import NamedTuple

from scorepad.sheets.corrections import correct
from scorepad.sheets.grid import Tab
from scorepad.sheets.guessing.choices import Choice, choose_games, look_again
from scorepad.sheets.guessing.ranking import Guesser
from scorepad.sheets.labels.wording import Wording
from scorepad.sheets.layouts import find_tables
from scorepad.sheets.notes import Ignored, Note
from scorepad.sheets.readings.evidence import Steps
from scorepad.sheets.readings.samples import pools_of
from scorepad.sheets.results import Results
from scorepad.sheets.tables import Table


class TabsRead(NamedTuple):
    tabs: list[Tab]  # as corrected
    corrections: list[Note]
    tables: list[Table]
    ignored: list[Ignored]
    doubts: list[Note]
    guesser: Guesser
    choices: list[Choice]
    results: Results


def read_tabs(tabs: Sequence[Tab], only_file: str, wording: Wording, steps: int) -> TabsRead:
    """Returns what the reader makes of some tabs, within this many steps. It is not yet checked."""
    corrected, corrections = correct(tabs, only_file, wording.told)
    tables, ignored, doubts = find_tables(corrected, wording)
    guesser = Guesser(wording, Steps(steps))
    choices, results = _read_as_games(guesser, tables)
    return TabsRead(corrected, corrections, tables, ignored + results.ignored, doubts, guesser, choices, results)


def _read_as_games(guesser: Guesser, tables: Sequence[Table]) -> tuple[list[Choice], Results]:
    def results_of(choices: Sequence[Choice]) -> Results:
        pools = ((choice.variant, pool) for choice in choices for pool in choice.pools)
        readers = {table: guesser.reader(variant, pool) for variant, pool in pools for table in pool.tables}
        return Results({table: readers[table] for table in tables})

    named, pools = guesser.wording.named, pools_of(tables)
    first = [Choice(named, pools)] if named else choose_games(guesser, pools)
    results = results_of(first)
    second = [look_again(guesser, choice, results) for choice in first]
    is_changed = [choice.variant for choice in second] != [choice.variant for choice in first]
    return second, results_of(second) if is_changed else results
