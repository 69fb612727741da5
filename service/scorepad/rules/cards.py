"""A scorecard as somebody wrote it, and the card that play or an audit settles on."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from scorepad.rules.parts import Box, ColumnPoints, Dice, Ending
from scorepad.rules.variant import Variant


class Entry(NamedTuple):
    """What is written in one box: points, dice or both."""

    points: int | None = None
    dice: Dice | None = None
    roll: int | None = None
    served: bool | None = None


def possible_endings(variant: Variant, entry: Entry) -> list[Ending]:
    """Returns the ways in which an entry's turn can have ended.

    With dice alone, what the entry leaves out has its default. With points, any ending that gives them will do.
    """
    if entry.points is None:
        return [Ending(entry.roll or variant.max_rolls, bool(entry.served))]
    rolls = [entry.roll] if entry.roll else variant.roll_numbers
    if entry.served is None:
        if_served = (False, True) if variant.asks_if_served else (False,)
        return [Ending(roll, served) for served in if_served for roll in rolls]
    # A first roll is always served, so an entry that was not served came later, if it can have.
    return [Ending(roll, entry.served) for roll in rolls if entry.served or roll > 1 or len(rolls) == 1]


def possible_dice(variant: Variant, entry: Entry) -> list[Dice]:
    """Returns the entry's dice and, if it has points and only some dice count, each choice of those that are scored."""
    dice = entry.dice or ()
    has_a_choice = entry.points is not None and len(dice) > variant.scored_dice
    return [dice, *variant.scorer.choices(dice)] if has_a_choice else [dice]


class Scorecard(NamedTuple):
    player: str | None = None
    boxes: Mapping[Box, Entry] = MappingProxyType({})
    bonus_counts: Mapping[int, int] = MappingProxyType({})  # by column
    claimed: Mapping[str, int] = MappingProxyType({})
    unread: frozenset[Box] = frozenset()  # boxes of a sheet that may hold anything
    names: Mapping[str, str] = MappingProxyType({})  # what a sheet calls its lines, by id

    def name_of(self, line: Box | str) -> str:
        """Returns what a message calls a box or a sum: the sheet's own label, or else the id."""
        line_id = line if isinstance(line, str) else line.id
        return self.names.get(line_id, line_id)

    def has_dice(self, box: Box) -> bool:
        return box in self.boxes and self.boxes[box].dice is not None


class Win(NamedTuple):
    """The box that ended the game, and how, unless its points alone show it."""

    box: Box
    dice: Dice | None = None
    roll: int | None = None
    served: bool = False


class Card(NamedTuple):
    points: tuple[ColumnPoints, ...]  # by column
    extras: tuple[int, ...]  # how often each column earned the extra bonus
    win: Win | None = None

    @classmethod
    def new(cls, variant: Variant) -> "Card":
        columns = len(variant.columns)
        return cls(((None,) * len(variant.categories),) * columns, (0,) * columns)

    @property
    def complete(self) -> bool:
        for column in self.points:  # every move asks this, and a generator takes three times as long
            if None in column:
                return self.win is not None
        return True

    @property
    def open_boxes(self) -> int:
        return sum(column.count(None) for column in self.points)

    def points_in(self, box: Box) -> int | None:
        return self.points[box.column][box.row]

    def across(self, row: int) -> list[int | None]:
        return [column[row] for column in self.points]
