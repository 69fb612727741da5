"""What bonuses and awards pay, and whether a bonus can still be earned."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Literal, NamedTuple

from scorepad.rules.cards import Card, ColumnPoints
from scorepad.rules.jokers import Openings, extra_roll_points, joker_throws, pays
from scorepad.rules.parts import Award, Bonus, Difference, Extra, Threshold, Tier
from scorepad.rules.variant import Variant, once_per_variant


class Outlook(NamedTuple):
    status: Literal["earned", "pending", "lost"]
    needed: int | None = None


EARNED, PENDING, LOST = Outlook("earned"), Outlook("pending"), Outlook("lost")
_START = attrgetter("start")


def bonus_points(variant: Variant, bonus: Bonus, points: ColumnPoints, sections: Mapping[str, int], extras: int) -> int:
    """What a bonus pays in one column."""
    if isinstance(bonus, Threshold):
        reached = sections[bonus.section]
        tier = _highest_tier(bonus.tiers, reached)
        return tier.points + (reached - tier.start if bonus.add_excess else 0) if tier else 0
    if isinstance(bonus, Extra):
        return bonus.points * extras
    return _difference(variant, bonus, points) or 0


def bonus_outlook(variant: Variant, bonus: Bonus, card: Card, column: int, sections: Mapping[str, int]) -> Outlook:
    points = card.points[column]
    if isinstance(bonus, Threshold):
        needed = bonus.tiers[0].start - sections[bonus.section]
        if needed <= 0:
            return EARNED
        open_rows = [] if card.win else [row for row in variant.sections[bonus.section] if points[row] is None]
        reach = sum(map(_highest_scores(variant).__getitem__, open_rows))
        return Outlook("pending" if reach >= needed else "lost", needed)
    if isinstance(bonus, Extra):
        if card.extras[column]:
            return EARNED
        held = card.across(variant.rows[bonus.category])
        return PENDING if not card.complete and (None in held or pays(bonus, held)) else LOST
    if _difference(variant, bonus, points) is not None:
        return EARNED
    return LOST if card.complete else PENDING


def award_points(variant: Variant, award: Award, card: Card, total: int) -> int:
    if award.measure == "points" and not award.categories:
        measured = total
    else:
        rows = [variant.rows[category] for category in award.categories or variant.rows]
        held = [points for column in card.points for row in rows if (points := column[row])]
        measured = sum(held) if award.measure == "points" else sum(points > 0 for points in held)
    tier = _highest_tier(award.tiers, measured)
    return tier.points if tier else 0


def _highest_tier(tiers: Sequence[Tier], reached: int) -> Tier | None:
    passed = bisect(tiers, reached, key=_START)
    return tiers[passed - 1] if passed else None


def _difference(variant: Variant, bonus: Difference, points: ColumnPoints) -> int | None:
    """None until its boxes are filled."""
    plus, minus = points[variant.rows[bonus.plus]], points[variant.rows[bonus.minus]]
    times = points[variant.rows[bonus.times]] if bonus.times else 1
    if plus is None or minus is None or times is None:
        return None
    return (plus - minus if bonus.floor is None else max(plus - minus, bonus.floor)) * times


@once_per_variant
def _highest_scores(variant: Variant) -> list[int]:
    """The most that each category can be given. A joker can give more than any dice of its own."""
    jokers = joker_throws(variant)
    late = Openings(matching_face=False, outside_faces=False)
    return [
        max([possible[-1], *(extra_roll_points(variant, row, dice, roll, late) or 0 for dice, roll in jokers)])
        for row, possible in enumerate(variant.scorer.possible)
    ]
