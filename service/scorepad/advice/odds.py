"""The chance of points in each category, when a turn is played for it alone. The categories are the positions."""

from collections.abc import Sequence

import numpy as np

from scorepad.advice.keeps import keeps_of
from scorepad.advice.offers import offers_of
from scorepad.advice.results import CategoryOdds, Keep, Moment, rounded_chance
from scorepad.advice.search import Stop, TurnSearch
from scorepad.advice.work import QUICK_WORK, check_odds, work_of_odds
from scorepad.rules.parts import Box, Ending, holds_points
from scorepad.rules.variant import Variant

_ALL_BUT_EQUAL = 1e-12


class _PointsOrNot:
    """The `Stops` of a search for odds: a hand is worth 1 in a category where it scores, and else 0."""

    announceable: Sequence[Box] = ()

    def __init__(self, variant: Variant) -> None:
        self._offers = offers_of(variant)
        self._count = len(keeps_of(variant.dice_set).hands)
        self._scoring = [np.array([0.0, *(holds_points(offer.points) for offer in row)]) for row in self._offers.index]

    def at(self, ending: Ending, rolls_left: int, announced: Box | None) -> Stop:
        offers = self._offers.after[ending].offers
        by_row = [scores[of_hands[: self._count]] for scores, of_hands in zip(self._scoring, offers, strict=True)]
        return Stop(np.column_stack(by_row))


def is_quick(variant: Variant, moment: Moment) -> bool:
    return work_of_odds(variant, moment.rolls_left) <= QUICK_WORK


def odds(variant: Variant, moment: Moment) -> list[CategoryOdds]:
    """Returns the chance and the best keep for each row. Of equal keeps it prefers all dice, and then the fewest."""
    throw, rolls_left, shown = moment
    check_odds(variant, rolls_left)
    search = TurnSearch(variant, _PointsOrNot(variant), asked_once=True)
    if throw is None:
        return [CategoryOdds(rounded_chance(chance), None) for chance in search.before_the_turn(rolls_left).tolist()]
    points = variant.scorer.points(throw.dice, throw.roll, throw.served)
    chances = [np.array(list(map(holds_points, points)), float)]
    all_keeps = keeps_of(variant.dice_set)
    keeps = all_keeps.among(shown) if rolls_left else []
    if keeps:
        by_size = search.of_keeps(throw.roll, rolls_left, None)
        chances += [by_size[len(keep)][all_keeps.place[keep]] for keep in keeps]
    best = np.max(chances, axis=0)
    firsts = np.argmax(np.array(chances) >= best * (1 - _ALL_BUT_EQUAL), axis=0).tolist()
    told = {first: Keep(*all_keeps.as_told(keeps[first - 1], shown)) for first in set(firsts) if first}
    told[0] = Keep(throw.dice, tuple(range(variant.dice)) if variant.dice_set.is_listed else None)
    return [
        CategoryOdds(rounded_chance(chance), told[first]) for chance, first in zip(best.tolist(), firsts, strict=True)
    ]
