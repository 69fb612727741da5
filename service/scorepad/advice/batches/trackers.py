"""Following some figures of a column on many cards, such as what a bonus pays, without asking the rules each time."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from scorepad.advice.keeps import Indexes
from scorepad.advice.offers import Offer, offers_of
from scorepad.rules.parts import ColumnPoints, with_points
from scorepad.rules.variant import Variant

_UNKNOWN = -1


class Description(NamedTuple):
    key: Hashable  # columns with the same key have the same figures, now and after the same moves
    figures: tuple[int, ...]


class Tracker:
    """Follows some figures of a column through the moves, and asks the rules only once for each different column.

    It numbers the columns' keys as cards reach them, and notes how each move from there would change the figures.

    `rows` are those in which a move can make a difference. If it is not `by_offer`, all offers make the same one.
    """

    def __init__(
        self,
        variant: Variant,
        rows: Sequence[int],
        describe: Callable[[ColumnPoints, int], Description],
        next_rows: Callable[[ColumnPoints], Iterable[int]],
        *,
        by_offer: bool = True,
    ) -> None:
        self.rows, self._describe, self._next_rows, self._by_offer = rows, describe, next_rows, by_offer
        self._numbers: dict[Hashable, int] = {}
        self._examples: list[tuple[ColumnPoints, int]] = []
        self._moves: list[tuple[int, Offer] | None] = [None]  # the first stands for the figures themselves
        self._moves_in: dict[int, slice] = {}
        for row in rows:
            offers = [(row, offer) for offer in offers_of(variant).index[row]]
            moves = [None, *offers] if by_offer else offers[:1]
            self._moves_in[row] = slice(len(self._moves), len(self._moves) + len(moves))
            self._moves += moves
        self._figures = np.empty((0, len(self._moves), 0), np.int64)  # by figure, move and number
        self._following = np.empty((len(self._moves), 0), np.int32)

    def number_of(self, points: ColumnPoints, extras: int) -> int:
        key, figures = self._describe(points, extras)
        if key not in self._numbers:
            self._numbers[key] = len(self._examples)
            self._add(points, extras, figures)
        return self._numbers[key]

    def figures(self, numbers: Indexes) -> Indexes:
        """Returns the figures of the cards with these numbers, by figure and card."""
        return self._figures[:, 0, numbers]

    def changes(self, numbers: Indexes, row: int) -> Indexes:
        """Returns how a move in this row changes them, by figure, offer and card.

        Unless `by_offer`, there is one offer.
        """
        return np.stack([figure[self._moves_in[row]].take(numbers, axis=1) for figure in self._figures])

    def after(self, numbers: Indexes, row: int, offers: Indexes) -> Indexes:
        """Returns the numbers of the cards once each has its offer in this row."""
        moves = self._moves_in[row].start + offers.astype(np.intp) * self._by_offer
        is_new = self._following[moves, numbers] == _UNKNOWN
        for move, number in set(zip(moves[is_new].tolist(), numbers[is_new].tolist(), strict=True)):
            following = self.number_of(*self._played(number, move))
            self._following[move, number] = following
        after: Indexes = self._following[moves, numbers]
        return after

    def _played(self, number: int, move: int) -> tuple[ColumnPoints, int]:
        points, extras = self._examples[number]
        if played := self._moves[move]:
            row, offer = played
            return with_points(points, row, offer.points), extras + offer.earns_extra
        return points, extras

    def _add(self, points: ColumnPoints, extras: int, figures: tuple[int, ...]) -> None:
        number = len(self._examples)
        self._examples.append((points, extras))
        if number == self._figures.shape[-1]:
            self._grow(len(figures), 2 * number + 2)
        after = [figures] * len(self._moves)
        for row in self._moves_in.keys() & self._next_rows(points):
            for move in range(len(self._moves))[self._moves_in[row]]:
                after[move] = self._describe(*self._played(number, move)).figures
        self._figures[:, :, number] = (np.array(after) - figures).T
        self._figures[:, 0, number] = figures

    def _grow(self, figure_count: int, size: int) -> None:
        figures = np.empty((figure_count, len(self._moves), size), np.int64)
        following = np.full((len(self._moves), size), _UNKNOWN, np.int32)
        if filled := self._figures.shape[-1]:
            figures[..., :filled], following[:, :filled] = self._figures, self._following
        self._figures, self._following = figures, following
