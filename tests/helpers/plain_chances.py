"""Chances by trying everything, one card at a time, through `placements`, `add_card` and `rank`."""

from collections import Counter
from functools import cache
from itertools import product
from math import prod

from scorepad.advice.advising import Adviser
from scorepad.advice.results import Keep
from scorepad.rules.placements import Throw, write
from scorepad.rules.standings import Result, rank
from scorepad.rules.totals import add_card
from tests.helpers.plain_search import PlainSearch
from tests.helpers.small_games import name_of


def result_of(variant, card):
    return Result(None, card, add_card(variant, card))


def final_cards(variant, first_card):
    """The chance of each last card, for a player who always takes the first choice of the advice."""
    dice_of = PlainSearch(variant)

    @cache
    def from_a_card(card, saved):
        if card.complete:
            return {card: 1.0}
        rolls = variant.rolls_in_turn(card.open_boxes) + saved
        adviser = Adviser(variant, card, add_card(variant, card).total, rolls - 1)

        @cache
        def after_keeping(kept, roll, announced):
            found, served = Counter(), all(face is None for face in kept)
            for dice, chance in dice_of.outcomes(kept):
                throw = Throw(tuple(sorted(dice)), roll, announced, served)
                for last, then in after_a_roll(dice, throw).items():
                    found[last] += chance * then
            return found

        @cache
        def after_a_roll(dice, throw):
            move = adviser.choices(throw, rolls - throw.roll, dice)[0].move
            if isinstance(move, Keep):
                return after_keeping(name_of(dice_of, dice, move)[0], throw.roll + 1, move.announce or throw.announced)
            return from_a_card(write(card, throw, move), (rolls - throw.roll) * variant.save_rolls)

        return after_keeping((None,) * variant.dice, 1, None)

    return from_a_card(first_card, 0)


def share_of_first_place(variant, firsts, lasts):
    """That of the first player, who is to move. Each went from a card of `firsts` to one of `lasts`."""
    wins = [
        (first.open_boxes - last.open_boxes, seat)
        for seat, (first, last) in enumerate(zip(firsts, lasts, strict=True))
        if last.win
    ]
    if wins:
        return float(min(wins)[1] == 0)
    ranks = rank(variant, [result_of(variant, last) for last in lasts]).ranks
    return (ranks[0] == 1) / ranks.count(1)


def chance_against(variant, card, rivals):
    """What gives the chance of first place for each way to finish the card."""
    meetings = list(product(*(final_cards(variant, rival).items() for rival in rivals)))
    return lambda last: sum(
        prod(chance for _, chance in met)
        * share_of_first_place(variant, [card, *rivals], [last, *(each for each, _ in met)])
        for met in meetings
    )


class PlainSearchForAnAim(PlainSearch):
    """It seeks the most of `success`, which is asked of complete cards."""

    def __init__(self, variant, success):
        super().__init__(variant)
        self.success, self.pick, self.no_way = success, max, float("-inf")

    def _before_a_turn(self, card, saved):
        return self.success(card) if card.complete else super()._before_a_turn(card, saved)

    def _best(self, card, dice, throw, rolls_left):
        return max(self.choices(card, dice, throw, rolls_left).values(), default=self.no_way)
