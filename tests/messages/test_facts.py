"""The facts of findings and errors. The tests' client and sheet reader also hold each answer against the contract."""

import re

import pytest

from scorepad.contract.document import contract
from scorepad.facts import Facts
from scorepad.problem_types import PROBLEM_TYPES
from tests.helpers.api import check_card, dice, post, send
from tests.helpers.facts import check_facts, declared
from tests.helpers.server import ROOT

SCHEMAS = contract()["components"]["schemas"]
JOKER = {"variant": "yahtzee", "scorecard": {"boxes": {"yahtzee": 50}}, "dice": dice("44444")}
YAMB = {"variant": "yamb", "scorecard": {}, "dice": dice("12345")}


def facts_of(fields):
    return {name: value for name, value in fields.items() if name not in ("severity", "pointer", "detail")}


@pytest.mark.parametrize("schema", ["Finding", "Defect"])
def test_each_declared_fact_is_a_field_of_its_schema(schema):
    for always, at_times, _ in declared(schema).values():
        assert always | at_times <= SCHEMAS[schema]["properties"].keys()


def test_the_contract_declares_facts_for_every_code_of_a_finding_and_only_for_errors_that_exist():
    assert set(declared("Finding")) == set(SCHEMAS["Finding"]["properties"]["code"]["examples"])
    assert set(declared("Defect")) <= set(PROBLEM_TYPES)


def test_each_fact_and_each_reason_in_the_code_is_declared():
    entries = [*declared("Finding").values(), *declared("Defect").values()]
    assert Facts.__optional_keys__ <= {name for each in entries for name in each.always | each.at_times}
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "service").rglob("*.py"))
    reasons = set(re.findall(r'(?:\breason=|"reason": )"(\w+)"', sources))
    assert len(reasons) > 30
    assert reasons <= {reason for each in entries for reason in each.reasons}


@pytest.mark.parametrize(
    "error",
    [
        {"code": "joker_forced", "box": "chance"},
        {"code": "joker_forced", "box": "chance", "legal": [], "limit": 3},
        {"code": "out_of_order", "box": "chance", "legal": [], "reason": "gap"},
        {"code": "invalid_scorecard", "fault": "impossible_score", "box": "ones", "written": 9},
    ],
)
def test_the_check_refuses_a_fact_that_is_lacking_or_not_declared(error):
    with pytest.raises(AssertionError):
        check_facts({"errors": [error]})


@pytest.mark.parametrize(
    ("move", "facts"),
    [
        (JOKER | {"box": "chance"}, {"code": "joker_forced", "box": "chance", "legal": ["fours"]}),
        (JOKER | {"box": "yahtzee"}, {"code": "box_filled", "box": "yahtzee", "points": 50, "legal": ["fours"]}),
        (
            JOKER | {"box": "yahtzee", "announced": "ones"},
            {"code": "box_filled", "box": "yahtzee", "points": 50, "legal": []},
        ),
        (
            YAMB | {"box": "ones.free", "announced": "twos.announced"},
            {"code": "not_announced", "reason": "other_announced", "box": "ones.free", "other_box": "twos.announced"}
            | {"legal": ["twos.announced"]},
        ),
        (JOKER | {"box": "chanse"}, {"code": "unknown_box", "written": "chanse", "similar_to": "chance"}),
        (JOKER | {"box": "ones", "dice": [1, 2]}, {"code": "wrong_dice_count", "written": 2, "expected": 5}),
        (JOKER | {"box": "ones", "roll": 4}, {"code": "too_many_rolls", "written": 4, "limit": 3}),
        (
            JOKER | {"box": "ones", "dice": [1, 2, 3, 4, 66]},
            {"code": "invalid_request", "fault": "face_out_of_range", "written": 66, "faces": dice("123456")},
        ),
        (
            JOKER | {"box": "ones", "dice": [1, 2, 3, 4, 10**30]},
            {"code": "invalid_request", "fault": "face_out_of_range", "faces": dice("123456")},
        ),
        (
            JOKER | {"box": "ones", "scorecard": {"boxes": {"fours": 13}}},
            {"code": "invalid_scorecard", "fault": "impossible_score", "box": "fours", "written": 13}
            | {"nearest": [12, 16]},
        ),
    ],
)
def test_a_refused_move_has_its_facts(move, facts):
    assert list(map(facts_of, send("/v1/move", **move).json["errors"])) == [facts]


def test_the_legal_boxes_of_a_refused_move_are_its_options():
    options = [option["box"] for option in post("/v1/options", **YAMB)["options"]]
    assert send("/v1/move", **YAMB, box="twos.down").json["errors"][0]["legal"] == options
    turn = {"dice": YAMB["dice"], "box": "twos.down"}
    assert post("/v1/game", variant="yamb", players=["North"], turns=[turn])["findings"][0]["legal"] == options


@pytest.mark.parametrize(
    ("game", "boxes", "facts"),
    [
        ("yahtzee", {"fours": 88}, {"code": "impossible_score", "box": "fours", "written": 88, "nearest": [20]}),
        ("forced_yatzy", {"twos": 4}, {"code": "out_of_order", "reason": "gap", "box": "twos", "other_box": "ones"}),
        (
            "generala",
            {"double_generala": 100},
            {"code": "requirement_unmet", "box": "double_generala", "other_box": "generala"}
            | {"written": 100, "expected": 0},
        ),
    ],
)
def test_a_finding_has_its_facts(game, boxes, facts):
    assert list(map(facts_of, check_card(game, boxes)["findings"])) == [facts]
