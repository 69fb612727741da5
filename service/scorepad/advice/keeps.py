"""The arithmetic of rolling again, for many positions at once.

Arrays have a row for each keep or hand, and a column for each position. All of it is elementwise and in a fixed order,
so a position gets the same bits on every processor, whichever others are beside it. A matrix product would not.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, groupby, product
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from scorepad.rules.dice import DiceSet, count_orderings
from scorepad.rules.parts import Dice

Values = NDArray[np.floating[Any]]
Indexes = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

Marked = tuple[int, ...]
"""Some dice, sorted, each as its face plus the mark of its kind. Where all dice are alike, that is just its face."""

_MARK = 100  # from one kind of die to the next


class OneMoreDie(NamedTuple):
    """The keeps of one size for which the next die to be rolled is of one kind."""

    keeps: Indexes
    by_face: list[Indexes]  # for each face of that die, where the keeps are with it


class Keeps:
    """Every set of dice that can be kept, each linked to those with one die more and one die less."""

    def __init__(self, dice_set: DiceSet) -> None:
        self._marks = [_MARK * list(dice_set.kinds).index(faces) for faces in dice_set.by_die]
        self._kinds = [
            ([_MARK * number + face for face in faces], count)
            for number, (faces, count) in enumerate(dice_set.kinds.items())
        ]
        by_size = self._by_size()
        self.hands = list(map(faces_of, by_size[-1]))  # the same faces may be there twice, on other dice
        self.counts = list(map(len, by_size))  # by size
        self.place = {keep: place for keeps in by_size for place, keep in enumerate(keeps)}
        self.with_a_face = [self._with_each_face(keeps) for keeps in by_size[:-1]]
        self._without_a_face = [self._without_each_face(keeps) for keeps in by_size[1:]]
        self._ways = np.array([[prod(map(count_orderings, _by_kind(hand)))] for hand in by_size[-1]])
        self._outcomes, self._is_listed = dice_set.outcomes, dice_set.is_listed

    def marked(self, shown: Sequence[int]) -> list[int]:
        """Returns each die's face plus the mark of its kind. The dice must come in the order of the set."""
        return [mark + face for mark, face in zip(self._marks, shown, strict=True)]

    def among(self, shown: Sequence[int]) -> list[Marked]:
        """Returns each different keep from these dice, the smallest first. Keeping all of them is not among those."""
        dice = sorted(self.marked(shown))
        return [keep for size in range(len(dice)) for keep in dict.fromkeys(combinations(dice, size))]

    def as_told(self, keep: Marked, shown: Sequence[int]) -> tuple[Dice, tuple[int, ...] | None]:
        """Returns a keep as the API gives it: its faces and, for a set, its positions.

        Of equal dice, the first stay.
        """
        if not self._is_listed:
            return keep, None
        wanted, found = Counter(keep), []
        for position, die in enumerate(self.marked(shown)):
            if wanted[die]:
                wanted[die] -= 1
                found.append(position)
        return faces_of(keep), tuple(found)

    def _by_size(self) -> list[list[Marked]]:
        of_each_kind = [
            [keep for size in range(count + 1) for keep in combinations_with_replacement(dice, size)]
            for dice, count in self._kinds
        ]
        by_size: list[list[Marked]] = [[] for _ in range(len(self._marks) + 1)]
        for parts in product(*of_each_kind):
            keep = sum(parts, ())
            by_size[len(keep)].append(keep)
        return [sorted(keeps, key=lambda keep: -len(set(keep))) for keeps in by_size]

    def _with_each_face(self, keeps: list[Marked]) -> list[OneMoreDie]:
        """Returns where each keep leads with one more die.

        That die is of the first kind that the keep lacks some of.
        """
        found, left, in_full_kinds = [], list(range(len(keeps))), 0
        for dice, count in self._kinds:
            in_full_kinds += count
            is_lacking = {at: len(keeps[at]) < in_full_kinds or keeps[at][in_full_kinds - 1] > dice[-1] for at in left}
            lacking, left = [at for at in left if is_lacking[at]], [at for at in left if not is_lacking[at]]
            if lacking:
                by_face = [np.array([self.place[tuple(sorted((*keeps[at], die)))] for at in lacking]) for die in dice]
                found.append(OneMoreDie(np.array(lacking), by_face))
        return found

    def _without_each_face(self, keeps: list[Marked]) -> list[Indexes]:
        """Returns where each keep leads with one die less, as an array for its first face, its second, and so on.

        Keeps with many different faces come first, so a shorter array is for the first keeps only.
        """
        smaller = [list(dict.fromkeys(combinations(keep, len(keep) - 1))) for keep in keeps]
        return [
            np.array([self.place[found[nth]] for found in smaller if nth < len(found)])
            for nth in range(len(smaller[0]))
        ]

    def expectations(self, of_hands: Values) -> list[Values]:
        """Returns the expected value of keeping each keep and rolling the other dice, by the size of the keep."""
        found = []
        larger = of_hands
        for by_kind in reversed(self.with_a_face):
            if len(by_kind) == 1:
                larger = _mean_of_rows(larger, by_kind[0].by_face)
            else:
                means = [_mean_of_rows(larger, by_face) for _, by_face in by_kind]
                larger = np.empty((sum(map(len, means)), larger.shape[1]), larger.dtype)
                for (keeps, _), mean in zip(by_kind, means, strict=True):
                    larger[keeps] = mean
            found.append(larger)
        return found[::-1]

    def best(self, expectations: list[Values]) -> Values:
        """Returns, for each hand, the value of its best keep that leaves a die to roll."""
        smaller = expectations[0]
        for size, (first, *others) in enumerate(self._without_a_face, start=1):
            best = smaller.take(first, axis=0)
            for places in others:
                leading = best[: len(places)]
                np.maximum(leading, smaller.take(places, axis=0), out=leading)
            if size < len(expectations):
                np.maximum(best, expectations[size], out=best)
            smaller = best
        return smaller

    def mean(self, of_hands: Values) -> Values:
        """Returns the expected value of rolling all the dice, as one row."""
        terms: Values = of_hands * self._ways.astype(of_hands.dtype)
        count = len(terms)
        while count > 1:  # numpy's own sum would take them in another order where there is one position
            half = count // 2
            terms[:half] += terms[count - half : count]
            count -= half
        return terms[:1] / float(self._outcomes)


@lru_cache(maxsize=4)
def keeps_of(dice_set: DiceSet) -> Keeps:
    return Keeps(dice_set)


def faces_of(keep: Marked) -> Dice:
    return tuple(sorted([die % _MARK for die in keep]))


def _by_kind(dice: Marked) -> list[list[int]]:
    return [list(alike) for _, alike in groupby(dice, key=lambda die: die // _MARK)]


def _mean_of_rows(values: Values, rows: list[Indexes]) -> Values:
    total = values.take(rows[0], axis=0)
    for places in rows[1:]:
        total += values.take(places, axis=0)
    total /= len(rows)
    return total
