"""The audit of one scorecard, step by step."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import product

from scorepad.rules.audit.boxes import BoxReader
from scorepad.rules.audit.budget import STEPS_PER_PLAYOUT, Budget, BudgetShare, OutOfSteps
from scorepad.rules.audit.candidates import play_out
from scorepad.rules.audit.choices import ChosenReadings
from scorepad.rules.audit.order import find_boxes_after_win, find_gaps, find_winner, without_other_wins
from scorepad.rules.audit.proofs import proof_of
from scorepad.rules.audit.readings import CardReadings
from scorepad.rules.audit.rolls import Rolls, count_rolls
from scorepad.rules.audit.sequences import needs_sequencing, sequence
from scorepad.rules.audit.settle import ORDER_UNVERIFIED, READING_ASSUMED, Settled, settle
from scorepad.rules.audit.swaps import find_swaps
from scorepad.rules.cards import Card, Scorecard, Win, possible_endings
from scorepad.rules.findings import Finding, has_errors, wrong_total
from scorepad.rules.parts import Box, Ending, holds_points
from scorepad.rules.standings import Result
from scorepad.rules.totals import add_card
from scorepad.rules.variant import Variant


def audit(variant: Variant, scorecard: Scorecard, budget: Budget) -> Result:
    """Checks and totals a scorecard. Faults are findings; points and counts stand as written unless dice decide."""
    reader = BoxReader(variant, scorecard)
    readings, findings = reader.readings, reader.findings
    if findings:
        findings += list(find_swaps(variant, scorecard, findings))
    if not variant.has_free_columns:
        findings += find_gaps(variant, scorecard)
    winner = None
    if variant.has_wins:
        winner = find_winner(variant, scorecard, readings)
        findings += find_boxes_after_win(variant, scorecard, readings, winner) if winner else ()
        readings = without_other_wins(scorecard, readings, winner)

    if needs_sequencing(variant):
        settled = _settle_in_the_best_sequence(reader, readings, winner, findings, budget)
    else:
        settled = settle(reader, readings, budget)

    rolls = count_rolls(reader, winner) if variant.has_unlike_turns and not variant.save_rolls else Rolls()
    needs_playing_out = rolls.last_boxes or ORDER_UNVERIFIED in settled.findings
    if needs_playing_out and not has_errors([*findings, *settled.findings, *rolls.findings]):
        settled, winner = _play_out_if_possible(reader, settled, winner, rolls.last_boxes, budget)
    may_lift_the_note = rolls.findings and rolls.safe_last_boxes and not has_errors(findings)
    if may_lift_the_note and _fits_with_one_last(reader, settled.choice, rolls.safe_last_boxes, budget):
        rolls = Rolls()

    findings += dict.fromkeys([*settled.findings, *rolls.findings])
    if ORDER_UNVERIFIED in findings and has_errors(findings):  # the card is illegal, whatever its order
        findings.remove(ORDER_UNVERIFIED)
    card = _card(variant, scorecard, settled.choice, winner)
    totals = add_card(variant, card)

    sums = totals.by_id() if scorecard.claimed else {}
    for name, written in scorecard.claimed.items():
        if written != sums[name]:
            findings.append(wrong_total(name, written, sums[name]))
    findings.sort(key=lambda finding: not finding.is_error)
    return Result(scorecard.player, card, totals, findings)


def _fits_with_one_last(reader: BoxReader, choice: ChosenReadings, last_boxes: Sequence[Box], budget: Budget) -> bool:
    """Tells whether the card is certain to be read the same if one of these boxes was filled last."""
    settled, _ = _play_out_if_possible(reader, Settled(choice, []), None, last_boxes, budget)
    return set(settled.findings) <= {READING_ASSUMED} and not settled.choice.differs_from(choice)


def _play_out_if_possible(
    reader: BoxReader, unproven: Settled, winner: Box | None, last_boxes: Sequence[Box], budget: Budget
) -> tuple[Settled, Box | None]:
    """Returns the exact verdict and the winning box, or else those given, with the note `order_unverified`."""
    if proof_of(reader.variant).by_playing_out and not reader.scorecard.unread:
        with suppress(OutOfSteps):
            exact = play_out(reader, unproven.choice, last_boxes, BudgetShare(budget, STEPS_PER_PLAYOUT))
            if has_errors(exact.findings):
                return exact, winner
            return exact, next((box for box, reading in exact.choice.readings.items() if reading.wins), None)
    return Settled(unproven.choice, [*unproven.findings, ORDER_UNVERIFIED]), winner


def _settle_in_the_best_sequence(
    reader: BoxReader, readings: CardReadings, winner: Box | None, faults: list[Finding], budget: Budget
) -> Settled:
    """Settles a card whose columns need an order of play, for the highest total.

    `sequence` leaves the extra bonus out of its totals, so an order in which that is paid is tried as well.
    """
    variant = reader.variant
    first = _settle_in_sequence(reader, readings, winner, faults, budget)
    if variant.extra_bonus is None or READING_ASSUMED not in first.findings:
        return first
    paying = _with_points_in_the_extra_category(variant, readings)
    if paying == readings:
        return first
    second = _settle_in_sequence(reader, paying, winner, faults, budget)

    def total_of(settled: Settled) -> int:
        return add_card(variant, _card(variant, reader.scorecard, settled.choice, winner)).total

    if has_errors(second.findings) or total_of(second) <= total_of(first):
        return first
    return second._replace(findings=list(dict.fromkeys([READING_ASSUMED, *second.findings])))


def _with_points_in_the_extra_category(variant: Variant, readings: CardReadings) -> CardReadings:
    narrowed = dict(readings)
    for box, options in readings.items():
        if box.row == variant.extra_row:
            narrowed[box] = tuple(reading for reading in options if holds_points(reading.points)) or options
    return narrowed


def _settle_in_sequence(
    reader: BoxReader, readings: CardReadings, winner: Box | None, faults: list[Finding], budget: Budget
) -> Settled:
    """Finds an order of play for each column, and then settles the extra rolls.

    The winning box and the extra rolls are chosen apart from that order. Where dice alone leave them open, a fault may
    come only from that choice, so the card gets the benefit of the doubt.
    """
    try:
        narrowed, findings, is_assumed = sequence(reader, readings, winner, faults, budget)
    except OutOfSteps:
        narrowed, findings, is_assumed = readings, [ORDER_UNVERIFIED], False
    with_only_dice = [box for box, entry in reader.scorecard.boxes.items() if entry.points is None]
    may_have_won = [box for box in with_only_dice if any(reading.wins for reading in reader.readings[box])]
    if len(may_have_won) > 1 and any(finding.code == "out_of_order" for finding in findings):
        findings = [ORDER_UNVERIFIED]
    choice, about_extras = settle(reader, narrowed, budget)
    if is_assumed:
        findings.append(READING_ASSUMED)
        if has_errors(about_extras) and not has_errors(settle(reader, readings, budget).findings):
            about_extras = [ORDER_UNVERIFIED]
    return Settled(choice, list(dict.fromkeys([*findings, *about_extras])))


def _card(variant: Variant, scorecard: Scorecard, choice: ChosenReadings, winner: Box | None) -> Card:
    points: list[list[int | None]] = [[None] * len(column) for column in variant.grid]
    for box in scorecard.boxes:
        points[box.column][box.row] = choice.readings[box].points
    if variant.has_requirements:
        _void_dice_whose_requirement_was_read_as_zero(variant, scorecard, points)
    win = None
    if winner and choice.readings[winner].wins:
        win = _win(variant, scorecard, winner, choice.readings[winner].points)
    return Card(tuple(map(tuple, points)), tuple(choice.extras), win)


def _void_dice_whose_requirement_was_read_as_zero(
    variant: Variant, scorecard: Scorecard, points: list[list[int | None]]
) -> None:
    for boxes, column in zip(variant.grid, points, strict=True):
        for row in variant.rows_by_requirement:
            required = variant.required_box(boxes[row])
            if required and column[required.row] == 0 and scorecard.has_dice(boxes[row]):
                column[row] = 0


def _win(variant: Variant, scorecard: Scorecard, winner: Box, points: int) -> Win:
    """Returns how the box won: with its dice, if any, in a winning throw that gives these points if one does."""
    entry = scorecard.boxes[winner]
    if entry.dice is None:
        return Win(winner)
    endings = [*possible_endings(variant, entry), Ending(variant.max_rolls)]
    throws = product(variant.scorer.choices(entry.dice), endings)
    scores = [(variant.scorer.score(winner.row, dice, *ending), dice, ending) for dice, ending in throws]
    winning = [(score.points != points, dice, ending) for score, dice, ending in scores if score.wins]
    _, dice, ending = min(winning, key=lambda throw: throw[0])
    return Win(winner, dice, *ending)
