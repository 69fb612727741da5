"""The ways in which a box can have been played, worked out with the engine's own scoring and joker rules."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from scorepad.rules.jokers import Openings, extra_roll_points, joker_throws
from scorepad.rules.parts import Box, Dice
from scorepad.rules.scoring import Score, on_roll
from scorepad.rules.variant import Variant, once_per_variant

OUTSIDE_FACES = 0
"""Boxes are grouped by their category's face; this is the group of all the others."""


class Timing(IntEnum):
    """When a box was played, next to the moment at which the extra category became full."""

    ANY = 0  # the dice do not meet that category
    EARLY = 1  # they meet it, and came before
    EXTRA = 2  # they meet it, and came after


class Reading(NamedTuple):
    points: int
    timing: Timing = Timing.ANY
    wins: bool = False
    after: frozenset[int] = frozenset()  # groups that had to be full
    unmet: bool = False  # it scored 0 because its requirement held no points


Readings = tuple[Reading, ...]
CardReadings = dict[Box, Readings]
Kind = tuple[Score, int | None]
"""All that the readings of a throw depend on: its own score, and its face if it meets the extra category."""


def group_of(box: Box) -> int:
    return box.category.face or OUTSIDE_FACES


class ReadingTable(NamedTuple):
    """The readings of one category, ordinary ones first."""

    by_kind: dict[Kind, Readings]
    by_points: dict[int, Readings]


@once_per_variant
def reading_tables(variant: Variant) -> list[ReadingTable]:
    hands = list(variant.scorer.hands())
    by_category = list(zip(*map(variant.scorer.scores, hands), strict=True))
    in_extra_category = by_category[variant.extra_row] if variant.extra_row is not None else [()] * len(hands)
    jokers = [dice for dice, _ in joker_throws(variant)]
    tables = []
    for row, scores in enumerate(by_category):
        # Dice that score alike here and in the extra category are read alike, so one of them stands for all.
        samples = dict(zip(zip(scores, in_extra_category, strict=True), hands, strict=True)).values()
        throws = {
            kind: (dice, roll)
            for dice in [*samples, *jokers]
            for kind, roll in zip(_kinds(variant, row, dice, variant.roll_numbers), variant.roll_numbers, strict=True)
        }
        by_kind = {kind: _with_unmet(variant, row, _read_throw(variant, row, *throw)) for kind, throw in throws.items()}
        by_points = defaultdict(list)
        for reading in _in_order(chain(*by_kind.values())):
            by_points[reading.points].append(reading)
        tables.append(ReadingTable(by_kind, {points: tuple(found) for points, found in by_points.items()}))
    return tables


def readings_of_dice(variant: Variant, row: int, dice: Dice, rolls: Sequence[int], points: int | None) -> Readings:
    """The readings of these dice after any of these rolls; with `points`, just those that give them."""
    by_kind = reading_tables(variant)[row].by_kind
    kinds = _kinds(variant, row, dice, rolls)
    found = [reading for kind in kinds for reading in by_kind[kind] if points is None or points == reading.points]
    return _in_order(found) if len(kinds) > 1 else tuple(found)


def _kinds(variant: Variant, row: int, dice: Dice, rolls: Sequence[int]) -> list[Kind]:
    scores = variant.scorer.scores(dice)
    own, extra = scores[row], () if variant.extra_row is None else scores[variant.extra_row]
    face = dice[0] if variant.joker else 0
    return [(on_roll(own, roll), face if extra and on_roll(extra, roll).met else None) for roll in rolls]


def _in_order(readings: Iterable[Reading]) -> Readings:
    return tuple(sorted(dict.fromkeys(readings), key=attrgetter("timing", "wins")))


def _with_unmet(variant: Variant, row: int, readings: Iterable[Reading]) -> Readings:
    met = list(readings)
    unmet = [reading._replace(points=0, wins=False, unmet=True) for reading in met if variant.categories[row].requires]
    return _in_order(met + unmet)


def _read_throw(variant: Variant, row: int, dice: Dice, roll: int) -> Iterator[Reading]:
    own = variant.scorer.score(row, dice, roll)
    if row == variant.extra_row or not variant.meets_extra_category(dice, roll):
        yield Reading(own.points, Timing.ANY, own.wins)
        return
    yield Reading(own.points, Timing.EARLY, own.wins)

    # A joker rule sees a card in three stages: the face rolled is open, it is full, and so is all outside the faces.
    face = dice[0]
    face_open, face_full, all_full = (
        extra_roll_points(variant, row, dice, roll, openings)
        for openings in (Openings(True, True), Openings(False, True), Openings(False, False))
    )
    # A face that is full on the card may still have been open then: its box can come later, as ordinary dice, or
    # else be the extra roll in this one's place, which gives the same card.
    can_be_open = variant.face_rows.get(face) not in (None, variant.extra_row)
    if face_open is not None and (can_be_open or face_open == face_full):
        yield Reading(face_open, Timing.EXTRA, own.wins)
    if face_full is not None and face_full != face_open:
        yield Reading(face_full, Timing.EXTRA, own.wins, after=frozenset({face}))
    if all_full is not None and all_full != face_full:
        yield Reading(all_full, Timing.EXTRA, own.wins, after=frozenset({face, OUTSIDE_FACES}))
