"""The check gets a reading that was right and is then spoilt. It must object whenever a result changes."""

import random
from collections import Counter

import pytest

from scorepad.sheets.audited_tables import audit_tables
from scorepad.sheets.check import check
from scorepad.sheets.finished import FinishedReading
from scorepad.sheets.games import ranked
from scorepad.sheets.guessing.ranking import Guesser
from scorepad.sheets.instructions import Instructions
from scorepad.sheets.labels.vocabulary import boxes_in
from scorepad.sheets.labels.wording import SheetWording
from scorepad.sheets.layouts.search import find_tables
from scorepad.sheets.readings.evidence import Steps
from scorepad.sheets.readings.samples import group_by_labels
from scorepad.sheets.unpacking.text_files import read_text
from scorepad.variants.catalog import catalog
from tests.helpers.clubs import club_sheet
from tests.helpers.sheets import as_csv


class Sheet:
    """A generated sheet, which is read with none of the reader's own doubts."""

    def __init__(self, number, is_named):
        season, rows = club_sheet(seed=5, number=number)
        self.variant = season.variant
        self.truth = [total for game in range(len(season.games)) for total in season.totals(game).values()]
        self.wording = SheetWording(self.variant if is_named else None, Instructions())
        self.tabs = [read_text(as_csv(rows).decode())]
        self.tables, _, _ = find_tables(self.tabs, self.wording)

    def read(self, variant, spoil_meanings=list):
        guesser, readers = Guesser(self.wording, Steps(1_000_000)), {}
        for group in group_by_labels(self.tables):
            reader = guesser.reader(variant, group)
            reader.meanings = spoil_meanings(reader.meanings)
            readers |= dict.fromkeys(group.tables, reader)
        audited = audit_tables({table: readers[table] for table in self.tables})
        return FinishedReading(self.tabs, self.wording, audited.tables, audited.games, [])


def drop_a_card(sheet, rng):
    reading = sheet.read(sheet.variant)
    dropped = rng.choice([card for game in reading.games for card in game.cards])
    left = [(game, [card for card in game.cards if card is not dropped]) for game in reading.games]
    return reading._replace(games=[ranked(game.name, game.source, cards, False) for game, cards in left if cards])


def drop_a_line(sheet, rng):
    def spoil(meanings):
        line = rng.choice([line for line, meaning in enumerate(meanings) if meaning])
        return [*meanings[:line], None, *meanings[line + 1 :]]

    return sheet.read(sheet.variant, spoil)


def swap_two_rows(sheet, rng):
    def spoil(meanings):
        first, second = rng.sample(list(boxes_in(meanings)), 2)
        swapped = list(meanings)
        swapped[first], swapped[second] = meanings[second], meanings[first]
        return swapped

    return sheet.read(sheet.variant, spoil)


def take_the_wrong_game(sheet, rng):
    others = [game.variant for game in catalog().values() if game.variant is not sheet.variant]
    alike = sorted(others, key=lambda other: -len(other.boxes.keys() & sheet.variant.boxes.keys()))
    return sheet.read(rng.choice(alike[:5]))


def outcome(reading):
    return [
        card.as_counted.totals.total if card.result.valid else None for game in reading.games for card in game.cards
    ]


@pytest.mark.parametrize("sheets", [12, pytest.param(120, marks=pytest.mark.slow)])
@pytest.mark.parametrize("spoil", [drop_a_card, drop_a_line, swap_two_rows, take_the_wrong_game])
def test_the_check_objects_to_a_spoilt_reading_whenever_a_result_changes(spoil, sheets):
    seen = Counter()
    for number in range(sheets):
        sheet = Sheet(number, is_named=spoil is not take_the_wrong_game)
        right = sheet.read(sheet.variant)
        # Without sums, nothing on a sheet tells a rare game from the common one with the same boxes.
        is_hidden = spoil is take_the_wrong_game and sheet.variant.id in ("forced_yatzy", "yahtzee_free_joker")
        if sorted(outcome(right), key=str) == sorted(sheet.truth, key=str) and not check(right, []) and not is_hidden:
            spoilt = spoil(sheet, random.Random(number))
            if spoilt.games and outcome(spoilt) != outcome(right):
                assert check(spoilt, []), number
                seen["changed"] += 1
    assert seen["changed"] >= sheets / 3
