import json
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from scorepad.cli import main
from tests.helpers.api import client, post, send, upload
from tests.helpers.cards import FULL_YAHTZEE
from tests.helpers.interpreter import Interpreter
from tests.helpers.server import BIN, run
from tests.helpers.sheets import as_csv, pad

FAULTY = as_csv(pad(North=FULL_YAHTZEE, **{"So\x1b[2Juth": FULL_YAHTZEE | {"fives": 14}}))


def audit(content, *arguments):
    return CliRunner().invoke(main, ["audit", "-", *arguments], input=content)


def test_a_valid_sheet_exits_with_0():
    assert audit(as_csv(pad()), "--variant", "yahtzee").exit_code == 0


def test_faults_are_listed_by_cell_above_the_ranking_and_exit_with_1():
    done = audit(FAULTY, "--variant", "yahtzee")
    assert done.exit_code == 1
    assert done.stdout.splitlines() == [
        r"Sheet1!C6: So\x1b[2Juth: No roll scores 14 in 'fives'; the nearest is 10 or 15.",
        "",
        "tab     game    rank  player        total  complete  valid  faults",
        "Sheet1  Sheet1  1     North         301    true      true   0",
        r"Sheet1  Sheet1  2     So\x1b[2Juth  265    true      false  1",
    ]


@pytest.mark.parametrize(("form", "accept"), [("json", "application/json"), ("csv", "text/csv")])
def test_json_and_csv_are_the_routes_own_answers(form, accept):
    printed = audit(FAULTY, "--variant", "yahtzee", "--format", form).stdout_bytes
    assert printed.strip() == upload(FAULTY, Accept=accept).data.strip()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("house.json", '{"extends": "yahtzee", "remove": ["fives"]}'),
        ("house.yaml", "extends: yahtzee\nremove: [fives]"),
    ],
)
def test_the_variant_may_be_a_file(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    assert audit(FAULTY, "--variant", str(tmp_path / name)).exit_code == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: yahtzee\nremove: [nines]", "house.yaml, at remove/0: Line 2: No category"),
        ("dice: 5\ndice: 6", "'dice' is repeated"),
        ("dice: [", "neither JSON nor plain YAML"),
        ("name: no", "house.yaml, at name: Line 1: Use a string"),
        ("dice: 5\nsave_rolls: !!bool x", "house.yaml: Line 2: The tag"),
        (None, "cannot be read"),
    ],
)
def test_a_variant_that_cannot_be_read_exits_with_2(tmp_path, text, message):
    if text:
        (tmp_path / "house.yaml").write_text(text)
    done = audit(FAULTY, "--variant", str(tmp_path / "house.yaml"))
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr


def test_a_file_that_cannot_be_read_exits_with_2():
    assert audit(b"milk,2", "--variant", "yahtzee").exit_code == 2
    assert CliRunner().invoke(main, ["audit", "no-such-file", "--variant", "yahtzee"]).exit_code == 2


def test_the_version_and_the_help_are_printed():
    assert CliRunner().invoke(main, ["--version"]).stdout.startswith("scorepad 1.")
    assert "WEB_CONCURRENCY" in CliRunner().invoke(main, ["serve", "--help"]).stdout


def test_a_wrong_setting_stops_the_start_and_names_itself():
    done = CliRunner().invoke(main, ["serve"], env={"PORT": "http"})
    assert done.exit_code == 2
    assert "PORT must be a whole number from 1 to 65535, not 'http'." in done.stderr


def scorepad(arguments):
    return CliRunner().invoke(main, arguments.split(), env={"COLUMNS": "120"})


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


def test_the_package_runs_as_a_module():
    assert "yahtzee_free_joker" in run(sys.executable, "-m", "scorepad", "games")


@pytest.mark.parametrize(("game", "scored"), [("yahtzee", 252), ("generala", 504), ("yamb", 252), ("crag", 56)])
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


def test_doubts_are_printed_and_count_as_faults_only_with_strict():
    sheet = as_csv([*pad(), ["Fee", 5]])
    lenient, strict, settled = (audit(sheet, *more) for more in ([], ["--strict"], ["--strict", "--label", "Fee="]))
    assert (lenient.exit_code, strict.exit_code, settled.exit_code) == (0, 1, 0)
    assert lenient.stdout.startswith("Sheet1!A15: doubt: Nothing explains the numbers of 'Fee'")
    assert "doubt" in audit(sheet, "--format", "csv").stderr


def test_several_files_give_one_season_and_each_fault_names_its_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "may.csv").write_bytes(as_csv(pad()))
    (tmp_path / "june.csv").write_bytes(FAULTY)
    lines = CliRunner().invoke(main, ["audit", "may.csv", "june.csv", "--table", "season"]).stdout.splitlines()
    assert lines[0].startswith("june.csv: Sheet1!C6: ")
    assert lines[-2].split() == ["North", "2", "1", "602", "301.0", "301", "0"]


@pytest.mark.parametrize(("label", "message"), [("Q", "Write TEXT=ID"), ("Q=chanse", "Did you mean 'chance'?")])
def test_a_label_that_means_nothing_is_refused(label, message):
    done = audit(FAULTY, "--label", label)
    assert (done.exit_code, message in done.stderr) == (2, True)


def test_on_windows_serve_says_in_a_line_what_it_needs(monkeypatch):
    monkeypatch.setattr(sys.modules["scorepad.cli.serve"], "sys", SimpleNamespace(platform="win32"))
    done = CliRunner().invoke(main, ["serve"])
    assert (done.exit_code, done.stderr.count("\n"), "Linux, macOS or the container" in done.stderr) == (1, 1, True)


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


def test_a_pad_is_named_after_its_game_and_replaces_no_file_unless_forced(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = "pad North South --variant yams --games 2 --lang fr"
    assert scorepad(command).stdout == "Wrote yams.xlsx\n"
    answer = send("/v1/pad", variant="yams", players=["North", "South"], games=2, lang="fr")
    assert (tmp_path / "yams.xlsx").read_bytes() == answer.data == scorepad(f"{command} -o -").stdout_bytes
    assert [scorepad(command + more).exit_code for more in ("", " --force", " -o no/folder")] == [2, 0, 2]
