"""The page speaks the browser's language, and has a switch."""

import pytest
from playwright.sync_api import expect

from tests.helpers.page import PHONE, go_to
from tests.helpers.server import ROOT

pytestmark = pytest.mark.slow

TRANSLATED = sorted(path.stem for path in ROOT.glob("service/scorepad/api/static/languages/*.json"))


def with_languages(page, *tags):
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: {list(tags)}}})")
    page.goto("/")


@pytest.mark.parametrize(("tags", "language"), [(["zz", "sv-FI", "en"], "sv"), (["zz"], "en")])
def test_the_first_of_the_browsers_languages_that_has_a_catalogue_is_spoken(blank_page, tags, language):
    with_languages(blank_page, *tags)
    expect(blank_page.locator("#language")).to_have_value(language)
    expect(blank_page.locator("html")).to_have_attribute("lang", language)
    expect(blank_page.locator("#about-translation")).to_be_visible(visible=language != "en")


def test_the_switch_is_remembered_loses_nothing_and_reaches_the_services_words(page):
    go_to(page, "Blank pad")
    page.get_by_label("Names, one on each line").fill("Nord")
    go_to(page, "House rules")
    page.get_by_label("Small Straight scores").fill("31")
    page.get_by_label("Language of the page").select_option(label="Deutsch")
    expect(page.get_by_label("Kleine Straße zählt")).to_have_value("31")
    expect(page.locator("#changes")).to_contain_text("Zählt 31 für eine Folge von 4 Zahlen.")
    go_to(page, "Leerer Block")
    page.reload()
    expect(page.get_by_label("Namen, einer pro Zeile")).to_have_value("Nord")
    expect(page.get_by_label("Sprache des Blocks")).to_have_value("de")


def test_with_no_connection_the_switch_says_so_and_leaves_the_page_standing(page):
    page.context.set_offline(True)
    with page.expect_event("dialog") as asked:
        page.once("dialog", lambda dialog: dialog.accept())
        page.get_by_label("Language of the page").select_option("fr")
    assert "needs a connection" in asked.value.message
    expect(page.get_by_label("Language of the page")).to_have_value("en")


def test_a_page_that_arrives_only_in_part_says_so(blank_page):
    blank_page.route("**/static/play/view.html", lambda route: route.abort())
    blank_page.goto("/")
    expect(blank_page.get_by_text("The page could not be loaded")).to_be_visible()


@pytest.mark.parametrize("language", TRANSLATED)
def test_each_view_fits_a_phone(blank_page, language):
    blank_page.set_viewport_size(PHONE)
    with_languages(blank_page, language)
    blank_page.locator("#sample").click()
    for view, part in {"check": "#verdict", "play": "#set-up", "rules": "#rules-name", "pad": "#pad-form"}.items():
        blank_page.locator(f"nav a[href='#{view}']").click()
        expect(blank_page.locator(part)).to_be_visible()
        assert blank_page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], view
