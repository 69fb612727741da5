"""A sheet needs review unless the check proves its reading."""

import pytest

from tests.helpers.cards import FAIR_YAHTZEE, FULL_YAHTZEE, POOR_YAHTZEE, UPPER_63
from tests.helpers.sheets import LAYOUTS, as_xlsx, doubts, faults, long, pad, read, results, stacked, totals, wide

TWO = {"North": FULL_YAHTZEE, "South": POOR_YAHTZEE}
OTHER = {"North": FAIR_YAHTZEE, "South": FULL_YAHTZEE}
BLANK = dict.fromkeys(FULL_YAHTZEE, "")


def codes(sheet, variant="yahtzee", **told):
    return {code for code, _ in doubts(read(sheet, variant, **told))}


# Every number is accounted for


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("wrong", [3, 7, 13])
def test_a_strip_of_a_cards_length_is_a_faulty_card_however_many_entries_are_impossible(wrong, layout):
    wrecked = POOR_YAHTZEE | dict.fromkeys(list(POOR_YAHTZEE)[:wrong], 77)
    answer = read(LAYOUTS[layout]([TWO | {"South": wrecked}]), "auto")
    assert [(card["player"], card["counted_total"]) for card in results(answer)] == [("North", 301), ("South", None)]


def test_a_wrecked_card_on_a_pad_of_its_own_is_a_faulty_card():
    answer = read(stacked([{"North": FULL_YAHTZEE}, {"South": dict.fromkeys(POOR_YAHTZEE, 77)}]))
    assert [card["valid"] for card in results(answer)] == [True, False]


@pytest.mark.parametrize("on_its_own_tab", [False, True])
def test_a_table_of_statistics_is_passed_over_only_if_it_sums_up_the_cards(on_its_own_tab):
    games = [TWO, OTHER] * 3

    def sheet(change):
        sums = {name: {box: change(sum(game[name][box] for game in games)) for box in BLANK} for name in TWO}
        return as_xlsx({"A": stacked(games), "B": pad(**sums)}) if on_its_own_tab else stacked([*games, sums])

    answer = read(sheet(lambda total: total))
    assert (len(answer["games"]), answer["valid"], doubts(answer)) == (6, True, [])
    unproved = read(sheet(lambda total: total + 1))
    assert unproved["needs_review"] if on_its_own_tab else not unproved["valid"]


def test_a_row_of_sums_under_many_cards_is_no_card():
    rows = wide([TWO, OTHER] * 10)
    sums = [sum(column) for column in list(zip(*rows[1:], strict=True))[2:]]
    answer = read([*rows, ["", "Alle", *sums]])
    assert (len(results(answer)), doubts(answer)) == (40, [])


def test_a_pad_beside_a_long_table_is_read():
    rows = long([TWO, OTHER])
    for row, more in zip(rows, pad(East=FAIR_YAHTZEE), strict=False):
        row += ["", *more]
    answer = read(rows)
    assert ([("East", 235)] in totals(answer), doubts(answer)) == (True, [])


def test_known_labels_with_numbers_that_no_table_takes_in_are_a_doubt():
    scattered = [
        [label, points] for label, points in zip(["Ones", "Twos", "Boat", "Junk"], [3, 6, 25, 22], strict=True)
    ]
    card = {{"full_house": "Boat", "chance": "Junk"}.get(box, box): points for box, points in FULL_YAHTZEE.items()}
    assert doubts(read(as_xlsx({"A": pad(North=card), "B": scattered}))) == [("card_skipped", "A1")]


def test_a_player_with_a_total_and_no_boxes_is_a_doubt():
    rows = pad(North=FULL_YAHTZEE | {"Total": 301}, South=BLANK | {"Total": 320})
    assert doubts(read(rows)) == [("card_skipped", "C1")]
    assert codes(rows, labels={"South": None}) == set()


def test_a_line_after_the_total_is_passed_over_only_if_it_has_a_label_and_the_total_matches():
    def sheet(north, south, label):
        return [*pad(**TWO), ["Total", north, south], [label, 17, 9]]

    assert [codes(sheet(*each)) for each in [(301, 136, "Fee"), (301, 137, "Fee")]] == [set(), set()]
    assert "unexplained_line" in codes(sheet(301, 136, "")) & codes(sheet(318, 145, "Fee"))


# Every written total was compared

RESULTS = {
    "by name": lambda north, south: [["Player", "Wins", "Sum"], ["North", 1, north + 235], ["South", 1, south + 301]],
    "by game": lambda north, south: [["", "North", "South"], ["Game 1", north, south], ["Game 2", 235, 301]],
    "headed": lambda north, south: [["Game", "North total", "total_south"], [1, north, south], [2, 235, 301]],
}


@pytest.mark.parametrize("table", RESULTS)
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("on_its_own_tab", [False, True])
def test_the_totals_in_a_table_of_results_are_compared(table, layout, on_its_own_tab):
    def sheet(*written):
        cards, summary = LAYOUTS[layout]([TWO, OTHER]), RESULTS[table](*written)
        return as_xlsx({"A": cards, "B": summary}) if on_its_own_tab else [*cards, [], *summary]

    assert (codes(sheet(301, 136)), codes(sheet(301, 146))) == (set(), {"total_differs"})


def test_totals_under_a_label_that_says_nothing_of_them_are_compared():
    assert codes([*pad(**TWO), ["Result", 301, 136]]) == set()
    assert doubts(read([*pad(**TWO), ["Result", 301, 163]])) == [("total_differs", "C15")]
    assert codes([*pad(**TWO), ["Result", 266, 146]]) == {"unexplained_line"}


def test_a_total_that_stands_apart_with_no_name_is_compared():
    assert [codes([*pad(), [], ["", "", "", "Total", total]]) for total in (301, 266)] == [set(), {"total_differs"}]


def test_where_most_cards_miss_their_totals_the_rules_are_in_doubt():
    def sheet(*written):
        return [*pad(North=FULL_YAHTZEE, South=POOR_YAHTZEE, West=FAIR_YAHTZEE), ["Total", *written]]

    assert (codes(sheet(311, 146, 245)), codes(sheet(311, 136, 235))) == ({"rules_in_doubt"}, set())


# The game was earned


def test_zeros_are_no_evidence_for_a_game():
    labels = "Enere Toere Treere Firere Femmere Seksere Par To_par Tre_like Fire_like Liten Stor Hus Sjanse Yatzy"
    north = dict.fromkeys(labels.split(), 0) | {"Treere": 6, "Par": 8}
    answer = read(pad(North=north, South=north | {"Enere": 2}), "auto")
    assert (answer["variant"], "unfinished_card" in dict(doubts(answer))) == ("yatzy", True)


def test_a_sentence_is_no_label():
    sentence = "We stayed on after the last game and then paid for this many drinks"
    card = {sentence if box == "chance" else box: points for box, points in FULL_YAHTZEE.items()}
    assert doubts(read(pad(North=card))) == [("label_assumed", "A14")]


def test_another_game_that_fits_as_well_with_another_result_is_a_doubt():
    card = FULL_YAHTZEE | {"fives": 25, "yahtzee bonus": "✓"}
    unnamed = {box.replace("yahtzee", "5 of a kind"): points for box, points in card.items()}
    assert (codes(pad(North=card), "auto"), codes(pad(North=unnamed), "auto")) == (set(), {"variant_assumed"})


# Every card has its person


@pytest.mark.parametrize("name", ["Total", "Category", "chance", "The winter league of our street"])
def test_a_label_a_heading_or_a_title_alone_is_no_name(name):
    rows = [["Box", name], *pad()[1:]]
    assert (codes(rows), codes(rows, players={name: name})) == ({"player_assumed"}, set())


def test_a_card_without_a_name_is_a_doubt_where_others_have_one():
    rows = pad(**{"North": FULL_YAHTZEE, "": POOR_YAHTZEE})
    assert (doubts(read(rows)), codes(rows, corrections={"C1": "South"})) == ([("player_assumed", "C1")], set())


@pytest.mark.parametrize(("above", "is_doubted"), [("NORTH FINAL SCORES", True), ("Yahtzee", False), ("Scores", False)])
def test_unused_text_where_a_name_would_stand_is_a_doubt(above, is_doubted):
    rows = [[above], [], *pad()[1:]]
    assert codes(rows) == ({"player_assumed"} if is_doubted else set())
    assert not is_doubted or codes(rows, labels={above: None}) == set()


def test_titles_that_differ_over_cards_without_names_are_a_doubt():
    def sheet(*titles):
        return [row for title in titles for row in ([title], *pad()[1:], [])]

    assert codes(sheet("North's Yahtzee card", "South's Yahtzee card")) == {"player_assumed"}
    assert codes(sheet("Yahtzee 1", "Yahtzee 2")) == set()


def test_a_name_over_a_pad_is_no_title_that_parts_games():
    rows = [row for name, card in TWO.items() for row in ([f"Player: {name}"], *pad(North=card)[1:], [])]
    assert totals(read(rows)) == [[("North", 301), ("South", 136)]]


def test_the_examples_in_a_table_of_the_rules_are_no_player():
    answer = read(stacked([{"Example": FAIR_YAHTZEE}, TWO]))
    assert (totals(answer), doubts(answer)) == ([[("North", 301), ("South", 136)]], [("card_skipped", "B1")])


def test_tabs_that_may_be_named_after_their_players_are_a_doubt():
    assert codes(as_xlsx({"North": pad()[1:], "South": pad()[1:]})) == {"player_assumed"}
    assert codes(as_xlsx({"Game 1": pad()[1:], "Game 2": pad()[1:]})) == set()


# The season adds up


@pytest.mark.parametrize(
    ("first", "second", "are_similar"),
    [
        *(("North", slip, True) for slip in ("Nroth", "Nort", "Northh", "Morth", "Nörth")),
        ("Jean-Luc", "Jean Luc", True),
        ("Player 1", "Player 2", False),
        ("Team A", "Team B", False),
        ("P1", "P12", False),
        ("East", "West", False),
        ("Jo", "Bo", False),
    ],
)
def test_names_that_are_one_slip_apart_and_never_meet_are_a_doubt(first, second, are_similar):
    apart = stacked([{first: FULL_YAHTZEE, "Hill": POOR_YAHTZEE}, {second: FULL_YAHTZEE, "Hill": POOR_YAHTZEE}])
    assert codes(apart) == ({"similar_players"} if are_similar else set())
    assert codes([*apart, *pad(**{first: FULL_YAHTZEE, second: POOR_YAHTZEE})]) == set()


@pytest.mark.parametrize(
    ("games", "is_doubted"),
    [
        ([{"North": BLANK | UPPER_63, "South": BLANK | UPPER_63}], False),
        ([{"North": POOR_YAHTZEE | {"ones": ""}, "South": POOR_YAHTZEE | {"twos": ""}}], False),
        ([{"North": FULL_YAHTZEE | {"chance": ""}}], False),
        ([{"North": FULL_YAHTZEE, "South": BLANK | UPPER_63}], True),
        ([{"North": POOR_YAHTZEE | {"yahtzee": ""}}], True),
        ([dict.fromkeys(TWO, FULL_YAHTZEE | {"yahtzee": ""})], True),
        ([{"North": POOR_YAHTZEE | {"ones": ""}, "South": POOR_YAHTZEE | {"twos": ""}}, TWO], True),
    ],
    ids=["halfway", "last round", "chance left", "one complete", "alone", "no zeros written", "a later game"],
)
def test_an_open_box_is_a_doubt_where_the_game_seems_over(games, is_doubted):
    assert codes(stacked(games)) == ({"unfinished_card"} if is_doubted else set())


@pytest.mark.parametrize("missing", ["South", "East"])
def test_a_name_that_is_left_out_of_a_long_table_starts_no_second_game_in_silence(missing):
    rows = long([TWO | {"East": FAIR_YAHTZEE, "West": POOR_YAHTZEE}])
    assert "game_assumed" in codes([[cell if cell != missing else "" for cell in row] for row in rows])


def test_a_name_that_is_typed_for_another_starts_no_second_game_in_silence():
    rows = pad(**TWO, East=FAIR_YAHTZEE)
    rows[0][2] = "North"
    assert (doubts(read(rows)), codes(rows, corrections={"C1": "South"})) == ([("game_assumed", "C1")], set())


@pytest.mark.parametrize(("row", "typed"), [(1, ""), (2, 11), (6, "n/a")])
def test_a_slip_in_a_games_number_takes_no_card_out_of_its_game_in_silence(row, typed):
    rows = wide([TWO | {"East": FAIR_YAHTZEE}] * 2)
    right, rows[row][0] = rows[row][0], typed
    assert doubts(read(rows)) == [("game_assumed", f"B{row + 1}")]
    for told in ({f"A{row + 1}": right}, {f"B{row + 1}": rows[row][1]}):
        assert codes(rows, corrections=told) == set()


def test_a_name_that_is_spelt_in_two_ways_over_the_halves_of_a_card_is_a_doubt():
    header, *boxes = pad(**TWO)
    halves = zip([["", "Nort", "South"], *boxes[:6], [""] * 3], [header, *boxes[6:]], strict=True)
    rows = [[*upper, "", *lower] for upper, lower in halves]
    assert (doubts(read(rows)), codes(rows, players={"Nort": "North"})) == ([("similar_players", "B1")], set())


def test_dashes_that_may_be_open_boxes_are_a_doubt():
    rows = pad(North=dict.fromkeys(BLANK, "-") | {"ones": 3, "chance": 20})
    assert (faults(read(rows)), codes(rows), codes(rows, blanks="zero")) == ([], {"unfinished_card"}, set())
