"""Advice for a target, and against rivals."""

import pytest

import scorepad
from tests.helpers.api import defects, post, send
from tests.helpers.cards import FULL_YAHTZEE, POOR_YAHTZEE
from tests.helpers.matches import match

ALL_BUT_CHANCE = {box: points for box, points in FULL_YAHTZEE.items() if box != "chance"}  # 278
DICE = {"dice": [5, 5, 5, 6, 6], "roll": 2}


def advice(boxes, variant="yahtzee", **fields):
    return post("/v1/advice", variant=variant, scorecard={"boxes": boxes}, **fields)


def test_the_first_choice_for_a_target_may_have_a_loss():
    answer = advice(ALL_BUT_CHANCE, target=306, **DICE)
    assert (answer["aim"], answer["chance"], answer["expected_total"]) == ("target", 0.166667, 305)
    assert answer["choices"][0] == {"keep": [5, 5, 6, 6], "expected_total": 303.5, "loss": 1.5, "chance": 0.166667}


def test_a_level_finish_is_shared_among_all_who_have_it():
    answer = advice(ALL_BUT_CHANCE, rivals=[{"boxes": ALL_BUT_CHANCE | {"chance": 27}}] * 2, **DICE)
    assert (answer["aim"], answer["chance"], answer["choices"][0]["box"]) == ("win", 0.333333, "chance")


def test_too_early_in_a_game_the_answer_is_that_for_the_mean():
    for aim in ({"target": 300}, {"rivals": [{}]}):
        assert advice({}, **aim, **DICE) == advice({}, **DICE) | {"aim": "mean"}
    assert advice({}, "balut", target=400) == advice({}, "balut") | {"aim": "mean"}


def test_the_dearest_last_three_turns_of_yahtzee_are_searched_and_beat_the_mean_at_its_chance():
    boxes = {box: points for box, points in ALL_BUT_CHANCE.items() if "of_a_kind" not in box}
    [by_the_mean] = post("/v1/forecast", variant="yahtzee", scorecards=[{"boxes": boxes}], targets=[315])["results"]
    assert by_the_mean["at_least"]["315"] + 0.001 < advice(boxes, target=315)["chance"] < 1


def test_a_rival_with_far_to_go_is_played_out_and_the_answer_is_not_exact():
    boxes = dict.fromkeys(scorepad.load("crag").box_ids[1:], 0) | {"crag": 50, "thirteen": 26, "three_of_a_kind": 25}
    answer = advice(boxes, "crag", rivals=[{}])
    forecast = post("/v1/forecast", variant="crag", scorecards=[{"boxes": boxes}, {}])
    assert (answer["aim"], answer["exact"]) == ("win", False)
    assert answer["chance"] == pytest.approx(forecast["results"][0]["win_chance"], abs=forecast["margin"])


def test_a_complete_card_has_its_chance_and_no_choices():
    assert [advice(POOR_YAHTZEE, target=total)["chance"] for total in (136, 137)] == [1, 0]
    answer = advice(ALL_BUT_CHANCE | {"chance": 5}, rivals=[{"boxes": ALL_BUT_CHANCE | {"chance": 5}}], **DICE)
    assert (answer["chance"], answer["choices"]) == (0.5, [])


@pytest.mark.parametrize(
    ("fields", "status", "defect"),
    [
        ({"target": 300, "rivals": [{}]}, 400, ("invalid_request", "#")),
        ({"rivals": []}, 400, ("invalid_request", "#/rivals")),
        ({"rivals": [{}] * 16}, 400, ("invalid_request", "#/rivals")),
        ({"rivals": [{}, {"boxes": {"fours": 13}}]}, 422, ("invalid_scorecard", "#/rivals/1/boxes/fours")),
    ],
)
def test_an_aim_that_cannot_be_is_refused(fields, status, defect):
    assert defects(send("/v1/advice", variant="yahtzee", scorecard={}, **fields), status) == [defect]


def test_the_library_refuses_a_rival_of_another_game():
    with pytest.raises(scorepad.Problem, match="#/rivals/0"):
        scorepad.load("crag").card().advise(rivals=[scorepad.load("yacht").card()])


@pytest.mark.slow
def test_a_player_who_aims_to_win_beats_one_who_aims_for_the_mean_beyond_the_margin():
    categories = [{"id": "sum", "cases": [{"add": "all"}]}, {"id": "pair", "cases": [{"groups": [2], "points": 9}]}]
    game = scorepad.load({"dice": 2, "sides": 4, "max_rolls": 2, "categories": categories})
    share, margin = match(game, deals=2_000, last_turns=2)
    assert share - margin > 0.5
