"""One slip is one fault, and the season counts only what is known."""

import csv
import io
import random
from itertools import product

import pytest

from scorepad.rules.box_scores import writable_scores
from scorepad.variants.cache import resolve
from tests.helpers.api import defects, send_form
from tests.helpers.cards import FAIR_YAHTZEE, FULL_YAHTZEE, POOR_YAHTZEE
from tests.helpers.sheets import LAYOUTS, as_csv, doubts, pad, played_games, read, results, stacked, wide

NORTH, SOUTH = FAIR_YAHTZEE | {"Total": 235}, POOR_YAHTZEE | {"Total": 136}
PLACES = {"league": {"place_points": [3, 2, 1]}}


def season(answer, *fields):
    return {row["player"]: tuple(row[field] for field in fields) for row in answer["season"]}


def counted(answer):
    return [(card["counted_total"], card["rank"]) for card in results(answer)]


@pytest.mark.parametrize(("total", "follows"), [(245, True), (246, False)])
def test_a_wrong_subtotal_that_is_carried_into_the_total_is_one_slip(total, follows):
    boxes = list(FAIR_YAHTZEE.items())
    lower = sum(points for _, points in boxes[6:])
    answer = read(pad(North=dict([*boxes, ("Lower total", lower + 10), ("Grand total", total)])))
    subtotal, grand_total = results(answer)[0]["findings"]
    assert (subtotal["code"], grand_total["code"], "follows_from" in subtotal) == ("wrong_total", "wrong_total", False)
    assert grand_total.get("follows_from") == (subtotal["cell"] if follows else None)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("typed", [888, "B", "9 (4 4 1 2 3)"])
def test_a_slip_that_the_total_pins_down_counts_with_its_only_value(typed, layout):
    answer = read(LAYOUTS[layout]([{"North": NORTH, "South": SOUTH | {"fours": typed}}]))
    slip, *sums = results(answer)[1]["findings"]
    assert (slip["suggested"], [each["follows_from"] for each in sums]) == (8, [slip["cell"]] * (typed == 888))
    assert (counted(answer), answer["games"][0]["winners"], doubts(answer)) == ([(235, 1), (136, 2)], [], [])
    assert season(answer, "played", "wins", "total", "faulty", "uncounted") == {
        "North": (1, 1, 235, 0, 0),
        "South": (1, 0, 136, 1, 0),
    }


def test_a_subtotal_pins_a_slip_down_as_well():
    [card] = results(read(pad(North=FULL_YAHTZEE | {"sixes": 81, "Upper total": 63})))
    assert (card["findings"][0]["suggested"], card["total"], card["counted_total"]) == (18, 364, 301)


def test_an_impossible_count_of_extras_is_pinned_down_only_by_a_total():
    slipped = POOR_YAHTZEE | {"Yahtzee bonus": 100}
    assert counted(read(pad(North=slipped | {"Total": 136}))) == [(136, 1)]
    assert counted(read(pad(North=slipped))) == [(None, 1)]


@pytest.mark.parametrize(
    "card",
    [
        POOR_YAHTZEE | {"fours": 88},
        POOR_YAHTZEE | {"fours": 88, "Total": 251},
        POOR_YAHTZEE | {"fours": 88, "Upper total": 42, "Total": 140},
        SOUTH | {"fours": 88, "fives": 11},
        SOUTH | {"fours": 88, "Yahtzee bonus": "?"},
    ],
    ids=["no sums", "a total of the slip", "sums that disagree", "two slips", "unreadable extras too"],
)
def test_any_other_faulty_card_has_no_counted_total(card):
    answer = read(pad(South=card))
    assert (counted(answer), season(answer, "played", "total", "best", "uncounted")) == (
        [(None, 1)],
        {"South": (0, 0, None, 1)},
    )
    assert not any("suggested" in each or "follows_from" in each for each in results(answer)[0]["findings"])


@pytest.mark.parametrize("total", [999, "1E6?"])
def test_a_card_whose_sums_alone_are_wrong_counts_as_worked_out(total):
    assert counted(read(pad(North=NORTH, South=SOUTH | {"Total": total}))) == [(235, 1), (136, 2)]


@pytest.mark.parametrize(
    ("cards", "ranks", "wins_and_points"),
    [
        ([FULL_YAHTZEE, POOR_YAHTZEE | {"fours": 888}], [1, 2], [(1, 3), (0, 2)]),
        ([POOR_YAHTZEE, POOR_YAHTZEE | {"fours": 88}], [1, 2], [(0, 0), (0, 0)]),
        ([POOR_YAHTZEE, FULL_YAHTZEE | {"ones": 33}], [1, 2], [(0, 2), (1, 3)]),
        ([FULL_YAHTZEE, POOR_YAHTZEE, POOR_YAHTZEE | {"ones": "?"}], [1, 2, 3], [(1, 3), (0, 0), (0, 0)]),
        ([FULL_YAHTZEE, FULL_YAHTZEE | {"yahtzee": 55}], [1, 2], [(1, 0), (0, 0)]),
    ],
    ids=["far behind", "close", "far ahead", "close for second place", "level at best"],
)
def test_a_win_or_a_place_is_given_only_where_no_legal_value_could_change_it(cards, ranks, wins_and_points):
    players = dict(zip(["North", "South", "West"], cards, strict=False))
    answer = read(pad(**players), **PLACES)
    assert [rank for _, rank in counted(answer)] == ranks
    assert season(answer, "wins", "points") == dict(zip(players, wins_and_points, strict=True))


@pytest.mark.parametrize("variant", ["yatzy", "yams", "balut", "escalero"])
def test_a_win_that_is_given_holds_for_every_legal_value_and_one_that_holds_is_given(variant):
    rng, game = random.Random(variant), resolve(variant).variant
    small = [box for box in game.boxes.values() if len(writable_scores(game, box)) <= 6]
    for seed in range(3):
        [cards] = played_games(variant, 1, seed=seed)
        north = {box: cards["North"][box] for box in game.boxes}
        south = north | {box.id: writable_scores(game, box)[0] for box in rng.sample(small, seed)}
        faulty = rng.sample(small, 2)
        every_way = [
            {"North": north, "South": south | dict(zip((box.id for box in faulty), values, strict=True))}
            for values in product(*(writable_scores(game, box) for box in faulty))
        ]
        always_first = all(each["results"][0]["rank"] == 1 for each in read(stacked(every_way), variant)["games"])
        answer = read(pad(North=north, South=south | {box.id: 999 for box in faulty}), variant)
        assert season(answer, "wins")["North"] == (always_first,)


def test_more_points_in_a_box_may_be_worse():
    [cards] = played_games("yams", 1)
    north = {box: cards["North"][box] for box in resolve("yams").variant.boxes} | {"plus": 25, "minus": 15}
    assert season(read(pad(North=north, South=north | {"minus": 99}), "yams"), "wins")["North"] == (0,)


LEAGUE = stacked(
    [
        {"North": FULL_YAHTZEE, "South": FAIR_YAHTZEE, "East": POOR_YAHTZEE, "Hill": POOR_YAHTZEE},
        {"North": POOR_YAHTZEE, "South": FAIR_YAHTZEE, "East": FAIR_YAHTZEE},
        {"North": FAIR_YAHTZEE, "South": POOR_YAHTZEE, "West": FULL_YAHTZEE},
    ]
)


@pytest.mark.parametrize(
    ("league", "table"),
    [
        ({}, [("West", 1), ("North", 2), ("South", 3), ("East", 4), ("Hill", 5)]),
        ({"rank_by": ["wins"]}, [("North", 1), ("South", 1), ("East", 1), ("West", 1), ("Hill", 5)]),
        ({"rank_by": ["best", "total"]}, [("North", 1), ("West", 2), ("South", 3), ("East", 4), ("Hill", 5)]),
        ({"place_points": [3, 2, 1]}, [("North", 1), ("South", 2), ("West", 3), ("East", 4), ("Hill", 5)]),
        ({"min_games": 2}, [("North", 1), ("South", 2), ("East", 3), ("West", None), ("Hill", None)]),
    ],
    ids=str,
)
def test_the_league_says_how_the_season_is_ranked(league, table):
    assert [(row["player"], row["rank"]) for row in read(LEAGUE, league=league)["season"]] == table


def test_equals_share_the_points_of_their_places_and_later_places_get_none():
    points = {"North": (6,), "South": (5.5,), "East": (3,), "West": (3,), "Hill": (0.5,)}
    assert season(read(LEAGUE, **PLACES), "points") == points
    assert "points" not in read(LEAGUE)["season"][0]


def test_only_the_best_games_count_but_all_are_played():
    answer = read(LEAGUE, league={"place_points": [3, 2, 1], "best_of": 2})
    fields = season(answer, "played", "wins", "total", "average", "points", "totals")
    assert (fields["North"], fields["West"]) == ((3, 1, 536, 268, 5, [301, 136, 235]), (1, 1, 301, 301, 3, [301]))


def test_teams_are_ranked_as_players_are():
    header, *boxes = pad(North=FULL_YAHTZEE, South=POOR_YAHTZEE, West=FAIR_YAHTZEE)
    teams = read([header, ["Team", "Reds", "Blues", "Blues"], *boxes], league={"place_points": [2, 2, 1]})["teams"]
    assert [(row["team"], row["points"], row["rank"]) for row in teams] == [("Blues", 3, 1), ("Reds", 2, 2)]


def test_new_columns_of_the_season_come_after_the_released_ones():
    form = {"variant": "yahtzee", "file": as_csv(LEAGUE), "table": "season", "league": '{"place_points": [1.5]}'}
    header, first, *_ = csv.reader(io.StringIO(send_form(form, Accept="text/csv").data.decode("utf-8-sig")))
    assert (header[6:], first[6:]) == (["faulty", "uncounted", "rank", "points"], ["0", "0", "1", "1.5"])


@pytest.mark.parametrize(
    ("league", "status", "defect"),
    [
        ('{"rank_by": ["points"]}', 422, ("invalid_league", "#/league/rank_by")),
        ('{"rank_by": ["luck"]}', 400, ("invalid_request", "#/league/rank_by/0")),
        ('{"best_of": 0}', 400, ("invalid_request", "#/league/best_of")),
        ('{"place_points": [1e999]}', 400, ("invalid_request", "#/league/place_points/0")),
        ("[3, 2, 1]", 400, ("invalid_request", "#/league")),
    ],
)
def test_a_league_that_makes_no_sense_is_refused(league, status, defect):
    assert defects(send_form({"variant": "yahtzee", "file": as_csv(LEAGUE), "league": league}), status) == [defect]


def test_where_the_lowest_total_wins_the_season_goes_by_the_lowest():
    lowest = {"extends": "yahtzee", "ranking": {"lowest": True}}
    games = [
        {"North": FULL_YAHTZEE, "South": POOR_YAHTZEE | {"ones": 22}},
        {"North": FAIR_YAHTZEE},
        {"West": POOR_YAHTZEE},
    ]
    answer = read(wide(games), lowest, league={"best_of": 1})
    assert [(row["player"], row["wins"], row["total"], row["best"]) for row in answer["season"]] == [
        ("South", 1, 0, None),
        ("West", 0, 136, 136),
        ("North", 0, 235, 235),
    ]


def test_a_tie_break_decides_a_win_on_a_sheet():
    level = {"North": FULL_YAHTZEE, "South": FULL_YAHTZEE | {"chance": 24, "three_of_a_kind": 20}}
    answer = read(pad(**level), {"extends": "yahtzee", "ranking": {"ties": ["chance"]}})
    assert season(answer, "wins") == {"South": (1,), "North": (0,)}
