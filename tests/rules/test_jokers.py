"""A joker's places, and an extra bonus that needs every column."""

import json
import re

import pytest

from scorepad.rules.parts import JOKER_RULES
from scorepad.variants.cache import resolve
from tests.helpers.api import check_card, defects, dice, errors, post, send
from tests.helpers.docs import text_of

ANY_BOX = {"to": ["own", "faces", "others"]}


def with_places(*places, game="yahtzee"):
    return {"extends": game, "joker": {"places": list(places)}}


def options(variant, boxes):
    answer = post("/v1/options", variant=variant, scorecard={"boxes": {"yahtzee": 50} | boxes}, dice=dice("44444"))
    return {option["box"]: (option["points"], option["gain"]) for option in answer["options"]}


def test_each_rule_is_the_list_of_places_that_the_docs_give():
    documented = re.findall(r"^\| `(\w+)` \|.*\| `(\[\{.*)` \|$", text_of("docs/house-rules.md"), re.MULTILINE)
    built = {rule: resolve(with_places(*json.loads(places))).variant.joker.places for rule, places in documented}
    assert built == JOKER_RULES


@pytest.mark.parametrize(
    ("pays", "points"),
    [("usual", (20, 0, 0)), ("joker", (20, 0, 40)), ("highest", (20, 30, 40)), ("nothing", (0, 0, 0))],
)
def test_a_place_pays_each_kind_of_box(pays, points):
    found = options(with_places(ANY_BOX | {"pays": pays}), {})
    assert [found[box] for box in ("fours", "sixes", "large_straight")] == [(each, each + 100) for each in points]


def test_a_box_goes_to_the_first_place_that_names_its_kind():
    found = options(with_places({"to": ["faces"], "pays": "highest", "bonus": False}, ANY_BOX), {})
    assert (found["sixes"], found["fours"]) == ((30, 30), (20, 120))


def test_a_place_that_must_be_taken_binds_only_while_it_takes_an_open_box():
    game = with_places({"to": ["own"]}, {"to": ["own", "faces"], "must": True}, {"to": ["others"]})
    assert "chance" not in options(game, {})
    assert "chance" in options(game, dict.fromkeys(["ones", "twos", "threes", "fives", "sixes"], 0))
    refused = send("/v1/move", variant=game, scorecard={"boxes": {"yahtzee": 0}}, dice=dice("44444"), box="chance")
    assert defects(refused) == [("joker_forced", "#/box")]


def test_a_joker_of_zeros_has_a_box_of_its_own():
    categories = [{"id": f"f{face}", "cases": [{"face": face, "points": 5}]} for face in (0, 1)]
    categories += [{"id": "pair", "cases": [{"groups": [2], "points": 9}]}, {"id": "any", "cases": [{"points": 1}]}]
    coins = {"dice_set": [{"count": 2, "faces": [0, 1]}], "categories": categories}
    game = coins | {"joker": {"category": "pair", "rule": "forced"}}
    answer = post("/v1/options", variant=game, scorecard={"boxes": {"pair": 9}}, dice=[0, 0])
    assert [option["box"] for option in answer["options"]] == ["f0"]


def test_a_rule_and_places_clear_each_other():
    joker = post("/v1/rules", variant=with_places(ANY_BOX))["definition"]["joker"]
    assert joker == {"category": "yahtzee", "places": [ANY_BOX]}


def test_places_are_put_into_words():
    places = {"to": ["others"], "pays": "joker", "if_own_filled": True, "must": True}, ANY_BOX | {"bonus": False}
    rows = {row["id"]: row["description"] for row in post("/v1/rules", variant=with_places(*places))["rows"]}
    assert rows["yahtzee"].endswith(
        "another such roll must go to a box outside the faces, as a joker, once its face is filled; "
        "else it may go to any box, for its usual score and with no bonus."
    )


@pytest.mark.parametrize(
    ("definition", "pointers"),
    [
        (with_places(ANY_BOX, {"to": ["own"]}), ["#/variant/joker/places/1"]),
        (with_places({"to": ["own"], "if_own_filled": True}, ANY_BOX), ["#/variant/joker/places/0"]),
        (with_places(ANY_BOX | {"bonus": False}) | {"remove": ["yahtzee_bonus"]}, ["#/variant/joker/places/0/bonus"]),
        (with_places({"to": ["own"], "must": True}, ANY_BOX | {"bonus": False}), []),
    ],
)
def test_a_place_that_cannot_matter_is_a_note(definition, pointers):
    findings = post("/v1/rules", variant=definition)["findings"]
    assert [(finding["code"], finding["pointer"]) for finding in findings] == [("no_effect", at) for at in pointers]


def test_a_bonus_that_needs_all_is_lost_with_the_first_zero_and_cannot_be_claimed():
    game = {"extends": "triple_yahtzee", "bonuses": [{"id": "yahtzee_bonus", "needs": "all"}]}
    for points, status in ((50, "pending"), (0, "lost")):
        assert check_card(game, {"yahtzee.x1": points})["bonuses"]["yahtzee_bonus.x2"]["status"] == status
    boxes, counts = {"yahtzee.x1": 50, "yahtzee.x2": 50, "fours.x1": 20}, {"yahtzee_bonus.x1": 1}
    assert check_card(game, boxes | {"yahtzee.x3": 50}, bonus_counts=counts)["valid"]
    assert errors(check_card(game, boxes | {"yahtzee.x3": 0}, bonus_counts=counts)) == [("impossible_extras", None)]
