"""A throw that was checked once is not checked again, and that lets nothing else through."""

import pytest

import scorepad

DICE = [1, 1, 2, 2, 2]


@pytest.fixture
def card():
    card = scorepad.load("yahtzee").card()
    card.options(DICE, roll=1)
    card.play(DICE, "ones", roll=1, served=True)
    return card


@pytest.mark.parametrize(
    ("dice", "box", "throw", "code"),
    [
        ([True, True, 2, 2, 2], "ones", {"roll": 1}, "invalid_request"),
        (DICE, "ones", {"roll": True}, "invalid_request"),
        (DICE, "ones", {"roll": 1, "served": 1}, "invalid_request"),
        (DICE, ["ones"], {"roll": 1}, "invalid_request"),
        (DICE, "once", {"roll": 1}, "unknown_box"),
        (DICE, "ones", {"roll": 1, "announced": "ones"}, "not_announced"),
    ],
)
def test_what_only_looks_like_a_known_move_is_refused(card, dice, box, throw, code):
    with pytest.raises(scorepad.Problem) as refusal:
        card.play(dice, box, **throw)
    assert refusal.value.code == code


def test_a_move_is_scored_by_its_own_dice_and_not_by_those_of_the_last_options(card):
    assert card.play([1, 1, 1, 1, 2], "ones", roll=1).total == 4
    assert card.play(DICE, "ones", roll=1).total == 2
    assert card.total == 0


def test_a_known_throw_is_still_refused_on_a_faulty_card(card):
    faulty = card.game.card({"boxes": {"fours": 13}})
    for ask in (lambda: faulty.options(DICE, roll=1), lambda: faulty.play(DICE, "ones", roll=1)):
        with pytest.raises(scorepad.Problem, match="invalid_scorecard"):
            ask()
