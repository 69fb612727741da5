"""Dice that differ."""

from collections import Counter
from itertools import combinations_with_replacement, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorepad.rules.dice import DiceSet
from tests.helpers.api import defects, dice, post, send
from tests.helpers.definitions import some_of

SUM = [{"id": "sum", "cases": [{"add": "all"}]}]


@given(st.lists(some_of(range(5), 1, 4).map(sorted).map(tuple), min_size=1, max_size=4))
def test_a_set_shows_just_what_its_dice_can_and_as_often(by_die):
    dice_set, thrown = DiceSet(tuple(by_die)), Counter(tuple(sorted(faces)) for faces in product(*by_die))
    assert (dict(dice_set.ways()), list(dice_set.hands())) == (thrown, sorted(thrown))
    assert dice_set.hand_count == dice_set.count_hands(give_up_past=999) == len(thrown)
    assert set(filter(dice_set.can_show, combinations_with_replacement(range(5), len(by_die)))) == set(thrown)


def test_the_rules_count_the_outcomes_of_a_set_and_report_its_dice_and_highest_face():
    rules = post("/v1/rules", variant="kniffel_extreme")
    assert (rules["definition"]["dice"], rules["definition"]["sides"], rules["outcomes"]) == (6, 9, 77_760)
    assert rules["scoring"]["kniffel_extreme"]["ways"] == 6
    assert rules["scoring"]["chance"]["possible"] == list(range(5, 40))


def test_coins_have_one_side_and_their_definition_can_be_sent_back():
    definition = post("/v1/rules", variant={"dice_set": [{"count": 3, "faces": [0, 1]}], "categories": SUM})[
        "definition"
    ]
    assert (definition["sides"], post("/v1/score", variant=definition, dice=[0, 1, 1])["scores"]) == (1, {"sum": 2})
    assert defects(send("/v1/rules", variant={"extends": "yahtzee", "sides": 1}), 400) == [
        ("invalid_request", "#/variant/sides")
    ]


def test_a_set_that_is_removed_leaves_ordinary_dice():
    definition = post("/v1/rules", variant={"extends": "kniffel_extreme", "dice_set": None})["definition"]
    assert (definition["dice"], definition["sides"], "dice_set" in definition) == (6, 6, False)


@pytest.mark.parametrize(
    ("game", "path", "body", "pointer"),
    [
        ("yahtzee", "/v1/score", {"dice": dice("10234")}, "#/dice/1"),
        ("kniffel_extreme", "/v1/score", {"dice": dice("123400")}, "#/dice"),
        ("kniffel_extreme", "/v1/score", {"dice": [1, 2, 3, 4, 5, 10]}, "#/dice/5"),
        ("kniffel_extreme", "/v1/score/batch", {"rolls": [dice("123450"), dice("123478")]}, "#/rolls/1"),
        (
            "kniffel_extreme",
            "/v1/scorecard",
            {"scorecard": {"boxes": {"ones": {"dice": dice("111199")}}}},
            "#/scorecard/boxes/ones/dice",
        ),
        ("kniffel_extreme", "/v1/odds", {"dice": dice("712345")}, "#/dice/0"),
        ("kniffel_extreme", "/v1/advice", {"scorecard": {}, "dice": dice("102345")}, "#/dice/1"),
        (
            "kniffel_extreme",
            "/v1/review",
            {"players": ["N"], "turns": [{"rolls": [dice("912345")], "box": "ones"}]},
            "#/turns/0/rolls/0/0",
        ),
    ],
)
def test_faces_that_the_dice_cannot_show_are_out_of_range(game, path, body, pointer):
    assert defects(send(path, variant=game, **body)) == [("face_out_of_range", pointer)]


def test_a_set_of_many_kinds_is_scored_even_where_it_is_too_large_for_advice():
    game = {"dice_set": [{"faces": list(range(1, sides + 1))} for sides in range(2, 9)], "categories": SUM}
    assert post("/v1/score", variant=game, dice=[8, 7, 6, 5, 4, 3, 2])["scores"] == {"sum": 35}
    for path, body in (("/v1/odds", {}), ("/v1/advice", {"scorecard": {}})):
        assert defects(send(path, variant=game, **body)) == [("variant_too_large", "#/variant")]


def test_kniffel_extreme_has_german_labels():
    labels = {row["id"]: row["label"] for row in post("/v1/rules", variant="kniffel_extreme", lang="de")["rows"]}
    assert [labels[box] for box in ("two_triples", "large_full_house", "ten_or_less", "kniffel_extreme")] == [
        *("Zwei Dreier", "Großes Full House", "10 oder weniger", "Kniffel Extreme")
    ]
