"""What an extra roll may do: where each joker rule lets it go, and for how much."""

from collections.abc import Collection
from typing import NamedTuple

from scorepad.rules.cases import payout
from scorepad.rules.parts import ColumnPoints, Dice, Ending
from scorepad.rules.variant import Variant

NO_EXTRA, EXTRA, PAID_EXTRA = range(3)
"""What a roll that meets the extra category is, on a card."""


class Openings(NamedTuple):
    """All that a joker rule needs to know about the card."""

    matching_face: bool  # a box of the face rolled is open
    outside_faces: bool  # a box outside the face categories is open

    @classmethod
    def among(cls, variant: Variant, dice: Dice, open_rows: Collection[int]) -> "Openings":
        outside_faces = any(variant.categories[row].face is None for row in open_rows)
        return cls(variant.face_rows.get(dice[0]) in open_rows, outside_faces)


def extra_standing(variant: Variant, *columns: ColumnPoints) -> int:
    """What a roll that meets the extra category would be, as far as these columns tell."""
    held = [None] if variant.extra_row is None else [column[variant.extra_row] for column in columns]
    if None in held:
        return NO_EXTRA
    return PAID_EXTRA if variant.extra_bonus and variant.extra_bonus.is_paid(held) else EXTRA


def extra_roll_points(variant: Variant, row: int, dice: Dice, ending: Ending, openings: Openings) -> int | None:
    """What an extra roll scores in an open box of this row, or None if it may not go there."""
    own = variant.scorer.score(row, dice, *ending)
    category = variant.categories[row]
    if variant.joker is None:
        return own.points
    if variant.joker.rule == "anywhere":
        return variant.scorer.possible[row][-1]
    if category.face == dice[0]:
        return own.points
    if variant.joker.rule == "forced" and (openings.matching_face or (category.face and openings.outside_faces)):
        return None
    if own.met or category.face or openings.matching_face:
        return own.points
    return payout(category.cases[0], matched=sum(dice), total=sum(dice))


def joker_throws(variant: Variant) -> list[tuple[Dice, Ending]]:
    """The dice and endings that can be a joker."""
    alike = [(face,) * variant.dice for face in range(1, variant.sides + 1)] if variant.joker else []
    return [(dice, end) for dice in alike for end in variant.endings if variant.meets_extra_category(dice, *end)]
