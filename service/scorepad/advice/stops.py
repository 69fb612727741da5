"""The best box for each hand, in many positions at once. It does with arrays what `placements` does for one throw."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Protocol

import numpy as np

from scorepad.advice.keeps import Flags, Indexes, Values, keeps_of
from scorepad.advice.offers import Hands, offers_of
from scorepad.advice.search import Stop
from scorepad.rules.jokers import ALL_OPENINGS
from scorepad.rules.parts import Box, Ending
from scorepad.rules.variant import Variant


class Positions(Protocol):
    """Cards between turns. Worths have a row for each offer, and are minus infinity where the box is not open."""

    open: dict[Box, Flags]  # the boxes that their columns let come next, in any of the positions
    extra: Indexes  # NO_EXTRA, EXTRA or PAID_EXTRA
    wins: dict[Box, Values]  # the gain of each offer that wins outright

    def worths(self, saved_rolls: int) -> Mapping[Box, Values]:
        """Returns, by box, the gain of each offer plus all that is expected after it."""


def in_card_order(boxes: Iterable[Box]) -> list[Box]:
    return sorted(boxes, key=lambda box: (box.column, box.row))


class BestBoxes:
    """What each hand is worth in its best box, if the turn stops there. These are the `Stops` of a `TurnSearch`."""

    def __init__(self, variant: Variant, positions: Positions) -> None:
        self._variant, self._positions, self._offers = variant, positions, offers_of(variant)
        self._hand_count = len(keeps_of(variant.dice_set).hands)
        self.announceable = [box for box in positions.open if variant.columns[box.column].is_announced]
        self._worths: dict[int, Mapping[Box, Values]] = {}
        self._known: dict[object, Stop] = {}

    def worths(self, rolls_left: int) -> Mapping[Box, Values]:
        saved = rolls_left if self._variant.save_rolls else 0
        if saved not in self._worths:
            self._worths[saved] = self._positions.worths(saved)
        return self._worths[saved]

    def at(self, ending: Ending, rolls_left: int, announced: Box | None) -> Stop:
        columns, hands, worths = self._variant.columns, self._offers.after[ending], self.worths(rolls_left)
        is_open = tuple(column.is_open_after(ending.roll) for column in columns)
        pays = tuple(column.pays_for(*ending) for column in columns)
        key = id(hands), id(worths), announced, is_open, pays  # in most games, every roll is alike
        if key not in self._known:
            self._known[key] = self._stop(hands, self._boxes_at(ending, announced), pays, worths)
        return self._known[key]

    def offered(
        self, ending: Ending, announced: Box | None, held: Indexes, positions: Indexes
    ) -> Iterator[tuple[Box, Indexes]]:
        """Yields each box in card order, with what each of the hands `held` offers it in the matching position."""
        hands, boxes = self._offers.after[ending], self._boxes_at(ending, announced)
        if (stand_ins := self._stand_ins(hands, boxes)) is not None:
            nth_extra = np.full(self._hand_count, -1)
            nth_extra[hands.extra] = np.arange(len(hands.extra))
            nth = nth_extra.take(held)
            held = np.where(nth < 0, held, stand_ins[nth, positions])
        for box in in_card_order(boxes):
            offers = hands.offers[box.row].take(held)
            pays = self._variant.columns[box.column].pays_for(*ending)
            yield box, offers if pays else self._offers.voided[box.row].take(offers)

    def _boxes_at(self, ending: Ending, announced: Box | None) -> list[Box]:
        is_open = [column.is_open_after(ending.roll) for column in self._variant.columns]
        return [announced] if announced else [box for box in self._positions.open if is_open[box.column]]

    def _stop(self, hands: Hands, boxes: list[Box], pays: tuple[bool, ...], worths: Mapping[Box, Values]) -> Stop:
        if not boxes:
            some = next(iter(worths.values()))
            return Stop(np.full((self._hand_count, some.shape[1]), -np.inf, some.dtype))
        stand_ins = self._stand_ins(hands, boxes)
        offered = {
            box: worths[box] if pays[box.column] else worths[box].take(self._offers.voided[box.row], axis=0)
            for box in boxes
        }
        winning = {box: wins for box, wins in self._positions.wins.items() if box in offered and pays[box.column]}
        best = self._best(hands, offered, stand_ins)
        return Stop(best, self._best(hands, winning, stand_ins) if winning else None)

    def _best(self, hands: Hands, worths: dict[Box, Values], stand_ins: Indexes | None) -> Values:
        by_row: dict[int, Values] = {}
        for box, worth in worths.items():
            by_row[box.row] = np.maximum(by_row[box.row], worth) if box.row in by_row else worth
        of_hands = (worth.take(hands.offers[row], axis=0) for row, worth in by_row.items())
        best = next(of_hands)
        for other in of_hands:
            np.maximum(best, other, out=best)
        if stand_ins is not None:
            best[hands.extra] = best[stand_ins, np.arange(best.shape[1])]
        return best[: self._hand_count]

    def _stand_ins(self, hands: Hands, boxes: list[Box]) -> Indexes | None:
        """Returns, for each hand that may be an extra roll, which added hand has its offers in each position."""
        extra = self._positions.extra
        if not len(hands.extra) or not extra.any():
            return None
        ways = extra * len(ALL_OPENINGS)
        if self._variant.joker:
            is_open = np.array([self._positions.open[box] for box in boxes])
            bits = hands.openings[[box.row for box in boxes]]
            ways = ways + np.bitwise_or.reduce(bits[:, :, None] * is_open[:, None, :])
        return hands.stand_ins[np.arange(len(hands.extra))[:, None], ways]
