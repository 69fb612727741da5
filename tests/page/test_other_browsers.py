"""The main jobs in Firefox and in WebKitGTK, which has Safari's engine. Selenium drives the system's own builds."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.helpers.cards import FULL_YAHTZEE
from tests.helpers.server import find_program
from tests.helpers.sheets import as_csv, pad

# The warning is about a call within Selenium's own driver for WebKitGTK.
pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")]

WATCH_THE_PAGE = """
  window.trouble = [];
  window.downloads = [];
  addEventListener("error", (event) => trouble.push(event.message));
  addEventListener("unhandledrejection", (event) => trouble.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => trouble.push(event.violatedDirective));
  // WebDriver cannot answer a browser's own dialogue for saving, so the file is taken just before that.
  const addressOf = URL.createObjectURL;
  URL.createObjectURL = (file) => { downloads.push(file); return addressOf(file); };
  HTMLAnchorElement.prototype.click = () => {};
"""
FIND = """
  const [selector, text] = arguments;
  const isWanted = (each) => each.checkVisibility() && !each.matches(":disabled") && each.innerText.includes(text);
  return [...document.querySelectorAll(selector)].find(isWanted);
"""


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = find_program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(find_program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    program, screen_program = find_program("WebKitWebDriver"), find_program("Xvfb")
    command = [screen_program, "-displayfd", "1", "-screen", "0", "1200x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}", "LANGUAGE": "en"}
            with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program, env=environment)) as driver:
                yield driver
        finally:
            screen.terminate()


class Tab:
    """What a person does, each step waiting until it can be done."""

    def __init__(self, driver):
        self.driver = driver
        self.until = WebDriverWait(driver, 60, 0.2).until

    def reload(self):
        self.assert_no_trouble()
        self.driver.refresh()
        self.driver.execute_script(WATCH_THE_PAGE)

    def assert_no_trouble(self):
        assert self.driver.execute_script("return window.trouble ?? []") == []

    def find(self, selector, text=""):
        return self.until(lambda driver: driver.execute_script(FIND, selector, text), f"no {selector} shows {text!r}")

    def press(self, selector, text=""):
        found = self.find(selector, text)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
        found.click()

    def type(self, selector, text):
        field = self.find(selector)
        field.send_keys(Keys.CONTROL, "a")
        field.send_keys(text)

    def downloaded(self, button):
        """Returns the start of the file that the button gives."""
        self.press("button", button)
        self.until(lambda driver: driver.execute_script("return downloads.length"), "nothing was downloaded")
        return self.driver.execute_async_script("downloads.pop().slice(0, 5000).text().then(arguments[0])")


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["firefox", "webkit"])
def driver(request):
    with request.param() as started:
        started.set_window_size(1150, 950)
        yield started


@pytest.fixture
def tab(driver, server, request):
    driver.get(f"{server.url}/static/icon.svg")
    driver.execute_script("localStorage.clear()")
    driver.get(server.url)
    driver.execute_script(WATCH_THE_PAGE)
    opened = Tab(driver)
    opened.find("#check-title")
    yield opened
    if folder := os.environ.get("SCREENSHOTS"):
        driver.save_screenshot(Path(folder, f"{request.node.name}.png"))
    opened.assert_no_trouble()


def test_a_sheet_is_checked_and_its_report_outlasts_a_reload(tab, tmp_path):
    sheet = tmp_path / "club.csv"
    sheet.write_bytes(as_csv(pad(North=FULL_YAHTZEE, South=FULL_YAHTZEE | {"fours": 13})))
    tab.driver.find_element(By.ID, "files").send_keys(str(sheet))
    tab.find("#verdict", "1 fault")
    assert tab.downloaded("Save the report").lower().startswith("<!doctype html>")
    tab.reload()
    tab.find("#verdict", "1 fault")


def test_house_rules_are_saved_and_played_by_and_the_game_outlasts_a_reload(tab):
    tab.press("nav a", "House rules")
    tab.type("[aria-label='Full House scores']", "30")
    tab.find("#changes", "Scores 30")
    tab.press("#save-rules")
    tab.press("button", "Play by them")
    tab.type("#play-players", f"North{Keys.RETURN}South")
    tab.press("button", "Start the game")
    tab.find("#whose-turn", "North to play")
    for face in "55511":
        tab.press(f".faces [aria-label='Add a {face}']")
    tab.press("#options button", "Full House")
    tab.find("#whose-turn", "South to play")
    tab.reload()
    tab.find("#whose-turn", "South to play")
    tab.find("#match-grid tr.total", "30")
    assert "North" in tab.downloaded("Download the cards")


def test_a_pad_is_made_in_another_language(tab):
    tab.driver.execute_script("localStorage['scorepad.language'] = 'de'")
    tab.reload()
    tab.press("nav a[href='#pad']")
    tab.find("html[lang=de] #pad-title")
    tab.type("#pad-players", "Nord")
    assert tab.downloaded(tab.find("#pad-form .primary").text).startswith("PK")
