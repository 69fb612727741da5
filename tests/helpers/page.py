"""What people do on the page."""

from pathlib import Path

from playwright.sync_api import expect

PHONE = {"width": 375, "height": 740}


def press(page, name, **options):
    page.get_by_role("button", name=name, **options).click()


def go_to(page, view):
    page.get_by_role("link", name=view).click()


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return Path(download.value.path()).read_bytes()


def choose_file(page, content, name="club.csv", chooser="Choose files"):
    page.get_by_label(chooser).set_input_files({"name": name, "mimeType": "text/csv", "buffer": content})


def drop_files(page, files):
    make = "files => { const sent = new DataTransfer(); for (const [name, text] of files) ADD; return sent; }"
    sent = page.evaluate_handle(
        make.replace("ADD", "sent.items.add(new File([text], name))"),
        [[name, content.decode()] for name, content in files.items()],
    )
    page.dispatch_event("main", "drop", {"dataTransfer": sent})


def expect_headline(page, text):
    expect(page.locator("#verdict")).to_have_text(text)
    expect(page.locator("#verdict")).to_be_visible()


def start_game(page, variant="yahtzee", players=("North", "South")):
    go_to(page, "Keep score")
    if variant:
        page.get_by_label("Game to play").select_option(variant)
    page.get_by_label("Players, one on each line").fill("\n".join(players))
    press(page, "Start the game")
    expect_turn(page, f"{players[0]} to play")


def expect_turn(page, text):
    expect(page.locator("#whose-turn")).to_have_text(text)


def expect_totals(page, *totals):
    expect(page.locator("#match-grid tr.total").first.locator("td")).to_have_text(list(map(str, totals)))


def with_stored(page, records):
    page.evaluate(
        "records => Object.entries(records).forEach(([k, v]) => localStorage[k] = JSON.stringify(v))", records
    )
    page.goto("/#play")
    page.reload()


def tap_dice(page, faces, roll=None):
    """Taps dice of the game's first kind."""
    if roll:
        page.get_by_role("group", name="After roll").get_by_text(str(roll), exact=True).click()
    for face in faces:
        page.locator(".faces").first.get_by_role("button", name=f"Add a {face}").click()


def type_points(page, label, text):
    page.get_by_label(label, exact=True).fill(str(text))
    page.keyboard.press("Tab")
