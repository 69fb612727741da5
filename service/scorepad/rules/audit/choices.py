"""Choosing one reading for each box, so that each column has the number of extras that the scorecard states."""

from collections.abc import Iterator, Mapping
from itertools import product
from operator import attrgetter
from typing import NamedTuple

from scorepad.rules.audit.budget import STEPS_PER_BOX, Budget
from scorepad.rules.audit.readings import CardReadings, Reading, Readings, Timing
from scorepad.rules.cards import Scorecard
from scorepad.rules.parts import Box, Difference, Threshold
from scorepad.rules.totals import column_total
from scorepad.rules.variant import Variant, once_per_variant

MOST, LEAST = 1, -1
_POINTS = attrgetter("points")


class Choice(NamedTuple):
    readings: dict[Box, Reading]
    extras: list[int]  # by column

    def differs_from(self, other: "Choice") -> bool:
        return self.extras != other.extras or any(
            reading.points != other.readings[box].points for box, reading in self.readings.items()
        )


def extras_allowed(variant: Variant, readings: CardReadings) -> list[range]:
    """For each column, from the boxes that must be extra rolls to those that can be."""
    fewest, most = [0] * len(variant.columns), [0] * len(variant.columns)
    for box, options in readings.items():
        fewest[box.column] += options[0].timing is Timing.EXTRA
        most[box.column] += options[-1].timing is Timing.EXTRA
    return [range(low, high + 1) for low, high in zip(fewest, most, strict=True)]


def plainest_choice(variant: Variant, readings: CardReadings) -> Choice:
    """Each box is an ordinary one unless it cannot be."""
    choice = Choice({}, [0] * len(variant.columns))
    for box, options in readings.items():
        choice.readings[box] = options[0]
        if options[0].timing is Timing.EXTRA:
            choice.extras[box.column] += 1
    return choice


class Chooser(NamedTuple):
    """Finds the reading of a card that scores most, or least."""

    variant: Variant
    scorecard: Scorecard
    counts: Mapping[int, int]  # those to reach, by column; the others are free
    pay: int | None  # for each extra, or None if extras earn no bonus on this card
    aim: int = MOST

    def choose(self, schedules: list[CardReadings], budget: Budget | None) -> Choice:
        """Without a budget, boxes are judged by their own points alone, whatever bonuses they feed."""
        best: tuple[tuple[int, int], Choice] | None = None
        for readings in schedules:
            choice = Choice({}, [])
            unshown = total = 0
            for column, boxes in enumerate(self.variant.grid):
                filled = {box: readings[box] for box in boxes if box in readings}
                (column_unshown, points), chosen = max(self._candidates(column, filled, budget), key=lambda c: c[0])
                unshown, total = unshown + column_unshown, total + points
                choice.readings.update(chosen)
                choice.extras.append(self._count(chosen))
            if best is None or (unshown, total) > best[0]:
                best = (unshown, total), choice
        assert best is not None
        return best[1]

    def _candidates(
        self, column: int, readings: CardReadings, budget: Budget | None
    ) -> Iterator[tuple[tuple[int, int], dict[Box, Reading]]]:
        """Try each score of the boxes whose points do more than add up. The others can be taken greedily."""
        indirect = _rows_with_indirect_worth(self.variant) if budget else frozenset()
        split = {
            box: _by_points(options)
            for box, options in readings.items()
            if box.row in indirect and len({reading.points for reading in options}) > 1
        }
        for narrowed in product(*split.values()):
            if budget and split:
                budget.spend(len(self.variant.categories) * STEPS_PER_BOX)
            chosen = self._greedy(readings | dict(zip(split, narrowed, strict=True)), self.counts.get(column))
            if chosen is not None:
                yield self._merit(column, chosen), chosen

    def _greedy(self, readings: CardReadings, count: int | None) -> dict[Box, Reading] | None:
        chosen = {}
        upgrades = []
        for box, options in readings.items():
            if len(options) == 1:
                chosen[box] = options[0]
                continue
            ordinary, extra = self._best(options, extra=False), self._best(options, extra=True)
            chosen[box] = ordinary or extra or options[0]
            if ordinary and extra:
                upgrades.append((self.aim * (extra.points - ordinary.points + (self.pay or 0)), box, extra))
        if count is None:
            taken = [upgrade for upgrade in upgrades if upgrade[0] > 0 and self.scorecard.has_dice(upgrade[1])]
        else:
            missing = count - self._count(chosen)
            if not 0 <= missing <= len(upgrades):
                return None
            taken = sorted(upgrades, key=lambda upgrade: upgrade[0], reverse=True)[:missing]
        return chosen | {box: extra for _, box, extra in taken}

    def _best(self, options: Readings, extra: bool) -> Reading | None:
        fitting = [reading for reading in options if (reading.timing is Timing.EXTRA) is extra]
        return (max if self.aim == MOST else min)(fitting, key=_POINTS) if fitting else None

    def _merit(self, column: int, chosen: dict[Box, Reading]) -> tuple[int, int]:
        """First as few extras as possible that neither dice nor a count show, then the total."""
        unshown = 0
        if column not in self.counts:
            unshown = self._count({box: chosen[box] for box in chosen if not self.scorecard.has_dice(box)})
        points = tuple(chosen[box].points if box in chosen else None for box in self.variant.grid[column])
        return -unshown, self.aim * column_total(self.variant, column, points, self._count(chosen))

    def _count(self, chosen: dict[Box, Reading]) -> int:
        return 0 if self.pay is None else sum(reading.timing is Timing.EXTRA for reading in chosen.values())


def _by_points(options: Readings) -> list[Readings]:
    scores = dict.fromkeys(reading.points for reading in options)
    return [tuple(reading for reading in options if reading.points == points) for points in scores]


@once_per_variant
def _rows_with_indirect_worth(variant: Variant) -> frozenset[int]:
    rows = {row for row, category in enumerate(variant.categories) if not category.counted}
    for bonus in variant.bonuses:
        if isinstance(bonus, Threshold):
            rows.update(variant.sections[bonus.section])
        elif isinstance(bonus, Difference):
            rows.update(variant.rows[category] for category in bonus.categories)
    return frozenset(rows)
