"""The rules of order that need no search: ordered columns have no gaps, and a win comes last."""

from collections.abc import Iterator, Sequence

from scorepad.rules.audit.readings import CardReadings
from scorepad.rules.cards import Scorecard
from scorepad.rules.findings import Finding
from scorepad.rules.parts import Box, Column
from scorepad.rules.variant import Variant


def find_gaps(variant: Variant, scorecard: Scorecard) -> Iterator[Finding]:
    """Yields a finding for each filled box that its column's order puts after an open one."""
    for column, boxes in zip(variant.columns, variant.grid, strict=True):
        empty = [box for box in boxes if box not in scorecard.boxes and box not in scorecard.unread]
        if not empty or column.is_free:
            continue
        for box, gap in _filled_after_a_gap(scorecard, column, boxes, empty):
            name, gap_name = scorecard.name_of(box), scorecard.name_of(gap)
            detail = f"{name} is filled, but {gap_name} comes before it in this column and is open."
            yield Finding.in_box("out_of_order", detail, box).with_facts(reason="gap", other_box=gap.id)


def _filled_after_a_gap(
    scorecard: Scorecard, column: Column, boxes: Sequence[Box], empty: Sequence[Box]
) -> Iterator[tuple[Box, Box]]:
    """Yields each box that was filled too early, with an empty box that comes before it."""
    if column.paths:
        for row in sorted(column.barred_rows({box.row for box in empty})):
            if boxes[row] in scorecard.boxes:
                yield boxes[row], next(gap for gap in empty if _comes_earlier(column, gap.row, row))
    elif order := column.fill_order(len(boxes)):
        gap = empty[0] if column.order == "down" else empty[-1]
        for row in order[order.index(gap.row) + 1 :]:
            if boxes[row] in scorecard.boxes:
                yield boxes[row], gap


def _comes_earlier(column: Column, first: int, second: int) -> bool:
    """Tells whether the row `first` comes before `second` on some path of the column."""
    places = ({row: place for place, step in enumerate(path) for row in step} for path in column.paths)
    return any(first in place and second in place and place[first] < place[second] for place in places)


def find_winner(variant: Variant, scorecard: Scorecard, readings: CardReadings) -> Box | None:
    """Returns the box that won the game outright, if any: one that must have, or else dice that can have come last."""
    winning = [box for box in readings if any(reading.wins for reading in readings[box])]
    certain = [box for box in winning if _must_have_won(variant, readings, box)]
    if certain:
        return min(certain, key=lambda box: (not _can_be_last(variant, scorecard, box), not scorecard.boxes[box].dice))
    open_to_reading = (box for box in winning if scorecard.boxes[box].points is None)
    return next((box for box in open_to_reading if _can_be_last(variant, scorecard, box)), None)


def _must_have_won(variant: Variant, readings: CardReadings, box: Box) -> bool:
    """Tells whether every possible reading of the box wins the game.

    A reading as a beaten 0 is possible only if the partner can hold points that beat it.
    """
    partner = variant.layout.partners.get(box.row)
    of_the_partner = () if partner is None else readings.get(variant.grid[box.column][partner], ())
    for reading in readings[box]:
        if reading.beaten_at is None:
            if not reading.wins:
                return False
        elif any(variant.is_beaten(box.row, reading.beaten_at, other.points) for other in of_the_partner):
            return False
    return True


def find_boxes_after_win(
    variant: Variant, scorecard: Scorecard, readings: CardReadings, winner: Box
) -> Iterator[Finding]:
    for box in scorecard.boxes:
        second_win = box is not winner and all(reading.wins for reading in readings[box])
        if second_win or variant.column_puts_before(winner, box):
            detail = f"{scorecard.name_of(box)} can only have come after {scorecard.name_of(winner)} ended the game."
            yield Finding.in_box("out_of_order", detail, box).with_facts(reason="after_win", other_box=winner.id)


def without_other_wins(scorecard: Scorecard, readings: CardReadings, winner: Box | None) -> CardReadings:
    """Returns the readings without the winning ones of other boxes that have dice alone, as only one box can win."""
    narrowed = dict(readings)
    for box, options in readings.items():
        has_only_dice = box in scorecard.boxes and scorecard.boxes[box].points is None
        if has_only_dice and box is not winner:
            narrowed[box] = tuple(reading for reading in options if not reading.wins) or options
    return narrowed


def _can_be_last(variant: Variant, scorecard: Scorecard, box: Box) -> bool:
    return not any(variant.column_puts_before(box, other) for other in scorecard.boxes)
