import pytest

from tests.helpers.api import defects, dice, notes, post, send
from tests.helpers.cards import FULL_YAHTZEE, YAHTZEE_LOWER


def options(game, boxes, faces, **throw):
    answer = post("/v1/options", variant=game, scorecard={"boxes": boxes}, dice=dice(faces), **throw)
    return {option["box"]: (option["points"], option["joker"], option["gain"]) for option in answer["options"]}


def test_a_forced_joker_goes_to_its_face_then_the_lower_section_then_any_face():
    assert options("yahtzee", {"yahtzee": 50}, "33333") == {"threes": (15, False, 115)}
    lower = options("yahtzee", {"yahtzee": 50, "threes": 6}, "33333")
    assert set(lower) == set(YAHTZEE_LOWER) - {"yahtzee"}
    assert (lower["full_house"], lower["chance"]) == ((25, True, 125), (15, False, 115))
    assert set(options("yahtzee", YAHTZEE_LOWER | {"threes": 6}, "33333").values()) == {(0, False, 100)}


def test_extra_yahtzee_pays_nothing_when_the_box_holds_zero_but_is_still_a_joker():
    assert options("yahtzee", {"yahtzee": 0, "threes": 6}, "33333")["large_straight"] == (40, True, 40)


def test_five_alike_is_no_joker_while_any_box_of_its_category_is_open():
    boxes = {"yahtzee.x1": 50, "yahtzee.x2": 50}
    assert options("triple_yahtzee", boxes, "33333")["large_straight.x1"] == (0, False, 0)


def test_a_free_joker_may_pass_its_open_face_but_then_scores_as_plain_dice():
    assert options("yahtzee_free_joker", {"yahtzee": 50}, "33333")["full_house"] == (0, False, 100)


def test_a_kniffel_joker_takes_the_highest_score_of_any_box():
    found = options("kniffel", {"kniffel": 50}, "22222")
    assert (found["chance"], found["twos"]) == ((30, True, 80), (10, False, 60))


def test_ordered_columns_offer_their_next_box_and_announced_ones_need_a_first_roll():
    late = options("yamb", {"ones.down": 2}, "12234")
    assert [box for box in late if not box.endswith(".free")] == ["twos.down", "yamb.up"]
    assert len(options("yamb", {"ones.down": 2}, "12234", roll=1)) == len(late) + 13


@pytest.mark.parametrize(
    ("game", "boxes", "move", "defect"),
    [
        ("yahtzee", {"chance": 9}, {"box": "chance"}, ("box_filled", "#/box")),
        ("yahtzee", {"yahtzee": 0}, {"box": "chance"}, ("joker_forced", "#/box")),
        ("yahtzee", FULL_YAHTZEE, {"box": "chance"}, ("game_over", "#/scorecard")),
        ("generala", {"generala": {"dice": dice("66666"), "roll": 1}}, {"box": "ones"}, ("game_over", "#/scorecard")),
        ("yahtzee", {"twos": 3}, {"box": "chance"}, ("invalid_scorecard", "#/scorecard/boxes/twos")),
        ("yamb", {}, {"box": "twos.down"}, ("out_of_order", "#/box")),
        ("yamb", {}, {"box": "twos.announced"}, ("not_announced", "#/box")),
        ("yamb", {}, {"box": "twos.free", "announced": "twos.announced"}, ("not_announced", "#/box")),
        ("yamb", {}, {"box": "twos.free", "announced": "twos.free"}, ("not_announced", "#/announced")),
        (
            "yamb",
            {"max.announced": 9},
            {"box": "twos.free", "announced": "max.announced"},
            ("not_announced", "#/announced"),
        ),
    ],
)
def test_an_illegal_move_is_refused_with_the_rule_that_it_breaks(game, boxes, move, defect):
    assert defects(send("/v1/move", variant=game, scorecard={"boxes": boxes}, dice=dice("33333"), **move)) == [defect]


def test_a_move_returns_a_card_that_is_explicit_keeps_its_player_and_drops_its_claims():
    scorecard = {
        "player": "North",
        "boxes": {"yahtzee": {"dice": dice("66666")}, "twos": {"dice": dice("22222")}, "ones": None},
        "claimed": {"upper": 10},
    }
    request = {"variant": "yahtzee", "scorecard": scorecard, "dice": dice("12345")}
    move = post("/v1/move", **request, box="chance")
    assert move["scorecard"] == {
        "player": "North",
        "boxes": {"twos": 10, "yahtzee": 50, "chance": 15},
        "bonus_counts": {"yahtzee_bonus": 1},
    }
    assert notes(move["result"]) == notes(post("/v1/options", **request)) == ["reading_assumed"]


def test_a_winning_move_keeps_the_dice_that_show_it():
    move = post("/v1/move", variant="generala", scorecard={}, dice=dice("22222"), roll=1, box="generala")
    assert move["scorecard"]["boxes"] == {"generala": {"dice": dice("22222"), "roll": 1, "points": 50}}
    assert (move["result"]["won"], move["result"]["complete"]) == (True, True)
