"""Playing on a card that the caller keeps between turns. `before` is what the audit made of it."""

from collections.abc import Sequence
from typing import NamedTuple

from scorepad.problems import Defect, Path, Problem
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


def require_valid(result: Result, path: Path = ("scorecard",)) -> None:
    """Raises unless some legal game leads to the card, which stands at `path` in the request."""
    if not result.valid:
        raise Problem(_as_a_defect(finding, path) for finding in result.findings if finding.is_error)


def _as_a_defect(fault: Finding, path: Path) -> Defect:
    detail = f"{fault.detail} Mend the card first."
    return Defect("invalid_scorecard", detail, path + fault.path, facts={"fault": fault.code, **fault.facts})
