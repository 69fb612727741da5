"""Nothing that a person entered while keeping score is ever lost."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.helpers.api import upload
from tests.helpers.page import (
    downloaded,
    expect_totals,
    expect_turn,
    go_to,
    press,
    start_game,
    tap_dice,
    type_points,
    with_stored,
)

pytestmark = pytest.mark.slow

# What that release's page left in a browser, with the heading and the totals that it showed.
RELEASED = json.loads(Path(__file__).with_name("stored_by_a3669d6.json").read_text())
API = re.compile("/v1/|/healthz")
PLAYERS, BOXES = ["North", "South"], ["first", "second", "third"]
CELLS = [(player, box) for box in BOXES for player in PLAYERS]
SHORT_GAME = {"dice": 2, "categories": [{"id": box, "cases": [{"add": "all"}]} for box in BOXES]}

READ_THE_TABLE = """() => JSON.stringify([
    [...document.querySelectorAll("#match-grid .category td")]
        .map((cell) => cell.querySelector("input")?.value ?? cell.textContent.replace("open", "")),
    [...document.querySelectorAll("#match:not(.typed) .slots button")].map((die) => Number(die.ariaLabel.at(-1))),
])"""


@dataclass
class Entered:
    """What a person has entered in one game."""

    points: dict = field(default_factory=dict)
    mistyped: dict = field(default_factory=dict)
    dice: list = field(default_factory=list)
    earlier: list = field(default_factory=list)  # before each step: the points, the mistyped texts and the step's dice

    @property
    def next_player(self):
        return min(PLAYERS, key=lambda player: sum(owner == player for owner, _ in self.points))

    def write(self, cell, text, dice=None):
        self.earlier.append((dict(self.points), dict(self.mistyped), dice))
        self.mistyped.pop(cell, None)
        (self.points if text.isdigit() else self.mistyped)[cell] = text

    def undo(self):
        self.points, self.mistyped, dice = self.earlier.pop()
        self.dice = dice or self.dice


class Evening:
    """Acts at random in two tabs, and notes what they must show."""

    def __init__(self, page, random):
        self.random, self.games = random, [Entered()]
        with_stored(page, {"scorepad.game": {"format": 1, "variant": SHORT_GAME, "players": PLAYERS, "steps": []}})
        expect_turn(page, "North to play")
        self.page, self.other = page, page.context.new_page()
        self.other.goto("/#play")
        expect_turn(self.other, "North to play")
        self.is_online, self.chosen = True, None

    @property
    def game(self):
        return self.games[-1]

    def possible_acts(self):
        acts = [self.reload, self.change_tabs, self.toggle_the_connection]
        if self.chosen:
            return acts
        acts += [self.type_points] * 2 + [self.undo] * bool(self.game.earlier)
        acts += [self.start_another] * (self.is_online and len(self.game.points) > 1)
        if len(self.game.points) < len(CELLS) and (self.is_online or self.page.locator("#tray").is_visible()):
            if len(self.game.dice) < 2:
                acts += [self.tap_a_die] * 6
            elif self.is_online or self.page.locator("#options button").first.is_visible():
                acts += [self.choose_a_box] * 6
        return acts

    def reload(self):
        self.page.reload()

    def change_tabs(self):
        self.page.locator("#play-title").click()  # leaving a tab leaves its field, but not in a headless browser
        self.page, self.other = self.other, self.page

    def toggle_the_connection(self):
        self.is_online = not self.is_online
        if not self.is_online:
            self.page.context.route(API, lambda route: route.abort())
            return
        self.page.context.unroute(API)
        for page in (self.page, self.other):
            page.evaluate("dispatchEvent(new Event('online'))")
        self.write_the_move_down()

    def tap_a_die(self):
        self.page.get_by_text("Tap dice").click()
        self.game.dice = [*self.game.dice, self.random.randint(1, 6)]
        tap_dice(self.page, self.game.dice[-1:])

    def choose_a_box(self):
        self.page.get_by_text("Tap dice").click()
        player = self.game.next_player
        self.chosen = self.random.choice([cell for cell in CELLS if cell[0] == player and cell not in self.game.points])
        press(self.page, f"{self.chosen[1]}: {sum(self.game.dice)}")
        if self.is_online:
            self.write_the_move_down()

    def write_the_move_down(self):
        if self.chosen:
            self.game.write(self.chosen, str(sum(self.game.dice)), self.game.dice)
            self.game.dice, self.chosen = [], None

    def type_points(self):
        """The field is not left, so what comes next may find it half done."""
        self.page.get_by_text("Type points").click()
        cell = self.random.choice(CELLS)
        texts = [
            text for text in ("7", "10", "12", "1o") if text not in (self.game.points | self.game.mistyped).values()
        ]
        if texts := [text for text in texts if text != self.game.points.get(cell)]:
            self.game.write(cell, text := self.random.choice(texts))
            self.page.get_by_label(": ".join(cell)).select_text()
            self.page.keyboard.type(text)

    def undo(self):
        press(self.page, "Undo")
        self.game.undo()

    def start_another(self):
        press(self.page, "New game")
        press(self.page, "Start the game")
        self.games.append(Entered())

    def expect_shown(self, game):
        for page in (self.page, self.other):
            expect(page.locator("#match-body")).to_be_visible()
            page.wait_for_function(
                f"([typed, tapped]) => ({READ_THE_TABLE})() === (document.querySelector('.typed') ? typed : tapped)",
                arg=[as_read(game.points | game.mistyped, []), as_read(game.points, game.dice)],
            )


def as_read(texts, dice):
    return json.dumps([[texts.get(cell, "") for cell in CELLS], dice], separators=(",", ":"))


@pytest.mark.parametrize("seed", range(2))
def test_random_taps_typing_reloads_a_second_tab_and_a_dropped_connection_lose_nothing(page, seed):
    evening = Evening(page, Random(seed))
    for _ in range(45):
        act = evening.random.choice(evening.possible_acts())
        print(act.__name__)
        act()
        evening.expect_shown(evening.game)
    if not evening.is_online:
        evening.toggle_the_connection()
        evening.expect_shown(evening.game)
    kept = [game for game in reversed(evening.games) if game.earlier or game.dice]
    assert len(kept) > 1
    for position, game in enumerate(kept):
        press(evening.page, "Past games")
        expect(evening.page.locator("#past li")).to_have_count(len(kept))
        evening.page.locator("#past li").nth(position).get_by_role("button", name="Open").click()
        evening.expect_shown(game)


def test_play_goes_on_when_the_connection_comes_back_in_a_turn(page):
    start_game(page)
    page.context.set_offline(True)
    tap_dice(page, "12345")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    press(page, "Large Straight: 40")
    expect_totals(page, 40, 0)
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_form_that_is_half_filled_in_survives_a_reload(page):
    go_to(page, "Keep score")
    page.get_by_label("Game to play").select_option("crag")
    page.get_by_label("Players, one on each line").fill("North\nSou")
    page.reload()
    expect(page.get_by_label("Game to play")).to_have_value("crag")
    expect(page.get_by_label("Players, one on each line")).to_have_value("North\nSou")


def test_a_tab_that_missed_the_start_of_a_new_game_writes_into_its_own(page):
    page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    page.reload()
    start_game(page)
    page.get_by_text("Type points").click()
    type_points(page, "North: Ones", 1)
    other = page.context.new_page()
    other.goto("/#play")
    type_points(other, "North: Twos", 2)
    press(other, "New game")
    start_game(other, players=["West"])
    page.wait_for_function("() => localStorage['scorepad.game'].includes('West')")
    type_points(page, "North: Threes", 3)
    expect_totals(page, 6, 0)
    expect_turn(other, "West to play")
    press(other, "Past games")
    expect(other.locator("#past li")).to_contain_text("North 6, South 0")


def test_each_record_that_cannot_be_read_is_set_aside_and_costs_no_other(page):
    good = {
        "format": 1,
        "id": "good",
        "variant": "crag",
        "players": ["West"],
        "steps": [{"seat": 0, "box": "ones", "entry": 2}],
    }
    past = {"good": good, "bad": good | {"id": "bad", "steps": 5}, "odd": good | {"id": "odd", "variant": "nothing"}}
    with_stored(page, {f"scorepad.past-game.{name}": record for name, record in past.items()})
    for unknown in (98, 99):
        with_stored(page, {"scorepad.game": {"format": unknown}})
        expect(page.locator("#past li")).to_have_count(2)
    expect(page.locator("#past")).to_contain_text("West 2")
    start_game(page)
    stored = {key: json.loads(text) for key, text in page.evaluate("({...localStorage})").items()}
    assert [stored["scorepad.game.unread"], stored["scorepad.game.unread.2"]] == [{"format": 98}, {"format": 99}]
    assert {name: stored[f"scorepad.past-game.{name}"] for name in past} == past


def test_a_full_storage_is_said_and_the_game_is_stored_once_there_is_room(page):
    start_game(page)
    page.get_by_text("Type points").click()
    type_points(page, "North: Ones", 1)
    expect_totals(page, 1, 0)
    page.evaluate("""() => {
        localStorage.ballast = "";
        for (let size = 2 ** 23; size >= 1; size /= 2) try { localStorage.ballast += "x".repeat(size); } catch {}
    }""")
    type_points(page, "North: Twos", 2)
    expect(page.locator("#storage-warning")).to_contain_text("storage is full")
    expect_totals(page, 3, 0)
    with page.expect_event("dialog") as asked:
        page.once("dialog", lambda dialog: dialog.dismiss())
        press(page, "New game")
        press(page, "Start the game")
    assert "cannot keep the last game" in asked.value.message
    press(page, "Back to the game in progress")
    page.evaluate("localStorage.removeItem('ballast')")
    type_points(page, "North: Threes", 3)
    expect(page.locator("#storage-warning")).to_have_count(0)
    page.reload()
    expect_totals(page, 6, 0)


def test_a_browser_that_refuses_all_storage_says_so_and_still_keeps_score(page):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new DOMException(); }})")
    page.reload()
    start_game(page)
    tap_dice(page, "12345")
    press(page, "Large Straight: 40")
    expect_totals(page, 40, 0)
    expect(page.locator("#storage-warning")).to_be_visible()


@pytest.mark.parametrize("case", RELEASED)
def test_what_release_a3669d6_stored_opens_whole_and_is_kept_among_the_past_games(page, case):
    stored, heading, totals = (RELEASED[case][part] for part in ("stored", "turn", "totals"))
    page.route(API, lambda route: route.abort())
    with_stored(page, stored)
    expect_turn(page, heading)
    expect_totals(page, *totals)
    page.unroute(API)
    page.reload()
    expect(page.locator("#match-body #cards:not(.stale)")).to_be_visible()
    expect_turn(page, heading)
    expect_totals(page, *totals)
    if "saved rolls" in case:
        expect(page.locator("#saved-rolls")).to_have_text("Saved rolls: North 2, South 1")
    game = stored["scorepad.game"]
    variant = game["variant"] if isinstance(game["variant"], str) else json.dumps(game["variant"])
    [read_back] = upload(downloaded(page, "Download the cards"), variant).json["games"]
    seats = sorted({step["seat"] for step in game["steps"]})  # the checker passes a blank card over
    assert [str(result["total"]) for result in read_back["results"]] == [totals[seat] for seat in seats]

    press(page, "New game")
    start_game(page, "crag", players=["West"])
    [kept] = [json.loads(text) for key, text in page.evaluate("Object.entries(localStorage)") if "past-game" in key]
    assert {part: kept[part] for part in game} == game


def test_a_waiting_move_that_has_become_illegal_keeps_its_dice_for_another_box(page):
    steps, draft = [{"seat": 0, "box": "first", "entry": 3}], {"faces": [[0, 4], [1, 5]], "box": "first"}
    game = {"format": 1, "variant": SHORT_GAME, "players": ["North"], "steps": steps, "draft": draft}
    with_stored(page, {"scorepad.game": game})
    expect(page.get_by_role("alert")).to_contain_text("“First” already holds 3")
    press(page, "second: 9")
    expect_totals(page, 12)
