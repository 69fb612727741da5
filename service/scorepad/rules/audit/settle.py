"""Settling what a card leaves open: which boxes were extra rolls, and what dice without points scored."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from scorepad.rules.audit.boxes import BoxReader
from scorepad.rules.audit.budget import Budget, OutOfSteps
from scorepad.rules.audit.choices import (
    LEAST,
    UNPAID,
    Chooser,
    ChosenReadings,
    ExtraPay,
    extras_allowed,
    plainest_choice,
)
from scorepad.rules.audit.methods import Bounds, Method, Search
from scorepad.rules.audit.proofs import proof_of
from scorepad.rules.audit.readings import CardReadings, Reading, Timing, may_need_open
from scorepad.rules.cards import Scorecard
from scorepad.rules.findings import Finding, has_errors
from scorepad.rules.parts import Box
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
    choice: ChosenReadings
    findings: list[Finding]


class _Fit(NamedTuple):
    """The orders of play that were tried on a card, held against the counts that it states."""

    pay: ExtraPay
    schedules: list[CardReadings]
    allowed: list[list[range]]  # by schedule, then by column
    fitting: list[CardReadings]  # the schedules that give every stated count


def settle(reader: BoxReader, readings: CardReadings, budget: Budget) -> Settled:
    """Chooses a reading for each box and a count of extras for each column, and reports counts that cannot be.

    Its errors are certain. Without one, the card is legal unless it has the note `order_unverified`.
    """
    try:
        settled = _settle(reader, readings, Search(budget))
        proven = _is_proven(reader, settled.choice) and _needs_nothing_open(reader, readings, settled, budget)
    except OutOfSteps:
        settled, proven = _settle(reader, readings, Bounds()), False
    if not proven and not has_errors(settled.findings):
        settled.findings.append(ORDER_UNVERIFIED)
    return settled


def no_order_of_play(scorecard: Scorecard, box: Box) -> Finding:
    detail = f"No order of play gives {scorecard.name_of(box)} this score beside the others on the card."
    return Finding.in_box("out_of_order", detail, box).with_facts(reason="no_order")


def _settle(reader: BoxReader, readings: CardReadings, method: Method) -> Settled:
    variant, counts = reader.variant, reader.scorecard.bonus_counts
    dice_leave_a_choice = any(entry.dice and len(readings[box]) > 1 for box, entry in reader.scorecard.boxes.items())
    claims_extras = any(counts.values())
    if not dice_leave_a_choice and not claims_extras:
        plainest = plainest_choice(variant, readings)
        if not reader.extras_possible or all(each.timing is not Timing.EXTRA for each in plainest.readings.values()):
            return Settled(plainest, [])

    fit = _fit_counts(reader, readings, method)
    if not fit.schedules:
        waiting = next(box for box, options in readings.items() if all(reading.after for reading in options))
        bounded = _settle(reader, readings, Bounds())
        return Settled(bounded.choice, [no_order_of_play(reader.scorecard, waiting)])
    if not fit.fitting and not claims_extras and (unpaid := _with_extra_category_at_zero(reader, readings)):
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
    return Settled(ChosenReadings(choice.readings, extras), findings)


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


def _highest_choice(reader: BoxReader, fit: _Fit, method: Method) -> tuple[ChosenReadings, bool]:
    """Returns the choice that scores most, and whether another legal one differs from it."""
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
    unread = reader.scorecard.unread
    if bonus.is_paid(1 if box in unread else max(reading.points for reading in readings[box]) for box in boxes):
        return ExtraPay(counted=True, points=bonus.points)
    return UNPAID


def _with_extra_category_at_zero(reader: BoxReader, readings: CardReadings) -> CardReadings | None:
    """Returns the readings with 0 in the extra category, or None unless that stops the bonus from being paid.

    Dice in that category score 0 if they came before its requirement was met.
    """
    boxes = [box for box in readings if box.row == reader.variant.extra_row]
    zeros = {box: tuple(reading for reading in readings[box] if not reading.points) or readings[box] for box in boxes}
    is_changed = any(zeros[box] != readings[box] for box in boxes)
    return readings | zeros if is_changed and not _extra_pay(reader, readings | zeros).counted else None


def _impossible_extras(variant: Variant, scorecard: Scorecard, fit: _Fit) -> Iterator[Finding]:
    """Yields a finding for each count that no schedule gives. If each is possible alone, it blames the highest."""
    counts, allowed = scorecard.bonus_counts, fit.allowed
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
            if bonus.needs == "all" and len(variant.columns) > 1:
                filled += " in every column"
            reason = f"it is earned only once {scorecard.name_of(bonus.category)} is {filled}"
        yield impossible_count(variant, scorecard, column, reason, nearest)


def impossible_count(variant: Variant, scorecard: Scorecard, column: int, reason: str, nearest: int | None) -> Finding:
    name, count = list(variant.count_ids)[column], scorecard.bonus_counts[column]
    detail = f"No order of play gives this card {count} of {scorecard.name_of(name)}: {reason}."
    return Finding("impossible_extras", detail, ("bonus_counts", name), None, count, nearest)


def _needs_nothing_open(reader: BoxReader, readings: CardReadings, settled: Settled, budget: Budget) -> bool:
    """Tells whether the verdict stands without the readings that need an open group, which schedules do not check."""
    if not reader.extras_possible or not may_need_open(reader.variant):
        return True
    has_extra_rolls = any(each.timing is Timing.EXTRA for each in settled.choice.readings.values())
    if not has_extra_rolls and not any(settled.choice.extras) and not settled.findings:
        return True  # only a joker's readings need an open group, and this verdict rests on none
    sure = {box: tuple([each for each in options if not each.needs_open]) for box, options in readings.items()}
    if sure == readings:
        return True
    if not all(sure.values()):
        return False
    again = _settle(reader, sure, Search(budget))
    return again.findings == settled.findings and not again.choice.differs_from(settled.choice)


def _is_proven(reader: BoxReader, choice: ChosenReadings) -> bool:
    proof = proof_of(reader.variant)
    return proof.for_any_card or (proof.without_extra_rolls and not _extra_rolls_matter(reader, choice))


def _extra_rolls_matter(reader: BoxReader, choice: ChosenReadings) -> bool:
    """Tells whether the card counts an extra roll, or has a box whose reading depends on when it was played."""
    if any(choice.extras):
        return True
    chosen: Iterable[Reading] = choice.readings.values()
    if reader.variant.layout.partners:  # the chosen reading of a 0 need not be the one that the partner can have beaten
        chosen = chain(*reader.readings.values())
    return reader.extras_possible and any(reading.timing is not Timing.ANY or reading.wins for reading in chosen)
