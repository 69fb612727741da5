"""Past games, their season, and the chances of the game in progress."""

import pytest
from playwright.sync_api import expect

from tests.helpers.api import post, upload
from tests.helpers.cards import FULL_YAHTZEE, POOR_YAHTZEE
from tests.helpers.page import PHONE, downloaded, expect_totals, expect_turn, press, tap_dice, with_stored

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("on_a_phone")]


def game_of(cards, variant="yahtzee", **fields):
    steps = [
        {"seat": seat, "box": box, "entry": points}
        for seat, card in enumerate(cards.values())
        for box, points in card.items()
    ]
    return {"format": 1, "variant": variant, "players": list(cards), "steps": steps} | fields


def test_a_finished_game_is_kept_after_a_rematch_and_counts_in_the_season_and_the_download(page):
    high, low = (
        post("/v1/scorecard", variant="yahtzee", scorecard={"boxes": c})["total"] for c in (FULL_YAHTZEE, POOR_YAHTZEE)
    )
    earlier = game_of({"total": FULL_YAHTZEE, "7": POOR_YAHTZEE}, id="a", started=1)
    with_stored(
        page, {"scorepad.past-game.a": earlier, "scorepad.game": game_of({"7": POOR_YAHTZEE, "Total": FULL_YAHTZEE})}
    )
    expect_turn(page, "Total wins")
    press(page, "Rematch")
    expect_turn(page, "7 to play")
    expect_totals(page, 0, 0)
    press(page, "Past games")
    expect(page.locator("#past li strong")).to_have_text(["Total wins", "total wins"])
    expect(page.locator("#past tbody .who")).to_have_text(["Total", "7"])
    expect(page.locator("#past tbody tr").first.locator("td").first).to_have_text("2")
    expect(page.locator("#past .chart title")).to_have_text([f"Totals: {each}, {each}" for each in (high, low)])
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_past_games_are_downloaded_together_or_by_their_rules_and_removed_only_on_a_yes(page):
    games = [
        game_of({"North": FULL_YAHTZEE, "South": POOR_YAHTZEE}),
        game_of({"West": {"ones": 2}}, "crag"),
        game_of({"South": FULL_YAHTZEE, "East": POOR_YAHTZEE}),
    ]
    with_stored(page, {f"scorepad.past-game.{n}": game | {"id": str(n), "started": n} for n, game in enumerate(games)})
    titles = [
        line for line in downloaded(page, "Download all games").decode("utf-8-sig").splitlines() if "Game" in line
    ]
    assert [title.split(" (")[0] for title in titles] == ['"Game 1: Yahtzee', '"Game 2: Crag', '"Game 3: Yahtzee']
    with page.expect_download() as download:
        press(page.locator("#past section").first, "Download these games")
    report = upload(download.value.path().read_bytes(), "auto").json
    assert (report["valid"], report["needs_review"]) == (True, False)
    assert [[each["player"] for each in game["results"]] for game in report["games"]] == [
        ["North", "South"],
        ["South", "East"],
    ]

    crag = page.locator("#past li", has_text="West 2")
    press(crag, "Remove")  # a dialog that nothing awaits is dismissed
    expect(crag).to_contain_text("Unfinished")
    page.once("dialog", lambda dialog: dialog.accept())
    press(crag, "Remove")
    expect(page.locator("#past h3")).to_have_text(["Yahtzee"])
    press(page.locator("#past li").first, "Rematch")
    expect_turn(page, "South to play")


def test_chances_are_shown_on_request_and_the_hint_plays_to_win(page):
    boxes = [{"id": box, "cases": [{"add": "all"}]} for box in ("first", "second")]
    game = {"dice": 1, "max_rolls": 2, "categories": boxes}
    with_stored(page, {"scorepad.game": game_of({"North": {"first": 2, "second": 4}, "South": {"first": 1}}, game)})
    expect_turn(page, "South to play")
    expect(page.locator("#chances table")).to_have_count(0)
    page.get_by_label("Show each player’s chance to win").check()
    # South keeps a 4 or more, so ends on a 5 or a 6 in one game of four each. The 5 shares the win.
    expect(page.locator("#chances td:last-child")).to_have_text(["62.5%", "37.5%"])
    tap_dice(page, "4", roll=1)
    press(page, "Hint")
    expect(page.locator("#hint li").first).to_have_text("Score 4 in second best")
    page.get_by_label("Play to win").check()
    expect(page.locator("#hint li").first).to_have_text("Roll all the dice again 25% to win")
