"""What `/v1/advice` answers and refuses."""

import statistics
import subprocess
import sys

import pytest

import scorepad
from scorepad.advice.plans import PlanningBudget, plan_in_full
from scorepad.advice.subgames import cut
from scorepad.advice.work import WHOLE_GAME, work_to_prepare
from scorepad.rules.cards import Card
from scorepad.variants.cache import resolve
from tests.helpers.api import defects, post, send
from tests.helpers.bots import TRIPLE_WITHOUT_EXTRAS, play_by_the_advice
from tests.helpers.cards import GAMES, POOR_YAHTZEE
from tests.helpers.trials import large_game

PAIR = {"id": "pair", "cases": [{"groups": [2], "points": 6}]}
SUM = {"id": "sum", "cases": [{"add": "all"}]}
COINS = {"dice": 2, "sides": 2, "max_rolls": 2, "categories": [PAIR, SUM]}


def advice(variant, boxes=None, **fields):
    return post("/v1/advice", variant=variant, scorecard={"boxes": boxes or {}}, **fields)


def test_a_first_roll_lists_every_box_and_keep_with_the_best_first():
    answer = advice("yahtzee", dice=[1, 3, 3, 5, 6], roll=1)
    choices = answer["choices"]
    assert (answer["exact"], answer["expected_total"]) == (True, 251.405)
    assert choices[0] == {"keep": [3, 3], "expected_total": 251.405, "loss": 0.0}
    assert {"box": "chance", "points": 18, "expected_total": 237.958, "loss": 13.447} in choices
    assert len(choices) == 13 + (2 * 3 * 2 * 2 - 1)
    assert [choice["loss"] for choice in choices] == sorted(choice["loss"] for choice in choices)


def test_without_a_roll_the_dice_are_final():
    assert all("box" in choice for choice in advice("yahtzee", dice=[1, 3, 3, 5, 6])["choices"])


def test_a_complete_card_expects_its_total():
    answer = advice("yahtzee", POOR_YAHTZEE, dice=[1, 2, 3, 4, 5], roll=1)
    assert answer == {"variant": "yahtzee", "exact": True, "expected_total": 136.0, "choices": []}
    assert type(answer["expected_total"]) is float


def test_equal_choices_list_boxes_in_card_order_and_then_keeps():
    flat = {"dice": 1, "sides": 2, "categories": [{"id": name, "cases": [{"points": 1}]} for name in "ba"]}
    assert [choice.get("box") for choice in advice(flat, dice=[1], roll=1)["choices"]] == ["b", "a", None]


def test_an_outright_win_comes_first_and_the_rest_are_measured_among_themselves():
    win, best, *_ = advice("generala", dice=[6] * 5, roll=1)["choices"]
    assert (win["box"], win["wins"], win["loss"], win["expected_total"]) == ("generala", True, 0, win["points"])
    assert best["loss"] == 0
    assert best["expected_total"] > win["expected_total"]


def test_a_keep_must_announce_where_only_the_announced_column_is_open():
    game = COINS | {"columns": [{"id": "said", "order": "announced"}]}
    keeps = [choice for choice in advice(game, dice=[1, 2], roll=1)["choices"] if "keep" in choice]
    assert {choice["announce"] for choice in keeps} == {"pair", "sum"}
    assert [choice["box"] for choice in advice(game, dice=[1, 2], roll=2, announced="sum")["choices"]] == ["sum"]
    refused = send("/v1/advice", variant=game, scorecard={}, dice=[1, 2], roll=2)
    assert defects(refused) == [("not_announced", "#/announced")]


def test_saved_rolls_are_worth_more():
    game = COINS | {"save_rolls": True}
    assert [advice(game, {"sum": 4}, rolls_left=rolls)["expected_total"] for rolls in (1, 2, 3)] == [7.0, 8.5, 9.25]
    assert advice(game, {"sum": 4}, dice=[1, 2], roll=5, rolls_left=2)["expected_total"] == 8.5


@pytest.mark.parametrize(
    ("fields", "status", "defect"),
    [
        ({"scorecard": {"boxes": {"fours": 13}}}, 422, ("invalid_scorecard", "#/scorecard/boxes/fours")),
        ({"dice": [1] * 5, "roll": 2, "rolls_left": 2}, 422, ("too_many_rolls", "#/rolls_left")),
        ({"dice": [1] * 5, "announced": "ones"}, 422, ("not_announced", "#/announced")),
        ({"variant": "serbian_yamb", "dice": [1] * 5, "roll": 1}, 422, ("wrong_dice_count", "#/dice")),
        ({"rolls_left": 0}, 400, ("invalid_request", "#")),
        ({"roll": 1}, 400, ("invalid_request", "#/dice")),
    ],
)
def test_a_moment_that_cannot_be_is_refused(fields, status, defect):
    assert defects(send("/v1/advice", **{"variant": "yahtzee", "scorecard": {}} | fields), status) == [defect]


def test_a_game_too_large_even_to_estimate_is_refused_with_its_limit():
    refused = send(
        "/v1/advice", variant=large_game() | {"max_rolls": 10, "save_rolls": True}, scorecard={}, rolls_left=9000
    )
    assert defects(refused) == [("variant_too_large", "#/variant")]
    assert "the limit is 15 billion" in refused.json["detail"]


def test_a_large_game_is_estimated_and_says_so():
    answer = advice("triple_yahtzee", dice=[6] * 5, roll=1)
    assert (answer["exact"], answer["choices"][0]["box"]) == (False, "yahtzee.x3")


def test_numpy_is_loaded_only_for_advice():
    program = "import sys, scorepad; scorepad.create_app(); scorepad.load('crag').card().play([1, 2, 3], 'ones')\n"
    assert subprocess.run([sys.executable, "-c", program + "sys.exit('numpy' in sys.modules)"]).returncode == 0


@pytest.mark.slow
def test_the_estimate_plays_triple_yahtzee_well():
    game = scorepad.load(TRIPLE_WITHOUT_EXTRAS)
    assert statistics.mean(play_by_the_advice(game, seed)[0].total for seed in range(60)) > 1_620


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_every_built_in_game_is_played_to_its_end_and_its_review_finds_no_loss(name):
    game = scorepad.load(name)
    card, turns = play_by_the_advice(game, seed=1)
    review = game.review(["Bot"], turns)
    assert (review.valid, review.complete, review.players[0].total, review.players[0].loss) == (
        True,
        True,
        card.total,
        0,
    )
    assert review.turns[-1].exact or card.won


@pytest.mark.parametrize(
    ("changes", "is_exact"),
    [
        ({}, True),
        ({"categories": [{"id": "yatzy", "cases": [{"groups": [5], "points": 5000}]}]}, False),
    ],
    ids=["32 bits", "64 bits"],
)
def test_the_budget_of_a_whole_game_sees_that_large_totals_take_twice_as_long(changes, is_exact):
    variant = resolve({"extends": "yatzy", "max_rolls": 7} | changes).variant
    assert (plan_in_full(variant, Card.new(variant), 6, PlanningBudget()) is not None) == is_exact


def test_the_budget_of_a_whole_game_sees_the_moves_that_find_its_states(monkeypatch):
    variant = resolve("crag").variant
    budget = PlanningBudget()
    plan = plan_in_full(variant, Card.new(variant), 1, budget)
    all_work = work_to_prepare(variant) + plan.work + (PlanningBudget().work - budget.work)
    assert budget.work < PlanningBudget().work
    for budget, fits in ((all_work, True), (all_work - 1, False)):
        monkeypatch.setattr("scorepad.advice.plans.WHOLE_GAME", WHOLE_GAME._replace(work=budget))
        assert (plan_in_full(variant, Card.new(variant), 1, PlanningBudget()) is not None) == fits


def test_a_game_is_still_estimated_when_no_steps_are_left_for_tries():
    assert [part.bonuses for _, _, part, _ in cut(resolve("yahtzee").variant, PlanningBudget(0))] == [()]
