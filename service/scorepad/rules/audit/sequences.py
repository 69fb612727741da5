"""Columns in which one box's score depends on when another was filled, beyond what `order` can tell pair by pair.

That is so where one box must beat another, and where paths meet requirements or a win. Once each such box has its
points, every way to come by them says which boxes came before it or after. Filling whatever may come next then finds an
order of play if there is one, since no box is ever barred by another being filled.
"""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from scorepad.rules.audit.boxes import BoxReader
from scorepad.rules.audit.budget import STEPS_PER_BOX, Budget
from scorepad.rules.audit.readings import CardReadings, Reading, readings_of_dice
from scorepad.rules.findings import Finding
from scorepad.rules.parts import Box, holds_points
from scorepad.rules.totals import column_total
from scorepad.rules.variant import Variant, once_per_variant


class _BoxResult(NamedTuple):
    """What a box came to."""

    points: int
    wins: bool


BoxResults = Mapping[Box, _BoxResult]
Precedences = frozenset[tuple[int, int]]
"""Rows, each with one that was filled later."""


class Sequenced(NamedTuple):
    readings: CardReadings
    findings: list[Finding]
    is_assumed: bool  # dice alone left a choice


def has_linked_boxes(variant: Variant) -> bool:
    """Tells whether the game has a pair of partners, or paths together with a requirement or an outright win."""
    has_paths = any(column.paths for column in variant.columns)
    return bool(variant.layout.partners) or (has_paths and (variant.has_requirements or variant.has_wins))


@once_per_variant
def needs_sequencing(variant: Variant) -> bool:
    """Tells whether each column needs an order of play of its own.

    With a joker it cannot have one, as that ties the columns together.
    """
    return has_linked_boxes(variant) and variant.joker is None


def sequence(
    reader: BoxReader, readings: CardReadings, winner: Box | None, faults: list[Finding], budget: Budget
) -> Sequenced:
    """Finds the legal order that scores most in each column, and keeps its readings.

    A column that has a fault already is skipped, so that one fault is one finding.
    """
    narrowed, findings, is_assumed = dict(readings), [], False
    faulty_columns = {box.column for box in reader.scorecard.unread}
    faulty_columns.update(fault.box.column for fault in faults if fault.box)
    for index in range(len(reader.variant.columns)):
        column = _ColumnOrders(reader, index, readings, winner, budget)
        broken = list(column.broken_pairs())
        findings += broken
        if broken or index in faulty_columns:
            continue
        legal = list(column.legal_results())
        if not legal:
            findings += column.why_none()
            continue
        best = max(legal, key=column.merit)
        is_assumed |= len({tuple(result.points for result in results.values()) for results in legal}) > 1
        narrowed |= {box: tuple(r for r in readings[box] if _result(r) == result) for box, result in best.items()}
    return Sequenced(narrowed, findings, is_assumed)


def _result(reading: Reading) -> _BoxResult:
    return _BoxResult(reading.points, reading.wins)


class _ColumnOrders:
    def __init__(
        self, reader: BoxReader, index: int, readings: CardReadings, winner: Box | None, budget: Budget
    ) -> None:
        self._reader, self._variant, self._index, self._budget = reader, reader.variant, index, budget
        self._boxes = reader.variant.grid[index]
        self._readings = {box: readings[box] for box in self._boxes if box in reader.scorecard.boxes}
        self._winner = winner

    def broken_pairs(self) -> Iterator[Finding]:
        scorecard = self._reader.scorecard
        for box in (box for box in self._readings if box.category.beats):
            partner = self._boxes[self._variant.layout.partners[box.row]]
            points, other = (
                scorecard.boxes[each].points if each in self._readings else None for each in (box, partner)
            )
            if points is not None and holds_points(points) and self._variant.is_beaten(box.row, points, other):
                names = scorecard.name_of(box), scorecard.name_of(partner)
                detail = f"{names[0]} must beat {names[1]}, but holds {points} against {other}. The later one scores 0."
                yield Finding.in_box("order_of_pair", detail, box, points).with_facts(
                    other_box=partner.id, points=other
                )

    def legal_results(self) -> Iterator[BoxResults]:
        for results in self._all_results():
            ways = [self._ways(box, results) for box in results]
            for chosen in product(*ways):
                if self._can_be_played(frozenset().union(*chosen)):
                    yield results
                    break

    def merit(self, results: BoxResults) -> tuple[bool, bool, int]:
        """Returns what results are ranked by: a win; points in the extra category, if extras are claimed; the total."""
        points = tuple(results[box].points if box in results else None for box in self._boxes)
        extra_row, claims_extras = self._variant.extra_row, any(self._reader.scorecard.bonus_counts.values())
        pays_extras = claims_extras and extra_row is not None and holds_points(points[extra_row])
        wins = any(result.wins for result in results.values())
        return wins, pays_extras, column_total(self._variant, self._index, points, 0)

    def why_none(self) -> list[Finding]:
        """Returns the findings for a column that no order of play gives: its impossible boxes, or else its order."""
        reader, scorecard = self._reader, self._reader.scorecard
        all_results = list(self._all_results())
        findings = []
        for box in self._readings:
            entry = scorecard.boxes[box]
            if entry.points is not None and not any(self._ways(box, results) for results in all_results):
                dice_alone = readings_of_dice(self._variant, box, entry._replace(points=None)) if entry.dice else ()
                if dice_alone:
                    findings.append(reader.mismatch(box, entry.points, dice_alone))
                else:
                    findings.append(reader.impossible(box, entry.points))
        constrained = (box for box in self._readings if frozenset() not in self._ways(box, all_results[0]))
        box = next(constrained, next(iter(self._readings)))
        detail = f"No order of play gives {scorecard.name_of(box)} this score beside the others in its column."
        return findings or [Finding.in_box("out_of_order", detail, box).with_facts(reason="no_order")]

    def _all_results(self) -> Iterator[BoxResults]:
        options = []
        for box, readings in self._readings.items():
            results = list(dict.fromkeys(map(_result, readings)))
            options.append([each for each in results if box is self._winner or not each.wins] or results)
        for number, results_chosen in enumerate(product(*options)):
            if number:  # the first is free, so that cards of points hardly touch the budget
                self._budget.spend(STEPS_PER_BOX * len(self._boxes))
            yield dict(zip(self._readings, results_chosen, strict=True))

    def _ways(self, box: Box, results: BoxResults) -> list[Precedences]:
        """Returns the different ways in which the box can have got its result, each as rows that came before others."""
        readings = (reading for reading in self._readings[box] if _result(reading) == results[box])
        ways = {way for reading in readings if (way := self._way(box, reading, results)) is not None}
        return [frozenset()] if frozenset() in ways else sorted(ways, key=sorted)

    def _way(self, box: Box, reading: Reading, results: BoxResults) -> Precedences | None:
        def held_in(other: Box) -> int | None:
            return results[other].points if other in results else None

        precedences = [(other.row, box.row) for other in results if reading.wins and other is not box]
        if required := self._variant.required_box(box):
            if reading.unmet:
                return frozenset([(box.row, required.row)] if holds_points(held_in(required)) else [])
            if not holds_points(held_in(required)):
                return None
            precedences.append((required.row, box.row))
        if (partner := self._variant.layout.partners.get(box.row)) is not None:
            points = reading.points if reading.beaten_at is None else reading.beaten_at
            would_be_beaten = self._variant.is_beaten(box.row, points, held_in(self._boxes[partner]))
            if reading.beaten_at is not None:
                return frozenset([*precedences, (partner, box.row)]) if would_be_beaten else None
            if would_be_beaten and (points or reading.wins):
                precedences.append((box.row, partner))
        return frozenset(precedences)

    def _can_be_played(self, precedences: Precedences) -> bool:
        column = self._variant.columns[self._index]
        filled: list[int | None] = [None] * len(self._boxes)
        waiting = {box.row for box in self._readings}
        while waiting and precedences:
            self._budget.spend(len(precedences))
            barred = {later for earlier, later in precedences if earlier in waiting}
            ready = waiting.intersection(column.next_rows(tuple(filled))) - barred
            if not ready:
                return False
            waiting -= ready
            for row in ready:
                filled[row] = 0
        return True
