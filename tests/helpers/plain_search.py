"""Best play by trying everything, through `placements` and `add_card`. It shares nothing with the solver.

Dice are held in the order of the game's set, with None for those that are rolled.
"""

from collections import Counter
from functools import cache
from itertools import product

from scorepad.rules.placements import Throw, placements, write
from scorepad.rules.totals import add_card


class PlainSearch:
    def __init__(self, variant):
        self.variant = variant
        self.pick = min if variant.ranking.lowest else max
        self.no_way = float("inf" if variant.ranking.lowest else "-inf")
        self.before_a_turn, self.best, self.outcomes = map(cache, (self._before_a_turn, self._best, self._outcomes))
        self.after_keeping, self.keeps = cache(self._after_keeping), cache(self._keeps)

    def tidy(self, dice):
        """Equal dice in a fixed order, so that what is the same is remembered as the same."""
        by_die = self.variant.dice_set.by_die
        alike = {faces: [face for face, own in zip(dice, by_die, strict=True) if own == faces] for faces in by_die}
        waiting = {
            faces: sorted(shown, key=lambda face: -1 if face is None else face) for faces, shown in alike.items()
        }
        return tuple(waiting[faces].pop() for faces in by_die)

    def _outcomes(self, kept):
        options = [
            faces if face is None else [face] for face, faces in zip(kept, self.variant.dice_set.by_die, strict=True)
        ]
        throws = Counter(map(self.tidy, product(*options)))
        return [(dice, ways / throws.total()) for dice, ways in throws.items()]

    def _before_a_turn(self, card, saved):
        if card.complete:
            return add_card(self.variant, card).total
        is_last = sum(column.count(None) for column in card.points) == 1
        rolls = (is_last and self.variant.last_turn_rolls) or self.variant.max_rolls
        return self.after_keeping(card, (None,) * self.variant.dice, 0, rolls + saved, None)

    def _after_keeping(self, card, kept, roll, rolls_left, announced):
        served = all(face is None for face in kept)
        return sum(
            chance * self.best(card, dice, Throw(tuple(sorted(dice)), roll + 1, announced, served), rolls_left - 1)
            for dice, chance in self.outcomes(kept)
        )

    def _best(self, card, dice, throw, rolls_left):
        wins = [placement for placement in placements(self.variant, card, throw) if placement.wins]
        if wins:
            return max(add_card(self.variant, write(card, throw, placement)).total for placement in wins)
        return self.pick(self.choices(card, dice, throw, rolls_left).values(), default=self.no_way)

    def choices(self, card, dice, throw, rolls_left):
        """By box id, or by the keep and what it announces."""
        found = {
            placement.box.id: self.before_a_turn(write(card, throw, placement), rolls_left * self.variant.save_rolls)
            for placement in placements(self.variant, card, throw)
        }
        for keep, box in product(self.keeps(dice) if rolls_left else (), [None, *self._announceable(card, throw)]):
            worth = self.after_keeping(card, keep, throw.roll, rolls_left, box or throw.announced)
            if worth != self.no_way:
                found[keep, box and box.id] = worth
        return found

    def _keeps(self, dice):
        return {self.tidy(keep) for keep in product(*((face, None) for face in dice)) if None in keep}

    def _announceable(self, card, throw):
        boxes = self.variant.boxes.values() if throw.roll == 1 and throw.announced is None else ()
        return [box for box in boxes if self.variant.columns[box.column].is_announced and card.points_in(box) is None]
