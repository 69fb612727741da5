"""A bonus of one box less another."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import ClassVar

from scorepad.rules.bonuses.base import EARNED, LOST, PENDING, Bonus, BonusStatus, RestOfTheGame, Span, Tally
from scorepad.rules.formulas import Cells
from scorepad.rules.layout import Layout
from scorepad.rules.wording import Wording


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
        if (plus == 0 or minus == 0) and self._can_be_failed(tally.layout, tally.has_a_limit):
            return 0
        return self._of(plus, minus)

    def span(self, tally: Tally, rest: RestOfTheGame) -> Span:
        held = [tally.points[row] for row in self.reads(tally.layout)]
        if None not in held or (0 in held[:2] and self._can_be_failed(tally.layout, tally.has_a_limit)):
            return self.pays(tally), self.pays(tally)
        spans = rest.spans(tally.column)
        ends = [
            spans[row] if points is None else [points]
            for row, points in zip(self.reads(tally.layout), held, strict=True)
        ]
        paid = [0, *(self._of(*corner) for corner in product(*ends))]
        return min(paid), max(paid)

    def _of(self, plus: int, minus: int, times: int = 1) -> int:
        return (plus - minus if self.floor is None else max(plus - minus, self.floor)) * times

    def _can_be_failed(self, layout: "Layout[Bonus]", column_has_a_limit: bool) -> bool:
        """Tells whether a player can put 0 in one of its boxes on purpose.

        The bonus then pays nothing for a 0, or a 0 in `minus` would be the best move.
        """
        return column_has_a_limit or self._is_in_a_pair(layout)

    def _is_in_a_pair(self, layout: "Layout[Bonus]") -> bool:
        return layout.rows[self.plus] in layout.partners or layout.rows[self.minus] in layout.partners

    def status(self, tally: Tally, rest: RestOfTheGame) -> BonusStatus:
        if all(tally.points[row] is not None for row in self.reads(tally.layout)):
            return EARNED
        return LOST if rest.complete else PENDING

    def reads(self, layout: "Layout[Bonus]") -> Sequence[int]:
        return [layout.rows[category] for category in (self.plus, self.minus, self.times) if category]

    def home(self, layout: "Layout[Bonus]") -> str:
        return layout.categories[self.plus].section

    def describe(self, layout: "Layout[Bonus]", words: Wording) -> str:
        plus, minus = (words.name(layout.categories[box]) for box in (self.plus, self.minus))
        amount = words.gettext("the points in {plus} less those in {minus}", plus=plus, minus=minus)
        if self.floor is not None:
            amount = words.gettext("{amount}, but at least {floor}", amount=amount, floor=self.floor)
        if self.times:
            times = words.name(layout.categories[self.times])
            amount = words.gettext("{amount}, multiplied by {box}", amount=amount, box=times)
        pays = words.gettext("Pays {amount}, once those boxes are filled.", amount=amount)
        failed = words.gettext("It pays 0 if either holds 0.")
        return f"{pays} {failed}" if self._is_in_a_pair(layout) else pays

    def describe_under_a_limit(self, columns: str, words: Wording) -> str:
        return words.gettext("In {columns}, it pays 0 if either holds 0.", columns=columns)

    def in_signs(self, layout: "Layout[Bonus]", words: Wording) -> str:
        plus, minus = (words.name(layout.categories[box]) for box in (self.plus, self.minus))
        difference = f"({plus} − {minus})" if self.floor is None else f"max({plus} − {minus}; {self.floor})"
        return f"{difference} × {words.name(layout.categories[self.times])}" if self.times else difference

    def formula(self, layout: "Layout[Bonus]", cells: Cells) -> str:
        plus, minus = f"N({cells.of(self.plus)})", f"N({cells.of(self.minus)})"
        pays_nothing = [f"ISBLANK({cells.of(self.plus)})", f"ISBLANK({cells.of(self.minus)})"]
        if self._can_be_failed(layout, cells.has_a_limit):
            pays_nothing = [f"{plus}=0", f"{minus}=0"]
        difference = f"({plus}-{minus})" if self.floor is None else f"MAX({plus}-{minus},{self.floor})"
        times = f"*N({cells.of(self.times)})" if self.times else ""
        return f"IF(OR({','.join(pays_nothing)}),0,{difference}{times})"
