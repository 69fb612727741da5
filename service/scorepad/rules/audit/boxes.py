"""Checking each box's entry against the readings that the rest of the card allows."""

from bisect import bisect
from collections.abc import Sequence

from scorepad.rules.audit.readings import (
    CardReadings,
    Reading,
    Readings,
    Timing,
    group_of,
    reading_tables,
    readings_of_dice,
)
from scorepad.rules.box_scores import box_scores
from scorepad.rules.cards import Entry, Scorecard
from scorepad.rules.findings import Finding
from scorepad.rules.lazy import lazy
from scorepad.rules.parts import Box, holds_points
from scorepad.rules.variant import Variant


def as_written(points: int) -> Readings:
    """Returns readings for a faulty box that fit any order of play, so that it causes no second finding."""
    return Reading(points), Reading(points, Timing.EXTRA, earns=True)


class BoxReader:
    """Reads a scorecard's boxes into `readings`, with a finding for each entry that has none."""

    def __init__(self, variant: Variant, scorecard: Scorecard) -> None:
        self.variant = variant
        self.scorecard = scorecard
        self.findings: list[Finding] = []
        self.readings: CardReadings = dict.fromkeys(scorecard.unread, as_written(0))
        self._tables = reading_tables(variant)
        row = variant.extra_row
        self.extras_possible = row is not None and all(self._is_filled(column[row]) for column in variant.grid)
        for column in variant.grid:
            for row in variant.rows_by_requirement:
                if entry := scorecard.boxes.get(column[row]):
                    self.readings[column[row]] = self._read(column[row], entry)

    def _is_filled(self, box: Box) -> bool:
        return box in self.scorecard.boxes or box in self.scorecard.unread

    @lazy
    def _unfinished_groups(self) -> frozenset[int]:
        if len(self.scorecard.boxes) == len(self.variant.boxes):
            return frozenset()
        return frozenset(group_of(box) for box in self.variant.boxes.values() if not self._is_filled(box))

    def _read(self, box: Box, entry: Entry) -> Readings:
        if entry.dice is None:
            explaining = self._tables[box.column][box.row].by_points.get(entry.points or 0, ())
        else:
            explaining = readings_of_dice(self.variant, box, entry)
        timely = self._timely(box, explaining)
        allowed = self._meeting_requirement(box, timely) if box.category.requires else timely
        if allowed or entry.points is None:  # dice alone always have a reading
            return allowed

        standing = self._read(box, entry._replace(points=None)) if entry.dice else as_written(entry.points)
        if timely and entry.points:
            self.findings.append(self._unmet_requirement(box, entry.points))
        elif entry.dice:
            self.findings.append(self.mismatch(box, entry.points, standing))
        else:
            self.findings.append(self.impossible(box, entry.points))
        return standing

    def _timely(self, box: Box, readings: Readings) -> Readings:
        """Returns the readings without those that need an open box to be full, or an order that the column forbids."""
        if not readings or readings[-1].timing is Timing.ANY:
            return readings
        if not self.extras_possible:
            return tuple([reading for reading in readings if reading.timing is not Timing.EXTRA])
        if self.variant.has_free_columns:
            unfinished = self._unfinished_groups
            return tuple([r for r in readings if unfinished.isdisjoint(r.after)]) if unfinished else readings
        # Here an empty box need not count as open, so all that is certain is the order within the column.
        extra_box = self.variant.grid[box.column][self.variant.extra_row or 0]
        if self.variant.column_puts_before(box, extra_box):
            return tuple(reading for reading in readings if reading.timing is not Timing.EXTRA)
        if len(self.variant.columns) == 1 and self.variant.column_puts_before(extra_box, box):
            return tuple(reading for reading in readings if reading.timing is not Timing.EARLY)
        return readings

    def _meeting_requirement(self, box: Box, readings: Readings) -> Readings:
        """Returns the readings that agree with what the required box can have held when this one was filled."""
        required = self.variant.required_box(box)
        if required is None or required in self.scorecard.unread:
            return readings
        held = self.readings.get(required, ())
        may_have_held = any(holds_points(reading.points) and not reading.wins for reading in held)
        may_have_held &= not self.variant.column_puts_before(box, required)
        must_have_held = bool(held) and all(holds_points(reading.points) and not reading.wins for reading in held)
        must_have_held &= self.variant.column_puts_before(required, box)
        may_have_lacked = not must_have_held
        return tuple(reading for reading in readings if (may_have_lacked if reading.unmet else may_have_held))

    def _unmet_requirement(self, box: Box, points: int) -> Finding:
        required = self.variant.required_box(box) or box
        name, required_name = self.scorecard.name_of(box), self.scorecard.name_of(required)
        if any(holds_points(reading.points) and reading.wins for reading in self.readings.get(required, ())):
            detail = f"{name} needs points in {required_name} first, but that box ended the game."
            return Finding.in_box("out_of_order", detail, box, points).with_facts(
                reason="after_win", other_box=required.id
            )
        detail = f"{name} scores only once {required_name} holds points, and it held none."
        return Finding.in_box("requirement_unmet", detail, box, points, expected=0).with_facts(other_box=required.id)

    def mismatch(self, box: Box, points: int, of_the_dice: Readings) -> Finding:
        expected = max(reading.points for reading in of_the_dice if reading.beaten_at is None)
        detail = f"These dice score {expected} in {self.scorecard.name_of(box)}, not {points}."
        return Finding.in_box("points_mismatch", detail, box, points, expected)

    def impossible(self, box: Box, points: int) -> Finding:
        nearest = _nearest(box_scores(self.variant)[box.column][box.row], points)
        here = " on this card" if points in self._tables[box.column][box.row].by_points else ""
        hint = f"; the nearest is {' or '.join(map(str, nearest))}" if nearest else ""
        detail = f"No roll scores {points} in {self.scorecard.name_of(box)}{here}{hint}."
        finding = Finding.in_box("impossible_score", detail, box, points)
        return finding.with_facts(nearest=tuple(nearest), reason="on_this_card" if here else None)


def _nearest(ascending: Sequence[int], points: int) -> list[int]:
    """Returns the closest possible scores below and above these points."""
    above = bisect(ascending, points)
    below = [score for score in ascending[max(above - 2, 0) : above] if score != points]
    return [*below[-1:], *ascending[above : above + 1]]
