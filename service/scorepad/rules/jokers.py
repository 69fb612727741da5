"""What an extra roll may do: which of a joker's places takes each box, and what it pays there."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from scorepad.rules.cases import payout
from scorepad.rules.parts import BOX_KINDS, BoxKind, Category, ColumnPoints, Dice, Ending, Place
from scorepad.rules.variant import Variant, once_per_variant

NO_EXTRA, EXTRA, PAID_EXTRA = range(3)
"""What a roll that meets the extra category is, on a card."""


class Openings(NamedTuple):
    """Whether a box of each kind is open. That is all that a joker's places need to know about the card."""

    own: bool
    faces: bool
    others: bool

    @classmethod
    def among(cls, variant: Variant, face: int, open_rows: Collection[int]) -> "Openings":
        kinds = {kind_of(variant.categories[row], face) for row in open_rows}
        return cls("own" in kinds, "faces" in kinds, "others" in kinds)

    def has(self, kind: BoxKind) -> bool:
        return self[BOX_KINDS.index(kind)]

    def is_within(self, other: "Openings") -> bool:
        """Tells whether each kind of box that is open here is also open in `other`."""
        return all(there or not here for here, there in zip(self, other, strict=True))


ALL_OPENINGS = [Openings(own, faces, others) for others, faces, own in product((False, True), repeat=3)]
"""The index of each has a bit for each kind that is open."""


class JokerScore(NamedTuple):
    points: int
    wins: bool
    bonus: bool  # its place pays the extra bonus


def kind_of(category: Category, face: int) -> BoxKind:
    """Returns which kind of box a category is to a joker of this face."""
    return "others" if category.face is None else "own" if category.face == face else "faces"


@lru_cache(maxsize=256)
def places_taking(places: tuple[Place, ...], openings: Openings) -> dict[BoxKind, Place]:
    """Returns the place that takes each kind of open box. A kind that is missing is closed to the joker."""
    taking: dict[BoxKind, Place] = {}
    for place in places:
        if place.if_own_filled and openings.own:
            continue
        kinds = [kind for kind in place.to if openings.has(kind) and kind not in taking]
        taking |= dict.fromkeys(kinds, place)
        if place.must and kinds:
            break
    return taking


def joker_score(variant: Variant, row: int, dice: Dice, ending: Ending, place: Place) -> JokerScore:
    """Returns what a joker scores in a box of this row, when `place` takes that box."""
    category, usual = variant.categories[row], variant.scorer.score(row, dice, *ending)
    if place.pays == "nothing":
        return JokerScore(0, False, place.bonus)
    points = usual.points
    if place.pays == "highest":
        points = variant.scorer.possible[row][-1]
    elif place.pays == "joker" and category.face is None and not usual.met:
        points = payout(category.cases[0], matched=sum(dice), total=sum(dice))
    return JokerScore(points, usual.wins, place.bonus)


def joker_scores(variant: Variant, row: int, dice: Dice, ending: Ending) -> Iterator[tuple[Openings, JokerScore]]:
    """Yields each state of the card in which a joker may go to an open box of this row, with what it scores there."""
    kind, places = kind_of(variant.categories[row], dice[0]), variant.joker.places if variant.joker else ()
    scores: dict[Place, JokerScore] = {}
    for openings in possible_openings(variant)[dice[0]]:
        if place := places_taking(places, openings).get(kind):
            if place not in scores:
                scores[place] = joker_score(variant, row, dice, ending, place)
            yield openings, scores[place]


@once_per_variant
def possible_openings(variant: Variant) -> dict[int, list[Openings]]:
    """Returns, by face, each mix of open boxes that a joker can meet. The joker's own category is full by then."""
    rows = [row for row in variant.rows.values() if row != variant.extra_row]
    most = {face: Openings.among(variant, face, rows) for face in variant.dice_set.common_faces}
    return {face: [openings for openings in ALL_OPENINGS if openings.is_within(most[face])] for face in most}


def joker_throws(variant: Variant) -> list[tuple[Dice, Ending]]:
    """Returns the dice and endings that can be a joker."""
    alike = [(face,) * variant.dice for face in sorted(variant.dice_set.common_faces)] if variant.joker else []
    return [(dice, end) for dice in alike for end in variant.endings if variant.meets_extra_category(dice, *end)]


def extra_standing(variant: Variant, *columns: ColumnPoints) -> int:
    """Returns whether a further Yahtzee would be NO_EXTRA, EXTRA or PAID_EXTRA, as far as these columns tell."""
    held = [None] if variant.extra_row is None else [column[variant.extra_row] for column in columns]
    if None in held:
        return NO_EXTRA
    return PAID_EXTRA if variant.extra_bonus and variant.extra_bonus.is_paid(held) else EXTRA
