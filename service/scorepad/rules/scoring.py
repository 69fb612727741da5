"""What dice score in each category, with no card in view."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import NamedTuple

from scorepad.rules.cases import Hand, points_for
from scorepad.rules.lazy import lazy
from scorepad.rules.parts import Category, Dice


class Score(NamedTuple):
    points: int
    met: bool = True
    wins: bool = False
    only_on_roll: int | None = None


MISS = Score(0, met=False)

Scores = tuple[Score, ...]
"""What one set of dice can score in one category: best first, down to the first that holds on every roll."""


def count_hands(dice: int, sides: int) -> int:
    return comb(dice + sides - 1, dice)


def on_roll(scores: Scores, roll: int) -> Score:
    for score in scores:
        if score.only_on_roll is None or score.only_on_roll == roll:
            return score
    return MISS


class Scorer:
    """Scores dice, and remembers them. Only the cached properties go through every hand."""

    def __init__(self, categories: Sequence[Category], dice: int, sides: int, roll_numbers: Sequence[int]) -> None:
        self._categories = categories
        self._dice = dice
        self._sides = sides
        self._roll_numbers = roll_numbers
        self._by_dice: dict[Dice, tuple[Scores, ...]] = {}
        self._interned: dict[Scores, Scores] = {}

    def scores(self, dice: Dice) -> tuple[Scores, ...]:
        """One entry for each category."""
        known = self._by_dice.get(dice)
        if known is None:
            hand = Hand.of(dice)
            fresh = (_rank_cases(category, hand) for category in self._categories)
            known = self._by_dice[dice] = tuple(
                [scores and (self._interned.get(scores) or self._intern(scores)) for scores in fresh]
            )
        return known

    def _intern(self, scores: Scores) -> Scores:
        """Most hands score alike, so sharing equal scores keeps a large variant small."""
        shared = tuple(self._interned.setdefault((score,), (score,))[0] for score in scores)
        return self._interned.setdefault(shared, shared)

    def score(self, row: int, dice: Dice, roll: int) -> Score:
        return on_roll(self.scores(dice)[row], roll)

    def points(self, dice: Dice, roll: int) -> list[int]:
        return [on_roll(scores, roll).points if scores else 0 for scores in self.scores(dice)]

    def hands(self) -> Iterator[Dice]:
        return combinations_with_replacement(range(1, self._sides + 1), self._dice)

    @lazy
    def possible(self) -> list[list[int]]:
        """For each category, every score that dice can give on any roll, ascending."""
        by_category = zip(*map(self.scores, self.hands()), strict=True)
        return [
            sorted({on_roll(scores, roll).points for scores in set(category) for roll in self._roll_numbers})
            for category in by_category
        ]

    @lazy
    def ways(self) -> list[int]:
        """For each category, how many outcomes of one throw score above 0. One throw is a first roll."""
        ways = [0] * len(self._categories)
        for dice in self.hands():
            orderings = factorial(self._dice) // prod(map(factorial, Counter(dice).values()))
            for row, points in enumerate(self.points(dice, roll=1)):
                if points:
                    ways[row] += orderings
        return ways


def _rank_cases(category: Category, hand: Hand) -> Scores:
    met = [(points, case) for case in category.cases if (points := points_for(case, hand)) is not None]
    if len(met) > 1:
        met.sort(key=lambda pair: -pair[0])  # stable, so the first of equals stays first
    best: dict[int | None, Score] = {}
    for points, case in met:
        if case.roll not in best:
            best[case.roll] = Score(points, True, case.wins, case.roll)
        if case.roll is None:
            break
    return tuple(best.values())
