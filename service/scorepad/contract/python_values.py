"""A Python caller's values as the JSON that they stand for, so that they meet the contract as a request does."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from numbers import Integral

from scorepad.contract.decoding import MAX_DEPTH, MAX_JSON_BYTES
from scorepad.contract.document import Json
from scorepad.problems import Path, Problem

_MAX_DIGITS = 100
_HUGE = 10**_MAX_DIGITS


def as_json(value: object, path: Path = ()) -> Json:
    """Returns a copy in plain lists and dicts. Any sequence is a list, and numpy's arrays and numbers are Python's."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return _text(value, path)
    if isinstance(value, int | Integral):
        return _integer(int(value))
    if isinstance(value, float | Decimal):
        return _number(value, path)
    if len(path) > MAX_DEPTH:
        raise Problem.of("malformed_json", "This is nested too deeply, or contains itself.", *path[:3])
    if isinstance(value, Mapping):
        return {_key(key, path): as_json(member, (*path, key)) for key, member in value.items()}
    if isinstance(value, Sequence):
        if len(value) > MAX_JSON_BYTES:
            raise Problem.of("body_too_large", f"A list of {len(value):,} items is past every limit.", *path)
        return [
            item if type(item) is int and -_HUGE < item < _HUGE else as_json(item, (*path, index))
            for index, item in enumerate(value)
        ]
    if callable(to_list := getattr(value, "tolist", None)) and type(plain := to_list()) is not type(value):
        return as_json(plain, path)
    detail = f"Use a number, a string, a sequence or a dict, not a value of the type {type(value).__name__}."
    raise Problem.of("invalid_request", detail, *path)


def _key(key: object, path: Path) -> str:
    if not isinstance(key, str):
        raise Problem.of("invalid_request", f"Use strings as keys, not values of the type {type(key).__name__}.", *path)
    return _text(key, path)


def _text(text: str, path: Path) -> str:
    try:
        return text.encode().decode()  # which also turns a subclass, such as an enum's, into plain text
    except UnicodeEncodeError:
        raise Problem.of("malformed_json", "This text is not valid Unicode.", *path) from None


def _integer(number: int) -> int:
    """Returns the number, cut to a size that is still past every bound.

    The validator would take one of thousands of digits for 0.
    """
    return max(-_HUGE, min(number, _HUGE))


def _number(value: float | Decimal, path: Path) -> int | Decimal:
    number = Decimal(value)
    if not number.is_finite():
        raise Problem.of("malformed_json", f"Use a whole number, not {value}.", *path)
    is_whole = number == number.to_integral_value() and number.adjusted() < _MAX_DIGITS
    return int(number) if is_whole else number
