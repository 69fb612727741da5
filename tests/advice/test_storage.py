"""The cache folder saves time, and changes no answer whatever is in it."""

import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import scorepad
from scorepad.advice import caches, solutions, storage
from scorepad.advice.work import Bound
from scorepad.variants.cache import resolve

EXACT = {"extends": "yacht"}
ESTIMATED = {"extends": "crag", "columns": [{"id": "a"}, {"id": "b", "multiplier": 2}]}


@pytest.fixture
def solves(monkeypatch, tmp_path):
    """The games that are solved during the test, which starts with nothing kept."""
    monkeypatch.setenv("SCOREPAD_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr("scorepad.advice.lookahead.LATE_IN_A_GAME", Bound(work=0, tries=0))
    caches.clear()
    made, make = [], solutions._make
    monkeypatch.setattr(solutions, "_make", lambda variant, progress: made.append(variant) or make(variant, progress))
    return made


def in_a_new_process(definition):
    caches.clear()
    game = scorepad.load(definition | {"id": "stored"})
    return game.card().advise([1] * game.dice, roll=1).to_dict()


@pytest.mark.parametrize("definition", [EXACT, ESTIMATED])
def test_a_stored_solution_is_not_solved_again_and_gives_the_same_answer(solves, definition):
    assert in_a_new_process(definition) == in_a_new_process(definition | {"name": "Another name"})
    assert len(solves) == 1


def test_a_changed_rule_has_its_own_table():
    changed = EXACT | {"categories": [{"id": "yacht", "cases": [{"groups": [5], "points": 51}]}]}
    assert caches.rules_key(resolve(EXACT).variant) != caches.rules_key(resolve(changed).variant)


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: content[: len(content) // 2],
        lambda content: content[:-999] + bytes([content[-999] ^ 1]) + content[-998:],
        lambda content: pickle.dumps(print),
    ],
    ids=["empty", "half", "one bit", "a pickle"],
)
def test_a_damaged_file_is_solved_anew_and_replaced(solves, tmp_path, damage):
    answer = in_a_new_process(EXACT)
    [path] = tmp_path.iterdir()
    sound = path.read_bytes()
    path.write_bytes(damage(sound))
    assert (in_a_new_process(EXACT), len(solves), path.read_bytes()) == (answer, 2, sound)


def test_a_folder_that_cannot_be_made_is_no_error(solves, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SCOREPAD_CACHE_DIR", str(tmp_path / "file" / "below"))
    assert in_a_new_process(EXACT) == in_a_new_process(EXACT)
    assert len(solves) == 2


def test_the_folder_stays_within_its_bound_and_other_files_are_left_alone(solves, tmp_path, monkeypatch):
    (tmp_path / "notes.table").write_bytes(bytes(500_000))
    in_a_new_process(EXACT)
    [first] = set(tmp_path.iterdir()) - {tmp_path / "notes.table"}
    monkeypatch.setattr(storage, "MOST_BYTES", first.stat().st_size * 3 // 2)
    in_a_new_process(EXACT | {"max_rolls": 2})
    assert (first.exists(), len(list(tmp_path.iterdir())), (tmp_path / "notes.table").exists()) == (False, 2, True)


def test_threads_wait_for_one_solve(solves):
    variant = resolve(EXACT).variant
    with ThreadPoolExecutor(4) as threads:
        found = list(threads.map(solutions.solution_for, [variant] * 4))
    assert (len(solves), len(set(map(id, found)))) == (1, 1)


KILLED_WHILE_WRITING = """
import os, pathlib, scorepad
from scorepad.advice import solutions
from scorepad.variants.cache import resolve
pathlib.Path.replace = lambda *_: os._exit(9)
solutions.solution_for(resolve({"extends": "crag", "max_rolls": 1}).variant)
"""


@pytest.mark.parametrize("next_game", [EXACT, {"extends": "crag", "max_rolls": 1}], ids=["another", "the same"])
def test_what_a_killed_solver_left_is_cleared_away_by_the_next(solves, tmp_path, next_game):
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING], check=False).returncode == 9
    assert ".part" in {path.suffix for path in tmp_path.iterdir()}
    solutions.solution_for(resolve(next_game).variant)
    assert [path.suffix for path in tmp_path.iterdir()] == [".table"]


def test_the_part_file_of_a_solver_at_work_is_left_alone(solves, tmp_path):
    key = "0" * 40
    with storage.sole_solver(key):
        draft = tmp_path / f"{key}.abcd.part"
        draft.touch()
        in_a_new_process(EXACT)
        assert draft.exists()
