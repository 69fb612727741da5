"""Forecasts and play for an aim agree with a search that tries everything, in small games of every kind."""

import random
from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from scorepad.advice import caches
from scorepad.advice.advising import advise
from scorepad.advice.batches.cards import StartingCard
from scorepad.advice.chances.forecasts import forecast
from scorepad.advice.chances.outcomes import all_outcomes, played_outcomes
from scorepad.advice.chances.summaries import Summary
from scorepad.advice.chances.work import StepsLeft
from scorepad.advice.lookahead import strategy_between_turns
from scorepad.advice.results import Aim, Moment
from scorepad.rules.placements import Throw
from scorepad.rules.totals import add_card
from scorepad.variants.cache import resolve
from tests.helpers.cards import lucky_throw
from tests.helpers.plain_chances import PlainSearchForAnAim, chance_against, final_cards, result_of
from tests.helpers.small_games import SMALL_FAMILY_GAMES, SMALL_GAMES, card_near_its_end, name_of, playable

ANY_SMALL_GAME = st.one_of(SMALL_GAMES, SMALL_FAMILY_GAMES)
SEEDS = st.integers(0, 999)
FEW_AND_MANY = pytest.mark.parametrize("examples", [10, pytest.param(60, marks=pytest.mark.slow)])


def late_card(variant, rng, most_open=3):
    return card_near_its_end(variant, rng, min(most_open, 2) if variant.save_rolls else most_open)


def assert_has_the_figures_of(variant, lasts, forecast):
    totals, means, chances = Counter(), Counter(), Counter()
    for last, chance in lasts.items():
        added = add_card(variant, last)
        totals[added.total] += chance
        boxes = {("box", name): last.points_in(box) or 0 for name, box in variant.boxes.items()}
        for line, points in (boxes | {("bonus", name): paid for name, paid in added.bonuses.items()}).items():
            means[line] += chance * points
            chances[line] += chance * (points > 0)
    lines = {("box", name): line for name, line in forecast.boxes.items()}
    lines |= {("bonus", name): line for name, line in forecast.bonuses.items()}
    assert forecast.distribution == pytest.approx(dict(totals), rel=1e-7)
    assert {name: line.mean for name, line in lines.items()} == pytest.approx(dict(means), abs=0.00051)
    assert {name: line.chance for name, line in lines.items()} == pytest.approx(dict(chances), abs=1e-6)


@FEW_AND_MANY
def test_an_exact_forecast_has_the_figures_of_following_the_advice(examples):
    @settings(max_examples=examples)
    @given(ANY_SMALL_GAME, SEEDS)
    def check(definition, seed):
        variant, rng = playable(definition), random.Random(seed)
        card, *rivals = [late_card(variant, rng, most_open) for most_open in (3, 1, 1)]
        found = forecast(variant, [result_of(variant, each) for each in (card, *rivals)], (), None, 0)
        assume(found.games is None or not variant.stakes)
        lasts, success = final_cards(variant, card), chance_against(variant, card, rivals)
        assert found.games is None
        assert_has_the_figures_of(variant, lasts, found.cards[0])
        first_place = sum(chance * success(last) for last, chance in lasts.items())
        assert found.cards[0].win_chance == pytest.approx(first_place, abs=1e-6)
        assert sum(each.win_chance for each in found.cards) == pytest.approx(1, abs=2e-6)

    check()


@FEW_AND_MANY
def test_many_cards_at_once_follow_an_estimate_as_one_card_does(examples, monkeypatch):
    monkeypatch.setenv("SCOREPAD_CACHE_DIR", "none")
    for planner in ("lookahead.plan_within", "solutions.plan_in_full"):
        monkeypatch.setattr(f"scorepad.advice.{planner}", lambda *_: None)
    monkeypatch.setattr("scorepad.advice.calibration._BUDGETS", [(0, 0)])

    @settings(max_examples=examples)
    @given(ANY_SMALL_GAME, SEEDS)
    def check(definition, seed):
        variant = playable(definition)
        card = late_card(variant, random.Random(seed))
        start = StartingCard(variant, card, add_card(variant, card).total)
        strategy, summary = strategy_between_turns(start), Summary(start)
        assert not strategy.exact
        strategy.exact = True  # so that every outcome of it is weighed
        summary.add(all_outcomes(strategy, StepsLeft(start)))
        assert_has_the_figures_of(variant, final_cards(variant, card), summary.forecast(()))

    caches.clear()
    try:
        check()
    finally:
        caches.clear()


@FEW_AND_MANY
def test_games_that_are_played_out_come_close_to_the_exact_distribution(examples):
    @settings(max_examples=examples)
    @given(ANY_SMALL_GAME, SEEDS)
    def check(definition, seed):
        variant = playable(definition)
        card = late_card(variant, random.Random(seed))
        start = StartingCard(variant, card, add_card(variant, card).total)
        strategy, exact, played = strategy_between_turns(start), Summary(start), Summary(start)
        exact.add(all_outcomes(strategy, StepsLeft(start)))
        played.add(played_outcomes(strategy, 10_000, [seed]))
        totals = list(exact.forecast(()).distribution)
        assert set(played.forecast(()).distribution) <= set(totals)
        assert played.forecast(totals).at_least == pytest.approx(exact.forecast(totals).at_least, abs=0.025)

    check()


def assert_aims_as_a_plain_search_does(variant, rng, card, aim, success):
    search, total, rolls = (
        PlainSearchForAnAim(variant, success),
        add_card(variant, card).total,
        variant.rolls_in_turn(card.open_boxes),
    )
    before = advise(variant, card, total, Moment(None, rolls), aim)
    assume(before.aim != "mean" or not variant.stakes)
    assert (before.aim, before.exact) == (aim.name, True)
    assert before.chance == pytest.approx(search.before_a_turn(card, 0), abs=1e-6)

    for roll in range(1, rolls + 1):
        dice = tuple(lucky_throw(rng, variant))
        throw = Throw(tuple(sorted(dice)), roll, served=rng.random() < 0.5)
        moment = Moment(throw, rolls - roll + variant.save_rolls * rng.randrange(2), dice)
        if expected := search.choices(card, dice, throw, moment.rolls_left):
            advice, by_the_mean = advise(variant, card, total, moment, aim), advise(variant, card, total, moment)
            chances = {name_of(search, dice, choice.move): choice.chance for choice in advice.choices}
            assert chances == pytest.approx(expected, abs=1e-6)
            assert advice.chance == max(chances.values())
            in_order = sorted(by_the_mean.choices, key=lambda choice: -chances[name_of(search, dice, choice.move)])
            assert [choice._replace(chance=None) for choice in advice.choices] == in_order


@FEW_AND_MANY
def test_play_for_a_target_finds_the_best_chance(examples):
    @settings(max_examples=examples)
    @given(ANY_SMALL_GAME, SEEDS)
    def check(definition, seed):
        variant, rng = playable(definition), random.Random(seed)
        card, sign = late_card(variant, rng), variant.ranking.sign
        target = rng.choice([add_card(variant, last).total for last in final_cards(variant, card)])
        assert_aims_as_a_plain_search_does(
            variant, rng, card, Aim(target), lambda last: float(sign * add_card(variant, last).total >= sign * target)
        )

    check()


@FEW_AND_MANY
def test_play_to_win_finds_the_best_chance(examples):
    @settings(max_examples=examples)
    @given(ANY_SMALL_GAME, SEEDS)
    def check(definition, seed):
        variant, rng = playable(definition), random.Random(seed)
        card, *rivals = [late_card(variant, rng, most_open) for most_open in (2, 2, 1)]
        aim = Aim(rivals=[result_of(variant, rival) for rival in rivals])
        assert_aims_as_a_plain_search_does(variant, rng, card, aim, chance_against(variant, card, rivals))

    check()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["yahtzee", "generala", "triple_yahtzee", "yamb", "escalero", "balut"])
def test_the_last_turn_of_a_built_in_game_has_the_figures_of_following_the_advice(name):
    variant = resolve(name).variant
    card = card_near_its_end(variant, random.Random(1), 1)
    [found] = forecast(variant, [result_of(variant, card)], (), None, 0).cards
    assert_has_the_figures_of(variant, final_cards(variant, card), found)
