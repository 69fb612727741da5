"""Short messages for a value of the wrong type, or past one of its own bounds."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from scorepad.contract.document import Json
from scorepad.english import listed, quote
from scorepad.facts import Facts

_TYPES = {type(None): "null", bool: "boolean", int: "integer", str: "string", list: "array", dict: "object"}
_TYPE_NAMES = {
    "null": "null",
    "boolean": "true or false",
    "integer": "a whole number",
    "number": "a number",
    "string": "a string",
    "array": "a list",
    "object": "an object",
}
_SIZE_KEYWORDS = {"string": ("Length", "characters"), "array": ("Items", "items"), "object": ("Properties", "fields")}


def json_type(value: Json) -> str:
    if isinstance(value, Decimal):
        return "integer" if value == value.to_integral_value() else "number"
    return _TYPES[type(value)]


def has_type(value: Json, types: Sequence[str]) -> bool:
    """Tells whether the value is of one of these types. As in JSON Schema, an integer is also a number."""
    kind = json_type(value)
    return kind in types or (kind == "integer" and "number" in types)


def wrong_type(expected: Sequence[str], keywords: Json, value: Json) -> str:
    if isinstance(value, str):
        sent = f"the string {quote(value)}"
    elif isinstance(value, bool):
        sent = str(value).lower()
    elif json_type(value) == "number":
        sent = "a number with a fraction"
    else:
        sent = _TYPE_NAMES[json_type(value)]
    wanted = _choices(keywords) if "enum" in keywords else " or ".join(_TYPE_NAMES[kind] for kind in expected)
    return f"Use {wanted}, not {sent}."


def own_faults(keywords: Json, value: Json) -> Iterator[tuple[str, Facts]]:
    """Yields what is wrong with a value of the right type, apart from its members, in words and as facts."""
    kind = json_type(value)
    if kind in ("integer", "number") and not keywords["minimum"] <= value <= keywords["maximum"]:
        least, most = keywords["minimum"], keywords["maximum"]
        yield f"Use a number from {least:,} to {most:,}.", {"reason": "out_of_range", "minimum": least, "limit": most}
    elif kind == "string" and "enum" in keywords and value not in keywords["enum"]:
        yield f"Use {_choices(keywords)}, not {quote(value)}.", {"reason": "not_allowed"}
    elif kind == "string" and "pattern" in keywords and not re.fullmatch(keywords["pattern"], value):
        yield f"Use text that matches {keywords['pattern']}, not {quote(value)}.", {"reason": "not_allowed"}
    elif kind in _SIZE_KEYWORDS:
        keyword, unit = _SIZE_KEYWORDS[kind]
        if len(value) > (most := keywords.get("max" + keyword, len(value))):
            facts = Facts(reason="too_long" if kind == "string" else "too_many", written=len(value), limit=most)
            yield f"The limit is {most:,} {unit}; this has {len(value):,}.", facts
        if len(value) < keywords.get("min" + keyword, 0):
            yield "This may not be empty.", {"reason": "empty"}


def _choices(keywords: Json) -> str:
    return listed((repr(choice) for choice in keywords["enum"] if choice is not None), "or")
