"""Fields that turn JSON into the rules' values, and make the checks that need the variant.

The contract has checked the shape already, so nothing here repeats it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextvars import ContextVar
from functools import lru_cache
from itertools import islice
from typing import Any, Generic, TypeVar

from marshmallow import ValidationError, fields
from marshmallow.exceptions import SCHEMA

from scorepad.contract.document import Json
from scorepad.problems import MAX_DEFECTS, Defect, Path, Typo, quote
from scorepad.rules.cards import Entry
from scorepad.rules.parts import Box, Dice
from scorepad.rules.variant import Variant

current_variant: ContextVar[Variant] = ContextVar("current_variant")

Value = TypeVar("Value")
Item = TypeVar("Item")


class Loaded(fields.Field[Value], Generic[Value]):
    """A field that one function loads. A field for each die would make a batch ten times slower."""

    def __init__(self, load: Callable[[Variant, Json], Value], **options: Any) -> None:
        super().__init__(**options)
        self._load = load

    def _deserialize(self, value: Json, attr: str | None, data: Mapping[str, Json] | None, **kwargs: Any) -> Value:
        return self._load(current_variant.get(), value)


def defects_in(messages: Any, path: Path = ()) -> Iterator[Defect]:
    """The defects in a ValidationError's messages, each with its whole path."""
    if isinstance(messages, dict):
        for key, nested in messages.items():
            yield from defects_in(nested, path if key == SCHEMA else (*path, key))
    else:
        yield from (defect._replace(path=path + defect.path) for defect in messages)


def load_dice(variant: Variant, faces: list[Json]) -> Dice:
    dice = sorted(map(int, faces))
    if len(dice) != variant.dice or dice[-1] > variant.sides:
        raise ValidationError(list(_dice_defects(variant, faces)))
    return tuple(dice)


def load_roll(variant: Variant, roll: Json) -> int:
    if roll > variant.max_rolls and not variant.save_rolls:
        raise _refusal("too_many_rolls", f"{variant.name} has {variant.max_rolls} rolls a turn, not {int(roll)}.")
    return int(roll)


def load_box(variant: Variant, name: str) -> Box:
    if name not in variant.boxes:
        raise _refusal("unknown_box", f"{variant.name} has no box {quote(name)}.", Typo(name, variant.boxes))
    return variant.boxes[name]


def load_boxes(variant: Variant, boxes: dict[str, Json]) -> dict[Box, Entry]:
    def load(name: str, written: Json) -> tuple[Box, Entry | None]:
        box = load_box(variant, name)
        if isinstance(written, dict):
            return box, _load_entry(variant, written)
        return box, None if written is None else _points_alone(int(written))

    return {box: entry for box, entry in _load_each(boxes.items(), load) if entry}


def load_counts(variant: Variant, counts: dict[str, Json]) -> dict[int, int]:
    def load(name: str, count: Json) -> tuple[int, int]:
        if name not in variant.count_ids:
            detail = f"{variant.name} has no extra bonus {quote(name)} to count."
            raise _refusal("unknown_id", detail, Typo(name, variant.count_ids))
        return variant.count_ids[name], int(count)

    return dict(_load_each(counts.items(), load))


def load_claims(variant: Variant, claims: dict[str, Json]) -> dict[str, int]:
    def load(name: str, written: Json) -> tuple[str, int]:
        if name not in variant.sum_ids:
            raise _refusal("unknown_id", f"{variant.name} has no sum {quote(name)}.", Typo(name, variant.sum_ids))
        return name, int(written)

    return dict(_load_each(claims.items(), load))


def list_of(load: Callable[[Variant, Json], Item]) -> Callable[[Variant, list[Json]], list[Item]]:
    return lambda variant, items: _load_each(enumerate(items), lambda _, item: load(variant, item))


def _load_each(members: Iterable[tuple[Any, Json]], load: Callable[[Any, Json], Item]) -> list[Item]:
    """Load every member, and give up once there are as many defects as an answer lists."""
    loaded = []
    defects: list[Defect] = []
    for key, member in members:
        try:
            loaded.append(load(key, member))
        except ValidationError as error:
            defects += islice(defects_in(error.messages, (key,)), MAX_DEFECTS)
            if len(defects) >= MAX_DEFECTS:
                break
    if defects:
        raise ValidationError(defects)
    return loaded


@lru_cache(maxsize=1024)
def _points_alone(points: int) -> Entry:
    return Entry(points)


def _load_entry(variant: Variant, written: dict[str, Json]) -> Entry:
    return Entry(**dict(_load_each(written.items(), lambda name, value: (name, _ENTRY_FIELDS[name](variant, value)))))


_ENTRY_FIELDS: dict[str, Callable[[Variant, Json], Any]] = {
    "dice": load_dice,
    "roll": load_roll,
    "points": lambda _, points: int(points),
}


def _dice_defects(variant: Variant, faces: list[Json]) -> Iterator[Defect]:
    if len(faces) != variant.dice:
        yield Defect("wrong_dice_count", f"{variant.name} is played with {variant.dice} dice; {len(faces)} were sent.")
    for index, face in enumerate(faces):
        if face > variant.sides:
            detail = f"The dice of {variant.name} show 1 to {variant.sides}, not {int(face)}."
            yield Defect("face_out_of_range", detail, (index,))


def _refusal(code: str, detail: str, typo: Typo | None = None) -> ValidationError:
    return ValidationError([Defect(code, detail, (), typo)])
