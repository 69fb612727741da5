"""What every kind of bonus must know: what it pays, whether it is earned, which boxes it reads and how to say so."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple, Protocol

from scorepad.rules.formulas import Cells
from scorepad.rules.layout import Layout
from scorepad.rules.parts import Box, ColumnPoints, Named, with_points
from scorepad.rules.wording import Wording


class BonusStatus(NamedTuple):
    """Whether a bonus is earned, can still be, or cannot; and how many more points or boxes it needs."""

    status: Literal["earned", "pending", "lost"]
    needed: int | None = None


Span = tuple[int, int]
"""The least and the most."""

EARNED, PENDING, LOST = BonusStatus("earned"), BonusStatus("pending"), BonusStatus("lost")


class Tally(NamedTuple):
    """One column of a card, as a bonus reads it."""

    layout: "Layout[Bonus]"
    points: ColumnPoints
    sections: Mapping[str, int]
    extras: int
    column: int
    has_a_limit: bool

    def held_in(self, category: str) -> int | None:
        return self.points[self.layout.rows[category]]

    def with_move(self, box: Box, points: int, earns_extra: bool) -> "Tally":
        """Returns the column after these points are written in an open box."""
        layout, held, sections, extras, column, has_a_limit = self
        category = box.category
        if points and category.counted:
            sections = {**sections, category.section: sections[category.section] + points}
        return Tally(layout, with_points(held, box.row, points), sections, extras + earns_extra, column, has_a_limit)


class RestOfTheGame(Protocol):
    """What a bonus may ask about the rest of the game."""

    @property
    def complete(self) -> bool: ...

    def spans(self, column: int) -> Sequence[Span]:
        """Returns the least and the most that the box in each row can be given."""

    def across(self, row: int) -> Sequence[int | None]:
        """Returns what a row holds in each column."""


KINDS: dict[str, type["Bonus"]] = {}


@dataclass(frozen=True, kw_only=True)
class Bonus(Named, ABC):
    """A kind of bonus. A subclass's fields are those of the definition, and those with no default are required."""

    kind: ClassVar[str]
    refers_to: ClassVar[Mapping[str, str]]  # the fields that hold the id of a category or a section
    word: ClassVar[str] = "bonus"  # the entry of the label words that names it on a sheet

    def __init_subclass__(cls) -> None:
        KINDS[cls.kind] = cls

    @abstractmethod
    def pays(self, tally: Tally) -> int:
        """Returns what it pays on this column as it stands."""

    @abstractmethod
    def status(self, tally: Tally, rest: RestOfTheGame) -> BonusStatus:
        """Returns whether it is earned, pending or lost."""

    @abstractmethod
    def span(self, tally: Tally, rest: RestOfTheGame) -> Span:
        """Returns bounds on what it will pay at the end, for a threshold that measures it."""

    @abstractmethod
    def reads(self, layout: "Layout[Bonus]") -> Sequence[int]:
        """Returns the rows whose points decide what it pays."""

    @abstractmethod
    def home(self, layout: "Layout[Bonus]") -> str | None:
        """Returns the section under whose sum it is printed, or None for the foot of the card."""

    @abstractmethod
    def describe(self, layout: "Layout[Bonus]", words: Wording) -> str: ...

    def describe_under_a_limit(self, columns: str, words: Wording) -> str:
        """Returns a sentence on what is different in these columns, which have a limit, if anything is."""
        return ""

    @abstractmethod
    def in_signs(self, layout: "Layout[Bonus]", words: Wording) -> str:
        """Returns what it pays in numbers, signs and labels alone, for a language that has no catalogue."""

    @abstractmethod
    def formula(self, layout: "Layout[Bonus]", cells: Cells) -> str | None:
        """Returns the pad's formula for what it pays, or None if the players write that in."""

    def memory(self, tally: Tally) -> Hashable:
        """Returns what advice must remember: columns with the same open boxes and memory gain the same from it.

        The default, the points in all its rows, is always right. A kind that can do with less makes larger games exact.
        """
        return tuple([tally.points[row] for row in self.reads(tally.layout)])

    def remembers(self, layout: "Layout[Bonus]") -> Sequence[int]:
        """Returns the rows in which a move can change its `memory`."""
        return self.reads(layout)

    def rests_on(self, layout: "Layout[Bonus]") -> "Bonus":
        """Returns the bonus that a threshold measures, through any chain of thresholds; for any other bonus, itself."""
        return self
