"""Worked examples of negative points, served hands, limits, pairs, paths, chosen dice, thresholds and stakes."""

import pytest

from tests.helpers.api import check_card, defects, dice, errors, post, send
from tests.helpers.cards import FULL_YAHTZEE

FRENCH = {"extends": "yams", "categories": [{"id": "plus", "beats": "minus"}]}
ESCALERO_COLUMN = dict.fromkeys(["twos", "threes", "fours", "fives", "sixes", "straight", "full_house"], 0)
ESCALERO_COLUMN |= {"four_of_a_kind": 0, "grande": 0}


def options(variant, boxes, faces, **throw):
    answer = post("/v1/options", variant=variant, scorecard={"boxes": boxes}, dice=dice(faces), **throw)
    return {option["box"]: option["points"] for option in answer["options"]}


def test_a_school_box_goes_negative_and_only_scores_above_0_are_ways():
    scoring = post("/v1/rules", variant="school_poker")["scoring"]["sixes"]
    assert scoring == {"possible": [-18, -12, -6, 0, 6, 12], "ways": 26}


@pytest.mark.parametrize(
    ("throw", "points"),
    [({}, 50), ({"roll": 1}, 80), ({"roll": 1, "served": False}, 80), ({"roll": 3, "served": True}, 80)],
)
def test_a_hand_is_served_on_the_first_roll_or_where_the_request_says_so(throw, points):
    assert post("/v1/score", variant="escalero", dice=dice("66666"), **throw)["scores"]["grande"] == points


@pytest.mark.parametrize(("entry", "valid"), [({}, True), ({"served": True}, True), ({"served": False}, False)])
def test_points_beside_dice_settle_whether_they_were_served(entry, valid):
    box = {"dice": dice("66666"), "roll": 2, "points": 80} | entry
    assert check_card("escalero", {"grande.1": box})["valid"] == valid


def test_a_throw_past_a_columns_limit_goes_there_for_0():
    assert options("yams_four_columns", {}, "66666", roll=1)["yams.dry"] == 50
    assert options("yams_four_columns", {}, "66666", roll=2)["yams.dry"] == 0
    assert check_card("serbian_yamb", {"max.hand": 0})["valid"]
    assert errors(check_card("serbian_yamb", {"max.free": 0})) == [("impossible_score", "max.free")]


def test_a_box_that_does_not_beat_its_rival_scores_0():
    assert [options(FRENCH, {"minus": held}, "44444")["plus"] for held in (19, 20, 21)] == [20, 0, 0]
    assert [options(FRENCH, {"plus": held}, "44444")["minus"] for held in (19, 20, 21)] == [0, 0, 20]
    assert errors(check_card(FRENCH, {"plus": 20, "minus": 20})) == [("order_of_pair", "plus")]
    assert not check_card(FRENCH, {"plus": 0, "minus": 0})["valid"]


@pytest.mark.parametrize(
    ("variant", "boxes"),
    [(FRENCH, {"plus": 25, "minus": 0}), ("serbian_yamb", {"max.hand": 25, "min.hand": 0, "ones.hand": 3})],
)
def test_failing_the_low_box_earns_no_difference(variant, boxes):
    result = check_card(variant, boxes)
    assert (result["valid"], result["total"]) == (True, boxes.get("ones.hand", 0))


def test_paths_open_one_box_on_each():
    offered = [box for box in options("serbian_yamb", {"max.middle_out": 20}, "123456") if box.endswith("middle_out")]
    assert offered == ["sixes.middle_out", "min.middle_out"]
    assert errors(check_card("serbian_yamb", {"sixes.middle_out": 6})) == [("out_of_order", "sixes.middle_out")]


def test_a_request_has_all_the_dice_or_those_chosen_and_points_may_be_of_any_choice():
    assert options("serbian_yamb", {}, "123456")["min.free"] == 15
    assert options("serbian_yamb", {}, "23456")["min.free"] == 20
    assert check_card("serbian_yamb", {"min.free": {"dice": dice("123456"), "points": 17}})["valid"]
    assert not check_card("serbian_yamb", {"min.free": {"dice": dice("123456"), "points": 14}})["valid"]
    assert defects(send("/v1/score", variant="serbian_yamb", dice=dice("1234"))) == [("wrong_dice_count", "#/dice")]


def test_a_threshold_may_count_the_boxes_that_hold_points():
    tiers = [{"from": 7, "points": 20}]
    clean = {"id": "clean", "kind": "threshold", "section": "lower", "measure": "boxes", "tiers": tiers}
    variant = {"extends": "yahtzee", "bonuses": [clean]}
    assert check_card(variant, FULL_YAHTZEE)["total"] == 321
    assert check_card(variant, {"chance": 9})["bonuses"]["clean"] == {"points": 0, "status": "pending", "needed": 6}
    assert check_card(variant, {"full_house": 0})["bonuses"]["clean"]["status"] == "lost"


def test_a_threshold_may_measure_an_earlier_bonus():
    totals = [check_card("serbian_yamb", {"ones.free": 3, "max.free": n, "min.free": 8})["total"] for n in (27, 28)]
    assert totals == [3 + 57, 3 + 60 + 40]


def test_a_negative_school_counts_tenfold():
    assert check_card("school_poker", {"sixes": -12, "ones": 1})["total"] == -110
    assert check_card("school_poker", {"sixes": 6, "ones": -1})["total"] == 5


def test_a_threshold_is_pending_while_open_boxes_can_undo_it_and_its_points_count():
    bonus = {"id": "passed", "kind": "threshold", "section": "upper", "tiers": [{"from": 1, "points": 50}]}
    variant = {"extends": "school_poker", "bonuses": [bonus]}
    early = check_card(variant, {"sixes": 12})
    assert (early["bonuses"]["passed"], early["total"]) == ({"points": 50, "status": "pending"}, 62)
    late = check_card(variant, {"sixes": 12, "fives": 0, "fours": 0, "threes": 0})
    assert late["bonuses"]["passed"] == {"points": 50, "status": "earned"}


def escalero_card(*ones):
    columns = [ESCALERO_COLUMN | {"ones": points} for points in ones]
    return {"boxes": {f"{name}.{n}": points for n, held in enumerate(columns, 1) for name, points in held.items()}}


def test_the_single_highest_column_takes_its_stake_and_stakes_rank_before_totals():
    answer = post("/v1/standings", variant="escalero", scorecards=[escalero_card(5, 5, 1), escalero_card(0, 5, 2)])
    assert [(result["stake_total"], result["rank"]) for result in answer["results"]] == [(1, 2), (4, 1)]
    assert answer["results"][1]["stakes"] == {"1": 0, "2": 0, "3": 4}
    assert answer["winners"] == [1]


def test_a_card_alone_takes_no_stake():
    [result] = post("/v1/standings", variant="escalero", scorecards=[escalero_card(5, 5, 1)])["results"]
    assert result.get("stake_total", 0) == 0


def test_dice_in_a_pair_are_read_in_the_order_that_earns_the_extra_bonus():
    pips = [{"add": "all"}]
    game = {
        "dice": 1,
        "categories": [{"id": "high", "beats": "low", "cases": pips}, {"id": "low", "cases": pips}],
        "bonuses": [{"id": "again", "kind": "extra", "category": "high", "points": 100}],
    }
    result = post("/v1/scorecard", variant=game, scorecard={"boxes": {"high": {"dice": [1]}, "low": {"dice": [3]}}})
    assert (result["boxes"], result["total"]) == ({"high": 1, "low": 0}, 101)


def test_a_win_for_no_points_is_a_win_unless_its_rival_can_have_beaten_it():
    categories = [{"id": "high", "beats": "low", "cases": [{"wins": True}]}, {"id": "low", "cases": [{"add": "all"}]}]
    won = {"high": {"dice": [1], "points": 0}}
    results = [
        post("/v1/scorecard", variant={"dice": 1, "categories": categories}, scorecard={"boxes": boxes})
        for boxes in (won, won | {"low": 3})
    ]
    assert [(result["valid"], result.get("won")) for result in results] == [(True, True), (True, None)]
