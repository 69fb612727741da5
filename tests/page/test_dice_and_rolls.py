"""Keeping score in games with unlike dice, further rolls and other ways to win."""

import pytest
from playwright.sync_api import expect

from tests.helpers.api import post
from tests.helpers.page import expect_totals, expect_turn, press, start_game, tap_dice, type_points, with_stored

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("on_a_phone")]

ANY_DICE = [{"id": name, "cases": [{"add": "all"}]} for name in ("first", "second")]


def play(page, variant, players=("North",), steps=()):
    with_stored(page, {"scorepad.game": {"format": 1, "variant": variant, "players": players, "steps": steps}})
    page.locator("#whose-turn").click()  # it waits for the game, and gives the keyboard to the tray


def expect_dice(page, *names):
    slots = page.locator(".slots > *")
    expect(page.locator(".slots button")).to_have_count(len(list(filter(None, names))))
    assert [slot.get_attribute("aria-label") for slot in slots.all()] == [n and f"Take back a {n}" for n in names]


def expect_rolls(page, *words):
    expect(page.get_by_role("group", name="After roll").locator("label")).to_have_text(list(words))


def score(page, box):
    press(page, f"{box}:")
    expect(page.locator(".slots button")).to_have_count(0)


def test_the_ten_sided_die_has_its_own_keys_and_slot_and_comes_back_on_undo(page):
    start_game(page, "kniffel_extreme")
    expect(page.get_by_role("group", name="The die of 0–9").get_by_role("button")).to_have_text(list("0123456789"))
    press(page, "Add a 0 (0–9)")
    press(page, "Add a 7 (0–9)")  # its one slot is taken
    tap_dice(page, "12345")
    thrown = [*(f"{face} (1–6)" for face in "12345"), "0 (0–9)"]
    expect_dice(page, *thrown)
    press(page, "Highway: 50")
    expect_totals(page, 50, 0)
    press(page, "Undo")
    expect_dice(page, *thrown)


def test_a_typed_digit_goes_to_the_first_die_that_has_it(page):
    start_game(page, "kniffel_extreme")
    page.keyboard.type(" 983")
    expect_dice(page, "3 (1–6)", None, None, None, None, "9 (0–9)")
    page.keyboard.press("Backspace")
    expect_dice(page, None, None, None, None, None, "9 (0–9)")


def test_a_hint_says_which_of_two_like_faces_to_keep_and_holds_that_die(page):
    game = {"dice_set": [{"faces": [20, 6, 13]}, {"faces": [0, 2, 6]}], "categories": ANY_DICE[:1]}
    play(page, game)
    tap_dice(page, [6], roll=1)
    press(page, "Add a 6 (0, 2, 6)")
    press(page, "Hint")
    press(page, "Keep 6 (0, 2, 6) best")
    expect_dice(page, None, "6 (0, 2, 6)")


def test_a_spare_roll_is_offered_while_one_is_left_and_a_hint_spends_it_only_on_request(page):
    play(page, {"extends": "kniffel_extreme", "spare_rolls": 1})
    expect_rolls(page, "1", "2", "3", "Spare")
    page.keyboard.type("666661")
    press(page, "Hint")
    expect(page.locator("#hint li").first).to_contain_text("Score")
    expect(page.locator("#hint li", has_text="Keep")).to_have_count(0)
    press(page, "Hint with a spare roll")
    press(page, "Keep 6 6 6 6 6 (1–6) best")
    expect(page.get_by_role("radio", name="Spare")).to_be_checked()
    page.keyboard.type("6")
    score(page, "Kniffel Extreme")
    expect_rolls(page, "1", "2", "3")
    press(page, "Undo")
    expect_rolls(page, "1", "2", "3", "Spare")


@pytest.mark.parametrize("is_typed", [False, True], ids=["after dice", "after typed points"])
@pytest.mark.parametrize("rolls", ["1", "12345"])
def test_the_last_turn_has_its_own_number_of_rolls(page, rolls, is_typed):
    play(page, {"dice": 2, "last_turn_rolls": len(rolls), "categories": ANY_DICE})
    expect_rolls(page, *"123")
    if is_typed:
        page.get_by_text("Type points").click()
        type_points(page, "North: first", 3)
        page.get_by_text("Tap dice").click()
    else:
        tap_dice(page, "12")
        score(page, "first")
    expect_rolls(page, *rolls)
    expect(page.get_by_role("radio", name=rolls[-1])).to_be_checked()
    tap_dice(page, "34")
    press(page, "Hint")
    press(page, "Score 7 in second")
    expect_turn(page, "North wins")


def test_the_lowest_total_wins_and_a_tie_break_parts_equal_ones(page):
    game = {"dice": 2, "categories": ANY_DICE, "ranking": {"lowest": True, "ties": ["second"]}}
    cards = {"North": (12, 12), "East": (2, 7), "South": (7, 2), "West": (2, 7)}
    steps = [
        {"seat": seat, "box": box, "entry": points}
        for seat, card in enumerate(cards.values())
        for box, points in zip(("first", "second"), card, strict=True)
    ]
    play(page, game, list(cards), steps)
    expect_turn(page, "South wins")
    expect(page.locator("#match-ranking tbody th")).to_have_text(["1South", "2East", "2West", "4North"])
    expect(page.locator("#match-ranking")).to_contain_text(post("/v1/rules", variant=game)["rows"][-1]["description"])


def test_saved_rolls_are_shown_and_stay_when_points_are_corrected_or_moved(page):
    saved = page.locator("#saved-rolls")
    start_game(page, "maxi_yatzy")
    for dice, roll, box in [("666123", 1, "Sixes"), ("555123", 2, "Fives")]:
        tap_dice(page, dice, roll)
        score(page, box)
    expect(saved).to_have_text("Saved rolls: North 2, South 1")
    page.get_by_text("Type points").click()
    typed = [
        ("North: Sixes", 24),
        ("North: Sixes", ""),
        ("North: Chance", 24),
        ("South: Ones", 1),
        ("South: Fives", ""),
    ]
    for label, points in typed:
        type_points(page, label, points)
    expect_totals(page, 24, 1)
    expect(saved).to_have_text("Saved rolls: North 2, South 1")
    page.get_by_text("Tap dice").click()
    expect_rolls(page, *"12345")
    tap_dice(page, "222134", roll=5)
    score(page, "Twos")
    expect(saved).to_have_text("Saved rolls: North 0, South 1")

    page.get_by_text("Type points").click()
    type_points(page, "North: Chance", "")  # the turn that saved the rolls which the next one spent
    expect_totals(page, 6, 1)
    expect(saved).to_have_text("Saved rolls: North 0, South 1")
