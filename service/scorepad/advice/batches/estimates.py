"""Cards of a game that is too large to solve. The gains of a turn are true, and what follows is the subgames' sum."""

from collections.abc import Mapping, Sequence
from functools import partial, reduce
from typing import NamedTuple

import numpy as np

from scorepad.advice.batches.cards import CardBatch, Distinct, StartingCard
from scorepad.advice.batches.strategies import Strategy
from scorepad.advice.batches.trackers import Description, Tracker
from scorepad.advice.graphs import StateGraph
from scorepad.advice.groups import Group, groups_of
from scorepad.advice.keeps import Flags, Indexes, Values
from scorepad.advice.offers import FORBIDDEN, offer_arrays
from scorepad.advice.subgames import alike_columns, card_of, game_of, most_saved_valued
from scorepad.advice.tables import Term
from scorepad.rules.bonuses import Bonus, Extra
from scorepad.rules.jokers import extra_standing
from scorepad.rules.parts import Box, ColumnPoints
from scorepad.rules.totals import tally_of
from scorepad.rules.variant import Variant

_NO_STATE = -(2**40)
"""A subgame may lack a state that only the rest of the game leads to. Its term is then 0."""


class _Tracked(NamedTuple):
    tracker: Tracker
    at: int  # where a card's number is among its `states`


class _TermOfAColumn(NamedTuple):
    values: Values  # by saved rolls, then by state
    weight: int
    groups: list[_Tracked]  # their figures add up to the state and its offset
    by_row: dict[int, _Tracked]


class _Future(NamedTuple):
    points: Values
    by_saved: list[Values]  # how many more with one saved roll, with two, and so on


class EstimateStrategy(Strategy):
    """Plays by an estimate. A card's `states` has a number for each bonus, and for each group of each subgame."""

    exact = False

    def __init__(self, start: StartingCard, terms: Sequence[Term]) -> None:
        self.start, variant, card = start, start.variant, start.card
        self._first_states: list[int] = []
        self._bonuses: list[list[_Tracked]] = [[] for _ in variant.columns]
        self._terms: list[list[_TermOfAColumn]] = [[] for _ in variant.columns]
        for columns in alike_columns(variant):
            trackers = [_bonus_tracker(variant, columns[0], bonus) for bonus in variant.bonuses]
            for column in columns:
                self._bonuses[column] = self._track(trackers, column, card.points[column])
        for term in terms:
            game, table = game_of(variant, term.part), term.table
            groups = list(map(partial(_group_tracker, variant, game), groups_of(game), table.graphs, table.strides))
            for column in term.columns:
                tracked = self._track(groups, column, card_of(term.part, card.points[column]).points[0])
                by_row = {row: each for each in tracked for row in each.tracker.rows if row in term.part.rows}
                weight = term.weight * variant.columns[column].multiplier
                values = table.values[: most_saved_valued(variant) + 1]
                self._terms[column].append(_TermOfAColumn(values, weight, tracked, by_row))

    def _track(self, trackers: Sequence[Tracker], column: int, points: ColumnPoints) -> list[_Tracked]:
        tracked = [_Tracked(tracker, at) for at, tracker in enumerate(trackers, start=len(self._first_states))]
        self._first_states += [tracker.number_of(points, self.start.card.extras[column]) for tracker in trackers]
        return tracked

    def first_cards(self, count: int) -> CardBatch:
        return self.start.copies(count, self.start.total, self._first_states)

    def alike(self, cards: CardBatch) -> Distinct:
        """Takes every card to differ, as nearly all do in so large a game, and sorts them by their saved rolls."""
        examples = np.argsort(cards.saved_rolls, kind="stable")
        return Distinct(examples, np.argsort(examples))

    def _follow(self, cards: CardBatch, box: Box, players: Indexes, offers: Indexes) -> None:
        cards.totals[players] += self._gains(cards.states[:, players], box)[offers, np.arange(len(players))]
        groups = [term.by_row[box.row] for term in self._terms[box.column] if box.row in term.by_row]
        for tracker, at in [*groups, *self._bonuses_in(box)]:
            cards.states[at, players] = tracker.after(cards.states[at, players], box.row, offers)

    def _bonuses_in(self, box: Box) -> list[_Tracked]:
        return [bonus for bonus in self._bonuses[box.column] if box.row in bonus.tracker.rows]

    def _gains(self, states: Indexes, box: Box) -> Indexes:
        """Returns how much the total would grow, by offer and card."""
        variant = self.start.variant
        gains = (offer_arrays(variant)[box.row].points * box.category.counted)[:, None].repeat(states.shape[1], axis=1)
        for tracker, at in self._bonuses_in(box):
            gains += tracker.changes(states[at], box.row)[0]
        return variant.columns[box.column].multiplier * gains

    def to_come(self, cards: CardBatch) -> Values:
        """Returns the estimate of the points to come on each card, with its saved rolls."""
        terms = [term for in_column in self._terms for term in in_column]
        points, by_saved = _sum([_future(term, _entries(term, cards)) for term in terms])
        by_rolls = np.concatenate([points, *(points + more for more in by_saved)])
        estimate: Values = by_rolls[np.minimum(cards.saved_rolls, len(by_saved)), np.arange(cards.size)]
        return estimate

    def positions(self, cards: CardBatch) -> "_EstimatedPositions":
        variant = self.start.variant
        entries = [[_entries(term, cards) for term in terms] for terms in self._terms]
        now = [list(map(_future, terms, own)) for terms, own in zip(self._terms, entries, strict=True)]
        by_column = list(map(_sum, now))
        found = _EstimatedPositions(variant, self.start.next_boxes(cards), self._extra_standings(cards))
        elsewhere: dict[int, list[_Future]] = {}
        for box in found.open:
            column = box.column
            if column not in elsewhere:
                others = by_column[:column] + by_column[column + 1 :]
                elsewhere[column] = [_sum(others)] if others else []
            futures = list(elsewhere[column])
            for term, entry, unchanged in zip(self._terms[column], entries[column], now[column], strict=True):
                if group := term.by_row.get(box.row):
                    futures.append(_future(term, entry + group.tracker.changes(cards.states[group.at], box.row)))
                else:
                    futures.append(unchanged)
            gains = variant.ranking.sign * self._gains(cards.states, box)
            found.add(box, gains, _sum(futures), self.start.as_written(cards, box))
        return found

    def _extra_standings(self, cards: CardBatch) -> Indexes:
        variant = self.start.variant
        boxes = [column[variant.extra_row] for column in variant.grid] if variant.extra_row is not None else []
        standings, kinds = self.start.ask(cards, boxes, lambda card: extra_standing(variant, *card.points))
        return np.array(standings).take(kinds)


class _EstimatedPositions:
    """Some cards, as the positions of a search."""

    def __init__(self, variant: Variant, open_boxes: dict[Box, Flags], extra: Indexes) -> None:
        self._variant, self.open, self.extra = variant, open_boxes, extra
        self.wins: dict[Box, Values] = {}
        self._worths: list[dict[Box, Values]] = [{} for _ in range(most_saved_valued(variant) + 1)]

    def add(self, box: Box, gains: Indexes, future: _Future, written: Indexes | None) -> None:
        def as_offered(worths: Values) -> Values:
            if written is not None:
                worths = np.take_along_axis(worths, written, axis=0)
            worths[FORBIDDEN] = worths[:, ~self.open[box]] = -np.inf
            return worths

        without_saved = gains + future.points
        for worths, more in zip(self._worths[1:], future.by_saved, strict=True):
            worths[box] = as_offered(without_saved + more)
        self._worths[0][box] = as_offered(without_saved)
        if (wins := offer_arrays(self._variant)[box.row].wins).any():
            self.wins[box] = as_offered(np.where(wins[:, None], gains, -np.inf))

    def worths(self, saved_rolls: int) -> Mapping[Box, Values]:
        """Returns the value of each offer, by box.

        Past the saved rolls that count, it returns the same object, so the search finds its best boxes only once.
        """
        return self._worths[min(saved_rolls, len(self._worths) - 1)]


def _entries(term: _TermOfAColumn, cards: CardBatch) -> Indexes:
    """Returns the state and the offset of each card in a subgame, with an axis for offers between."""
    entries: Indexes = reduce(np.add, (tracker.figures(cards.states[at]) for tracker, at in term.groups))
    return entries[:, None]


def _future(term: _TermOfAColumn, entries: Indexes) -> _Future:
    states, offsets = entries
    values, *with_saved = (by_state.take(states, mode="clip").astype(float) for by_state in term.values)
    weights = term.weight * (states >= 0) if states.min() < 0 else term.weight
    return _Future(weights * (values + offsets), [np.maximum(weights, 0) * (more - values) for more in with_saved])


def _sum(futures: Sequence[_Future]) -> _Future:
    """Adds up the subgames' estimates. Saved rolls go to the subgame that gains the most by them."""
    points, by_saved = zip(*futures, strict=True)
    return _Future(reduce(np.add, points), [reduce(np.maximum, more) for more in zip(*by_saved, strict=True)])


def _bonus_tracker(variant: Variant, column: int, bonus: Bonus) -> Tracker:
    """Returns a tracker of what the bonus pays."""
    remembered = bonus.remembers(variant.layout)
    counts_extra_rolls = isinstance(bonus.rests_on(variant.layout), Extra)
    rows = list(variant.rows.values()) if counts_extra_rolls else remembered

    def describe(points: ColumnPoints, extras: int) -> Description:
        tally = tally_of(variant, column, points, extras)
        pays = bonus.pays(tally)
        return Description((pays, bonus.memory(tally), *[points[row] is None for row in remembered]), (pays,))

    def next_rows(points: ColumnPoints) -> list[int]:
        return [row for row in rows if points[row] is None or row not in remembered]

    return Tracker(variant, rows, describe, next_rows)


def _group_tracker(variant: Variant, game: Variant, group: Group, graph: StateGraph, stride: int) -> Tracker:
    """Returns a tracker of the group's share of a subgame's state, and of its offset."""

    def describe(points: ColumnPoints, extras: int) -> Description:
        key = group.key(game, tally_of(game, 0, points, extras), group.open_bits(points))
        state, offset = graph.states.get(repr(key), (None, 0))
        return Description(key, (_NO_STATE if state is None else state * stride, offset))

    by_offer = bool(group.links) or group.has_the_extra_row
    return Tracker(variant, group.rows, describe, game.columns[0].next_rows, by_offer=by_offer)
