import json
import sys

import pytest
from hypothesis import given, settings

from scorepad.variants.sources import resolve_sent
from scorepad.vectors import search
from scorepad.vectors.changes import spelt_out
from scorepad.vectors.thorough import edge_vectors
from tests.helpers.command import scorepad
from tests.helpers.definitions import family_definitions
from tests.helpers.interpreter import Interpreter, State
from tests.helpers.mutants import ABSENT, Net, mutant
from tests.helpers.server import run


def face(name, number, **more):
    return {"id": name, "section": "top", "cases": [{"face": number, "add": "matched"}], **more}


ALIKE = {"id": "alike", "cases": [{"groups": [3], "points": 20}]}
HIGH, LOW = ({"id": name, "cases": [{"add": "all"}]} for name in ("high", "low"))
HOUSE_RULES = {
    "sums": {
        "dice": 3,
        "sides": 4,
        "categories": [face("ones", 1), face("fours", 4), HIGH | {"beats": "low"}, LOW, ALIKE | {"requires": "ones"}],
        "bonuses": [
            {
                "id": "level",
                "kind": "threshold",
                "section": "top",
                "tiers": [{"from": 10, "points": 5, "per_point": 2}],
            },
            {"id": "gap", "kind": "difference", "plus": "high", "minus": "ones", "floor": 2, "times": "fours"},
            {"id": "wide", "kind": "threshold", "bonus": "gap", "tiers": [{"from": 81, "points": 7}]},
        ],
        "columns": [{"id": "a", "paths": [["top", "low", "high"]]}, {"id": "b", "max_rolls": 2, "multiplier": 2}],
        "awards": [{"id": "prize", "tiers": [{"from": 200, "points": 1}]}],
        "ranking": {"ties": ["alike", "top"]},
    },
    "jokers": {
        "dice_set": [{"count": 2, "faces": [1, 2, 3]}, {"faces": [0, 1, 2, 3]}],
        "spare_rolls": 2,
        "last_turn_rolls": 4,
        "categories": [face("ones", 1), face("twos", 2), {"id": "run", "cases": [{"run": 3, "points": 9}]}, ALIKE],
        "bonuses": [
            {"id": "again", "kind": "extra", "category": "alike", "points": 30, "needs": "all"},
            {"id": "streak", "kind": "threshold", "bonus": "again", "tiers": [{"from": 60, "points": 7}]},
        ],
        "joker": {
            "category": "alike",
            "places": [{"to": ["own"], "must": True}, {"to": ["others", "faces"], "pays": "joker", "bonus": False}],
        },
        "columns": [{"id": "a", "stake": 1}, {"id": "b", "order": "announced", "stake": 2}],
    },
}
CHANGES = {
    "sums": [
        *((("bonuses", 0, "tiers", 0, "from"), start) for start in (9, 11)),
        (("bonuses", 0, "tiers", 0, "per_point"), 3),
        *((("bonuses", 1, "floor"), floor) for floor in (1, 3, ABSENT)),
        *((("bonuses", 2, "tiers", 0, "from"), start) for start in (80, 89)),
        *((("awards", 0, "tiers", 0, "from"), start) for start in (199, 201)),
        (("categories", 2, "beats"), ABSENT),
        (("categories", 4, "requires"), "fours"),
        (("categories", 4, "cases", 0, "wins"), True),
        (("columns", 0, "paths"), [["top", "high", "low"]]),
        *((("columns", 1, "max_rolls"), rolls) for rolls in (1, 3)),
        *((("ranking", "ties"), ties) for ties in (["top", "alike"], ["alike"], ["alike", "top", "low"])),
    ],
    "jokers": [
        (("bonuses", 0, "needs"), "any"),
        *((("bonuses", 1, "tiers", 0, "from"), start) for start in (30, 61)),
        (("joker", "places", 0, "must"), False),
        (("joker", "places", 1, "bonus"), True),
        (("joker", "places", 1, "pays"), "usual"),
        *((("spare_rolls",), spares) for spares in (1, 3)),
        *((("last_turn_rolls",), rolls) for rolls in (3, 5)),
        (("dice_set", 0, "faces"), [0, 1, 2, 3]),
        (("columns", 1, "order"), "free"),
        (("columns", 1, "stake"), 3),
    ],
}


def check_turns(definition, vectors):
    """Holds each turn against the slow interpreter, and each card that it starts from must be valid."""
    rules = Interpreter(definition)
    lines = [vector.to_dict() for vector in vectors]
    assert [line for line in lines if "error" in line] == []
    for line in (line for line in lines if line["kind"] == "turn"):
        card = line["scorecard"]
        before = State(
            tuple(map(card["boxes"].get, rules.box_ids)), (*card["bonus_counts"].values(),) or rules.start.counts
        )
        announced = rules.boxes[rules.box_ids.index(line["announced"])] if "announced" in line else None
        moves = rules.moves(before, tuple(line["dice"]), line["roll"], line.get("served", False), announced)
        options = {rules.box_ids[box]: after.points[box] for box, after in moves.items()}
        assert {option["box"]: option["points"] for option in line["options"]} == options
        assert line["total"] == rules.total(moves[rules.box_ids.index(line["box"])])


@pytest.mark.slow
@pytest.mark.parametrize("name", HOUSE_RULES)
def test_house_rules_get_right_vectors_that_catch_a_change_at_each_edge(name):
    resolved = resolve_sent(HOUSE_RULES[name])
    net = Net(resolved)
    check_turns(resolved.definition, [vector for vector in net.vectors if vector.question.rule])
    assert not net.catches(resolved)
    assert [change for change in CHANGES[name] if not net.catches(mutant(HOUSE_RULES[name], *change))] == []


@pytest.mark.slow
@settings(max_examples=15)
@given(family_definitions(most_dice=3, most_sides=4, most_categories=4, most_columns=2))
def test_any_game_gets_right_vectors(definition):
    resolved = resolve_sent(definition)
    check_turns(resolved.definition, edge_vectors(resolved, 1))


@pytest.mark.slow
def test_every_process_writes_the_same_vectors(tmp_path, monkeypatch):
    (tmp_path / "game.json").write_text(json.dumps(HOUSE_RULES["sums"]))
    outputs = set()
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        outputs.add(run(sys.executable, "-m", "scorepad", "vectors", tmp_path / "game.json", "--thorough"))
    assert len(outputs) == 1


def test_a_game_is_still_playable_with_its_defaults_spelt_out_whatever_its_ids():
    game = {"dice": 3, "categories": [ALIKE | {"section": "main"}], "joker": {"category": "alike", "rule": "free"}}
    true = resolve_sent(game)
    assert resolve_sent(spelt_out(true.definition)).variant.joker == true.variant.joker


def test_the_command_says_so_when_a_game_has_too_many_changes_to_try(tmp_path, monkeypatch):
    monkeypatch.setattr(search, "_MOST_CASES_SCORED", 1)
    (tmp_path / "game.json").write_text(json.dumps({"dice": 1, "categories": [HIGH]}))
    done = scorepad(f"vectors {tmp_path / 'game.json'} --thorough")
    assert (done.exit_code, "changes are tried" in done.stderr, "changes are tried" in done.stdout) == (0, True, False)
