"""When dice meet a case, and what it pays."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from scorepad.rules.parts import Case, Dice


class Hand(NamedTuple):
    """Dice, counted once for all the cases that look at them."""

    counts: dict[int, int]  # by face, highest first
    total: int

    @classmethod
    def of(cls, dice: Dice) -> "Hand":
        return cls(dict(Counter(reversed(dice))), sum(dice))


def points_for(case: Case, hand: Hand) -> int | None:
    """Returns what the case pays, or None if the dice do not meet it. The caller checks its `roll` and `served`."""
    if case.sum is not None and hand.total != case.sum:
        return None
    if case.min_sum is not None and hand.total < case.min_sum:
        return None
    if case.max_sum is not None and hand.total > case.max_sum:
        return None
    if case.within and hand.counts.keys() - case.within:
        return None
    matched = _matched_sum(case, hand)
    return None if matched is None else payout(case, matched, hand.total)


def payout(case: Case, matched: int, total: int) -> int:
    if case.add is None:
        return case.points
    return case.points + case.multiplier * (total if case.add == "all" else matched)


def _matched_sum(case: Case, hand: Hand) -> int | None:
    if case.face is not None:
        return case.face * hand.counts[case.face] if case.face in hand.counts else None
    if case.groups:
        return _best_groups(case.groups, hand)
    if case.run is not None:
        return _highest_run(case.run, hand)
    if case.contains:
        return _contained(case.contains, hand)
    return hand.total


def _best_groups(sizes: Sequence[int], hand: Hand) -> int | None:
    # Greedy is exact: a face that can serve a large group can serve any smaller one.
    unused = hand.counts.copy()
    matched = 0
    for size in sorted(sizes, reverse=True):
        for face, count in unused.items():
            if count >= size:
                matched += face * size
                del unused[face]
                break
        else:
            return None
    return matched


def _highest_run(length: int, hand: Hand) -> int | None:
    streak = 0
    for face in hand.counts:
        streak = streak + 1 if face + 1 in hand.counts else 1
        if streak == length:
            return sum(range(face, face + length))
    return None


def _contained(wanted: Sequence[int], hand: Hand) -> int | None:
    for face in wanted:
        if hand.counts.get(face, 0) < wanted.count(face):
            return None
    return sum(wanted)
