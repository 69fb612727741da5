import tracemalloc

import pytest

import scorepad
from scorepad.advice import work
from tests.helpers.api import defects, post, send
from tests.helpers.trials import large_game


def test_the_odds_before_a_turn_are_the_known_ones():
    known = {
        "yahtzee": 0.046029,
        "four_of_a_kind": 0.290794,
        "full_house": 0.362883,
        "large_straight": 0.261095,
        "small_straight": 0.615442,
        "three_of_a_kind": 0.743195,
        "ones": round(1 - (5 / 6) ** 15, 6),
        "chance": 1.0,
    }
    odds = post("/v1/odds", variant="yahtzee")["odds"]
    assert {name: odds[name] for name in known} == {name: {"chance": chance} for name, chance in known.items()}


def test_with_dice_each_category_has_its_best_keep():
    odds = post("/v1/odds", variant="yahtzee", dice=[2, 2, 3, 4, 5], roll=2)["odds"]
    assert odds["large_straight"] == {"chance": 0.333333, "keep": [2, 3, 4, 5]}
    assert odds["small_straight"] == {"chance": 1.0, "keep": [2, 2, 3, 4, 5]}
    assert odds["sixes"] == {"chance": round(1 - (5 / 6) ** 5, 6), "keep": []}


def test_after_the_last_roll_a_chance_is_0_or_1():
    odds = scorepad.load("yahtzee").odds([2, 2, 3, 4, 5])
    assert (odds["twos"].chance, odds["ones"].chance) == (1, 0)


def test_a_case_that_needs_a_served_throw_keeps_nothing():
    served_pair = {"id": "pair", "cases": [{"groups": [2], "served": True, "points": 1}]}
    game = scorepad.load({"dice": 2, "sides": 2, "categories": [served_pair]})
    assert game.odds()["pair"].chance == 0.875
    assert game.odds([1, 1], roll=2)["pair"] == scorepad.Chance(chance=0.5, keep=())


def test_a_game_past_the_bound_is_refused():
    refused = send("/v1/odds", variant=large_game() | {"save_rolls": True}, rolls_left=5000)
    assert defects(refused) == [("variant_too_large", "#/variant")]


def many_faces(categories):
    faces = [{"id": f"c{row}", "cases": [{"face": 1 + row % 20, "points": 1}]} for row in range(categories)]
    return {"dice": 4, "sides": 20, "max_rolls": 10, "save_rolls": True, "categories": faces}


def test_the_odds_of_many_categories_and_rolls_are_searched_in_blocks_of_bounded_size(monkeypatch):
    game = scorepad.load(many_faces(12))
    at_once = game.odds([1, 2, 3, 4], roll=1, rolls_left=30)
    monkeypatch.setattr(work, "_MOST_VALUES_HELD", 1_000_000)
    tracemalloc.start()
    in_blocks = game.odds([1, 2, 3, 4], roll=1, rolls_left=30)
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert in_blocks.to_dict() == at_once.to_dict()
    assert in_blocks["c11"].chance == round(1 - 0.95**120, 6)
    assert peak_bytes < 8 * 1_000_000


@pytest.mark.parametrize(
    ("path", "body"), [("/v1/odds", {}), ("/v1/advice", {"scorecard": {}})], ids=["odds", "advice"]
)
def test_a_turn_that_would_hold_too_many_values_is_refused(path, body, monkeypatch):
    monkeypatch.setattr(work, "MOST_WORK_IN_A_TURN", 10**15)
    refused = send(path, variant=many_faces(1), rolls_left=9000, **body)
    assert defects(refused) == [("variant_too_large", "#/variant")]
    assert "million values" in refused.json["detail"]
