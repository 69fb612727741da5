"""The lines of the printed card, in order. The API's `rows`, the page and the sheet reader all follow them."""

from typing import Literal, NamedTuple

from scorepad.rules.bonuses import Bonus
from scorepad.rules.parts import Award, Category
from scorepad.rules.variant import Variant


class Line(NamedTuple):
    id: str
    kind: Literal["category", "section", "bonus", "total", "award"]
    part: Category | Bonus | Award | None = None  # sections and totals have none


def card_lines(variant: Variant) -> list[Line]:
    """Returns the lines in printed order.

    A section's categories are followed by its sum, and then by its bonuses. A section in which nothing counts has no
    sum.
    """
    last_in_section = {category.section: category for category in variant.categories}
    lines = []
    for category in variant.categories:
        lines.append(Line(category.id, "category", category))
        if category is last_in_section[category.section]:
            if variant.layout.sections[category.section]:
                lines.append(Line(category.section, "section"))
            lines += [Line(bonus.id, "bonus", bonus) for bonus in bonuses_under(variant, category.section)]
    lines += [Line(bonus.id, "bonus", bonus) for bonus in bonuses_under(variant, None)]
    lines.append(Line("total", "total"))
    lines += [Line(award.id, "award", award) for award in variant.awards]
    if variant.awards:
        lines.append(Line("award_total", "total"))
    return lines


def bonuses_under(variant: Variant, section: str | None) -> list[Bonus]:
    """Returns the bonuses of a section or, for None, those at the foot of the card."""
    return [bonus for bonus in variant.bonuses if bonus.home(variant.layout) == section]
