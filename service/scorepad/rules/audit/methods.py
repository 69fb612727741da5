"""The two ways to settle a card: a search, and bounds for when the request has no steps left."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, Protocol

from scorepad.rules.audit.boxes import BoxReader
from scorepad.rules.audit.budget import STEPS_PER_BOX, Budget
from scorepad.rules.audit.readings import CardReadings, Readings
from scorepad.rules.audit.schedules import schedules
from scorepad.rules.variant import Variant


class Method(Protocol):
    def schedules(self, reader: BoxReader, readings: CardReadings) -> list[CardReadings]:
        """For each order of play that is tried, the readings that it allows."""

    def narrowings(self, variant: Variant, column: CardReadings) -> Iterator[CardReadings]:
        """Versions of a column's readings, in each of which a box may be judged by its own points alone."""


class Search(NamedTuple):
    budget: Budget

    def schedules(self, reader: BoxReader, readings: CardReadings) -> list[CardReadings]:
        if reader.variant.has_free_columns and reader.extras_possible:
            return schedules(reader.variant, readings, self.budget)
        return [readings]

    def narrowings(self, variant: Variant, column: CardReadings) -> Iterator[CardReadings]:
        """Try each score of the boxes whose points do more than add up."""
        split = {
            box: _by_points(options)
            for box, options in column.items()
            if box.row not in variant.plain_rows and len({reading.points for reading in options}) > 1
        }
        for narrowed in product(*split.values()):
            if split:
                self.budget.spend(len(variant.categories) * STEPS_PER_BOX)
            yield column | dict(zip(split, narrowed, strict=True))


class Bounds:
    """Takes every reading to fit, which no legal card contradicts, and ignores the bonuses that a box feeds."""

    def schedules(self, reader: BoxReader, readings: CardReadings) -> list[CardReadings]:
        return [readings]

    def narrowings(self, variant: Variant, column: CardReadings) -> Iterator[CardReadings]:
        yield column


def _by_points(options: Readings) -> list[Readings]:
    scores = dict.fromkeys(reading.points for reading in options)
    return [tuple(reading for reading in options if reading.points == points) for points in scores]
