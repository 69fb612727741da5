from tests.helpers.api import dice, post
from tests.helpers.cards import FULL_YAHTZEE


def standings(game, *cards):
    answer = post("/v1/standings", variant=game, scorecards=[{"boxes": boxes} for boxes in cards])
    return [result["rank"] for result in answer["results"]], answer["winners"]


def test_equal_totals_share_a_rank_and_the_next_is_skipped():
    assert standings("yahtzee", FULL_YAHTZEE | {"chance": 9}, FULL_YAHTZEE, FULL_YAHTZEE) == ([3, 1, 1], [1, 2])


def test_nobody_wins_while_a_card_is_open_or_faulty():
    assert standings("yahtzee", FULL_YAHTZEE, {"chance": 9}) == ([1, 2], [])
    assert standings("yahtzee", FULL_YAHTZEE, FULL_YAHTZEE | {"chance": 1}) == ([1, 2], [])


def test_an_outright_win_beats_any_total_and_completes_the_game():
    win = {"generala": {"dice": dice("11111"), "roll": 1}}
    assert standings("generala", {"generala": 50, "double_generala": 100}, win) == ([2, 1], [1])


def test_awards_rank_before_the_total():
    assert standings("balut", {"sixes.1": 30, "sixes.2": 30}, {"balut.1": 25}, {"balut.1": 30})[0] == [3, 2, 1]


def test_findings_past_the_limits_are_counted_instead_of_listed():
    game = {"dice": 1, "categories": [{"id": f"c{n}", "cases": [{"points": 1}]} for n in range(60)]}
    game["columns"] = [{"id": "a"}, {"id": "b"}]
    scorecard = {"boxes": {f"c{n}.{column}": 9 for n in range(60) for column in "ab"}}
    answer = post("/v1/standings", variant=game, scorecards=[scorecard] * 101)
    first, last = answer["results"][0], answer["results"][-1]
    assert (len(first["findings"]), first["findings_omitted"]) == (100, 20)
    assert (last["findings"], last["findings_omitted"], last["valid"]) == ([], 120, False)
    assert answer["findings_omitted"] == 101 * 120 - 10_000
