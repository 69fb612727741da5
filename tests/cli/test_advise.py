import json
import os
import subprocess

import pytest
from click.testing import CliRunner

from scorepad.cli import main
from tests.helpers.api import post
from tests.helpers.cards import FULL_YAHTZEE
from tests.helpers.server import BIN


def test_advice_is_a_table_or_the_routes_own_answer(tmp_path):
    (tmp_path / "card.json").write_text('{"boxes": {"ones": 2}}')
    turn = ["advise", "1", "3", "3", "5", "6", "--roll", "1", "--variant", "yahtzee"]
    answer = post("/v1/advice", variant="yahtzee", scorecard={"boxes": {"ones": 2}}, dice=[1, 3, 3, 5, 6], roll=1)
    for card in (["--box", "ones=2"], ["--scorecard", str(tmp_path / "card.json")]):
        assert json.loads(CliRunner().invoke(main, [*turn, *card, "--format", "json"]).stdout) == answer
    assert CliRunner().invoke(main, [*turn, "--top", "1"]).stdout.splitlines() == [
        "Expected total: 251.405 (exact)",
        "choice    expected  loss",
        "keep 3 3  251.405   0.000",
        "--top 0 prints all 36 choices.",
    ]


@pytest.mark.parametrize("fault", [["--box", "ones"], ["--box", "ones=7"], ["--box", "ones=1", "--box", "ones=2"]])
def test_advice_on_a_card_that_cannot_be_exits_with_2(fault):
    done = CliRunner().invoke(main, ["advise", "--variant", "yahtzee", *fault])
    assert (done.exit_code, done.stdout, "ones" in done.stderr) == (2, "", True)


def test_a_card_past_the_size_limit_is_refused_and_not_cut_short(tmp_path):
    (tmp_path / "card.json").write_text("{}" + " " * 2**21 + "not JSON")
    done = CliRunner().invoke(main, ["advise", "--variant", "crag", "--scorecard", str(tmp_path / "card.json")])
    assert (done.exit_code, done.stderr) == (2, "Error: The scorecard is past the limit of 2 MiB.\n")


def test_solving_ahead_shows_progress_once_and_fails_where_nothing_can_be_kept(tmp_path):
    def solve(folder):
        variables = os.environ | {"SCOREPAD_CACHE_DIR": folder}
        done = subprocess.run([BIN / "scorepad", "solve", "crag"], env=variables, capture_output=True, text=True)
        return done.returncode, done.stdout, "Solving Crag" in done.stderr

    assert [solve(str(tmp_path)), solve(str(tmp_path))] == [(0, "crag: exact\n", True), (0, "crag: exact\n", False)]
    assert solve("none") == (1, "", True)


def test_advice_for_a_target_or_against_a_rival_has_a_column_of_chances(tmp_path):
    boxes = {box: points for box, points in FULL_YAHTZEE.items() if box != "chance"}  # 278
    turn = ["advise", "5", "5", "5", "6", "6", "--roll", "2", "--variant", "yahtzee", "--top", "1"]
    turn += [f"--box={box}={points}" for box, points in boxes.items()]
    rival = tmp_path / "rival.json"
    rival.write_text(json.dumps({"boxes": boxes | {"chance": 28}}))
    assert CliRunner().invoke(main, [*turn, "--target", "306"]).stdout.splitlines()[1:4] == [
        "Chance of the target: 16.67%",
        "choice        chance  expected  loss",
        "keep 5 5 6 6  16.67%  303.500   1.500",
    ]
    assert "Chance to win: 8.33%" in CliRunner().invoke(main, [*turn, "--rival", str(rival)]).stdout
    assert "not both" in CliRunner().invoke(main, [*turn, "--rival", str(rival), "--target", "1"]).stderr


def test_advice_says_when_it_is_too_early_for_a_target():
    assert "too early" in CliRunner().invoke(main, ["advise", "--variant", "yahtzee", "--target", "300"]).stdout
