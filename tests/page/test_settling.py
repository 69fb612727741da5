"""Settling a sheet's faults and doubts on the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.helpers.cards import FAIR_YAHTZEE, FULL_YAHTZEE, POOR_YAHTZEE
from tests.helpers.page import choose_file, downloaded, drop_files, expect_headline, press
from tests.helpers.sheets import as_csv, pad, wide

slow = pytest.mark.slow
VALID = "Every card is valid"
TWO = {"North": FULL_YAHTZEE, "South": POOR_YAHTZEE}
SLIPPED = pad(North=FULL_YAHTZEE | {"Total": 301}, South=POOR_YAHTZEE | {"fours": 88, "Total": 136})


def season_of(*names):
    """Returns a file in which North beats each of these in a game."""
    return as_csv(wide([{"North": FULL_YAHTZEE, name: POOR_YAHTZEE} for name in names]))


def enter(page, label, text):
    page.get_by_label(label).fill(text)
    page.keyboard.press("Enter")


def test_a_slip_is_one_fault_that_one_press_corrects_and_the_saved_report_lists(page):
    choose_file(page, as_csv(SLIPPED))
    expect_headline(page, "1 fault in 1 of 1 game")
    expect(page.locator("tr:has(td.fault) th")).to_have_text(["Fours"])
    expect(page.locator(".game .findings li")).to_have_text([re.compile("With 8 here, 1 sum")])
    press(page, "Use 8")
    expect_headline(page, VALID)
    assert "South, Fours: 88 → 8" in downloaded(page, "Save the report").decode()
    assert b"South,136,true,true" in downloaded(page, "Download the ranking")
    press(page, "Undo: South, Fours")
    expect_headline(page, "1 fault in 1 of 1 game")


@slow
def test_typing_into_marked_cells_makes_a_card_count_in_the_season(page):
    press(page, "Try the sample")
    expect(page.locator("#uncounted li")).to_have_text([re.compile("East · Round 1: A fault")])
    page.get_by_label("Correct East, Fours").fill("16")
    page.get_by_label("Correct East, Fives").click()
    expect_headline(page, "2 faults in 1 of 2 games")
    expect(page.get_by_label("Correct East, Fives")).to_be_focused()
    enter(page, "Correct East, Fives", "15")
    expect(page.locator("#season tr", has_text="East")).to_contain_text("471")
    expect(page.locator("#uncounted")).to_have_count(0)
    enter(page, "Correct East, Fives", "<b>")
    expect(page.locator(".game .findings").first).to_contain_text("<b>")

    press(page, "Undo: East, Fives")
    press(page, "Undo: East, Fours")
    press(page, "Exchange them")
    press(page, "Use 190")
    expect_headline(page, VALID)


@slow
def test_a_correction_goes_to_its_own_file_among_several(page):
    other = pad(North=FAIR_YAHTZEE, South=FULL_YAHTZEE)
    drop_files(page, {"one.csv": as_csv(other), 'the "2nd": week!.csv': as_csv(SLIPPED)})
    press(page, "Use 8")
    expect_headline(page, VALID)
    press(page, "Remove one.csv")
    expect(page.locator(".game")).to_have_count(1)
    expect_headline(page, VALID)


@slow
def test_corrections_are_offered_but_not_applied_to_a_file_that_has_changed(page):
    choose_file(page, as_csv(SLIPPED))
    press(page, "Use 8")
    expect_headline(page, VALID)
    choose_file(page, as_csv(SLIPPED).replace(b"North", b"West"))
    expect_headline(page, "1 fault in 1 of 1 game")
    press(page, "Apply to the new file")
    expect_headline(page, VALID)


@slow
def test_a_label_is_remembered_for_the_mended_file_under_any_name_and_listed_as_passed_over(page):
    choose_file(page, as_csv([*pad(North=FULL_YAHTZEE, South=POOR_YAHTZEE | {"fours": 88}), ["Fee", 5, 7]]))
    press(page, "Set Fee")
    expect_headline(page, "1 fault in 1 of 1 game")
    for name, fee in [("club.csv", 8), ("club, mended.csv", 9)]:
        choose_file(page, as_csv([*pad(**TWO), ["Fee", 5, fee]]), name)
        expect(page.locator("#summary")).to_contain_text(name)
        expect_headline(page, VALID)
        expect(page.locator("#passed-over")).to_contain_text("Fee", use_inner_text=True)
    choose_file(page, as_csv(pad(**TWO)), "unrelated.csv")
    expect(page.locator("#summary")).to_contain_text("unrelated.csv")
    expect(page.locator("#settled")).to_have_count(0)


@slow
def test_names_are_joined_or_kept_apart_and_remembered_for_next_week(page):
    choose_file(page, season_of("South", "South", "Suoth", "Sam"))
    press(page, "They are two people")
    expect_headline(page, VALID)
    expect(page.locator("#season .who")).to_have_count(4)
    press(page, "Undo: Suoth")
    press(page, "Both are South")
    page.get_by_text("League, names and blanks").click()
    expect(page.locator("#season .who")).to_have_count(3)
    page.get_by_label("This name").select_option("Sam")
    page.get_by_label("Is the same person as").select_option("South")
    press(page, "Join the names")
    expect(page.locator("#season .who")).to_have_text(["North", "South"])

    next_week = page.context.new_page()
    next_week.goto("/")
    expect(next_week.locator("#settled")).to_contain_text("Sam is South.")
    choose_file(next_week, season_of("Suoth", "Sam"), "next.csv")
    expect(next_week.locator("#season .who")).to_have_text(["North", "South"])


@slow
def test_a_join_of_two_who_met_is_refused_and_can_be_undone(page):
    choose_file(page, season_of("South", "South"))
    page.get_by_text("League, names and blanks").click()
    page.get_by_label("This name").select_option("North")
    page.get_by_label("Is the same person as").select_option("South")
    press(page, "Join the names")
    press(page, "Show what you have set")
    press(page, "Undo: North is South")
    expect(page.locator("#check-view > [role=alert]")).to_be_empty()
    expect(page.get_by_role("button", name="Save the report")).to_be_enabled()


@slow
def test_the_league_is_ranked_as_it_is_set_and_a_slip_in_its_form_is_not_taken(page):
    choose_file(page, season_of("South", "South", "West"))
    page.get_by_text("League, names and blanks").click()
    enter(page, "Points for each place", "1, x")
    expect(page.get_by_label("Points for each place")).to_have_attribute("aria-invalid", "true")
    enter(page, "Points for each place", "1, 2.5")
    expect(page.locator("#season tbody td:nth-child(2)")).to_have_text(["5", "3", "2.5"])
    page.get_by_label("Rank by").select_option("points")
    page.get_by_label("Then by").select_option("total")
    enter(page, "Games needed for a rank", "2")
    expect(page.locator("#season tbody th")).to_have_text(["1South", "2North", "–West"])
    enter(page, "Points for each place", "")
    expect(page.locator("#season tbody th")).to_have_text(["1North", "2South", "–West"])
    enter(page, "Count only this many", "1")
    expect(page.locator("#season tr", has_text="North")).not_to_contain_text("903")
    page.reload()
    expect(page.locator("#season")).to_contain_text("Ranked by: Total. Each player’s best 1 game counts.")


@slow
def test_a_blank_is_confirmed_or_said_to_be_a_zero(page):
    choose_file(page, as_csv(pad(North=FULL_YAHTZEE, South=POOR_YAHTZEE | {"yahtzee": ""})))
    press(page, "It is still open")
    expect_headline(page, "No faults, but 1 game unfinished")
    press(page, "Undo")
    press(page, "Blanks are zeros")
    expect_headline(page, VALID)


@slow
def test_a_card_with_no_name_is_given_one(page):
    choose_file(page, as_csv(pad(**TWO)).replace(b"South", b""))
    enter(page, "Correct Sheet1!C1", "West")
    expect_headline(page, VALID)
    expect(page.locator(".grid .name")).to_have_text(["North", "West"])


@slow
def test_a_cell_that_is_not_marked_is_corrected_by_its_address(page):
    choose_file(page, as_csv(pad(North=FULL_YAHTZEE | {"Total": 401}, South=POOR_YAHTZEE | {"Total": 136})))
    expect_headline(page, "No faults, but 1 doubt about the reading")
    page.get_by_text("Correct another cell").click()
    page.get_by_label("Cell", exact=True).fill("b13")
    enter(page, "Right value", "150")
    expect_headline(page, VALID)
    expect(page.locator("#settled")).to_contain_text("Sheet1!B13 50 → 150")
