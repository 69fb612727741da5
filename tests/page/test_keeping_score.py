"""Keeping score on a phone."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scorepad.rules.totals import add_card
from scorepad.variants.cache import resolve
from tests.helpers.api import upload
from tests.helpers.cards import GAMES, played_cards
from tests.helpers.page import (
    PHONE,
    downloaded,
    expect_headline,
    expect_totals,
    expect_turn,
    go_to,
    press,
    start_game,
    tap_dice,
    type_points,
    with_stored,
)

pytestmark = pytest.mark.usefixtures("on_a_phone")
slow = pytest.mark.slow
STORED = json.loads(Path(__file__).with_name("stored_format_1.json").read_text())


def test_a_turn_is_tapped_in_survives_a_reload_and_is_undone(page):
    start_game(page)
    tap_dice(page, "55511")
    press(page, "Full House: 25")
    expect_turn(page, "South to play")
    page.reload()
    expect_totals(page, 25, 0)
    press(page, "Undo")
    expect_turn(page, "North to play")
    press(page, "Fives: 15")
    expect_totals(page, 15, 0)


@slow
def test_a_hint_is_followed_and_a_joker_is_forced_by_keyboard(page):
    start_game(page, players=["North"])
    tap_dice(page, "13356", roll=1)
    press(page, "Hint")
    page.get_by_role("button", name="Keep 3 3 best").press("Enter")
    expect(page.get_by_role("radio", name="2")).to_be_checked()
    page.keyboard.type("333")
    press(page, "Yahtzee: 50")
    expect(page.locator("#whose-turn")).to_be_focused()
    page.keyboard.type("44444")
    expect(page.locator("#options button")).to_have_text(["Fourstotal +12020"])


@slow
def test_a_whole_game_ends_with_a_winner_and_is_read_back(page):
    start_game(page, "crag", players=["=North", "Süd, jr"])
    for turn in range(26):
        page.keyboard.type("166" if turn % 2 else "123")
        page.locator("#options button").first.click()
        expect(page.locator(".slots button")).to_have_count(0)
    expect_turn(page, "Süd, jr wins")
    totals = page.locator("#match-grid tr.total td").all_inner_texts()
    results = upload(downloaded(page, "Download the cards"), "auto").json["games"][0]["results"]
    assert [(each["player"], str(each["total"])) for each in results] == [
        *zip(["=North", "Süd, jr"], totals, strict=True)
    ]
    press(page, "Open in the checker")
    expect_headline(page, "Every card is valid")


@slow
def test_typed_points_are_marked_as_they_go_and_kept_with_no_connection(page):
    start_game(page)
    page.get_by_text("Type points").click()
    type_points(page, "North: Fours", 13)
    expect(page.get_by_label("North: Fours")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#match-faults")).to_contain_text("the nearest is 12 or 16")
    page.context.set_offline(True)
    type_points(page, "North: Fours", 12)
    type_points(page, "South: Yahtzee", 50)
    expect(page.get_by_role("alert")).to_contain_text("The game is kept")
    page.context.set_offline(False)
    expect_totals(page, 12, 50)
    expect(page.locator("td.fault")).to_have_count(0)
    press(page, "Undo")
    expect(page.get_by_label("South: Yahtzee", exact=True)).to_have_value("")


@slow
def test_a_move_that_could_not_be_sent_is_tried_again_by_itself_and_the_cards_are_drawn_without_the_service(page):
    start_game(page)
    tap_dice(page, "12345")
    page.route("**/v1/move", lambda route: route.abort())
    press(page, "Large Straight: 40")
    expect(page.get_by_role("alert")).to_contain_text("The move into Large Straight is not written down yet")
    page.unroute("**/v1/move")
    expect_totals(page, 40, 0)
    page.route("**/v1/**", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect_totals(page, 40, 0)


@slow
def test_saved_rolls_an_announcement_and_a_served_throw_can_be_entered(page):
    start_game(page, "maxi_yatzy", players=["North"])
    tap_dice(page, "123456", roll=1)
    press(page, "Full Straight: 21")
    expect(page.get_by_role("group", name="After roll").get_by_role("radio")).to_have_count(5)
    press(page, "New game")
    start_game(page, "yamb")
    page.get_by_label("The box that was announced").select_option("sixes.announced")
    tap_dice(page, "66612")
    expect(page.locator("#options button")).to_have_text(["Sixes18"])
    press(page, "New game")
    start_game(page, "escalero", players=["West"])
    tap_dice(page, "12345")
    expect(page.locator("#options button", has_text="Straight").first).to_have_text("Straight20")
    page.get_by_label("The last roll threw all the dice").check()
    expect(page.locator("#options button", has_text="Straight").first).to_have_text("Straight25")


@slow
def test_an_outright_win_is_offered_unasked_and_ends_the_game_and_is_read_back(page):
    start_game(page, "generala")
    tap_dice(page, "66666")
    expect(page.locator(".other-rolls button")).to_have_text(
        ["Four of a Kind on roll 145", "Generala on roll 1wins the game50"]
    )
    press(page, "Generala on roll 1")
    expect_turn(page, "North wins")
    assert upload(downloaded(page, "Download the cards"), "generala").json["games"][0]["winners"] == [0]
    press(page, "Past games")
    expect(page.locator("#past tbody td:first-of-type")).to_have_text(["1", "0"])


@slow
@pytest.mark.parametrize("game", GAMES)
def test_every_built_in_game_is_played_and_its_download_is_read_back(page, game):
    variant, cards = resolve(game).variant, list(played_cards(game, 2))
    start_game(page, game)
    tap_dice(page, [1, 2, 2, 3, 5, 6][: variant.dice - 1], roll=1)
    page.locator(".faces button").last.click()
    page.locator("#options button").first.click()
    expect_turn(page, "South to play")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    expect(page.locator("#cards")).not_to_have_class("panel stale")

    steps = [
        {"seat": seat, "box": name, "entry": card.points_in(box)}
        | {"bonus_counts": {name: card.extras[column] for name, column in variant.count_ids.items()}}
        for seat, card in enumerate(cards)
        for name, box in variant.boxes.items()
    ]
    with_stored(page, {"scorepad.game": {"format": 1, "variant": game, "players": ["North", "South"], "steps": steps}})
    expect(page.locator("#match-body #cards:not(.stale)")).to_be_visible()
    download = downloaded(page, "Download the cards")
    report, found = upload(download, game).json, upload(download, "auto").json
    assert (report["valid"], report["findings"], report["ignored"]) == (True, [], [])
    assert (found["variant"], found["valid"], found["needs_review"]) == (game, True, False)
    assert [each["total"] for each in report["games"][0]["results"]] == [add_card(variant, c).total for c in cards]


@slow
def test_what_was_stored_in_format_1_still_opens(page):
    with_stored(page, STORED)
    expect_turn(page, "South to play")
    expect_totals(page, 180, 13)
    go_to(page, "House rules")
    page.get_by_label("Start from").select_option(label="Our Yahtzee")
    expect(page.get_by_label("Full House scores")).to_have_value("30")


@slow
def test_when_another_tab_removes_the_game_a_new_one_can_be_set_up(page):
    start_game(page)
    other = page.context.new_page()
    other.goto("/")
    other.evaluate("localStorage.removeItem('scorepad.game')")
    expect(page.get_by_role("button", name="Start the game")).to_be_visible()
    expect(page.locator("#match")).to_be_hidden()


@slow
def test_a_double_tap_asks_for_one_hint_and_presses_nothing_that_comes_under_it(page):
    asked = []
    page.on("request", lambda sent: sent.url.endswith("/advice") and asked.append(sent))
    start_game(page, "crag")
    tap_dice(page, "166")
    tap_twice(page, page.get_by_role("button", name="Hint"), page.locator("#hint li").first)
    assert len(asked) == 1
    tap_twice(page, page.locator("#hint button").first, page.get_by_text("South to play"))
    expect_totals(page, 50, 0)

    page.evaluate("""() => {
        const replace = ({target}) => target.replaceWith(Object.assign(target.cloneNode(), {
            textContent: "Second", onclick: () => document.title = "pressed",
        }));
        const first = Object.assign(document.createElement("button"), {textContent: "First", onclick: replace});
        document.body.prepend(first);
    }""")
    tap_twice(page, page.get_by_role("button", name="First"), page.get_by_role("button", name="Second"))
    assert page.title() != "pressed"
    page.get_by_role("button", name="Add a 4").dblclick()
    expect(page.locator(".slots button")).to_have_count(2)


def tap_twice(page, control, outcome):
    """The second tap comes when the first has had its outcome, as it does on a quick connection."""
    control.click()
    expect(outcome).to_be_visible()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


@slow
def test_waiting_is_shown(page):
    start_game(page)
    held = []
    page.route("**/v1/options", lambda route: held.append(route))
    tap_dice(page, "12345")
    expect(page.get_by_text("Finding the boxes…")).to_be_visible()
    held[0].continue_()
    expect(page.get_by_text("Finding the boxes…")).to_be_hidden()


@slow
def test_like_names_are_refused_and_long_ones_fit_a_phone(page):
    go_to(page, "Keep score")
    for second in ["ann", "A nn.", "Ann"]:
        page.get_by_label("Players, one on each line").fill(f"Ann\n{second}")
        press(page, "Start the game")
        expect(page.get_by_role("alert")).to_contain_text(f"“Ann” and “{second}” would count as one player")
    start_game(page, players=["W" * 100, "North " * 15 + "East"])
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    expect(page.locator("#match-grid .overflows")).to_have_count(0)


@slow
def test_a_paper_card_is_typed_down_its_columns_with_its_sums_under_headings_that_stay(page):
    start_game(page)
    page.get_by_text("Type points").click()
    page.get_by_label("North: Ones").focus()
    for points, key in zip([3, 6, 9, 12, 15, 18, 64], ["Tab", "Enter", "ArrowDown", *["Tab"] * 4], strict=True):
        page.keyboard.type(str(points))
        page.keyboard.press(key)
    expect_totals(page, 98, 0)
    expect(page.locator("td.fault input")).to_have_value("64")
    expect(page.locator("td.fault")).to_have_text("63")
    report = upload(downloaded(page, "Download the cards"), "yahtzee").json
    assert [each["written"] for each in report["games"][0]["results"][0]["findings"]] == [64]

    page.get_by_label("North: Total, as written").press("Tab")
    expect(page.get_by_label("South: Ones")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    expect(page.get_by_label("North: Total, as written")).to_be_in_viewport()
    expect(page.get_by_role("columnheader", name="North")).to_be_in_viewport()

    page.get_by_text("Tap dice").click()  # a wrong sum does not stop play
    tap_dice(page, "12345")
    press(page, "Large Straight: 40")
    expect_totals(page, 98, 40)
