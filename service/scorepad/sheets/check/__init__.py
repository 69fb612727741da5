"""The check that must prove a reading before a sheet needs no review.

It gets the cells and the finished reading, and knows nothing of how that was found. Each test that fails is a doubt.
"""

from scorepad.sheets.check.game import unearned_game
from scorepad.sheets.check.labels import unearned_labels
from scorepad.sheets.check.ledger import Ledger
from scorepad.sheets.check.lines import unexplained_lines
from scorepad.sheets.check.people import doubtful_people, names_spelt_twice, similar_players
from scorepad.sheets.check.season import doubtful_games, stray_cards, unfinished_cards
from scorepad.sheets.check.skipped import skipped_cards
from scorepad.sheets.check.summaries import differing_totals
from scorepad.sheets.check.totals import shared_faults
from scorepad.sheets.finished import FinishedReading
from scorepad.sheets.notes import Note

_TESTS = (
    *(unexplained_lines, skipped_cards),  # every number is accounted for
    *(differing_totals, shared_faults),  # every written total was compared
    *(unearned_labels, unearned_game),  # the game was earned
    *(doubtful_people, names_spelt_twice),  # every card has its person
    *(similar_players, unfinished_cards, doubtful_games, stray_cards),  # the season adds up
)


def check(reading: FinishedReading, notes: list[Note]) -> list[Note]:
    """Returns the reader's notes, with a doubt for whatever is not proved. A cell has each code once."""
    ledger = Ledger(reading)
    found = {(note.finding.code, note.source, note.cell): note for test in _TESTS for note in test(ledger)}
    merged = []
    for note in notes:
        own = found.pop((note.finding.code, note.source, note.cell), None)
        if own and not note.doubt:
            finding = note.finding._replace(detail=own.finding.detail, other_facts=own.finding.other_facts)
            note = note._replace(finding=finding, doubt=True)
        merged.append(note)
    return [*found.values(), *merged]
