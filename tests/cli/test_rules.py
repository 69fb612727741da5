import json

import pytest

from tests.helpers.api import client, post
from tests.helpers.command import scorepad


def test_games_rules_and_scores_as_json_are_the_routes_own_answers():
    for arguments, answer in {
        "games": client().get("/v1/variants").json,
        "rules kniffel --lang de": post("/v1/rules", variant="kniffel", lang="de"),
        "score 2 3 3 3 2 --variant generala --roll 1": post(
            "/v1/score", variant="generala", dice=[2, 3, 3, 3, 2], roll=1
        ),
    }.items():
        assert (
            scorepad(f"{arguments} --format json").stdout
            == json.dumps(answer, separators=(",", ":"), ensure_ascii=False) + "\n"
        )


@pytest.mark.parametrize(
    ("arguments", "line"),
    [
        ("games", "crag Crag 3 Three dice and two rolls, with four straights and a prize for thirteen."),
        ("rules yahtzee", "small_straight Small Straight Scores 30 for a run of 4 faces."),
        ("rules forced_yatzy", "Columns: down (from the top down)."),
        ("score 5 5 5 1 1 --variant yahtzee", "full_house 25"),
    ],
)
def test_a_command_prints_a_table_for_people(arguments, line):
    assert line in [" ".join(printed.split()) for printed in scorepad(arguments).stdout.splitlines()]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("rules yahtze", "Did you mean 'yahtzee'?\n`scorepad games` lists the built-in games."),
        ("vectors poker", "`scorepad games`"),
        ("rules no/such", "The file no/such cannot be read"),
        ("score 1 2 3 --variant yahtzee", "Yahtzee is played with 5 dice, not 3."),
        ("score 1 2 -1 --variant crag", "The dice of Crag show 1 to 6, not -1."),
        ("score 1 2 x --variant crag", "'x' is not a valid integer"),
        ("score 1 2 3 --variant crag --roll 3", "Crag has 2 rolls a turn, not 3."),
    ],
)
def test_a_refusal_speaks_of_commands_and_files(arguments, message):
    done = scorepad(arguments)
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr
    assert "/v1/" not in done.stderr
