from itertools import chain

import pytest

from scorepad.problems import Problem
from scorepad.variants.cache import resolve
from tests.helpers.cards import FULL_YAHTZEE, GAMES, UPPER_63, YAHTZEE_LOWER
from tests.helpers.sheets import LAYOUTS, as_xlsx, faults, long, pad, played_games, read, results, stacked, totals, wide

OTHER = FULL_YAHTZEE | {"chance": 13}
TWO = {"North": FULL_YAHTZEE, "South": OTHER}
TWO_TOTALS = [("North", 301), ("South", 291)]


def skipped(answer):
    return [(entry["tab"], entry["cell"]) for entry in answer["ignored"]]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("variant", GAMES)
def test_played_games_are_valid_in_every_layout(variant, layout):
    games = played_games(variant, 3)
    answer = read(LAYOUTS[layout](games), variant)
    assert (faults(answer), answer["ignored"]) == ([], [])
    assert totals(answer) == [[(player, card["total"]) for player, card in game.items()] for game in games]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "change",
    [
        lambda rows: [["Club night"], [], *rows],
        lambda rows: [["Yahtzee"], *rows],
        lambda rows: [["", "", "Yahtzee evening"], ["Date", "2026-01-09"], *rows],
        lambda rows: [[], [], *(["", "", *row] for row in rows)],
        lambda rows: [spaced for row in rows for spaced in (row, [], ["", ""])],
        lambda rows: [*rows, [], ["Exported from the club's app"]],
        lambda rows: [[f" {value} " for value in row] for row in rows],
    ],
    ids=["title", "game as title", "title and date", "offset", "empty rows", "footer", "padding"],
)
def test_what_surrounds_a_table_changes_nothing(layout, change):
    rows = LAYOUTS[layout]([TWO, TWO])
    assert read(change(rows)) == read(rows)


@pytest.mark.parametrize("variant", ["yahtzee", "yatzy", "crag"])
@pytest.mark.parametrize("corner", [False, True])
def test_the_games_name_over_each_stacked_pad_is_no_label(variant, corner):
    games = played_games(variant, 3)
    pads = [
        [[variant.title(), *rows[0][1:]], *rows[1:]] if corner else [[variant.title()], *rows]
        for rows in (pad(**g) for g in games)
    ]
    assert totals(read(list(chain(*pads)), variant)) == totals(read(stacked(games), variant))
    assert read(list(chain(*pads)), variant)["valid"]


@pytest.mark.parametrize("variant", GAMES)
def test_the_games_name_as_a_title_changes_no_total_when_the_game_is_to_be_found(variant):
    game, [cards] = resolve(variant).variant, played_games(variant, 1)
    printed = {name: {game.titles.get(line, line): card[line] for line in card} for name, card in cards.items()}
    assert totals(read([[game.name], *pad(**printed)], "auto")) == [[(name, cards[name]["total"]) for name in cards]]


def test_an_open_last_box_is_not_taken_for_the_title_of_the_next_pad():
    games = [
        {"North": {k: v for k, v in game["North"].items() if k not in ("total", "upper_bonus")} | {"yatzy": ""}}
        for game in played_games("yatzy", 2)
    ]
    assert faults(read(stacked(games), "yatzy")) == []


def test_a_printed_pad_with_hints_dividers_and_ranks_is_read():
    rows = [["UPPER SECTION", "HOW TO SCORE", "Game 1", "Game 2", "Game 3"]]
    rows += [[box, "Count and add", UPPER_63[box], UPPER_63[box]] for box in UPPER_63]
    rows += [["TOTAL SCORE", "→", 63, 63, 0], ["BONUS", "Score 35", 35, 35], ["TOTAL of Upper Section", "→", 98, 98]]
    rows += [["LOWER SECTION"]]
    rows += [[box, 25 if box == "full_house" else "Add all", FULL_YAHTZEE[box], OTHER[box]] for box in YAHTZEE_LOWER]
    rows += [["YAHTZEE BONUS", "✓ for each", "", "✓"], ["Yahtzee bonus", "100 per ✓", "", 100]]
    rows += [["TOTAL", "", 203, 293], ["TOTAL", "", 98, 98], ["GRAND TOTAL", "", 301, 391], ["Rank", "", 2, 1]]
    answer = read(rows)
    assert (totals(answer), faults(answer)) == ([[(None, 301)], [(None, 391)]], [])
    assert [game["name"] for game in answer["games"]] == ["Game 1", "Game 2"]
    assert skipped(answer) == [("Sheet1", "B1"), ("Sheet1", "E1")]


def test_pads_may_stand_side_by_side():
    rows = [[*left, "", *right] for left, right in zip(pad(**TWO), pad(East=OTHER), strict=True)]
    assert totals(read(rows)) == [TWO_TOTALS, [("East", 291)]]


def test_a_pad_without_a_header_takes_that_of_the_pad_above():
    assert totals(read([*pad(**TWO), [], *pad(**TWO)[1:]])) == [TWO_TOTALS] * 2


@pytest.mark.parametrize(
    ("header", "player"),
    [
        ([], None),
        ([["Category", "Score"]], None),
        ([["", "North"], ["Category", "Points"]], "North"),
        ([["", 1]], "1"),
    ],
)
def test_score_or_points_over_a_column_is_no_players_name(header, player):
    answer = read([*header, *pad()[1:]])
    assert (totals(answer), answer["games"][0]["name"], answer["ignored"]) == ([[(player, 301)]], "Sheet1", [])


def test_a_second_header_names_the_columns_and_a_lone_total_is_the_cards():
    rows = [["", "North", "", "", "South", "", ""], ["", "×1", "×2", "×3", "Triple", "Double", "Single"]]
    rows += [[box, *[FULL_YAHTZEE[box], OTHER[box], OTHER[box]] * 2] for box in OTHER]
    rows += [["Total", 301, 291, 291, 301, 291, 291], ["Total", 301, 582, 873, 903, 582, 291]]
    rows += [["Grand total", 1756, "", "", "", "", 1777]]
    answer = read(rows, "triple_yahtzee")
    assert (totals(answer), faults(answer)) == ([[("North", 1756), ("South", 1776)]], [("wrong_total", "G18")])


def test_a_game_of_several_columns_needs_them_named():
    with pytest.raises(Problem, match="add a header row of column names"):
        read(pad(), "triple_yahtzee")


def test_rows_without_game_ids_are_one_game_even_with_no_header_over_the_names():
    assert totals(read([list(row) for row in zip(*pad(**TWO), strict=True)])) == [TWO_TOTALS]


def test_a_blank_game_id_repeats_the_one_above_and_other_columns_are_accounted_for():
    header, *records = wide([TWO, TWO])
    records[1][0] = records[3][0] = ""
    answer = read([[*header, "Date", "Result", "Fee"], *([*record, "2026-01-09", "W", 5] for record in records)])
    assert (totals(answer), [game["name"] for game in answer["games"]]) == ([TWO_TOTALS] * 2, ["1", "2"])
    assert skipped(answer) == [("Sheet1", "R1")]


def test_in_a_long_table_a_round_may_be_the_turn():
    header, *records = long([TWO])
    assert totals(read([[*header, "Round"], *([*record, n % 13] for n, record in enumerate(records))])) == [TWO_TOTALS]


def test_each_different_total_on_a_cards_rows_is_checked():
    header, *records = long([{"North": FULL_YAHTZEE}])
    rows = [[*header, "recorded_total"], *([*record, 300 if n == 4 else 301] for n, record in enumerate(records))]
    assert faults(read(rows)) == [("wrong_total", "E6")]


def test_in_a_long_table_an_unfinished_card_has_open_boxes_unless_it_claims_a_sum():
    assert faults(read(long([{"North": FULL_YAHTZEE, "South": UPPER_63}]))) == []
    without_chance = {box: points for box, points in OTHER.items() if box != "chance"} | {"Total": 291}
    assert faults(read(long([{"North": FULL_YAHTZEE, "South": without_chance}]))) == [("missing_category", "B15")]


@pytest.mark.parametrize("again", ["ones", "fours", "chance"])
def test_two_rows_for_one_category_are_a_fault_and_no_second_pad(again):
    rows = [*pad(), [again, 20], ["Total", 999], [], *pad()]
    answer = read(rows)
    assert (faults(answer), len(answer["games"])) == ([("duplicate_label", "B15")], 2)


def test_a_category_with_no_line_is_missing_and_sums_over_it_are_not_checked():
    card = {box.replace("chance", "luck"): points for box, points in FULL_YAHTZEE.items()}
    answer = read(pad(North=card | {"Upper total": 64, "Grand total": 5}), labels={"luck": None})
    assert faults(answer) == [("missing_category", "B1"), ("wrong_total", "B15")]


def test_what_is_no_scorecard_is_ignored_with_its_reason_and_never_fails_the_rest():
    tabs = {
        "Game": pad(North=FULL_YAHTZEE, Absent=dict.fromkeys(OTHER, 0), Late=dict.fromkeys(OTHER, ""), Average=OTHER),
        "Hidden": [*pad(South=OTHER), ["Wins", 3]],
        "Means": pad(North={box: points + 0.25 for box, points in OTHER.items()}),
        "Season": pad(North={box: points * 11 + 1 for box, points in OTHER.items()}),
        "Pivot": [["Face", "Count"], *([face, 7] for face in range(1, 13))],
        "Template": pad(**{"Player 1": dict.fromkeys(OTHER, "")}),
        "Empty": [],
    }
    answer = read(as_xlsx(tabs, hidden=["Hidden"]))
    assert (answer["valid"], totals(answer)) == (True, [[("North", 301)], [("South", 291)]])
    assert set(skipped(answer)) == {
        *[("Game", cell) for cell in ("C1", "D1", "E1")],
        ("Hidden", "A15"),
        ("Means", "B1"),
        ("Season", "A2"),
        ("Pivot", None),
        ("Template", "B1"),
        ("Empty", None),
    }


def test_the_digits_one_to_six_are_labels_only_beside_others():
    card = dict(zip("123456", UPPER_63.values(), strict=True))
    assert totals(read(pad(North=card | YAHTZEE_LOWER))) == [[("North", 301)]]
    with pytest.raises(Problem, match="at least half the categories of Yacht"):
        read(pad(North=card), "yacht")


def test_a_table_of_another_game_names_that_game():
    answer = read(stacked(played_games("yatzy", 1)), "yahtzee")
    assert [(f["code"], f.get("variant"), f["cell"]) for f in answer["findings"]] == [
        ("unexplained_line", None, "A8"),
        ("unexplained_line", None, "A9"),
        ("rules_in_doubt", None, "A2"),
        ("better_variant", "yatzy", "A2"),
    ]
    assert read(pad(North=FULL_YAHTZEE | {"fives": 18}))["findings"] == []


def test_a_finding_names_its_tab_cell_player_and_what_was_written_and_expected():
    [result] = results(
        read(as_xlsx({"May": [[], *([*[""] * 26, *row] for row in pad(North=FULL_YAHTZEE | {"Total": 311}))]}))
    )
    [finding] = result["findings"]
    assert (
        finding | {"tab": "May", "cell": "AB16", "player": "North", "sum": "total", "written": 311, "expected": 301}
        == finding
    )


def test_columns_beside_the_players_are_no_scorecards_but_a_player_called_max_is():
    highest = dict(zip(OTHER, [5, 10, 15, 20, 25, 30, 30, 30, 25, 30, 40, 50, 30], strict=True))
    fixed = dict.fromkeys(OTHER, "") | {"full_house": 25, "small_straight": 30, "large_straight": 40, "yahtzee": 50}
    side_table = dict.fromkeys(OTHER, "") | {"ones": 301, "twos": 291}
    columns = {"Best": highest, "Points": fixed, "Max": OTHER, "": dict.fromkeys(OTHER, ""), "Season": side_table}
    answer = read(pad(**columns))
    assert (totals(answer), skipped(answer)) == ([[("Max", 291)]], [("Sheet1", cell) for cell in ("B1", "C1", "F1")])


def test_a_player_whose_name_was_forgotten_is_still_checked():
    assert faults(read(pad(**{"North": OTHER, "": OTHER | {"ones": 7}}))) == [("impossible_score", "C2")]


def test_points_are_the_total_unless_they_follow_one():
    assert faults(read(wide([{"North": OTHER | {"Points": 3}}]))) == [("wrong_total", "P2")]
    league = read(wide([{"North": OTHER | {"Total": 291, "Points": 3}}]))
    assert (faults(league), skipped(league)) == ([], [("Sheet1", "Q1")])


def test_a_name_or_game_id_that_is_typed_in_several_ways_is_one():
    rows = long([{"Zoë B": FULL_YAHTZEE}])
    rows[2][1], rows[3][1], rows[4][0] = "ZOË  B", "Zoe\N{COMBINING DIAERESIS} B", "1.0"
    assert totals(read(rows)) == [[("Zoë B", 301)]]


def test_a_ruled_line_under_the_header_is_a_divider():
    header, *boxes = pad(**TWO)
    assert read([header, ["", "---", "---"], *boxes]) == read(pad(**TWO))


@pytest.mark.parametrize("shifts", [(0, 1, 2), (2, 0, 1)])
def test_stacked_pads_need_not_line_up(shifts):
    game = {player: card | {"Total": total} for (player, total), card in zip(TWO_TOTALS, TWO.values(), strict=True)}
    rows = [[*[""] * shift, *row] for shift in shifts for row in pad(**game)]
    assert read(rows) == read(stacked([game] * 3))
