import pytest

from tests.helpers.api import defects, dice, errors, post, send


def turn(box, faces="11256", **more):
    return {"box": box, "dice": dice(faces), **more}


def replay(game, *turns, players=("North", "South")):
    return post("/v1/game", variant=game, players=players, turns=turns)


def test_a_new_game_waits_for_its_first_player():
    game = replay("yahtzee")
    assert (game["round"], game["next_player"], game["complete"], game["turns"]) == (1, "North", False, [])


def test_players_take_turns_and_totals_run():
    game = replay("yahtzee", turn("ones"), turn("chance"), turn("sixes"))
    assert [(played["player"], played["total"]) for played in game["turns"]] == [
        ("North", 2),
        ("South", 15),
        ("North", 8),
    ]
    assert (game["round"], game["next_player"]) == (2, "South")


def test_a_finished_game_names_its_tied_winners_and_takes_no_more_turns():
    tiny = {"dice": 5, "categories": [{"id": name, "cases": [{"add": "all"}]} for name in "ab"]}
    turns = [turn("a"), turn("b"), turn("b"), turn("a")]
    game = replay(tiny, *turns)
    assert (game["round"], game["next_player"], game["winners"]) == (2, None, [0, 1])
    assert errors(replay(tiny, *turns, turn("a")), "pointer") == [("game_over", "#/turns/4")]


@pytest.mark.parametrize(
    ("game", "second", "finding"),
    [
        ("yahtzee", turn("twos", player="North"), ("out_of_turn", "#/turns/1/player")),
        ("yahtzee", turn("twos", roll=4), ("too_many_rolls", "#/turns/1/roll")),
        ("yahtzee", {"box": "twos", "rolls": [dice("11256")] * 4}, ("too_many_rolls", "#/turns/1/rolls")),
        ("yahtzee", turn("twos", announced="twos"), ("not_announced", "#/turns/1/announced")),
        ("forced_yatzy", turn("twos"), ("out_of_order", "#/turns/1/box")),
    ],
)
def test_replay_stops_before_the_first_illegal_turn(game, second, finding):
    replayed = replay(game, turn("ones"), second, turn("twos"))
    assert errors(replayed, "pointer") == [finding]
    assert (replayed["valid"], len(replayed["turns"]), replayed["next_player"]) == (False, 1, "South")


def test_wrong_points_are_a_finding_and_replay_goes_on():
    game = replay("yahtzee", turn("ones", points=5), turn("ones"))
    assert errors(game, "expected") == [("points_mismatch", 2)]
    assert [result["total"] for result in game["results"]] == [2, 2]


def test_points_beside_the_dice_settle_the_roll():
    game = replay("generala", turn("straight", "12345", points=25), turn("generala", "33333", points=50))
    assert (game["valid"], game["complete"], game["turns"][0]["points"]) == (True, False, 25)


def test_rolls_are_saved_for_each_player_and_only_where_the_turn_counts_them():
    def six(box, **more):
        return turn(box, "112566", **more)

    assert replay("maxi_yatzy", six("ones", roll=1), six("twos"), six("fives", roll=5), players=["North"])["valid"]
    assert not replay("maxi_yatzy", six("ones"), six("twos", roll=4), players=["North"])["valid"]
    assert not replay("maxi_yatzy", six("ones", roll=1), six("ones", roll=4))["valid"]
    assert not replay("yahtzee", turn("ones", roll=1), turn("twos", roll=4), players=["North"])["valid"]


def test_an_outright_win_ends_the_game_for_everybody():
    game = replay("generala", turn("generala", "22222", roll=1))
    assert (game["complete"], game["winners"], game["round"], game["next_player"]) == (True, [0], 1, None)


def test_dice_boxes_and_players_that_the_game_lacks_are_refused_together():
    turns = [turn("ones", player="East"), turn("nines"), {"box": "ones", "rolls": [dice("11256"), dice("11257")]}]
    assert defects(send("/v1/game", variant="yahtzee", players=["North", "North"], turns=turns)) == [
        ("unknown_box", "#/turns/1/box"),
        ("face_out_of_range", "#/turns/2/rolls/1/4"),
        ("duplicate_player", "#/players/1"),
        ("unknown_player", "#/turns/0/player"),
    ]


def test_the_next_player_has_the_games_rolls_and_those_that_they_saved():
    def next_rolls(variant, players, *turns):
        return post("/v1/game", variant=variant, players=players, turns=turns)["next_rolls"]

    quick = {"rolls": [[1, 2, 3, 4, 5, 6]], "box": "full_straight"}
    assert next_rolls("maxi_yatzy", ["North"], quick) == 5
    assert next_rolls("maxi_yatzy", ["North", "South"], quick) == 3
    assert next_rolls("generala", ["North", "South"], {"rolls": [[1] * 5], "box": "generala"}) is None
