"""What advice goes by, for all the cards that follow from one. Here it is a table; see also `estimates.py`."""

from abc import ABC, abstractmethod

import numpy as np

from scorepad.advice.batches.cards import CardBatch, Distinct, StartingCard, distinct
from scorepad.advice.groups import groups_of
from scorepad.advice.keeps import Indexes
from scorepad.advice.offers import offer_arrays
from scorepad.advice.stops import Positions
from scorepad.advice.tables import TableEntry, TableStates, ValueTable
from scorepad.rules.parts import Box


class Strategy(ABC):
    start: StartingCard
    exact: bool

    @abstractmethod
    def first_cards(self, count: int) -> CardBatch:
        """Returns copies of the starting card."""

    @abstractmethod
    def alike(self, cards: CardBatch) -> Distinct:
        """Sorts the cards into kinds that can share a search. Kinds that are best searched together are neighbours."""

    @abstractmethod
    def positions(self, cards: CardBatch) -> Positions:
        """Returns the cards as positions, which say what each offer is worth beyond the cards' `totals`."""

    @abstractmethod
    def _follow(self, cards: CardBatch, box: Box, players: Indexes, offers: Indexes) -> None:
        """Brings the `states` and `totals` of these players up to date."""

    def write(self, cards: CardBatch, box: Box, players: Indexes, offers: Indexes, turn: int) -> None:
        """Puts an offer in this box on each of these players' cards, in place."""
        start = self.start
        if start.blockers(box) and (written := start.as_written(cards.take(players), box)) is not None:
            offers = written[offers, np.arange(len(players))]
        self._follow(cards, box, players, offers)
        about = offer_arrays(start.variant)[box.row]
        cards.offers[start.index[box], players] = offers
        cards.extras[box.column, players] += about.earns_extra.take(offers)
        cards.won_in[players[about.wins.take(offers)]] = turn


class TableStrategy(Strategy):
    """Plays by an exact table. A card's `states` has one number, its state in that table."""

    exact = True

    def __init__(self, start: StartingCard, table: ValueTable, entry: TableEntry) -> None:
        self.start, self._table, self._entry = start, table, entry

    def first_cards(self, count: int) -> CardBatch:
        total = self.start.total + self.start.variant.ranking.sign * self._entry.offset
        return self.start.copies(count, total, [self._entry.state])

    def alike(self, cards: CardBatch) -> Distinct:
        return distinct(cards.size, cards.states)

    def positions(self, cards: CardBatch) -> Positions:
        return TableStates(self.start.variant, self._table, cards.states[0].astype(np.intp))

    def _follow(self, cards: CardBatch, box: Box, players: Indexes, offers: Indexes) -> None:
        variant, table = self.start.variant, self._table
        at = next(at for at, group in enumerate(groups_of(variant)) if group.has(box))
        graph = table.graphs[at]
        moves = next(moves for moves in graph.moves if moves.row == box.row)
        slots = moves.slots.take(cards.states[0, players] // table.strides[at] % graph.state_count)
        cards.states[0, players] += moves.jumps[offers if len(moves.jumps) > 1 else 0, slots]
        cards.totals[players] += variant.ranking.sign * moves.gains[offers, slots].astype(np.int64)
