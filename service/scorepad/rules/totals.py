"""Adding up a card."""

from typing import NamedTuple

from scorepad.rules.bonuses import Outlook, award_points, bonus_outlook, bonus_points
from scorepad.rules.cards import Card, ColumnPoints
from scorepad.rules.variant import Variant


class Totals(NamedTuple):
    sections: dict[str, int]
    bonuses: dict[str, int]
    outlooks: dict[str, Outlook]
    columns: dict[str, int]
    total: int
    awards: dict[str, int]
    award_total: int

    def by_id(self) -> dict[str, int]:
        """Every sum that a scorecard may claim."""
        parts = self.sections | self.bonuses | self.columns | self.awards
        return parts | {"total": self.total, "award_total": self.award_total}


def add_column(
    variant: Variant, column: int, points: ColumnPoints, extras: int
) -> tuple[dict[str, int], list[int], int]:
    """A column's sections and bonuses, unmultiplied, and its multiplied total."""
    sections = {}
    for section, rows in variant.sections.items():
        subtotal = 0
        for row in rows:
            subtotal += points[row] or 0
        sections[section] = subtotal
    bonuses = [bonus_points(variant, bonus, points, sections, extras) for bonus in variant.bonuses]
    return sections, bonuses, variant.columns[column].multiplier * sum(bonuses, sum(sections.values()))


def column_total(variant: Variant, column: int, points: ColumnPoints, extras: int) -> int:
    return add_column(variant, column, points, extras)[2]


def add_card(variant: Variant, card: Card) -> Totals:
    sections, bonuses, outlooks, columns = {}, {}, {}, {}
    for column, suffix in enumerate(variant.suffixes):
        subtotals, paid, multiplied = add_column(variant, column, card.points[column], card.extras[column])
        columns[variant.columns[column].id] = multiplied
        for section, subtotal in subtotals.items():
            sections[section + suffix] = subtotal
        for bonus, points in zip(variant.bonuses, paid, strict=True):
            bonuses[bonus.id + suffix] = points
            outlooks[bonus.id + suffix] = bonus_outlook(variant, bonus, card, column, subtotals)
    total = sum(columns.values())
    awards = {award.id: award_points(variant, award, card, total) for award in variant.awards}
    return Totals(sections, bonuses, outlooks, columns, total, awards, sum(awards.values()))
