import pytest
from click.testing import CliRunner

from scorepad.cli import main
from tests.helpers.api import upload
from tests.helpers.cards import FULL_YAHTZEE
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
        r"Sheet1!C6: So\x1b[2Juth: No roll scores 14 in fives; the nearest is 10 or 15.",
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
        ("extends: yahtzee\nremove: [nines]", "#/variant/remove/0: No category"),
        ("dice: 5\ndice: 6", "'dice' is repeated"),
        ("dice: [", "neither JSON nor plain YAML"),
        ("name: no", "#/variant/name: Send a string"),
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
