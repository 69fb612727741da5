"""The arithmetic of rolling again, for many positions at once.

Arrays have a row for each keep or hand, and a column for each position. All of it is elementwise and in a fixed order,
so a position gets the same bits on every processor, whichever others are beside it. A matrix product would not.
"""

from collections import Counter
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scorepad.rules.parts import Dice

Values = NDArray[np.floating[Any]]
Indexes = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


class Keeps:
    """Every set of dice that can be kept, each linked to those with one die more and one die less."""

    def __init__(self, dice: int, sides: int) -> None:
        faces = range(1, sides + 1)
        by_size = [
            sorted(combinations_with_replacement(faces, size), key=lambda keep: -len(set(keep)))
            for size in range(dice + 1)
        ]
        self.hands = by_size[-1]
        self.place = {keep: place for keeps in by_size for place, keep in enumerate(keeps)}
        self._with_a_face = [[self._with(keeps, face) for face in faces] for keeps in by_size[:-1]]
        self._without_a_face = [self._without_each_face(keeps) for keeps in by_size[1:]]
        self._ways = np.array(
            [[factorial(dice) // prod(map(factorial, Counter(hand).values()))] for hand in self.hands]
        )
        self._outcomes: int = sides**dice

    def _with(self, keeps: list[Dice], face: int) -> Indexes:
        return np.array([self.place[tuple(sorted((*keep, face)))] for keep in keeps])

    def _without_each_face(self, keeps: list[Dice]) -> list[Indexes]:
        """Keeps of many different faces come first, so each array stands for a leading part of them."""
        smaller = [list(dict.fromkeys(combinations(keep, len(keep) - 1))) for keep in keeps]
        return [
            np.array([self.place[found[nth]] for found in smaller if nth < len(found)])
            for nth in range(len(smaller[0]))
        ]

    def expectations(self, of_hands: Values) -> list[Values]:
        """By the size of the keep: what it is worth to keep that, and to roll the other dice."""
        found = []
        larger = of_hands
        for first, *others in reversed(self._with_a_face):
            total = larger.take(first, axis=0)
            for places in others:
                total += larger.take(places, axis=0)
            total /= 1 + len(others)
            found.append(total)
            larger = total
        return found[::-1]

    def best(self, expectations: list[Values]) -> Values:
        """For each hand, the most that a keep short of all its dice is worth."""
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
        """One row: what it is worth to roll all the dice."""
        terms: Values = of_hands * self._ways.astype(of_hands.dtype)
        count = len(terms)
        while count > 1:  # numpy's own sum would take them in another order where there is one position
            half = count // 2
            terms[:half] += terms[count - half : count]
            count -= half
        return terms[:1] / float(self._outcomes)


@lru_cache(maxsize=4)
def keeps_of(dice: int, sides: int) -> Keeps:
    return Keeps(dice, sides)


def keeps_among(dice: Dice) -> list[Dice]:
    """Each different keep short of all the dice, the smallest first."""
    return [keep for size in range(len(dice)) for keep in dict.fromkeys(combinations(dice, size))]
