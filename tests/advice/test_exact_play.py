"""The solver agrees with published figures, with a plain search, and with games that follow it."""

import random
import statistics

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import scorepad
from scorepad.advice import caches
from scorepad.advice.advising import advise
from scorepad.advice.results import Moment
from scorepad.problems import Problem
from scorepad.rules.placements import Throw
from scorepad.rules.totals import add_card
from scorepad.variants.cache import resolve
from tests.helpers.bots import play_by_the_advice
from tests.helpers.cards import GAMES_OF_ONE_COLUMN, lucky_throw
from tests.helpers.plain_search import PlainSearch
from tests.helpers.small_games import SMALL_FAMILY_GAMES, SMALL_GAMES, card_near_its_end, name_of, playable

slow = pytest.mark.slow
NO_EXTRAS = {"extends": "yahtzee", "joker": None, "remove": ["yahtzee_bonus"]}


@pytest.mark.parametrize(
    ("variant", "figure", "margin"),
    [
        ("yahtzee", 254.5877, 0.00055),
        ("yacht_dice", 191.7744, 0.00055),
        ("yacht", 166.96, 0.0055),
        ("crag", 149.85, 0.0055),
        pytest.param("yahtzee_free_joker", 254.5896, 0.00055, marks=slow),
        pytest.param(NO_EXTRAS, 245.87, 0.0055, marks=slow),
        pytest.param("yatzy", 248.4400, 0.00055, marks=slow),
        pytest.param("yams", 332.87, 0.0055, marks=slow),
        pytest.param("kismet", 315.02, 0.0055, marks=slow),
    ],
)
def test_a_new_card_expects_the_known_total(variant, figure, margin):
    advice = scorepad.load(variant).card().advise()
    assert advice.exact
    assert advice.expected_total == pytest.approx(figure, abs=margin)


@slow
@pytest.mark.parametrize("name", GAMES_OF_ONE_COLUMN)
def test_a_game_of_one_column_is_exact_if_it_has_up_to_five_dice(name):
    game = scorepad.load(name)
    assert game.card().advise().exact == (game.dice <= 5)


def assert_agrees_with_a_plain_search(variant, seed, open_boxes):
    rng, search = random.Random(seed), PlainSearch(variant)
    card = card_near_its_end(variant, rng, open_boxes)
    total = add_card(variant, card).total
    rolls = variant.rolls_in_turn(card.open_boxes)
    before = advise(variant, card, total, Moment(None, rolls))
    assert before.exact
    assert before.expected_total == pytest.approx(search.before_a_turn(card, 0), abs=0.0011)

    for roll in range(1, rolls + 1):
        dice = tuple(lucky_throw(rng, variant))
        throw = Throw(tuple(sorted(dice)), roll, served=rng.random() < 0.5)
        more = bool(variant.save_rolls or variant.spare_rolls) * rng.randrange(2)
        moment = Moment(throw, rolls - roll + more, dice)
        expected = search.choices(card, dice, throw, moment.rolls_left)
        if not expected:  # only an announced column is left, and nothing was announced
            with pytest.raises(Problem, match="not_announced"):
                advise(variant, card, total, moment)
            continue
        advice = advise(variant, card, total, moment)
        worths = {name_of(search, dice, move): worth for move, worth, *_ in advice.choices}
        assert (worths, len(advice.choices)) == (pytest.approx(expected, abs=0.0011), len(expected))
        assert advice.expected_total == pytest.approx(search.best(card, dice, throw, moment.rolls_left), abs=0.0011)
        assert advice.exact == (not (more and variant.spare_rolls and card.open_boxes > 1))
        assert min(choice.loss for choice in advice.choices) == 0


@settings(max_examples=60)
@given(SMALL_GAMES, st.integers(0, 999))
def test_the_last_turns_of_any_game_agree_with_a_plain_search(definition, seed):
    variant = playable(definition)
    assert_agrees_with_a_plain_search(variant, seed, open_boxes=2 if variant.save_rolls else 3)


@slow
@settings(max_examples=500)
@given(SMALL_GAMES, st.integers(1000, 9999))
def test_more_turns_of_more_games_agree_with_a_plain_search(definition, seed):
    variant = playable(definition)
    assert_agrees_with_a_plain_search(variant, seed, open_boxes=3 if variant.save_rolls else 4)


@pytest.mark.parametrize("examples", [40, pytest.param(400, marks=slow)])
def test_places_unlike_dice_longer_turns_and_low_totals_agree_with_a_plain_search(examples):
    @settings(max_examples=examples)
    @given(SMALL_FAMILY_GAMES, st.integers(0, 999), st.sampled_from([3, 2, 1]))
    def check(definition, seed, open_boxes):
        variant = resolve(definition).variant
        assert_agrees_with_a_plain_search(variant, seed, min(open_boxes, 2) if variant.save_rolls else open_boxes)

    check()


@slow
def test_the_last_turn_of_kniffel_extreme_agrees_with_a_plain_search():
    assert_agrees_with_a_plain_search(resolve("kniffel_extreme").variant, seed=1, open_boxes=1)


@pytest.mark.parametrize("name", ["yahtzee", "generala", "triple_yahtzee", "yamb", "school_poker"])
def test_the_last_turn_of_a_built_in_game_agrees_with_a_plain_search(name):
    assert_agrees_with_a_plain_search(resolve(name).variant, seed=1, open_boxes=1)


@pytest.mark.parametrize(("name", "count"), [("crag", 60), pytest.param("yahtzee", 1000, marks=slow)])
def test_games_that_follow_the_advice_average_what_it_predicts(name, count):
    game = scorepad.load(name)
    totals = [play_by_the_advice(game, seed)[0].total for seed in range(count)]
    standard_error = statistics.stdev(totals) / count**0.5
    assert statistics.mean(totals) == pytest.approx(game.card().advise().expected_total, abs=3 * standard_error)


def test_a_late_table_and_the_whole_table_give_the_same_bytes(monkeypatch):
    monkeypatch.setenv("SCOREPAD_CACHE_DIR", "none")
    game = scorepad.load("yacht_dice")
    card = game.card({"boxes": dict.fromkeys(game.box_ids[3:], 0) | {"sixes": 30, "fives": 20, "choice": 9}})
    caches.clear()
    late = card.advise([1, 2, 2, 3, 6], roll=1)
    assert not list(caches.solutions.keys())
    game.card().advise()
    caches.late_tables.clear()
    assert card.advise([1, 2, 2, 3, 6], roll=1).to_dict() == late.to_dict()
    assert not list(caches.late_tables.keys())
