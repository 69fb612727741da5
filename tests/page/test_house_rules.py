"""House rules without JSON, and the blank pad."""

import io
import json
import random
import re
from urllib.parse import quote

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.helpers.api import post, send
from tests.helpers.cards import GAMES
from tests.helpers.page import choose_file, downloaded, go_to, press, start_game, tap_dice

pytestmark = pytest.mark.slow


def expect_refusal(page, text):
    expect(page.locator("#rules-view > [role=alert]")).to_contain_text(text)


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
    page.get_by_label("Full House scores").fill("-5")
    expect_refusal(page, "joker")
    expect(page.get_by_role("button", name="Save in this browser")).to_be_disabled()
    page.get_by_label("Joker", exact=True).select_option("")
    expect(page.locator("#changes")).to_contain_text("Joker There is none")
    page.goto("/#rules=%7B%22extends")
    expect_refusal(page, "This link is cut short")


def start_from(page, game):
    page.get_by_label("Start from").select_option(game)
    name = post("/v1/rules", variant=game)["definition"]["name"]
    expect(page.locator("#rules-words h2")).to_have_text(f"What differs from {name}")


def saved_file(page):
    return json.loads(downloaded(page, "Save as a file"))


@pytest.mark.parametrize(
    ("game", "box", "need", "removed"),
    [
        ("yahtzee", "Yahtzee", "The joker needs Yahtzee.", ["yahtzee", "yahtzee_bonus"]),
        ("balut", "Fours", "Fours Award needs Fours.", ["fours", "fours_award"]),
        ("serbian_yamb", "Max", "Difference needs Max.", ["max", "difference", "difference_bonus"]),
    ],
)
def test_what_needs_an_unticked_box_can_be_dropped_too(page, game, box, need, removed):
    go_to(page, "House rules")
    start_from(page, game)
    tick = page.get_by_role("checkbox", name=box, exact=True)
    tick.uncheck()
    expect_refusal(page, need)
    press(page, f"Keep {box}")
    expect(tick).to_be_checked()
    tick.uncheck()
    press(page, "Drop")
    assert saved_file(page)["remove"] == removed


def test_a_box_that_is_ticked_again_is_back_on_its_path(page):
    go_to(page, "House rules")
    start_from(page, "serbian_yamb")
    page.get_by_role("checkbox", name="Fives").uncheck()
    press(page, "Drop that too")
    assert saved_file(page)["columns"][0]["paths"][0] == ["max", "sixes", "fours", "threes", "twos", "ones"]
    page.get_by_role("checkbox", name="Fives").check()
    assert saved_file(page) == {"extends": "serbian_yamb", "name": "Our Serbian Yamb"}


WITHOUT_EACH_ENTRY = """async (base) => {
  const { Draft } = await import("./static/rules/draft.js");
  const { dropUnmetNeeds } = await import("./static/rules/needs.js");
  return [...base.categories, ...(base.bonuses ?? []), ...(base.awards ?? [])].map(({ id }) => {
    const draft = new Draft({ extends: base.id, name: id }, base);
    draft.setPlayed(id, false);
    dropUnmetNeeds(draft);
    return JSON.stringify(draft.definition);
  });
}"""


def test_no_box_of_any_built_in_game_is_a_dead_end(page):
    for game in GAMES:
        for text in page.evaluate(WITHOUT_EACH_ENTRY, post("/v1/rules", variant=game)["definition"]):
            assert send("/v1/rules", variant=json.loads(text)).status_code == 200, text


def test_a_penalty_that_multiplies_a_sum_is_edited_as_its_factor(page):
    go_to(page, "House rules")
    start_from(page, "school_poker")
    factor = page.get_by_label("School Penalty pays times the sum")
    expect(factor).to_have_value("9")
    factor.fill("4")
    upper = {"ones": -1, "twos": -2, "threes": 0, "fours": 0, "fives": 0, "sixes": 0}
    card = post("/v1/scorecard", variant=saved_file(page), scorecard={"boxes": upper})
    assert card["total"] == -3 + 4 * -3


def test_rules_from_a_link_say_how_they_differ_from_their_base(page):
    definition = {
        "extends": "triple_yahtzee",
        "name": "Long turns",
        "max_rolls": 4,
        "categories": [{"id": "small_straight", "cases": [{"run": 4, "points": 15}]}, {"id": "chance", "name": "Bin"}],
        "columns": [
            {"id": post("/v1/rules", variant="triple_yahtzee")["definition"]["columns"][0]["id"], "order": "up"}
        ],
    }
    page.goto(f"/#rules={quote(json.dumps(definition))}")
    expect(page.locator("#rules-notice")).to_contain_text(
        "“Long turns” differs from Triple Yahtzee in: Rolls in a turn, Small Straight, Bin and Column"
    )
    expect(page.locator("#changes li")).to_contain_text(["4 Before: 3", "Before: Scores 30", "Was called", "bottom up"])
    expect(page.locator(".was:visible")).to_have_text(["was 30"])


def test_edits_outlast_another_game_a_reload_and_a_closed_tab(page):
    change_the_common_things(page)
    start_from(page, "crag")
    start_from(page, "yahtzee")
    expect_the_changes(page)
    page.reload()
    expect_the_changes(page)
    other = page.context.new_page()
    other.goto("/#rules")
    expect_the_changes(other)
    other.once("dialog", lambda dialog: dialog.accept())
    press(other, "Discard them")
    expect(other.get_by_label("Full House scores")).to_have_value("25")


def test_edits_that_cannot_be_played_or_were_made_with_no_connection_are_kept(page):
    go_to(page, "House rules")
    page.get_by_role("checkbox", name="Yahtzee", exact=True).uncheck()
    page.context.set_offline(True)
    page.get_by_label("Full House scores").fill("31")
    page.context.set_offline(False)
    page.reload()
    expect(page.get_by_label("Full House scores")).to_have_value("31")
    expect_refusal(page, "The joker needs Yahtzee")


def test_two_tabs_that_edit_the_same_rules_each_keep_theirs(page):
    change_the_common_things(page)
    other = page.context.new_page()
    other.goto("/#rules")
    for tab, points in ((other, "41"), (page, "42")):
        tab.get_by_label("Full House scores").fill(points)
        expect(page.locator("#unsaved-rules li")).to_have_count(1 + (tab is page))
    for tab, points in ((other, "41"), (page, "42")):
        tab.reload()
        expect(tab.get_by_label("Full House scores")).to_have_value(points)


def test_no_edit_is_lost_to_a_random_run_of_games_views_reloads_and_lost_connections(page):
    rng, entered, game = random.Random(1), {}, "yahtzee"
    field = page.get_by_label("Large Straight scores")
    go_to(page, "House rules")
    for _ in range(12):
        page.context.set_offline(False)
        expect(field).to_have_value(entered.get(game, "20" if game == "yatzy" else "40"))
        page.context.set_offline(rng.random() < 0.4)
        entered[game] = str(rng.randrange(41, 99))
        field.fill(entered[game])
        page.context.set_offline(False)
        step = rng.choice(["reload", "another view", "another game", "another game"])
        if step == "another game":
            game = rng.choice([other for other in ("yahtzee", "yatzy", "kniffel") if other != game])
            start_from(page, game)
        elif step == "another view":
            go_to(page, "Blank pad")
            page.reload()
            go_to(page, "House rules")
        else:
            page.reload()
    expect(page.locator("#unsaved-rules li")).to_have_count(len(entered))


def test_two_distributions_show_how_a_change_moves_the_scores(page):
    go_to(page, "House rules")
    start_from(page, "crag")
    page.get_by_label("Crag scores").fill("100")
    press(page, "Compare the scores")
    expect(page.locator("#distributions figcaption")).to_have_text(["Crag", "Our Crag"])
    before, after = (
        round(post("/v1/forecast", variant=game, scorecards=[{}])["results"][0]["mean"])
        for game in ("crag", saved_file(page))
    )
    means = page.get_by_role("row", name="Mean total").get_by_role("cell")
    expect(means).to_have_text([str(before), str(after), f"+{after - before}"])
    left, right = (chart.locator("text").all_text_contents() for chart in page.locator("#distributions svg").all())
    assert left == right != []
    page.get_by_label("Crag scores").fill("99")
    expect(page.locator("#distributions")).to_have_count(0)


def test_a_change_to_saved_rules_reaches_the_other_views_and_tabs(page):
    change_the_common_things(page)
    press(page, "Save in this browser")
    other = page.context.new_page()
    other.goto("/#pad")
    other.get_by_label("Game of the pad").select_option(label="Our Yahtzee")
    press(page, "Play by them")
    go_to(page, "House rules")
    page.get_by_label("Full House scores").fill("33")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Save in this browser")
    expect(page.locator("#unsaved-rules")).to_be_hidden()
    start_game(page, variant=None)
    tap_dice(page, "55511")
    expect(page.get_by_role("button", name="Full House: 33")).to_be_visible()
    expect(other.get_by_label("Game of the pad")).to_have_value(re.compile('"points":33'))


def test_rules_with_a_name_of_spaces_cannot_be_saved_and_cost_no_others(page):
    change_the_common_things(page)
    press(page, "Save in this browser")
    page.get_by_label("Name of these rules").fill("  ")
    expect_refusal(page, "Give them a name")
    expect(page.get_by_role("button", name="Save in this browser")).to_be_disabled()
    page.reload()
    expect(page.locator("#saved-rules li")).to_contain_text(["Our Yahtzee"])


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
        start_from(page, game)


def test_a_pad_is_made_for_house_rules_in_the_chosen_language(page):
    change_the_common_things(page)
    press(page, "Make their pad")
    page.get_by_label("Names, one on each line").fill("Nord\n\n Süd ")
    page.get_by_label("Number of games").fill("2")
    page.get_by_label("Language of the pad").select_option(label="German")
    book = openpyxl.load_workbook(io.BytesIO(downloaded(page, "Download the pad")))
    assert (book.sheetnames, [cell.value for cell in book.active[1]][1:3]) == (["Spiel 1", "Spiel 2"], ["Nord", "Süd"])
    assert "Chance" not in [cell.value for cell in book.active["A"]]
