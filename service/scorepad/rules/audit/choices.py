"""Choosing one reading for each box, so that each column has the number of extras that the scorecard states."""

from collections.abc import Iterator, Mapping
from operator import itemgetter
from typing import NamedTuple

from scorepad.rules.audit.methods import Method
from scorepad.rules.audit.readings import CardReadings, Reading, Readings
from scorepad.rules.cards import Scorecard
from scorepad.rules.parts import Box
from scorepad.rules.totals import column_total
from scorepad.rules.variant import Variant

MOST, LEAST = 1, -1
_MERIT = itemgetter(0)

ChoiceRank = tuple[int, int]
"""First as few extras as possible that neither dice nor a count show, then the total."""


class ExtraPay(NamedTuple):
    """What an extra roll earns on one card."""

    counted: bool
    points: int


UNPAID = ExtraPay(counted=False, points=0)


class ChosenReadings(NamedTuple):
    readings: dict[Box, Reading]
    extras: list[int]  # by column

    def differs_from(self, other: "ChosenReadings") -> bool:
        return self.extras != other.extras or any(
            reading.points != other.readings[box].points for box, reading in self.readings.items()
        )


def extras_allowed(variant: Variant, readings: CardReadings, pay: ExtraPay) -> list[range]:
    """Returns the counts of extras that each column can have: from the boxes that must be one to those that can be."""
    if not pay.counted:
        return [range(1)] * len(variant.columns)
    fewest, most = [0] * len(variant.columns), [0] * len(variant.columns)
    for box, options in readings.items():
        fewest[box.column] += options[0].earns
        most[box.column] += options[-1].earns
    return [range(low, high + 1) for low, high in zip(fewest, most, strict=True)]


def plainest_choice(variant: Variant, readings: CardReadings) -> ChosenReadings:
    """Returns the choice in which no box is an extra roll unless it has to be."""
    choice = ChosenReadings({}, [0] * len(variant.columns))
    for box, options in readings.items():
        choice.readings[box] = options[0]
        if options[0].earns:
            choice.extras[box.column] += 1
    return choice


class Chooser(NamedTuple):
    """Chooses the readings of a card that score most, or least."""

    variant: Variant
    scorecard: Scorecard
    method: Method
    pay: ExtraPay
    counts: Mapping[int, int]  # those to reach, by column; the others are free
    aim: int = MOST

    def choose(self, schedules: list[CardReadings]) -> ChosenReadings:
        return max(map(self._best_under, schedules), key=_MERIT)[1]

    def _best_under(self, schedule: CardReadings) -> tuple[ChoiceRank, ChosenReadings]:
        choice = ChosenReadings({}, [])
        plainness = total = 0
        for column, boxes in enumerate(self.variant.grid):
            filled = {box: schedule[box] for box in boxes if box in schedule}
            (column_plainness, points), chosen = max(self._candidates(column, filled), key=_MERIT)
            plainness, total = plainness + column_plainness, total + points
            choice.readings.update(chosen)
            choice.extras.append(self._count(chosen))
        return (plainness, total), choice

    def _candidates(self, column: int, readings: CardReadings) -> Iterator[tuple[ChoiceRank, dict[Box, Reading]]]:
        for narrowed in self.method.narrowings(self.variant, readings):
            chosen = self._greedy(narrowed, self.counts.get(column))
            if chosen is not None:
                yield self._merit(column, chosen), chosen

    def _greedy(self, readings: CardReadings, count: int | None) -> dict[Box, Reading] | None:
        """Returns the best reading of each box, such that `count` of them are extras; or None if that cannot be.

        With no count, a box is taken for an extra only if it must be one, or if it has dice and does better so.
        """
        chosen = {}
        upgrades = []
        for box, options in readings.items():
            if len(options) == 1:
                chosen[box] = options[0]
                continue
            ordinary, extra = self._best(options)
            chosen[box] = ordinary or extra or options[0]
            if ordinary and extra:
                upgrades.append((self.aim * (extra.points - ordinary.points + self.pay.points), box, extra))
        if count is None:
            taken = [upgrade for upgrade in upgrades if upgrade[0] > 0 and self.scorecard.has_dice(upgrade[1])]
        else:
            missing = count - self._count(chosen)
            if not 0 <= missing <= len(upgrades):
                return None
            taken = sorted(upgrades, key=lambda upgrade: upgrade[0], reverse=True)[:missing]
        return chosen | {box: extra for _, box, extra in taken}

    def _best(self, options: Readings) -> list[Reading | None]:
        """Returns the best reading that earns no bonus, and the best that does. Of equals it takes the first."""
        best: list[Reading | None] = [None, None]
        for reading in options:
            so_far = best[reading.earns]
            if so_far is None or self.aim * reading.points > self.aim * so_far.points:
                best[reading.earns] = reading
        return best

    def _merit(self, column: int, chosen: dict[Box, Reading]) -> ChoiceRank:
        unshown = 0
        if column not in self.counts:
            unshown = self._count({box: chosen[box] for box in chosen if not self.scorecard.has_dice(box)})
        points = tuple(chosen[box].points if box in chosen else None for box in self.variant.grid[column])
        return -unshown, self.aim * column_total(self.variant, column, points, self._count(chosen))

    def _count(self, chosen: dict[Box, Reading]) -> int:
        return sum(reading.earns for reading in chosen.values()) if self.pay.counted else 0
