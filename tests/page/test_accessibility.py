"""axe-core on each view, in light and dark, and on a phone. Swagger UI is not ours, and is left out."""

import pytest
from playwright.sync_api import expect

from tests.helpers.cards import FULL_YAHTZEE, POOR_YAHTZEE
from tests.helpers.page import PHONE, choose_file, go_to, press, start_game, tap_dice, type_points
from tests.helpers.server import ROOT
from tests.helpers.sheets import as_csv, pad

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def axe():
    return (ROOT / "node_modules/axe-core/axe.min.js").read_text()  # `make test-slow` installs it


def each_state(page):
    yield "an empty page"
    press(page, "Try the sample")
    page.get_by_text("How it was read").click()
    yield "a season"
    choose_file(page, as_csv([*pad(North=FULL_YAHTZEE, South=POOR_YAHTZEE | {"twos": ""}), ["Fee", 5, 7]]))
    expect(page.locator("#doubts")).to_be_visible()
    yield "doubts"
    choose_file(page, b"milk,2")
    expect(page.get_by_role("alert")).to_contain_text("No scorecard")
    yield "a refusal"
    go_to(page, "House rules")
    page.get_by_label("Full House scores").fill("30")
    expect(page.locator("#changes")).to_be_visible()
    yield "house rules"
    page.get_by_role("checkbox", name="Yahtzee", exact=True).uncheck()
    expect(page.get_by_role("button", name="Drop those too")).to_be_visible()
    yield "a box that others need"
    page.get_by_label("Start from").select_option("crag")
    expect(page.locator("#rules-words")).to_contain_text("Crag")
    press(page, "Save in this browser")
    press(page, "Compare the scores")
    expect(page.locator("#distributions")).to_be_visible()
    yield "saved rules and two distributions"
    go_to(page, "Blank pad")
    yield "the pad"
    go_to(page, "Keep score")
    yield "setting up"
    start_game(page, "triple_yahtzee")
    tap_dice(page, "13356", roll=1)
    press(page, "Hint")
    expect(page.get_by_text("This is an estimate")).to_be_visible()
    yield "a turn"
    page.get_by_text("Type points").click()
    type_points(page, "North: Fours, ×2", 13)
    expect(page.locator("td.fault")).to_be_visible()
    yield "typed points"
    page.get_by_text("Tap dice").click()
    press(page, "New game")
    start_game(page, "kniffel_extreme", players=["West"])
    page.keyboard.type("123450")
    expect(page.locator("#options button").first).to_be_visible()
    yield "unlike dice"
    press(page, "Past games")
    yield "past games"
    go_to(page, "Error codes")
    yield "the error codes"
    page.get_by_role("link", name="box_filled").first.click()
    yield "one error code"


@pytest.mark.parametrize(("scheme", "size"), [("light", None), ("dark", PHONE)], ids=["light", "dark phone"])
def test_axe_finds_nothing(page, axe, scheme, size):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size(size or page.viewport_size)
    found = {}
    for state in each_state(page):
        page.wait_for_load_state()
        page.evaluate(axe)
        results = page.evaluate("axe.run({preload: false})")
        assert results["passes"]
        found[state] = [(each["id"], each["nodes"][0]["html"][:120]) for each in results["violations"]]
    assert {state: violations for state, violations in found.items() if violations} == {}
