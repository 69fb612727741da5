"""One slip on a scorecard is one fault, with the only value that puts the card right."""

import random

import pytest

import scorepad
from tests.helpers.api import post
from tests.helpers.cards import FULL_YAHTZEE, GAMES, played_cards

SLIPPED = {"boxes": FULL_YAHTZEE | {"fours": 122}, "claimed": {"upper": 63, "total": 301}}


def test_a_wrong_sum_points_at_the_slip_that_it_follows_from():
    [result] = post("/v1/standings", variant="yahtzee", scorecards=[SLIPPED])["results"]
    slip, *sums = result["findings"]
    assert (slip["suggested"], result["total"]) == (12, 411)
    assert [(each["severity"], each["follows_from"]) for each in sums] == [("error", "#/scorecards/0/boxes/fours")] * 2


def test_the_route_and_the_library_suggest_alike():
    findings = scorepad.load("yahtzee").card(SLIPPED).findings
    assert [(each.suggested, each.follows_from) for each in findings[:2]] == [
        (12, None),
        (None, "#/scorecard/boxes/fours"),
    ]
    assert post("/v1/scorecard", variant="yahtzee", scorecard=SLIPPED)["findings"][0]["suggested"] == 12


@pytest.mark.parametrize("variant", GAMES)
def test_a_value_is_suggested_exactly_where_no_other_makes_the_card_right(variant):
    game, rng = scorepad.load(variant), random.Random(variant)
    rules = game.rules()
    for card in played_cards(variant, 2):
        boxes = dict(zip(rules.box_ids, sum(card.points, ()), strict=True))
        box, claimed = rng.choice(rules.box_ids), {"total": game.card({"boxes": boxes}).total}
        cards = {
            value: game.card({"boxes": boxes | {box: value}, "claimed": claimed})
            for value in (*rules.scoring[box.partition(".")[0]].possible, boxes[box], 0)
        }
        right = [value for value, each in cards.items() if each.valid]
        slip = game.card({"boxes": boxes | {box: 999}, "claimed": claimed}).findings[0]
        assert slip.suggested == (right[0] if len(right) == 1 else None)
