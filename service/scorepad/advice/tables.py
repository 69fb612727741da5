"""The expected points to come, for every state that can follow a card.

A state is one state of each group's graph, and its number has a digit for each. Where the lowest total wins, points are
negated, so that the solver always seeks the most.
"""

from collections.abc import Mapping, Sequence
from functools import partial, reduce
from math import ceil, prod
from typing import NamedTuple

import numpy as np

from scorepad.advice.graphs import Moves, StateGraph
from scorepad.advice.groups import groups_of
from scorepad.advice.keeps import Flags, Indexes, Values
from scorepad.advice.results import Progress
from scorepad.advice.search import TurnSearch
from scorepad.advice.stops import BestBoxes
from scorepad.advice.work import Remainder, block_size, most_saved_in, precision
from scorepad.rules.cards import Card
from scorepad.rules.jokers import NO_EXTRA
from scorepad.rules.parts import Box
from scorepad.rules.totals import tally_of
from scorepad.rules.variant import Variant


class ValueTable(NamedTuple):
    graphs: list[StateGraph]  # one for each group
    strides: list[int]  # the place value of each graph's digit
    values: Values  # by saved rolls, then by state

    def most_saved(self, variant: Variant, open_boxes: int) -> int:
        """Returns for how many saved rolls the table has the value of a state with so many open boxes."""
        return max(len(self.values) - 1 - most_saved_in(variant, open_boxes), 0)


class Subgame(NamedTuple):
    """Some rows of a column, as a game of their own."""

    column: int
    rows: tuple[int, ...]
    bonuses: tuple[int, ...]  # by their place in the game
    is_plain: bool = False  # it has no order, and no box depends on another


class Term(NamedTuple):
    """One term of the sum that estimates the points to come."""

    columns: list[int]
    weight: int
    part: Subgame
    table: ValueTable


class Solution(NamedTuple):
    """All that is solved of a game once: the `whole` table, or else the `terms` of an estimate."""

    whole: ValueTable | None
    terms: list[Term]
    shortfalls: Sequence[float] = ()  # how much more the advice scores than the terms say, by open boxes


class TableEntry(NamedTuple):
    state: int
    offset: int


def locate(variant: Variant, table: ValueTable, card: Card) -> TableEntry | None:
    """Returns the card's state in a table, or None if it cannot follow from the card that the table was made for."""
    tallies = [
        tally_of(variant, column, *held) for column, held in enumerate(zip(card.points, card.extras, strict=True))
    ]
    state = offset = 0
    for group, graph, stride in zip(groups_of(variant), table.graphs, table.strides, strict=True):
        tally = tallies[group.column]
        known = graph.states.get(repr(group.key(variant, tally, group.open_bits(tally.points))))
        if known is None:
            return None
        state += known[0] * stride
        offset += known[1]
    return TableEntry(state, offset)


class TableStates:
    """Some states of a table, as the positions of a search."""

    def __init__(self, variant: Variant, table: ValueTable, states: Indexes) -> None:
        self._values = table.values
        self.open: dict[Box, Flags] = {}
        self.wins: dict[Box, Values] = {}
        self._moves: dict[Box, tuple[Values, Indexes]] = {}
        standings = []
        for group, graph, stride in zip(groups_of(variant), table.graphs, table.strides, strict=True):
            if not graph.moves and not group.has_the_extra_row:
                continue
            digits = states // stride % graph.state_count
            if group.has_the_extra_row:
                standings.append(graph.extra.take(digits))
            for moves in graph.moves:
                slots = moves.slots.take(digits)
                if np.count_nonzero(slots):
                    self._add(variant.grid[group.column][moves.row], moves, slots, states)
        self.extra: Indexes = (
            reduce(partial(_together, variant), standings) if standings else np.full(len(states), NO_EXTRA)
        )

    def _add(self, box: Box, moves: Moves, slots: Indexes, states: Indexes) -> None:
        self.open[box] = slots > 0
        self._moves[box] = moves.gains.take(slots, axis=1), moves.jumps.take(slots, axis=1) + states
        if moves.wins.size:
            self.wins[box] = moves.wins.take(slots, axis=1)

    def worths(self, saved_rolls: int) -> Mapping[Box, Values]:
        values = self._values[saved_rolls]
        return {box: gains + values.take(following) for box, (gains, following) in self._moves.items()}


def _together(variant: Variant, first: Indexes, second: Indexes) -> Indexes:
    """Combines two columns' `extra_standing`.

    A roll is extra once the category is filled in both. It is paid if it is in either, or in both if the bonus needs
    all.
    """
    if variant.extra_bonus and variant.extra_bonus.needs == "all":
        return np.minimum(first, second)
    return np.where(np.minimum(first, second) == NO_EXTRA, NO_EXTRA, np.maximum(first, second))


def solve(
    variant: Variant, graphs: Sequence[StateGraph], remainder: Remainder, progress: Progress | None = None
) -> ValueTable:
    """Fills a table from the full card backwards: all states with one open box, then all with two, and so on."""
    table = _blank_table(variant, graphs, remainder)
    open_boxes = np.zeros(1, np.uint16)
    for _, index in sorted((stride, index) for index, stride in enumerate(table.strides)):
        open_boxes = np.add.outer(graphs[index].open_boxes, open_boxes).ravel()
    size, done = block_size(variant, remainder), 1
    for count in range(1, remainder.open_boxes + 1):
        level = np.flatnonzero(open_boxes == count)
        for states in np.array_split(level, ceil(len(level) / size)):
            search = TurnSearch(variant, BestBoxes(variant, TableStates(variant, table, states)))
            for saved in range(table.most_saved(variant, count) + 1):
                table.values[saved, states] = search.before_the_turn(variant.rolls_in_turn(count) + saved)
            done += len(states)
            if progress:
                progress(done / len(open_boxes))
    return table


def _blank_table(variant: Variant, graphs: Sequence[StateGraph], remainder: Remainder) -> ValueTable:
    """Returns a table of zeros.

    The largest graph has the lowest digit, so that neighbouring states have much the same open boxes.
    """
    sizes = [graph.state_count for graph in graphs]
    order = sorted(range(len(graphs)), key=lambda index: -sizes[index])
    strides = [prod(sizes[other] for other in order[: order.index(index)]) for index in range(len(graphs))]
    dtype = precision(variant)

    def ready(moves: Moves, stride: int) -> Moves:
        return Moves(moves.row, moves.slots, moves.jumps * stride, moves.gains.astype(dtype), moves.wins.astype(dtype))

    placed = [
        graph._replace(moves=[ready(moves, stride) for moves in graph.moves])
        for graph, stride in zip(graphs, strides, strict=True)
    ]
    return ValueTable(placed, strides, np.zeros((remainder.most_saved + 1, prod(sizes)), dtype))
