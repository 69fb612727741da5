"""Nothing that a person enters while checking sheets is lost."""

import json
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.helpers.cards import FULL_YAHTZEE, POOR_YAHTZEE
from tests.helpers.page import choose_file, downloaded, expect_headline, press
from tests.helpers.sheets import as_csv, pad

pytestmark = pytest.mark.slow

LINES = ["Ones", "Threes", "Fives"]
WRECKED = as_csv(pad(North=FULL_YAHTZEE | {line.lower(): 77 for line in LINES}, South=POOR_YAHTZEE))

# The record is what release a3669d6 put into IndexedDB, with its files as texts and its map as pairs.
STORE_AS_RELEASED = """async (record) => {
  const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
  record.request.files = record.request.files.map(({name, text}) => new File([text], name));
  record.request.labels = new Map(record.request.labels);
  const opening = indexedDB.open("scorepad");
  opening.onupgradeneeded = () => opening.result.createObjectStore("checks");
  sessionStorage["scorepad.check"] = Date.now();
  const checks = (await done(opening)).transaction("checks", "readwrite").objectStore("checks");
  await done(checks.put(record, Number(sessionStorage["scorepad.check"])));
}"""


def test_a_check_that_a3669d6_stored_opens_whole_with_or_without_the_service(blank_page):
    page = blank_page
    page.goto("/problems")
    page.evaluate(STORE_AS_RELEASED, json.loads(Path(__file__).with_name("stored_check_a3669d6.json").read_text()))
    page.route("**/v1/sheet", lambda route: route.abort())
    page.goto("/")
    expect_headline(page, "1 fault in 1 of 2 games")
    expect(page.get_by_label("Game", exact=True)).to_have_value("kniffel")
    expect(page.locator("#settled")).to_contain_text("“Fee” is passed over.")
    page.unroute("**/v1/sheet")
    page.reload()
    assert b"two.csv,Sheet1,Sheet1,1,South,235" in downloaded(page, "Download the ranking")
    expect_headline(page, "1 fault in 1 of 2 games")


def test_a_file_that_is_dropped_with_no_connection_is_checked_when_that_returns(page):
    page.context.set_offline(True)
    choose_file(page, WRECKED)
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    page.context.set_offline(False)
    expect_headline(page, "3 faults in 1 of 1 game")


def test_a_duplicated_tab_has_files_of_its_own_and_a_new_tab_can_open_the_last(page):
    choose_file(page, WRECKED, "first.csv")
    expect(page.locator("#summary")).to_contain_text("first.csv")
    with page.context.expect_page() as opened:
        page.evaluate("open(location.href)")
    expect(opened.value.locator("#summary")).to_contain_text("first.csv")
    choose_file(opened.value, WRECKED + b"\n", "second.csv")
    expect(opened.value.locator("#summary")).to_contain_text("second.csv")
    page.reload()
    expect(page.locator("#summary")).to_contain_text("first.csv")

    new_tab = page.context.new_page()
    new_tab.goto("/")
    press(new_tab, "Open the last check: second.csv")
    expect_headline(new_tab, "3 faults in 1 of 1 game")


@pytest.mark.parametrize("seed", range(2))
def test_no_entry_is_lost_among_random_typing_reloads_a_second_tab_and_a_dropped_connection(page, seed):
    rng, tabs = random.Random(seed), [page, page.context.new_page()]
    tabs[1].goto("/")
    for tab in tabs:
        choose_file(tab, WRECKED)
        expect_headline(tab, "3 faults in 1 of 1 game")
    entered = {}
    for step in range(12):
        tab, line, text = rng.choice(tabs), rng.choice(LINES), str(40 + step)
        page.context.unroute("**/v1/**")
        if rng.random() < 0.3:
            page.context.route("**/v1/**", lambda route: route.abort())
        field, reload = tab.get_by_label(f"Correct North, {line}"), rng.choice([None, "while typing", "at once"])
        field.fill(text)
        if reload == "while typing":
            tab.reload()
            expect(field).to_have_value(text)
        field.press("Enter")
        if reload == "at once":
            tab.reload()
        entered[line] = text
        for each in tabs:
            for line, text in entered.items():
                expect(each.get_by_label(f"Correct North, {line}")).to_have_value(text)

    page.context.unroute("**/v1/**")
    for tab in tabs:
        tab.evaluate("dispatchEvent(new Event('online'))")
        for line, text in entered.items():
            expect(tab.locator("#settled")).to_contain_text(f"North, {line}: 77 → {text}")


PRESS_THE_SAMPLE_AT_ONCE = """
  const fetchNow = fetch;
  const pause = () => new Promise((resolve) => setTimeout(resolve, 500));
  window.fetch = async (address, options) => {
    if (String(address).endsWith("sample.csv")) await pause();
    return fetchNow(address, options);
  };
  new MutationObserver((_, observer) => {
    if (document.getElementById("check-view")?.hidden !== false) return;
    observer.disconnect();
    document.getElementById("sample").click();
  }).observe(document, { attributes: true, subtree: true });
"""


def test_the_sample_is_checked_even_if_it_is_pressed_while_the_last_check_is_sought(blank_page):
    blank_page.add_init_script(PRESS_THE_SAMPLE_AT_ONCE)
    blank_page.goto("/")
    expect(blank_page.locator("#verdict")).to_be_visible()
