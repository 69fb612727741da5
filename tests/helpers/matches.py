"""A match between a player who aims to win and one who aims for the mean, in a game of plain dice and plain turns.

As in duplicate bridge, each deal of dice is played twice, with the seats swapped. Equal players would win exactly half.
"""

import random
import statistics
from functools import cache


def match(game, deals, last_turns):
    """The share of first places for the one who aims to win in the last turns, and the 95% margin of that."""

    @cache
    def first_choice(card, dice, roll, rival):
        return card.advise(dice, roll=roll, rivals=rival and [rival]).choices[0]

    def after_a_turn(card, seed, rival=None):
        rng, kept = random.Random(seed), ()
        for roll in range(1, game.max_rolls + 1):
            dice = tuple(sorted([*kept, *rng.choices(game.faces[0], k=game.dice)[len(kept) :]]))
            best = first_choice(card, dice, roll, rival)
            if best.box:
                break
            kept = best.keep
        return card.play(dice, best.box, roll=roll)

    def after_turns(cards, deal, turns, aiming=None):
        cards = list(cards)
        for turn in turns:
            for seat in (0, 1):
                cards[seat] = after_a_turn(
                    cards[seat], f"{deal} {turn} {seat}", cards[1 - seat] if seat == aiming else None
                )
        return cards

    shares, turns = [], range(len(game.box_ids))
    for deal in range(deals):
        so_far = after_turns([game.card()] * 2, deal, turns[:-last_turns])
        winners = [game.rank(after_turns(so_far, deal, turns[-last_turns:], seat)).winners for seat in (0, 1)]
        shares.append(statistics.mean((seat in first) / len(first) for seat, first in enumerate(winners)))
    return statistics.mean(shares), 1.96 * statistics.stdev(shares) / deals**0.5
