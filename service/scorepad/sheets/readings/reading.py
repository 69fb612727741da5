"""What the lines of a table are taken for, and how much speaks for that."""

from typing import NamedTuple

from scorepad.sheets.labels.vocabulary import Meanings

Verdicts = tuple[tuple[str | None, int, bool], ...]
"""The player, the total and the verdict of each card of a sample."""


class TableReading(NamedTuple):
    meanings: Meanings
    evidence: float
    outcome: Verdicts
    assumed: frozenset[int]  # the lines whose meaning no word gave
    unsure: frozenset[int]  # those of them that the numbers do not bear out
    has_total: bool
    rival: Meanings | None = None  # a close second that could matter
    cut_short: bool = False


def could_matter(taken: Verdicts, rival: Verdicts) -> bool:
    """Tells whether the rival has other players or totals, or clears a card. Faulting one is no reason to doubt."""
    if [card[:2] for card in taken] != [card[:2] for card in rival]:
        return True
    return any(theirs[2] and not ours[2] for ours, theirs in zip(taken, rival, strict=True))
