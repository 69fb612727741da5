"""What dice score in each category, with no card in view."""

from collections.abc import Iterable, Sequence
from itertools import combinations, combinations_with_replacement, product
from math import comb
from typing import NamedTuple

from scorepad.rules.cases import Hand, points_for
from scorepad.rules.dice import DiceSet, count_hands
from scorepad.rules.lazy import lazy
from scorepad.rules.parts import Category, Dice, Ending


class Score(NamedTuple):
    points: int
    met: bool = True
    wins: bool = False
    only_on_roll: int | None = None
    only_served: bool = False


MISS = Score(0, met=False)

Scores = tuple[Score, ...]
"""What one set of dice can score in one category. The first that fits how the turn ended holds."""


def count_choices(dice: int, scored_dice: int, sides: int) -> int:
    """Returns the greatest number of different ways to choose the dice that are scored."""
    return min(comb(dice, scored_dice), count_hands(scored_dice, sides))


def on_roll(scores: Scores, roll: int, served: bool = False) -> Score:
    """Returns the score that holds for a turn that ended so. A first roll is always served."""
    for score in scores:
        if (score.only_on_roll is None or score.only_on_roll == roll) and (
            not score.only_served or served or roll == 1
        ):
            return score
    return MISS


class Scorer:
    """Scores dice, and remembers them. Only the lazy properties go through every hand.

    Where only some dice count, it takes either all of them or just those chosen.
    """

    def __init__(
        self, categories: Sequence[Category], dice_set: DiceSet, scored_dice: int, endings: Sequence[Ending]
    ) -> None:
        self._categories = categories
        self._dice_set = dice_set
        self._scored_dice = scored_dice
        self._endings = endings
        self._by_dice: dict[Dice, tuple[Scores, ...]] = {}
        self._interned: dict[Scores, Scores] = {}

    def scores(self, dice: Dice) -> tuple[Scores, ...]:
        """Returns what the dice can score in each category."""
        known = self._by_dice.get(dice)
        if known is None:
            if len(dice) > self._scored_dice:
                by_category = zip(*map(self.scores, self.choices(dice)), strict=True)
                fresh = list(map(_of_the_preferred_choice, self._categories, map(set, by_category)))
            else:
                hand = Hand.of(dice)
                fresh = [_rank_cases(category, hand) for category in self._categories]
            known = self._by_dice[dice] = tuple(
                [scores and (self._interned.get(scores) or self._intern(scores)) for scores in fresh]
            )
        return known

    def choices(self, dice: Dice) -> list[Dice]:
        """Returns the different ways to choose, from these dice, those that are scored."""
        return list(dict.fromkeys(combinations(dice, self._scored_dice)))

    def _intern(self, scores: Scores) -> Scores:
        """Returns a shared copy of these scores. Most hands score alike, so that keeps a large variant small."""
        shared = tuple(self._interned.setdefault((score,), (score,))[0] for score in scores)
        return self._interned.setdefault(shared, shared)

    def score(self, row: int, dice: Dice, roll: int, served: bool = False) -> Score:
        return on_roll(self.scores(dice)[row], roll, served)

    def points(self, dice: Dice, roll: int, served: bool = False) -> list[int]:
        return [on_roll(scores, roll, served).points if scores else 0 for scores in self.scores(dice)]

    def hands(self) -> Iterable[Dice]:
        """Returns every distinct throw of all the dice."""
        return self._dice_set.hands()

    def scored_hands(self) -> Iterable[Dice]:
        if self._scored_dice == len(self._dice_set.by_die):
            return self.hands()
        return combinations_with_replacement(self._dice_set.faces, self._scored_dice)

    @lazy
    def possible(self) -> list[list[int]]:
        """For each category, every score that dice can give however the turn ends, ascending."""
        return self.possible_after(self._endings)

    def possible_after(self, endings: Sequence[Ending]) -> list[list[int]]:
        by_category = zip(*map(self.scores, self.scored_hands()), strict=True)
        return [
            sorted({on_roll(scores, *ending).points for scores in set(category) for ending in endings})
            for category in by_category
        ]

    @lazy
    def ways(self) -> list[int]:
        """For each category, how many outcomes of one throw score above 0. One throw is a first roll."""
        ways = [0] * len(self._categories)
        for dice, outcomes in self._dice_set.ways():
            for row, points in enumerate(self.points(dice, roll=1)):
                if points > 0:
                    ways[row] += outcomes
        return ways


def _rank_cases(category: Category, hand: Hand) -> Scores:
    """Returns the scores of the cases that the hand meets, highest first, up to one that holds after any roll."""
    met = [(points, case) for case in category.cases if (points := points_for(case, hand)) is not None]
    if len(met) > 1:
        met.sort(key=lambda pair: -pair[0])  # stable, so the first of equals stays first
    best: dict[tuple[int | None, bool], Score] = {}
    for points, case in met:
        if (case.roll, case.served) not in best:
            best[case.roll, case.served] = Score(points, True, case.wins, case.roll, case.served)
        if case.roll is None and not case.served:
            break
    return tuple(best.values())


def _of_the_preferred_choice(category: Category, choices: set[Scores]) -> Scores:
    """Returns the scores of the choice of dice that the category prefers: the highest, or the lowest.

    The choice may differ with how the turn ended, so each ending that matters gets a score of its own.
    """
    if len(choices) == 1:
        return choices.pop()
    named_rolls = sorted({score.only_on_roll for scores in choices for score in scores if score.only_on_roll})
    if_served = (True, False) if any(score.only_served for scores in choices for score in scores) else (False,)
    found = []
    for roll, served in product([*named_rolls, None], if_served):
        options = [on_roll(scores, roll or 0, served) for scores in choices]
        if category.prefer == "lowest":
            taken = min(options, key=lambda score: (not score.met, score.points, not score.wins))
        else:
            taken = max(options, key=lambda score: (score.points, score.met, score.wins))
        found.append(Score(taken.points, taken.met, taken.wins, roll, served))
    return tuple(found)
