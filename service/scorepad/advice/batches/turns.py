"""One turn on many cards, with each move the one that advice puts first."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from scorepad.advice.batches.cards import CardBatch, StartingCard
from scorepad.advice.batches.dice import NOTHING_KEPT, HeldDice, numbered_keeps
from scorepad.advice.batches.strategies import Strategy
from scorepad.advice.keeps import Flags, Indexes, Values
from scorepad.advice.search import TurnSearch, settled_roll
from scorepad.advice.stops import BestBoxes, Positions
from scorepad.advice.work import block_size, remainder_of
from scorepad.rules.parts import Box, Ending

_UNANNOUNCED = -1
_VALUES_AT_A_TIME = 100_000  # so that they stay in the processor's cache

Roller = Callable[[HeldDice, int], HeldDice]
"""Takes keeps, and how many rolls are left after this one. It returns the hands that are rolled."""


class TurnEnds(NamedTuple):
    """How players' turns ended."""

    players: Indexes
    boxes: Indexes  # by their place among those of the starting card
    offers: Indexes
    saved_rolls: Indexes
    chances: Values

    def take(self, items: Indexes) -> "TurnEnds":
        return TurnEnds._make(array.take(items) for array in self)


class _Roll(NamedTuple):
    """One roll of a turn. They compare by `rolls_left` first, so the greatest is the next to be played."""

    rolls_left: int
    ending: Ending
    announced: int = _UNANNOUNCED


def play_turn(strategy: Strategy, cards: CardBatch, turn: int, roller: Roller) -> TurnEnds:
    """Plays one turn on each card, and returns how it ended. `turn` counts from 1, and a player is a card's index."""
    start, variant = strategy.start, strategy.start.variant
    rolls = variant.rolls_in_turn(len(start.boxes) - turn + 1)
    ends: list[TurnEnds] = []
    for players, places, positions in blocks(strategy, cards):
        position_of = np.empty(cards.size, np.intp)
        position_of[players] = places
        waiting: dict[_Roll, list[HeldDice]] = defaultdict(list)
        for saved, items in by_value(cards.saved_rolls.take(players)):
            nothing = HeldDice(players.take(items), np.full(len(items), NOTHING_KEPT), np.ones(len(items)))
            waiting[_Roll(rolls + saved - 1, Ending(1))].append(nothing)
        moves = _BestMoves(start, positions, position_of)
        while waiting:
            roll = max(waiting)
            held = roller(HeldDice(*map(np.concatenate, zip(*waiting.pop(roll), strict=True))), roll.rolls_left)
            if roll.rolls_left:
                held, rolling_on = moves.keep(roll, held)
                for following, kept in rolling_on:
                    waiting[following].append(kept)
            if len(held.players):
                ends.append(moves.score(roll, held))
    return TurnEnds(*map(np.concatenate, zip(*ends, strict=True)))


def write_all(strategy: Strategy, cards: CardBatch, ends: TurnEnds, turn: int) -> None:
    """Writes each turn's end on its player's card, in place. No player may have two."""
    for box, items in by_value(ends.boxes):
        strategy.write(cards, strategy.start.boxes[box], ends.players.take(items), ends.offers.take(items), turn)
    cards.saved_rolls[ends.players] = ends.saved_rolls


def blocks(strategy: Strategy, cards: CardBatch) -> Iterator[tuple[Indexes, Indexes, Positions]]:
    """Yields the cards in blocks that are searched at once: their indexes, the position of each, and the positions."""
    variant = strategy.start.variant
    size = block_size(variant, remainder_of(variant, strategy.start.card, variant.max_rolls - 1))
    examples, kinds = strategy.alike(cards)
    for block, players in by_value(kinds // size):
        first = block * size
        yield players, kinds.take(players) - first, strategy.positions(cards.take(examples[first : first + size]))


def by_value(values: Indexes) -> Iterator[tuple[int, Indexes]]:
    """Yields each value that occurs, the lowest first, with the indexes where it does."""
    if not len(values):
        return
    order = np.argsort(values, kind="stable")
    for items in np.split(order, np.flatnonzero(np.diff(values.take(order))) + 1):
        yield int(values[items[0]]), items


class _BestMoves:
    """Picks moves as `Adviser` ranks them: wins first, then by the rounded value, then boxes before keeps."""

    def __init__(self, start: StartingCard, positions: Positions, position_of: Indexes) -> None:
        self._start, self._variant, self._wins, self._position_of = start, start.variant, positions.wins, position_of
        self._boxes = BestBoxes(start.variant, positions)
        self._search = TurnSearch(start.variant, self._boxes, asked_often=True)

    def keep(self, roll: _Roll, held: HeldDice) -> tuple[HeldDice, list[tuple[_Roll, HeldDice]]]:
        """Returns the players who stop, and those who roll on with their keeps, grouped by their next roll."""
        variant, positions = self._variant, self._position_of.take(held.players)
        stop = self._boxes.at(roll.ending, roll.rolls_left, self._box(roll.announced))
        best = _as_shown(stop.best[held.dice, positions])
        if stop.wins is not None:
            best[np.isfinite(stop.wins[held.dice, positions])] = np.inf
        keeps, announced = np.full(len(best), -1), np.full(len(best), roll.announced)
        may_announce = sorted(map(self._start.index.__getitem__, self._boxes.announceable))
        for box in [roll.announced, *(may_announce if roll.ending.roll == 1 else ())]:
            worths = np.concatenate(self._search.of_keeps(roll.ending.roll, roll.rolls_left, self._box(box)))
            found, worth = self._best_keeps(worths, held.dice, positions)
            is_better = worth > best
            best[is_better], keeps[is_better], announced[is_better] = worth[is_better], found[is_better], box

        rolling = np.flatnonzero(keeps >= 0)
        kept = held._replace(dice=keeps).take(rolling)
        is_served = (kept.dice == NOTHING_KEPT) & variant.asks_if_served
        number = min(roll.ending.roll + 1, settled_roll(variant))
        rolling_on = [
            (_Roll(roll.rolls_left - 1, Ending(number, served=code % 2 == 1), code // 2), kept.take(items))
            for code, items in by_value(2 * announced.take(rolling) + is_served)
        ]
        return held.take(np.flatnonzero(keeps < 0)), rolling_on

    def score(self, roll: _Roll, held: HeldDice) -> TurnEnds:
        positions, worths = self._position_of.take(held.players), self._boxes.worths(roll.rolls_left)
        offered = dict(self._boxes.offered(roll.ending, self._box(roll.announced), held.dice, positions))
        by_box = np.array([worths[box][offers, positions] for box, offers in offered.items()])
        if self._wins:
            wins = np.full(by_box.shape, -np.inf)
            for row, (box, offers) in zip(wins, offered.items(), strict=True):
                row[:] = self._wins[box][offers, positions] if box in self._wins else -np.inf
            can_win: Flags = np.isfinite(wins).any(axis=0)
            by_box = np.where(can_win, wins, by_box)
        chosen = _as_shown(by_box).argmax(axis=0)
        boxes = np.array([self._start.index[box] for box in offered]).take(chosen)
        offers = np.array(list(offered.values()))[chosen, np.arange(len(chosen))]
        saved = np.full(len(chosen), roll.rolls_left * self._variant.save_rolls)
        return TurnEnds(held.players, boxes, offers, saved, held.chances)

    def _best_keeps(self, worths: Values, hands: Indexes, positions: Indexes) -> tuple[Indexes, Values]:
        """Returns the best keep from each hand in its position, and its rounded value."""
        of_hands = numbered_keeps(self._variant.dice_set).of_hands
        best = np.empty(len(hands), np.intp)
        step = _VALUES_AT_A_TIME // of_hands.shape[1]
        for first in range(0, len(hands), step):
            some = slice(first, first + step)
            places = of_hands.take(hands[some], axis=0).astype(np.intp) * worths.shape[1] + positions[some, None]
            best[some] = of_hands[hands[some], _as_shown(worths.take(places)).argmax(axis=1)]
        return best, _as_shown(worths[best, positions])

    def _box(self, index: int) -> Box | None:
        return None if index == _UNANNOUNCED else self._start.boxes[index]


def _as_shown(worths: Values) -> Values:
    """Returns the values in whole thousandths of a point, to which advice rounds before it ranks."""
    thousandths: Values = np.multiply(worths, 1000, dtype=np.float64)
    return np.rint(thousandths, out=thousandths)
