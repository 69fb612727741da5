"""A bonus for reaching a sum, a number of boxes, or an amount of another bonus."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from scorepad.rules.bonuses.base import EARNED, LOST, PENDING, Bonus, BonusStatus, RestOfTheGame, Span, Tally
from scorepad.rules.bonuses.extra import Extra
from scorepad.rules.formulas import Cells, by_tiers
from scorepad.rules.layout import Layout
from scorepad.rules.lazy import lazy
from scorepad.rules.parts import Tier, highest_tier, holds_points
from scorepad.rules.wording import Wording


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

    def status(self, tally: Tally, rest: RestOfTheGame) -> BonusStatus:
        start = self.tiers[0].start
        least, most = self._measure_span(tally, rest)
        needed = start - self._measured(tally)
        if needed <= 0:
            return EARNED if least >= start else PENDING if most >= start else LOST
        return BonusStatus("pending" if most >= start else "lost", needed)

    def span(self, tally: Tally, rest: RestOfTheGame) -> Span:
        least, most = self._measure_span(tally, rest)
        edges = [edge for tier in self.tiers for edge in (tier.start - 1, tier.start) if least < edge < most]
        paid = list(map(self._pays_for, [least, most, *edges]))
        return min(paid), max(paid)

    def reads(self, layout: "Layout[Bonus]") -> Sequence[int]:
        return layout.bonuses[self.bonus].reads(layout) if self.bonus else layout.sections[self.section]

    def home(self, layout: "Layout[Bonus]") -> str | None:
        return layout.bonuses[self.bonus].home(layout) if self.bonus else self.section

    def describe(self, layout: "Layout[Bonus]", words: Wording) -> str:
        section = words.section(self.section)
        if self.bonus:
            measured = words.name(layout.bonuses[self.bonus])
        elif self.measure == "boxes":
            measured = words.gettext("the number of boxes that hold points in {section}", section=section)
        else:
            measured = words.gettext("the sum of {section}", section=section)
        tiers = describe_tiers(self.tiers, measured, words)
        if self.add_excess:
            return words.gettext("Pays {tiers}, and 1 more for each point over that.", tiers=tiers)
        return words.gettext("Pays {tiers}.", tiers=tiers)

    def in_signs(self, layout: "Layout[Bonus]", words: Wording) -> str:
        measured = words.name(layout.bonuses[self.bonus]) if self.bonus else "#" if self.measure == "boxes" else "Σ"
        return tiers_in_signs(self._tiers_as_paid, measured)

    def formula(self, layout: "Layout[Bonus]", cells: Cells) -> str:
        if self.bonus:
            measured = f"N({cells.of(self.bonus)})"
        elif self.measure == "boxes":
            measured = cells.count_with_points(layout.sections[self.section])
        else:
            measured = cells.sum_of(layout.sections[self.section])
        return by_tiers(self._tiers_as_paid, measured)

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
        tier = highest_tier(self._tiers_as_paid, measured)
        return tier.points + (measured - tier.start) * tier.per_point if tier else 0

    @lazy
    def _tiers_as_paid(self) -> Sequence[Tier]:
        return [tier._replace(per_point=1) for tier in self.tiers] if self.add_excess else self.tiers

    def _measured(self, tally: Tally) -> int:
        if self.bonus:
            return tally.layout.bonuses[self.bonus].pays(tally)
        if self.measure == "boxes":
            return sum(holds_points(tally.points[row]) for row in tally.layout.sections[self.section])
        return tally.sections[self.section]

    def _measure_span(self, tally: Tally, rest: RestOfTheGame) -> Span:
        if self.bonus and not rest.complete:
            return tally.layout.bonuses[self.bonus].span(tally, rest)
        least = most = self._measured(tally)
        if not rest.complete:
            spans, counts_boxes = rest.spans(tally.column), self.measure == "boxes"
            for row in tally.layout.sections[self.section]:
                if tally.points[row] is None:
                    least += 0 if counts_boxes else spans[row][0]
                    most += holds_points(spans[row][1]) if counts_boxes else spans[row][1]
        return least, most


def describe_tiers(tiers: Sequence[Tier], measured: str, words: Wording) -> str:
    def pays(tier: Tier) -> str:
        if not tier.per_point:
            return str(tier.points)
        values = {"points": tier.points, "more": tier.per_point, "start": tier.start}
        return words.gettext("{points} plus {more} for each point over {start}", **values)

    first, *higher = tiers
    values = {"measured": measured, "start": first.start}
    if _is_a_multiple(first):
        lowest = words.gettext("{times} times {measured} if that is at least {start}", times=first.per_point, **values)
    else:
        lowest = words.gettext("{pays} if {measured} is at least {start}", pays=pays(first), **values)
    others = [words.gettext("{pays} from {start}", pays=pays(tier), start=tier.start) for tier in higher]
    return words.one_of([lowest, *others])


def tiers_in_signs(tiers: Sequence[Tier], measured: str) -> str:
    """Returns the tiers with no words, as in "Σ ≥ 63 → 35"."""

    def pays(tier: Tier) -> str:
        if _is_a_multiple(tier):
            return f"{tier.per_point} × {measured}"
        return f"{tier.points} + {tier.per_point} × ({measured} − {tier.start})" if tier.per_point else str(tier.points)

    return "; ".join(f"{measured} ≥ {tier.start} → {pays(tier)}" for tier in tiers)


def _is_a_multiple(tier: Tier) -> bool:
    """Returns whether the tier simply multiplies what it measures, as -567 at -63 and 9 more for each point does."""
    return bool(tier.per_point) and tier.points == tier.per_point * tier.start
