from collections import Counter
from random import Random

import pytest

from scorepad.variants.catalog import built_in
from tests.helpers.equivalence import Tables, first_difference
from tests.helpers.mutants import edits, in_words, mutant, net_of
from tests.vectors.all_mutants import judge


def sample(game, count):
    """Half of them change a category, as nearly all do, and half change something else."""
    every, rng = edits(built_in(game).definition), Random(game)
    halves = [[edit for edit in every if (edit[1][0] == "categories") == side] for side in (True, False)]
    return [edit for half in halves for edit in rng.sample(half, min(count // 2, len(half)))]


@pytest.mark.slow
@pytest.mark.parametrize(
    "game", ["balut", "escalero", "generala", "maxi_yatzy", "yahtzee", "yams", "yams_four_columns"]
)
def test_each_sampled_mutant_is_caught_or_is_the_same_game(game):
    verdicts = list(judge(game, sample(game, 100)))
    assert [words for verdict, words in verdicts if verdict == "MISSED"] == []
    assert Counter(verdict for verdict, _ in verdicts)["caught"] >= 10


@pytest.mark.slow
def test_the_tables_call_a_mutant_the_same_game_just_when_it_passes_every_line():
    true, verdicts = Tables(built_in("crag").definition), set()
    for base, path, value in sample("crag", 100):
        if changed := mutant(base, path, value):
            differs = first_difference(true, Tables(changed.definition)) is not None
            assert net_of("crag").catches(changed) == differs, in_words(path, value)
            verdicts.add(differs)
    assert verdicts == {True, False}
