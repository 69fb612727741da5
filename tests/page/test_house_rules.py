"""House rules without JSON, and the blank pad."""

import io
import json

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.helpers.api import post
from tests.helpers.cards import GAMES
from tests.helpers.page import choose_file, downloaded, go_to, press, start_game, tap_dice

pytestmark = pytest.mark.slow


def change_the_common_things(page):
    go_to(page, "House rules")
    page.get_by_label("Full House scores").fill("30")
    page.get_by_label("Upper Bonus from").fill("60")
    page.get_by_label("Chance", exact=True).uncheck()
    page.get_by_label("Joker", exact=True).select_option("free")
    expect_the_changes(page)


def expect_the_changes(page):
    words = ["at least 60", "Scores 30 for", "may go to any box", "Chance Is not played"]
    expect(page.locator("#changes li")).to_contain_text(words)


def test_changes_are_said_in_words_and_saved_as_the_least_definition(page):
    change_the_common_things(page)
    page.get_by_label("Yahtzee Bonus pays").fill("50")
    page.get_by_label("Yahtzee Bonus pays").fill("100")
    assert json.loads(downloaded(page, "Save as a file")) == {
        "extends": "yahtzee",
        "name": "Our Yahtzee",
        "categories": [{"id": "full_house", "cases": [{"groups": [3, 2], "points": 30}]}],
        "bonuses": [{"id": "upper_bonus", "tiers": [{"from": 60, "points": 35}]}],
        "remove": ["chance"],
        "joker": {"category": "yahtzee", "rule": "free"},
    }


def test_rules_are_passed_on_as_a_link_or_a_file(page):
    change_the_common_things(page)
    saved, link = downloaded(page, "Save as a file"), page.get_by_label("Link to pass on").input_value()
    page.goto("/docs")
    page.goto(link)
    expect_the_changes(page)
    page.get_by_label("Start from").select_option("crag")
    expect(page.locator("#rules-words")).to_contain_text("No line of the card differs")
    choose_file(page, saved, "ours.json", chooser="Load a file of rules")
    expect_the_changes(page)


def test_saved_rules_are_played_after_a_reload(page):
    change_the_common_things(page)
    press(page, "Save in this browser")
    page.reload()
    go_to(page, "Keep score")
    page.get_by_label("Game to play").select_option(label="Our Yahtzee")
    start_game(page, variant=None)
    tap_dice(page, "55511")
    expect(page.get_by_role("button", name="Full House: 30")).to_be_visible()
    expect(page.get_by_role("button", name="Chance")).to_have_count(0)


def test_rules_that_cannot_be_played_say_why_and_cannot_be_saved(page):
    go_to(page, "House rules")
    page.get_by_role("checkbox", name="Yahtzee", exact=True).uncheck()
    expect(page.get_by_role("alert")).to_contain_text("'yahtzee'")
    expect(page.get_by_role("button", name="Save in this browser")).to_be_disabled()
    page.get_by_role("checkbox", name="Yahtzee Bonus").uncheck()
    page.get_by_label("Joker", exact=True).select_option("")
    expect(page.locator("#changes")).to_contain_text("Joker There is none")
    page.goto("/#rules=%7B%22extends")
    expect(page.get_by_role("alert")).to_contain_text("This link is cut short")


def test_rules_with_a_name_of_spaces_cannot_be_saved(page):
    go_to(page, "House rules")
    page.get_by_label("Name of these rules").fill("  ")
    expect(page.get_by_role("alert")).to_contain_text("Give them a name")
    expect(page.get_by_role("button", name="Save in this browser")).to_be_disabled()


def test_what_the_form_has_no_field_for_is_kept(page):
    own = {"id": "evens", "after": "sixes", "cases": [{"within": [2, 4, 6], "points": 9}]}
    definition = {"extends": "yatzy", "name": "Evens", "max_rolls": 4, "categories": [own]}
    go_to(page, "House rules")
    choose_file(page, json.dumps(definition).encode(), "evens.json", chooser="Load a file of rules")
    page.get_by_label("evens scores").fill("12")
    own["cases"][0]["points"] = 12
    assert json.loads(downloaded(page, "Save as a file")) == definition


PLACES = [{"to": ["own"], "must": True}, {"to": ["own", "faces", "others"], "pays": "joker", "bonus": False}]
WITH_EVERY_FIELD = {
    "name": "Ours",
    "extends": "yahtzee",
    "dice_set": [{"count": 4, "faces": [1, 2, 3, 4, 5, 6]}, {"faces": [0, 1, 2, 3, 4, 5, 6, 9]}],
    "spare_rolls": 2,
    "last_turn_rolls": 5,
    "ranking": {"ties": ["yahtzee", "upper"], "lowest": True},
    "joker": {"places": PLACES},
    "categories": [{"id": "middle", "cases": [{"min_sum": 12, "max_sum": 15, "points": 9}]}],
    "bonuses": [{"id": "yahtzee_bonus", "needs": "all"}],
}


def test_dice_rolls_a_ranking_and_a_jokers_places_are_kept_through_changes(page):
    go_to(page, "House rules")
    choose_file(page, json.dumps(WITH_EVERY_FIELD).encode(), "ours.json", chooser="Load a file of rules")
    joker = page.get_by_label("Joker", exact=True)
    expect(joker).to_have_value("places")
    expect(page.locator("#changes")).to_contain_text("The lowest total wins")
    page.get_by_label("middle scores").fill("12")
    page.get_by_label("Yahtzee Bonus pays").fill("50")
    changed = WITH_EVERY_FIELD | {
        "categories": [{"id": "middle", "cases": [{"min_sum": 12, "max_sum": 15, "points": 12}]}],
        "bonuses": [{"id": "yahtzee_bonus", "needs": "all", "points": 50}],
    }
    assert json.loads(downloaded(page, "Save as a file")) == changed
    joker.select_option("free")
    assert json.loads(downloaded(page, "Save as a file"))["joker"] == {"category": "yahtzee", "rule": "free"}
    joker.select_option("places")
    assert json.loads(downloaded(page, "Save as a file"))["joker"] == {"category": "yahtzee", "places": PLACES}


def test_every_built_in_game_has_a_form(page):
    go_to(page, "House rules")
    for game in GAMES:
        page.get_by_label("Start from").select_option(game)
        name = post("/v1/rules", variant=game)["definition"]["name"]
        expect(page.locator("#rules-words h2")).to_have_text(f"What differs from {name}")


def test_a_pad_is_made_for_house_rules_in_the_chosen_language(page):
    change_the_common_things(page)
    press(page, "Make their pad")
    page.get_by_label("Names, one on each line").fill("Nord\n\n Süd ")
    page.get_by_label("Number of games").fill("2")
    page.get_by_label("Language of the labels").select_option(label="German")
    book = openpyxl.load_workbook(io.BytesIO(downloaded(page, "Download the pad")))
    assert (book.sheetnames, [cell.value for cell in book.active[1]][1:3]) == (["Spiel 1", "Spiel 2"], ["Nord", "Süd"])
    assert "Chance" not in [cell.value for cell in book.active["A"]]
