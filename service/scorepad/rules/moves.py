"""Playing on a card that the caller keeps between turns. `before` is what the audit made of it."""

from collections.abc import Sequence
from typing import NamedTuple

from scorepad.problems import Defect, Problem
from scorepad.rules.findings import Finding
from scorepad.rules.parts import Box
from scorepad.rules.placements import Placement, Throw, gains, must_announce, place, placements, write
from scorepad.rules.standings import Result
from scorepad.rules.totals import add_card
from scorepad.rules.variant import Variant


class Options(NamedTuple):
    placements: list[Placement]
    gains: list[int]
    must_announce: bool
    notes: Sequence[Finding]  # on how the scorecard was read


class Move(NamedTuple):
    placement: Placement
    gain: int
    result: Result


def list_options(variant: Variant, before: Result, throw: Throw) -> Options:
    require_valid(before)
    card = before.card
    legal = placements(variant, card, throw)
    return Options(legal, gains(variant, card, legal), must_announce(variant, card, throw.announced), before.findings)


def make_move(variant: Variant, before: Result, throw: Throw, box: Box) -> Move:
    require_valid(before)
    placement = place(variant, before.card, throw, box)
    card = write(before.card, throw, placement)
    after = Result(before.player, card, add_card(variant, card), before.findings)
    return Move(placement, after.totals.total - before.totals.total, after)


def require_valid(result: Result) -> None:
    """Only a card that some legal game leads to can be played on."""
    if not result.valid:
        raise Problem(
            Defect("invalid_scorecard", f"{finding.detail} Mend the card first.", ("scorecard", *finding.path))
            for finding in result.findings
            if finding.is_error
        )
