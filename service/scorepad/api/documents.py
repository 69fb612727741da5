"""The routes that take JSON, from bytes to bytes. Helpers run this too, so it knows no Flask."""

from hashlib import blake2b
from typing import Any, NamedTuple

import orjson

from scorepad.contract.decoding import decode_json
from scorepad.contract.document import Json
from scorepad.core import operations
from scorepad.core.operation import Operation
from scorepad.core.routes import ROUTES
from scorepad.output.answers import Answer
from scorepad.rules.audit import Budget
from scorepad.rules.audit.budget import TooLong
from scorepad.rules.variant import Variant

# Up to these, a small body takes a few tens of milliseconds at most.
_LIGHT_SCORING_WORK = 12_000
_LIGHT_CARD = 300
_LIGHT_BOXES = 2_000
_LIGHT_STEPS = 10_000

_WITHOUT_A_CARD = (operations.SCORE, operations.BATCH)


class Heavy(NamedTuple):
    """A request that is for a helper to answer."""

    definition_key: bytes | None = None  # see `Job`


def answer(route: str, body: bytes) -> bytes:
    operation, document = ROUTES[route], decode_json(body)
    return orjson.dumps(operation.answer_admitted(operation.admit(document), document, Budget()))


def pad(body: bytes) -> tuple[bytes, str]:
    """Returns the blank pad's workbook, and the id of its game."""
    document = decode_json(body)
    resolved = operations.PAD.admit(document)
    return operations.PAD.answer_admitted(resolved, document, Budget()), resolved.variant.id


def answer_if_light(route: str, small_body: bytes) -> bytes | Heavy:
    """Returns the answer if its cost is known to be small, and else `Heavy`."""
    operation, document = ROUTES[route], decode_json(small_body)
    resolved = operation.admit(document)
    variant = resolved.variant
    is_built_in = isinstance(document["variant"], str)  # the largest of them takes a tenth of a second, once
    if not is_built_in and _scoring_work(operation, variant, document) > _LIGHT_SCORING_WORK:
        return Heavy(blake2b(orjson.dumps(resolved.definition)).digest())
    cards = len(document.get("scorecards") or document.get("players") or ())
    has_many_boxes = variant.card_size > _LIGHT_CARD or cards * variant.card_size > _LIGHT_BOXES
    if has_many_boxes and operation not in _WITHOUT_A_CARD:
        return Heavy()
    try:
        return orjson.dumps(operation.answer_admitted(resolved, document, Budget(quick_steps=_LIGHT_STEPS)))
    except TooLong:
        return Heavy()


def _scoring_work(operation: Operation[Any, Answer], variant: Variant, document: Json) -> int:
    """Returns how many cases the request may have to score. One with a card scores every hand once."""
    if operation not in _WITHOUT_A_CARD or variant.scoring_work <= _LIGHT_SCORING_WORK:
        return variant.scoring_work
    rolls = len(document["rolls"]) if "rolls" in document else 1
    return variant.scoring_work // variant.dice_set.hand_count * rolls
