"""The audit of one scorecard, step by step."""

from scorepad.rules.audit.boxes import BoxReader, possible_rolls
from scorepad.rules.audit.budget import Budget
from scorepad.rules.audit.choices import Choice
from scorepad.rules.audit.order import find_boxes_after_win, find_gaps, find_winner, without_other_wins
from scorepad.rules.audit.settle import settle
from scorepad.rules.audit.swaps import find_swaps
from scorepad.rules.cards import Card, Scorecard, Win
from scorepad.rules.findings import wrong_total
from scorepad.rules.parts import Box
from scorepad.rules.standings import Result
from scorepad.rules.totals import add_card
from scorepad.rules.variant import Variant


def audit(variant: Variant, scorecard: Scorecard, budget: Budget) -> Result:
    """Check and total a scorecard. Faults are findings; points and counts stand as written unless dice decide."""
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

    choice, doubts = settle(reader, readings, budget)
    findings += doubts
    card = _card(variant, scorecard, choice, winner)
    totals = add_card(variant, card)

    sums = totals.by_id() if scorecard.claimed else {}
    for name, written in scorecard.claimed.items():
        if written != sums[name]:
            findings.append(wrong_total(name, written, sums[name]))
    findings.sort(key=lambda finding: not finding.is_error)
    return Result(scorecard.player, card, totals, findings)


def _card(variant: Variant, scorecard: Scorecard, choice: Choice, winner: Box | None) -> Card:
    points: list[list[int | None]] = [[None] * len(column) for column in variant.grid]
    for box in scorecard.boxes:
        points[box.column][box.row] = choice.readings[box].points
    if variant.has_requirements:
        _void_dice_whose_requirement_was_read_as_zero(variant, scorecard, points)
    win = _win(variant, scorecard, winner) if winner and choice.readings[winner].wins else None
    return Card(tuple(map(tuple, points)), tuple(choice.extras), win)


def _void_dice_whose_requirement_was_read_as_zero(
    variant: Variant, scorecard: Scorecard, points: list[list[int | None]]
) -> None:
    for boxes, column in zip(variant.grid, points, strict=True):
        for row in variant.rows_by_requirement:
            required = variant.required_box(boxes[row])
            if required and column[required.row] == 0 and scorecard.has_dice(boxes[row]):
                column[row] = 0


def _win(variant: Variant, scorecard: Scorecard, winner: Box) -> Win:
    entry = scorecard.boxes[winner]
    if entry.dice is None:
        return Win(winner)
    rolls = [*possible_rolls(variant, entry), variant.max_rolls]
    return Win(
        winner, entry.dice, next(roll for roll in rolls if variant.scorer.score(winner.row, entry.dice, roll).wins)
    )
