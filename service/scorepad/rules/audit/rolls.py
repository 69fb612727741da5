"""Whether a card's boxes take more rolls than a player has, in a game with spare rolls or another last turn."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorepad.english import counted, listed
from scorepad.rules.audit.boxes import BoxReader
from scorepad.rules.audit.proofs import proof_of
from scorepad.rules.audit.readings import readings_of_dice
from scorepad.rules.audit.settle import ORDER_UNVERIFIED
from scorepad.rules.cards import Entry
from scorepad.rules.findings import Finding
from scorepad.rules.parts import Box
from scorepad.rules.variant import Variant, once_per_variant


class Rolls(NamedTuple):
    findings: Sequence[Finding] = ()
    last_boxes: Sequence[Box] = ()  # the rolls fit only if one of these was filled last; none, if any may have been
    safe_last_boxes: Sequence[Box] = ()  # the note in `findings` is lifted if one of these can have been filled last


def count_rolls(reader: BoxReader, winner: Box | None) -> Rolls:
    """Checks that a card's boxes take no more rolls than a player has.

    Only a written `roll` can be a fault, and never that of a box that won the game.

    A move cannot count rolls, and the card that it returns must stay playable. So a card whose points or win need more
    rolls than there are gets the benefit of the doubt.
    """
    variant, scorecard = reader.variant, reader.scorecard
    had_its_last_turn = variant.last_turn_rolls and len(reader.readings) == len(variant.boxes)
    last_boxes: Sequence[Box | None] = list(reader.readings) if had_its_last_turn else [None]
    written = {box: entry.roll for box, entry in scorecard.boxes.items() if entry.roll and box is not winner}
    faults = _past_the_rolls(variant, written, last_boxes)
    fitting = [last for last in last_boxes if not faults[last]]
    if not fitting:
        blamed = min(faults.values(), key=len)
        return Rolls([_too_many(variant, box, scorecard.name_of(box), written[box]) for box in blamed])

    needed = {box: entry.roll or _fewest_rolls(variant, box, entry) for box, entry in scorecard.boxes.items()}
    if proof_of(variant).in_any_order:
        needs_too_many = all(_past_the_rolls(variant, needed, fitting).values())
        return Rolls([ORDER_UNVERIFIED] if needs_too_many else [])
    # The order of play may leave a box only a reading that takes more rolls than its earliest.
    for box, entry in scorecard.boxes.items():
        if entry.roll is None and len(reader.readings[box]) > 1:
            needed[box] = _last_roll_that_matters(variant, box)
    at_worst = _past_the_rolls(variant, needed, fitting)
    return Rolls(
        findings=[ORDER_UNVERIFIED] if any(at_worst.values()) else [],
        last_boxes=[last for last in fitting if last] if len(fitting) < len(last_boxes) else [],
        safe_last_boxes=[last for last in fitting if last and not at_worst[last]],
    )


def _past_the_rolls(
    variant: Variant, rolls: Mapping[Box, int], last_boxes: Sequence[Box | None]
) -> dict[Box | None, list[Box]]:
    """Returns, for each box that may have been the last turn, the boxes that then take more rolls than there are."""

    def past(last: Box | None) -> list[Box]:
        usual = {box: variant.rolls_in_turn(1) if box is last else variant.max_rolls for box in rolls}
        with_a_spare = [box for box in rolls if rolls[box] == usual[box] + 1]
        return [box for box in rolls if rolls[box] > usual[box] + 1] + with_a_spare[variant.spare_rolls :]

    # Boxes of as many rolls are as good a last turn as each other, so one stands for them all.
    rolls_of = {last: last and rolls.get(last) for last in last_boxes}
    one_for_each = {count: last for last, count in rolls_of.items()}
    by_rolls = {count: past(last) for count, last in one_for_each.items()}
    return {last: by_rolls[count] for last, count in rolls_of.items()}


def _too_many(variant: Variant, box: Box, name: str, rolls: int) -> Finding:
    has = [f"{counted(variant.max_rolls, 'roll')} a turn"]
    has += [f"{variant.last_turn_rolls} in the last turn"] if variant.last_turn_rolls else []
    has += [f"{counted(variant.spare_rolls, 'spare roll')} in the game"] if variant.spare_rolls else []
    detail = f"{name} takes {rolls} rolls, more than its turn can have had. A player has {listed(has)}."
    return Finding.in_box("too_many_rolls", detail, box).with_facts(reason="on_this_card", written=rolls)


def _last_roll_that_matters(variant: Variant, box: Box) -> int:
    """Returns the first roll from which on all rolls give the box the same readings."""
    column = variant.columns[box.column]
    categories = [variant.categories[row] for row in (box.row, variant.extra_row) if row is not None]
    named = [case.roll or int(case.served) for category in categories for case in category.cases]
    return min(max(*named, column.max_rolls or int(column.served)) + 1, variant.most_rolls)


def _fewest_rolls(variant: Variant, box: Box, entry: Entry) -> int:
    """Returns the earliest roll that gives an entry its points, for an entry that names no roll."""
    if entry.points is None or len(variant.roll_numbers) == 1:
        return 1
    if entry.dice is None:
        return _earliest_rolls(variant)[box.column][box.row].get(entry.points, 1)
    for roll in sorted(variant.roll_numbers):
        if readings_of_dice(variant, box, entry._replace(roll=roll)):
            return roll
    return 1


@once_per_variant
def _earliest_rolls(variant: Variant) -> list[list[dict[int, int]]]:
    """Returns the earliest roll that gives each score, by column and then by row."""
    found: list[list[dict[int, int]]] = [[{} for _ in boxes] for boxes in variant.grid]
    for ending in sorted(variant.endings):
        possible = variant.scorer.possible_after([ending])
        for column, by_row in zip(variant.columns, found, strict=True):
            for row, earliest in enumerate(by_row):
                may_be_void = variant.categories[row].requires or row in variant.layout.partners
                scores = possible[row] if column.pays_for(*ending) else [0]
                for points in [*scores, 0] if may_be_void else scores:
                    earliest.setdefault(points, ending.roll)
    return found
