"""The arguments of the library's methods as the fields of a request, or straight as a throw that was checked before."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

from scorepad.contract.python_values import as_json

DiceArgument = Sequence[SupportsIndex] | Any
"""Any sequence of integers, in any order. numpy's arrays are no `Sequence`, but will do."""

ThrowKey = tuple[int | str | None, ...]

MOST_REMEMBERED = 4096
_INTEGERS = {int}


def given_fields(**optional: object) -> dict[str, Any]:
    """Returns the fields of a request. One that is None is left out."""
    return {name: as_json(value, (name,)) for name, value in optional.items() if value is not None}


def throw_fields(dice: object, **optional: object) -> dict[str, Any]:
    return {"dice": as_json(dice, ("dice",)), **given_fields(**optional)}


def throw_key(dice: Any, roll: int | None, served: bool | None, announced: str | None = None) -> ThrowKey | None:
    """Returns the key to remember a throw by. True and 1 would be the same key, so only plain values have one."""
    is_plain = (
        type(dice) in (list, tuple)
        and set(map(type, dice)) == _INTEGERS
        and (roll is None or type(roll) is int)
        and (served is None or type(served) is bool)
        and (announced is None or type(announced) is str)
    )
    return (roll, served, announced, *sorted(dice)) if is_plain else None


def remember(known: dict[ThrowKey | None, Any], key: ThrowKey | None, value: object) -> None:
    """Keeps the value under its key, if it has one, within a bound."""
    if key is not None:
        if len(known) >= MOST_REMEMBERED:
            known.clear()
        known[key] = value
