"""Checking sheets on the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.helpers.cards import FAIR_YAHTZEE, FULL_YAHTZEE, POOR_YAHTZEE
from tests.helpers.page import PHONE, choose_file, downloaded, drop_files, expect_headline, go_to, press
from tests.helpers.server import running_server
from tests.helpers.sheets import as_csv, as_xlsx, pad, played_games, stacked, wide

slow = pytest.mark.slow
TWO = {"North": FULL_YAHTZEE, "South": POOR_YAHTZEE}
CLEAN = as_csv(pad(**TWO))
VALID, SAMPLE = "Every card is valid", "3 faults in 1 of 2 games"


def choose_game(page, variant):
    page.get_by_label("Game", exact=True).select_option(variant)


def test_the_sample_shows_its_faults_by_keyboard_alone(page):
    for _ in range(10):
        if not page.locator("#sample:focus").count():
            page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name=SAMPLE)).to_be_focused()
    expect(page.locator("#game-found")).to_contain_text("Found to be Yahtzee")
    expect(page.locator("td.fault")).to_have_count(3)
    expect(page.locator("li.error").filter(has_text="Sheet1!F3")).to_contain_text("No roll scores 15 in “Fours”")
    assert b"Round 2,1,East,272" in downloaded(page, "Download the ranking")
    assert b"South,2,1,623,311.5,374,0" in downloaded(page, "Download the season")


def test_each_game_is_drawn_by_its_own_rules_and_shows_what_a_slip_counts_for(page):
    slipped = pad(North=FULL_YAHTZEE | {"Total": 301}, South=POOR_YAHTZEE | {"fours": 88, "Total": 136})
    drop_files(page, {"a.csv": as_csv(slipped), "b.csv": as_csv(stacked(played_games("yatzy", 1)))})
    first, second = page.locator(".game").first, page.locator(".game").last
    expect(first.locator(".ranking tr").last).to_have_text(re.compile("2South.*251136"))
    second.locator("summary").click()
    expect(second.get_by_role("rowheader", name="Two Pairs")).to_be_visible()


def test_a_dropped_file_is_checked_and_its_names_stay_text(page):
    name = "<img src=x onerror=alert(1)>"
    drop_files(page, {"<b>.csv": as_csv(pad(**{name: FULL_YAHTZEE}))})
    expect(page.get_by_role("columnheader", name=name)).to_be_visible()
    expect(page.locator("main img, main b")).to_have_count(0)
    assert b"<img" not in downloaded(page, "Save the report")


@slow
def test_several_files_make_one_season_with_teams_and_charts(page):
    def week(north, south):
        return as_csv([["Team", "Reds", "Blues"], ["Player", "North", "south"], *pad(a=north, b=south)[1:]])

    drop_files(page, {"one.csv": week(FULL_YAHTZEE, POOR_YAHTZEE), "two.csv": week(POOR_YAHTZEE, FAIR_YAHTZEE)})
    expect(page.locator(".game h4")).to_have_text(["one.csv · Sheet1", "two.csv · Sheet1"])
    expect(page.locator("#season .who")).to_have_text(["North", "south", "Reds", "Blues"])
    expect(page.get_by_role("img", name="Totals: 301, 136")).to_have_count(2)
    choose_file(page, week(FAIR_YAHTZEE, FULL_YAHTZEE), "three.csv", chooser="Add more")
    expect(page.locator(".game")).to_have_count(3)
    press(page, "Remove one.csv")
    expect(page.locator(".game h4")).to_have_text(["two.csv · Sheet1", "three.csv · Sheet1"])
    drop_files(page, {"four.csv": CLEAN})
    expect(page.locator("#summary")).to_contain_text("four.csv: 2 cards in 1 game")


@slow
def test_a_file_past_the_limit_is_refused_and_the_others_are_checked_once_it_is_removed(page):
    drop_files(page, {"club.csv": CLEAN, "film.csv": b"x" * (5 * 2**20 + 1)})
    expect(page.get_by_role("alert")).to_contain_text("club.csv and film.csv could not be checked. That is past")
    press(page, "Remove film.csv")
    expect_headline(page, VALID)


@slow
def test_among_150_games_those_with_faults_are_shown_first(page):
    games = played_games("yahtzee", 150)
    games[120]["South"]["total"] += 50
    choose_file(page, as_xlsx({f"Night {number}": pad(**game) for number, game in enumerate(games, start=1)}))
    expect(page.locator(".game:visible h4")).to_have_text(["Night 121"])
    page.get_by_label("Only games that need a look").uncheck()
    expect(page.locator(".game:visible")).to_have_count(150)
    page.get_by_role("heading", name="Night 2", exact=True).click()
    expect(page.locator(".grid:visible")).to_have_count(2)


@slow
def test_the_page_says_that_it_is_working_and_then_in_view_why_a_file_is_refused(page):
    page.set_viewport_size(PHONE)
    press(page, "Try the sample")
    expect_headline(page, SAMPLE)
    page.get_by_role("link", name="API docs").scroll_into_view_if_needed()
    held = []
    page.route("**/v1/sheet", lambda route: held.append(route))
    with page.expect_request("**/v1/sheet"):
        drop_files(page, {"shopping.csv": b"milk,2"})
    expect(page.get_by_role("status")).to_have_text("Checking shopping.csv…")
    held[0].continue_()
    expect(page.get_by_role("alert")).to_contain_text("shopping.csv could not be checked. No scorecard was found")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(page.locator("#check-view > [role=status]")).to_be_empty()


@slow
@pytest.mark.parametrize(
    ("played", "chosen", "name"),
    [
        ("yatzy", "yahtzee", "Yatzy"),
        ("triple_yahtzee", "yahtzee", "Triple Yahtzee"),
        ("yahtzee", "yatzy", "Yahtzee"),
        ("balut", "crag", "Balut"),
    ],
)
def test_under_the_wrong_game_a_pad_with_a_slip_has_a_lead_to_the_right_one(page, played, chosen, name):
    [game] = played_games(played, 1)
    game["South"]["total"] += 1
    choose_game(page, chosen)
    choose_file(page, as_csv(pad(**game)))
    press(page, f"Check as {name}", exact=True)
    expect_headline(page, "1 fault in 1 of 1 game")


@slow
def test_house_rules_that_were_found_are_said_and_can_be_changed(page):
    choose_file(page, as_csv(pad(**{name: card | {"full_house": 30} for name, card in TWO.items()})))
    expect(page.locator("#game-found")).to_contain_text("30")
    press(page, "Change its rules")
    expect(page.get_by_label("Full House scores")).to_have_value("30")
    page.get_by_label("Full House scores").fill("35")
    press(page, "Check sheets by them")
    expect_headline(page, re.compile("^2 faults"))


@slow
def test_an_unfinished_pad_says_so_and_marks_its_open_boxes(page):
    choose_file(page, as_csv(pad(North=FULL_YAHTZEE, South=POOR_YAHTZEE | {"twos": "", "chance": ""})))
    expect_headline(page, "No faults, but 1 doubt about the reading and 1 game unfinished")
    expect(page.get_by_role("cell", name="open")).to_have_count(2)


@slow
@pytest.mark.parametrize(
    ("after", "label", "written", "marked"),
    [
        (7, "Subtotal", [63, 43], "Upper Sum"),
        (14, "Lower total", [203, 95], "Lower Sum"),
        (7, "Bonus", [35, 35], "Upper Bonus"),
    ],
)
def test_a_wrong_sum_is_marked_on_its_own_row(page, after, label, written, marked):
    rows = pad(**TWO)
    choose_game(page, "yahtzee")
    choose_file(page, as_csv([*rows[:after], [label, *written], *rows[after:]]))
    expect(page.locator("tr:has(td.fault) th")).to_have_text([marked])


@slow
def test_a_skipped_player_is_in_the_headline(page):
    choose_file(page, as_csv(pad(**TWO, West=dict.fromkeys(FULL_YAHTZEE, ""))))
    expect_headline(page, "No faults, but 1 part skipped")
    expect(page.locator("#skipped li")).to_have_text([re.compile("West.*no entries")])


@slow
def test_a_doubtful_label_is_set_beside_its_doubt(page):
    choose_file(page, as_csv([*pad(**TWO), ["Fee", 5, 7]]))
    expect_headline(page, "No faults, but 1 doubt about the reading and 1 part skipped")
    press(page, "Set Fee")
    expect_headline(page, VALID)
    press(page, "Undo: “Fee” is passed over")
    page.get_by_label("What Fee means").select_option("total")
    press(page, "Set Fee")
    expect(page.locator("tr.total td.fault")).to_have_count(2)


@slow
def test_stacked_pads_can_be_told_apart(page):
    choose_file(page, as_csv(stacked(played_games("yahtzee", 2))))
    expect(page.locator(".game h4")).to_have_text(["Sheet1 (1)", "Sheet1 (2)"])


@slow
@pytest.mark.parametrize("variant", ["yams", "yamb", "balut"])
def test_on_a_phone_only_the_grid_scrolls_sideways(page, variant):
    page.set_viewport_size(PHONE)
    choose_game(page, variant)
    [game] = played_games(variant, 1)
    choose_file(page, as_csv(wide([game])))
    expect(page.locator("tr.total").first).to_have_text(f"Total{game['North']['total']}{game['South']['total']}")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


@slow
def test_a_wide_card_says_that_it_scrolls_and_a_finding_leads_to_its_cell(page):
    page.set_viewport_size(PHONE)
    [game] = played_games("yamb", 1, players=("North", "South", "West"))
    game["West"]["sixes.announced"] = 7
    del game["North"]["total"], game["South"]["total"], game["West"]["total"]
    choose_file(page, as_csv(wide([game])))
    expect(page.get_by_text("Scroll sideways")).to_be_visible()
    press(page, "Show: No roll scores 7")
    expect(page.locator("td.fault:focus-within")).to_be_in_viewport(ratio=0.9)


@slow
def test_a_file_that_has_changed_on_disk_can_still_be_checked_as_another_game(page, tmp_path):
    (tmp_path / "club.csv").write_bytes(CLEAN)
    page.get_by_label("Choose files").set_input_files(tmp_path / "club.csv")
    expect_headline(page, VALID)
    (tmp_path / "club.csv").write_bytes(b"saved again")
    choose_game(page, "kniffel")
    expect(page.locator("#game-found")).to_contain_text("Checked as Kniffel")
    assert b"North,301" in downloaded(page, "Download the ranking")


@slow
@pytest.mark.parametrize(("fails", "note"), [(False, "Loading the list"), (True, "could not be loaded")])
def test_a_file_is_checked_whatever_has_become_of_the_list_of_games(blank_page, fails, note):
    held = []
    blank_page.route("**/v1/variants", lambda route: route.abort() if fails else held.append(route))
    blank_page.goto("/")
    expect(blank_page.locator("#check-game-note")).to_contain_text(note)
    drop_files(blank_page, {"club.csv": CLEAN})
    expect_headline(blank_page, VALID)
    if fails:
        blank_page.unroute("**/v1/variants")
        press(blank_page, "Load it again")
    else:
        held[0].continue_()
    choose_game(blank_page, "kniffel")


@slow
def test_an_older_answer_does_not_replace_a_newer_one(page):
    held = []
    page.route("**/v1/sheet", lambda route: route.continue_() if held else held.append(route))
    with page.expect_request("**/v1/sheet"):
        choose_file(page, as_csv(pad(North=FULL_YAHTZEE | {"ones": 7})), "older.csv")
    choose_file(page, CLEAN, "newer.csv")
    expect_headline(page, VALID)
    with page.expect_response("**/v1/rules") as last_call:
        held[0].continue_()
    last_call.value.finished()
    assert b"North,301" in downloaded(page, "Download the ranking")
    expect_headline(page, VALID)


@slow
def test_the_result_is_still_there_after_a_link_and_after_a_reload(page):
    press(page, "Try the sample")
    expect_headline(page, SAMPLE)
    go_to(page, "Error codes")
    page.go_back()
    expect_headline(page, SAMPLE)
    page.reload()
    assert b"East,272" in downloaded(page, "Download the ranking")


@slow
def test_the_report_prints_every_game_and_is_saved_as_one_file(page, tmp_path):
    press(page, "Try the sample")
    (tmp_path / "report.html").write_bytes(downloaded(page, "Save the report"))
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".grid:visible")).to_have_count(2)
    expect(page.get_by_role("button")).to_have_count(0)

    page.emulate_media(media="screen")
    page.goto((tmp_path / "report.html").as_uri())
    expect_headline(page, SAMPLE)
    expect(page.locator(".grid")).to_have_count(2)
    expect(page.locator("script, link, button")).to_have_count(0)
    expect(page.locator("td.fault").first).to_have_css("color", "rgb(168, 35, 23)")


@slow
def test_print_has_the_games_that_are_not_listed_and_room_for_six_players(page):
    names = [f"{point} Wolfeschlegelstein" for point in ("North", "South", "East", "West", "Zenith", "Nadir")]
    games = played_games("yahtzee", 7, players=names)
    games[3][names[0]]["total"] += 1
    choose_file(page, as_csv(wide(games)))
    expect(page.locator(".game:visible")).to_have_count(1)
    page.set_viewport_size({"width": 700, "height": 1000})
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".grid:visible")).to_have_count(7)
    grid, ranking = (page.locator(f".game {part}").first.bounding_box() for part in (".grid", ".ranking"))
    assert grid["x"] + grid["width"] <= 700
    assert ranking["y"] >= grid["y"] + grid["height"]
    assert page.locator(".grid .name").evaluate_all("names => names.every(n => n.scrollWidth <= n.clientWidth)")


@slow
def test_a_phone_shows_the_total_of_the_season(page):
    page.set_viewport_size(PHONE)
    press(page, "Try the sample")
    page.get_by_role("heading", name="The season").scroll_into_view_if_needed()
    page.locator("#season").scroll_into_view_if_needed()
    expect(page.locator("#season").get_by_role("cell", name="623", exact=True)).to_be_in_viewport(ratio=1)


@slow
def test_polish_names_are_spelt_right_and_the_encoding_can_be_chosen(page):
    rows = pad(Północ=FULL_YAHTZEE, Południe=POOR_YAHTZEE)
    choose_file(page, as_csv(rows, encoding="cp1250"))
    expect(page.locator(".grid .name")).to_have_text(["Północ", "Południe"])
    choose_file(page, as_csv(pad(Łukasz=FULL_YAHTZEE)), "unicode.csv", chooser="Add more")
    expect(page.locator(".grid .name")).to_have_text(["Północ", "Południe", "Łukasz"])
    page.get_by_label("Encoding of the text").select_option("windows-1252")
    expect(page.locator(".grid .name")).to_have_text(["Pó³noc", "Po³udnie", "Łukasz"])

    choose_file(page, as_csv(pad(Jędrek=FULL_YAHTZEE), encoding="cp1250"), "other.csv")
    press(page, "Jędrek")
    expect(page.locator(".grid .name")).to_have_text(["Jędrek"])


@slow
def test_a_game_that_was_chosen_for_one_file_is_not_taken_for_the_next(page):
    choose_game(page, "kniffel")
    page.reload()
    choose_file(page, CLEAN)
    expect(page.locator("#game-found")).to_contain_text("Checked as Kniffel")
    choose_file(page, as_csv(stacked(played_games("yatzy", 1))), "other.csv")
    expect(page.locator("#game-found")).to_contain_text("Found to be Yatzy")
    choose_file(page, CLEAN + b"\n")
    expect(page.locator("#game-found")).to_contain_text("Checked as Kniffel")


@slow
def test_every_page_works_behind_a_prefix(blank_page):
    paths = []
    blank_page.on("request", lambda sent: paths.append(sent.url))
    with running_server("--url-prefix", "/dice", "--workers", "1") as server:
        blank_page.goto(f"{server.url}/dice/")
        press(blank_page, "Try the sample")
        expect_headline(blank_page, SAMPLE)
        go_to(blank_page, "Error codes")
        go_to(blank_page, "unknown_variant")
        go_to(blank_page, "API docs")
        blank_page.get_by_text("Check and rank the scorecards in a file").click()
        press(blank_page, "Try it out")
        press(blank_page, "Execute")
        expect(blank_page.locator(".live-responses-table")).to_contain_text('"Round 1"')
    assert [path for path in paths if path.startswith("http") and not path.startswith(f"{server.url}/dice/")] == []
