"""The ways in which a box can have been played, worked out with the engine's own scoring and joker rules."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from scorepad.rules.jokers import Openings, extra_roll_points, joker_throws
from scorepad.rules.parts import Box, Dice
from scorepad.rules.scoring import Scores, on_roll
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
    before: int | None = None  # a face that had to be open
    unmet: bool = False  # it scored 0 because its requirement held no points


Readings = tuple[Reading, ...]
CardReadings = dict[Box, Readings]


def group_of(box: Box) -> int:
    return box.category.face or OUTSIDE_FACES


def readings_of_dice(variant: Variant, row: int, throws: Iterable[tuple[Dice, int]]) -> Readings:
    """Every reading of these dice and roll numbers, ordinary ones first."""
    readings = [reading for dice, roll in throws for reading in _read_throw(variant, row, dice, roll)]
    if variant.categories[row].requires:
        readings += [reading._replace(points=0, wins=False, unmet=True) for reading in readings]
    return tuple(sorted(dict.fromkeys(readings), key=lambda reading: (reading.timing, reading.wins)))


@once_per_variant
def readings_by_points(variant: Variant) -> list[dict[int, Readings]]:
    """For each category, the readings of every score that it can hold."""
    rolls = list(variant.scorer.distinct_rolls())
    by_category = list(zip(*map(variant.scorer.scores, rolls), strict=True))
    in_extra_category = by_category[variant.extra_row] if variant.extra_row is not None else [()] * len(rolls)
    jokers = joker_throws(variant)
    tables = []
    for row, scores in enumerate(by_category):
        samples = _one_of_each_kind(variant, rolls, zip(scores, in_extra_category, strict=True))
        table = defaultdict(list)
        for reading in readings_of_dice(variant, row, [*samples, *jokers]):
            table[reading.points].append(reading)
        tables.append({points: tuple(table[points]) for points in sorted(table)})
    return tables


def _one_of_each_kind(
    variant: Variant, rolls: list[Dice], scores: Iterable[tuple[Scores, Scores]]
) -> Iterable[tuple[Dice, int]]:
    """One throw for each score that a category gives, with and without meeting the extra category."""
    samples = {
        (on_roll(own, roll), on_roll(extra, roll).met): (dice, roll)
        for (own, extra), dice in dict(zip(scores, rolls, strict=True)).items()
        for roll in variant.roll_numbers
    }
    return samples.values()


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
    if face_open is not None:
        yield Reading(face_open, Timing.EXTRA, own.wins, before=None if face_open == face_full else face)
    if face_full is not None and face_full != face_open:
        yield Reading(face_full, Timing.EXTRA, own.wins, after=frozenset({face}))
    if all_full is not None and all_full != face_full:
        yield Reading(all_full, Timing.EXTRA, own.wins, after=frozenset({face, OUTSIDE_FACES}))
