"""The states that one group of rows can go through, found by playing every offer by the rules.

States with the same future are then made one. That is what drops a sum that can no longer earn its bonus, or has.
"""

from typing import NamedTuple

import numpy as np

from scorepad.advice.groups import Group, Key
from scorepad.advice.keeps import Indexes, Values
from scorepad.advice.offers import offers_of
from scorepad.rules.bonuses import Tally
from scorepad.rules.parts import ColumnPoints
from scorepad.rules.totals import tally_of, total_of
from scorepad.rules.variant import Variant


class Moves(NamedTuple):
    """The moves into one box. Each array but `slots` has a row for each offer and a column for each slot."""

    row: int
    slots: Indexes  # by state; 0 where the box is not open
    jumps: Indexes  # how far on the next state is; one row will do where the offer makes no difference
    gains: Values
    wins: Values  # the gains of the offers that win outright; empty if none does


class StateGraph(NamedTuple):
    """The states of one group of rows, and the moves between them.

    Two cards whose futures differ only by a constant share a state. The constant is each card's `offset`, which the
    gains, and the values that are worked out from them, leave out.
    """

    states: dict[str, tuple[int, int]]  # the state and its offset, by the text of the group's key
    open_boxes: Indexes  # by state
    extra: Indexes  # by state: its `extra_standing`
    moves: list[Moves]
    tries: int  # how many moves were played to find it

    @property
    def state_count(self) -> int:
        return len(self.extra)


class _BoxMoves(NamedTuple):
    """Where each offer leads if it is written in one box, what it gains, and whether it wins."""

    row: int
    following: tuple[int, ...]
    gains: tuple[int, ...]
    wins: tuple[bool, ...]


class _Found(NamedTuple):
    """A state, before those with the same future are merged."""

    key: Key
    points: ColumnPoints  # of one card that has the key
    extras: int
    total: int  # negated where the lowest wins, as are all gains and values of the solver


def explore(variant: Variant, group: Group, points: ColumnPoints, extras: int, most_tries: int) -> StateGraph | None:
    """Returns the states that the group can reach from these points, or None if that takes more than `most_tries`."""
    explorer = _Explorer(variant, group, points, extras)
    column, offers = variant.columns[group.column], offers_of(variant).index
    plays: list[list[_BoxMoves]] = []
    tries = 0
    for found in explorer.found:  # which grows meanwhile
        rows = [row for row in column.next_rows(found.points) if row in group.rows]
        tries += sum(len(offers[row]) for row in rows)
        if tries > most_tries:
            return None
        plays.append([explorer.play(found, row) for row in rows])
    return _merged(variant, explorer.found, plays, tries)


class _Explorer:
    def __init__(self, variant: Variant, group: Group, points: ColumnPoints, extras: int) -> None:
        self._variant, self._group, self._offers = variant, group, offers_of(variant).index
        tally = tally_of(variant, group.column, points, extras)
        key = group.key(variant, tally, group.open_bits(points))
        self.found = [_Found(key, points, extras, _signed_total(variant, tally))]
        self._numbers = {key: 0}

    def play(self, before: _Found, row: int) -> _BoxMoves:
        variant, group = self._variant, self._group
        open_bits = group.open_bits(before.points) & ~(1 << row)
        outcomes = []
        for offer in self._offers[row]:
            points, wins = offer.taken(variant, before.points, row)
            tally = tally_of(variant, group.column, points, before.extras + offer.earns_extra)
            key, total = group.key(variant, tally, open_bits), _signed_total(variant, tally)
            number = self._numbers.setdefault(key, len(self.found))
            if number == len(self.found):
                self.found.append(_Found(key, points, tally.extras, total))
            outcomes.append((number, total - before.total, wins))
        return _BoxMoves(row, *zip(*outcomes, strict=True))


def _signed_total(variant: Variant, tally: Tally) -> int:
    return variant.ranking.sign * total_of(variant, tally)


def _merged(variant: Variant, found: list[_Found], plays: list[list[_BoxMoves]], tries: int) -> StateGraph:
    states, offsets = [0] * len(found), [0] * len(found)
    distinct: dict[tuple[int, int, tuple[_BoxMoves, ...]], int] = {}
    for number in reversed(range(len(found))):
        if plays[number] and not variant.has_wins:  # a win would make the offset wrong
            first = plays[number][0]
            offsets[number] = first.gains[0] + offsets[first.following[0]]
        future = []
        for row, following, gains, wins in plays[number]:
            beyond = [gain + offsets[after] - offsets[number] for after, gain in zip(following, gains, strict=True)]
            future.append(_BoxMoves(row, tuple([states[after] for after in following]), tuple(beyond), wins))
        open_bits, extra, _ = found[number].key
        states[number] = distinct.setdefault((open_bits, extra, tuple(future)), len(distinct))

    by_row: dict[int, dict[int, _BoxMoves]] = {}
    for state, (_, _, played) in enumerate(distinct):
        for each in played:
            by_row.setdefault(each.row, {})[state] = each
    by_key = {repr(each.key): (states[number], offsets[number]) for number, each in enumerate(found)}
    open_boxes = np.array([open_bits.bit_count() for open_bits, _, _ in distinct], np.uint16)
    extras = np.array([extra for _, extra, _ in distinct], np.uint8)
    moves = [_moves(row, played, len(distinct)) for row, played in sorted(by_row.items())]
    return StateGraph(by_key, open_boxes, extras, moves, tries)


def _moves(row: int, by_state: dict[int, _BoxMoves], state_count: int) -> Moves:
    """Returns the moves into one row as arrays. Slot 0 and offer 0 stand for no move, and are worth minus infinity."""
    states = np.array(list(by_state))
    slots = np.zeros(state_count, np.intp)
    slots[states] = np.arange(1, len(states) + 1)
    _, following, gains, wins = (np.array(each).T for each in zip(*by_state.values(), strict=True))
    jumps = following - states
    jumps = np.pad(jumps[:1], ((0, 0), (1, 0))) if (jumps == jumps[0]).all() else np.pad(jumps, (1, 0))
    winning = _padded(np.where(wins, gains, -np.inf)) if wins.any() else np.empty((0, 0))
    return Moves(row, slots, np.ascontiguousarray(jumps), _padded(gains), winning)


def _padded(gains: Values) -> Values:
    return np.ascontiguousarray(np.pad(gains.astype(float), (1, 0), constant_values=-np.inf))
