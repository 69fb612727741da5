"""Whose card it is, and which game it belongs to."""

from itertools import zip_longest

import pytest

from tests.helpers.cards import FAIR_YAHTZEE, FULL_YAHTZEE, POOR_YAHTZEE
from tests.helpers.sheets import (
    as_xlsx,
    doubts,
    faults,
    long,
    pad,
    played_games,
    read,
    read_for_sure,
    results,
    totals,
    wide,
)

FIRST, SECOND = {"North": FULL_YAHTZEE, "South": POOR_YAHTZEE}, {"North": POOR_YAHTZEE, "South": FAIR_YAHTZEE}
BOTH = [[("North", 301), ("South", 136)], [("North", 136), ("South", 235)]]
BOXES = list(FULL_YAHTZEE)


def names(answer):
    return [game["name"] for game in answer["games"]]


def records(*heads):
    """A wide table of the two games, with these columns first: each a heading and its four values."""
    cards = [*FIRST.values(), *SECOND.values()]
    return [
        [*(head[0] for head in heads), *BOXES],
        *([*(h[n + 1] for h in heads), *c.values()] for n, c in enumerate(cards)),
    ]


def lengthened(rows):
    ids = len(rows[0]) - len(BOXES)
    boxes = [[*row[:ids], box, points] for row in rows[1:] for box, points in zip(BOXES, row[ids:], strict=True)]
    return [[*rows[0][:ids], "Figura", "Punkty"], *boxes]


PLAYERS = ["Gracz", "North", "South", "North", "South"]


@pytest.mark.parametrize("name", ["Won", "Dato", "Suma", "Rang", "Max", "Total", "Chance", "Lag"])
@pytest.mark.parametrize("layout", [lambda game: pad(**game), lambda game: wide([game]), lambda game: long([game])])
def test_a_name_that_is_a_word_is_a_person(name, layout):
    assert totals(read_for_sure(layout({"North": FULL_YAHTZEE, name: POOR_YAHTZEE}))) == [[("North", 301), (name, 136)]]


@pytest.mark.parametrize("heading", ["Total", "Razem", "Best", "Średnia"])
def test_a_column_that_sums_up_the_others_is_no_player(heading):
    summed = {"Best": max, "Średnia": lambda points: sum(points) / 2}.get(heading, sum)
    third = {box: summed([FULL_YAHTZEE[box], FAIR_YAHTZEE[box]]) for box in BOXES}
    answer = read_for_sure(pad(North=FULL_YAHTZEE, South=FAIR_YAHTZEE, **{heading: third}))
    assert (totals(answer), answer["ignored"][0]["cell"]) == ([[("North", 301), ("South", 235)]], "D1")


def test_a_line_labelled_as_the_names_beats_a_nearer_one():
    header, *boxes = pad(**FIRST)
    answer = read_for_sure([["Player", *header[1:]], ["Team", "Reds", "Blues"], ["Town", "Hill", "Dale"], *boxes])
    assert [(card["player"], card["team"]) for card in results(answer)] == [("North", "Reds"), ("South", "Blues")]


def test_two_lines_that_could_be_the_names_are_a_doubt():
    header, *boxes = pad(**FIRST)
    assert doubts(read([["Gracz", *header[1:]], ["Klub", "Reds", "Blues"], *boxes])) == [("player_assumed", "B1")]


@pytest.mark.parametrize("shape", [lambda rows: rows, lengthened], ids=["wide", "long"])
@pytest.mark.parametrize(
    ("heads", "game_names"),
    [
        ([["Gra", 1, 1, 2, 2], PLAYERS], ["1", "2"]),
        ([PLAYERS, ["Gra", 7, 7, 9, 9]], ["7", "9"]),
        ([["Lp.", 1, 2, 3, 4], ["Gra", 1, 1, 2, 2], PLAYERS], ["1", "2"]),
        ([["Gdzie", "Hill", "Hill", "Dale", "Dale"], PLAYERS], ["Hill", "Dale"]),
        (
            [["Dzień", *["2026-01-09"] * 2, *["2026-01-16"] * 2], PLAYERS],
            ["Sheet1 (2026-01-09)", "Sheet1 (2026-01-16)"],
        ),
        (
            [["Date", *["9.1.2026"] * 2, *["16.1.2026"] * 2], ["Game", 1, 1, 1, 1], PLAYERS],
            ["1 (9.1.2026)", "1 (16.1.2026)"],
        ),
        ([["Week", 1, 1, 1, 1], ["Table", "A", "A", "B", "B"], PLAYERS], ["1 / A", "1 / B"]),
        ([PLAYERS], ["Sheet1 (1)", "Sheet1 (2)"]),
    ],
    ids=str,
)
def test_content_tells_players_and_games_apart(heads, game_names, shape):
    answer = read_for_sure(shape(records(*heads)))
    assert totals(answer) == BOTH
    assert names(answer) == game_names


def test_a_team_under_an_unknown_heading_goes_with_its_players():
    rows = records(["Drużyna", "Reds", "Blues", "Reds", "Blues"], ["Gracz", "North", "South", "North", "West"])
    assert [card["team"] for card in results(read_for_sure(rows))] == ["Reds", "Blues"] * 2


def test_a_divider_names_the_games_of_a_wide_or_long_table():
    header, *cards = records(["Player", "North", "South", "East", "West"])
    divided = [header, ["Game 1"], *cards[:2], ["Game 2"], *cards[2:]]
    header, *boxes = lengthened([header, *cards])
    for rows in (divided, [header, ["Game 1"], *boxes[:26], ["Game 2"], *boxes[26:]]):
        answer = read_for_sure(rows)
        assert (names(answer), [len(game) for game in totals(answer)]) == (["Game 1", "Game 2"], [2, 2])


def test_cards_sorted_by_player_with_no_game_are_paired_in_turn_and_are_a_doubt():
    header, *cards = records(PLAYERS)
    answer = read([header, *sorted(cards, key=lambda card: card[0])])
    assert (totals(answer), doubts(answer)) == (BOTH, [("game_assumed", "A3")])


def test_a_log_of_turns_is_read_in_any_order():
    games = played_games("yatzy", 3)
    rows = [["game_seq", "turn", "who", "box", "pts"]]
    for number, game in enumerate(games):
        boxes = list(game["North"])[:15]
        for turn in range(15):
            for seat, player in enumerate(game):
                box = boxes[(turn * (2, 4, 7)[number] + seat * 5) % 15]
                rows.append([number, turn + 1, player, box, game[player][box]])
    assert totals(read_for_sure(rows, "yatzy")) == [
        [(player, card["total"]) for player, card in game.items()] for game in games
    ]


@pytest.mark.parametrize(
    "name_rows", [lambda name: [["NAME", name]], lambda name: [[f"Name: {name}"]], lambda name: [["Imię", name]]]
)
def test_shop_bought_cards_are_joined_by_their_headings(name_rows):
    rows = []
    for name in FIRST:
        rows += [
            *name_rows(name),
            *pad(**{"Game #1": FIRST[name], "Game #2": SECOND[name], "Game #3": dict.fromkeys(BOXES, "")}),
            [],
        ]
    answer = read_for_sure(rows)
    assert (totals(answer), names(answer)) == (BOTH, ["Game #1", "Game #2"])


@pytest.mark.parametrize("word", ["Game", "Partita"])
def test_headings_over_groups_of_players_are_games_and_the_other_way_round(word):
    def body(*cards):
        return [[box, *(card[box] for card in cards)] for box in BOXES]

    games_over = [
        ["", f"{word} 1", "", f"{word} 2", ""],
        ["", *FIRST, *SECOND],
        *body(*FIRST.values(), *SECOND.values()),
    ]
    players_over = [["", "North", "", "South", ""], ["", *[f"{word} 1", f"{word} 2"] * 2]]
    players_over += body(FIRST["North"], SECOND["North"], FIRST["South"], SECOND["South"])
    for rows in (games_over, players_over):
        assert (totals(read_for_sure(rows)), names(read(rows))) == (BOTH, [f"{word} 1", f"{word} 2"])


def test_games_that_would_share_a_name_get_their_title_date_or_number():
    def tab(first, second):
        return [*first, *pad(**FIRST), [], *second, *pad(**SECOND)]

    tabs = {
        "Titles": tab([["Semi-final"]], [["Final"]]),
        "Dates": tab([["Date", "2026-01-09"]], [["Date", "2026-01-16"]]),
        "Plain": tab([["Club night"]], []),
        "One": [["Final"], *pad(**FIRST)],
    }
    expected = ["Semi-final", "Final", "Dates (2026-01-09)", "Dates (2026-01-16)", "Plain (1)", "Plain (2)", "One"]
    assert names(read_for_sure(as_xlsx(tabs))) == expected


@pytest.mark.parametrize("known", [True, False])
def test_the_halves_of_a_card_may_stand_side_by_side(known):
    header, *boxes = pad(**FIRST)
    boxes = boxes if known else [[f"Zz{chr(ord('a') + n)}", *row[1:]] for n, row in enumerate(boxes)]
    upper = [*boxes[:6], ["Bonus", 35, 0], ["", "", ""]]
    rows = [
        [*left, "", *right]
        for left, right in zip([header, *upper], [header, *boxes[6:], ["Total", 301, 136]], strict=True)
    ]
    assert totals(read_for_sure([*rows, [], *rows])) == [BOTH[0]] * 2


def test_labels_may_stand_to_the_right():
    assert totals(read_for_sure([[*row[1:], row[0]] for row in pad(**FIRST)])) == BOTH[:1]


def test_with_labels_on_the_right_the_name_of_an_absent_player_is_no_label():
    rows = pad(North=FULL_YAHTZEE, Max=dict.fromkeys(BOXES, ""), South=POOR_YAHTZEE)
    assert totals(read_for_sure([[*row[1:], row[0]] for row in rows])) == BOTH[:1]


def test_alike_columns_need_no_headings():
    [game] = played_games("balut", 1)
    categories = [box.removesuffix(".1") for box in game["North"] if box.endswith(".1")]
    rows = [["", "North", "", "", "", "Sum", "South"]]
    for category in categories:
        north, south = ([card[f"{category}.{column}"] for column in "1234"] for card in game.values())
        rows.append([category, *north, sum(north), *south])
    assert totals(read_for_sure(rows, "balut")) == [[(player, card["total"]) for player, card in game.items()]]


def test_a_players_column_may_be_several_cells_wide():
    lucky = FULL_YAHTZEE | {"fives": 25, "fours": 20}
    rows = [["", "North", "", "", "South", ""], *([box, lucky[box], "", "", "", POOR_YAHTZEE[box]] for box in BOXES)]
    assert totals(read_for_sure([*rows, ["Yahtzee bonus", "✓", "✓"]])) == [[("North", 519), ("South", 136)]]


def test_dice_beside_a_players_points_are_checked():
    rows = [["", "North", ""], ["", "Dice", "Points"], ["Ones", "1 1 1 2 3", 3], ["Twos", "2 2 3 4 5", 6]]
    assert faults(read([*rows, *([box] for box in BOXES[2:])])) == [("points_mismatch", "C4")]


def test_a_long_tables_column_of_dice_is_checked():
    header, *boxes = long([{"North": FULL_YAHTZEE}])
    dice = {"ones": "[1, 1, 1, 4, 6]", "twos": "[2, 2, 3, 4, 6]"}
    assert faults(read([[*header, "dice"], *([*row, dice.get(row[2], "")] for row in boxes)])) == [
        ("points_mismatch", "D3")
    ]


def test_lists_of_allowed_values_and_notes_in_the_margin_are_passed_over():
    rows = pad(**FIRST)
    rows[0] += ["", "Paid", "", "Allowed"]
    for face, row in enumerate(rows[1:7], start=1):
        row += ["", 5 if face == 1 else "", "", *range(0, 6 * face, face)]
    assert totals(read_for_sure(rows)) == BOTH[:1]


def test_a_full_stop_after_one_name_does_not_split_its_card():
    rows = long([FIRST])
    rows[3][1] = "North."
    assert totals(read_for_sure(rows)) == BOTH[:1]


@pytest.mark.parametrize(
    "around",
    [
        lambda rows: [*rows, [], ["Standings"], ["Player", "Wins", "Points"], ["North", 3, 900], ["South", 1, 700]],
        lambda rows: [["Player", "Wins"], ["North", 3], ["South", 1], [], *rows],
        lambda rows: [
            [*row, "", *more] for row, more in zip_longest(rows, [["Name", "Sum"], ["North", 301]], fillvalue=[])
        ],
        lambda rows: [[number or "#", *row] for number, row in enumerate(rows)],
    ],
    ids=["standings below", "standings above", "standings beside", "numbered rows"],
)
@pytest.mark.parametrize("rows", [pad(**FIRST), wide([FIRST])], ids=["pad", "wide"])
def test_another_table_or_a_numbering_is_no_part_of_the_cards(around, rows):
    assert totals(read_for_sure(around(rows))) == BOTH[:1]


def test_pads_of_one_player_each_are_one_game_unless_something_parts_them():
    north, south = pad(North=FULL_YAHTZEE), pad(South=POOR_YAHTZEE)
    assert totals(read_for_sure([["Club night"], *north, [], *south])) == BOTH[:1]
    assert names(read_for_sure([["Monday"], *north, [], ["Friday"], *south])) == ["Monday", "Friday"]


@pytest.mark.parametrize("header", [["Category", "Hint", "Score"], ["Choice", "Points", "Used"]])
def test_the_heading_of_a_column_of_remarks_is_no_player(header):
    rows = [
        [box, "yes", points] if header[1] == "Hint" else [box, points, "yes"] for box, points in FULL_YAHTZEE.items()
    ]
    assert totals(read_for_sure([header, *rows])) == [[(None, 301)]]


def test_cards_with_the_same_slips_do_not_sum_each_other_up():
    assert len(results(read(pad(**dict.fromkeys("ABCD", FULL_YAHTZEE | {"fives": 18}))))) == 4
