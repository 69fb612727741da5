"""The kinds of bonus. Each knows what it pays, its outlook, which boxes it reads and how to say so."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import ClassVar, Literal, NamedTuple, Protocol

from scorepad.english import listed
from scorepad.rules.layout import Layout
from scorepad.rules.parts import ColumnPoints, Named, Tier, highest_tier, holds_points


class Outlook(NamedTuple):
    status: Literal["earned", "pending", "lost"]
    needed: int | None = None


Span = tuple[int, int]
"""The least and the most."""

EARNED, PENDING, LOST = Outlook("earned"), Outlook("pending"), Outlook("lost")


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


class Prospects(Protocol):
    """What a bonus may ask about the rest of the game."""

    @property
    def complete(self) -> bool: ...

    def spans(self, column: int) -> Sequence[Span]:
        """What the box in each row can be given."""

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
    def span(self, tally: Tally, prospects: Prospects) -> Span:
        """Bounds on what it will pay at the end, for a threshold that measures it."""

    @abstractmethod
    def reads(self, layout: "Layout[Bonus]") -> Sequence[int]:
        """The rows whose points decide what it pays."""

    @abstractmethod
    def home(self, layout: "Layout[Bonus]") -> str | None:
        """The section under whose sum it is printed, or None for the foot of the card."""

    @abstractmethod
    def describe(self, layout: "Layout[Bonus]") -> str: ...

    def memory(self, tally: Tally) -> Hashable:
        """What advice must remember for it: with the same open boxes and the same memory, it will gain the same.

        This is always right. A kind that can do with less makes larger games exact.
        """
        return tuple([tally.points[row] for row in self.reads(tally.layout)])

    def remembers(self, layout: "Layout[Bonus]") -> Sequence[int]:
        """The rows in which a move can change its memory."""
        return self.reads(layout)

    def rests_on(self, layout: "Layout[Bonus]") -> "Bonus":
        """The bonus without which it cannot be worked out; else itself."""
        return self


@dataclass(frozen=True, kw_only=True)
class Threshold(Bonus):
    kind = "threshold"
    refers_to: ClassVar = {"section": "section", "bonus": "bonus"}

    section: str = ""  # it measures this, or else an earlier bonus
    bonus: str = ""
    measure: Literal["points", "boxes"] = "points"
    tiers: tuple[Tier, ...]
    add_excess: bool = False

    def pays(self, tally: Tally) -> int:
        return self._pays_for(self._measured(tally))

    def outlook(self, tally: Tally, prospects: Prospects) -> Outlook:
        start = self.tiers[0].start
        least, most = self._measure_span(tally, prospects)
        needed = start - self._measured(tally)
        if needed <= 0:
            return EARNED if least >= start else PENDING if most >= start else LOST
        return Outlook("pending" if most >= start else "lost", needed)

    def span(self, tally: Tally, prospects: Prospects) -> Span:
        least, most = self._measure_span(tally, prospects)
        edges = [edge for tier in self.tiers for edge in (tier.start - 1, tier.start) if least < edge < most]
        paid = list(map(self._pays_for, [least, most, *edges]))
        return min(paid), max(paid)

    def reads(self, layout: "Layout[Bonus]") -> Sequence[int]:
        return layout.bonuses[self.bonus].reads(layout) if self.bonus else layout.sections[self.section]

    def home(self, layout: "Layout[Bonus]") -> str | None:
        return layout.bonuses[self.bonus].home(layout) if self.bonus else self.section

    def describe(self, layout: "Layout[Bonus]") -> str:
        if self.bonus:
            measured = layout.bonuses[self.bonus].title
        elif self.measure == "boxes":
            measured = f"the number of boxes that hold points in the {self.section} section"
        else:
            measured = f"the sum of the {self.section} section"
        excess = ", and 1 more for each point over that" if self.add_excess else ""
        return f"Pays {describe_tiers(self.tiers, measured)}{excess}."

    def memory(self, tally: Tally) -> Hashable:
        if self.bonus:
            return self._measured(tally), tally.layout.bonuses[self.bonus].memory(tally)
        return self._measured(tally)

    def remembers(self, layout: "Layout[Bonus]") -> Sequence[int]:
        counts_extra_rolls = isinstance(self.rests_on(layout), Extra)
        return range(len(layout.rows)) if counts_extra_rolls else self.reads(layout)

    def rests_on(self, layout: "Layout[Bonus]") -> Bonus:
        return layout.bonuses[self.bonus].rests_on(layout) if self.bonus else self

    def _pays_for(self, measured: int) -> int:
        tier = highest_tier(self.tiers, measured)
        if tier is None:
            return 0
        return tier.points + (measured - tier.start) * (1 if self.add_excess else tier.per_point)

    def _measured(self, tally: Tally) -> int:
        if self.bonus:
            return tally.layout.bonuses[self.bonus].pays(tally)
        if self.measure == "boxes":
            return sum(holds_points(tally.points[row]) for row in tally.layout.sections[self.section])
        return tally.sections[self.section]

    def _measure_span(self, tally: Tally, prospects: Prospects) -> Span:
        if self.bonus and not prospects.complete:
            return tally.layout.bonuses[self.bonus].span(tally, prospects)
        least = most = self._measured(tally)
        if not prospects.complete:
            spans, counts_boxes = prospects.spans(tally.column), self.measure == "boxes"
            for row in tally.layout.sections[self.section]:
                if tally.points[row] is None:
                    least += 0 if counts_boxes else spans[row][0]
                    most += holds_points(spans[row][1]) if counts_boxes else spans[row][1]
        return least, most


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
        times = tally.held_in(self.times) if self.times else 1
        return (self._unmultiplied(tally) or 0) * (times or 0)

    def memory(self, tally: Tally) -> Hashable:
        difference = self._unmultiplied(tally)
        return super().memory(tally) if difference is None else difference

    def _unmultiplied(self, tally: Tally) -> int | None:
        plus, minus = tally.held_in(self.plus), tally.held_in(self.minus)
        if plus is None or minus is None:
            return None
        return 0 if (plus == 0 or minus == 0) and self._can_be_failed(tally) else self._of(plus, minus)

    def span(self, tally: Tally, prospects: Prospects) -> Span:
        held = [tally.points[row] for row in self.reads(tally.layout)]
        if None not in held or (0 in held[:2] and self._can_be_failed(tally)):
            return self.pays(tally), self.pays(tally)
        spans = prospects.spans(tally.column)
        ends = [
            spans[row] if points is None else [points]
            for row, points in zip(self.reads(tally.layout), held, strict=True)
        ]
        paid = [0, *(self._of(*corner) for corner in product(*ends))]
        return min(paid), max(paid)

    def _of(self, plus: int, minus: int, times: int = 1) -> int:
        return (plus - minus if self.floor is None else max(plus - minus, self.floor)) * times

    def _can_be_failed(self, tally: Tally) -> bool:
        """Where a box can be failed on purpose, a 0 in `minus` would otherwise be the best move."""
        return tally.has_a_limit or self._is_in_a_pair(tally.layout)

    def _is_in_a_pair(self, layout: "Layout[Bonus]") -> bool:
        return layout.rows[self.plus] in layout.rivals or layout.rows[self.minus] in layout.rivals

    def outlook(self, tally: Tally, prospects: Prospects) -> Outlook:
        if all(tally.points[row] is not None for row in self.reads(tally.layout)):
            return EARNED
        return LOST if prospects.complete else PENDING

    def reads(self, layout: "Layout[Bonus]") -> Sequence[int]:
        return [layout.rows[category] for category in (self.plus, self.minus, self.times) if category]

    def home(self, layout: "Layout[Bonus]") -> str:
        return layout.categories[self.plus].section

    def describe(self, layout: "Layout[Bonus]") -> str:
        floor = "" if self.floor is None else f", but at least {self.floor}"
        times = f", multiplied by {layout.name_of(self.times)}" if self.times else ""
        difference = f"the points in {layout.name_of(self.plus)} less those in {layout.name_of(self.minus)}"
        failed = " It pays 0 if either holds 0." if self._is_in_a_pair(layout) else ""
        return f"Pays {difference}{floor}{times}, once those boxes are filled.{failed}"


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

    def span(self, tally: Tally, prospects: Prospects) -> Span:
        more = 0 if self.outlook(tally, prospects) is LOST else tally.points.count(None)
        return self.pays(tally), self.pays(tally) + self.points * more

    def reads(self, layout: "Layout[Bonus]") -> Sequence[int]:
        return ()

    def home(self, layout: "Layout[Bonus]") -> None:
        return None

    def describe(self, layout: "Layout[Bonus]") -> str:
        name = layout.name_of(self.category)
        condition = "even with 0" if self.even_if_zero else "provided that it holds points"
        return f"Pays {self.points} for each further roll that meets {name} after {name} is filled, {condition}."


def describe_tiers(tiers: Sequence[Tier], measured: str) -> str:
    def pays(tier: Tier) -> str:
        more = f" plus {tier.per_point} for each point over {tier.start}" if tier.per_point else ""
        return f"{tier.points}{more}"

    first, *higher = tiers
    return listed(
        [
            f"{pays(first)} if {measured} is at least {first.start}",
            *(f"{pays(tier)} from {tier.start}" for tier in higher),
        ],
        "or",
    )
