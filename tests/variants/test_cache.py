import gc
import tracemalloc
import weakref

import pytest

from scorepad.rules.audit import Budget, audit
from scorepad.rules.cards import Scorecard
from scorepad.variants import cache
from scorepad.variants.cache import peak_bytes, resolve
from tests.helpers.api import post


def worth(points, **more):
    return {"id": "same", "dice": 1, "categories": [{"id": "a", "cases": [{"points": points}]}]} | more


def test_a_definition_seen_before_is_not_compiled_again():
    assert resolve(worth(1)) is resolve(worth(1))


def test_two_definitions_with_one_id_are_never_confused():
    scores = [post("/v1/score", variant=worth(points, id="yahtzee"), dice=[1])["scores"] for points in (1, 2, 1)]
    assert scores == [{"a": 1}, {"a": 2}, {"a": 1}]
    assert len(post("/v1/score", variant="yahtzee", dice=[1] * 5)["scores"]) == 13


@pytest.mark.parametrize(("others", "size"), [(cache.MAX_ENTRIES, {}), (20, {"dice": 7, "sides": 10})])
def test_many_small_definitions_or_a_few_large_ones_push_an_old_one_out_of_memory(others, size):
    first = resolve(worth(9999, **size)).variant
    audit(first, Scorecard(), Budget())
    first = weakref.ref(first)
    for points in range(others):
        resolve(worth(points, **size))
    gc.collect()
    assert first() is None


@pytest.mark.parametrize(
    "definition",
    [
        {"extends": "triple_yahtzee"},
        {"extends": "generala"},
        {"extends": "yahtzee", "sides": 12},
        {
            "dice": 2,
            "sides": 20,
            "categories": [{"id": f"c{n}", "cases": [{"add": "all", "points": 300 * n}]} for n in range(30)],
        },
        {
            "dice": 4,
            "max_rolls": 10,
            "categories": [
                {"id": "a", "cases": [{"face": 1 + n % 6, "roll": 1 + n % 10, "add": "all"} for n in range(30)]}
            ],
        },
    ],
)
def test_the_weight_of_a_cached_variant_is_no_less_than_the_memory_that_it_takes(definition):
    resolve("yahtzee")
    tracemalloc.start()
    game = resolve(definition | {"id": "weighed"})
    audit(game.variant, Scorecard(), Budget())
    assert game.variant.scorer.ways
    gc.collect()
    taken, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert taken <= peak_bytes(game)
