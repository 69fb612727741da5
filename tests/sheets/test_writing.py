"""Choosing a photo's numbers by the rules. What the model sees is given, so that each case is exact."""

import random
from itertools import cycle

import pytest

import scorepad
from scorepad.photos.results import Writing
from scorepad.variants.catalog import catalog
from tests.helpers.made_photos import made_sheet
from tests.helpers.made_photos.transcripts import as_photos, rows_of

CARD = {
    **{"Aces": 3, "Twos": 6, "Threes": 9, "Fours": 12, "Fives": 10, "Sixes": 18, "Sum": 58, "Bonus": 0},
    **{"3 of a Kind": 17, "4 of a Kind": 26, "Full House": 25, "Small Straight": 30, "Large Straight": 40},
    **{"Yahtzee": 50, "Chance": 21, "Yahtzee Bonus": "", "Lower Sum": 209, "Grand Total": 267},
}
NO_SUMS = {"Sum": "", "Bonus": "", "Lower Sum": "", "Grand Total": ""}
CELLS = {label: f"B{row}" for row, label in enumerate(CARD, start=2)}


def table(changes):
    return [["", "North"], *map(list, (CARD | changes).items())]


@pytest.fixture
def read(monkeypatch):
    return lambda rows, variant="yahtzee", **options: scorepad.check_sheet(
        as_photos(monkeypatch, rows), variant, **options
    )


def card_of(report):
    [card] = report.games[0].results
    return card


def doubts(card):
    return {each.cell: each.candidates for each in card.findings if each.code == "unsure_writing"}


def faults(card):
    return [(each.code, each.cell, each.written) for each in card.findings if each.severity == "error"]


def test_a_clear_card_needs_no_review(read):
    report = read(table({}))
    assert (card_of(report).player, card_of(report).total, card_of(report).findings) == ("North", 267, ())
    assert not report.needs_review


@pytest.mark.parametrize(
    ("changes", "label", "text"),
    [
        ({"Threes": {4: 0.6, 9: 0.4}} | NO_SUMS, "Threes", "9"),
        ({"Chance": {27: 0.7, 21: 0.3}}, "Chance", "21"),
        ({"Grand Total": {261: 0.6, 267: 0.4}}, "Grand Total", "267"),
        ({"Sum": {38: 0.8, 58: 0.2}, "Fives": {15: 0.5, 10: 0.5}}, "Fives", "10"),
    ],
)
def test_the_rules_and_the_sums_decide_what_the_writing_leaves_close(read, changes, label, text):
    report = read(table(changes))
    assert (card_of(report).total, card_of(report).findings) == (267, ())
    assert {cell.cell: cell.text for cell in report.photos[0].cells}[CELLS[label]] == text


def test_a_clearly_wrong_sum_is_a_fault_and_no_doubt(read):
    card = card_of(read(table({"Lower Sum": 219, "Grand Total": 277})))
    assert faults(card) == [("wrong_total", "B18", 219), ("wrong_total", "B19", 277)]
    assert (card.total, doubts(card)) == (267, {})


def test_a_slip_that_is_carried_on_is_not_hidden_by_misreading_a_box(read):
    card = card_of(read(table({"3 of a Kind": {17: 0.99, 27: 0.002}, "Lower Sum": 219, "Grand Total": 277})))
    assert set(doubts(card)[CELLS["3 of a Kind"]]) == {17, 27}


def test_a_clear_entry_that_cannot_be_stays_a_fault_although_the_sums_would_mend_it(read):
    card = card_of(read(table({"Fours": {13: 0.9999, 12: 1e-6}})))
    assert faults(card)[0] == ("impossible_score", CELLS["Fours"], 13)
    assert next(each.suggested for each in card.findings if each.code == "impossible_score") == 12


def test_a_total_is_doubted_where_the_player_may_have_slipped_as_well_as_the_reader(read):
    report = read(table({"Grand Total": {277: 0.99, 267: 0.003}}))
    assert set(doubts(card_of(report))[CELLS["Grand Total"]]) == {267, 277}
    assert report.needs_review


@pytest.mark.parametrize(
    ("changes", "candidates"),
    [
        ({"Chance": {21: 0.7, 27: 0.3}}, (21, 27)),
        ({"Sixes": {17: 0.97, 12: 0.02}}, (12, 17)),
        ({"Aces": {1: 0.6, None: 0.4}}, (1, None)),
    ],
)
def test_a_box_that_no_sum_confirms_needs_clear_writing(read, changes, candidates):
    [label] = changes
    assert doubts(card_of(read(table(changes | NO_SUMS)))) == {CELLS[label]: candidates}


def test_two_misreadings_that_would_cancel_in_the_sum_are_both_doubted(read):
    card = card_of(read(table({"3 of a Kind": {17: 0.6, 11: 0.4}, "Chance": {21: 0.6, 27: 0.4}})))
    assert doubts(card) == {CELLS["3 of a Kind"]: (17, 11), CELLS["Chance"]: (21, 27)}


def test_a_scribble_is_doubted_even_where_the_sums_tell_its_value(read):
    assert doubts(card_of(read(table({"Chance": {}})))) == {CELLS["Chance"]: (21,)}


@pytest.mark.parametrize(("value", "total"), [(21, 267), (27, 273), ("5 5 5 5 6", 272)])
def test_a_correction_settles_a_doubt_even_with_what_was_read(read, value, total):
    report = read(table({"Chance": {21: 0.7, 27: 0.3}} | NO_SUMS), corrections={CELLS["Chance"]: value})
    assert (card_of(report).total, report.needs_review) == (total, False)


def test_a_correction_is_never_overruled_and_helps_to_choose_the_other_cells(read):
    changes = {"3 of a Kind": {17: 0.6, 11: 0.4}, "Chance": {21: 0.6, 27: 0.4}}
    card = card_of(read(table(changes), corrections={CELLS["Chance"]: 27}))
    assert (card.boxes["three_of_a_kind"], card.findings) == (11, ())
    card = card_of(read(table({}), corrections={CELLS["Fours"]: 13}))
    assert faults(card)[0] == ("impossible_score", CELLS["Fours"], 13)


@pytest.mark.parametrize(
    ("changes", "total"),
    [({"Lower Sum": 309, "Grand Total": 367}, 367), ({}, 267), ({"Yahtzee": 0} | NO_SUMS, 217)],
)
def test_a_cross_for_the_extra_bonus_is_one_or_none_as_the_card_shows(read, changes, total):
    card = card_of(read(table({"Yahtzee Bonus": Writing("X", 0.9, {0: 0.9}, 0)} | changes)))
    assert (card.total, card.findings) == (total, ())


def test_labels_are_found_amid_the_print_around_them(read):
    printed = {
        "Aces": "Aces · = 1",
        "Threes": "Threcs 8 =3",
        "Sum": "TOTAL",
        "Bonus": "BONUS If total score is 63 or over",
        "Small Straight": "SM Straight Sequence of 4",
        "Large Straight": "LG Stralght Sequence of 5",
        "Yahtzee": "YANTZEE 5 of a Kind",
        "Lower Sum": "TOTAL Of Lower Section",
    }
    hints = {"Full House": "SCORE 25", "Sum": "→", "Grand Total": "—"}
    rows = [[printed.get(label, label), hints.get(label, "Add total of all dice"), CARD[label]] for label in CARD]
    rows[15:16] = [["YAHTZEE", "X FOR EACH BONUS", ""], ["BONUS", "SCORE 100 PER X", ""]]
    report = read(rows)
    assert (card_of(report).player, card_of(report).total, card_of(report).valid) == (None, 267, True)
    assert [(note.code, note.cell, note.doubt) for note in report.findings] == [("player_assumed", "C1", False)]


@pytest.mark.parametrize("hint", ["", "only the {} count"])
def test_pictures_of_dice_serve_as_labels(read, hint):
    rows = [[label, "", value] for label, value in table({})]
    for row, noise in zip(rows[1:7], ["", "8", "·", "::", "", "88"], strict=True):
        row[:2] = noise, hint.format(row[0])
    report = read(rows)
    assert (card_of(report).total, report.needs_review) == (267, False)


@pytest.mark.parametrize("label", ["Total des {face}", "{face} [total]", "Sum of the {word}"])
def test_a_face_in_a_phrase_is_not_taken_for_a_sum(read, label):
    rows = table({})
    for face, row in enumerate(rows[1:7], start=1):
        row[0] = label.format(face=face, word=row[0])
    assert (card_of(read(rows)).total, card_of(read(rows)).findings) == (267, ())


def test_no_box_is_changed_to_make_up_for_a_line_that_is_cropped_away(read):
    card = card_of(read(table({"Threes": {9: 0.6, 12: 0.01}})[2:]))
    assert (card.boxes["threes"], [code for code, _, _ in faults(card)]) == (9, ["missing_category"])


def test_cards_may_run_across_the_page(read):
    rows = list(zip(*table({"Chance": {27: 0.7, 21: 0.3}}), strict=True))
    assert (card_of(read(rows)).player, card_of(read(rows)).total) == ("North", 267)


def test_a_name_that_cannot_be_read_is_not_guessed(read):
    rows = [[*row, row[1]] for row in table({})]
    rows[0][2] = Writing("Smxh", 0.3, {}, 0)
    assert [card.player for card in read(rows).games[0].results] == ["North", None]


@pytest.mark.parametrize(
    ("over", "head", "player"),
    [
        (["Yahtzee", "DELUXE"], [["", ""]], None),
        (["", "North"], [], "North"),
        (["NAME North", ""], [["", "Game 1"]], "North"),
        (["Name", "North"], [["", "Game 1"]], "North"),
        (["Yahtzee", "Name: North"], [["", "Game 1"]], "North"),
        (["Yahtzee", "NAME ____"], [["", "Game 1"]], None),
    ],
)
def test_of_the_print_over_the_table_only_a_name_is_taken(monkeypatch, over, head, player):
    photos = as_photos(monkeypatch, [over, *head, *table({})[1:]], table_top=1)
    report = scorepad.check_sheet(photos, "yahtzee")
    assert (card_of(report).player, report.needs_review) == (player, False)


def test_stray_marks_in_an_empty_column_make_no_card_but_a_first_score_does(read):
    rows = [[*row, "", ""] for row in table({})]
    rows[0][2], rows[2][2] = "South", 4
    rows[3][3], rows[9][3] = {1: 0.3, 0: 0.2}, {0: 0.6}
    assert [(card.player, card.total) for card in read(rows).games[0].results] == [("North", 267), ("South", 4)]


def test_clear_writing_is_not_overruled_by_the_sums_without_a_doubt(read):
    assert doubts(card_of(read(table({"Fours": {13: 0.97, 12: 0.02}})))) == {CELLS["Fours"]: (12, 13)}


def test_a_fixed_score_in_the_wrong_line_is_reported(read):
    slip = {"Large Straight": {0: 0.3, 8: 0.01}, "Yahtzee": {40: 0.5, 404: 0.1}, "Lower Sum": 159, "Grand Total": 217}
    assert faults(card_of(read(table(slip)))) == [("impossible_score", CELLS["Yahtzee"], 40)]


def test_hints_that_are_too_blurred_to_read_make_no_card(read):
    blurs = cycle([{0: 0.35, 6: 0.1}, {51: 0.7}, "SCORE 25", {5: 0.3, 0: 0.2}, 0])
    rows = [[label, next(blurs) if label else "", value] for label, value in table({})]
    assert card_of(read(rows)).total == 267


def test_a_card_whose_name_is_cropped_away_can_be_named(monkeypatch):
    photos = as_photos(monkeypatch, table({})[1:], table({}))
    [doubt] = [note for note in scorepad.check_sheet(photos).findings if note.doubt]
    assert (doubt.code, doubt.file, doubt.cell) == ("player_assumed", "File 1", "B1")
    report = scorepad.check_sheet(photos, corrections={"File 1:Sheet1!B1": "South"})
    assert ([(row.player, row.total) for row in report.season], report.needs_review) == (
        [("South", 267), ("North", 267)],
        False,
    )


def test_strokes_beside_the_title_of_a_section_are_no_sum(read):
    rows = table({})
    rows.insert(9, ["LOWER SECTION", 1])
    assert card_of(read(rows)).findings == ()


def test_house_rules_are_found_and_not_mended_away(read):
    rows = [[*row, row[1]] for row in table({"Full House": 35, "Lower Sum": 219, "Grand Total": 277})]
    rows[0][2] = "South"
    report = read(rows, "auto")
    assert [(card.total, card.findings) for card in report.games[0].results] == [(277, ()), (277, ())]
    assert report.definition["categories"][0]["id"] == "full_house"


@pytest.mark.parametrize("game", catalog())
def test_the_sums_of_every_game_put_a_close_misreading_right(read, game):
    sheet = made_sheet(1, game, "own_pad", players=1, wrong_sums=0)
    rows = rows_of(sheet.layout)
    ones = next(row for row in rows if isinstance(row[1], int))
    ones[1] = {ones[1] + random.Random(game).choice([1, 2]): 0.6, ones[1]: 0.4}
    card = card_of(read(rows, game))
    assert (dict(card.boxes), card.total, doubts(card)) == (sheet.cards[0].boxes, sheet.cards[0].total, {})


def test_photos_and_typed_sheets_make_one_season(monkeypatch):
    photos = as_photos(monkeypatch, table({}), table({"Chance": {21: 0.7, 27: 0.3}} | NO_SUMS))
    typed = "\n".join(f"{label},{value}" for label, value in table({})).encode()
    report = scorepad.check_sheet([photos[0], typed, photos[1]])
    assert [(row.player, row.played, row.total) for row in report.season] == [("North", 3, 801)]
    assert [photo.file for photo in report.photos] == ["File 1", "File 3"]
    [doubt] = report.games[2].results[0].findings
    assert (doubt.file, doubt.cell, doubt.box, doubt.doubt) == ("File 3", CELLS["Chance"], "chance", True)
    assert not scorepad.check_sheet(photos, corrections={f"File 2:Sheet1!{doubt.cell}": 21}).needs_review


@pytest.mark.parametrize(
    ("rows", "says"),
    [
        ([["Milk", 2], ["Eggs", 12], ["Bread", 1]], "No scorecard was found"),
        ([[label, "Add the dice", ""] for label in CARD], "is blank"),
        (table({label: {value: 0.001} for label, value in CARD.items() if value}), "too small or blurred"),
    ],
)
def test_a_picture_that_gives_no_card_is_refused_with_what_to_do(read, rows, says):
    with pytest.raises(scorepad.Problem, match=says) as refusal:
        read(rows, "auto")
    assert refusal.value.code == "unreadable_sheet"


def damaged(rng, rows):
    """Returns the rows with cells misread, blurred or lost, and perhaps a line missing or doubled."""
    odd = ["", "X", "XX", "?", "-6", "Name", "Total", "Yahtzee", "Bonus", "⚀", '"', 0, 1999, {}, {None: 0.45, 1: 0.4}]
    rows = [[rng.choice(odd) if rng.random() < 0.06 else value for value in row] for row in rows]
    at = rng.randrange(len(rows))
    rows[at : at + 1] = [rows[at]] * rng.choice([0, 1, 1, 2])
    return list(zip(*rows, strict=True)) if rng.random() < 0.2 else rows


@pytest.mark.parametrize("seed", [*range(6), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(6, 40))])
def test_whatever_is_seen_each_doubt_has_its_cell_and_starts_with_what_was_taken(monkeypatch, seed):
    rng = random.Random(seed)
    sheet = made_sheet(seed, rng.choice([None, rng.choice(list(catalog()))]), players=2)
    photos = as_photos(monkeypatch, damaged(rng, rows_of(sheet.layout)), table_top=rng.choice([0, 0, 1]))
    values = [None, -5, 99_900, "x", "1 1 1 1 1", "North"]
    corrections = {f"{rng.choice('ABCD')}{rng.randint(1, 24)}": rng.choice(values) for _ in range(rng.randrange(4))}
    report = scorepad.check_sheet(photos, rng.choice([sheet.game, "auto"]), corrections=corrections)
    texts = {cell.cell: cell.text for cell in report.photos[0].cells}
    for card in (card for game in report.games for card in game.results):
        for cell, (taken, *_) in doubts(card).items():
            assert report.needs_review
            assert cell not in corrections
            assert texts[cell] in ("" if taken is None else str(taken), "X" * (taken or 0))
