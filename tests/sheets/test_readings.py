"""Lines whose labels are not known are matched by their numbers."""

import pytest

import scorepad.sheets.tab_reading
from tests.helpers.api import defects, send_form
from tests.helpers.cards import FAIR_YAHTZEE, FULL_YAHTZEE, GAMES_OF_ONE_COLUMN, POOR_YAHTZEE
from tests.helpers.sheets import (
    LAYOUTS,
    as_csv,
    doubts,
    faults,
    pad,
    played_games,
    read,
    results,
    stacked,
    totals,
    wide,
)

THREE = {"North": FULL_YAHTZEE, "South": POOR_YAHTZEE, "West": FAIR_YAHTZEE}
THREE_TOTALS = [[("North", 301), ("South", 136), ("West", 235)]]


def unlabelled(rows):
    """A pad whose labels say nothing."""
    return [rows[0], *([f"Zz{chr(ord('a') + n)}", *row[1:]] for n, row in enumerate(rows[1:]))]


def with_lines(rows, between=(), below=()):
    return [*rows[:7], *between, *rows[7:], *below]


def assumed(answer):
    notes = [note for note in answer["findings"] if note["code"] == "label_assumed"]
    return {note["written"]: note.get("box") or note["sum"] for note in notes}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("variant", GAMES_OF_ONE_COLUMN)
def test_cards_with_no_known_label_are_read_in_every_game_and_layout(variant, layout):
    games = played_games(variant, 3)
    renamed = [
        {
            player: {f"Zz{chr(ord('a') + n)}": value for n, value in enumerate(card.values())}
            for player, card in game.items()
        }
        for game in games
    ]
    answer = read(LAYOUTS[layout](renamed), variant)
    assert totals(answer) == [[(player, card["total"]) for player, card in game.items()] for game in games]
    assert (faults(answer), doubts(answer)) == ([], [])


def test_each_assumed_line_is_one_note_with_its_cell_label_and_box_or_sum():
    rows = with_lines(pad(**THREE), [["Oben", 63, 42, 67], ["Geschenk", 35, 0, 35]], [["Alles", 301, 136, 235]])
    rows[11][0] = "Boot"
    answer = read(rows)
    assert assumed(answer) == {"Geschenk": "upper_bonus", "Boot": "full_house", "Alles": "total"}
    assert [note["cell"] for note in answer["findings"]] == ["A9", "A12", "A17"]
    assert (totals(answer), answer["valid"], answer["needs_review"]) == (THREE_TOTALS, True, False)


@pytest.mark.parametrize(
    ("label", "written", "meaning"),
    [
        ("Bonus if total score is 63 or more", [35, 0, 35], "upper_bonus"),
        ("Up. Sect. Bonus", [35, 0, 35], "upper_bonus"),
        ("Total incl. bonus", [98, 42, 102], "upper"),
        ("Sum before bonus", [63, 42, 67], "upper"),
    ],
)
def test_a_label_with_a_word_for_a_bonus_is_checked(label, written, meaning):
    assert assumed(read(with_lines(pad(**THREE), [[label, *written]]))) == {label: meaning}
    slipped = read(with_lines(pad(**THREE), [[label, written[0], 35, written[2]]]))
    assert (faults(slipped), doubts(slipped)) == ([("wrong_total", "C8")], [])


@pytest.mark.parametrize(("first", "second"), [("fours", "fives"), ("small_straight", "large_straight")])
@pytest.mark.parametrize("others", [{}, {"South": dict(POOR_YAHTZEE, small_straight=0)}])
def test_no_line_moves_to_make_one_card_valid(first, second, others):
    swapped = FULL_YAHTZEE | {first: FULL_YAHTZEE[second], second: FULL_YAHTZEE[first]}
    answer = read(unlabelled(pad(North=swapped, **others)))
    assert [finding["box"] for finding in results(answer)[0]["findings"] if finding["severity"] == "error"] == [
        first,
        second,
    ]


def test_lines_leave_the_cards_order_for_several_cards():
    rows = pad(**THREE)
    rows[-2:] = rows[-2:][::-1]
    answer = read(unlabelled(rows))
    assert (totals(answer), answer["valid"], answer["needs_review"]) == (THREE_TOTALS, True, False)


def test_a_close_second_with_another_verdict_is_a_doubt():
    rows = pad()
    rows[-2:] = rows[-2:][::-1]
    answer = read(unlabelled(rows))
    assert (answer["valid"], answer["needs_review"], doubts(answer)) == (False, True, [("label_assumed", "A13")])


def test_an_abbreviation_places_a_line_even_on_one_card():
    labels = ["1", "2", "3", "4", "5", "6", "Ch", "Y", "LS", "SS", "FH", "4K", "3K"]
    boxes = list(FULL_YAHTZEE.values())
    answer = read(pad(North=dict(zip(labels, boxes[:6] + boxes[:5:-1], strict=True))))
    assert (results(answer)[0]["boxes"], answer["needs_review"]) == (FULL_YAHTZEE, False)


@pytest.mark.parametrize("written", [1, 100, "✓"])
def test_a_line_that_explains_the_gap_to_the_total_counts_the_extras(written):
    lucky = FULL_YAHTZEE | {"fives": 25, "Encores": written, "Total": 411}
    answer = read(pad(North=lucky, South=POOR_YAHTZEE | {"Encores": 0, "Total": 136}))
    assert (assumed(answer), answer["valid"], answer["needs_review"]) == ({"Encores": "yahtzee_bonus"}, True, False)


def test_extras_that_no_sum_bears_out_are_a_doubt():
    answer = read(pad(North=FULL_YAHTZEE | {"fives": 25, "Encores": 100}))
    assert (totals(answer), doubts(answer)) == ([[("North", 411)]], [("label_assumed", "A15")])


@pytest.mark.parametrize("label", ["Season total", "Team total", "With handicap", "Points"])
def test_a_line_after_the_cards_own_total_is_passed_over(label):
    answer = read(with_lines(pad(**THREE), below=[["Total", 301, 136, 235], [label, 311, 156, 240]]))
    assert (answer["valid"], answer["needs_review"], [each["cell"] for each in answer["ignored"]]) == (
        True,
        False,
        ["A16"],
    )


@pytest.mark.parametrize(
    ("between", "below", "cell"), [([["Fee", 5, 5, 7]], [], "A8"), ([], [["Fee", 5, 5, 7]], "A15")]
)
def test_numbers_that_nothing_explains_are_a_doubt_until_labels_settle_them(between, below, cell):
    rows = with_lines(pad(**THREE), between, below)
    assert (totals(read(rows)), doubts(read(rows))) == (THREE_TOTALS, [("unexplained_line", cell)])
    assert not read(rows, labels={"fee": None})["needs_review"]


def test_ranks_under_an_unknown_label_are_no_doubt():
    assert doubts(read(with_lines(pad(**THREE), below=[["Posto", 1, 3, 2]]))) == []


def test_one_players_slip_does_not_fault_another():
    extra = {"Yahtzee bonus": 100}
    cards = {"North": POOR_YAHTZEE | extra | {"Lower total": 94}, "South": FULL_YAHTZEE | extra | {"Lower total": 303}}
    cards["South"]["fives"] = 25
    assert faults(read(pad(**cards))) == [("impossible_extras", "B15")]


def test_a_rare_line_is_read_though_the_first_cards_do_not_show_it():
    plain = POOR_YAHTZEE | {"Encores": 0, "Total": 136}
    lucky = FULL_YAHTZEE | {"fives": 25, "Encores": 100, "Total": 411}
    answer = read(wide([{"North": plain, "South": plain}] * 100 + [{"North": lucky, "South": plain}]))
    assert (answer["valid"], answer["needs_review"]) == (True, False)


def test_labels_overrule_words_and_numbers():
    rows = [["Who", "Reds", "Blues"], ["Side", "North", "South"], *pad(North=FULL_YAHTZEE, South=POOR_YAHTZEE)[1:]]
    labels = {"Who": "team", "side": "player", "Chance": "three_of_a_kind", "three_of_a_kind": "chance"}
    answer = read(rows, labels=labels)
    north = results(answer)[0]
    assert (north["player"], north["team"], north["boxes"]["chance"], answer["findings"]) == ("North", "Reds", 21, [])


@pytest.mark.parametrize(
    ("labels", "status", "defect"),
    [
        ('{"Q": "chanse"}', 422, ("unknown_id", "#/labels/Q")),
        ('{"Q": 3}', 400, ("invalid_request", "#/labels/Q")),
        ("Q=chance", 400, ("malformed_json", "#/labels")),
    ],
)
def test_labels_that_mean_nothing_are_refused(labels, status, defect):
    assert defects(send_form({"variant": "yahtzee", "file": as_csv(pad()), "labels": labels}), status) == [defect]


def test_where_the_search_runs_out_of_steps_that_is_a_doubt(monkeypatch):
    rows = unlabelled(pad(**THREE))
    assert not read(rows)["needs_review"]
    monkeypatch.setattr(scorepad.sheets.tab_reading, "STEPS_PER_READING", 0)
    assert ("search_cut_short", "A2") in doubts(read(rows))


def test_messages_use_the_sheets_own_labels():
    card = {"3 of a Kind" if box == "three_of_a_kind" else box: points for box, points in FULL_YAHTZEE.items()}
    [finding] = results(read(pad(North=card | {"3 of a Kind": 31})))[0]["findings"]
    assert finding["detail"] == "No roll scores 31 in '3 of a Kind'; the nearest is 30."
    rows = [["", "North", "", ""], ["", "x1", "x2", "x3"], *([box.title(), n, n, n] for box, n in FULL_YAHTZEE.items())]
    rows[2][3] = 7
    assert "in 'Ones' of column ×3;" in results(read(rows, "triple_yahtzee"))[0]["findings"][0]["detail"]


def test_stacked_pads_are_read_alike():
    rows = [row for game in (THREE, {"North": POOR_YAHTZEE}) for row in unlabelled(stacked([game])[:-1])]
    assert totals(read(rows)) == [*THREE_TOTALS, [("North", 136)]]
