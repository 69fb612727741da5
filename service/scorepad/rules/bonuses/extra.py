"""A bonus for each further roll that meets a category."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from scorepad.rules.bonuses.base import EARNED, LOST, PENDING, Bonus, BonusStatus, RestOfTheGame, Span, Tally
from scorepad.rules.formulas import Cells
from scorepad.rules.layout import Layout
from scorepad.rules.parts import holds_points
from scorepad.rules.wording import Wording


@dataclass(frozen=True, kw_only=True)
class Extra(Bonus):
    """The one kind that depends on the order of play, so moves and the audit count its extra rolls."""

    kind = "extra"
    refers_to: ClassVar = {"category": "category"}
    word = "extra"

    category: str
    points: int
    even_if_zero: bool = False
    needs: Literal["any", "all"] = "any"

    def is_paid(self, in_category: Iterable[int | None]) -> bool:
        """Tells whether extra rolls earn it, given what the boxes of its category hold."""
        return self.even_if_zero or (all if self.needs == "all" else any)(map(holds_points, in_category))

    def pays(self, tally: Tally) -> int:
        return self.points * tally.extras

    def status(self, tally: Tally, rest: RestOfTheGame) -> BonusStatus:
        if tally.extras:
            return EARNED
        if rest.complete:
            return LOST
        held = rest.across(tally.layout.rows[self.category])
        at_best = [1 if points is None else points for points in held]
        return PENDING if self.is_paid(at_best) else LOST

    def span(self, tally: Tally, rest: RestOfTheGame) -> Span:
        more = 0 if self.status(tally, rest) is LOST else tally.points.count(None)
        return self.pays(tally), self.pays(tally) + self.points * more

    def reads(self, layout: "Layout[Bonus]") -> Sequence[int]:
        return ()

    def home(self, layout: "Layout[Bonus]") -> None:
        return None

    def describe(self, layout: "Layout[Bonus]", words: Wording) -> str:
        if self.even_if_zero:
            condition = words.gettext("even with 0")
        elif self.needs == "all":
            condition = words.gettext("provided that each of its boxes holds points")
        else:
            condition = words.gettext("provided that it holds points")
        return words.gettext(
            "Pays {points} for each further roll that meets {box} after {box} is filled, {condition}.",
            points=self.points,
            box=words.name(layout.categories[self.category]),
            condition=condition,
        )

    def in_signs(self, layout: "Layout[Bonus]", words: Wording) -> str:
        return f"{words.name(layout.categories[self.category])} №2, №3 … → +{self.points}"

    def formula(self, layout: "Layout[Bonus]", cells: Cells) -> None:
        return None
