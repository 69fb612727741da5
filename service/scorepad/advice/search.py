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
    @property
    def announceable(self) -> Sequence[Box]: ...

    def at(self, ending: Ending, rolls_left: int, announced: Box | None) -> Stop: ...


@once_per_variant
def settled_roll(variant: Variant) -> int:
    """From this roll on, its number makes no difference."""
    named = [case.roll or 0 for category in variant.categories for case in category.cases]
    limits = [column.max_rolls or 0 for column in variant.columns]
    first_differs = variant.asks_if_served or any(column.is_announced for column in variant.columns)
    return max(*named, *limits, int(first_differs)) + 1


class Search:
    def __init__(self, variant: Variant, stops: Stops) -> None:
        self._keeps = keeps_of(variant.dice_set)
        self._stops = stops
        self._settled, self._asks_if_served = settled_roll(variant), variant.asks_if_served
        self._rolling_on: dict[tuple[int, int, Box | None], Values] = {}

    def before_the_turn(self, rolls: int) -> Values:
        return self._keeps.mean(self._after(Ending(1), rolls - 1, None)).ravel()

    def of_keeps(self, roll: int, rolls_left: int, announced: Box | None) -> list[Values]:
        """What each keep is worth after this roll, by its size."""
        following = min(roll + 1, self._settled)
        if rolls_left > 1 and (self._settled, rolls_left - 2, announced) not in self._rolling_on:
            for fewer in range(1, rolls_left - self._settled):  # from the end, or many saved rolls would nest too deep
                self._if_rolling_on(self._settled, fewer, announced)
        found = self._keeps.expectations(self._after(Ending(following), rolls_left - 1, announced))
        if self._asks_if_served:
            found[0] = self._keeps.mean(self._after(Ending(following, served=True), rolls_left - 1, announced))
        return found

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
