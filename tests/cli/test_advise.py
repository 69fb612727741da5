import json
import os
import subprocess

import pytest
from click.testing import CliRunner

from scorepad.cli import main
from tests.helpers.api import post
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


def test_solving_ahead_shows_progress_once_and_fails_where_nothing_can_be_kept(tmp_path):
    def solve(folder):
        variables = os.environ | {"SCOREPAD_CACHE_DIR": folder}
        done = subprocess.run([BIN / "scorepad", "solve", "crag"], env=variables, capture_output=True, text=True)
        return done.returncode, done.stdout, "Solving Crag" in done.stderr

    assert [solve(str(tmp_path)), solve(str(tmp_path))] == [(0, "crag: exact\n", True), (0, "crag: exact\n", False)]
    assert solve("none") == (1, "", True)
