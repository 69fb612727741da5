import json
import shlex

import pytest
from click.testing import CliRunner

from scorepad.cli import main
from tests.helpers.api import upload
from tests.helpers.cards import FULL_YAHTZEE, POOR_YAHTZEE
from tests.helpers.sheets import as_csv, pad, stacked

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
        "tab     game    rank  player        total  complete  valid  faults  counted_total",
        "Sheet1  Sheet1  1     North         301    true      true   0       301",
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
    assert lines[-2].split() == ["North", "2", "0", "602", "301.0", "301", "0", "0", "1"]


@pytest.mark.parametrize(("label", "message"), [("Q", "Write TEXT=ID"), ("Q=chanse", "Did you mean 'chance'?")])
def test_a_label_that_means_nothing_is_refused(label, message):
    done = audit(FAULTY, "--label", label)
    assert (done.exit_code, message in done.stderr) == (2, True)


def test_one_slip_is_printed_as_one_fault():
    sheet = as_csv(pad(North=FULL_YAHTZEE | {"fours": 122, "Upper total": 63, "Total": 301}))
    assert audit(sheet, "--variant", "yahtzee").stdout.splitlines()[:2] == [
        "Sheet1!B5: North: No roll scores 122 in 'fours'; the nearest is 20. It was counted as 12, which puts B15 and "
        "B16 right.",
        "",
    ]


SLIPPED = as_csv(
    stacked(
        [
            {"North": FULL_YAHTZEE, "South": POOR_YAHTZEE | {"yahtzee": ""}},
            {"Nroth": FULL_YAHTZEE | {"fours": 122}, "South": POOR_YAHTZEE},
        ]
    )
)


@pytest.mark.parametrize(
    "options",
    [
        "--correction Sheet1!B20=12 --player Nroth=North --league place_points=3,1.5 --league min_games=2",
        """--corrections '{"Sheet1!B20": 12}' --players '{"Nroth": "North"}' --league '{"place_points": [3, 1.5]}'""",
    ],
    ids=["pairs", "json"],
)
def test_options_settle_a_sheet_and_rank_the_league(options):
    done = audit(SLIPPED, "--strict", "--format", "json", "--blanks", "zero", *shlex.split(options))
    season = [(row["player"], row["points"], row["rank"]) for row in json.loads(done.stdout)["season"]]
    assert (done.exit_code, season) == (0, [("North", 6, 1), ("South", 3, 2)])


def test_the_option_that_is_printed_under_a_doubt_settles_it():
    sheet = SLIPPED + as_csv([*pad(East=FULL_YAHTZEE), ["", 7]])
    hints = [line.split("Settle it with ")[1] for line in audit(sheet).stdout.splitlines() if "Settle it" in line]
    options = [word for hint in hints for word in shlex.split(hint.split(" or ")[-1])]
    assert len(hints) == 3
    assert not json.loads(audit(sheet, "--format", "json", *options).stdout)["needs_review"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--correction May!C5=8", "'May!C5' is on no tab that was sent. Write it like 'Sheet1!C5'."),
        ("--correction C5", "Write CELL=VALUE"),
        ("--corrections {C5:8}", "not valid JSON"),
        ("--league best_of=many", "Use a whole number"),
        ("--league bestof=2", "Did you mean 'best_of'?"),
        ("--player Nroth=", "--players, at 'Nroth': This may not be empty."),
        ("--player North=South", "played in one game"),
    ],
)
def test_an_option_that_cannot_be_followed_is_refused(options, message):
    done = audit(SLIPPED, *options.split())
    assert (done.exit_code, message in done.stderr) == (2, True), done.stderr
