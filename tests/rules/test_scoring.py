from itertools import product

import pytest

from scorepad.variants.catalog import catalog
from tests.helpers.api import dice, post
from tests.helpers.plain_scores import PLAIN_SCORES


@pytest.mark.parametrize("game", PLAIN_SCORES)
def test_every_roll_scores_in_every_category_as_the_plain_rules_say(game):
    variant = catalog()[game].variant
    rolls = list(product(*variant.dice_set.by_die))
    for roll in range(1, variant.max_rolls + 1) if len(variant.roll_numbers) > 1 else [variant.max_rolls]:
        expected = {faces: PLAIN_SCORES[game](faces, roll) for faces in {tuple(sorted(faces)) for faces in rolls}}
        for start in range(0, len(rolls), 10_000):
            batch = rolls[start : start + 10_000]
            answer = post("/v1/score/batch", variant=game, rolls=batch, roll=roll)
            assert answer["category_ids"] == list(expected[tuple(sorted(rolls[0]))])
            assert answer["rows"] == [list(expected[tuple(sorted(faces))].values()) for faces in batch]


@pytest.mark.parametrize(
    ("game", "category", "ways"),
    [
        ("yatzy", "one_pair", 7056),
        ("yatzy", "two_pairs", 2100),
        ("yahtzee", "three_of_a_kind", 1656),
        ("yahtzee", "four_of_a_kind", 156),
        ("yahtzee", "full_house", 300),
        ("yacht_dice", "full_house", 306),
        ("yahtzee", "small_straight", 1200),
        ("yahtzee", "large_straight", 240),
        ("yahtzee", "yahtzee", 6),
        ("yams", "rigole", 30),
        ("kismet", "flush", 96),
    ],
)
def test_the_published_number_of_the_7776_rolls_score(game, category, ways):
    rules = post("/v1/rules", variant=game)
    batch = post("/v1/score/batch", variant=game, rolls=list(product(range(1, 7), repeat=5)))
    column = batch["category_ids"].index(category)
    assert (rules["outcomes"], rules["scoring"][category]["ways"]) == (7776, ways)
    assert sum(row[column] > 0 for row in batch["rows"]) == ways


def test_possible_scores_cover_every_roll_of_the_turn():
    assert post("/v1/rules", variant="generala")["scoring"]["full_house"]["possible"] == [0, 30, 35]


def test_dice_stand_after_the_last_roll_unless_the_request_says_otherwise():
    assert post("/v1/score", variant="generala", dice=dice("22333"))["scores"]["full_house"] == 30
    assert post("/v1/score", variant="generala", dice=dice("22333"), roll=1)["scores"]["full_house"] == 35


def test_saved_rolls_lift_the_bound_on_the_roll_number():
    assert post("/v1/score", variant="maxi_yatzy", dice=dice("222555"), roll=9)["scores"]["castle"] == 21
