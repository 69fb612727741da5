import pytest

from scorepad.rules.scoring import Scorer
from tests.helpers.api import defects, dice, post, send

ANY = [{"add": "all"}]
TIERS = [{"from": 1, "points": 1}]
APART = [{"count": 2, "faces": [1, 2]}, {"faces": [5, 7]}]
EVERYWHERE = {"to": ["own", "faces", "others"]}


def own(case=None, **more):
    return {"dice": 3, "categories": [{"id": "a", "cases": [case or {}]}]} | more


def threshold(name, **fields):
    return {"id": name, "kind": "threshold", "tiers": TIERS} | fields


def house(**changes):
    return {"extends": "yahtzee", **changes}


@pytest.mark.parametrize(
    ("definition", "pointers"),
    [
        ({}, ["/dice", "/categories"]),
        ({"dice": 3, "categories": [{"id": "a"}]}, ["/categories/0/cases"]),
        (own({"face": 7}), ["/categories/0/cases/0/face"]),
        (
            own({"contains": [1, 9], "within": [8]}),
            ["/categories/0/cases/0/contains/1", "/categories/0/cases/0/within/0"],
        ),
        (own({"groups": [2, 2]}), ["/categories/0/cases/0/groups"]),
        (own({"groups": [1, 1, 1]}, sides=2), ["/categories/0/cases/0/groups"]),
        (own({"run": 4}), ["/categories/0/cases/0/run"]),
        (own({"contains": [1, 1, 1, 1]}), ["/categories/0/cases/0/contains"]),
        (own({"sum": 19}), ["/categories/0/cases/0/sum"]),
        (own({"roll": 4}), ["/categories/0/cases/0/roll"]),
        (own({"face": 1, "run": 2}), ["/categories/0/cases/0/run"]),
        (own(columns=[{"id": "x"}, {"id": "x"}]), ["/columns/1/id"]),
        (
            own(columns=[{"id": "a"}, {"id": "total"}, {"id": "lower"}]),
            ["/columns/0/id", "/columns/1/id", "/columns/2/id"],
        ),
        (own(bonuses=[{"id": "b"}]), ["/bonuses/0/kind"]),
        (
            own(bonuses=[{"id": "b", "kind": "extra", "floor": 0}]),
            ["/bonuses/0/category", "/bonuses/0/points", "/bonuses/0/floor"],
        ),
        (
            own(bonuses=[{"id": "b", "kind": "threshold", "section": "x", "tiers": TIERS * 2}]),
            ["/bonuses/0/tiers/1/from", "/bonuses/0/section"],
        ),
        (
            own(awards=[{"id": "w", "categories": ["a", "a", "x"]}]),
            ["/awards/0/tiers", "/awards/0/categories/1", "/awards/0/categories/2"],
        ),
        (own(joker={"category": "a", "rule": "free"}), ["/joker/category"]),
        (own(joker={"rule": "free"}), ["/joker/category"]),
        (own(remove=["a"]), ["/remove/0"]),
        (own(scored_dice=4), ["/scored_dice"]),
        (own({"min_sum": 19}), ["/categories/0/cases/0/min_sum"]),
        (own({"max_sum": 2}), ["/categories/0/cases/0/max_sum"]),
        (own({"min_sum": 9, "max_sum": 8}), ["/categories/0/cases/0/max_sum"]),
        (own({"sum": 8, "min_sum": 9}), ["/categories/0/cases/0/min_sum"]),
        (own({"roll": 5}, spare_rolls=9), ["/categories/0/cases/0/roll"]),
        (own(dice_set=[{"count": 3, "faces": [1, 2, 1]}]), ["/dice_set/0/faces/2"]),
        (own(dice_set=[{"count": 3, "faces": [0]}]), ["/dice_set"]),
        (own(dice_set=[{"faces": [1, 2]}], sides=6), ["/dice", "/sides"]),
        (own(dice_set=APART, scored_dice=2), ["/scored_dice"]),
        (own({"face": 3}, dice_set=APART), ["/categories/0/cases/0/face"]),
        (own({"groups": [3]}, dice_set=APART), ["/categories/0/cases/0/groups"]),
        (own({"run": 3}, dice_set=APART), ["/categories/0/cases/0/run"]),
        (own({"contains": [5, 7]}, dice_set=APART), ["/categories/0/cases/0/contains"]),
        (own({"within": [1, 2]}, dice_set=APART), ["/categories/0/cases/0/within"]),
        (own(dice_set=None, sides=1), ["/sides"]),
        ({"extends": "kniffel_extreme", "dice": 7}, ["/dice"]),
        ({"extends": "kniffel_extreme", "save_rolls": True}, ["/save_rolls"]),
        ({"extends": "maxi_yatzy", "spare_rolls": 1}, ["/spare_rolls"]),
        (house(joker={"places": []}), ["/joker/places"]),
        (house(joker={"places": [EVERYWHERE | {"if_own_filled": True}]}), ["/joker/places"]),
        (house(joker={"places": [{"to": ["own", "own"]}, EVERYWHERE]}), ["/joker/places/0/to/1"]),
        (house(joker={"rule": "free", "places": [EVERYWHERE]}), ["/joker/places"]),
        (house(bonuses=[{"id": "yahtzee_bonus", "needs": "all", "even_if_zero": True}]), ["/bonuses/0/needs"]),
        (house(bonuses=[{"id": "upper_bonus", "needs": "all"}]), ["/bonuses/0/needs"]),
        (house(ranking={"ties": ["upper_bonus", "ones", "ones"]}), ["/ranking/ties/0", "/ranking/ties/2"]),
        *(
            ({"extends": game, "ranking": {"lowest": True}}, ["/ranking/lowest"])
            for game in ("balut", "escalero", "generala")
        ),
        (own({"run": 3}, scored_dice=2), ["/categories/0/cases/0/run"]),
        (own(columns=[{"id": "x", "paths": [["a", "b"]]}]), ["/columns/0/paths/0/1"]),
        (own(columns=[{"id": "x", "paths": [["a", "lower"]]}]), ["/columns/0/paths/0/1"]),
        (own(columns=[{"id": "x", "order": "up", "paths": [["a"]]}]), ["/columns/0/paths"]),
        (own(bonuses=[threshold("b", bonus="c"), threshold("c", section="lower")]), ["/bonuses/0/bonus"]),
        (
            own(bonuses=[threshold("b", section="lower"), threshold("c", section="lower", bonus="b")]),
            ["/bonuses/1/bonus"],
        ),
        (
            own(bonuses=[threshold("b", section="lower", add_excess=True, tiers=[TIERS[0] | {"per_point": 2}])]),
            ["/bonuses/0/tiers/0/per_point"],
        ),
        (house(joker=None, categories=[{"id": "ones", "beats": "ones"}]), ["/categories/0/beats"]),
        (
            house(joker=None, categories=[{"id": "ones", "beats": "twos"}, {"id": "threes", "beats": "twos"}]),
            ["/categories/1/beats"],
        ),
        (house(categories=[{"id": "ones", "beats": "twos"}]), ["/categories/0/beats"]),
        (house(categories=[{"id": "chance", "cases": [{"points": -1}]}]), ["/categories/0/cases/0/points"]),
        (house(columns=[{"id": "x", "max_rolls": 1}]), ["/columns/0/max_rolls"]),
        (house(dice=6, scored_dice=5), ["/scored_dice"]),
        (
            house(categories=[{"id": "chance", "requires": "ones"}, {"id": "ones", "requires": "chance"}]),
            ["/categories/1/requires", "/categories/0/requires"],
        ),
        (house(categories=[{"id": "x", "after": "y", "cases": ANY}]), ["/categories/0/after"]),
        (house(categories=[{"id": "chance", "after": "chance"}]), ["/categories/0/after"]),
        (house(categories=[{"id": "upper_bonus", "cases": ANY}]), ["/categories/0/id"]),
        (house(categories=[{"id": "aces", "cases": [{"face": 1}]}]), ["/categories/0/cases"]),
        (house(categories=[{"id": "yahtzee", "cases": [{"groups": [4]}]}]), ["/categories/0/cases"]),
        (house(bonuses=[{"id": "more", "kind": "extra", "category": "yahtzee", "points": 1}]), ["/bonuses/0/kind"]),
        (house(bonuses=[{"id": "yahtzee_bonus", "category": "chance"}]), ["/bonuses/0/category"]),
        (house(remove=["chance", "yahtzee"]), ["/remove/1", "/remove/1"]),
        (house(remove=["ones", "twos", "threes", "fours", "fives", "sixes"]), ["/remove/0"]),
        (house(sides=5), [""]),
    ],
)
def test_a_definition_that_cannot_be_played_gets_every_defect_with_a_pointer_into_what_was_sent(definition, pointers):
    expected = [("invalid_variant", "#/variant" + pointer) for pointer in pointers]
    assert defects(send("/v1/rules", variant=definition)) == expected


def test_extending_an_unknown_game_is_refused_at_extends():
    assert defects(send("/v1/rules", variant={"extends": "poker"})) == [("unknown_variant", "#/variant/extends")]


def numbered(count, **fields):
    return [{"id": f"c{number}", "cases": ANY} | fields for number in range(count)]


@pytest.fixture
def no_enumeration(monkeypatch):
    monkeypatch.delattr(Scorer, "hands")


@pytest.mark.usefixtures("no_enumeration")
@pytest.mark.parametrize(
    ("definition", "limit"),
    [
        (own(dice=5, sides=20), "20,000"),
        ({"dice": 12, "categories": numbered(81)}, "500,000"),
        (house(categories=numbered(84)), "96"),
        ({"dice": 1, "categories": numbered(65), "columns": [{"id": f"k{n}"} for n in range(16)]}, "1,024"),
        ({"dice": 1, "categories": [c | {"section": f"s{c['id']}"} for c in numbered(17)]}, "16"),
    ],
)
def test_a_definition_past_a_limit_is_refused_before_any_roll_is_enumerated(definition, limit):
    response = send("/v1/rules", variant=definition)
    assert defects(response) == [("variant_too_large", "#/variant")]
    assert f"the limit is {limit}." in response.json["detail"]


@pytest.mark.usefixtures("no_enumeration")
def test_scoring_one_roll_enumerates_nothing():
    definition = {"dice": 12, "categories": [{"id": "a", "cases": [{"groups": [2, 5, 3], "add": "matched"}]}]}
    assert post("/v1/score", variant=definition, dice=dice("111116662233"))["scores"] == {"a": 5 + 18 + 6}


@pytest.mark.parametrize(
    ("case", "pointers"),
    [
        ({"points": 25, "multiplier": 2}, ["/multiplier"]),
        ({"groups": [3, 2]}, [""]),
        ({"multiplier": 2}, ["/multiplier", ""]),
        ({"add": "all", "multiplier": 2}, []),
        ({"points": 0}, []),
        ({"groups": [5], "wins": True}, []),
    ],
)
def test_a_rule_that_cannot_matter_is_accepted_with_a_note(case, pointers):
    findings = post("/v1/rules", variant=house(categories=[{"id": "chance", "cases": [case]}]))["findings"]
    assert [(found["severity"], found["code"], found["pointer"]) for found in findings] == [
        ("note", "no_effect", f"#/variant/categories/0/cases/0{pointer}") for pointer in pointers
    ]


@pytest.mark.parametrize(
    "dice_set",
    [[{"count": 7, "faces": [1, 2]}] * 2, [{"count": 6, "faces": list(range(low, 21))} for low in (0, 1)]],
    ids=["dice", "distinct rolls"],
)
def test_a_set_past_the_limits_is_too_large(dice_set):
    definition = {"dice_set": dice_set, "categories": [{"id": "a", "cases": [{"groups": [2]}]}]}
    assert defects(send("/v1/rules", variant=definition)) == [("variant_too_large", "#/variant/dice_set")]


def test_a_rule_that_is_switched_off_stays_out_of_the_definition():
    changes = {"spare_rolls": 0, "last_turn_rolls": None, "ranking": {"ties": [], "lowest": False}}
    definition = post("/v1/rules", variant={"extends": "kniffel_extreme", **changes})["definition"]
    assert definition.keys().isdisjoint(changes)
