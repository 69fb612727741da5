"""Each condition that the contract gives a case is known in every place that needs it. A failure names the place."""

import pytest

from scorepad.contract.document import contract
from scorepad.rules.audit.proofs import proof_of
from scorepad.rules.descriptions import describe
from scorepad.rules.lines import card_lines
from scorepad.variants.cache import resolve
from scorepad.vectors.changes import scoring_changes
from tests.helpers.doc_tables import PAYOUT
from tests.helpers.interpreter import best_case

# For each condition, a value that some throws of three dice meet and some do not.
SAMPLES = {
    "face": 5,
    "groups": [2],
    "run": 3,
    "contains": [1, 6],
    "within": [1, 6],
    "sum": 9,
    "min_sum": 12,
    "max_sum": 8,
    "roll": 2,
    "served": True,
}
CONDITIONS = [name for name in contract()["components"]["schemas"]["Case"]["properties"] if name not in PAYOUT]


def game_with(**conditions):
    return resolve({"dice": 3, "categories": [{"id": "box", "cases": [{**conditions, "points": 7}]}]})


@pytest.fixture(params=CONDITIONS)
def condition(request):
    return request.param


@pytest.fixture
def game(condition):
    assert condition in SAMPLES, f"Give `{condition}` a value in SAMPLES."
    return game_with(**{condition: SAMPLES[condition]})


def scores_of(variant):
    throws = [(dice, roll, served) for dice in variant.scorer.hands() for roll in (1, 2, 3) for served in (False, True)]
    return {throw: variant.scorer.score(0, *throw).points for throw in throws}


def test_a_condition_decides_what_dice_score(game):
    assert set(scores_of(game.variant).values()) == {0, 7}, "Test it in `points_for` in rules/cases.py."


def test_the_interpreter_of_the_tests_scores_it_alike(game):
    [category] = game.definition["categories"]
    for throw, points in scores_of(game.variant).items():
        assert best_case(category, *throw)[0] == points, "Teach it to `best_case` in tests/helpers/interpreter.py."


def test_the_description_of_a_category_mentions_it(game):
    with_it, without = (describe(each.variant, card_lines(each.variant)[0]) for each in (game, game_with()))
    assert with_it != without, "Put it into words in `_needs` in rules/descriptions.py."


def test_the_audit_is_exact_with_it(game):
    assert proof_of(game.variant).for_any_card, "List it in `_IN_ANY_ORDER` in rules/audit/proofs.py."


def test_the_thorough_vectors_try_the_game_without_it(condition, game):
    changes = scoring_changes(game.definition, 0, game.variant.dice_set.faces)
    changed = [change.applied(game.definition)["categories"][0].get("cases", [{}])[0] for change in changes]
    assert any(case.get("points") == 7 and not case.get(condition) for case in changed), "See vectors/changes.py."
