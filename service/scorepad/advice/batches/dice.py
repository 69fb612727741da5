"""Rolling the dice for many players at once: at random, or in every way. Keeps are numbered, the smallest first."""

from functools import lru_cache
from itertools import accumulate, groupby, product
from typing import NamedTuple

import numpy as np

from scorepad.advice.batches.cards import sums_by
from scorepad.advice.keeps import Indexes, Marked, Values, keeps_of
from scorepad.rules.dice import DiceSet

NOTHING_KEPT = 0


class HeldDice(NamedTuple):
    """What players hold during a turn. A player is there several times if all that can happen is followed."""

    players: Indexes
    dice: Indexes  # the number of a keep before a roll, and of a hand after it
    chances: Values

    def take(self, items: Indexes) -> "HeldDice":
        return HeldDice(self.players.take(items), self.dice.take(items), self.chances.take(items))


class NumberedKeeps:
    def __init__(self, dice_set: DiceSet) -> None:
        keeps = keeps_of(dice_set)
        self._dice = len(dice_set.by_die)
        starts = [0, *accumulate(keeps.counts)]
        self._first_hand, self._count = starts[-2:]
        numbers = {keep: starts[len(keep)] + place for keep, place in keeps.place.items()}

        # Where each face of the next die leads. A whole hand stays as it is.
        self._faces = np.ones(self._count, np.int64)
        self._with_a_face = np.arange(self._count)[:, None].repeat(max(map(len, dice_set.kinds)), axis=1)
        for size, by_kind in enumerate(keeps.with_a_face):
            for places, by_face in by_kind:
                self._faces[starts[size] + places] = len(by_face)
                self._with_a_face[starts[size] + places, : len(by_face)] = starts[size + 1] + np.array(by_face).T

        # By hand, its keeps in the order in which advice lists equals. Short rows are filled with the empty keep.
        by_hand = [[numbers[keep] for keep in _keeps_within(hand)] for hand in numbers if len(hand) == self._dice]
        self.of_hands = np.full((len(by_hand), max(map(len, by_hand))), NOTHING_KEPT, np.int32)
        for row, own in zip(self.of_hands, by_hand, strict=True):
            row[: len(own)] = own

    def rolled(self, kept: HeldDice, random_numbers: Indexes) -> HeldDice:
        """Returns the hands after one roll. Each die takes one digit of its player's random number."""
        dice, rest = kept.dice, random_numbers
        for _ in range(self._dice):
            rest, faces = np.divmod(rest, self._faces.take(dice))
            dice = self._with_a_face.take(dice * self._with_a_face.shape[1] + faces)
        return kept._replace(dice=dice - self._first_hand)

    def rolled_in_every_way(self, kept: HeldDice) -> HeldDice:
        players, dice, chances = kept
        for _ in range(self._dice):
            counts = self._faces.take(dice)
            items, faces = repeated_indexes(counts)
            codes = players.take(items) * self._count + self._with_a_face[dice.take(items), faces]
            codes, kinds = np.unique(codes, return_inverse=True)
            chances = sums_by(kinds, (chances / counts).take(items))
            players, dice = np.divmod(codes, self._count)
        return HeldDice(players, dice - self._first_hand, chances)


numbered_keeps = lru_cache(maxsize=2)(NumberedKeeps)


def repeated_indexes(counts: Indexes) -> tuple[Indexes, Indexes]:
    """Repeats each index by its count, and numbers the copies: [2, 1] gives [0, 0, 1] and [0, 1, 0]."""
    items = np.arange(len(counts)).repeat(counts)
    return items, np.arange(len(items)) - (counts.cumsum() - counts).take(items)


def _keeps_within(hand: Marked) -> list[Marked]:
    """Returns what `Keeps.among` does, without going through equal keeps."""
    runs = [tuple(alike) for _, alike in groupby(hand)]
    keeps = [sum(parts, ()) for parts in product(*([run[:count] for count in range(len(run) + 1)] for run in runs))]
    return sorted(sorted(keeps), key=len)[:-1]
