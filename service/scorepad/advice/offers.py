"""The offers: what each hand would put in each box, whatever the card. They are numbered, so arrays can hold them."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from scorepad.advice.keeps import Flags, Indexes, keeps_of
from scorepad.advice.search import settled_roll
from scorepad.rules.jokers import ALL_OPENINGS, JokerScore, Openings, joker_scores, kind_of
from scorepad.rules.parts import ColumnPoints, Dice, Ending, with_points
from scorepad.rules.placements import is_blocked
from scorepad.rules.scoring import Score, Scorer, Scores, on_roll
from scorepad.rules.variant import Variant, once_per_variant

FORBIDDEN = 0
"""The index that no offer has. It is worth minus infinity."""


class Offer(NamedTuple):
    points: int
    earns_extra: bool = False
    wins: bool = False

    def taken(self, variant: Variant, held: ColumnPoints, row: int) -> tuple[ColumnPoints, bool]:
        """Returns the column with this offer written in an open box, and whether that wins the game."""
        if variant.may_void_a_score and is_blocked(variant, held, row, self.points):
            return with_points(held, row, 0), False
        return with_points(held, row, self.points), self.wins


class Hands(NamedTuple):
    """What each hand offers each row after one ending.

    An extra roll's offers depend on the card, so each way that it can be played is added as one more hand: a stand-in.
    """

    offers: list[Indexes]  # by row, then by hand
    extra: Indexes  # the hands that meet the extra category
    stand_ins: Indexes  # by such a hand, then by the card's `extra_standing` times 8 plus its openings
    openings: Indexes  # by row, then by such a hand: the bit of `ALL_OPENINGS` that an open box sets


class _Classes(NamedTuple):
    """The different scores of one category, and which of them each hand has."""

    scores: list[Scores]
    of_hands: Indexes


class Offers:
    def __init__(self, variant: Variant) -> None:
        self.index: list[dict[Offer, int]] = [{} for _ in variant.categories]  # by row
        self._hands = keeps_of(variant.dice_set).hands
        self._classes = _classes_by_row(variant.scorer, self._hands)
        self.after: dict[Ending, Hands] = {}
        alike: dict[tuple[tuple[Score, ...], ...], Hands] = {}
        for ending in _endings(variant):
            scores = tuple(tuple(on_roll(each, *ending) for each in classes.scores) for classes in self._classes)
            if scores not in alike:
                alike[scores] = self._hands_after(variant, ending, scores)
            self.after[ending] = alike[scores]
        if variant.scored_dice < variant.dice:  # a card may hold dice that advice would not have chosen
            for row, possible in enumerate(variant.scorer.possible):
                for points, earns_extra in product(possible, {False, bool(variant.extra_bonus)}):
                    self._number(row, Offer(points, earns_extra))
        self.voided = list(map(self._voided, variant.rows.values())) if variant.may_void_a_score else []

    def _number(self, row: int, offer: Offer) -> int:
        return self.index[row].setdefault(offer, len(self.index[row]) + 1)

    def _voided(self, row: int) -> Indexes:
        """Returns, for each offer, the offer that it becomes when a rule makes the box take 0."""
        for offer in list(self.index[row]):
            self._number(row, Offer(0, offer.earns_extra))
        return np.array([FORBIDDEN, *(self.index[row][Offer(0, offer.earns_extra)] for offer in self.index[row])])

    def _hands_after(self, variant: Variant, ending: Ending, scores: Sequence[Sequence[Score]]) -> Hands:
        count, rows = len(self._hands), variant.rows.values()
        offers = [self._own(row, scores[row], np.arange(count), earns_extra=False) for row in rows]
        nothing = np.empty(0, np.intp)
        if variant.extra_row is None:
            return Hands(offers, nothing, nothing, nothing)
        is_met = np.array([score.met for score in scores[variant.extra_row]])
        extra = np.flatnonzero(is_met[self._classes[variant.extra_row].of_hands])
        if variant.joker and len(extra):
            return self._with_jokers(variant, ending, offers, extra)
        paid = [self._own(row, scores[row], extra, earns_extra=True) for row in rows]
        stand_ins = np.repeat([extra, extra, count + np.arange(len(extra))], len(ALL_OPENINGS), axis=0).T
        return Hands(list(map(np.concatenate, zip(offers, paid, strict=True))), extra, stand_ins, nothing)

    def _own(self, row: int, scores: Sequence[Score], hands: Indexes, earns_extra: bool) -> Indexes:
        classes = self._classes[row].of_hands[hands]
        numbers = np.zeros(len(scores), np.uint16)
        for each in np.flatnonzero(np.bincount(classes)).tolist():
            numbers[each] = self._number(row, Offer(scores[each].points, earns_extra, scores[each].wins))
        return numbers[classes]

    def _with_jokers(self, variant: Variant, ending: Ending, offers: list[Indexes], extra: Indexes) -> Hands:
        rows, jokers = variant.rows.values(), [self._hands[place] for place in extra]
        further: dict[tuple[int, ...], int] = {}
        stand_ins = []
        for place, dice in zip(extra, jokers, strict=True):
            ways = [
                tuple(self._as_a_joker(row, score, is_paid) for row, score in enumerate(scores))
                for is_paid, scores in product([False, bool(variant.extra_bonus)], _by_openings(variant, dice, ending))
            ]
            numbers = [further.setdefault(way, len(self._hands) + len(further)) for way in ways]
            stand_ins.append([place] * len(ALL_OPENINGS) + numbers)
        offers = list(map(np.concatenate, zip(offers, np.array(list(further)).T, strict=True)))
        bits = [[ALL_OPENINGS.index(Openings.among(variant, dice[0], [row])) for dice in jokers] for row in rows]
        return Hands(offers, extra, np.array(stand_ins), np.array(bits, np.uint8))

    def _as_a_joker(self, row: int, score: JokerScore | None, is_paid: bool) -> int:
        return self._number(row, Offer(score.points, is_paid and score.bonus, score.wins)) if score else FORBIDDEN


offers_of = once_per_variant(Offers)


class OfferArrays(NamedTuple):
    """The fields of one row's offers, by their index."""

    points: Indexes
    earns_extra: Flags
    wins: Flags


@once_per_variant
def offer_arrays(variant: Variant) -> list[OfferArrays]:
    """Returns the offers of each row as arrays."""
    return [OfferArrays(*map(np.array, zip(Offer(0), *offers, strict=True))) for offers in offers_of(variant).index]


def _by_openings(variant: Variant, dice: Dice, ending: Ending) -> list[list[JokerScore | None]]:
    """Returns what a joker scores under each of `ALL_OPENINGS`, by row.

    A row whose kind is not open has no worth anyway. It borrows a score, so that more openings look alike, and share
    one stand-in.
    """
    by_row = []
    for row, category in enumerate(variant.categories):
        scores, kind = dict(joker_scores(variant, row, dice, ending)), kind_of(category, dice[0])
        by_row.append([scores.get(each._replace(**{kind: True})) for each in ALL_OPENINGS])
    return list(map(list, zip(*by_row, strict=True)))


def _endings(variant: Variant) -> list[Ending]:
    last = settled_roll(variant) if variant.save_rolls else min(settled_roll(variant), variant.most_rolls)
    served = [Ending(roll, served=True) for roll in range(2, last + 1)] if variant.asks_if_served else []
    return [*map(Ending, range(1, last + 1)), *served]


_CLASSES: WeakKeyDictionary[Scorer, list[_Classes]] = WeakKeyDictionary()


def _classes_by_row(scorer: Scorer, hands: list[Dice]) -> list[_Classes]:
    """Returns each row's different scores, and which of them each hand has. Subgames share these with their game."""
    if scorer not in _CLASSES:
        found = []
        for in_row in zip(*map(scorer.scores, hands), strict=True):
            distinct: dict[Scores, int] = {}
            of_hands = np.array([distinct.setdefault(scores, len(distinct)) for scores in in_row], np.uint16)
            found.append(_Classes(list(distinct), of_hands))
        _CLASSES[scorer] = found
    return _CLASSES[scorer]
