"""From tabs to audited games: find the tables, choose their game, read their lines, and audit their cards."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorepad.rules.variant import Variant
from scorepad.sheets.audited_tables import AuditedTables, audit_tables
from scorepad.sheets.grid import Tab
from scorepad.sheets.guessing.choices import GameChoice, choose_games, look_again, readers_of
from scorepad.sheets.guessing.notes import mixed_variants, variant_assumed
from scorepad.sheets.guessing.ranking import Candidate, Guesser
from scorepad.sheets.guessing.second_look import better_variants
from scorepad.sheets.labels.wording import SheetWording
from scorepad.sheets.layouts.search import find_tables
from scorepad.sheets.notes import Ignored, Note
from scorepad.sheets.readings.evidence import Steps
from scorepad.sheets.readings.samples import group_by_labels
from scorepad.sheets.tables import Table

STEPS_PER_READING = 1_000_000


class TabsRead(NamedTuple):
    audited: AuditedTables
    choices: list[GameChoice]
    guesser: Guesser
    notes: list[Note]
    ignored: list[Ignored]  # in the order of the tabs

    @property
    def guessed(self) -> dict[Variant, Candidate]:
        """How each game that was not named came to be taken."""
        return {choice.variant: choice.ranked[0] for choice in self.choices if choice.ranked}

    def games_assumed(self) -> Iterator[Note]:
        """Yields a note for each game that was found and not named, and one more if there are several."""
        first_tables: dict[Variant, Table] = {}
        for table, cards in self.audited.checked.items():
            first_tables.setdefault(cards[0].draft.variant, table)
        ranked = {choice.variant: choice.ranked for choice in self.choices if choice.ranked}
        taken = [(ranked[variant], table) for variant, table in first_tables.items() if variant in ranked]
        yield from (variant_assumed(candidates, table) for candidates, table in taken)
        if len(taken) > 1:
            yield mixed_variants([candidates[0] for candidates, _ in taken], taken[1][1])

    def better_games(self, notes: Sequence[Note]) -> list[Note]:
        """Returns a note for each table whose faults, or whose doubts among these notes, other rules would settle."""
        doubted = {(note.source, note.cell) for note in notes if note.doubt}
        return [
            note
            for choice in self.choices
            for group in choice.groups
            for note in better_variants(self.guesser, choice.variant, group, self.audited.checked, doubted)
        ]


def read_tabs(tabs: Sequence[Tab], wording: SheetWording) -> TabsRead:
    """Returns the games on these tabs, by the rules that were named or else by those that fit best."""
    tables, outside, doubts = find_tables(tabs, wording)
    guesser = Guesser(wording, Steps(STEPS_PER_READING))
    first_choices = choose_games(guesser, group_by_labels(tables))
    audited = audit_tables(readers_of(guesser, first_choices, tables))

    # The game was chosen by a sample, and a house rule may show only in the faults of other cards.
    choices = [look_again(guesser, choice, audited.checked) for choice in first_choices]
    if [choice.variant for choice in choices] != [choice.variant for choice in first_choices]:
        audited = audit_tables(readers_of(guesser, choices, tables))

    order = {tab.source: position for position, tab in enumerate(tabs)}
    ignored = sorted([*outside, *audited.ignored], key=lambda each: order[each.source])
    return TabsRead(audited, choices, guesser, [*doubts, *audited.notes], ignored)
