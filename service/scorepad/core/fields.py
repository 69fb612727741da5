"""Fields whose checks need the variant. The contract has checked the shape already, so nothing here repeats it.

One field takes all of a roll's dice, all of a batch and all of a card's boxes: a field for each is ten times slower.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from functools import lru_cache
from itertools import islice
from typing import Generic, TypeVar

from marshmallow import ValidationError, fields, missing

from scorepad.contract.document import Json
from scorepad.core.unknown_ids import unknown_box, unknown_count, unknown_sum
from scorepad.problems import MAX_DEFECTS, Defect
from scorepad.rules.cards import Entry
from scorepad.rules.parts import Box, Dice
from scorepad.rules.variant import Variant
from scorepad.variants.dice_wording import wrong_count, wrong_face, wrong_hand, wrong_roll

current_variant: ContextVar[Variant] = ContextVar("current_variant")

Value = TypeVar("Value")


class _VariantField(fields.Field[Value], ABC, Generic[Value]):
    @abstractmethod
    def defects(self, variant: Variant, sent: Json) -> Iterator[Defect]: ...

    @abstractmethod
    def build(self, variant: Variant, sent: Json) -> Value: ...

    def deserialize(self, value: Json, attr: str | None = None, data: Json = None, **_: object) -> Json:
        """Returns the typed value.

        It skips marshmallow's validators: there are none, and their chain is slow to build.
        """
        if value is missing:
            return super().deserialize(value, attr, data)
        variant = current_variant.get()
        if defects := list(islice(self.defects(variant, value), MAX_DEFECTS)):
            raise ValidationError(defects)
        return self.build(variant, value)


class DiceField(_VariantField[Dice]):
    def defects(self, variant: Variant, sent: list[int]) -> Iterator[Defect]:
        return _dice_defects(variant, sent)

    def build(self, variant: Variant, sent: list[int]) -> Dice:
        return _dice(sent)


class ShownDiceField(DiceField):
    """Dice that stay in the order sent, which tells advice which die of a set shows what."""

    def build(self, variant: Variant, sent: list[int]) -> Dice:
        return tuple(map(int, sent))


class ManyDiceField(_VariantField[list[Dice]]):
    def defects(self, variant: Variant, sent: list[list[int]]) -> Iterator[Defect]:
        for index, faces in enumerate(sent):
            if not _dice_fit(variant, faces):
                yield from (defect.under(index) for defect in _dice_defects(variant, faces))

    def build(self, variant: Variant, sent: list[list[int]]) -> list[Dice]:
        return list(map(_dice, sent))


class ShownRollsField(ManyDiceField):
    def build(self, variant: Variant, sent: list[list[int]]) -> list[Dice]:
        return [tuple(map(int, faces)) for faces in sent]


class KeepsField(fields.Field[list[Dice]]):
    """The dice kept between a turn's rolls. The turn's schema checks them against those rolls."""

    def _deserialize(self, value: Json, attr: str | None, data: Mapping[str, Json] | None, **_: object) -> list[Dice]:
        return list(map(_dice, value))


class RollField(_VariantField[int]):
    """The number of a roll within its turn. Left out, it is `max_rolls`."""

    def __init__(self) -> None:
        super().__init__(load_default=lambda: current_variant.get().max_rolls)

    def defects(self, variant: Variant, sent: int) -> Iterator[Defect]:
        return _roll_defects(variant, sent)

    def build(self, variant: Variant, sent: int) -> int:
        return int(sent)


class BoxField(_VariantField[Box]):
    def defects(self, variant: Variant, sent: str) -> Iterator[Defect]:
        if sent not in variant.boxes:
            yield unknown_box(variant, sent)

    def build(self, variant: Variant, sent: str) -> Box:
        return variant.boxes[sent]


class BoxesField(_VariantField[dict[Box, Entry]]):
    def defects(self, variant: Variant, sent: dict[str, Json]) -> Iterator[Defect]:
        known = variant.boxes
        for name, written in sent.items():
            if name not in known:
                yield unknown_box(variant, name).under(name)
            elif type(written) is dict and "dice" in written:
                if not _dice_fit(variant, written["dice"]):
                    yield from (defect.under(name, "dice") for defect in _dice_defects(variant, written["dice"]))
                if "roll" in written:
                    yield from (defect.under(name, "roll") for defect in _roll_defects(variant, written["roll"]))

    def build(self, variant: Variant, sent: dict[str, Json]) -> dict[Box, Entry]:
        known = variant.boxes
        return {
            known[name]: _entry(written) if type(written) is dict else _points_alone(written)
            for name, written in sent.items()
            if written is not None
        }


class CountsField(_VariantField[dict[int, int]]):
    def defects(self, variant: Variant, sent: dict[str, int]) -> Iterator[Defect]:
        return (unknown_count(variant, name).under(name) for name in sent if name not in variant.count_ids)

    def build(self, variant: Variant, sent: dict[str, int]) -> dict[int, int]:
        return {variant.count_ids[name]: int(count) for name, count in sent.items()}


class ClaimsField(_VariantField[dict[str, int]]):
    def defects(self, variant: Variant, sent: dict[str, int]) -> Iterator[Defect]:
        return (unknown_sum(variant, name).under(name) for name in sent if name not in variant.sum_ids)

    def build(self, variant: Variant, sent: dict[str, int]) -> dict[str, int]:
        return {name: int(written) for name, written in sent.items()}


def _dice_fit(variant: Variant, faces: list[int]) -> bool:
    return len(faces) in (variant.dice, variant.scored_dice) and variant.dice_set.can_show(faces)


def _dice_defects(variant: Variant, faces: list[int]) -> Iterator[Defect]:
    if _dice_fit(variant, faces):
        return
    is_counted_right = len(faces) in (variant.dice, variant.scored_dice)
    if not is_counted_right:
        yield wrong_count(variant, len(faces))
    lacking = [index for index, face in enumerate(faces) if face not in variant.dice_set.faces]
    for index in lacking:
        yield wrong_face(variant, faces[index]).under(index)
    if is_counted_right and not lacking:
        yield wrong_hand(variant, faces)


def _roll_defects(variant: Variant, roll: int) -> Iterator[Defect]:
    if not variant.allows_roll(roll):
        yield wrong_roll(variant, roll)


def _dice(faces: list[int]) -> Dice:
    return tuple(sorted(map(int, faces)))  # 3.0 is 3


def _entry(written: dict[str, Json]) -> Entry:
    return Entry(
        int(written["points"]) if "points" in written else None,
        _dice(written["dice"]) if "dice" in written else None,
        int(written["roll"]) if "roll" in written else None,
        written.get("served"),
    )


@lru_cache(maxsize=1024)
def _points_alone(points: int) -> Entry:
    return Entry(int(points))
