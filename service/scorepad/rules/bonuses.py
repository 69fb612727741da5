"""The kinds of bonus. Each knows what it pays, its outlook, which boxes it reads and how to say so."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple, Protocol

from scorepad.english import listed
from scorepad.rules.layout import Layout
from scorepad.rules.parts import ColumnPoints, Named, Tier, highest_tier, holds_points


class Outlook(NamedTuple):
    status: Literal["earned", "pending", "lost"]
    needed: int | None = None


EARNED, PENDING, LOST = Outlook("earned"), Outlook("pending"), Outlook("lost")


class Tally(NamedTuple):
    """One column of a card, as a bonus reads it."""

    layout: Layout
    points: ColumnPoints
    sections: Mapping[str, int]
    extras: int

    def held_in(self, category: str) -> int | None:
        return self.points[self.layout.rows[category]]


class Prospects(Protocol):
    """What a bonus may ask about the rest of the game."""

    @property
    def complete(self) -> bool: ...

    def reach(self, points: ColumnPoints, rows: Iterable[int]) -> int:
        """The most that the open ones among these rows can still add."""

    def across(self, row: int) -> Sequence[int | None]:
        """What a row holds in each column."""


KINDS: dict[str, type["Bonus"]] = {}


@dataclass(frozen=True, kw_only=True)
class Bonus(Named, ABC):
    """A subclass's fields are those of the definition format, and those with no default are required."""

    kind: ClassVar[str]
    refers_to: ClassVar[Mapping[str, str]]  # the fields that hold the id of a category or a section
    word: ClassVar[str] = "bonus"  # the entry of the label words that names it on a sheet

    def __init_subclass__(cls) -> None:
        KINDS[cls.kind] = cls

    @abstractmethod
    def pays(self, tally: Tally) -> int: ...

    @abstractmethod
    def outlook(self, tally: Tally, prospects: Prospects) -> Outlook: ...

    @abstractmethod
    def reads(self, layout: Layout) -> Sequence[int]:
        """The rows whose points decide what it pays."""

    @abstractmethod
    def home(self, layout: Layout) -> str | None:
        """The section under whose sum it is printed, or None for the foot of the card."""

    @abstractmethod
    def describe(self, layout: Layout) -> str: ...


@dataclass(frozen=True, kw_only=True)
class Threshold(Bonus):
    kind = "threshold"
    refers_to: ClassVar = {"section": "section"}

    section: str
    tiers: tuple[Tier, ...]
    add_excess: bool = False

    def pays(self, tally: Tally) -> int:
        reached = tally.sections[self.section]
        tier = highest_tier(self.tiers, reached)
        if tier is None:
            return 0
        return tier.points + reached - tier.start if self.add_excess else tier.points

    def outlook(self, tally: Tally, prospects: Prospects) -> Outlook:
        needed = self.tiers[0].start - tally.sections[self.section]
        if needed <= 0:
            return EARNED
        within_reach = prospects.reach(tally.points, self.reads(tally.layout)) >= needed
        return Outlook("pending" if within_reach else "lost", needed)

    def reads(self, layout: Layout) -> Sequence[int]:
        return layout.sections[self.section]

    def home(self, layout: Layout) -> str:
        return self.section

    def describe(self, layout: Layout) -> str:
        excess = ", and 1 more for each point over that" if self.add_excess else ""
        return f"Pays {describe_tiers(self.tiers, f'the sum of the {self.section} section')}{excess}."


@dataclass(frozen=True, kw_only=True)
class Difference(Bonus):
    kind = "difference"
    refers_to: ClassVar = {"plus": "category", "minus": "category", "times": "category"}
    word = "difference"

    plus: str
    minus: str
    times: str | None = None
    floor: int | None = None

    def pays(self, tally: Tally) -> int:
        plus, minus = tally.held_in(self.plus), tally.held_in(self.minus)
        times = tally.held_in(self.times) if self.times else 1
        if plus is None or minus is None or times is None:
            return 0
        return (plus - minus if self.floor is None else max(plus - minus, self.floor)) * times

    def outlook(self, tally: Tally, prospects: Prospects) -> Outlook:
        if all(tally.points[row] is not None for row in self.reads(tally.layout)):
            return EARNED
        return LOST if prospects.complete else PENDING

    def reads(self, layout: Layout) -> Sequence[int]:
        return [layout.rows[category] for category in (self.plus, self.minus, self.times) if category]

    def home(self, layout: Layout) -> str:
        return layout.categories[self.plus].section

    def describe(self, layout: Layout) -> str:
        floor = "" if self.floor is None else f", but at least {self.floor}"
        times = f", multiplied by {layout.name_of(self.times)}" if self.times else ""
        difference = f"the points in {layout.name_of(self.plus)} less those in {layout.name_of(self.minus)}"
        return f"Pays {difference}{floor}{times}, once those boxes are filled."


@dataclass(frozen=True, kw_only=True)
class Extra(Bonus):
    """The one kind that depends on the order of play, so moves and the audit count its extra rolls."""

    kind = "extra"
    refers_to: ClassVar = {"category": "category"}
    word = "extra"

    category: str
    points: int
    even_if_zero: bool = False

    def is_paid(self, in_category: Iterable[int | None]) -> bool:
        """Whether extra rolls earn it, given what the boxes of its category hold."""
        return self.even_if_zero or any(map(holds_points, in_category))

    def pays(self, tally: Tally) -> int:
        return self.points * tally.extras

    def outlook(self, tally: Tally, prospects: Prospects) -> Outlook:
        if tally.extras:
            return EARNED
        if prospects.complete:
            return LOST
        held = prospects.across(tally.layout.rows[self.category])
        return PENDING if None in held or self.is_paid(held) else LOST

    def reads(self, layout: Layout) -> Sequence[int]:
        return ()

    def home(self, layout: Layout) -> None:
        return None

    def describe(self, layout: Layout) -> str:
        name = layout.name_of(self.category)
        condition = "even with 0" if self.even_if_zero else "provided that it holds points"
        return f"Pays {self.points} for each further roll that meets {name} after {name} is filled, {condition}."


def describe_tiers(tiers: Sequence[Tier], measured: str) -> str:
    first, *higher = tiers
    return listed(
        [
            f"{first.points} if {measured} is at least {first.start}",
            *(f"{tier.points} from {tier.start}" for tier in higher),
        ],
        "or",
    )
