"""Rules that a3669d6 saved in a browser, and its links to rules, open whole.

`first_release_rules.json` was taken from that release's own page in Chromium. Four sets of rules were saved, then one
under a name of one space, which wiped the list, and then one more. It holds the links, and the storage at each stage.
"""

import json
from pathlib import Path
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.helpers.page import downloaded, press

pytestmark = pytest.mark.slow

RECORDS = json.loads(Path(__file__).with_name("first_release_rules.json").read_text(encoding="utf-8"))
DEFINITIONS = [json.loads(unquote(link.removeprefix("#rules="))) for link in RECORDS["links"]]


def expect_the_form_to_hold(page, definition):
    expect(page.get_by_label("Name of these rules")).to_have_value(definition["name"])
    assert json.loads(downloaded(page, "Save as a file")) == definition


def test_each_link_opens_whole(page):
    for link, definition in zip(RECORDS["links"], DEFINITIONS, strict=True):
        page.goto(f"/{link}")
        expect_the_form_to_hold(page, {"name": "Our Crag"} | definition)


@pytest.mark.parametrize(("stage", "count"), [("saved", 4), ("wiped", 5), ("saved again", 6)])
def test_saved_rules_open_whole_even_those_that_were_wiped(page, stage, count):
    page.evaluate("records => Object.assign(localStorage, records) && null", RECORDS[stage])
    page.goto("/#rules")
    for _ in range(2):
        page.reload()
        expect(page.locator("#saved-rules li")).to_have_count(count)
    for stored in DEFINITIONS[:count]:
        definition = {"name": "Rules with no name"} | stored
        press(page, definition["name"], exact=True)
        expect_the_form_to_hold(page, definition)
