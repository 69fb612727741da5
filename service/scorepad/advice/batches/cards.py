"""Many continuations of one card, as arrays. The rules are asked once for each distinct case among them."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar, cast

import numpy as np

from scorepad.advice.keeps import Flags, Indexes, Values
from scorepad.advice.offers import FORBIDDEN, offer_arrays, offers_of
from scorepad.rules.cards import Card
from scorepad.rules.parts import Box, with_points
from scorepad.rules.placements import blocking_pairs, is_blocked
from scorepad.rules.variant import Variant

OPEN = FORBIDDEN
"""The offer of a box that is not filled yet."""

_MOST_CODES = 2**62

Found = TypeVar("Found")


class CardBatch(NamedTuple):
    """Many cards that follow from one, as arrays. The last axis of each array is the card."""

    offers: Indexes  # what was written, in each of the boxes that were open at the start
    extras: Indexes  # by column
    totals: Indexes  # until the card is complete, it may include points that are sure to come
    saved_rolls: Indexes
    won_in: Indexes  # the turn of an outright win, counted from 1 at the start; else 0
    states: Indexes  # the numbers by which a strategy knows the card

    @property
    def size(self) -> int:
        return len(self.totals)

    def take(self, cards: Indexes) -> "CardBatch":
        return CardBatch(*(array.take(cards, axis=-1) for array in self))

    @classmethod
    def joined(cls, batches: Iterable["CardBatch"]) -> "CardBatch":
        return cls(*(np.concatenate(arrays, axis=-1) for arrays in zip(*batches, strict=True)))


class Distinct(NamedTuple):
    examples: Indexes  # an item of each kind, in the order of their keys
    kinds: Indexes  # by item


def distinct(count: int, keys: Iterable[Indexes | Flags]) -> Distinct:
    """Sorts items into kinds that agree in every key. Each key has a number for every item."""
    codes: Indexes = np.zeros(count, np.int64)
    span = 1
    for key in keys if count > 1 else ():
        digits: Indexes = key.astype(np.int64) - int(key.min())
        base = int(digits.max()) + 1
        if span * base > _MOST_CODES:
            codes, digits = _sorted_into_kinds(codes).kinds, _sorted_into_kinds(digits).kinds
            span, base = count, count
        codes, span = codes * base + digits, span * base
    return _sorted_into_kinds(codes)


def sums_by(kinds: Indexes, weights: Values, count: int = 0) -> Values:
    """Returns the sum of the weights of each kind. They are added in order, so every processor gets the same bits."""
    return cast(Values, np.bincount(kinds, weights, minlength=count))


def _sorted_into_kinds(codes: Indexes) -> Distinct:
    found, kinds = np.unique(codes, return_inverse=True)
    examples = np.empty(len(found), np.intp)
    examples[kinds] = np.arange(len(codes))
    return Distinct(examples, kinds)


class StartingCard:
    """The card that all those of a batch follow from. `boxes` are the ones that are still to be played."""

    def __init__(self, variant: Variant, card: Card, total: int) -> None:
        self.variant, self.card, self.total = variant, card, total
        self.boxes = [] if card.win else [box for box in variant.boxes.values() if card.points_in(box) is None]
        self.index = {box: index for index, box in enumerate(self.boxes)}

    def copies(self, count: int, total: int, states: Sequence[int]) -> CardBatch:
        def repeated(values: Sequence[int]) -> Indexes:
            return np.array(values, np.int32)[:, None].repeat(count, axis=1)

        offers = np.full((len(self.boxes), count), OPEN, np.uint16)
        none = np.zeros(count, np.int32)
        totals = np.full(count, total, np.int64)
        return CardBatch(offers, repeated(self.card.extras), totals, none, none.copy(), repeated(states))

    def ask(
        self, cards: CardBatch, boxes: Iterable[Box], question: Callable[[Card], Found], *, of_extras: bool = False
    ) -> tuple[list[Found], Indexes]:
        """Calls `question` once for each different card, and returns the answers and which of them each card has.

        The question may read only these boxes and, with `of_extras`, the counts of extras.
        """
        read = [box for box in boxes if box in self.index]
        offers = cards.offers[[self.index[box] for box in read]]
        examples, kinds = distinct(cards.size, [*offers, *(cards.extras if of_extras else ())])
        by_box = [[None, *offer_arrays(self.variant)[box.row].points[1:].tolist()] for box in read]
        answers = []
        for written, extras in zip(offers.T[examples].tolist(), cards.extras.T[examples].tolist(), strict=True):
            points = list(map(list, self.card.points))
            for box, by_offer, offer in zip(read, by_box, written, strict=True):
                points[box.column][box.row] = by_offer[offer]
            answers.append(question(Card(tuple(map(tuple, points)), tuple(extras), self.card.win)))
        return answers, kinds

    def next_boxes(self, cards: CardBatch) -> dict[Box, Flags]:
        """Returns each box that its column lets come next on some of the cards, with a flag for each card."""
        flags = cards.offers == OPEN
        for number, column in enumerate(self.variant.columns):
            boxes = [box for box in self.variant.grid[number] if box in self.index]
            if column.is_free or not boxes:
                continue
            indexes = [self.index[box] for box in boxes]
            examples, kinds = distinct(cards.size, flags[indexes])
            by_kind = []
            for is_open in flags[indexes].T[examples].tolist():
                held = self.card.points[number]
                for box, still_open in zip(boxes, is_open, strict=True):
                    held = held if still_open else with_points(held, box.row, 0)
                rows = column.next_rows(held)
                by_kind.append([box.row in rows for box in boxes])
            flags[indexes] = np.array(by_kind)[kinds].T
        return {self.boxes[index]: flags[index] for index in np.flatnonzero(flags.any(axis=1)).tolist()}

    def blockers(self, box: Box) -> list[Box]:
        """Returns the boxes that can make this one take 0, or the other way round."""
        pairs = [pair for pair in blocking_pairs(self.variant) if box.row in pair]
        return [self.variant.grid[box.column][row] for pair in pairs for row in pair if row != box.row]

    def as_written(self, cards: CardBatch, box: Box) -> Indexes | None:
        """Returns, by offer and card, the offer that the box really takes: one of 0 points where it is blocked.

        It returns None for a box that no rule can block.
        """
        if not (blockers := self.blockers(box)):
            return None
        offers = offers_of(self.variant)

        def written(card: Card) -> Indexes:
            held = card.points[box.column]
            blocked = [is_blocked(self.variant, held, box.row, offer.points) for offer in offers.index[box.row]]
            return np.where([False, *blocked], offers.voided[box.row], np.arange(len(blocked) + 1))

        answers, kinds = self.ask(cards, blockers, written)
        return np.array(answers, np.uint16).T.take(kinds, axis=1)
