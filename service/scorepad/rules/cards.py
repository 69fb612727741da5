"""A scorecard as somebody wrote it, and the card that play or an audit settles on."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from scorepad.rules.parts import Box, ColumnPoints, Dice
from scorepad.rules.variant import Variant


class Entry(NamedTuple):
    """What is written in one box: points, dice or both."""

    points: int | None = None
    dice: Dice | None = None
    roll: int | None = None


class Scorecard(NamedTuple):
    player: str | None = None
    boxes: Mapping[Box, Entry] = MappingProxyType({})
    bonus_counts: Mapping[int, int] = MappingProxyType({})  # by column
    claimed: Mapping[str, int] = MappingProxyType({})
    unread: frozenset[Box] = frozenset()  # boxes of a sheet that may hold anything
    names: Mapping[str, str] = MappingProxyType({})  # what a sheet calls its lines, by id

    def name_of(self, line: Box | str) -> str:
        """For messages."""
        line_id = line if isinstance(line, str) else line.id
        return self.names.get(line_id, line_id)

    def has_dice(self, box: Box) -> bool:
        return box in self.boxes and self.boxes[box].dice is not None


class Win(NamedTuple):
    """The box that ended the game, and how, unless its points alone show it."""

    box: Box
    dice: Dice | None = None
    roll: int | None = None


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
        return self.win is not None or all(None not in column for column in self.points)

    def points_in(self, box: Box) -> int | None:
        return self.points[box.column][box.row]

    def across(self, row: int) -> list[int | None]:
        return [column[row] for column in self.points]
