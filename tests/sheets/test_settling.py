"""Corrections, players, blanks and labels settle a sheet without a change to the file."""

import json

import pytest

import scorepad
from tests.helpers.api import defects, send_form
from tests.helpers.cards import FAIR_YAHTZEE, FULL_YAHTZEE, POOR_YAHTZEE, UPPER_63
from tests.helpers.sheets import LAYOUTS, as_csv, as_xlsx, doubts, faults, long, pad, read, results, totals, wide

TWO = {"North": FULL_YAHTZEE, "South": POOR_YAHTZEE}
TOTALS = [("North", 301), ("South", 136)]
SLIPPED = pad(North=FULL_YAHTZEE, South=POOR_YAHTZEE | {"fours": 88})


def post(files, **fields):
    return send_form({"variant": "yahtzee", "file": files, **{name: json.dumps(each) for name, each in fields.items()}})


@pytest.mark.parametrize("address", ["Sheet1!C5", "sheet1!$c$5", "'Sheet1'!C5", "C5", "club.csv:Sheet1!C5"])
@pytest.mark.parametrize("value", [8, 8.0, "4 4 1 2 3"])
def test_a_correction_is_read_in_place_of_its_cell_and_gets_a_note(address, value):
    answer = post({"club.csv": as_csv(SLIPPED)}, corrections={address: value}).json
    assert (totals(answer), answer["valid"], answer["needs_review"]) == ([TOTALS], True, False)
    assert [(each["code"], each["cell"], each["written"]) for each in answer["findings"]] == [
        ("cell_corrected", "C5", 88)
    ]


def test_a_correction_may_clear_a_cell_or_fill_one_outside_the_table():
    answer = read(
        [[], *pad(North=FULL_YAHTZEE)[1:]], corrections={"B1": "East", "A15": "Total", "B15": 278, "B14": None}
    )
    assert (totals(answer), faults(answer), results(answer)[0]["complete"]) == ([[("East", 278)]], [], False)


def test_among_several_files_a_correction_names_its_file():
    files = {"in/may.csv": as_csv(pad(**TWO)), "in/june: 1!.xlsx": as_xlsx({"Sheet1": SLIPPED})}
    for address in ("in/june: 1!.xlsx:Sheet1!C5", "june: 1!.xlsx:Sheet1!C5"):
        answer = post(files, corrections={address: 8}).json
        assert (answer["valid"], answer["findings"][0]["file"]) == (True, "in/june: 1!.xlsx")
    assert "could be on several tabs" in post(files, corrections={"Sheet1!C5": 8}).json["detail"]


@pytest.mark.parametrize("address", ["May!C5", "june.csv:Sheet1!C5", "Sheet1!5C", "Sheet1!C0", "Sheet1"])
def test_a_correction_of_a_cell_that_does_not_exist_is_refused(address):
    [(code, pointer)] = defects(post({"may.csv": as_csv(SLIPPED)}, corrections={address: 8}))
    assert (code, pointer[:14]) == ("unknown_cell", "#/corrections/")


def test_a_correction_cannot_stretch_a_tab_past_the_limit():
    assert post(as_csv(SLIPPED), corrections={"ZZZ9999999": 8}).json["code"] == "sheet_too_large"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_misspelt_name_is_a_doubt_until_it_is_joined_or_kept_apart(layout):
    rows = LAYOUTS[layout]([TWO, {"Nroth": FAIR_YAHTZEE, "South": POOR_YAHTZEE}, TWO])
    [similar] = read(rows)["findings"]
    assert (similar["code"], similar["written"], similar["similar_to"]) == ("similar_players", "Nroth", "North")
    joined, apart = (read(rows, players={"nroth": name, "Absent": "West"}) for name in ("North", "Nroth"))
    assert ([row["played"] for row in joined["season"]], doubts(joined)) == ([3, 3], [])
    assert ([row["played"] for row in apart["season"]], doubts(apart)) == ([2, 1, 3], [])


@pytest.mark.parametrize("row", [1, 5, 13])
def test_one_misspelt_row_of_a_long_table_is_no_second_player(row):
    rows = long([TWO])
    rows[row][1] = "Nort"
    assert "similar_players" in dict(doubts(read(rows)))
    joined = read(rows, players={"Nort": "North"})
    assert (totals(joined), doubts(joined)) == ([TOTALS], [])


def test_a_joined_name_mends_games_that_only_the_names_part():
    rows = [row[1:] for row in wide([TWO, {"Nroth": FULL_YAHTZEE, "South": POOR_YAHTZEE}])]
    assert "similar_players" in dict(doubts(read(rows)))
    joined = read(rows, players={"Nroth": "North"})
    assert (totals(joined), doubts(joined)) == ([TOTALS] * 2, [])


def test_a_name_may_be_joined_through_another():
    rows = wide([TWO, {"N": FULL_YAHTZEE}, {"Nth": FULL_YAHTZEE}])
    assert read(rows, players={"N": "Nth", "Nth": "North"})["season"][0]["played"] == 3


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("players", [{"South": "North"}, {"South": "West", "North": "west"}])
def test_joining_two_who_met_is_refused(layout, players):
    rows = LAYOUTS[layout]([{"North": FULL_YAHTZEE}, TWO, {"North": FULL_YAHTZEE}])
    assert defects(post(as_csv(rows), players=players)) == [("duplicate_player", "#/players/South")]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_blank_for_a_zero_is_a_doubt_until_it_is_settled(layout):
    rows = LAYOUTS[layout]([TWO | {"South": POOR_YAHTZEE | {"yahtzee": ""}}])
    [(code, cell)] = doubts(read(rows))
    assert (code, read(rows, blanks="open")) == ("unfinished_card", read(rows))
    for told, played in [({"blanks": "zero"}, 1), ({"corrections": {cell: 0}}, 1), ({"corrections": {cell: None}}, 0)]:
        answer = read(rows, **told)
        assert (answer["season"][1]["played"], doubts(answer)) == (played, [])


@pytest.mark.parametrize("total", [{}, {"Total": 136}])
def test_a_row_that_a_long_table_leaves_out_is_a_blank(total):
    rows = long([TWO | {"South": {box: points for box, points in POOR_YAHTZEE.items() if points} | total}])
    assert [code for code, _ in doubts(read(rows))] == ["unfinished_card"]
    answer = read(rows, blanks="zero")
    assert (answer["valid"], answer["games"][0]["winners"], doubts(answer)) == (True, [0], [])


def test_blanks_are_not_crossed_out_on_a_card_without_scores_and_may_be_impossible():
    answer = read(pad(North=FULL_YAHTZEE | {"chance": ""}, South=dict.fromkeys(FULL_YAHTZEE, "")), blanks="zero")
    assert (totals(answer), faults(answer)) == ([[("North", 278)]], [("impossible_score", "B14")])


@pytest.mark.parametrize("turned", [False, True], ids=["pad", "wide"])
def test_a_line_with_no_label_is_settled_by_its_cell(turned):
    rows = [*pad(**TWO), ["", 17, 9]]
    rows = list(zip(*rows, strict=True)) if turned else rows
    [unexplained] = read(rows)["findings"]
    assert unexplained["written"] == f"Sheet1!{unexplained['cell']}"
    for key in (unexplained["written"], unexplained["cell"]):
        answer = read(rows, labels={key: None})
        assert (totals(answer), doubts(answer)) == ([TOTALS], [])
    assert results(read(rows, labels={unexplained["written"]: "chance", "chance": None}))[0]["total"] == 295


def test_a_label_that_looks_like_an_address_stays_a_label():
    card = {"C1" if box == "chance" else box: points for box, points in FULL_YAHTZEE.items()}
    rows = [[*row, "", note] for row, note in zip(pad(North=card), ["Notes", *[""] * 13], strict=True)]
    assert read(rows, labels={"C1": "chance"})["findings"] == []


def test_python_takes_the_same_settlements():
    rows = wide([TWO | {"South": POOR_YAHTZEE | {"yahtzee": ""}}, {"Nroth": FULL_YAHTZEE | {"ones": 33}}])
    report = scorepad.check_sheet(
        as_csv(rows),
        corrections={"Sheet1!C4": 3},
        players={"Nroth": "North"},
        blanks="zero",
        league={"place_points": (2, 0.5)},
    )
    assert (report.valid, report.needs_review, report.games[0].results[1].counted_total) == (True, False, 136)
    assert [(row.player, row.played, row.points, row.rank) for row in report.season] == [
        ("North", 2, 2, 1),
        ("South", 1, 0.5, 2),
    ]


def test_messages_for_an_organiser_have_no_field_names():
    card = dict.fromkeys(FULL_YAHTZEE, "") | UPPER_63
    rows = [*pad(North=FULL_YAHTZEE, Fee=FAIR_YAHTZEE, Nort=card), ["", 4, 5, 6], ["Odd", 7, 8, 9]]
    answer = read({"a": rows, "b": rows}, "auto", labels={"Fee": None}, corrections={"a:Sheet1!B2": 2})
    texts = [each["detail"] for each in answer["findings"]] + [each["reason"] for each in answer["ignored"]]
    assert len(texts) > 8
    assert [text for text in texts if "`" in text or "labels" in text] == []
