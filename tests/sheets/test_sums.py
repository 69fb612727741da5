import pytest

from tests.helpers.cards import UPPER_63, YAHTZEE_LOWER
from tests.helpers.sheets import as_xlsx, faults, read

BONUS, NO_BONUS = UPPER_63, UPPER_63 | {"fours": 4}  # 63 and 55; the lower section is 203


def sheet(uppers, between=(), below=()):
    boxes = [[box, *(upper[box] for upper in uppers)] for box in UPPER_63]
    lower = [[box, *[points] * len(uppers)] for box, points in YAHTZEE_LOWER.items()]
    return [["", *(f"P{n}" for n in range(len(uppers)))], *boxes, *between, *lower, *below]


def wrong(rows):
    return [cell for code, cell in faults(read(rows)) if code == "wrong_total"]


@pytest.mark.parametrize(
    "between",
    [
        [["Sum", 63, 63, 55]],
        [["Sum", 98, 98, 55]],
        [["Sum", 63, 63, 55], ["Bonus", 35, 35, "-"], ["Sum", 98, 98, 55]],
        [["Sum", 63, 63, 55], ["Bonus", 98, 98, 55]],
        [["Bonus", 35, 35, ""], ["Upper total", 63, "", 55]],
    ],
    ids=str,
)
def test_each_households_way_to_write_the_upper_sums_is_right(between):
    assert faults(read(sheet([BONUS, BONUS, NO_BONUS], between))) == []


@pytest.mark.parametrize(
    ("between", "cells"),
    [
        ([["Sum", 63, 73, 55]], ["C8"]),
        ([["Sum", 63, 63, 55], ["Bonus", 35, 35, 35]], ["D9"]),
        ([["Bonus", 35, 35, 55]], ["D8"]),
        ([["Bonus", 35, 98, 0]], ["C8"]),
        ([["Sum", 63, 98, 55]], ["C8"]),
        ([["Bonus", 35, 35, 0], ["Sum", 63, 98, 55]], ["B9"]),
    ],
    ids=str,
)
def test_a_sum_that_fits_no_convention_of_its_table_is_wrong(between, cells):
    assert wrong(sheet([BONUS, BONUS, NO_BONUS], between)) == cells


@pytest.mark.parametrize("written", [35, 98])
def test_a_card_that_stands_alone_may_follow_any_convention(written):
    assert faults(read(sheet([BONUS], [["Bonus", written]]))) == []


def test_conventions_are_judged_table_by_table():
    tabs = {name: sheet([BONUS] * 2, [["Bonus", written, written]]) for name, written in {"A": 35, "B": 98}.items()}
    assert read(as_xlsx(tabs))["valid"]


@pytest.mark.parametrize("lower", [203, 303])
def test_the_lower_total_may_include_extra_bonuses(lower):
    below = [["Yahtzee bonus", 100], ["Lower total", lower], ["Total", 401]]
    assert faults(read(sheet([BONUS], below=below))) == []


def test_a_second_plain_bonus_after_the_lower_boxes_is_the_extra_bonus():
    assert faults(read(sheet([BONUS], [["Bonus", 35]], [["Bonus", 100], ["Total", 401]]))) == []


def test_a_bare_total_is_told_by_its_numbers_and_else_by_its_place():
    assert wrong(sheet([BONUS], [["Total", 63]], [["Total", 203], ["Total", 98], ["Total", 301]])) == []
    assert wrong(sheet([BONUS], [["Total", 301]], [["Total", 203]])) == []
    assert wrong(sheet([BONUS], [["Total", 64]], [["Total", 204]])) == ["B8", "B16"]


@pytest.mark.parametrize("label", ["Total", "Overall total", "Endstand"])
def test_a_last_total_that_leaves_out_the_bonus_is_wrong(label):
    assert wrong(sheet([BONUS, BONUS], below=[[label, 266, 266]])) == ["B15", "C15"]


def test_a_repeated_sum_is_checked_each_time():
    assert wrong(sheet([BONUS], [["Upper total", 98]], [["Upper total", 89], ["Total", 301]])) == ["B16"]


@pytest.mark.parametrize("written", ["1,101", "1.101", "1 101", "1101,0"])
def test_a_total_may_have_a_thousands_separator(written):
    lucky = {box: 5 * face for face, box in enumerate(UPPER_63, start=1)}
    rows = sheet([lucky | {"ones": 3, "twos": 6, "threes": 9, "fours": 0, "fives": 15}], below=[["Yahtzee bonus", 8]])
    assert wrong([*rows, ["Total", written]]) == []
    assert wrong([*rows, ["Total", written.replace("101", "102")]]) == ["B16"]


def test_a_sum_that_is_no_number_is_unreadable():
    assert faults(read(sheet([BONUS] * 2, below=[["Total", 301, "3O1"]]))) == [("unreadable_cell", "C15")]


def test_a_blank_line_keeps_its_place_among_the_sums():
    assert wrong(sheet([BONUS], below=[["Total", 203], ["Grand total", ""]])) == []
