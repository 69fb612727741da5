import array
import collections
import copy
import dataclasses
import enum
import io
import json
import pickle
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from fractions import Fraction
from types import MappingProxyType

import numpy as np
import pytest

import scorepad
from tests.helpers.cards import GAMES
from tests.helpers.server import run

YAHTZEE = scorepad.load("yahtzee")
HOUSE = {"extends": "yahtzee", "bonuses": [{"id": "yahtzee_bonus", "points": 50}]}
Face = enum.IntEnum("Face", "one two three four five")


def refusal(call, *arguments):
    with pytest.raises(scorepad.Problem) as raised:
        call(*arguments)
    return raised.value.code, raised.value.defects[0].pointer


@pytest.mark.parametrize(
    "dice",
    [
        [1, 3, 2, 5, 4],
        (5, 4, 3, 2, 1),
        range(1, 6),
        collections.deque([2, 3, 4, 5, 6]),
        array.array("b", [2, 3, 4, 5, 6]),
        list(Face),
        [1.0, 2, 3, 4, Decimal(5)],
        np.array([1, 3, 2, 5, 4], dtype=np.uint8),
        list(np.array([1, 3, 2, 5, 4])),
    ],
    ids=str,
)
def test_any_sequence_of_integers_in_any_order_will_do_for_dice(dice):
    assert YAHTZEE.score(dice, roll=np.int64(2))["large_straight"] == 40
    assert YAHTZEE.score(dice)["large_straight"] == YAHTZEE.card().play(dice, "large_straight").total == 40
    assert YAHTZEE.replay(("North",), [{"dice": dice, "box": "large_straight"}]).turns[0].points == 40
    card = YAHTZEE.card(MappingProxyType({"boxes": {"large_straight": {"dice": dice, "points": np.int32(40)}}}))
    assert json.loads(json.dumps(card.to_dict()))["boxes"]["large_straight"]["points"] == 40


@pytest.mark.parametrize(
    ("dice", "code", "pointer"),
    [
        ({1, 2, 3, 4, 5}, "invalid_request", "#/dice"),
        (iter([1, 2, 3, 4, 5]), "invalid_request", "#/dice"),
        ({1: 5}, "invalid_request", "#/dice"),
        (np.ones(5, dtype=bool), "invalid_request", "#/dice/0"),
        (np.ones((5, 1), dtype=int), "invalid_request", "#/dice/0"),
        (np.full(5, 2.5), "invalid_request", "#/dice/0"),
        ([Fraction(5, 2)] * 5, "invalid_request", "#/dice/0"),
        ([10**5000] * 5, "invalid_request", "#/dice/0"),
        ([1e300] * 5, "invalid_request", "#/dice/0"),
        ([float("nan")] * 5, "malformed_json", "#/dice/0"),
        (["\ud800"] * 5, "malformed_json", "#/dice/0"),
        (range(10**12), "body_too_large", "#/dice"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_what_json_cannot_hold_is_a_problem_too(dice, code, pointer):
    assert refusal(YAHTZEE.score, dice) == (code, pointer)


def test_a_number_of_thousands_of_digits_is_past_the_bounds_even_where_0_is_within_them():
    assert refusal(YAHTZEE.card, {"boxes": {"ones": -(10**5000)}}) == ("invalid_request", "#/scorecard/boxes/ones")


def test_other_slips_are_problems(tmp_path):
    endless = {}
    endless["boxes"] = endless
    assert refusal(YAHTZEE.card, endless)[0] == "malformed_json"
    assert refusal(scorepad.load, "house.yaml") == ("unknown_variant", "#/variant")
    assert refusal(scorepad.load, tmp_path / "house.yaml") == ("invalid_variant", "#/variant")
    assert refusal(YAHTZEE.rank, YAHTZEE.card()) == ("invalid_request", "#/scorecards")
    assert refusal(YAHTZEE.rank, [{}, scorepad.load(HOUSE).card()]) == ("invalid_request", "#/scorecards/1")
    assert refusal(YAHTZEE.replay, "North", []) == ("invalid_request", "#/players")
    assert refusal(scorepad.check_sheet, tmp_path, "yahtzee") == ("unreadable_sheet", "#/file")
    assert refusal(scorepad.check_sheet, io.StringIO("Ones,3"), "yahtzee") == ("invalid_request", "#/file")


def test_a_path_that_no_file_can_have_is_a_problem(tmp_path):
    with pytest.raises(scorepad.Problem, match="cannot be read"):
        scorepad.load(tmp_path / "house\0rules.json")


def test_a_game_comes_from_an_id_a_dict_or_a_file(tmp_path):
    (tmp_path / "house.json").write_text(json.dumps(HOUSE))
    (tmp_path / "house.yaml").write_text("extends: yahtzee\nbonuses:\n  - id: yahtzee_bonus\n    points: 50\n")
    games = {scorepad.load(source) for source in (HOUSE, tmp_path / "house.json", tmp_path / "house.yaml")}
    assert len(games) == 1
    assert scorepad.load(YAHTZEE.to_dict()) == YAHTZEE not in games
    assert [game.id for game in scorepad.games()] == GAMES


def test_nothing_that_goes_in_or_comes_out_can_change_a_game_or_a_card():
    definition, scorecard = copy.deepcopy(HOUSE), {"boxes": {"ones": 3}}
    game = scorepad.load(definition)
    card = game.card(scorecard)
    for handed in (definition["bonuses"], scorecard["boxes"], game.to_dict()["categories"], card.to_dict()["boxes"]):
        handed.clear()
    game.rules().to_dict()["definition"]["categories"].clear()
    card.play([2] * 5, "twos")
    assert (game, card.to_dict()) == (scorepad.load(HOUSE), {"boxes": {"ones": 3}})
    assert len(game.rules().definition["categories"]) == 13
    for mapping in (game.score([1] * 5), card.boxes, card.sections, game.rank([card]).results[0].boxes):
        with pytest.raises(TypeError):
            mapping["ones"] = 1
    with pytest.raises(AttributeError):
        card.total = 1
    with pytest.raises(dataclasses.FrozenInstanceError):
        card.options([1] * 5)[0].points = 1


def test_values_survive_pickling_and_compare_by_what_they_hold():
    game = scorepad.load(HOUSE)
    card = game.card().play([6] * 5, "yahtzee").play([6] * 5, "sixes")
    faulty = game.card({"boxes": {"ones": 3}, "claimed": {"total": 4}})
    won = scorepad.load("generala").card().play([1] * 5, "generala", roll=1)
    values = [game, card, faulty, won, game.score([1] * 5), card.options([1] * 5), game.rank([card]), game.rules()]
    for value in values:
        for twin in (pickle.loads(pickle.dumps(value)), copy.deepcopy(value)):
            assert (twin, hash(twin)) == (value, hash(value))
    same = {"boxes": {"yahtzee": 50, "sixes": 30}, "bonus_counts": {"yahtzee_bonus": 1}}
    assert card == game.card(same) != YAHTZEE.card(same)
    assert faulty != game.card({"boxes": {"ones": 3}})


def test_a_problem_survives_pickling_and_says_where_it_is():
    with pytest.raises(scorepad.Problem) as raised:
        YAHTZEE.card({"boxes": {f"ones{n}": 1 for n in range(9)}})
    assert pickle.loads(pickle.dumps(raised.value)).to_dict() == raised.value.to_dict()
    assert "(unknown_box at #/scorecard/boxes/ones8)" in str(raised.value)


def test_values_read_well_at_the_prompt():
    card = YAHTZEE.card({"player": "North", "boxes": {"yahtzee": 50}})
    assert repr(YAHTZEE) == "<Game yahtzee: 5d6, 13 boxes>"
    assert repr(card) == "<Card yahtzee of 'North': 50 points, 1 of 13 boxes>"
    assert repr(card.options([4] * 5)) == "(Option(box='fours', points=20, joker=False, gain=120),)"
    assert "rows=<18 of them>" in repr(YAHTZEE.rules())


def test_threads_that_share_games_get_what_one_thread_gets():
    def play(game, seed):
        card, rng = game.card(), random.Random(seed)
        while not card.complete:
            dice = rng.choices(range(1, 7), k=game.dice)
            assert sum(game.score(dice).values()) >= sum(dice)
            card = card.play(dice, rng.choice(card.options(dice, roll=1)).box, roll=1)
        return game.card(card.to_dict()).total

    games = [scorepad.load({"extends": name, "id": "shared"}) for name in ("yahtzee", "maxi_yatzy", "yamb")] * 8
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            totals = list(pool.map(play, games, range(24)))
    finally:
        sys.setswitchinterval(interval)
    assert totals == list(map(play, games, range(24)))


def test_scoring_prints_nothing_and_loads_no_server_no_numpy_and_nothing_that_windows_lacks():
    unwanted = {"flask", "werkzeug", "gunicorn", "gevent", "numpy", "resource", "scorepad.sheets"}
    program = (
        "import sys, scorepad; scorepad.load('yahtzee').score([1] * 5); scorepad.load('crag').card().options([1] * 3);"
        f"print(sorted({unwanted} & sys.modules.keys()))"
    )
    assert run(sys.executable, "-W", "error", "-c", program) == "[]\n"


def test_only_the_public_names_are_offered():
    assert dir(scorepad) == sorted(scorepad.__all__)
    assert all(getattr(scorepad, name).__name__ == name for name in scorepad.__all__)
    assert not hasattr(scorepad, "resolve")
