"""What `/v1/forecast` answers and refuses."""

import pickle

import pytest

import scorepad
from scorepad.advice import caches
from tests.helpers.api import defects, post, send
from tests.helpers.cards import FAIR_YAHTZEE, GAMES, POOR_YAHTZEE
from tests.helpers.trials import large_game

SUM = {"cases": [{"add": "all"}]}
ONE_DIE = {"dice": 1, "max_rolls": 1, "categories": [SUM | {"id": "a"}]}


def forecast(variant, *boxes, **fields):
    return post("/v1/forecast", variant=variant, scorecards=[{"boxes": each} for each in boxes or [{}]], **fields)


def without(boxes, *left_open):
    return {box: points for box, points in boxes.items() if box not in left_open}


def win_chances(answer):
    return [result["win_chance"] for result in answer["results"]]


def test_one_die_has_the_figures_of_one_die():
    assert forecast(ONE_DIE, targets=[6, -1, 7], games=5) == {
        "variant": "custom",
        "exact": True,
        "results": [
            {
                "player": None,
                "mean": 3.5,
                "sd": 1.708,
                "percentiles": {"1": 1, "10": 1, "25": 2, "50": 3, "75": 5, "90": 6, "99": 6},
                "distribution": [{"total": total, "chance": 0.166666667} for total in range(1, 7)],
                "at_least": {"6": 0.166667, "-1": 1, "7": 0},
                "boxes": {"a": {"mean": 3.5, "chance": 1}},
                "bonuses": {},
            }
        ],
    }


@pytest.mark.slow
def test_yahtzee_with_the_free_joker_has_the_published_figures():
    answer = forecast("yahtzee_free_joker", targets=[300, 400])
    [result] = answer["results"]
    assert (answer["exact"], answer["games"], answer["margin"]) == (False, 20_000, 0.00693)
    assert (result["mean"], result["sd"], result["percentiles"]["50"]) == pytest.approx((254.59, 59.61, 248), abs=1.1)
    chances = (
        *result["at_least"].values(),
        result["bonuses"]["upper_bonus"]["chance"],
        result["boxes"]["yahtzee"]["chance"],
    )
    assert chances == pytest.approx((0.1433, 0.0384, 0.6812, 0.3374), abs=answer["margin"])


@pytest.mark.slow
def test_yahtzee_with_no_extras_has_the_published_figures_over_several_lots_of_games():
    answer = forecast({"extends": "yahtzee", "joker": None, "remove": ["yahtzee_bonus"]}, games=110_000)
    [result] = answer["results"]
    assert (result["mean"], result["sd"]) == pytest.approx((245.87, 39.82), abs=0.3)
    assert sum(each["chance"] for each in result["distribution"]) == pytest.approx(1)
    assert sum(line["mean"] for line in (result["boxes"] | result["bonuses"]).values()) == pytest.approx(
        result["mean"], abs=0.01
    )


def test_the_dearest_last_three_turns_of_yahtzee_are_exact_and_have_the_mean_of_the_advice():
    boxes = without(FAIR_YAHTZEE, "three_of_a_kind", "four_of_a_kind", "chance") | {"yahtzee": 50}
    answer = forecast("yahtzee", boxes, POOR_YAHTZEE)
    expected = post("/v1/advice", variant="yahtzee", scorecard={"boxes": boxes})["expected_total"]
    assert (answer["exact"], win_chances(answer)) == (True, [1, 0])
    assert [result["mean"] for result in answer["results"]] == pytest.approx([expected, 136], abs=0.0011)


@pytest.mark.parametrize(
    ("rules", "chances"),
    [
        ({}, [5 / 12, 7 / 12]),
        ({"ranking": {"lowest": True}}, [7 / 12, 5 / 12]),
        ({"awards": [{"id": "low", "tiers": [{"from": 0, "points": 1}, {"from": 2, "points": 0}]}]}, [7 / 12, 5 / 12]),
        ({"columns": [{"id": "only", "stake": 1}]}, [5 / 12, 7 / 12]),
    ],
    ids=["highest", "lowest", "awards", "stakes"],
)
def test_first_place_goes_by_the_games_own_ranking(rules, chances):
    assert win_chances(forecast(ONE_DIE | rules, {}, {"a": 4})) == pytest.approx(chances, abs=1e-6)


def test_of_two_outright_wins_the_earlier_counts():
    sudden = {"cases": [{"contains": [2], "points": 1, "wins": True}]}
    game = ONE_DIE | {"sides": 2, "categories": [sudden | {"id": name} for name in "ab"]}
    assert win_chances(forecast(game, {"a": 0}, {"a": 0})) == [1 / 2 + 1 / 8, 1 / 4 + 1 / 8]
    assert win_chances(forecast(game, {"a": 0}, {})) == [1 / 4 + 1 / 16, 1 / 2 + 1 / 8 + 1 / 16]
    assert win_chances(forecast(game, {}, {"a": 1})) == [0, 1]


@pytest.mark.parametrize("name", ["crag", "generala", "balut", "escalero"])
def test_equal_cards_that_are_played_out_have_other_dice_and_share_the_wins(name):
    answer = forecast(name, {}, {}, games=150)
    first, second = answer["results"]
    assert first["mean"] != second["mean"]
    assert sum(win_chances(answer)) == pytest.approx(1)
    assert first["win_chance"] == pytest.approx(0.5, abs=1.5 * answer["margin"])


@pytest.mark.parametrize("left_open", [3, 9])
def test_the_answer_is_the_same_from_a_late_table_as_from_the_whole_one(monkeypatch, left_open):
    monkeypatch.setenv("SCOREPAD_CACHE_DIR", "none")
    boxes = dict.fromkeys(scorepad.load("yacht").box_ids[left_open:], 0) | {"choice": 9}
    caches.clear()
    late = forecast("yacht", boxes, boxes, games=500)
    assert (late["exact"], list(caches.solutions.keys())) == (left_open == 3, [])
    scorepad.load("yacht").card().advise()
    caches.late_tables.clear()
    assert forecast("yacht", boxes, boxes, games=500) == late


def test_a_seed_gives_the_same_games_everywhere():
    means = [forecast("crag", games=20, **seed)["results"][0]["mean"] for seed in ({}, {"seed": 0}, {"seed": 7})]
    assert means[0] == means[1] != means[2] == 160.75


def test_too_many_games_are_refused_before_solving_with_the_number_that_fits(monkeypatch):
    monkeypatch.setattr("scorepad.advice.chances.forecasts.MOST_WORK_OF_GAMES", 10**8)
    refused = send("/v1/forecast", variant="crag", scorecards=[{}], games=10**9)
    assert defects(refused) == [("too_many_games", "#/games")]
    most = refused.json["errors"][0]["limit"]
    assert f"at most {most:,}" in refused.json["detail"]
    assert forecast("crag", games=most)["games"] == forecast("crag")["games"] == most < 20_000
    monkeypatch.setattr("scorepad.advice.chances.forecasts.strategy_between_turns", None)
    assert send("/v1/forecast", variant="crag", scorecards=[{}], games=most + 1).status_code == 422


def test_ten_times_the_default_games_of_yahtzee_fit():
    assert send("/v1/forecast", variant="yahtzee", scorecards=[{}], games=10**9).json["errors"][0]["limit"] >= 200_000


@pytest.mark.parametrize(
    ("fields", "status", "defect"),
    [
        ({"scorecards": [{}, {"boxes": {"fours": 13}}]}, 422, ("invalid_scorecard", "#/scorecards/1/boxes/fours")),
        ({"scorecards": [{"boxes": {"four": 4}}]}, 422, ("unknown_box", "#/scorecards/0/boxes/four")),
        ({"variant": large_game() | {"max_rolls": 10, "save_rolls": True}}, 422, ("variant_too_large", "#/variant")),
        ({"scorecards": []}, 400, ("invalid_request", "#/scorecards")),
        ({"scorecards": [{}] * 17}, 400, ("invalid_request", "#/scorecards")),
        ({"targets": [1] * 101}, 400, ("invalid_request", "#/targets")),
        ({"games": 0}, 400, ("invalid_request", "#/games")),
        ({"seed": -1}, 400, ("invalid_request", "#/seed")),
    ],
)
def test_a_forecast_that_cannot_be_is_refused(fields, status, defect):
    assert defects(send("/v1/forecast", **{"variant": "yahtzee", "scorecards": [{}]} | fields), status) == [defect]


def test_the_library_takes_cards_and_scorecards_and_has_numbers_for_keys():
    game = scorepad.load(ONE_DIE)
    found = game.forecast([game.card(), {"boxes": {"a": 4}}], targets=[6])
    assert (found.results[0].percentiles[50], found.results[0].at_least[6]) == (3, 0.166667)
    assert found.to_dict() == forecast(ONE_DIE, {}, {"a": 4}, targets=[6])
    assert pickle.loads(pickle.dumps(found)) == found
    assert game.forecast() == game.forecast([{}])


@pytest.mark.parametrize("name", [pytest.param(name, marks=[pytest.mark.slow] * (name != "balut")) for name in GAMES])
def test_the_total_that_advice_expects_of_a_new_card_is_within_3_percent_of_what_it_scores(name):
    game = scorepad.load(name)
    advice = game.card().advise()
    games = 5_000 if advice.exact else 100
    [result] = game.forecast(games=games, seed=1).results
    assert advice.expected_total == pytest.approx(result.mean, rel=0.03)


@pytest.mark.parametrize("lowest", [False, True])
def test_the_estimate_of_a_house_rule_is_calibrated_too(lowest):
    categories = [
        {"id": f"c{n}", "cases": [{"contains": [n], "points": n, "add": "all"}, {"points": 3}]} for n in range(1, 7)
    ]
    columns = [{"id": f"x{n}", "multiplier": n} for n in range(1, 6)]
    game = scorepad.load({"dice": 2, "categories": categories, "columns": columns, "ranking": {"lowest": lowest}})
    advice, [result] = game.card().advise(), game.forecast(games=1_000).results
    assert not advice.exact
    assert advice.expected_total == pytest.approx(result.mean, rel=0.01)


def test_many_cards_whose_last_turns_take_long_to_solve_are_refused_before_solving(monkeypatch):
    monkeypatch.setattr("scorepad.advice.chances.forecasts.strategy_between_turns", None)
    column = {"id": "said", "order": "announced", "max_rolls": 10}
    game = large_game(categories=20) | {"max_rolls": 10, "save_rolls": True, "columns": [column]}
    cards = [{"boxes": {f"c{n}": 0 for n in range(20) if not first <= n < first + 3}} for first in range(16)]
    refused = send("/v1/forecast", variant=game, scorecards=cards)
    assert defects(refused) == [("variant_too_large", "#/variant")]
    assert "Send fewer cards" in refused.json["detail"]
