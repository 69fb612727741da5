"""Best play by trying everything, through `placements` and `add_card`. It shares nothing with the solver."""

from collections import Counter
from functools import cache
from itertools import combinations, product

from scorepad.rules.placements import Throw, placements, write
from scorepad.rules.totals import add_card

NO_WAY = float("-inf")


class PlainSearch:
    def __init__(self, variant):
        self.variant = variant
        self.before_a_turn, self.best, self.outcomes = map(cache, (self._before_a_turn, self._best, self._outcomes))

    def _outcomes(self, count):
        throws = Counter(tuple(sorted(dice)) for dice in product(range(1, self.variant.sides + 1), repeat=count))
        return [(dice, ways / self.variant.sides**count) for dice, ways in throws.items()]

    def _before_a_turn(self, card, rolls):
        if card.complete:
            return add_card(self.variant, card).total
        return self.after_keeping(card, (), 0, rolls, None)

    def after_keeping(self, card, kept, roll, rolls_left, announced):
        return sum(
            chance * self.best(card, Throw(tuple(sorted(kept + rolled)), roll + 1, announced, not kept), rolls_left - 1)
            for rolled, chance in self.outcomes(self.variant.dice - len(kept))
        )

    def _best(self, card, throw, rolls_left):
        wins = [placement for placement in placements(self.variant, card, throw) if placement.wins]
        if wins:
            return max(add_card(self.variant, write(card, throw, placement)).total for placement in wins)
        return max(self.choices(card, throw, rolls_left).values(), default=NO_WAY)

    def choices(self, card, throw, rolls_left):
        """By box id, or by the keep and what it announces."""
        variant = self.variant
        next_rolls = variant.max_rolls + rolls_left * variant.save_rolls
        found = {
            placement.box.id: self.before_a_turn(write(card, throw, placement), next_rolls)
            for placement in placements(variant, card, throw)
        }
        keeps = {keep for size in range(variant.dice) for keep in combinations(throw.dice, size)} if rolls_left else ()
        for keep, box in product(keeps, [None, *self._announceable(card, throw)]):
            worth = self.after_keeping(card, keep, throw.roll, rolls_left, box or throw.announced)
            if worth > NO_WAY:
                found[keep, box and box.id] = worth
        return found

    def _announceable(self, card, throw):
        boxes = self.variant.boxes.values() if throw.roll == 1 and throw.announced is None else ()
        return [box for box in boxes if self.variant.columns[box.column].is_announced and card.points_in(box) is None]
