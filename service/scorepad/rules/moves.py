"""Playing on a scorecard that the caller keeps between turns."""

from collections.abc import Sequence
from typing import NamedTuple

from scorepad.problems import Defect, Problem
from scorepad.rules.audit import Budget, audit
from scorepad.rules.cards import Scorecard
from scorepad.rules.findings import Finding
from scorepad.rules.parts import Box
from scorepad.rules.placements import Placement, Throw, gains, place, placements, write
from scorepad.rules.standings import Result
from scorepad.rules.totals import add_card
from scorepad.rules.variant import Variant


class Options(NamedTuple):
    placements: list[Placement]
    gains: list[int]
    notes: Sequence[Finding]  # on how the scorecard was read


class Move(NamedTuple):
    placement: Placement
    gain: int
    result: Result


def list_options(variant: Variant, scorecard: Scorecard, throw: Throw, budget: Budget) -> Options:
    before = _audit_for_play(variant, scorecard, budget)
    legal = placements(variant, before.card, throw)
    return Options(legal, gains(variant, before.card, legal), before.findings)


def make_move(variant: Variant, scorecard: Scorecard, throw: Throw, box: Box, budget: Budget) -> Move:
    before = _audit_for_play(variant, scorecard, budget)
    placement = place(variant, before.card, throw, box)
    card = write(before.card, throw, placement)
    after = Result(scorecard.player, card, add_card(variant, card), before.findings)
    return Move(placement, after.totals.total - before.totals.total, after)


def _audit_for_play(variant: Variant, scorecard: Scorecard, budget: Budget) -> Result:
    """Only a card that some legal game leads to can be played on."""
    result = audit(variant, scorecard, budget)
    if not result.valid:
        raise Problem(
            Defect("invalid_scorecard", f"{finding.detail} Mend the card first.", ("scorecard", *finding.path))
            for finding in result.findings
            if finding.is_error
        )
    return result
