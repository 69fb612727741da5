"""The kinds of bonus, a file for each. Importing one here puts it in `KINDS`."""

from scorepad.rules.bonuses.base import KINDS, Bonus, BonusStatus, Span, Tally
from scorepad.rules.bonuses.difference import Difference
from scorepad.rules.bonuses.extra import Extra
from scorepad.rules.bonuses.threshold import Threshold, describe_tiers, tiers_in_signs

__all__ = [
    "KINDS",
    "Bonus",
    "BonusStatus",
    "Difference",
    "Extra",
    "Span",
    "Tally",
    "Threshold",
    "describe_tiers",
    "tiers_in_signs",
]
