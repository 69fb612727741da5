"""Finding the variant that a request names, without compiling the same definition twice."""

from threading import Lock

import orjson
from cachetools import LRUCache

from scorepad.contract.document import Json
from scorepad.rules.dice import count_hands
from scorepad.variants.catalog import built_in
from scorepad.variants.resolving import Resolved, resolve_document

MAX_BYTES = 48 * 2**20
MAX_ENTRIES = 256


def resolve(variant: Json) -> Resolved:
    """Returns the game for an id, or for a document that fits the contract's Definition."""
    if isinstance(variant, str):
        return built_in(variant, "variant")
    # The whole text is the key, so two definitions can never be confused. Encoding also turns 3.0 into 3.
    key = orjson.dumps(variant, default=int)
    with _LOCK:
        known = _CACHE.get(key)
    if known:
        return known
    document = orjson.loads(key)
    base = built_in(document["extends"], "variant", "extends").definition if "extends" in document else {}
    resolved = resolve_document(document, base)
    with _LOCK:
        _CACHE[key] = resolved
    return resolved


def peak_bytes(resolved: Resolved) -> int:
    """Returns an upper estimate of a variant's memory once it has scored every hand and audited a card."""
    variant = resolved.variant
    hands = variant.dice_set.hand_count
    if variant.scored_dice < variant.dice:
        hands += count_hands(variant.scored_dice, variant.sides)
    limits = len({(column.max_rolls, column.served) for column in variant.columns})
    cases = [case for category in variant.categories for case in category.cases]
    sums = len(variant.dice_set.sums)
    scores = min(
        len(variant.categories) * hands * len(variant.endings),
        len(variant.categories) + sum(sums if case.add else 1 for case in cases),
    )
    by_roll = [
        len({(case.roll, case.served) for case in category.cases if case.roll or case.served})
        for category in variant.categories
    ]
    joker_readings = 4 * variant.sides * len(variant.categories) if variant.joker else 0
    return (
        30 * len(orjson.dumps(resolved.definition))  # the document, its key and the parts built from it
        + 400 * (variant.card_size + len(resolved.notes))
        + hands * (250 + 8 * len(variant.categories) + sum(120 + 8 * count for count in by_roll if count))
        + (0 if variant.dice_set.are_alike else 150 * hands)  # the set remembers its throws
        + 900 * (scores * (2 if variant.layout.partners else 1) + joker_readings) * limits
    )


def _weight(resolved: Resolved) -> int:
    """Returns the bytes that an entry counts for in the cache.

    The lower bound limits the number of entries, and the upper one lets the very largest be kept on its own.
    """
    return min(max(peak_bytes(resolved), MAX_BYTES // MAX_ENTRIES), MAX_BYTES)


_CACHE: LRUCache[bytes, Resolved] = LRUCache(MAX_BYTES, _weight)
_LOCK = Lock()
