"""Whether a card's boxes take more rolls than a player has, in a game with spare rolls or another last turn."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorepad.english import counted
from scorepad.rules.audit.boxes import BoxReader
from scorepad.rules.audit.readings import readings_of_dice
from scorepad.rules.audit.settle import ORDER_UNVERIFIED
from scorepad.rules.cards import Entry
from scorepad.rules.findings import Finding
from scorepad.rules.parts import Box
from scorepad.rules.variant import Variant, once_per_variant


class Rolls(NamedTuple):
    findings: Sequence[Finding] = ()
    lasts: Sequence[Box] = ()  # the rolls fit only if one of these was filled last; none, if any box may have been


def count_rolls(reader: BoxReader, winner: Box | None) -> Rolls:
    """Only a written `roll` is a fault, and not that of a win.

    A move cannot count rolls, and the card that it returns must stay playable. So a card whose points or win need more
    rolls than there are gets the benefit of the doubt.
    """
    variant, scorecard = reader.variant, reader.scorecard
    had_its_last_turn = variant.last_turn_rolls and len(reader.readings) == len(variant.boxes)
    lasts: Sequence[Box | None] = list(reader.readings) if had_its_last_turn else [None]
    needed = {box: entry.roll or _fewest_rolls(variant, box, entry) for box, entry in scorecard.boxes.items()}
    needed = {box: rolls for box, rolls in needed.items() if rolls > min(variant.max_rolls, variant.rolls_in_turn(1))}
    if fitting := [last for last in lasts if not _past_the_rolls(variant, needed, last)]:
        return Rolls(lasts=[last for last in fitting if last and len(fitting) < len(lasts)])

    written = {box: rolls for box, rolls in needed.items() if scorecard.boxes[box].roll and box is not winner}
    blamed = min((_past_the_rolls(variant, written, last) for last in lasts), key=len)
    faults = [
        Finding("too_many_rolls", _too_many(variant, scorecard.name_of(box), written[box]), ("boxes", box.id), box)
        for box in blamed
    ]
    return Rolls(faults or [ORDER_UNVERIFIED])


def _past_the_rolls(variant: Variant, needed: Mapping[Box, int], last: Box | None) -> list[Box]:
    """The boxes for which no roll is left, if this one was the last turn."""
    over = {
        box: rolls - (variant.rolls_in_turn(1) if box is last else variant.max_rolls) for box, rolls in needed.items()
    }
    with_a_spare = [box for box in over if over[box] == 1]
    return [box for box in over if over[box] > 1] + with_a_spare[variant.spare_rolls :]


def _too_many(variant: Variant, name: str, rolls: int) -> str:
    last = f", and the last turn {variant.last_turn_rolls}" if variant.last_turn_rolls else ""
    spares = f" The game has {counted(variant.spare_rolls, 'spare roll')} for each player." * bool(variant.spare_rolls)
    return (
        f"{name} takes {rolls} rolls, more than the player can have had. A turn has {variant.max_rolls}{last}.{spares}"
    )


def _fewest_rolls(variant: Variant, box: Box, entry: Entry) -> int:
    """The earliest roll on which an entry that names none can have come by its points."""
    if entry.points is None or len(variant.roll_numbers) == 1:
        return 1
    if entry.dice:
        rolls = (
            roll for roll in sorted(variant.roll_numbers) if readings_of_dice(variant, box, entry._replace(roll=roll))
        )
        return next(rolls, 1)
    return _earliest_rolls(variant)[box.column][box.row].get(entry.points, 1)


@once_per_variant
def _earliest_rolls(variant: Variant) -> list[list[dict[int, int]]]:
    """By column, then by row: the earliest roll that gives each score."""
    found: list[list[dict[int, int]]] = [[{} for _ in boxes] for boxes in variant.grid]
    for ending in sorted(variant.endings):
        possible = variant.scorer.possible_after([ending])
        for column, by_row in zip(variant.columns, found, strict=True):
            for row, earliest in enumerate(by_row):
                may_be_void = variant.categories[row].requires or row in variant.layout.rivals
                scores = possible[row] if column.pays_for(*ending) else [0]
                for points in [*scores, 0] if may_be_void else scores:
                    earliest.setdefault(points, ending.roll)
    return found
