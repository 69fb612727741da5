"""The page and the API docs in headless Chromium. Set SCREENSHOTS to a folder to keep pictures."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.helpers.page import PHONE
from tests.helpers.server import find_program

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    program = find_program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-quic"])


@pytest.fixture
def blank_page(browser, server, request):
    """Fails a test whose page breaks its policy, throws, or asks another host for anything."""
    with browser.new_context(base_url=server.url, viewport={"width": 1100, "height": 900}) as context:
        page, trouble, own = context.new_page(), [], ("http://127.0.0.1:", "data:", "blob:", "file:")
        page.on("pageerror", trouble.append)
        page.on("console", lambda message: "Content Security" in message.text and trouble.append(message.text))
        page.on("request", lambda sent: sent.url.startswith(own) or trouble.append(sent.url))
        yield page
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{request.node.name}.png"), full_page=True)
        assert trouble == []


@pytest.fixture
def page(blank_page):
    blank_page.goto("/")
    expect(blank_page.locator("#check-game option[value=yams]")).to_be_attached()
    return blank_page


@pytest.fixture
def on_a_phone(page):
    page.set_viewport_size(PHONE)
