"""Small variants, with every legal game played out: the audit must accept just the cards that were reached."""

import random
from collections import Counter, defaultdict
from itertools import product
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import scorepad
from scorepad.output.results import scorecard_json
from scorepad.rules.audit import Budget, audit
from scorepad.rules.cards import Entry, Scorecard
from scorepad.rules.moves import make_move
from scorepad.rules.placements import Throw, placements
from scorepad.variants.cache import resolve
from tests.helpers.definitions import definitions, family_definitions, places, wider_definitions
from tests.helpers.interpreter import Interpreter

MOST_CARDS_OF_DICE = 300
FIRST_EDITION = [{"to": ["others"], "pays": "joker"}, {"to": ["own", "faces"], "pays": "nothing", "bonus": False}]
TRAVEL_EDITION = [
    {"to": ["own"], "must": True},
    {"to": ["others"], "pays": "joker", "must": True, "bonus": False},
    {"to": ["faces"], "pays": "nothing", "bonus": False},
]
RULES = [
    "forced",
    "free",
    "anywhere",
    None,
    pytest.param(FIRST_EDITION, id="first"),
    pytest.param(TRAVEL_EDITION, id="travel"),
]
CATEGORIES = {
    "ones": {"section": "upper", "cases": [{"face": 1, "add": "matched"}]},
    "twos": {"section": "upper", "cases": [{"face": 2, "add": "matched"}]},
    "threes": {"section": "upper", "cases": [{"face": 3, "add": "matched"}]},
    "run": {"cases": [{"run": 2, "points": 9}]},
    "steps": {"cases": [{"run": 2, "add": "matched"}]},
    "alike": {"cases": [{"groups": [2], "points": 20}]},
    "chance": {"cases": [{"add": "all"}]},
}


def small_game(rule, categories, sides=3, columns=("free",), dice=2, even_if_zero=False):
    entries = [{"id": name, **CATEGORIES[name]} for name in categories.split()]
    entries = [e | {"cases": [{"groups": [dice], "points": 20}]} if e["id"] == "alike" else e for e in entries]
    return {
        "dice": dice,
        "sides": sides,
        "max_rolls": 1,
        "categories": entries,
        "columns": [{"id": f"k{i}", "order": order, "multiplier": i + 1} for i, order in enumerate(columns)],
        "bonuses": [
            {"id": "level", "kind": "threshold", "section": "upper", "tiers": [{"from": 4, "points": 30}]},
            {"id": "again", "kind": "extra", "category": "alike", "points": 7, "even_if_zero": even_if_zero},
        ],
    } | ({"joker": {"category": "alike", "rule" if isinstance(rule, str) else "places": rule}} if rule else {})


def run_audit(variant, entries, counts):
    boxes = {box: entry for box, entry in zip(variant.boxes.values(), entries, strict=True) if entry}
    result = audit(variant, Scorecard(None, boxes, dict(enumerate(counts))), Budget())
    return result, {finding.code for finding in result.findings}


def every_count(rules):
    return list(product(range(len(rules.categories)), repeat=len(rules.columns))) if rules.extra else [()]


class Tally(NamedTuple):
    """The cards on which the audit stopped short, among those that no game reaches and those that one does."""

    illegal: int
    illegal_unverified: int
    legal: int
    legal_unverified: int


def cards_of_points(rules):
    """Every card that can be made of the scores that games reach, with the cards that they do reach."""
    reached = {(state.points, state.counts if rules.extra else ()) for state, _ in rules.every_game()}
    values = [{None, 0} | {points[box] for points, _ in reached} for box in range(len(rules.boxes))]
    return product(product(*values), every_count(rules)), reached


def entries_of(points):
    return [None if value is None else Entry(value) for value in points]


def may_be_unverified(rules):
    """Only where points can tell of a roll that not every turn has."""
    has_unlike_turns = rules.spare_rolls or rules.usual_rolls(1) != rules.usual_rolls(2)
    cases = [case for category in rules.categories.values() for case in category["cases"]]
    return has_unlike_turns and any({"roll", "served", "max_rolls"} & part.keys() for part in [*cases, *rules.columns])


def compare_cards_of_points(definition):
    rules, variant = Interpreter(definition), resolve(definition).variant
    cards, reached = cards_of_points(rules)
    seen = Counter()
    for points, counts in cards:
        result, codes = run_audit(variant, entries_of(points), counts)
        legal, unverified = (points, counts) in reached, result.valid and "order_unverified" in codes
        assert not unverified or may_be_unverified(rules), (points, counts)
        assert result.valid == (legal or unverified), (points, counts, result.findings)
        seen[legal, unverified] += 1
    return Tally(seen[False, False] + seen[False, True], seen[False, True], len(reached), seen[True, True])


def play_on_every_valid_card(definition):
    """Returns how many moves were made."""
    rules, variant = Interpreter(definition), resolve(definition).variant
    moves = set()
    for points, counts in cards_of_points(rules)[0]:
        before, _ = run_audit(variant, entries_of(points), counts)
        for dice, roll, served in rules.throws if before.valid else ():
            throw = Throw(dice, roll, served=served)
            for placement in placements(variant, before.card, throw):
                moves.add(make_move(variant, before, throw, placement.box).result.card)
    game = scorepad.load(definition)
    for card in moves:
        again = game.card(scorecard_json(variant, None, card))
        assert (again.valid, again.won) == (True, card.win is not None), (again.to_dict(), again.findings)
    return len(moves)


def compare_cards_of_dice(definition):
    """With dice in every box: the verdict given the points and counts, and the best reading without them."""
    rules, variant = Interpreter(definition), resolve(definition).variant
    readings = defaultdict(set)
    for state, throws in rules.every_game(keep_dice=True):
        readings[throws].add(state)
    box_values = [
        {state.points[box] for states in readings.values() for state in states} for box in range(len(rules.boxes))
    ]
    for throws in random.Random(1).sample(sorted(readings, key=str), min(len(readings), MOST_CARDS_OF_DICE)):
        states = readings[throws]
        dice_only = [throw and Entry(None, *throw) for throw in throws]
        result, codes = run_audit(variant, dice_only, ())
        assert (result.valid, result.totals.total) == (True, max(map(rules.total, states))), throws
        has_unstated_extras = any(any(state.counts) for state in states)
        assert ("reading_assumed" in codes) == (len(states) > 1 or has_unstated_extras), throws

        for counts in every_count(rules):
            totals = [rules.total(state) for state in states if state.counts == counts]
            result, _ = run_audit(variant, dice_only, counts)
            assert result.valid == bool(totals), (throws, counts)
            assert not totals or result.totals.total == max(totals), (throws, counts)

        tried = {state.points for state in states}
        tried |= {
            (*p[:box], other, *p[box + 1 :])
            for p in tried
            for box in range(len(p))
            if p[box]
            for other in box_values[box] - {None}
        }
        for points, counts in product(tried, every_count(rules)):
            entries = [throw and Entry(value, *throw) for value, throw in zip(points, throws, strict=True)]
            assert run_audit(variant, entries, counts)[0].valid == ((points, counts, False) in states), (
                entries,
                counts,
            )


slow = pytest.mark.slow


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize(
    "shape",
    [
        {"categories": "ones twos threes run alike"},
        pytest.param({"categories": "ones twos steps alike chance", "even_if_zero": True}, marks=slow),
        {"categories": "ones twos run alike", "dice": 3, "sides": 2},
        pytest.param({"categories": "ones run alike", "sides": 2, "columns": ("free", "free")}, marks=slow),
        pytest.param({"categories": "ones twos threes run steps alike chance"}, marks=slow),
        pytest.param({"categories": "ones twos run alike", "sides": 2, "columns": ("free", "free")}, marks=slow),
    ],
    ids=str,
)
def test_with_free_columns_the_audit_accepts_exactly_the_cards_that_games_reach(rule, shape):
    tally = compare_cards_of_points(small_game(rule, **shape))
    assert (tally.illegal_unverified, tally.legal_unverified) == (0, 0)


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize(
    "shape",
    [
        {"categories": "ones twos run alike", "sides": 2},
        pytest.param({"categories": "ones twos threes run alike"}, marks=slow),
        pytest.param({"categories": "ones run alike", "sides": 2, "columns": ("free", "free")}, marks=slow),
    ],
    ids=str,
)
def test_dice_on_the_card_get_an_exact_verdict_and_the_reading_that_scores_most(rule, shape):
    compare_cards_of_dice(small_game(rule, **shape))


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize(
    "columns",
    [
        ("down",),
        ("up",),
        ("announced",),
        pytest.param(("down", "up"), marks=slow),
        pytest.param(("free", "announced"), marks=slow),
    ],
    ids=str,
)
def test_with_ordered_columns_and_extras_the_audit_is_exact_too(rule, columns):
    tally = compare_cards_of_points(small_game(rule, "ones alike run", sides=2, columns=columns) | {"max_rolls": 2})
    assert (tally.illegal_unverified, tally.legal_unverified) == (0, 0)


INVENTED_SHAPES = [
    {"categories": "ones twos threes run alike"},
    {"categories": "ones twos steps alike chance", "even_if_zero": True},
    {"categories": "ones twos run alike", "columns": ("up",)},
    pytest.param({"categories": "ones run alike", "sides": 2, "columns": ("free", "free")}, marks=slow),
    pytest.param({"categories": "ones alike run", "sides": 2, "columns": ("down", "announced")}, marks=slow),
]


@pytest.mark.parametrize("examples", [3, pytest.param(25, marks=slow)])
@pytest.mark.parametrize("shape", INVENTED_SHAPES, ids=str)
def test_with_invented_places_the_audit_accepts_exactly_the_cards_that_games_reach(shape, examples):
    @settings(max_examples=examples)
    @given(places(), st.sampled_from(["any", "all"]))
    def check(invented, needs):
        definition = small_game(invented, **shape)
        definition["bonuses"][1] |= {} if "even_if_zero" in shape else {"needs": needs}
        tally = compare_cards_of_points(definition)
        assert (tally.illegal_unverified, tally.legal_unverified) == (0, 0)

    check()


@pytest.mark.parametrize("examples", [2, pytest.param(20, marks=slow)])
@pytest.mark.parametrize("columns", [("free",), ("up",), ("announced",)], ids=str)
def test_with_invented_places_dice_get_an_exact_verdict_and_the_reading_that_scores_most(columns, examples):
    @settings(max_examples=examples)
    @given(places())
    def check(invented):
        compare_cards_of_dice(small_game(invented, "ones twos run alike", sides=2, columns=columns))

    check()


@pytest.mark.parametrize("order", ["free", "down"])
@pytest.mark.parametrize(
    "rolls",
    [{"spare_rolls": 1}, {"last_turn_rolls": 3}, {"last_turn_rolls": 1}, {"spare_rolls": 2, "last_turn_rolls": 3}],
    ids=str,
)
def test_written_rolls_are_valid_exactly_where_a_game_has_that_many(rolls, order):
    definition = small_game("forced", "run alike ones", sides=2, columns=(order,)) | {"max_rolls": 2} | rolls
    rules, variant = Interpreter(definition), resolve(definition).variant
    reached = {(state.points, state.counts, throws) for state, throws in rules.every_game(keep_dice=True)}
    every_roll = sorted({roll for _, roll, _ in rules.throws})
    verdicts = Counter()
    for points, counts, dice in {
        (points, counts, tuple(t and t[0] for t in throws)) for points, counts, throws in reached
    }:
        for numbers in product(every_roll, repeat=len(points)):
            throws = tuple(faces and (faces, roll, False) for faces, roll in zip(dice, numbers, strict=True))
            entries = [throw and Entry(value, *throw) for value, throw in zip(points, throws, strict=True)]
            result, codes = run_audit(variant, entries, counts)
            assert (result.valid, "order_unverified" in codes) == ((points, counts, throws) in reached, False), entries
            verdicts[result.valid] += 1
    assert verdicts[True] > 0 < verdicts[False]


@pytest.mark.parametrize("columns", [("free",), ("down",), ("up",), ("free", "down"), ("up", "announced")], ids=str)
def test_without_extras_requirements_wins_and_ordered_columns_are_exact(columns):
    definition = {
        "dice": 2,
        "sides": 2,
        "max_rolls": 2,
        "categories": [
            {"id": "late", "requires": "pair", "cases": [{"points": 4}]},
            {
                "id": "pair",
                "cases": [{"groups": [2], "roll": 1, "points": 9, "wins": True}, {"groups": [2], "points": 5}],
            },
            {"id": "last", "requires": "pair", "cases": [{"run": 2, "points": 3, "wins": True}]},
        ],
        "columns": [{"id": f"k{index}", "order": order} for index, order in enumerate(columns)],
    }
    tally = compare_cards_of_points(definition)
    assert (tally.illegal_unverified, tally.legal_unverified) == (0, 0)
    assert play_on_every_valid_card(definition) > 0


ADDITIONS = {
    "negative points": {"low": {"cases": [{"face": 2, "points": -3, "add": "matched"}, {"points": -3}]}},
    "a served case": {"low": {"cases": [{"groups": [2], "points": 5}, {"groups": [2], "served": True, "points": 6}]}},
    "a limit on rolls": {"column": {"max_rolls": 1}},
    "a served column": {"column": {"served": True}},
    "beats": {"high": {"beats": "low"}},
    "beats what is required": {"high": {"beats": "pair"}},
    "paths": {"column": {"order": "free", "paths": [["pair", "high"], ["low", "high", "last"]]}},
    "a path of sections": {"column": {"order": "free", "paths": [["lower", "middle"]]}},
    "scored dice": {"game": {"dice": 3, "scored_dice": 2}, "low": {"prefer": "lowest"}},
}


def game_with(addition, order, requirements):
    parts = {
        "high": {"section": "middle", "cases": [{"add": "all"}]},
        "pair": {"cases": [{"groups": [2], "add": "all"}]},
        "low": {"section": "middle", "cases": [{"add": "all"}]},
        "last": {"cases": [{"run": 2, "roll": 1, "points": 3, "wins": True}, {"run": 2, "points": 2}]},
    }
    categories = [
        {"id": name}
        | part
        | addition.get(name, {})
        | ({"requires": requirements[name]} if name in requirements else {})
        for name, part in parts.items()
    ]
    columns = [{"id": "only", "order": order} | addition.get("column", {})]
    game = {"dice": 2, "sides": 2, "max_rolls": 2, "categories": categories, "columns": columns}
    return game | addition.get("game", {})


@pytest.mark.parametrize("requirements", [{}, {"high": "pair"}, {"low": "high", "last": "low"}], ids=str)
@pytest.mark.parametrize("order", ["free", "down", "up", "announced"])
@pytest.mark.parametrize("addition", ADDITIONS)
def test_each_further_rule_is_audited_exactly_beside_orders_requirements_and_wins(addition, order, requirements):
    tally = compare_cards_of_points(game_with(ADDITIONS[addition], order, requirements))
    assert (tally.illegal_unverified, tally.legal_unverified) == (0, 0)


SMALL_DEFINITIONS = st.one_of(
    wider_definitions(most_dice=2, most_sides=3, most_categories=3, most_columns=1),
    wider_definitions(most_dice=2, most_sides=2, most_categories=2, most_columns=2),
    definitions(most_dice=2, most_sides=3, most_categories=4, most_columns=1),
    definitions(most_dice=2, most_sides=3, most_categories=2, most_columns=2),
)
SMALL_FAMILY_DEFINITIONS = st.one_of(
    family_definitions(most_dice=2, most_sides=3, most_categories=3, most_columns=1),
    family_definitions(most_dice=2, most_sides=2, most_categories=2, most_columns=2),
)
GENERATED = [
    pytest.param(SMALL_DEFINITIONS, 40, id="classic"),
    pytest.param(SMALL_FAMILY_DEFINITIONS, 30, id="family"),
    pytest.param(SMALL_DEFINITIONS, 600, id="more classic", marks=slow),
    pytest.param(SMALL_FAMILY_DEFINITIONS, 250, id="more family", marks=slow),
]


@pytest.mark.parametrize(("generated", "examples"), GENERATED)
def test_the_audit_of_a_generated_variant_is_exact_and_seldom_stops_short(generated, examples):
    tallies = []

    @settings(max_examples=examples)
    @given(generated)
    def check(definition):
        tallies.append(compare_cards_of_points(definition))

    check()
    illegal, illegal_unverified, legal, legal_unverified = map(sum, zip(*tallies, strict=True))
    assert illegal_unverified <= illegal / 20
    assert legal_unverified <= legal / 20


@pytest.mark.parametrize(("generated", "examples"), GENERATED)
def test_a_card_that_a_move_returns_is_valid_whichever_valid_card_it_was_made_on(generated, examples):
    @settings(max_examples=examples)
    @given(generated)
    def check(definition):
        assert play_on_every_valid_card(definition) > 0

    check()
