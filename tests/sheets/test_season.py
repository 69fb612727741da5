"""The season's table, and several files checked as one."""

import csv
import io

from tests.helpers.api import defects, send_form, upload
from tests.helpers.cards import FAIR_YAHTZEE, FULL_YAHTZEE, POOR_YAHTZEE, UPPER_63
from tests.helpers.sheets import as_csv, doubts, pad, read, stacked

UNFINISHED = dict.fromkeys(FULL_YAHTZEE, "") | UPPER_63
GAMES = [
    {"North": FULL_YAHTZEE, "South": FULL_YAHTZEE, "West": POOR_YAHTZEE},
    {"north.": FAIR_YAHTZEE, "SOUTH": POOR_YAHTZEE | {"ones": 7}},
    {"South": FULL_YAHTZEE, "East": UNFINISHED},
    {"West": FULL_YAHTZEE},
]


def test_the_season_goes_by_wins_in_complete_games_of_two_or_more_and_then_by_average():
    assert [list(row.values()) for row in read(stacked(GAMES))["season"]] == [
        ["North", 2, 2, 536, 268.0, 301, 0, [301, 235], 0, 1],
        ["South", 2, 1, 602, 301.0, 301, 1, [301, 301], 1, 2],
        ["West", 2, 0, 437, 218.5, 301, 0, [136, 301], 0, 3],
        ["East", 0, 0, 0, None, None, 0, [], 0, 4],
    ]


def test_a_team_wins_a_game_once():
    header, *boxes = pad(**GAMES[0])
    answer = read([header, ["Team", "Reds", "Reds", "Blues"], *boxes])
    assert [(row["team"], row["played"], row["wins"], row["total"]) for row in answer["teams"]] == [
        ("Reds", 2, 1, 602),
        ("Blues", 1, 0, 136),
    ]
    assert "teams" not in read(pad())


def test_the_season_is_a_second_csv():
    form = {"variant": "auto", "file": as_csv(stacked(GAMES[:2])), "table": "season"}
    response = send_form(form, Accept="text/csv; charset=utf-8")
    assert "season.csv" in response.headers["Content-Disposition"]
    assert list(csv.reader(io.StringIO(response.data.decode("utf-8-sig"))))[:2] == [
        ["player", "played", "wins", "total", "average", "best", "faulty", "uncounted", "rank"],
        ["North", "2", "2", "536", "268.0", "301", "0", "0", "1"],
    ]
    assert defects(send_form(form | {"table": "players"}), 400) == [("invalid_request", "#/table")]


def test_several_files_are_checked_as_one_and_each_finding_names_its_file():
    files = {"may.csv": as_csv(pad(**GAMES[0])), "june.csv": as_csv([*pad(**GAMES[1]), ["Fee", 5, 6]])}
    answer = send_form({"variant": "auto", "file": files}).json
    assert [game["file"] for game in answer["games"]] == ["may.csv", "june.csv"]
    assert answer["games"][1]["results"][1]["findings"][0]["file"] == "june.csv"
    assert [(note["code"], note["file"]) for note in answer["findings"]] == [
        ("unexplained_line", "june.csv"),
        ("variant_assumed", "may.csv"),
    ]
    assert answer["season"][0]["played"] == 2
    assert "file" not in upload(files["may.csv"]).json["games"][0]


def test_a_file_that_cannot_be_read_is_named_and_one_sent_twice_is_a_doubt():
    for bad in (b"", b"milk,2\n"):
        response = send_form({"variant": "yahtzee", "file": {"good.csv": as_csv(pad()), "bad.csv": bad}})
        assert (defects(response), response.json["detail"][:10]) == ([("unreadable_sheet", "#/file")], "'bad.csv':")
    assert doubts(read({"a.csv": pad(), "b.csv": pad()})) == [("duplicate_file", None)]
