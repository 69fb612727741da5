"""Ways to write a sheet that give the same result as the plain one."""

import csv

import pytest
import xlrd
import xlwt

from scorepad.problems import Problem
from scorepad.sheets.unpacking.text_files import read_text
from tests.helpers.cards import FAIR_YAHTZEE, FULL_YAHTZEE, POOR_YAHTZEE
from tests.helpers.sheets import (
    FORMATS,
    LAYOUTS,
    as_csv,
    as_xls,
    doubts,
    faults,
    pad,
    played_games,
    read,
    read_for_sure,
    results,
    totals,
    wide,
)

THREE = {"North": FULL_YAHTZEE, "South": POOR_YAHTZEE, "West": FAIR_YAHTZEE}
TOTALS = [("North", 301), ("South", 136), ("West", 235)]
LUCKY = FULL_YAHTZEE | {"fives": 25}  # 311, with room for an extra Yahtzee


def sure(sheet, variant="yahtzee"):
    return totals(read_for_sure(sheet, variant))


def relabelled(cards, labels):
    return {name: {labels.get(box, box): points for box, points in card.items()} for name, card in cards.items()}


UNKNOWN_FACES = {box: f"Pips {letter}" for box, letter in zip(FULL_YAHTZEE, "abcdef", strict=False)}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("friend", [{"yahtzee": "Fives"}, {"chance": "Twos", "four_of_a_kind": "Threes"}], ids=str)
def test_a_known_word_yields_where_its_numbers_cannot_stand(friend, layout):
    assert sure(LAYOUTS[layout]([relabelled(THREE, UNKNOWN_FACES | friend)])) == [TOTALS]


def test_a_known_word_does_not_yield_to_a_slip():
    cards = relabelled({"North": FULL_YAHTZEE | {"fours": 23}}, {"chance": "Junk"})
    assert faults(read(pad(**cards))) == [("impossible_score", "B5")]


@pytest.mark.parametrize("layout", ["pads", "wide"])
@pytest.mark.parametrize("variant", ["generala", "auto"])
def test_the_lower_boxes_may_come_first_as_single_letters(variant, layout):
    labels = [*"EFPG", "GG", *"123456"]
    cards = {"North": [20, 30, 0, 50, 0, 3, 4, 9, 8, 15, 18], "South": [0, 35, 40, 0, 0, 1, 6, 6, 12, 10, 12]}
    game = {name: dict(zip(labels, points, strict=True)) for name, points in cards.items()}
    assert sure(LAYOUTS[layout]([game, game]), variant) == [[("North", 157), ("South", 122)]] * 2


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("columns", [[0], [0, 1], [0, 3], [-1]], ids=str)
def test_a_ditto_mark_repeats_the_cell_above(columns, separator):
    rows = [[str(cell) for cell in [row[0], *row, row[0]]] for row in wide([THREE, THREE])]
    rows[0][0], rows[0][-1] = "Week", "Notes"
    expected = read(rows)["games"]
    for row in range(len(rows) - 1, 1, -1):
        for column in columns:
            rows[row][column] = '"' if rows[row][column] == rows[row - 1][column] else rows[row][column]
    assert read("".join(separator.join(row) + "\n" for row in rows).encode())["games"] == expected


@pytest.mark.parametrize("mark", ['"', "〃", "''"])
def test_a_ditto_mark_counts_in_a_workbook_too(mark):
    rows = wide([THREE, THREE])
    rows[2][0] = rows[3][0] = mark
    assert sure(FORMATS["xlsx"](rows)) == [TOTALS] * 2


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ('a,"301\nb,1\n', [["a", "301"], ["b", "1"]]),
        ('"a,1\nb,2\n"c",3\n', [["a", "1"], ["b", "2"], ["c", "3"]]),
        ('"a,1\nb,2\nc",3\n', [["a", "1"], ["b", "2"], ['c"', "3"]]),
        (
            '"Full\nHouse",25\n"a, ""b""",1\n"c\n",2\n"",3\n',
            [["Full\nHouse", "25"], ['a, "b"', "1"], ["c", "2"], ["", "3"]],
        ),
    ],
)
def test_a_quotation_mark_that_is_never_closed_swallows_no_row(text, rows):
    assert read_text(text).rows == rows


@pytest.mark.parametrize("quote", ["", '"'])
def test_a_very_long_cell_is_read_and_changes_no_limit_of_the_process(quote):
    limit = csv.field_size_limit()
    assert sure(f"{quote}{'word ' * 100_000}{quote}\n".encode() + as_csv(pad(**THREE))) == [TOTALS]
    assert csv.field_size_limit() == limit


def test_a_cell_may_start_with_the_apostrophe_that_marks_text():
    rows = [[f"'{cell}" if cell != "" else "" for cell in row] for row in pad(**THREE)]
    assert read(rows) == read(pad(**THREE))
    assert sure(pad(**{"'t Hart": FULL_YAHTZEE})) == [[("'t Hart", 301)]]


@pytest.mark.parametrize("align", [str.ljust, str.rjust])
@pytest.mark.parametrize("with_totals", [False, True])
def test_columns_may_be_parted_by_a_single_space(align, with_totals):
    rows = [[str(cell) for cell in row] for row in pad(**THREE)]
    rows[11][0] = "The large straight"
    rows += [["Total", "301", "136", "235"]] * with_totals
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [" ".join([row[0].ljust(widths[0]), *map(align, row[1:], widths[1:])]).rstrip() for row in rows]
    assert sure("\n".join(lines).encode()) == [TOTALS]


@pytest.mark.parametrize(("bar", "rule"), [("│", "├──┼──┤"), ("║", "╠══╬══╣"), ("┃", ""), ("|", "+---+---+")])
@pytest.mark.parametrize("rows", [pad(**THREE), wide([THREE])], ids=["pad", "wide"])
def test_a_table_may_be_drawn_with_lines(rows, bar, rule):
    lines = [bar.join(["", *(f" {cell:>15} " for cell in row), ""]) for row in rows]
    assert sure(f"\n{rule}\n".join(["", *lines, ""]).encode()) == [TOTALS]


RULES = [["Box", "Points"], ["3 of a Kind", "All dice"], ["4 of a Kind", "All dice"], ["Full House", 25]]
RULES += [["Small Straight", 30], ["Large Straight", 40], ["Yahtzee", 50], ["Chance", "Add them up"]]
FACE_RULES = [[box.title(), f"Sum of the {box}"] for box in list(FULL_YAHTZEE)[:6]]


@pytest.mark.parametrize("rules", [RULES, [RULES[0], *FACE_RULES, *RULES[1:]]], ids=["lower boxes", "all boxes"])
@pytest.mark.parametrize("place", ["above", "below", "beside"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_table_of_the_rules_is_passed_over(rules, place, layout):
    rows = LAYOUTS[layout]([THREE])
    width = max(map(len, rows)) + 1
    padded = [[*row, *[""] * width][:width] for row in [*rows, *[[]] * len(rules)]]
    beside = [[*row, *rule] for row, rule in zip(padded, [*rules, *[[]] * len(rows)], strict=True)]
    assert sure({"above": [*rules, [], *rows], "below": [*rows, [], *rules], "beside": beside}[place], "auto") == [
        TOTALS
    ]


@pytest.mark.parametrize("total", [{}, {"Total": 411}, {"Yahtzee bonus": "", "Lower total": 303, "Total": 411}])
def test_150_in_the_yahtzee_box_is_50_and_one_extra(total):
    answer = read(pad(North=LUCKY | {"yahtzee": 150} | total), "auto")
    [card] = results(answer)
    assert (card["total"], card["boxes"]["yahtzee"], card["valid"], doubts(answer)) == (411, 50, True, [])
    assert [(note["code"], note["cell"]) for note in answer["findings"]][1:] == [("extra_assumed", "B13")]


def test_150_is_a_slip_where_the_total_says_so_and_350_a_doubt_where_none_does():
    [card] = results(read(pad(North=LUCKY | {"yahtzee": 150, "Total": 311})))
    assert (card["findings"][0]["suggested"], card["counted_total"]) == (50, 311)
    assert doubts(read(pad(North=LUCKY | {"yahtzee": 350}))) == [("extra_assumed", "B13")]


def test_an_extra_that_only_the_total_shows_is_counted_with_a_doubt():
    rows = pad(North=LUCKY | {"Total": 411})
    assert (totals(read(rows)), faults(read(rows)), doubts(read(rows))) == (
        [[("North", 411)]],
        [],
        [("extra_assumed", "B15")],
    )
    assert [read(rows, corrections=told)["needs_review"] for told in ({"B13": 150}, {"B15": 311})] == [False, False]


@pytest.mark.parametrize("card", [POOR_YAHTZEE | {"Total": 236}, LUCKY | {"Yahtzee bonus": 0, "Total": 411}])
def test_a_total_shows_no_extra_that_the_card_denies(card):
    assert [code for code, _ in faults(read(pad(North=card)))] == ["wrong_total"]


@pytest.mark.parametrize("heading", ["Total", "Razem"])
def test_the_heading_over_a_cards_sums_is_no_player(heading):
    [game] = played_games("balut", 1, players=["North"])
    rows = [["North", "", "", "", "", heading]]
    for category in (box.removesuffix(".1") for box in game["North"] if box.endswith(".1")):
        points = [game["North"][f"{category}.{column}"] for column in "1234"]
        rows.append([category, *points, sum(points)])
    assert totals(read(rows, "auto")) == [[("North", game["North"]["total"])]]
    assert not read(rows, "auto", players={"North": "North"})["needs_review"]


@pytest.mark.parametrize("variant", ["yahtzee", "forced_yatzy", "auto"])
def test_a_pad_that_holds_only_zeros_is_blank(variant):
    boxes = played_games("yahtzee" if variant == "auto" else variant, 1)[0]["North"]
    with pytest.raises(Problem, match="holds no scorecard"):
        read(pad(North=dict.fromkeys(boxes, 0), South=dict.fromkeys(boxes, 0)), variant)


def test_an_xls_file_is_read_though_the_library_that_seeks_its_lost_values_cannot_parse_it():
    saved = as_xls({"S": [*pad(), ["Notes", xlwt.Formula('""')]]})
    ones_with_no_such_format = saved.replace(
        b"\x7e\x02\x0a\x00\x01\x00\x01\x00\x11", b"\x7e\x02\x0a\x00\x01\x00\x01\x00\x77"
    )
    with pytest.raises(KeyError):
        xlrd.open_workbook(file_contents=ones_with_no_such_format)
    assert sure(ones_with_no_such_format) == [[("North", 301)]]
