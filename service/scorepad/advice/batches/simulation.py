"""Playing games out with random dice. A game's dice depend on the seed and on its number, never on its neighbours."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from scorepad.advice.batches.cards import CardBatch
from scorepad.advice.batches.dice import HeldDice, numbered_keeps
from scorepad.advice.batches.strategies import Strategy
from scorepad.advice.batches.turns import play_turn, write_all
from scorepad.advice.keeps import Indexes


def play_to_the_end(strategy: Strategy, games: int, seed: Sequence[int]) -> CardBatch:
    cards = strategy.first_cards(games)
    for turn in range(1, len(strategy.start.boxes) + 1):
        play_at_random(strategy, cards, turn, seed)
    return cards


def play_at_random(strategy: Strategy, cards: CardBatch, turn: int, seed: Sequence[int]) -> None:
    """Plays one turn on each card that has not won yet, in place."""
    keeps, playing = numbered_keeps(strategy.start.variant.dice_set), np.flatnonzero(cards.won_in == 0)

    @cache
    def random_numbers(rolls_left: int) -> Indexes:
        """Returns 63 random bits for each card. numpy keeps this raw stream the same between versions."""
        stream = np.random.PCG64([*seed, turn, rolls_left])
        return (stream.random_raw(cards.size) >> np.uint64(1)).astype(np.int64).take(playing)

    def roll(kept: HeldDice, rolls_left: int) -> HeldDice:
        return keeps.rolled(kept, random_numbers(rolls_left).take(kept.players))

    if len(playing):
        ends = play_turn(strategy, cards.take(playing), turn, roll)
        write_all(strategy, cards, ends._replace(players=playing.take(ends.players)), turn)
