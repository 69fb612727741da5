import hashlib
import json
from pathlib import Path

import pytest

from tests.helpers.api import post
from tests.helpers.command import scorepad
from tests.helpers.interpreter import Interpreter

RELEASED = json.loads(Path(__file__).with_name("released_vectors.json").read_text())
"""The SHA-256 of what the release a3669d6 prints, by its arguments."""


@pytest.mark.parametrize(
    ("game", "scored"),
    [("yahtzee", 252), ("generala", 504), ("yamb", 252), ("crag", 56), ("kniffel_extreme", 462 + 4 * 252)],
)
def test_an_independent_scorer_agrees_with_the_vectors(game, scored):
    head, *vectors = map(json.loads, scorepad(f"vectors {game} --games 3").stdout.splitlines())
    rules = Interpreter(head["definition"])
    scores = [vector for vector in vectors if vector["kind"] == "score"]
    assert len(scores) == scored
    for vector in scores:
        throw = tuple(vector["dice"]), vector["roll"], vector.get("served", False)
        assert vector["scores"] == {name: rules.score(name, *throw)[0] for name in rules.categories}

    state, finished = rules.start, 0
    for turn in vectors[scored:]:
        announced = rules.boxes[rules.box_ids.index(turn["announced"])] if "announced" in turn else None
        moves = rules.moves(state, tuple(sorted(turn["dice"])), turn["roll"], announced=announced)
        assert [option["box"] for option in turn["options"]] == [rules.box_ids[box] for box in sorted(moves)]
        state = moves[rules.box_ids.index(turn["box"])]
        assert turn["total"] == rules.total(state)
        if turn["complete"]:
            state, finished = rules.start, finished + 1
    assert finished == 3


def test_the_seed_decides_the_games_of_the_vectors():
    first, again, other = (scorepad(f"vectors crag --games 1 --seed {seed}").stdout for seed in (7, 7, 8))
    assert first == again != other


def test_the_games_of_the_vectors_use_spare_rolls_and_no_more_than_there_are():
    vectors = map(json.loads, scorepad("vectors kniffel_extreme --games 1").stdout.splitlines())
    turns = [{name: each[name] for name in ("dice", "roll", "box")} for each in vectors if each["kind"] == "turn"]
    replayed = post("/v1/game", variant="kniffel_extreme", players=["North"], turns=turns)
    assert (replayed["valid"], replayed["complete"], [turn["roll"] for turn in turns].count(4)) == (True, True, 3)


@pytest.mark.parametrize(("arguments", "digest"), RELEASED.items())
def test_the_plain_vectors_are_the_bytes_that_were_released(arguments, digest):
    assert hashlib.sha256(scorepad(f"vectors {arguments}").stdout_bytes).hexdigest() == digest


def test_the_thorough_vectors_follow_the_plain_ones_and_their_turns_have_the_same_fields():
    plain, thorough = (scorepad(f"vectors crag --games 2 {flag}").output for flag in ("", "--thorough"))
    assert thorough.startswith(plain)
    added = list(map(json.loads, thorough.removeprefix(plain).splitlines()))
    assert {line["kind"] for line in added} == {"score", "turn", "move", "card", "ranking", "replay"}
    fields = json.loads(plain.splitlines()[-1]).keys() | {"rule", "edge"}
    turns = [line for line in added if line["kind"] == "turn"]
    assert all(line.keys() - {"served"} == fields for line in turns)
    assert [line["game"] for line in turns] == list(range(3, 3 + len(turns)))
