"""Settling what a card leaves open: which boxes were extra rolls, and what dice without points scored."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from scorepad.rules.audit.boxes import BoxReader
from scorepad.rules.audit.budget import Budget, OutOfSteps
from scorepad.rules.audit.choices import LEAST, Choice, Chooser, extras_allowed, plainest_choice
from scorepad.rules.audit.readings import CardReadings, Timing
from scorepad.rules.audit.schedules import schedules
from scorepad.rules.findings import Finding
from scorepad.rules.jokers import pays
from scorepad.rules.variant import Variant

READING_ASSUMED = Finding(
    "reading_assumed",
    "The card does not say in which order its dice came, so the legal reading that scores most was taken. "
    "Points beside the dice, and the count of extra bonuses, settle it.",
)
ORDER_UNVERIFIED = Finding(
    "order_unverified", "The extra rolls are within the bounds of a legal card, but their order was not verified."
)


class Settled(NamedTuple):
    choice: Choice
    findings: list[Finding]


def settle(reader: BoxReader, readings: CardReadings, budget: Budget) -> Settled:
    variant = reader.variant
    try:
        settled, searched = _settle(reader, readings, budget), True
    except OutOfSteps:
        settled, searched = _settle(reader, readings, None), False
    exact = searched and variant.has_free_columns and not (variant.has_requirements or variant.has_wins)
    if not exact and _depends_on_order(reader, settled, searched):
        settled.findings.append(ORDER_UNVERIFIED)
    return settled


def _settle(reader: BoxReader, readings: CardReadings, budget: Budget | None) -> Settled:
    """With no budget, or with ordered columns, every reading is taken to fit: bounds that no legal card breaks."""
    variant, counts = reader.variant, reader.scorecard.bonus_counts
    dice_leave_a_choice = any(entry.dice and len(readings[box]) > 1 for box, entry in reader.scorecard.boxes.items())
    if not dice_leave_a_choice and not any(counts.values()):
        plainest = plainest_choice(variant, readings)
        if not any(plainest.extras):
            return Settled(plainest, [])

    searchable = variant.has_free_columns and reader.extras_possible
    plans = schedules(variant, readings, budget) if budget and searchable else [readings]
    pay = _pay_for_an_extra(reader, readings)
    allowed = [[range(1)] * len(variant.columns) if pay is None else extras_allowed(variant, plan) for plan in plans]
    fitting = [
        plan
        for plan, ranges in zip(plans, allowed, strict=True)
        if all(count in ranges[column] for column, count in counts.items())
    ]
    if not fitting and not any(counts.values()) and (unpaid := _with_extra_category_at_zero(variant, readings)):
        return _settle(reader, unpaid, budget)
    findings = [] if fitting else list(_impossible_extras(variant, counts, allowed, pay))

    if dice_leave_a_choice:
        chooser = Chooser(variant, reader.scorecard, counts if fitting and pay is not None else {}, pay)
        choice = chooser.choose(fitting or plans, budget)
        assumed = bool(fitting) and choice.differs_from(chooser._replace(aim=LEAST).choose(fitting, budget))
    else:
        choice, assumed = plainest_choice(variant, (fitting or plans)[0]), False
    extras = [counts.get(column, 0 if pay is None else count) for column, count in enumerate(choice.extras)]
    if assumed or any(count and column not in counts for column, count in enumerate(extras)):
        findings.append(READING_ASSUMED)
    return Settled(Choice(choice.readings, extras), findings)


def _pay_for_an_extra(reader: BoxReader, readings: CardReadings) -> int | None:
    bonus, row = reader.variant.extra_bonus, reader.variant.extra_row
    if bonus is None or row is None or not reader.extras_possible:
        return None
    boxes = [column[row] for column in reader.variant.grid]
    held = [box in reader.scorecard.unread or max(reading.points for reading in readings[box]) for box in boxes]
    return bonus.points if pays(bonus, held) else None


def _with_extra_category_at_zero(variant: Variant, readings: CardReadings) -> CardReadings | None:
    """Dice in that category may have come before its requirement was met, and then no extra roll was paid."""
    boxes = [box for box in readings if box.row == variant.extra_row]
    zeros = {box: tuple(reading for reading in readings[box] if not reading.points) for box in boxes}
    return readings | zeros if all(zeros.values()) and any(zeros[box] != readings[box] for box in boxes) else None


def _impossible_extras(
    variant: Variant, counts: Mapping[int, int], allowed: list[list[range]], pay: int | None
) -> Iterator[Finding]:
    """Blame the columns whose count no schedule gives. If each is possible alone, blame the highest count."""
    names = list(variant.count_ids)
    blamed = [column for column in sorted(counts) if all(counts[column] not in ranges[column] for ranges in allowed)]
    for column in blamed or [max(sorted(counts), key=counts.__getitem__)]:
        count, nearest = counts[column], None
        reason = "it does not go with the counts of the other columns"
        if blamed:
            ends = (end for ranges in allowed for end in (ranges[column][0], ranges[column][-1]))
            nearest = min(ends, key=lambda end: abs(end - count))
            reason = f"its boxes {'allow at most' if count > nearest else 'need at least'} {nearest}"
        if pay is None and (bonus := variant.extra_bonus):
            reason = f"it is earned only once {bonus.category} is filled{'' if bonus.even_if_zero else ' with points'}"
        detail = f"No order of play gives this card {count} of {names[column]}: {reason}."
        yield Finding("impossible_extras", detail, ("bonus_counts", names[column]), None, count, nearest)


def _depends_on_order(reader: BoxReader, settled: Settled, searched: bool) -> bool:
    """A card that is refused, or whose boxes can all be played at any time, needs no caveat."""
    if any(finding.is_error for finding in settled.findings):
        return False
    if not searched or any(settled.choice.extras):
        return True
    chosen = settled.choice.readings.values()
    return reader.extras_possible and any(reading.timing is not Timing.ANY or reading.wins for reading in chosen)
