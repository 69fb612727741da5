"""The chance of points in each category, when a turn is played for it alone. The categories are the positions."""

from collections.abc import Sequence

import numpy as np

from scorepad.advice.keeps import keeps_of
from scorepad.advice.offers import offers_of
from scorepad.advice.results import Chance, Keep, Moment
from scorepad.advice.search import Search, Stop
from scorepad.advice.work import QUICK_WORK, check_odds, rows_at_once, work_of_odds
from scorepad.rules.parts import Box, Ending, holds_points
from scorepad.rules.variant import Variant

_DECIMALS = 6
_ALL_BUT_EQUAL = 1e-12


class _PointsOrNot:
    announceable: Sequence[Box] = ()

    def __init__(self, variant: Variant, rows: slice) -> None:
        self._offers, self._rows = offers_of(variant), rows
        self._count = len(keeps_of(variant.dice_set).hands)
        by_row = self._offers.index[rows]
        self._scoring = [np.array([0.0, *(holds_points(offer.points) for offer in offers)]) for offers in by_row]

    def at(self, ending: Ending, rolls_left: int, announced: Box | None) -> Stop:
        offers = self._offers.after[ending].offers[self._rows]
        by_row = [scores[of_hands[: self._count]] for scores, of_hands in zip(self._scoring, offers, strict=True)]
        return Stop(np.column_stack(by_row))


def is_quick(variant: Variant, moment: Moment) -> bool:
    return work_of_odds(variant, moment.rolls_left) <= QUICK_WORK


def odds(variant: Variant, moment: Moment) -> list[Chance]:
    """By row. Of equally good keeps, all the dice come first, and then the fewest."""
    check_odds(variant, moment.rolls_left)
    count = rows_at_once(variant, moment.rolls_left)
    blocks = (slice(start, start + count) for start in range(0, len(variant.categories), count))
    return [chance for rows in blocks for chance in _odds_of(variant, moment, rows)]


def _odds_of(variant: Variant, moment: Moment, rows: slice) -> list[Chance]:
    throw, rolls_left, shown = moment
    search = Search(variant, _PointsOrNot(variant, rows))
    if throw is None:
        return [Chance(round(chance, _DECIMALS), None) for chance in search.before_the_turn(rolls_left).tolist()]
    points = variant.scorer.points(throw.dice, throw.roll, throw.served)[rows]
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
    return [Chance(round(chance, _DECIMALS), told[first]) for chance, first in zip(best.tolist(), firsts, strict=True)]
