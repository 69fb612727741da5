"""Adding up a card."""

from collections.abc import Sequence
from typing import NamedTuple

from scorepad.rules.bonuses import BonusStatus, Span, Tally
from scorepad.rules.box_scores import score_spans
from scorepad.rules.cards import Card
from scorepad.rules.parts import Award, ColumnPoints, highest_tier, holds_points
from scorepad.rules.variant import Variant


class Totals(NamedTuple):
    sections: dict[str, int]
    bonuses: dict[str, int]
    bonus_statuses: dict[str, BonusStatus]
    columns: dict[str, int]
    total: int
    awards: dict[str, int]
    award_total: int

    def by_id(self) -> dict[str, int]:
        """Returns every sum that a scorecard may claim, by its id."""
        parts = self.sections | self.bonuses | self.columns | self.awards
        return parts | {"total": self.total, "award_total": self.award_total}


def tally_of(variant: Variant, column: int, points: ColumnPoints, extras: int) -> Tally:
    """Returns a column with its sections added up, for the bonuses to read."""
    sections = {}
    for section, rows in variant.layout.sections.items():
        subtotal = 0
        for row in rows:
            subtotal += points[row] or 0
        sections[section] = subtotal
    return Tally(variant.layout, points, sections, extras, column, variant.columns[column].has_a_limit)


def column_total(variant: Variant, column: int, points: ColumnPoints, extras: int) -> int:
    return total_of(variant, tally_of(variant, column, points, extras))


def total_of(variant: Variant, tally: Tally) -> int:
    """Returns the column's total, with its multiplier."""
    return _add_column(variant, tally)[1]


def _add_column(variant: Variant, tally: Tally) -> tuple[list[int], int]:
    """Returns what each bonus pays, and the column's total with its multiplier."""
    paid = [bonus.pays(tally) for bonus in variant.bonuses]
    return paid, variant.columns[tally.column].multiplier * (sum(tally.sections.values()) + sum(paid))


def add_card(variant: Variant, card: Card) -> Totals:
    sections, bonuses, bonus_statuses, columns = {}, {}, {}, {}
    rest = _RestOfTheGame(variant, card)
    for column, suffix in enumerate(variant.suffixes):
        tally = tally_of(variant, column, card.points[column], card.extras[column])
        paid, columns[variant.columns[column].id] = _add_column(variant, tally)
        for section, subtotal in tally.sections.items():
            sections[section + suffix] = subtotal
        for bonus, points in zip(variant.bonuses, paid, strict=True):
            bonuses[bonus.id + suffix] = points
            bonus_statuses[bonus.id + suffix] = bonus.status(tally, rest)
    total = sum(columns.values())
    awards = {award.id: _award_points(variant, award, card, total) for award in variant.awards}
    return Totals(sections, bonuses, bonus_statuses, columns, total, awards, sum(awards.values()))


def span_of_the_total(variant: Variant) -> Span:
    """Returns a lower and an upper bound on the total of any card."""
    card = Card.new(variant)
    rest = _RestOfTheGame(variant, card)
    least = most = 0
    for index, column in enumerate(variant.columns):
        tally = tally_of(variant, index, card.points[index], 0)
        for low, high in [*rest.spans(index), *(bonus.span(tally, rest) for bonus in variant.bonuses)]:
            least, most = least + column.multiplier * low, most + column.multiplier * high
    return least, most


def _award_points(variant: Variant, award: Award, card: Card, total: int) -> int:
    if award.measure == "points" and not award.categories:
        measured = total
    else:
        rows = [variant.rows[category] for category in award.categories or variant.rows]
        held = [column[row] or 0 for column in card.points for row in rows]
        measured = sum(held) if award.measure == "points" else sum(map(holds_points, held))
    tier = highest_tier(award.tiers, measured)
    return tier.points if tier else 0


class _RestOfTheGame:
    def __init__(self, variant: Variant, card: Card) -> None:
        self._variant = variant
        self._card = card
        self.complete = card.complete

    def across(self, row: int) -> list[int | None]:
        return self._card.across(row)

    def spans(self, column: int) -> Sequence[Span]:
        return score_spans(self._variant)[column]
