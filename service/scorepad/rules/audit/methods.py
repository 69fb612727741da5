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
        """Returns, for each order of play that is tried, the readings that it allows."""

    def narrowings(self, variant: Variant, column: CardReadings) -> Iterator[CardReadings]:
        """Yields versions of a column's readings, in each of which a box can be chosen by its own points alone."""


class Search(NamedTuple):
    budget: Budget

    def schedules(self, reader: BoxReader, readings: CardReadings) -> list[CardReadings]:
        if reader.variant.has_free_columns and reader.extras_possible:
            return schedules(reader.variant, readings, self.budget)
        return [readings]

    def narrowings(self, variant: Variant, column: CardReadings) -> Iterator[CardReadings]:
        """Yields a version for each mix of scores in the boxes that a bonus reads or that are not counted."""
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
    """Allows every reading, so that no legal card is refused, and ignores how a box's points change a bonus."""

    def schedules(self, reader: BoxReader, readings: CardReadings) -> list[CardReadings]:
        return [readings]

    def narrowings(self, variant: Variant, column: CardReadings) -> Iterator[CardReadings]:
        yield column


def _by_points(options: Readings) -> list[Readings]:
    scores = dict.fromkeys(reading.points for reading in options)
    return [tuple(reading for reading in options if reading.points == points) for points in scores]
