"""By how much an estimate falls short of what its advice goes on to score.

Each subgame is solved as if it had to take every roll, whereas a player chooses among them all. So in each turn, the
search finds more than the estimate had promised. Some games are played, and these surpluses are added up from the end.
That has the same mean as the final total less the estimate, but the luck of the dice is nearly gone from it.
"""

from collections.abc import Sequence
from math import fsum

import numpy as np

from scorepad.advice.batches.cards import CardBatch, StartingCard
from scorepad.advice.batches.estimates import EstimateStrategy
from scorepad.advice.batches.simulation import play_at_random
from scorepad.advice.batches.turns import blocks, by_value
from scorepad.advice.batches.work import games_within
from scorepad.advice.search import TurnSearch
from scorepad.advice.stops import BestBoxes
from scorepad.advice.tables import Term
from scorepad.rules.cards import Card
from scorepad.rules.totals import add_card
from scorepad.rules.variant import Variant

_BUDGETS = ((128, 10 * 10**9), (2, 25 * 10**9))  # games and steps: even two games remove most of the error
_SEED = (0,)


def measure_shortfalls(variant: Variant, terms: Sequence[Term]) -> list[float]:
    """Returns what to add to an estimated total, by the number of open boxes.

    All are 0 if the budget does not allow even one game to be played.
    """
    card = Card.new(variant)
    start = StartingCard(variant, card, add_card(variant, card).total)
    games = max(min(games, games_within(steps, [start], is_estimated=True)) for games, steps in _BUDGETS)
    if not games:
        return [0.0] * (len(start.boxes) + 1)
    strategy = EstimateStrategy(start, terms)
    cards = strategy.first_cards(games)
    surpluses, still_playing = [], []
    for turn in range(1, len(start.boxes) + 1):
        playing = cards.take(np.flatnonzero(cards.won_in == 0))
        still_playing.append(max(playing.size, 1))
        surpluses.append(_surplus(strategy, playing, turn) if playing.size else 0.0)
        play_at_random(strategy, cards, turn, _SEED)
    by_turn = [fsum(surpluses[turn:]) / count for turn, count in enumerate(still_playing, start=1)]
    return [0.0, *(round(variant.ranking.sign * points, 3) for points in reversed(by_turn))]


def _surplus(strategy: EstimateStrategy, cards: CardBatch, turn: int) -> float:
    """Returns how much more the search of this turn expects than the estimate, for all the cards together."""
    variant = strategy.start.variant
    rolls = variant.rolls_in_turn(len(strategy.start.boxes) - turn + 1)
    searched = np.empty(cards.size)
    for players, places, positions in blocks(strategy, cards):
        search = TurnSearch(variant, BestBoxes(variant, positions))
        for saved, items in by_value(cards.saved_rolls.take(players)):
            searched[players.take(items)] = search.before_the_turn(rolls + saved).take(places.take(items))
    return fsum((searched - strategy.to_come(cards)).tolist())
