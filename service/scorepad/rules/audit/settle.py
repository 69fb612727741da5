"""Settling what a card leaves open: which boxes were extra rolls, and what dice without points scored."""

from collections.abc import Iterator
from typing import NamedTuple

from scorepad.rules.audit.boxes import BoxReader
from scorepad.rules.audit.budget import Budget, OutOfSteps
from scorepad.rules.audit.choices import LEAST, UNPAID, Choice, Chooser, ExtraPay, extras_allowed, plainest_choice
from scorepad.rules.audit.methods import Bounds, Method, Search
from scorepad.rules.audit.proofs import proof_of
from scorepad.rules.audit.readings import CardReadings, Timing
from scorepad.rules.cards import Scorecard
from scorepad.rules.findings import Finding
from scorepad.rules.variant import Variant

READING_ASSUMED = Finding(
    "reading_assumed",
    "The card does not say in which order its dice came, so the legal reading that scores most was taken. "
    "Points beside the dice, and the count of extra bonuses, settle it.",
)
ORDER_UNVERIFIED = Finding(
    "order_unverified", "The card is within the bounds of a legal one, but its order of play was not verified."
)


class Settled(NamedTuple):
    choice: Choice
    findings: list[Finding]


class _Fit(NamedTuple):
    """The orders of play that were tried on a card, held against the counts that it states."""

    pay: ExtraPay
    schedules: list[CardReadings]
    allowed: list[list[range]]  # by schedule, then by column
    fitting: list[CardReadings]  # the schedules that give every stated count


def settle(reader: BoxReader, readings: CardReadings, budget: Budget) -> Settled:
    try:
        settled = _settle(reader, readings, Search(budget))
        proven = _is_proven(reader, settled.choice)
    except OutOfSteps:
        settled, proven = _settle(reader, readings, Bounds()), False
    if not proven and not any(finding.is_error for finding in settled.findings):
        settled.findings.append(ORDER_UNVERIFIED)
    return settled


def _settle(reader: BoxReader, readings: CardReadings, method: Method) -> Settled:
    variant, counts = reader.variant, reader.scorecard.bonus_counts
    dice_leave_a_choice = any(entry.dice and len(readings[box]) > 1 for box, entry in reader.scorecard.boxes.items())
    claims_extras = any(counts.values())
    if not dice_leave_a_choice and not claims_extras:
        plainest = plainest_choice(variant, readings)
        if not any(plainest.extras):
            return Settled(plainest, [])

    fit = _fit_counts(reader, readings, method)
    if not fit.fitting and not claims_extras and (unpaid := _with_extra_category_at_zero(variant, readings)):
        return _settle(reader, unpaid, method)
    findings = [] if fit.fitting else list(_impossible_extras(variant, reader.scorecard, fit))

    if dice_leave_a_choice:
        choice, another_fits = _highest_choice(reader, fit, method)
    else:
        choice, another_fits = plainest_choice(variant, (fit.fitting or fit.schedules)[0]), False
    unstated = {column: count for column, count in enumerate(choice.extras) if fit.pay.counted and column not in counts}
    if another_fits or any(unstated.values()):
        findings.append(READING_ASSUMED)
    extras = [counts.get(column, unstated.get(column, 0)) for column in range(len(variant.columns))]
    return Settled(Choice(choice.readings, extras), findings)


def _fit_counts(reader: BoxReader, readings: CardReadings, method: Method) -> _Fit:
    counts = reader.scorecard.bonus_counts
    pay = _extra_pay(reader, readings)
    schedules = method.schedules(reader, readings)
    allowed = [extras_allowed(reader.variant, schedule, pay) for schedule in schedules]
    fitting = [
        schedule
        for schedule, ranges in zip(schedules, allowed, strict=True)
        if all(count in ranges[column] for column, count in counts.items())
    ]
    return _Fit(pay, schedules, allowed, fitting)


def _highest_choice(reader: BoxReader, fit: _Fit, method: Method) -> tuple[Choice, bool]:
    """The reading that scores most, and whether another legal one differs from it."""
    chooser = Chooser(reader.variant, reader.scorecard, method, fit.pay, counts={})
    if not fit.fitting:
        return chooser.choose(fit.schedules), False
    if fit.pay.counted:
        chooser = chooser._replace(counts=reader.scorecard.bonus_counts)
    highest = chooser.choose(fit.fitting)
    return highest, highest.differs_from(chooser._replace(aim=LEAST).choose(fit.fitting))


def _extra_pay(reader: BoxReader, readings: CardReadings) -> ExtraPay:
    bonus, row = reader.variant.extra_bonus, reader.variant.extra_row
    if bonus is None or row is None or not reader.extras_possible:
        return UNPAID
    boxes = [column[row] for column in reader.variant.grid]
    may_hold_anything = not reader.scorecard.unread.isdisjoint(boxes)
    if may_hold_anything or bonus.is_paid(reading.points for box in boxes for reading in readings[box]):
        return ExtraPay(counted=True, points=bonus.points)
    return UNPAID


def _with_extra_category_at_zero(variant: Variant, readings: CardReadings) -> CardReadings | None:
    """Dice in that category may have come before its requirement was met, and then no extra roll was paid."""
    boxes = [box for box in readings if box.row == variant.extra_row]
    zeros = {box: tuple(reading for reading in readings[box] if not reading.points) for box in boxes}
    return readings | zeros if all(zeros.values()) and any(zeros[box] != readings[box] for box in boxes) else None


def _impossible_extras(variant: Variant, scorecard: Scorecard, fit: _Fit) -> Iterator[Finding]:
    """Blame the columns whose count no schedule gives. If each is possible alone, blame the highest count."""
    names, counts, allowed = list(variant.count_ids), scorecard.bonus_counts, fit.allowed
    blamed = [column for column in sorted(counts) if all(counts[column] not in ranges[column] for ranges in allowed)]
    for column in blamed or [max(sorted(counts), key=counts.__getitem__)]:
        count, nearest = counts[column], None
        reason = "it does not go with the counts of the other columns"
        if blamed:
            ends = (end for ranges in allowed for end in (ranges[column][0], ranges[column][-1]))
            nearest = min(ends, key=lambda end: abs(end - count))
            reason = f"its boxes {'allow at most' if count > nearest else 'need at least'} {nearest}"
        if not fit.pay.counted and (bonus := variant.extra_bonus):
            filled = "filled" if bonus.even_if_zero else "filled with points"
            reason = f"it is earned only once {scorecard.name_of(bonus.category)} is {filled}"
        detail = f"No order of play gives this card {count} of {scorecard.name_of(names[column])}: {reason}."
        yield Finding("impossible_extras", detail, ("bonus_counts", names[column]), None, count, nearest)


def _is_proven(reader: BoxReader, choice: Choice) -> bool:
    proof = proof_of(reader.variant)
    return proof.for_any_card or (proof.without_extra_rolls and not _extra_rolls_matter(reader, choice))


def _extra_rolls_matter(reader: BoxReader, choice: Choice) -> bool:
    """They do not on a card that counts none, and whose boxes can all be played at any time."""
    if any(choice.extras):
        return True
    chosen = choice.readings.values()
    return reader.extras_possible and any(reading.timing is not Timing.ANY or reading.wins for reading in chosen)
