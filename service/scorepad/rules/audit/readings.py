"""The ways in which a box can have been played, worked out with the engine's own scoring and joker rules."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from scorepad.rules.cards import Entry, possible_dice, possible_endings
from scorepad.rules.jokers import JokerScore, Openings, joker_scores, joker_throws, kind_of, possible_openings
from scorepad.rules.parts import Box, Column, Dice, Ending
from scorepad.rules.scoring import MISS, Score, on_roll
from scorepad.rules.variant import Variant, once_per_variant

OUTSIDE_FACES = -1
"""Boxes are grouped by their category's face; this is the group of all the others."""


class Timing(IntEnum):
    """When a box was played, next to the moment at which the extra category became full."""

    ANY = 0  # the dice do not meet that category
    EARLY = 1  # they meet it, and came before
    EXTRA = 2  # they meet it, and came after


class JokerSituation(NamedTuple):
    """The situation in which a joker is rolled, which decides where it may go."""

    face: int
    is_first_roll: bool  # told only in a game with an announced column, which a first roll finds open
    openings: Openings


class Reading(NamedTuple):
    points: int
    timing: Timing = Timing.ANY
    wins: bool = False
    earns: bool = False  # it counts towards the extra bonus, on a card that is paid one
    situations: frozenset[JokerSituation] = frozenset()  # those that give a joker this reading; none, if all do
    after: frozenset[int] = frozenset()  # groups that had to be full
    needs_open: bool = False  # and others had to be open still
    unmet: bool = False  # it scored 0 because its requirement held no points
    beaten_at: int | None = None  # it scored 0 because these points would have broken the order of its pair


Readings = tuple[Reading, ...]
CardReadings = dict[Box, Readings]
ThrowKind = tuple[Score, tuple[int, bool] | None]
"""All that the readings of a throw depend on: its score in its column and, if it meets the extra category, its face
and whether it is a first roll."""


def group_of(box: Box) -> int:
    return OUTSIDE_FACES if box.category.face is None else box.category.face


class ReadingTable(NamedTuple):
    """The readings of one category, ordinary ones first."""

    by_kind: dict[ThrowKind, Readings]
    by_points: dict[int, Readings]


@once_per_variant
def reading_tables(variant: Variant) -> list[list[ReadingTable]]:
    """Returns the readings of each box, by column and then by row. Columns with the same limit share theirs."""
    by_limit = {(column.max_rolls, column.served): column for column in variant.columns}
    tables = {limit: list(_tables_of(variant, column)) for limit, column in by_limit.items()}
    return [tables[column.max_rolls, column.served] for column in variant.columns]


@once_per_variant
def may_need_open(variant: Variant) -> bool:
    """Tells whether some reading of the game needs a group of boxes to be open still."""
    tables = reading_tables(variant)[0] if variant.joker else ()
    return any(reading.needs_open for table in tables for found in table.by_points.values() for reading in found)


def _tables_of(variant: Variant, column: Column) -> Iterator[ReadingTable]:
    hands = list(variant.scorer.scored_hands())
    if variant.extra_row is not None and variant.scored_dice < variant.dice:
        hands += variant.scorer.hands()  # one choice of them may be scored while another makes it an extra roll
    by_category = list(zip(*map(variant.scorer.scores, hands), strict=True))
    in_extra_category = by_category[variant.extra_row] if variant.extra_row is not None else [()] * len(hands)
    jokers = list(dict.fromkeys(dice for dice, _ in joker_throws(variant)))
    for row, scores in enumerate(by_category):
        # Dice that score alike here and in the extra category are read alike, so one of them stands for all.
        samples = dict(zip(zip(scores, in_extra_category, strict=True), hands, strict=True)).values()
        table = ReadingTable({}, {})
        by_points = defaultdict(list)
        for reading in _readings(variant, table, column, row, [*samples, *jokers], variant.endings):
            by_points[reading.points].append(reading)
        table.by_points.update({points: tuple(found) for points, found in by_points.items()})
        yield table


def readings_of_dice(variant: Variant, box: Box, entry: Entry) -> Readings:
    """Returns the readings of an entry's dice; if it has points, just those that give them."""
    table, column = reading_tables(variant)[box.column][box.row], variant.columns[box.column]
    hands = possible_dice(variant, entry)
    if entry.points and variant.joker is None and len(variant.endings) > 1:
        # Points that the dice give after no ending are refused without trying each.
        own = [score.points for dice in hands for score in variant.scorer.scores(dice)[box.row]]
        if entry.points not in own:
            return ()
    found = _readings(variant, table, column, box.row, hands, possible_endings(variant, entry))
    return found if entry.points is None else tuple([reading for reading in found if reading.points == entry.points])


def _readings(
    variant: Variant, table: ReadingTable, column: Column, row: int, hands: Iterable[Dice], endings: Sequence[Ending]
) -> Readings:
    """Returns the readings of any of these hands after any of these endings, and caches them in the table."""
    kinds, extra_row, has_a_limit = {}, variant.extra_row, column.has_a_limit
    for dice in hands:
        scores = variant.scorer.scores(dice)
        in_extra_category = () if extra_row is None else scores[extra_row]
        for ending in endings:
            own = MISS if has_a_limit and not column.pays_for(*ending) else on_roll(scores[row], *ending)
            kind: ThrowKind = own, None
            if in_extra_category and on_roll(in_extra_category, *ending).met:
                kind = own, (dice[0], _is_first_roll(variant, ending)) if variant.joker else (0, False)
            found = table.by_kind.get(kind)
            if found is None:
                found = table.by_kind[kind] = _with_voids(variant, row, _read_throw(variant, row, dice, ending, own))
            kinds[kind] = found
    return _in_order(chain(*kinds.values())) if len(kinds) > 1 else kinds[kind]


def _in_order(readings: Iterable[Reading]) -> Readings:
    return tuple(sorted(dict.fromkeys(readings), key=attrgetter("timing", "earns", "wins")))


def _with_voids(variant: Variant, row: int, readings: Iterable[Reading]) -> Readings:
    """Returns the readings, and with them the 0 that each becomes if its requirement is unmet or it loses its pair."""
    met = list(readings)
    unmet = [reading._replace(points=0, wins=False, unmet=True) for reading in met if variant.categories[row].requires]
    beaten = [
        reading._replace(points=0, wins=False, beaten_at=reading.points)
        for reading in met
        if row in variant.layout.partners and (reading.points or reading.wins)
    ]
    return _in_order(met + unmet + beaten)


def _read_throw(variant: Variant, row: int, dice: Dice, ending: Ending, own: Score) -> Iterator[Reading]:
    if row == variant.extra_row or not variant.meets_extra_category(dice, *ending):
        yield Reading(own.points, Timing.ANY, own.wins)
        return
    yield Reading(own.points, Timing.EARLY, own.wins)
    if variant.joker is None:
        yield Reading(own.points, Timing.EXTRA, own.wins, earns=True)
    else:
        yield from _read_joker(variant, row, dice, ending)


def _read_joker(variant: Variant, row: int, dice: Dice, ending: Ending) -> Iterator[Reading]:
    """Yields a reading for each score that the joker can have here, and each smallest set of groups it waits for."""
    face = dice[0]
    kind = kind_of(variant.categories[row], face)
    possible = [openings for openings in possible_openings(variant)[face] if openings.has(kind)]
    giving: dict[JokerScore, list[Openings]] = defaultdict(list)
    for openings, score in joker_scores(variant, row, dice, ending):
        giving[score if variant.extra_bonus else score._replace(bonus=True)].append(openings)
    for (points, wins, earns), found in giving.items():
        situations = [
            JokerSituation(face, _is_first_roll(variant, ending), each) for each in found if found != possible
        ]
        for widest in found:
            if not any(widest.is_within(other) for other in found if other != widest):
                after = _groups_not_open(variant, face, widest)
                needs_open = any(other not in found for other in possible if other.is_within(widest))
                yield Reading(points, Timing.EXTRA, wins, earns, frozenset(situations), after, needs_open)


def _groups_not_open(variant: Variant, face: int, openings: Openings) -> frozenset[int]:
    """Returns the groups that must be full for a joker of this face to find just these kinds of box open."""
    other_faces = variant.face_rows.keys() - {face}
    by_kind = {face}, other_faces, {OUTSIDE_FACES}
    return frozenset().union(*(groups for groups, is_open in zip(by_kind, openings, strict=True) if not is_open))


def _is_first_roll(variant: Variant, ending: Ending) -> bool:
    return ending.roll == 1 and variant.announces_to_a_joker
