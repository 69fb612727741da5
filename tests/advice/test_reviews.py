import pytest

import scorepad
from tests.helpers.api import defects, post, send
from tests.helpers.bots import play_by_the_advice

ROLLS = [[1, 3, 3, 5, 6], [2, 4, 5, 6, 6], [1, 2, 6, 6, 6]]
KEEPS = [[5, 6], [6, 6]]


def review(*turns, variant="yahtzee", players=("North",)):
    return post("/v1/review", variant=variant, players=players, turns=turns)


def test_each_keep_and_the_box_are_judged_as_the_advice_would():
    answer = review({"rolls": ROLLS, "keeps": KEEPS, "box": "ones"})
    [turn] = answer["turns"]
    for number, (decision, move) in enumerate(zip(turn["decisions"], [*KEEPS, "ones"], strict=True), start=1):
        choices = post("/v1/advice", variant="yahtzee", scorecard={}, dice=ROLLS[number - 1], roll=number)["choices"]
        [chosen] = [choice for choice in choices if move in (choice.get("keep"), choice.get("box"))]
        seen = {"dice": ROLLS[number - 1], "roll": number}
        assert decision == seen | {"chosen": chosen, "best": choices[0], "loss": chosen["loss"]}
    assert turn["loss"] == pytest.approx(sum(decision["loss"] for decision in turn["decisions"]))
    assert answer["players"] == [{"player": "North", "total": 1, "loss": turn["loss"], "exact": True, "luck": -2.101}]


def test_without_keeps_only_the_box_is_judged():
    [decision] = review({"rolls": ROLLS, "box": "sixes"})["turns"][0]["decisions"]
    assert (decision["roll"], decision["chosen"]["box"], decision["loss"]) == (3, "sixes", 0)


def test_stopping_early_is_a_decision_only_where_the_turn_shows_it():
    stated, unstated = ({"dice": ROLLS[0], "box": "chance"} | roll for roll in ({"roll": 1}, {}))
    assert review(stated)["turns"][0]["loss"] == 13.447
    assert "box" in review(unstated)["turns"][0]["decisions"][0]["best"]


def test_losses_are_summed_by_player_up_to_the_first_illegal_turn():
    good, poor = {"dice": [6] * 5, "box": "yahtzee"}, {"dice": [6] * 5, "box": "ones"}
    answer = review(good, poor, good, players=["North", "South"])
    assert [(each["player"], each["loss"] > 0) for each in answer["players"]] == [("North", False), ("South", True)]
    assert (answer["valid"], len(answer["turns"]), answer["findings"][0]["code"]) == (False, 2, "box_filled")


def test_a_player_is_not_exact_if_one_turn_was_estimated():
    answer = review({"dice": [6] * 5, "box": "ones.x1"}, variant="triple_yahtzee", players=["North", "South"])
    assert [player["exact"] for player in answer["players"]] == [False, True]


def test_a_game_that_follows_the_advice_loses_nothing():
    game = scorepad.load("crag")
    card, turns = play_by_the_advice(game, seed=3)
    assert game.review(["Bot"], turns).players == (
        scorepad.ReviewedPlayer(
            player="Bot", total=card.total, loss=0, exact=True, luck=round(card.total - 149.848, 3)
        ),
    )


@pytest.mark.parametrize("path", ["/v1/review", "/v1/game"])
@pytest.mark.parametrize(
    ("fields", "place"),
    [
        ({"keeps": [[5, 6]]}, "keeps"),
        ({"keeps": [[6, 6], [6, 6]]}, "keeps/0"),
        ({"keeps": [[5, 6], [5, 6]]}, "keeps/1"),
        ({"keeps": [ROLLS[0]], "rolls": [ROLLS[0]] * 2}, "keeps/0"),
        ({"keeps": KEEPS, "served": True}, "served"),
    ],
)
def test_keeps_that_do_not_fit_their_rolls_are_refused(path, fields, place):
    refused = send(path, variant="yahtzee", players=["North"], turns=[{"rolls": ROLLS, "box": "ones"} | fields])
    assert defects(refused) == [("impossible_keep", f"#/turns/0/{place}")]


def test_an_empty_last_keep_says_that_the_throw_was_served():
    turn = {"rolls": [[1, 2, 3, 4, 6], [1, 2, 3, 4, 5]], "box": "straight.1"}
    played = [
        post("/v1/game", variant="escalero", players=["North"], turns=[turn | fields])["turns"][0]["points"]
        for fields in ({"keeps": [[]]}, {"served": True}, {"keeps": [[1, 2]]}, {})
    ]
    assert played[0] == played[1] > played[2] == played[3]


def test_a_review_past_its_limit_is_refused():
    turns = [
        {"dice": [1, 2, 3, 4, 6], "box": box} for box in scorepad.load("triple_yahtzee").box_ids for _ in range(99)
    ]
    refused = send("/v1/review", variant="triple_yahtzee", players=list(map(str, range(99))), turns=turns)
    assert defects(refused) == [("review_too_long", "#/turns")]


UNLIKE = {
    "dice_set": [{"faces": [1, 2, 3]}, {"faces": [3, 9]}],
    "max_rolls": 2,
    "categories": [{"id": "sum", "cases": [{"add": "all"}]}],
}


@pytest.mark.parametrize(("then", "positions", "loss"), [([3, 3], (0,), 0), ([1, 3], (1,), 4)])
def test_a_keep_that_fits_two_dice_is_the_one_that_loses_least_unless_the_next_roll_tells(then, positions, loss):
    turn = {"rolls": [[3, 3], then], "keeps": [[3]], "box": "sum"}
    decision = scorepad.load(UNLIKE).review(["North"], [turn]).turns[0].decisions[0]
    assert (decision.chosen.positions, decision.loss) == (positions, loss)


def test_a_keep_that_would_have_moved_to_another_die_is_impossible():
    turn = {"rolls": [[3, 9], [1, 3]], "keeps": [[3]], "box": "sum"}
    refused = send("/v1/review", variant=UNLIKE, players=["North"], turns=[turn])
    assert defects(refused) == [("impossible_keep", "#/turns/0/keeps/0")]


def test_where_the_lowest_wins_a_high_score_is_the_loss():
    game = scorepad.load(UNLIKE | {"ranking": {"lowest": True}})
    [decision] = game.review(["North"], [{"rolls": [[1, 9]], "box": "sum"}]).turns[0].decisions
    assert (decision.best.keep, decision.best.expected_total, decision.loss) == ((1,), 7, 3)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("definition", "likely_totals"),
    [
        ({"extends": "kniffel_extreme", "spare_rolls": 0}, range(400, 900)),
        ({"extends": "triple_yahtzee", "ranking": {"lowest": True}}, range(150)),
    ],
    ids=["unlike dice", "the lowest wins"],
)
def test_a_game_that_follows_an_estimate_scores_well_and_loses_nothing(definition, likely_totals):
    game = scorepad.load(definition)
    card, turns = play_by_the_advice(game, seed=1)
    review = game.review(["Bot"], turns)
    assert (review.complete, review.players[0].loss) == (True, 0)
    assert card.total in likely_totals


ONE_DIE = {"dice": 1, "max_rolls": 2, "categories": [{"id": name, "cases": [{"add": "all"}]} for name in "ab"]}
FIVE_THEN_SIX = {"rolls": [[5], [6]], "keeps": [[]], "box": "a"}


@pytest.mark.parametrize(
    ("rules", "turn", "loss", "luck"),
    [
        ({}, FIVE_THEN_SIX, 1.5, 3.25),  # 5 against 4.25, and then 6 against 3.5
        ({}, {"dice": [5], "roll": 1, "box": "a"}, 0, 0.75),
        ({"ranking": {"lowest": True}}, FIVE_THEN_SIX, 0, -3.25),
        ({"max_rolls": 1}, {"dice": [5], "box": "a"}, 0, 1.5),
    ],
)
def test_luck_is_what_the_rolls_brought_beyond_their_means(rules, turn, loss, luck):
    [player] = review(turn, variant=ONE_DIE | rules)["players"]
    assert (player["loss"], player["luck"]) == (loss, luck)


def test_a_saved_roll_counts_as_luck_while_it_is_in_hand():
    game = scorepad.load(ONE_DIE | {"save_rolls": True})
    [player] = game.review(["North"], [{"rolls": [[6]], "box": "a"}]).players
    ahead = game.card().advise([6], roll=1).expected_total - game.card().advise().expected_total
    assert (player.loss, player.luck) == (0, pytest.approx(ahead))


@pytest.mark.parametrize("unknown", [{"dice": [6]}, {"dice": [6], "roll": 2}, {"rolls": [[5], [6]]}])
def test_luck_is_left_out_for_a_player_with_an_unknown_keep(unknown):
    players = review(unknown | {"box": "a"}, FIVE_THEN_SIX, variant=ONE_DIE, players=["North", "South", "West"])[
        "players"
    ]
    assert [player.get("luck") for player in players] == [None, 3.25, 0]


def test_luck_is_left_out_where_advice_is_an_estimate():
    answer = review({"rolls": [[6] * 5], "box": "sixes.1"}, variant="balut", players=["North", "South"])
    assert ["luck" in player for player in answer["players"]] == [False, False]
