"""The rules of order that need no search: ordered columns have no gaps, and a win comes last."""

from collections.abc import Iterator

from scorepad.rules.audit.readings import CardReadings
from scorepad.rules.cards import Scorecard
from scorepad.rules.findings import Finding
from scorepad.rules.parts import Box
from scorepad.rules.variant import Variant


def find_gaps(variant: Variant, scorecard: Scorecard) -> Iterator[Finding]:
    for column, boxes in enumerate(variant.grid):
        gap = None
        for box in (boxes[row] for row in variant.fill_order(column)):
            if box not in scorecard.boxes:
                gap = gap or (None if box in scorecard.unread else box)
            elif gap:
                name, gap_name = scorecard.name_of(box), scorecard.name_of(gap)
                detail = f"{name} is filled, but {gap_name} comes before it in this column and is open."
                yield Finding.in_box("out_of_order", detail, box)


def find_winner(variant: Variant, scorecard: Scorecard, readings: CardReadings) -> Box | None:
    """The box that ended the game: one that has no other reading, or else dice that can have come last."""
    winning = [box for box in readings if any(reading.wins for reading in readings[box])]
    certain = [box for box in winning if all(reading.wins for reading in readings[box])]
    if certain:
        return min(certain, key=lambda box: (not _can_be_last(variant, scorecard, box), not scorecard.boxes[box].dice))
    open_to_reading = (box for box in winning if scorecard.boxes[box].points is None)
    return next((box for box in open_to_reading if _can_be_last(variant, scorecard, box)), None)


def find_boxes_after_win(
    variant: Variant, scorecard: Scorecard, readings: CardReadings, winner: Box
) -> Iterator[Finding]:
    for box in scorecard.boxes:
        second_win = box is not winner and all(reading.wins for reading in readings[box])
        if second_win or variant.column_puts_before(winner, box):
            detail = f"{scorecard.name_of(box)} can only have come after {scorecard.name_of(winner)} ended the game."
            yield Finding.in_box("out_of_order", detail, box)


def without_other_wins(scorecard: Scorecard, readings: CardReadings, winner: Box | None) -> CardReadings:
    """Dice that could have won, in a box that was not the last, must have scored in another way."""
    return {
        box: (tuple(reading for reading in options if not reading.wins) or options)
        if box is not winner and box in scorecard.boxes and scorecard.boxes[box].points is None
        else options
        for box, options in readings.items()
    }


def _can_be_last(variant: Variant, scorecard: Scorecard, box: Box) -> bool:
    order = variant.fill_order(box.column)
    later = order[order.index(box.row) + 1 :] if order else ()
    return not any(variant.grid[box.column][row] in scorecard.boxes for row in later)
