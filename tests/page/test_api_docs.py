"""`/docs` and `/problems` in a browser."""

import pytest
from playwright.sync_api import expect

from scorepad.contract.document import contract
from tests.helpers.cards import FULL_YAHTZEE
from tests.helpers.page import go_to, press
from tests.helpers.sheets import as_csv, pad

pytestmark = pytest.mark.slow

OPERATIONS = [operation for item in contract()["paths"].values() for operation in item.values()]


def opened(page, operation):
    page.get_by_text(operation["summary"], exact=True).click()
    press(page, "Try it out")


def executed(page):
    with page.expect_response(lambda response: "/v1/" in response.url or "healthz" in response.url) as answer:
        press(page, "Execute")
    expect(page.locator(".live-responses-table .response .response-col_status")).to_have_text(str(answer.value.status))
    return answer.value


def test_the_docs_run_an_example_with_no_internet(page):
    go_to(page, "API docs")
    expect(page.get_by_role("heading", name="Writing a game")).to_be_visible()
    opened(page, {"summary": "Score one roll in every category"})
    executed(page)
    expect(page.locator(".live-responses-table")).to_contain_text('"full_house": 25')


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation["operationId"])
def test_execute_works_as_it_stands_and_after_reset(blank_page, operation):
    blank_page.goto("/docs")
    opened(blank_page, operation)
    assert executed(blank_page).status == 200
    expect(blank_page.locator(".example", has_text='"string"')).to_have_count(0)
    if operation["operationId"] == "checkSheet":
        blank_page.get_by_placeholder("variant").fill("yams")
        press(blank_page, "Reset")
        assert executed(blank_page).json()["variant"] == "yahtzee"


@pytest.mark.parametrize("buttons", [["Reset"], ["Cancel", "Try it out"]], ids=["reset", "cancel"])
def test_the_upload_sends_the_file_that_it_shows(blank_page, buttons):
    def is_the_users_file_sent():
        return executed(blank_page).json()["games"][0]["results"][0]["player"] == "Mine"

    blank_page.goto("/docs")
    opened(blank_page, contract()["paths"]["/v1/sheet"]["post"])
    chooser = blank_page.locator("input[type=file]")
    chooser.set_input_files({"name": "mine.csv", "mimeType": "text/csv", "buffer": as_csv(pad(Mine=FULL_YAHTZEE))})
    assert is_the_users_file_sent()
    for name in buttons:
        press(blank_page, name)
    assert is_the_users_file_sent() == chooser.input_value().endswith("mine.csv")
    if "Reset" in buttons:
        expect(chooser).to_have_value("")


def test_a_problems_type_opens_a_page_that_says_what_to_change(blank_page, server):
    blank_page.goto(server.post("/v1/score", json={"variant": "yahtzee", "dice": [1]}).json()["type"])
    expect(blank_page.get_by_role("heading", name="Wrong number of dice")).to_be_visible()
    expect(blank_page.get_by_text("Send the face of every die")).to_be_visible()
