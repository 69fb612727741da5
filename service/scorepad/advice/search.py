"""The search of one turn: when to stop, what to keep and what to announce."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from scorepad.advice.keeps import Values, keeps_of
from scorepad.rules.parts import Box, Ending
from scorepad.rules.variant import Variant, once_per_variant


class Stop(NamedTuple):
    """What each hand is worth if the turn ends with it."""

    best: Values
    wins: Values | None = None  # finite where it wins outright, which is always taken


class Stops(Protocol):
    """Tells a search what it is worth to stop rolling: in points for advice, or as a chance for odds and aims."""

    @property
    def announceable(self) -> Sequence[Box]: ...

    def at(self, ending: Ending, rolls_left: int, announced: Box | None) -> Stop: ...


@once_per_variant
def settled_roll(variant: Variant) -> int:
    """Returns the number of the roll from which on the rules treat all rolls alike."""
    named = [case.roll or 0 for category in variant.categories for case in category.cases]
    limits = [column.max_rolls or 0 for column in variant.columns]
    first_differs = variant.asks_if_served or any(column.is_announced for column in variant.columns)
    return max(*named, *limits, int(first_differs)) + 1


class TurnSearch:
    """Works out what each hand and keep is worth in a turn, backwards from the last roll.

    The two flags trade memory for time. With `asked_once`, it forgets each saved roll as soon as the one before it is
    worked out. With `asked_often`, it remembers what the keeps are worth while fewer than `max_rolls` rolls are left.
    """

    def __init__(self, variant: Variant, stops: Stops, *, asked_once: bool = False, asked_often: bool = False) -> None:
        self._most_remembered = variant.max_rolls if asked_often else 0
        self._of_keeps: dict[tuple[int, int, Box | None], list[Values]] = {}
        self._keeps = keeps_of(variant.dice_set)
        self._stops, self._asked_once = stops, asked_once
        self._settled, self._asks_if_served = settled_roll(variant), variant.asks_if_served
        self._rolling_on: dict[tuple[int, int, Box | None], Values] = {}
        self._worked_up_to: dict[Box | None, int] = {}  # how many rolls left, by the box announced

    def before_the_turn(self, rolls: int) -> Values:
        return self._keeps.mean(self._after(Ending(1), rolls - 1, None)).ravel()

    def of_keeps(self, roll: int, rolls_left: int, announced: Box | None) -> list[Values]:
        """Returns what each keep is worth after this roll, by its size."""
        following = min(roll + 1, self._settled)
        if known := self._of_keeps.get((following, rolls_left, announced)):
            return known
        self._work_up_to(rolls_left - self._settled - 1, announced)
        found = self._keeps.expectations(self._after(Ending(following), rolls_left - 1, announced))
        if self._asks_if_served:
            found[0] = self._keeps.mean(self._after(Ending(following, served=True), rolls_left - 1, announced))
        if rolls_left < self._most_remembered:
            self._of_keeps[following, rolls_left, announced] = found
        return found

    def _work_up_to(self, rolls_left: int, announced: Box | None) -> None:
        """Searches the turn's last rolls from its end, since recursion over many saved rolls would go too deep."""
        for fewer in range(self._worked_up_to.get(announced, 0) + 1, rolls_left + 1):
            self._if_rolling_on(self._settled, fewer, announced)
            self._worked_up_to[announced] = fewer
            if self._asked_once:
                self._rolling_on.pop((self._settled, fewer - 1, announced), None)

    def _after(self, ending: Ending, rolls_left: int, announced: Box | None) -> Values:
        best, wins = self._stops.at(ending, rolls_left, announced)
        if rolls_left:
            best = np.maximum(best, self._if_rolling_on(ending.roll, rolls_left, announced))
        return best if wins is None else np.where(np.isfinite(wins), wins, best)

    def _if_rolling_on(self, roll: int, rolls_left: int, announced: Box | None) -> Values:
        key = roll, rolls_left, announced
        if key not in self._rolling_on:
            found = self.of_keeps(roll, rolls_left, announced)
            for box in self._stops.announceable if roll == 1 else ():
                found = list(map(np.maximum, found, self.of_keeps(roll, rolls_left, box)))
            self._rolling_on[key] = self._keeps.best(found)
        return self._rolling_on[key]
