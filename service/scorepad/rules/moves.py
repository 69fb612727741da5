"""Playing on a scorecard that the caller keeps between turns."""

from scorepad.problems import Defect, Problem
from scorepad.rules.audit import Budget, audit
from scorepad.rules.cards import Scorecard
from scorepad.rules.parts import Box
from scorepad.rules.placements import Placement, Throw, place, write
from scorepad.rules.standings import Result
from scorepad.rules.totals import add_card
from scorepad.rules.variant import Variant


def audit_for_play(variant: Variant, scorecard: Scorecard) -> Result:
    """Only a card that some legal game leads to can be played on."""
    result = audit(variant, scorecard, Budget())
    if not result.valid:
        raise Problem(
            Defect("invalid_scorecard", f"{finding.detail} Mend the card first.", ("scorecard", *finding.path))
            for finding in result.findings
            if finding.is_error
        )
    return result


def make_move(variant: Variant, scorecard: Scorecard, throw: Throw, box: Box) -> tuple[Placement, Result]:
    before = audit_for_play(variant, scorecard)
    placement = place(variant, before.card, throw, box)
    card = write(before.card, throw, placement)
    return placement, Result(scorecard.player, card, add_card(variant, card), before.findings)
