"""The ways in which a card can end if its player follows the advice: all of them, or those of some games."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from scorepad.advice.batches.cards import OPEN, CardBatch, StartingCard, distinct, sums_by
from scorepad.advice.batches.dice import numbered_keeps, repeated_indexes
from scorepad.advice.batches.simulation import play_to_the_end
from scorepad.advice.batches.strategies import Strategy
from scorepad.advice.batches.turns import TurnEnds, play_turn, write_all
from scorepad.advice.chances.first_place import is_ranked_by_the_total
from scorepad.advice.chances.work import StepsLeft, TooManySteps, work_of_cards, work_of_every_roll
from scorepad.advice.keeps import Flags, Indexes, Values
from scorepad.advice.offers import offer_arrays
from scorepad.rules.parts import Box

_SOME_OFFER = OPEN + 1


class Outcomes(NamedTuple):
    start: StartingCard
    cards: CardBatch  # a box that makes no difference to a bonus or to the ranking may hold anything
    weights: Values  # each card's chance, or 1 for each game
    offers: list[Values]  # by box, the weight of each offer that it ends with


def played_outcomes(strategy: Strategy, games: int, seed: Sequence[int]) -> Outcomes:
    cards, weights = play_to_the_end(strategy, games, seed), np.ones(games)
    offers = [_by_offer(strategy.start, box, cards, weights) for box in strategy.start.boxes]
    return Outcomes(strategy.start, cards, weights, offers)


def all_outcomes(strategy: Strategy, steps: StepsLeft) -> Outcomes:
    """Returns every outcome with its chance. Raises `TooManySteps` as soon as there prove to be too many.

    Cards that differ only in boxes that no rule reads again are made one, which keeps their number small.
    """
    if not strategy.exact:
        raise TooManySteps
    start = strategy.start
    cards = strategy.first_cards(1)
    chances: Values = np.ones(1)
    offers: list[Values] = [np.zeros(len(offer_arrays(start.variant)[box.row].points)) for box in start.boxes]
    still_read = _boxes_still_read(start)
    for turn in range(1, len(start.boxes) + 1):
        before = cards.offers == OPEN
        cards, chances, sources = _after_a_turn(strategy, cards, chances, turn, steps)
        for index, box in enumerate(start.boxes):
            is_new: Flags = before[index].take(sources) & (cards.offers[index] != OPEN)
            offers[index] += _by_offer(start, box, cards, chances * is_new)
            if box not in still_read:
                cards.offers[index, is_new] = _SOME_OFFER
        cards.saved_rolls[(cards.won_in > 0) | (turn == len(start.boxes))] = 0
        keys = [*cards.offers, *cards.extras, cards.totals, cards.saved_rolls, cards.won_in]
        examples, kinds = distinct(cards.size, keys)  # not by their states, whose numbers depend on the table
        cards, chances = cards.take(examples), sums_by(kinds, chances)
    return Outcomes(start, cards, chances, offers)


def _after_a_turn(
    strategy: Strategy, cards: CardBatch, chances: Values, turn: int, steps: StepsLeft
) -> tuple[CardBatch, Values, Indexes]:
    """Returns the cards that can follow, their chances, and the card that each follows from. One that has won stays."""
    start, keeps = strategy.start, numbered_keeps(strategy.start.variant.dice_set)
    playing, finished = np.flatnonzero(cards.won_in == 0), np.flatnonzero(cards.won_in)
    if not len(playing):
        return cards, chances, finished
    examples, kinds = distinct(len(playing), [*cards.states[:, playing], cards.saved_rolls[playing]])
    steps.spend(work_of_every_roll(start, len(examples), int(cards.saved_rolls.max())), turn)
    ends = play_turn(strategy, cards.take(playing[examples]), turn, lambda kept, _: keeps.rolled_in_every_way(kept))
    ends = _merged(ends)

    counts = np.bincount(ends.players)
    steps.spend(work_of_cards(int(counts.take(kinds).sum())), turn)
    items, nth = repeated_indexes(counts.take(kinds))
    ends = ends.take((counts.cumsum() - counts).take(kinds).take(items) + nth)
    sources = np.concatenate([playing.take(items), finished])
    following = cards.take(sources)
    write_all(strategy, following, ends._replace(players=np.arange(len(items))), turn)
    return following, chances.take(sources) * np.concatenate([ends.chances, np.ones(len(finished))]), sources


def _merged(ends: TurnEnds) -> TurnEnds:
    """Returns each different end once, player by player, with its chances added up."""
    examples, kinds = distinct(len(ends.players), [ends.players, ends.boxes, ends.offers, ends.saved_rolls])
    return ends.take(examples)._replace(chances=sums_by(kinds, ends.chances))


def _boxes_still_read(start: StartingCard) -> set[Box]:
    """Returns the boxes whose points a bonus, an extra roll, another box or the ranking may ask for."""
    variant = start.variant
    if not is_ranked_by_the_total(variant):
        return set(start.boxes)
    rows = {variant.extra_row, *(row for bonus in variant.bonuses for row in bonus.reads(variant.layout))}
    return {box for box in start.boxes if box.row in rows or start.blockers(box)}


def _by_offer(start: StartingCard, box: Box, cards: CardBatch, weights: Values) -> Values:
    count = len(offer_arrays(start.variant)[box.row].points)
    return sums_by(cards.offers[start.index[box]], weights, count)
