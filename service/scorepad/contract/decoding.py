"""Strict JSON decoding."""

import codecs
import re

import jiter

from scorepad.contract.document import Json
from scorepad.problems import Problem

MAX_JSON_BYTES = 2 * 2**20
MAX_DEPTH = 50  # for what does not come as JSON, whose decoder has its own limit

_PLACE = re.compile(r" at line \d+ column \d+$")
_MAX_REASON = 80


def check_size(content: bytes, field: str) -> None:
    """Raises `body_too_large` if the text of a field that comes by itself, as in a file, is more than a body may be."""
    if len(content) > MAX_JSON_BYTES:
        detail = f"The {field} is past the limit of {MAX_JSON_BYTES >> 20} MiB."
        raise Problem.of("body_too_large", detail, field, limit=MAX_JSON_BYTES)


def decode_json(content: bytes, *path: str) -> Json:
    try:
        # As floats, 1e-999 and 3.00000000000000000001 would pass for integers.
        return jiter.from_json(
            content.removeprefix(codecs.BOM_UTF8), allow_inf_nan=False, catch_duplicate_keys=True, float_mode="decimal"
        )
    except ValueError as error:
        detail = f"This is not valid JSON: {_shorten(str(error))}. Use UTF-8 JSON with each key once."
        raise Problem.of("malformed_json", detail, *path) from None


def _shorten(message: str) -> str:
    """Returns the decoder's message cut to a readable length, as it quotes a repeated key whole."""
    place = _PLACE.search(message[-60:])
    where = place.group() if place else ""
    reason = message.removesuffix(where)
    if reason.startswith("Internal error"):
        reason = "number out of range"
    return (reason if len(reason) <= _MAX_REASON else reason[:_MAX_REASON] + "…") + where
