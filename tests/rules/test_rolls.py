"""Spare rolls and the last turn's, in replays, on cards, and in advice and reviews."""

import pytest

import scorepad
from tests.helpers.api import check_card, defects, errors, notes, post, send

PIPS = [{"id": name, "cases": [{"add": "all"}]} for name in "abc"]
SPARE = {"dice": 1, "max_rolls": 1, "spare_rolls": 1, "categories": PIPS}
LONG_LAST = {"dice": 1, "max_rolls": 1, "last_turn_rolls": 3, "categories": PIPS}


def replay(game, *rolls, players=("North",)):
    turns = [{"dice": [3], "box": "abc"[number // len(players)]} for number in range(len(rolls))]
    turns = [turn | ({"roll": roll} if roll else {}) for turn, roll in zip(turns, rolls, strict=True)]
    answer = post("/v1/game", variant=game, players=players, turns=turns)
    return [finding["code"] for finding in answer["findings"]] or answer["next_rolls"]


@pytest.mark.parametrize(
    ("game", "rolls", "outcome"),
    [
        (SPARE, [], 2),
        (SPARE, [1, None], 2),
        (SPARE, [2], 1),
        (SPARE, [2, 2], ["too_many_rolls"]),
        (SPARE | {"spare_rolls": 2}, [3], ["too_many_rolls"]),
        (LONG_LAST, [1, 1], 3),
        (LONG_LAST, [1, 2], ["too_many_rolls"]),
        (LONG_LAST | {"spare_rolls": 1}, [1, 1], 4),
        (LONG_LAST | {"save_rolls": True, "max_rolls": 2}, [1, 1], 5),
        (LONG_LAST | {"max_rolls": 3, "last_turn_rolls": 1}, [3, 3, None], None),
        (LONG_LAST | {"max_rolls": 3, "last_turn_rolls": 1}, [3, 3, 2], ["too_many_rolls"]),
    ],
)
def test_a_replay_counts_the_rolls(game, rolls, outcome):
    assert replay(game, *rolls) == outcome


def test_each_player_has_spare_rolls_of_their_own():
    assert [replay(SPARE, *rolls, players=["North", "South"]) for rolls in ([2], [2, 1])] == [2, 1]


def test_points_spend_a_spare_roll_only_where_nothing_else_gives_them():
    late = [{"id": "a", "cases": [{"roll": 3, "points": 9}, {"roll": 1, "points": 5}]}, *PIPS[1:]]
    game = scorepad.load(SPARE | {"max_rolls": 2, "categories": late})
    turns = [[{"dice": [1], "box": "a", "points": points}] for points in (5, 9)]
    assert [game.replay(["North"], each).next_rolls for each in turns] == [3, 2]


def test_a_roll_may_be_as_high_as_in_the_longest_turn():
    game = LONG_LAST | {"spare_rolls": 1}
    assert post("/v1/move", variant=game, scorecard={}, dice=[2], roll=4, box="a")["points"] == 2
    assert defects(send("/v1/score", variant=game, dice=[2], roll=5)) == [("too_many_rolls", "#/roll")]


def test_a_card_may_not_state_more_long_turns_than_a_player_has():
    long_turn = {"dice": [3], "roll": 2}
    assert check_card(SPARE, {"a": long_turn})["findings"] == []
    assert errors(check_card(SPARE, {"a": long_turn, "b": long_turn})) == [("too_many_rolls", "b")]
    assert errors(check_card(LONG_LAST, {"a": long_turn})) == [("too_many_rolls", "a")]
    assert check_card(LONG_LAST, {"a": long_turn, "b": 1, "c": 1})["findings"] == []


def test_points_that_tell_of_too_many_rolls_are_a_doubt_since_a_move_can_have_written_them():
    game = SPARE | {"categories": [{"id": name, "cases": [{"roll": 2, "points": 9}]} for name in "ab"]}
    assert [notes(check_card(game, {"a": 9, "b": points})) for points in (0, 9)] == [[], ["order_unverified"]]


def test_advice_assumes_no_spare_roll_and_is_not_exact_with_one_that_could_be_saved():
    game = scorepad.load(SPARE)
    new, last = game.card(), game.card({"boxes": {"a": 1, "b": 1}})
    answers = [new.advise(), new.advise(rolls_left=2), last.advise(rolls_left=2)]
    assert [(each.expected_total, each.exact) for each in answers] == [(10.5, True), (11.25, False), (6.25, True)]
    assert defects(send("/v1/advice", variant=SPARE, scorecard={}, rolls_left=3)) == [
        ("too_many_rolls", "#/rolls_left")
    ]


def test_advice_knows_the_last_turn_and_odds_take_its_rolls():
    game = scorepad.load(LONG_LAST)
    assert [game.card({"boxes": boxes}).advise().expected_total for boxes in ({}, {"a": 1, "b": 1})] == [11.667, 6.667]
    assert defects(send("/v1/advice", variant=LONG_LAST, scorecard={}, rolls_left=2)) == [
        ("too_many_rolls", "#/rolls_left")
    ]
    six = LONG_LAST | {"categories": [{"id": "six", "cases": [{"face": 6, "points": 1}]}]}
    assert scorepad.load(six).odds(rolls_left=3)["six"].chance == round(1 - (5 / 6) ** 3, 6)


def test_saving_a_spare_roll_is_no_loss_until_the_last_turn():
    review = scorepad.load(SPARE).review(["North"], [{"rolls": [[1]], "box": box} for box in "abc"])
    assert [(turn.loss, turn.exact) for turn in review.turns] == [(0, False), (0, False), (2.5, True)]
