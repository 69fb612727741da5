import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers.api import client, dice, notes, post
from tests.helpers.cards import GAMES
from tests.helpers.definitions import between, definitions, family_definitions, lucky_throws, wider_definitions
from tests.helpers.interpreter import Interpreter


def play_a_game(variant, definition, draw):
    """Play through `options` and `move`, and hold each step against the interpreter, the audit and the replay."""
    rules = Interpreter(definition)
    state, scorecard, turns, history = rules.start, {}, [], []
    total, spares = rules.total(state), rules.spare_rolls
    while None in state.points and not state.won:
        count = draw(st.sampled_from([None, definition.get("scored_dice")]))
        faces = draw(lucky_throws(rules.faces[:count]))
        usual_rolls = rules.usual_rolls(state.points.count(None))
        throw = {"dice": faces, "roll": draw(between(1, usual_rolls + bool(spares)))}
        served = rules.asks_if_served and draw(st.booleans())
        throw |= {"served": served} if rules.asks_if_served else {}
        announced = draw(st.sampled_from([None, None, *rules.announceable(state)[:2]]))
        throw |= {"announced": rules.id_in(*announced)} if announced else {}
        request = {"variant": variant, "scorecard": scorecard, **throw}

        answer = post("/v1/options", **request)
        options = answer["options"]
        can_roll_again = usual_rolls > 1 or rules.spare_rolls > 0 or definition.get("save_rolls", False)
        assert answer["must_announce"] == (
            can_roll_again and not rules.moves(state, tuple(sorted(faces)), 2, False, announced)
        )
        assert post("/v1/options", **request | {"dice": draw(st.permutations(faces))})["options"] == options
        moves = rules.moves(state, tuple(sorted(faces)), throw["roll"], served, announced)
        assert [(option["box"], option["points"], option["gain"]) for option in options] == [
            (rules.box_ids[box], after.points[box], rules.total(after) - total) for box, after in sorted(moves.items())
        ]
        if not options:
            continue
        option = draw(st.sampled_from(options))
        move = post("/v1/move", **request, box=option["box"])
        state, scorecard, total = moves[rules.box_ids.index(option["box"])], move["scorecard"], total + move["gain"]
        turns.append(throw | {"box": option["box"], "points": option["points"]})
        spares -= throw["roll"] > usual_rolls
        history.append((state, scorecard))
        assert move | option == move
        assert scorecard["bonus_counts"] == rules.counts(state)

        result = post("/v1/scorecard", variant=variant, scorecard=scorecard)
        assert result["valid"], result["findings"]
        assert "reading_assumed" not in notes(result)
        assert "order_unverified" not in notes(result) or not isinstance(variant, str)
        assert result | {"findings": []} == move["result"] | {"variant": result["variant"], "findings": []}
        assert (result["total"], result.get("won", False)) == (total, state.won)
        assert result.get("award_total", 0) == rules.award_total(state)

    game = post("/v1/game", variant=variant, players=["North"], turns=turns)
    assert (game["valid"], game["complete"], game["turns"][-1]["total"]) == (True, True, total)
    assert game["scorecards"] == [scorecard | {"player": "North"}]

    if not any("stake" in column for column in rules.columns):
        merits = [rules.merit(each) for each, _ in history]
        ranked = post("/v1/standings", variant=variant, scorecards=[card for _, card in history])["results"]
        assert [each["rank"] for each in ranked] == [1 + sum(other > merit for other in merits) for merit in merits]

    # However much of each turn is written down, the card stays valid.
    thrown = ("dice", "roll", "served") if rules.asks_if_served else ("dice", "roll")
    forms = [("points",), ("dice", "points"), thrown, (*thrown, "points")]
    mixed = {turn["box"]: {field: turn[field] for field in draw(st.sampled_from(forms))} for turn in turns}
    for counts in (scorecard["bonus_counts"], {}):
        read = post("/v1/scorecard", variant=variant, scorecard={"boxes": mixed, "bonus_counts": counts})
        assert read["valid"], read["findings"]

    # The dice alone leave the order open, so the best reading is at least the game that was played.
    dice_only = {turn["box"]: {field: turn[field] for field in thrown} for turn in turns}
    read = post("/v1/scorecard", variant=variant, scorecard={"boxes": dice_only})
    assert read["valid"], read["findings"]
    if not any("requires" in category for category in definition["categories"]):
        assert read["total"] >= total


@pytest.mark.parametrize("examples", [2, pytest.param(6, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", GAMES)
def test_every_card_of_a_legal_game_is_valid_and_the_gains_add_up(game, examples):
    @settings(max_examples=examples)
    @given(st.data())
    def check(data):
        play_a_game(game, client().get(f"/v1/variants/{game}").json, data.draw)

    check()


@pytest.mark.parametrize(
    ("strategy", "examples"),
    [
        (definitions, 20),
        (wider_definitions, 15),
        (family_definitions, 15),
        pytest.param(family_definitions, 400, marks=pytest.mark.slow),
        pytest.param(definitions, 1500, marks=pytest.mark.slow),
        pytest.param(wider_definitions, 400, marks=pytest.mark.slow),
    ],
)
def test_a_generated_definition_plays_as_the_interpreter_reads_it(strategy, examples):
    @settings(max_examples=examples)
    @given(strategy(), st.data())
    def check(definition, data):
        rules = Interpreter(definition)
        scoring = post("/v1/rules", variant=definition)["scoring"]
        assert {name: scoring[name]["possible"] for name in scoring} == {n: rules.possible(n) for n in rules.categories}
        play_a_game(definition, definition, data.draw)

    check()


UPPER = "ones 11111 twos 22222 threes 33333 fours 44444 fives 55555 sixes 66666"
YAHTZEE_LOWER = (
    "three_of_a_kind 66666 four_of_a_kind 66666 chance 66666 full_house 66655 small_straight 12345 large_straight 12345"
)
BEST_GAMES = [
    ("yahtzee", 375, f"{UPPER} {YAHTZEE_LOWER} yahtzee 66666"),
    (
        "yahtzee",
        1575,
        f"yahtzee 66666 {UPPER} three_of_a_kind 66666 four_of_a_kind 66666 full_house 66666 small_straight 66666 "
        "large_straight 66666 chance 66666",
    ),
    ("triple_yahtzee", 2250, f"{UPPER} {YAHTZEE_LOWER} yahtzee 66666"),
    (
        "yatzy",
        374,
        f"{UPPER} one_pair 66666 two_pairs 66555 three_of_a_kind 66666 four_of_a_kind 66666 small_straight 12345 "
        "large_straight 23456 full_house 66655 chance 66666 yatzy 66666",
    ),
    (
        "crag",
        244,
        "ones 111 twos 222 threes 333 fours 444 fives 555 sixes 666 low_straight 123 high_straight 456 "
        "odd_straight 135 even_straight 246 three_of_a_kind 111 thirteen 346 crag 553",
    ),
    (
        "yams",
        558,
        f"{UPPER} plus 66666 minus 11111 four_of_a_kind 66666 full_house 66655 small_straight 12345 "
        "large_straight 12345 yams 66666 rigole 11116",
    ),
    (
        "yacht_dice",
        325,
        f"{UPPER} choice 66666 four_of_a_kind 66666 full_house 66666 small_straight 12345 large_straight 12345 "
        "yacht 66666",
    ),
    (
        "yacht",
        297,
        f"{UPPER} full_house 66655 four_of_a_kind 66666 little_straight 12345 big_straight 23456 choice 66666 "
        "yacht 66666",
    ),
    (
        "maxi_yatzy",
        649,
        "ones 111111 twos 222222 threes 333333 fours 444444 fives 555555 sixes 666666 one_pair 666666 "
        "two_pairs 666555 three_pairs 665544 three_of_a_kind 666666 four_of_a_kind 666666 five_of_a_kind 666666 "
        "small_straight 123456 large_straight 123456 full_straight 123456 full_house 666555 castle 666555 "
        "tower 666655 chance 666666 maxi_yatzy 666666",
    ),
    ("balut", 29, "fours 44444 fives 55555 sixes 66666 straight 23456 full_house 66655 choice 66666 balut 66666"),
]


@pytest.mark.parametrize(("game", "highest", "script"), BEST_GAMES, ids=[f"{g}-{n}" for g, n, _ in BEST_GAMES])
def test_a_perfect_game_reaches_the_highest_total(game, highest, script):
    box_ids, words = post("/v1/rules", variant=game)["box_ids"], script.split()
    turns = [
        {"box": box, "dice": dice(faces)}
        for category, faces in zip(words[::2], words[1::2], strict=True)
        for box in box_ids
        if box.partition(".")[0] == category
    ]
    replayed = post("/v1/game", variant=game, players=["North"], turns=turns)
    audited = post("/v1/scorecard", variant=game, scorecard=replayed["scorecards"][0])
    for result in replayed["results"][0], audited:
        assert (result["valid"], result["complete"]) == (True, True)
        assert result.get("award_total", result["total"]) == highest
