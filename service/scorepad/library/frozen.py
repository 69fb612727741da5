"""Answers as values that cannot be changed, and back again."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import NoReturn, TypeVar, cast, get_args, get_origin, get_type_hints

from scorepad.contract.document import Json

Value = TypeVar("Value")


class FrozenDict(dict[str, Value]):
    """Unlike a mapping proxy, it can be pickled, hashed and written as JSON."""

    __slots__ = ()

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("This cannot be changed. Make a copy with dict().")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (dict(self),)


def frozen(value: object) -> Json:
    if isinstance(value, dict):
        return FrozenDict({name: frozen(member) for name, member in value.items()})
    return tuple(map(frozen, value)) if isinstance(value, list | tuple) else value


def thawed(value: object) -> Json:
    if isinstance(value, dict):
        return {name: thawed(member) for name, member in value.items()}
    return list(map(thawed, value)) if isinstance(value, list | tuple) else value


def typed(result_type: type[Value], answer: object) -> Value:
    """Returns an answer as the result class with its fields. A class with the field `_answer` keeps all of it too."""
    return cast(Value, _converted(result_type, answer))


def _converted(hint: Json, value: Json) -> object:
    if not isinstance(value, dict | list | tuple):
        return value
    origin: object = get_origin(hint)
    arguments = get_args(hint)
    if origin is UnionType:
        return _converted(arguments[0], value)
    if origin is tuple:
        return tuple([_converted(arguments[0], member) for member in value])
    if origin is Mapping and isinstance(value, dict):
        return FrozenDict({name: _converted(arguments[1], member) for name, member in value.items()})
    if is_dataclass(hint) and isinstance(hint, type) and isinstance(value, dict):
        hints = _hints(hint)
        whole = {"_answer": value} if "_answer" in hints else {}
        return hint(**{name: _converted(hints[name], member) for name, member in value.items()}, **whole)
    return frozen(value)


_hints = cache(get_type_hints)
