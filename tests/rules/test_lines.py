"""The `rows` of /v1/rules: their order, their labels and what they say."""

import pytest

from scorepad.labels.lexicon import languages
from tests.helpers.api import post
from tests.helpers.cards import GAMES_OF_ONE_COLUMN
from tests.helpers.sheets import pad, played_games, read, results


def rows(variant, field, **more):
    return {row["id"]: row[field] for row in post("/v1/rules", variant=variant, **more)["rows"]}


def test_a_sections_sum_follows_its_last_category_and_then_come_its_bonuses():
    assert list(rows("yahtzee", "kind").items())[5:9] == [
        ("sixes", "category"),
        ("upper", "section"),
        ("upper_bonus", "bonus"),
        ("three_of_a_kind", "category"),
    ]
    assert list(rows("yahtzee", "kind"))[-4:] == ["chance", "lower", "yahtzee_bonus", "total"]
    assert list(rows("yamb", "kind"))[8:12] == ["max", "min", "difference", "three_of_a_kind"]
    assert list(rows("balut", "kind").items())[-2:] == [("total_award", "award"), ("award_total", "total")]


@pytest.mark.parametrize(("asked", "used"), [("de", "de"), ("DE-at", "de"), ("nb_NO", "no"), ("any", "en"), ("", "en")])
def test_the_answer_names_the_language_that_it_used(asked, used):
    assert post("/v1/rules", variant="yahtzee", lang=asked)["lang"] == used


def test_a_label_is_the_languages_word_unless_there_is_none_or_the_line_has_a_name_of_its_own():
    house = {"extends": "yams", "categories": [{"id": "full_house", "name": "The Barn"}]}
    labels = rows(house, "label", lang="de")
    assert [labels[name] for name in ("ones", "upper", "difference", "full_house", "yams", "rigole", "total")] == [
        *("Einser", "Summe oben", "Differenz", "The Barn", "Yams", "Rigole", "Endsumme")
    ]
    assert rows(house, "label")["ones"] == "Ones"


@pytest.mark.parametrize("game", GAMES_OF_ONE_COLUMN)
def test_a_card_that_is_printed_in_any_language_is_read_back(game):
    [written] = played_games(game, 1, players=["North"])
    card = written["North"]
    card |= post(
        "/v1/scorecard",
        variant=game,
        scorecard={"boxes": {box: card[box] for box in post("/v1/rules", variant=game)["box_ids"]}},
    )["sections"]
    expected = results(read(pad(North=card), game))
    for lang in languages():
        labelled = {label: card[name] for name, label in rows(game, "label", lang=lang).items()}
        answer = read(pad(North=labelled), game)
        assert (results(answer), answer["findings"], answer["ignored"]) == (expected, [], []), lang


@pytest.mark.parametrize(
    ("game", "line", "description"),
    [
        ("yahtzee", "fives", "Scores the sum of the 5s."),
        ("yahtzee", "full_house", "Scores 25 for 3 dice of one face and 2 of another."),
        ("yatzy", "three_of_a_kind", "Scores the sum of the matching dice for at least 3 dice alike."),
        ("yatzy", "upper_bonus", "Pays 50 if the sum of the upper section is at least 63."),
        ("crag", "crag", "Scores 50 for at least 2 dice alike with a sum of 13."),
        ("yams", "plus", "Scores the sum of all dice. Its points are not added to the total."),
        (
            "generala",
            "straight",
            "Scores the highest of: 20 for a run of 5 faces; 25 for a run of 5 faces on the first roll.",
        ),
        (
            "yamb",
            "difference",
            "Pays the points in Max less those in Min, multiplied by Ones, once those boxes are filled.",
        ),
        ("balut", "fours_award", "Awards 2 if the sum of Fours over all columns is at least 52."),
    ],
)
def test_a_description_says_what_the_line_needs_and_pays(game, line, description):
    assert rows(game, "description")[line] == description


def test_descriptions_follow_house_rules():
    house = {
        "extends": "yahtzee",
        "categories": [{"id": "full_house", "cases": [{"groups": [3, 2], "points": 7, "add": "all", "multiplier": 2}]}],
        "bonuses": [{"id": "upper_bonus", "tiers": [{"from": 60, "points": 40}, {"from": 80, "points": 90}]}],
        "joker": None,
    }
    described = rows(house, "description")
    assert described["full_house"].startswith("Scores 7 plus 2 times the sum of all dice for")
    assert described["upper_bonus"] == "Pays 40 if the sum of the upper section is at least 60 or 90 from 80."
    assert "joker" in rows("yahtzee", "description")["yahtzee"]
    assert "joker" not in described["yahtzee"]
