import datetime

import pytest

from scorepad.rules.cards import Entry
from scorepad.sheets.cells import read_entry
from scorepad.variants.cache import resolve
from scorepad.variants.catalog import catalog
from tests.helpers.cards import FULL_YAHTZEE
from tests.helpers.sheets import as_xlsx, faults, pad, read, results

LUCKY = FULL_YAHTZEE | {"fives": 25, "chance": 25}


def with_full_house(written):
    return read(as_xlsx({"Pad": pad(North=FULL_YAHTZEE | {"full_house": written})}))


@pytest.mark.parametrize(
    ("written", "points"),
    [
        *[(mark, 0) for mark in (0, "0", "-", "–", "/", "x", "X")],
        *[
            (number, 25)
            for number in (25, 25.0, "25.0", "25,0", "2.5E+01", "\uff12\uff15", " 25 ", "25\N{NO-BREAK SPACE}")
        ],
        *[(dice, 25) for dice in ("5 5 5 1 1", "5-5-5-1-1", "5,5,5,1,1", "⚄⚄⚄⚀⚀", "⚄ ⚄ ⚄ ⚀ ⚀", "55511", 55511)],
        *[(both, 25) for both in ("25 ⚄⚄⚄⚀⚀", "25 (5 5 5 1 1)", "25 55511", "25 5 5 5 1 1", "⚄⚄⚄⚀⚀ 25", "55511 = 25")],
        *[(remarked, 25) for remarked in ("25 (at last)", "25 [joker]", "[5, 5, 5, 1, 1]")],
        ("0 (missed)", 0),
        ("1 2 3 4 6", 0),
        ("", None),
        ("=B2+22", None),
    ],
)
def test_a_cell_holds_points_a_cross_dice_or_both(written, points):
    answer = with_full_house(written)
    assert (faults(answer), results(answer)[0]["boxes"]["full_house"]) == ([], points)


@pytest.mark.parametrize(
    "written",
    [
        "2S",
        "25?",
        25.5,
        "5 5 5 1",
        "5 5 5 1 7",
        "5 5 5 1 1 1",
        "²",
        "#REF!",
        True,
        10**9,
        datetime.date(2026, 5, 1),
        "oops",
    ],
)
def test_anything_else_is_unreadable_and_quoted(written):
    [result] = results(with_full_house(written))
    [finding] = result["findings"]
    assert (finding["code"], finding["cell"], finding["box"]) == ("unreadable_cell", "B10", "full_house")
    assert (finding["written"].casefold(), result["boxes"]["full_house"]) == (str(written).casefold(), None)


def test_points_beside_dice_are_checked():
    assert faults(with_full_house("25 ⚄⚄⚄⚄⚀")) == [("points_mismatch", "B10")]


def test_digits_are_dice_unless_they_are_a_possible_score():
    game = {"dice": 2, "categories": [{"id": name, "cases": [{"add": "all"}]} for name in "ab"]}
    assert results(read(pad(North={"a": 12, "b": 34}), game))[0]["boxes"] == {"a": 12, "b": 7}


@pytest.mark.parametrize(
    ("written", "count"), [("", 0), ("-", 0), (0, 0), ("X", 1), ("✓", 1), ("x x", 2), ("✔✔✔", 3), (200, 2), (2, 2)]
)
def test_in_the_extra_bonus_row_a_cross_is_one_bonus(written, count):
    answer = read(pad(North=LUCKY | {"Yahtzee bonus": written}))
    assert (faults(answer), results(answer)[0]["bonuses"]["yahtzee_bonus"]["points"]) == ([], 100 * count)


def test_an_extra_bonus_that_is_neither_a_count_nor_a_multiple_is_unreadable():
    assert faults(read(pad(North=LUCKY | {"Yahtzee bonus": 150, "Total": 1}))) == [("unreadable_cell", "B15")]


def test_an_extra_bonus_with_zero_in_the_yahtzee_box_is_found_in_its_cell():
    assert faults(read(pad(North=LUCKY | {"yahtzee": "-", "Yahtzee bonus": 100}))) == [("impossible_extras", "B15")]


def test_an_unreadable_box_casts_no_doubt_on_the_extras():
    assert faults(read(pad(North=LUCKY | {"yahtzee": "5O", "Yahtzee bonus": 100}))) == [("unreadable_cell", "B13")]


def test_a_blank_extra_bonus_row_says_that_five_alike_was_no_extra():
    [result] = results(read(pad(North=FULL_YAHTZEE | {"ones": "11111", "Yahtzee bonus": "", "Total": 303})))
    assert result["findings"] == []


@pytest.mark.parametrize(
    ("box", "written", "points"),
    [
        *[("sixes", minus_six, -6) for minus_six in (-6, "-6", "\N{MINUS SIGN}6", "\N{EN DASH}6", "(6)")],
        ("sixes", "x", 0),
        ("poker", "x", 0),
    ],
)
def test_a_box_that_can_be_negative_is_read_with_its_sign(box, written, points):
    boxes = dict.fromkeys(catalog()["school_poker"].variant.boxes, 0) | {"ones": 1, box: written}
    answer = read(pad(North=boxes), "school_poker")
    assert (results(answer)[0]["boxes"][box], faults(answer)) == (points, [])


def test_where_no_roll_gives_0_a_cross_is_the_score_of_a_miss():
    cases = [{"groups": [5], "points": 50}, {"points": -10}]
    variant = {"extends": "yahtzee", "joker": None, "categories": [{"id": "yahtzee", "cases": cases}]}
    answer = read(pad(North=FULL_YAHTZEE | {"yahtzee": "x"}), variant)
    assert (results(answer)[0]["total"], faults(answer)) == (241, [])


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("50 (6 6 6 6 6, roll 1)", Entry(50, (6,) * 5, 1)),
        ("(6 6 6 6 6, Roll 2, served)", Entry(None, (6,) * 5, 2, True)),
        ("50 (6 6 6 6 6, roll 4)", Entry(50)),
        pytest.param("50 (6 6 6 6 6" + ", roll 1" * 2000 + ")", Entry(50), id="many rolls are a remark"),
    ],
)
def test_dice_may_say_after_which_roll_they_stood(text, entry):
    assert read_entry(text, resolve("generala").variant, 9, [0, 50]) == entry


@pytest.mark.parametrize(
    ("written", "found"),
    [("0 1 2 3 4 5", 15), ("012345", 15), ("24 (1 2 3 4 5 9)", 24), ("0 1 2 3 4 9", None), ("1 2 3 4 5 10", None)],
)
def test_dice_are_read_if_the_games_set_can_show_them(written, found):
    boxes = dict.fromkeys(catalog()["kniffel_extreme"].variant.boxes, "") | {"ones": 3, "chance": written}
    answer = read(pad(North=boxes), "kniffel_extreme")
    assert (results(answer)[0]["boxes"]["chance"], len(faults(answer))) == (found, found is None)


def test_a_cell_may_show_a_spare_roll():
    boxes = dict.fromkeys(catalog()["kniffel_extreme"].variant.boxes, "") | {"highway": "50 (1 2 3 4 5 6, roll 4)"}
    assert results(read(pad(North=boxes), "kniffel_extreme"))[0]["total"] == 50
