"""The bot that the docs show plays any game to its end."""

import doctest
import random

import pytest

import scorepad
from tests.helpers.cards import GAMES
from tests.helpers.docs import text_of

SUMS = {"dice": 2, "categories": [{"id": name, "cases": [{"add": "all"}]} for name in "abc"]}
HOUSE_RULES = {
    "announced": SUMS | {"columns": [{"id": "said", "order": "announced"}]},
    "served": SUMS | {"columns": [{"id": "at_once", "served": True}]},
    "saved": SUMS | {"save_rolls": True},
    "short last turn": SUMS | {"last_turn_rolls": 1},
    "unlike dice": {"categories": SUMS["categories"], "dice_set": [{"faces": [1, 2, 3]}, {"faces": [0, 3, 9]}]},
}


@pytest.fixture(scope="module")
def play():
    examples = doctest.DocTestParser().get_examples(text_of("docs/advice.md"))
    [source] = [example.source for example in examples if example.source.startswith("def play(")]
    names = {}
    exec(source, names)
    return names["play"]


@pytest.mark.parametrize("rules", HOUSE_RULES.values(), ids=HOUSE_RULES)
def test_it_scores_what_the_advice_expects_under_each_rule_for_turns(play, rules):
    game, games = scorepad.load(rules), 40
    mean = sum(play(game, random.Random(seed)).total for seed in range(games)) / games
    [forecast] = game.forecast().results
    assert mean == pytest.approx(forecast.mean, abs=3 * forecast.sd / games**0.5)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_it_plays_a_whole_game_of_each_built_in_game(play, name):
    game = scorepad.load(name)
    card = play(game, random.Random(1))
    assert (card.complete, game.card(card.to_dict()).valid) == (True, True)
