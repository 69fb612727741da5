import tracemalloc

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


def test_the_memory_for_odds_does_not_grow_with_the_rolls_that_are_left():
    game = scorepad.load(many_faces(2))
    game.odds()
    peaks = []
    for rolls in (10, 100):
        tracemalloc.start()
        assert game.odds(rolls_left=rolls)["c1"].chance == round(1 - 0.95 ** (4 * rolls), 6)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.5 * peaks[0]


def test_a_turn_that_would_hold_too_many_values_is_refused(monkeypatch):
    monkeypatch.setattr(work, "MOST_WORK_IN_A_TURN", 10**15)
    refused = send("/v1/advice", variant=many_faces(1), scorecard={}, rolls_left=9000)
    assert defects(refused) == [("variant_too_large", "#/variant")]
    assert "million values" in refused.json["detail"]
