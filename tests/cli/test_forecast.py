import json

import pytest

from scorepad.output.histograms import histograms
from tests.helpers.api import post
from tests.helpers.command import scorepad

COIN = {"dice": 1, "sides": 2, "max_rolls": 1, "categories": [{"id": "toss", "cases": [{"add": "all"}]}]}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    contents = {
        "coin": COIN,
        "again": COIN | {"max_rolls": 2},
        "new": {"player": "North\x1b"},
        "done": {"boxes": {"toss": 2}},
        "faulty": {"boxes": {"toss": 3}},
    }
    for name, content in contents.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(content))
    (tmp_path / "broken.json").write_text("{")


def test_two_games_stand_side_by_side_with_the_change():
    assert scorepad("forecast coin.json again.json --target 2 --all-boxes").stdout.splitlines() == [
        "coin.json: exact",
        "again.json: exact",
        "",
        "                 coin.json  again.json  change",
        "mean             1.5        1.8         +0.2",
        "deviation        0.5        0.4         -0.1",
        "10th percentile  1          1           +0",
        "median           1          2           +1",
        "90th percentile  2          2           +0",
        "2 or more        50.0%      75.0%       +25.0%",
        "toss             1.5        1.8         +0.2",
        "",
        "total  coin.json                again.json",
        "1       50.0% " + "█" * 16 + "   25.0% " + "█" * 8,
        "2       50.0% " + "█" * 16 + "   75.0% " + "█" * 24,
    ]


def test_several_cards_get_their_chances_to_win_and_a_name_stays_text():
    lines = scorepad("forecast coin.json --card new.json --card done.json").stdout.splitlines()
    assert [line.split() for line in lines[2:4]] == [["North\\x1b", "card", "2"], ["wins", "25.0%", "75.0%"]]


def test_as_json_each_game_is_a_line_with_the_routes_own_answer():
    lines = scorepad("forecast crag coin.json --games 30 --seed 4 --format json").stdout.splitlines()
    answers = [post("/v1/forecast", variant=game, scorecards=[{}], games=30, seed=4) for game in ("crag", COIN)]
    assert list(map(json.loads, lines)) == answers


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("coin.json --card new.json --card faulty.json", "Error: faulty.json: "),
        ("coin.json --card broken.json", "Error: broken.json: "),
        ("coin.json --card new.json --box toss=1", "not both"),
        ("crag --games 1000000000", "Ask for at most"),
        ("crag crg", "crag"),
    ],
)
def test_a_slip_exits_with_2_and_says_where_it_is(arguments, said):
    done = scorepad(f"forecast {arguments}")
    assert (done.exit_code, done.stdout, said in done.stderr) == (2, "", True)


def test_a_histogram_puts_rare_totals_in_its_outermost_bands():
    lines = histograms([("wide", {-900: 0.001, -3: 0.499, 31: 0.499, 900: 0.001})])
    assert [line.split("%")[0].split() for line in (lines[1], lines[2], lines[-1])] == [
        ["up", "to", "-3", "50.0"],
        ["-2", "to", "-1", "0.0"],
        ["from", "30", "50.0"],
    ]
