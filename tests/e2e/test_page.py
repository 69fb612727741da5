"""The scoresheet page and the API docs in headless Chromium. Set SCREENSHOTS to a folder to keep pictures."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.helpers.cards import FULL_YAHTZEE
from tests.helpers.server import find_program
from tests.helpers.sheets import as_csv, as_xlsx, pad, played_games, wide

PHONE = {"width": 375, "height": 740}
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    program = find_program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-quic"])


@pytest.fixture
def page(browser, server, request):
    """Fails a test whose page breaks its policy, throws, or asks another host for anything."""
    with browser.new_context(base_url=server.url, viewport={"width": 1100, "height": 900}) as context:
        page, trouble = context.new_page(), []
        page.on("pageerror", trouble.append)
        page.on("console", lambda message: "Content Security" in message.text and trouble.append(message.text))
        page.on("request", lambda sent: sent.url.startswith((server.url, "data:", "blob:")) or trouble.append(sent.url))
        page.goto("/")
        expect(page.get_by_label("Game", exact=True)).to_have_value("yahtzee")
        yield page
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{request.node.name}.png"), full_page=True)
        assert trouble == []


def choose_file(page, content):
    page.get_by_label("Choose a file").set_input_files({"name": "club.csv", "mimeType": "text/csv", "buffer": content})


def test_the_sample_shows_its_faults_by_keyboard_alone(page):
    for _ in range(4):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="3 faults in 1 of 2 games")).to_be_focused()
    expect(page.locator("td.fault")).to_have_count(3)
    expect(page.locator("li.error").filter(has_text="Sheet1!F3")).to_contain_text("No roll scores 15 in 'Fours'")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the ranking").press("Enter")
    assert "Round 2,1,East,272" in Path(download.value.path()).read_text()


def test_a_dropped_file_is_checked_and_its_names_stay_text(page):
    name = "<img src=x onerror=alert(1)>"
    files = page.evaluate_handle(
        "text => { const sent = new DataTransfer(); sent.items.add(new File([text], '<b>.csv')); return sent; }",
        as_csv(pad(**{name: FULL_YAHTZEE})).decode(),
    )
    page.dispatch_event("#drop-zone", "drop", {"dataTransfer": files})
    expect(page.get_by_role("columnheader", name=name)).to_be_visible()
    expect(page.locator("main img, main b")).to_have_count(0)


def test_among_150_games_those_with_faults_are_shown_first(page):
    games = played_games("yahtzee", 150)
    games[120]["South"]["total"] += 50
    choose_file(page, as_xlsx({f"Night {number}": pad(**game) for number, game in enumerate(games, start=1)}))
    expect(page.locator(".game:visible h3")).to_have_text(["Night 121"])
    page.get_by_label("Only games with faults").uncheck()
    expect(page.locator(".game:visible")).to_have_count(150)
    page.get_by_role("heading", name="Night 2", exact=True).click()
    expect(page.locator(".grid:visible")).to_have_count(2)
    page.get_by_label("Only games with faults").check()


def test_the_page_says_that_it_is_working_and_then_why_a_file_is_refused(page):
    held = []
    page.route("**/v1/sheet", lambda route: held.append(route))
    with page.expect_request("**/v1/sheet"):
        choose_file(page, b"milk,2")
    expect(page.get_by_role("status")).to_have_text("Checking club.csv…")
    held[0].continue_()
    expect(page.get_by_role("alert")).to_contain_text("The file holds no scorecard.")
    expect(page.get_by_role("status", include_hidden=True)).to_be_empty()


def test_a_sheet_of_another_game_can_be_checked_as_that_game(page):
    choose_file(page, as_csv(wide(played_games("yatzy", 1))))
    page.get_by_role("button", name="Check as Yatzy").click()
    expect(page.get_by_role("heading", name="Every card is valid")).to_be_visible()


@pytest.mark.parametrize("variant", ["yams", "yamb", "balut"])
def test_on_a_phone_only_the_grid_scrolls_sideways(page, variant):
    page.set_viewport_size(PHONE)
    page.get_by_label("Game", exact=True).select_option(variant)
    [game] = played_games(variant, 1)
    choose_file(page, as_csv(wide([game])))
    expect(page.locator("tr.total").first).to_have_text(f"Total{game['North']['total']}{game['South']['total']}")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_the_docs_run_an_example_with_no_internet(page):
    page.get_by_role("link", name="API docs").click()
    page.get_by_text("Score one roll in every category").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"full_house": 25')
