"""Finding the game, and its house rules, from the cards."""

import pytest

from scorepad.problems import Problem
from scorepad.sheets.instructions import Instructions
from scorepad.sheets.labels.vocabulary import Vocabulary
from scorepad.sheets.labels.wording import SheetWording
from scorepad.sheets.layouts.search import find_tables
from scorepad.sheets.readings.evidence import Steps
from scorepad.sheets.readings.proposals import Proposer
from scorepad.sheets.readings.samples import group_by_labels
from scorepad.sheets.unpacking.text_files import read_text
from scorepad.variants.catalog import catalog
from tests.helpers.api import defects, post, upload
from tests.helpers.cards import FAIR_YAHTZEE, FULL_YAHTZEE, GAMES, POOR_YAHTZEE
from tests.helpers.clubs import club_sheet
from tests.helpers.sheets import LAYOUTS, as_csv, as_xlsx, doubts, faults, pad, played_games, read, stacked, totals


def note(answer, code):
    [found] = [finding for finding in answer["findings"] if finding["code"] == code]
    return found


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("variant", GAMES)
def test_auto_reads_every_built_in_game_in_spite_of_a_slip(variant, layout):
    games = played_games(variant, 4)
    truth = [[(player, card["total"]) for player, card in game.items()] for game in games]
    games[1]["South"]["total"] += 1
    answer = read(LAYOUTS[layout](games), "auto")
    assert (totals(answer), [code for code, _ in faults(answer)]) == (truth, ["wrong_total"])
    assert note(answer, "variant_assumed")["variant"] == answer["variant"]
    assert ("definition" in answer, answer["needs_review"]) == (False, False)


@pytest.mark.parametrize(("label", "variant"), [("Yahtzee", "yahtzee"), ("Kniffel", "kniffel"), ("Big one", "yahtzee")])
def test_the_games_own_label_decides_and_else_the_commoner_game(label, variant):
    card = {label if box == "yahtzee" else box: points for box, points in FULL_YAHTZEE.items()}
    assert read(pad(North=card), "auto")["variant"] == variant


HOUSE_RULES = {
    "a fixed score": {"categories": [{"id": "small_straight", "cases": [{"run": 4, "points": 25}]}]},
    "the bonus": {"bonuses": [{"id": "upper_bonus", "tiers": [{"from": 63, "points": 50}]}]},
    "its threshold": {"bonuses": [{"id": "upper_bonus", "tiers": [{"from": 40, "points": 35}]}]},
    "no bonus": {"remove": ["upper_bonus"]},
    "the extra bonus": {"bonuses": [{"id": "yahtzee_bonus", "points": 75}]},
    "no chance": {"remove": ["chance"]},
}


def club(rules, with_bonus_line=True):
    """Cards that show any of these rules twice."""
    lucky = FULL_YAHTZEE | {"fives": 25}
    cards = {
        "North": lucky,
        "East": lucky,
        "South": POOR_YAHTZEE,
        "West": POOR_YAHTZEE | {"sixes": 6},
        "Hill": POOR_YAHTZEE,
    }
    written = {}
    for name, boxes in cards.items():
        boxes = boxes | ({"small_straight": 25} if "categories" in rules else {})
        boxes = {box: points for box, points in boxes.items() if box not in rules.get("remove", ())}
        scorecard = {"boxes": boxes, "bonus_counts": {"yahtzee_bonus": int(cards[name] is lucky)}}
        result = post("/v1/scorecard", variant={"extends": "yahtzee", **rules}, scorecard=scorecard)
        bonuses = {
            bonus: paid["points"]
            for bonus, paid in result["bonuses"].items()
            if with_bonus_line or bonus != "upper_bonus"
        }
        written[name] = boxes | bonuses | {"Total": result["total"]}
    return written


@pytest.mark.parametrize("with_bonus_line", [True, False])
@pytest.mark.parametrize("rule", HOUSE_RULES)
def test_auto_finds_a_house_rule_and_a_named_game_is_offered_it(rule, with_bonus_line):
    definition = {"extends": "yahtzee", **HOUSE_RULES[rule]}
    rows = pad(**club(HOUSE_RULES[rule], with_bonus_line))
    answer = read(rows, "auto")
    assert (answer["variant"], answer["definition"], answer["valid"], doubts(answer)) == (
        "yahtzee",
        definition,
        True,
        [],
    )
    assert "with house rules" in note(answer, "variant_assumed")["detail"]
    assert read(rows, answer["definition"])["games"][0]["results"] == answer["games"][0]["results"]
    obeyed = read(rows)
    assert (obeyed["valid"], note(obeyed, "better_variant")["definition"]) == (False, definition)


@pytest.mark.parametrize("bonuses", [[50, 0, ""], [50, 0, 35], [50, 50, 50, 35]])
def test_one_card_makes_no_house_rule_and_one_that_contradicts_unmakes_it(bonuses):
    cards = [FULL_YAHTZEE, POOR_YAHTZEE if bonuses[1] == 0 else FULL_YAHTZEE, FAIR_YAHTZEE, FAIR_YAHTZEE]
    answer = read(pad(**{f"P{n}": cards[n] | {"Bonus": bonus} for n, bonus in enumerate(bonuses)}), "auto")
    assert ("definition" in answer, answer["valid"]) == (False, False)


def test_cards_that_fit_no_game_well_are_a_doubt():
    cards = {f"P{n}": FULL_YAHTZEE | {"full_house": 31 + n} for n in range(4)}
    assert doubts(read(pad(**cards), "auto")) == [("variant_assumed", "A2")]


@pytest.mark.parametrize("other", ["yams", "yatzy", "kniffel", "generala", "triple_yahtzee"])
@pytest.mark.parametrize("as_files", [False, True])
def test_with_auto_each_tab_or_file_is_read_as_its_own_game(other, as_files):
    games = {"A": played_games(other, 1), "B": played_games("yahtzee", 3)}
    tabs = {name: stacked(played) for name, played in games.items()}
    answer = read(tabs if as_files else as_xlsx(tabs), "auto")
    assert [game["variant"] for game in answer["games"]] == [other, *["yahtzee"] * 3]
    truth = [[(player, card["total"]) for player, card in game.items()] for played in games.values() for game in played]
    assert (answer["variant"], totals(answer), answer["valid"], doubts(answer)) == ("yahtzee", truth, True, [])
    assert (note(answer, "mixed_variants")["severity"], answer["season"][0]["played"]) == ("note", 4)


def test_a_table_of_another_game_on_the_same_tab_is_a_doubt_with_auto():
    rows = stacked([*played_games("yahtzee", 6), *played_games("yams", 1)])
    better = note(read(rows, "auto"), "better_variant")
    assert (better["variant"], better["doubt"]) == ("yams", True)


def test_a_better_game_is_offered_across_columns_and_in_spite_of_a_slip():
    rows = [
        ["", "North", "", ""],
        ["", "x1", "x2", "x3"],
        *([box, n, n, POOR_YAHTZEE[box]] for box, n in FULL_YAHTZEE.items()),
    ]
    rows[2][1] = 7
    assert note(read([*rows, ["Total", 1323]]), "better_variant")["variant"] == "triple_yahtzee"


def test_a_refusal_names_the_game_that_fits():
    with pytest.raises(Problem, match=r"It fits Yahtzee\."):
        read(pad(), "triple_yahtzee")


@pytest.mark.parametrize(
    "rows",
    [
        [["item", "price"], ["dice", 4.5], ["pencils", 2]],
        [["Month", "Members"], *([month, n] for n, month in enumerate("abcdefghijkl", start=1))],
        [["Item", "Count"], *([f"thing {name}", 2 * n % 7] for n, name in enumerate("abcdefghijklmnop"))],
    ],
    ids=["a list", "a count", "stock"],
)
def test_a_file_that_is_no_scoresheet_is_still_refused(rows):
    assert defects(upload(as_csv(rows), "auto")) == [("unreadable_sheet", "#/file")]


@pytest.mark.parametrize("text", ["extends: yahtzee\nremove: [chance]\n", "{extends: yahtzee, remove: [chance]}"])
def test_the_forms_variant_may_be_yaml(text):
    assert upload(as_csv(pad()[:-1]), text).json["valid"]
    assert defects(upload(as_csv(pad()), text.replace("[chance]", "7"))) == [("invalid_variant", "#/variant/remove")]


def test_a_house_rule_is_found_though_the_first_cards_do_not_show_it():
    sixty = FULL_YAHTZEE | {"ones": 0, "Bonus": 35}
    usual = {"North": FULL_YAHTZEE | {"Bonus": 35}, "South": POOR_YAHTZEE | {"Bonus": 0}}
    answer = read(LAYOUTS["wide"]([usual] * 50 + [{"North": sixty, "South": sixty}]), "auto")
    assert (answer["valid"], answer["definition"]["bonuses"][0]["tiers"]) == (True, [{"from": 60, "points": 35}])


def test_one_unearned_bonus_does_not_make_it_a_rarer_game():
    [game] = played_games("yatzy", 1, players=["North"])
    card = game["North"] | dict(zip(FULL_YAHTZEE, [2, 4, 6, 8, 15, 18], strict=False)) | {"upper_bonus": 50}
    answer = read(pad(North={line: value for line, value in card.items() if line != "total"}), "auto")
    assert (answer["variant"], answer["valid"]) == ("yatzy", False)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_kniffel_extreme_is_found_by_its_german_labels(layout):
    labels = ["Einser", "Zweier", "Dreier", "Vierer", "Fünfer", "Sechser", "Dreierpasch", "Viererpasch", "Zwei Paare"]
    labels += ["Drei Paare", "Zwei Dreier", "Full House", "Großes Full House", "Kleine Straße", "Große Straße"]
    labels += ["Highway", "Kniffel", "Kniffel Extreme", "10 oder weniger", "33 oder mehr", "Chance", "Super Chance"]
    labels += ["Bonus", "Endsumme"]
    [game] = played_games("kniffel_extreme", 1)
    german = {player: dict(zip(labels, card.values(), strict=True)) for player, card in game.items()}
    answer = read(LAYOUTS[layout]([german]), "auto")
    assert (answer["variant"], [each["code"] for each in answer["findings"]]) == (
        "kniffel_extreme",
        ["variant_assumed"],
    )
    assert (totals(answer), answer["valid"]) == ([[(player, card["total"]) for player, card in game.items()]], True)


@pytest.mark.parametrize("steps", [0, 1_000_000])
@pytest.mark.parametrize("number", range(6))
def test_no_game_fits_better_than_the_ceiling_by_which_it_may_be_passed_over(number, steps):
    _, rows = club_sheet(seed=9, number=number, with_a_slip=True)
    wording = SheetWording(None, Instructions())
    tables, _, _ = find_tables([read_text(as_csv(rows).decode())], wording)
    group, *_ = group_by_labels(tables)
    for game in catalog().values():
        proposer = Proposer(Vocabulary(game.variant, wording), group, group.texts, Steps(steps))
        assert proposer.ceiling > proposer.proposals[0].evidence, game.variant.id
