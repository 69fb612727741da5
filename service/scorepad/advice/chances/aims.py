"""Play for the chance of reaching a total, or of winning.

It is the solver's search with another worth at the end. A position is now a state together with the total so far, so
there are too many for a whole game, and those that can follow the card are listed for each request.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from scorepad.advice.batches.cards import CardBatch, StartingCard, distinct
from scorepad.advice.batches.strategies import Strategy
from scorepad.advice.chances.first_place import Finishes, chances_by_card, is_ranked_by_the_total, order_of_play
from scorepad.advice.chances.forecasts import most_games
from scorepad.advice.chances.outcomes import all_outcomes, played_outcomes
from scorepad.advice.chances.work import (
    DEFAULT_GAMES,
    MOST_WORK_OF_LATE_TABLES,
    MOST_WORK_OF_RIVALS_GAMES,
    StepsLeft,
    TooManySteps,
    work_of_cards,
    work_of_searches,
)
from scorepad.advice.keeps import Flags, Indexes, Values
from scorepad.advice.lookahead import strategy_between_turns, work_of_late_tables
from scorepad.advice.offers import offer_arrays
from scorepad.advice.results import Aim
from scorepad.advice.search import TurnSearch
from scorepad.advice.stops import BestBoxes, Positions
from scorepad.advice.work import block_size, remainder_of
from scorepad.rules.parts import Box

_NO_CARD = -1
_FEWEST_RIVALS_GAMES = 100


class Chances(NamedTuple):
    """What each offer of the turn at hand is worth, as the chance of the aim. A complete card has its own `chance`."""

    position: Positions | None
    chance: float
    exact: bool  # else the rivals' games were played out


class _TurnAhead(NamedTuple):
    cards: CardBatch  # before it
    following: dict[Box, Indexes]  # by offer and card, the place among the next turn's cards


class _ChancePositions:
    def __init__(self, strategy: Strategy, turn: _TurnAhead, places: Indexes, chances_after: Values) -> None:
        by_the_mean = strategy.positions(turn.cards.take(places))
        self.open: dict[Box, Flags] = by_the_mean.open
        self.extra = by_the_mean.extra
        self.wins: dict[Box, Values] = {}  # an outright win is taken for its chance, like any other box
        self._following = {box: turn.following[box].take(places, axis=1) for box in self.open}
        self._chances_after = chances_after

    def worths(self, saved_rolls: int) -> Mapping[Box, Values]:
        chances = self._chances_after[min(saved_rolls, len(self._chances_after) - 1)]
        return {box: chances.take(following) for box, following in self._following.items()}


def chances_of(aim: Aim, strategy: Strategy, rolls_left: int) -> Chances:
    """Returns each offer's chance of reaching the aim. Raises `TooManySteps` if the search would pass its budget."""
    start, variant = strategy.start, strategy.start.variant
    if not strategy.exact:
        raise TooManySteps
    by_the_total = not aim.rivals or is_ranked_by_the_total(variant)
    turns, last_cards = _turns_ahead(strategy, rolls_left, by_the_total)
    has_won = [turn.cards.take(np.flatnonzero(turn.cards.won_in)) for turn in turns[1:]]
    success, exact = _measure_of(aim, start)
    of_finished_cards = success(CardBatch.joined([*has_won, last_cards]))
    by_turn = np.split(of_finished_cards, np.cumsum([won.size for won in has_won], dtype=int))
    if not turns:
        return Chances(None, by_turn[-1].item(), exact)

    chances = _with_no_card(by_turn[-1][None])
    size = block_size(variant, remainder_of(variant, start.card, rolls_left))
    for number in reversed(range(1, len(turns))):
        turn, rolls = turns[number], variant.rolls_in_turn(len(turns) - number)
        before = np.empty((_most_saved(start, rolls_left, number) + 1, turn.cards.size))
        before[:, turn.cards.won_in > 0] = by_turn[number - 1]
        playing = np.flatnonzero(turn.cards.won_in == 0)
        for first in range(0, len(playing), size):
            places = playing[first : first + size]
            search = TurnSearch(variant, BestBoxes(variant, _ChancePositions(strategy, turn, places, chances)))
            for saved, by_card in enumerate(before):
                by_card[places] = search.before_the_turn(rolls + saved)
        chances = _with_no_card(before)
    return Chances(_ChancePositions(strategy, turns[0], np.arange(1), chances), 0.0, exact)


def _turns_ahead(strategy: Strategy, rolls_left: int, by_the_total: bool) -> tuple[list[_TurnAhead], CardBatch]:
    """Returns each turn with the different cards that can begin it, and the cards that can be left after the last."""
    start = strategy.start
    steps, cards, turns = StepsLeft(start), strategy.first_cards(1), []
    for number in range(1, len(start.boxes) + 1):
        steps.spend(work_of_searches(start, cards.size, _most_saved(start, rolls_left, number - 1)), number)
        players = {box: np.flatnonzero(flags & (cards.won_in == 0)) for box, flags in start.next_boxes(cards).items()}
        offers = {box: len(offer_arrays(start.variant)[box.row].points) - 1 for box in players}
        counts = [offers[box] * len(players[box]) for box in players]
        steps.spend(work_of_cards(sum(counts)), number)

        moved = CardBatch.joined(
            [_with_every_offer(strategy, cards, box, players[box], number) for box in players] or [cards]
        )
        held = [] if by_the_total else [*moved.offers, *moved.extras]
        examples, kinds = distinct(moved.size, [*moved.states, moved.totals, moved.won_in, *held])
        following = {box: np.full((offers[box] + 1, cards.size), _NO_CARD) for box in players}
        for box, own in zip(players, np.split(kinds, np.cumsum(counts, dtype=int)), strict=False):
            following[box][1:, players[box]] = own.reshape(offers[box], -1)
        turns.append(_TurnAhead(cards, following))
        cards = moved.take(examples)
    return turns, cards


def _with_every_offer(strategy: Strategy, cards: CardBatch, box: Box, players: Indexes, turn: int) -> CardBatch:
    """Returns all these players' cards with the box's first offer, then with its second, and so on."""
    offers = np.arange(1, len(offer_arrays(strategy.start.variant)[box.row].points))
    moved = cards.take(np.tile(players, len(offers)))
    if moved.size:
        strategy.write(moved, box, np.arange(moved.size), offers.repeat(len(players)), turn)
    return moved


def _most_saved(start: StartingCard, rolls_left: int, turns_played: int) -> int:
    variant = start.variant
    return rolls_left + max(turns_played - 1, 0) * (variant.max_rolls - 1) if variant.save_rolls else 0


def _with_no_card(chances: Values) -> Values:
    """Adds a last column of minus infinity, for the offers that cannot be taken."""
    return np.pad(chances, ((0, 0), (0, 1)), constant_values=-np.inf)


def _measure_of(aim: Aim, start: StartingCard) -> tuple[Callable[[CardBatch], Values], bool]:
    """Returns a function that gives finished cards their chance of success, and whether that is exact."""
    variant, sign = start.variant, start.variant.ranking.sign
    if (target := aim.target) is not None:
        return lambda cards: (sign * cards.totals >= sign * target).astype(float), True
    rivals, exact = _finishes_of([StartingCard(variant, rival.card, rival.totals.total) for rival in aim.rivals])
    return lambda cards: chances_by_card(variant, [Finishes(start, cards, np.ones(cards.size)), *rivals])[0], exact


def _finishes_of(rivals: Sequence[StartingCard]) -> tuple[list[Finishes], bool]:
    """Returns the cards that each rival may finish with, in the order of play, and whether those are exact.

    For a rival with too many outcomes to list, random games are played instead.
    """
    variant, finishes, exact = rivals[0].variant, [], True
    if work_of_late_tables(rivals) > MOST_WORK_OF_LATE_TABLES:
        raise TooManySteps
    for seat in order_of_play(rivals):
        strategy = strategy_between_turns(rivals[seat])
        try:
            outcomes = all_outcomes(strategy, StepsLeft(rivals[seat], len(rivals)))
        except TooManySteps:
            games = min(most_games(variant, rivals, MOST_WORK_OF_RIVALS_GAMES), DEFAULT_GAMES)
            if games < _FEWEST_RIVALS_GAMES:
                raise
            outcomes, exact = played_outcomes(strategy, games, (seat,)), False
        finishes.append(Finishes(outcomes.start, outcomes.cards, outcomes.weights))
    return finishes, exact
