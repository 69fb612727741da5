import dataclasses
import json
import random
import re
from itertools import product

import pytest

from scorepad.rules.audit import Budget, audit
from scorepad.rules.cards import Entry, Scorecard
from scorepad.rules.parts import Column
from scorepad.variants.cache import resolve
from tests.helpers.api import check_card, defects, dice, errors, notes, post, send
from tests.helpers.cards import FULL_YAHTZEE, GAMES, UPPER_63, YAHTZEE_LOWER, games_of_many_extras
from tests.helpers.docs import text_of


def most_extras(game, boxes):
    legal = [n for n in range(14) if check_card(game, boxes, bonus_counts={"yahtzee_bonus": n})["valid"]]
    assert legal == list(range(len(legal)))
    return legal[-1]


def test_an_impossible_score_stands_as_written_and_names_the_nearest():
    result = check_card("yahtzee", {"fours": 13})
    assert result["total"] == 13
    assert result["findings"] == [
        {
            "severity": "error",
            "code": "impossible_score",
            "detail": "No roll scores 13 in fours; the nearest is 12 or 16.",
            "pointer": "#/scorecard/boxes/fours",
            "box": "fours",
            "written": 13,
            "nearest": [12, 16],
        }
    ]


@pytest.mark.parametrize(("box", "points"), [("chance", 0), ("chance", 31), ("ones", -1), ("full_house", 24)])
def test_points_that_no_roll_gives_are_a_finding(box, points):
    assert errors(check_card("yahtzee", {box: points})) == [("impossible_score", box)]


def test_dice_decide_over_the_points_beside_them():
    result = check_card("yahtzee", {"chance": {"dice": dice("23456"), "points": 22}})
    [finding] = result["findings"]
    assert (finding["code"], finding["written"], finding["expected"], result["total"]) == (
        "points_mismatch",
        22,
        20,
        20,
    )


def test_points_beside_the_dice_may_come_from_any_roll_unless_one_is_named():
    served = {"dice": dice("12345"), "points": 25}
    assert check_card("generala", {"straight": served})["valid"]
    assert errors(check_card("generala", {"straight": served | {"roll": 2}})) == [("points_mismatch", "straight")]


def test_every_wrong_claim_is_found_at_once():
    claimed = {"upper.x2": 63, "upper_bonus.x2": 70, "x2": 196, "total": 98}
    result = check_card("triple_yahtzee", {f"{box}.x2": points for box, points in UPPER_63.items()}, claimed=claimed)
    assert [(f["pointer"], f["written"], f["expected"]) for f in result["findings"]] == [
        ("#/scorecard/claimed/upper_bonus.x2", 70, 35),
        ("#/scorecard/claimed/total", 98, 196),
    ]


@pytest.mark.parametrize(
    ("boxes", "hints"),
    [
        ({"threes": 8, "fours": 9}, 1),
        ({"twos": 25, "full_house": 6}, 1),
        ({"yahtzee": 26, "chance": 50}, 1),
        ({"threes": 16, "fours": 12}, 1),
        ({"threes": 7, "fours": 12}, 0),
    ],
)
def test_scores_that_fit_each_others_boxes_get_a_hint(boxes, hints):
    assert notes(check_card("yahtzee", boxes)) == ["swapped_boxes"] * hints


def test_a_card_allows_one_extra_for_each_box_that_a_joker_could_have_filled():
    assert most_extras("yahtzee", FULL_YAHTZEE) == 3
    assert most_extras("yahtzee", FULL_YAHTZEE | {"yahtzee": 0}) == 0
    assert most_extras("yahtzee", FULL_YAHTZEE | {"fives": 25, "chance": 25}) == 5


def test_zeros_in_the_upper_section_take_extras_only_once_a_face_is_full():
    # One face has to be crossed out by ordinary dice before any joker can pass it.
    assert most_extras("yahtzee", YAHTZEE_LOWER | dict.fromkeys(UPPER_63, 0)) == 8
    assert most_extras("yahtzee_free_joker", YAHTZEE_LOWER | dict.fromkeys(UPPER_63, 0)) == 9


def test_a_free_joker_may_have_scored_zero_before_its_face_was_filled():
    assert most_extras("yahtzee_free_joker", UPPER_63 | {"yahtzee": 50, "large_straight": 0}) == 1
    assert most_extras("yahtzee", UPPER_63 | {"yahtzee": 50, "large_straight": 0}) == 0


def test_impossible_extras_stand_as_written_and_name_the_nearest_count():
    result = check_card("yahtzee", FULL_YAHTZEE, bonus_counts={"yahtzee_bonus": 5})
    [finding] = result["findings"]
    assert (finding["pointer"], finding["written"], finding["expected"]) == (
        "#/scorecard/bonus_counts/yahtzee_bonus",
        5,
        3,
    )
    assert result["total"] == 801


def test_a_count_settles_what_dice_leave_open():
    boxes = {"yahtzee": 50, "fours": 12, "full_house": {"dice": dice("44444")}}
    results = [check_card("yahtzee", boxes, bonus_counts={"yahtzee_bonus": count}) for count in (0, 1)]
    assert [(result["total"], result["findings"]) for result in results] == [(62, []), (187, [])]
    assumed = check_card("yahtzee", boxes)
    assert (assumed["total"], notes(assumed)) == (187, ["reading_assumed"])


def test_boxes_without_dice_add_an_extra_only_where_their_points_force_one():
    game = {"extends": "yahtzee", "categories": [{"id": "one_pair", "cases": [{"groups": [2], "add": "matched"}]}]}
    assert check_card(game, {"yahtzee": 50, "sixes": 30})["total"] == 80
    joker = {"extends": "yahtzee", "categories": [{"id": "two_pairs", "cases": [{"groups": [2, 2], "add": "matched"}]}]}
    forced = check_card(joker, {"yahtzee": 50, "sixes": 30, "two_pairs": 30})
    assert (forced["total"], notes(forced)) == (210, ["reading_assumed"])
    assert errors(check_card(joker, {"yahtzee": 50, "two_pairs": 30})) == [("impossible_score", "two_pairs")]


def test_a_count_of_zero_may_mean_that_dice_came_before_their_requirement():
    game = {"extends": "kniffel", "categories": [{"id": "kniffel", "requires": "ones"}]}
    boxes = {"ones": 2, "kniffel": {"dice": dice("33333")}, "sixes": {"dice": dice("22222"), "points": 30}}
    unpaid = check_card(game, boxes, bonus_counts={"kniffel_bonus": 0})
    assert (unpaid["valid"], unpaid["boxes"]["kniffel"], unpaid["total"]) == (True, 0, 32)
    assert check_card(game, boxes, bonus_counts={"kniffel_bonus": 1})["total"] == 132


def test_dice_show_a_win_and_nothing_follows_it():
    win = {"dice": dice("55555"), "roll": 1}
    assert "won" not in check_card("generala", {"generala": 50})
    assert "won" not in check_card("generala", {"generala": {"dice": dice("55555"), "points": 50}})
    assert check_card("generala", {"generala": win, "double_generala": {"dice": dice("55555")}})["total"] == 50
    assert errors(check_card("generala", {"generala": win, "double_generala": 100})) == [
        ("out_of_order", "double_generala")
    ]


@pytest.mark.parametrize("entry", [60, {"points": 60}, {"dice": dice("55555"), "points": 60}])
def test_points_that_only_a_win_can_give_end_the_game(entry):
    cases = [{"groups": [5], "roll": 1, "points": 60, "wins": True}, {"groups": [5], "points": 50}]
    game = {"extends": "generala", "categories": [{"id": "generala", "cases": cases}]}
    result = check_card(game, {"generala": entry})
    assert (result["valid"], result["won"], result["complete"]) == (True, True, True)
    throw = {"variant": game, "scorecard": {"boxes": {"generala": entry}}, "dice": dice("33333")}
    assert post("/v1/options", **throw)["options"] == []
    assert defects(send("/v1/move", **throw, box="threes")) == [("game_over", "#/scorecard")]


def test_a_rule_that_the_audit_does_not_list_as_proven_is_unverified():
    @dataclasses.dataclass(frozen=True, kw_only=True)
    class Later(Column):
        new_rule: bool = False

    variant = dataclasses.replace(resolve("yatzy").variant, columns=(Later(id="k", new_rule=True),))
    assert [finding.code for finding in audit(variant, Scorecard(), Budget()).findings] == ["order_unverified"]


def test_extras_in_an_ordered_column_are_played_out():
    game = {"extends": "yahtzee", "columns": [{"id": "up", "order": "up"}]}
    boxes = {"chance": 20, "yahtzee": 50, "large_straight": 40}
    assert check_card(game, boxes)["findings"] == []
    assert check_card(game, boxes, bonus_counts={"yahtzee_bonus": 1})["findings"] == []
    assert errors(check_card(game, boxes, bonus_counts={"yahtzee_bonus": 2})) == [("impossible_extras", None)]


@pytest.mark.parametrize(("count", "codes"), [(8, ["order_unverified"]), (10, ["impossible_extras"])])
def test_a_request_that_is_out_of_steps_checks_bounds_and_never_faults_a_legal_card(count, codes):
    variant = resolve("yahtzee").variant
    boxes = {
        variant.boxes[name]: Entry(points) for name, points in (YAHTZEE_LOWER | dict.fromkeys(UPPER_63, 0)).items()
    }
    result = audit(variant, Scorecard(None, boxes, {0: count}), Budget(steps=0))
    assert [finding.code for finding in result.findings] == codes


def test_a_thousand_ordinary_cards_with_extras_stay_within_the_steps_of_one_request():
    scorecard = {"boxes": FULL_YAHTZEE | {"ones": 0, "twos": 0}, "bonus_counts": {"yahtzee_bonus": 2}}
    results = post("/v1/standings", variant="yahtzee", scorecards=[scorecard] * 1000)["results"]
    assert results[-1]["findings"] == []


def test_a_card_that_cannot_be_played_out_within_the_steps_says_so():
    variant = resolve({"extends": "yahtzee", "columns": [{"id": "up", "order": "up"}]}).variant
    boxes = {"chance": 20, "yahtzee": 50, "large_straight": 40}
    scorecard = Scorecard(None, {variant.boxes[name]: Entry(points) for name, points in boxes.items()}, {0: 1})
    assert [finding.code for finding in audit(variant, scorecard, Budget(steps=0)).findings] == ["order_unverified"]


def test_jokers_that_each_need_the_others_face_to_be_full_have_no_order_of_play():
    places = [{"to": ["faces"], "pays": "highest", "if_own_filled": True}, {"to": ["own", "faces", "others"]}]
    game = {"extends": "yahtzee", "joker": {"places": places}}
    boxes = {"yahtzee": 50, "ones": {"dice": dice("22222"), "points": 5}}
    assert check_card(game, boxes | {"twos": 4})["valid"]
    in_a_ring = boxes | {"twos": {"dice": dice("11111"), "points": 10}}
    assert errors(check_card(game, in_a_ring)) == [("out_of_order", "ones")]


def test_a_count_that_needs_a_face_to_be_open_too_long_names_the_nearest_that_can_be_played():
    places = [{"to": ["others"], "if_own_filled": True, "bonus": False}, {"to": ["others"], "pays": "joker"}]
    game = {"extends": "yahtzee", "joker": {"places": [*places, {"to": ["own", "faces"], "pays": "nothing"}]}}
    boxes = {"yahtzee": 50, "large_straight": {"dice": dice("44444")}, "fours": {"dice": dice("44444"), "points": 20}}
    [finding] = check_card(game, boxes, bonus_counts={"yahtzee_bonus": 1})["findings"]
    assert (finding["code"], finding["expected"]) == ("impossible_extras", 0)
    assert check_card(game, boxes | {"fours": 12}, bonus_counts={"yahtzee_bonus": 1})["total"] == 202


def test_a_zero_that_only_an_extra_roll_can_have_been_beaten_to_needs_its_extra():
    low = {"id": "low", "cases": [{"face": 2, "points": 10}, {"face": 1, "points": 1}]}
    high = {"id": "high", "beats": "low", "cases": [{"face": 2, "points": 5}]}
    again = {"id": "again", "kind": "extra", "category": "high", "points": 100}
    game = {"dice": 1, "sides": 2, "categories": [low, high], "bonuses": [again]}
    results = [check_card(game, {"low": 0, "high": 5}, bonus_counts={"again": count}) for count in (0, 1)]
    assert list(map(errors, results)) == [[("impossible_extras", None)], []]


def documented_games():
    rules = re.findall(r"^\| `(\w+)` \|.*\| `(\{.*\})` \|$", text_of("docs/games.md"), re.MULTILINE)
    return [*GAMES, *({"extends": game, **json.loads(rule)} for game, rule in rules)]


@pytest.mark.parametrize("count", [2, pytest.param(40, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", documented_games(), ids=lambda game: str(game)[:70])
def test_no_card_of_a_built_in_game_or_a_documented_house_rule_is_left_unverified(game, count):
    """Each played card in several forms, and with counts of extras that are near its own."""
    variant, rng = resolve(game).variant, random.Random(1)
    for card, throws in games_of_many_extras(game, count):
        as_points = {box: Entry(card.points_in(box)) for box in throws}
        as_dice = {box: Entry(None, throw.dice, throw.roll, throw.served) for box, throw in throws.items()}
        as_both = {box: entry._replace(points=card.points_in(box)) for box, entry in as_dice.items()}
        counts = dict(enumerate(card.extras)) if variant.extra_bonus else {}
        wrong_counts = {column: max(extras + rng.choice([-1, 1, 2]), 0) for column, extras in counts.items()}
        for boxes, stated in product([as_points, as_dice, as_both], [counts, {}, wrong_counts]):
            result = audit(variant, Scorecard(None, boxes, stated), Budget())
            assert "order_unverified" not in [finding.code for finding in result.findings]
            assert result.valid or stated is wrong_counts
