"""Settling a card by playing it out, where the quicker steps prove nothing.

A candidate fixes all that the scorecard leaves open: what dice without points scored, whether a box won, and the counts
of extras that are not stated. The best candidate that some order of play reaches is taken.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from itertools import product
from math import prod
from typing import NamedTuple

from scorepad.rules.audit.boxes import BoxReader
from scorepad.rules.audit.budget import STEPS_PER_BOX, Budget, OutOfSteps
from scorepad.rules.audit.choices import ChosenReadings
from scorepad.rules.audit.playouts import ExtraCounter, Goal, can_be_played
from scorepad.rules.audit.readings import CardReadings, Readings, Timing
from scorepad.rules.audit.settle import READING_ASSUMED, Settled, impossible_count, no_order_of_play
from scorepad.rules.findings import Finding
from scorepad.rules.parts import Box
from scorepad.rules.totals import column_total


class _ColumnCandidate(NamedTuple):
    """One column's share of a candidate."""

    readings: CardReadings
    counts: dict[ExtraCounter, int]
    unshown: int  # extras that neither dice nor a count show
    total: int

    @property
    def extras(self) -> int:
        return sum(self.counts.values())


CardCandidate = tuple[_ColumnCandidate, ...]


def play_out(reader: BoxReader, unproven: ChosenReadings, last_boxes: Collection[Box], budget: Budget) -> Settled:
    """Returns the exact verdict on a card, by searching for an order of play.

    An illegal card keeps the readings in `unproven`. If there are `last_boxes`, one of them must be filled last.
    """
    scorecard = reader.scorecard
    candidates = _Candidates(reader, scorecard.bonus_counts, last_boxes, budget)
    ranked = iter(candidates.best_first())
    best = next(filter(candidates.is_legal, ranked), None)
    if best is None:
        return Settled(unproven, [_why_not(reader, last_boxes, budget)])
    choice = _choice(best)
    others = (other for other in ranked if _unshown(other) == _unshown(best) and _choice(other).differs_from(choice))
    has_unstated_extras = any(
        count for column, count in enumerate(choice.extras) if column not in scorecard.bonus_counts
    )
    is_assumed = has_unstated_extras or any(map(candidates.is_legal, others))
    return Settled(choice, [READING_ASSUMED] if is_assumed else [])


class _Candidates:
    def __init__(
        self, reader: BoxReader, stated: Mapping[int, int], last_boxes: Collection[Box], budget: Budget
    ) -> None:
        self._variant, self._scorecard, self._readings = reader.variant, reader.scorecard, reader.readings
        self._stated, self._last_boxes, self._budget = stated, last_boxes, budget
        # A column with no stated count has two counters: for the extras that dice show, and for the others.
        self._counters = {
            box: (box.column, box.column in stated or self._scorecard.has_dice(box)) for box in self._readings
        }

    def best_first(self) -> list[CardCandidate]:
        columns = [list(self._of_column(column)) for column in range(len(self._variant.columns))]
        self._budget.spend(STEPS_PER_BOX * len(columns) * prod(map(len, columns)))
        return sorted(product(*columns), key=self._merit, reverse=True)

    def is_legal(self, candidate: CardCandidate) -> bool:
        self._budget.spend(STEPS_PER_BOX * len(self._variant.boxes))
        readings = {box: options for column in candidate for box, options in column.readings.items()}
        counts = {counter: count for column in candidate for counter, count in column.counts.items()}
        winners = _winners(candidate)
        if len(winners) > 1 or (winners and self._last_boxes and winners[0] not in self._last_boxes):
            return False
        goal = Goal(readings, self._counters, counts)
        goals = [goal._replace(last=last) for last in winners or self._last_boxes] or [goal]
        return any(can_be_played(self._variant, goal, self._budget) for goal in goals)

    def _of_column(self, column: int) -> Iterator[_ColumnCandidate]:
        boxes = self._variant.grid[column]
        results = {box: _by_result(self._readings[box]) for box in boxes if box in self._readings}
        for chosen in product(*results.values()):
            readings = dict(zip(results, chosen, strict=True))
            points = tuple(readings[box][0].points if box in readings else None for box in boxes)
            for counts in self._counts(column, readings):
                self._budget.spend(len(boxes))
                total = column_total(self._variant, column, points, sum(counts.values()))
                yield _ColumnCandidate(readings, counts, counts.get((column, False), 0), total)

    def _counts(self, column: int, readings: CardReadings) -> Iterator[dict[ExtraCounter, int]]:
        if column in self._stated or self._variant.extra_bonus is None:
            yield {(column, True): self._stated.get(column, 0)}
            return
        most = Counter(self._counters[box] for box, options in readings.items() if options[-1].earns)
        for counts in product(*(range(count + 1) for count in most.values())):
            yield dict(zip(most, counts, strict=True))

    def _merit(self, candidate: CardCandidate) -> tuple[int, int, int]:
        """Returns what candidates are ranked by, the higher the better.

        A box with dice alone is taken to have won the game if it can have, and one with points not to. Next come the
        fewest extras that the card does not show, and then the highest total.
        """
        win = sum(1 if self._scorecard.boxes[box].points is None else -1 for box in _winners(candidate))
        return win, -_unshown(candidate), sum(column.total for column in candidate)


def _why_not(reader: BoxReader, last_boxes: Collection[Box], budget: Budget) -> Finding:
    """Returns the finding for a card that no order of play reaches.

    It blames a stated count if another count would be legal, and else a box that cannot be filled at just any time.
    """
    scorecard, stated = reader.scorecard, reader.scorecard.bonus_counts

    def distance(candidate: CardCandidate) -> int:
        return sum(abs(candidate[column].extras - count) for column, count in stated.items())

    uncounted = _Candidates(reader, {}, last_boxes, budget)
    nearest = None
    with suppress(OutOfSteps):  # the card is illegal all the same
        nearest_first = sorted(filter(distance, uncounted.best_first()), key=distance) if stated else []
        nearest = next(filter(uncounted.is_legal, nearest_first), None)
    if nearest:
        column = next(column for column in sorted(stated) if nearest[column].extras != stated[column])
        count = nearest[column].extras
        return impossible_count(reader.variant, scorecard, column, f"the nearest that one gives is {count}", count)
    timed = [box for box, options in reader.readings.items() if options[0].timing is not Timing.ANY]
    return no_order_of_play(scorecard, [*timed, *last_boxes, *reader.readings][0])


def _by_result(options: Readings) -> list[Readings]:
    grouped = defaultdict(list)
    for reading in options:
        grouped[reading.points, reading.wins].append(reading)
    return list(map(tuple, grouped.values()))


def _winners(candidate: CardCandidate) -> list[Box]:
    return [box for column in candidate for box, options in column.readings.items() if options[0].wins]


def _unshown(candidate: CardCandidate) -> int:
    return sum(column.unshown for column in candidate)


def _choice(candidate: CardCandidate) -> ChosenReadings:
    readings = {box: options[0] for column in candidate for box, options in column.readings.items()}
    return ChosenReadings(readings, [column.extras for column in candidate])
