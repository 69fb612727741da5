"""Who comes first, by the game's own ranking. A shared first place is divided equally.

The players come in the order in which they play from now on, since the earliest outright win ends the game.
"""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from scorepad.advice.batches.cards import CardBatch, StartingCard, sums_by
from scorepad.advice.chances.work import MOST_WORK_OF_RANKING, TooManySteps, work_of_adding_up
from scorepad.advice.keeps import Indexes, Values
from scorepad.rules.standings import Result, merit, rank
from scorepad.rules.totals import add_card
from scorepad.rules.variant import Variant

_WINS_LATER, _HAS_WON = 2**60, 2**61  # above any total


class Finishes(NamedTuple):
    """Cards with which one player may finish."""

    start: StartingCard
    cards: CardBatch
    weights: Values


def is_ranked_by_the_total(variant: Variant) -> bool:
    """Tells whether the total alone ranks cards, apart from outright wins."""
    return not (variant.awards or variant.stakes or variant.ranking.ties)


def order_of_play(starts: Sequence[StartingCard]) -> list[int]:
    """Returns the seats in the order in which they play next: those who have had fewer turns first."""
    return sorted(range(len(starts)), key=lambda seat: -starts[seat].card.open_boxes)


def shares_by_game(variant: Variant, players: Sequence[Finishes]) -> Values:
    """Returns the share of first place, by player and game. Each player has one card in each game."""
    return _shares(variant, players, [np.arange(player.cards.size) for player in players])


def chances_by_card(variant: Variant, players: Sequence[Finishes]) -> list[Values]:
    """Returns, for each card of each player, the chance of first place over all that the others may finish with.

    It raises `TooManySteps` if there are too many cards to rank.
    """
    counts = [player.cards.size for player in players]
    to_rank = prod(counts) * len(counts) if variant.stakes else sum(counts)
    if not is_ranked_by_the_total(variant) and to_rank * work_of_adding_up(variant) > MOST_WORK_OF_RANKING:
        raise TooManySteps
    if variant.stakes:
        return _chances_in_every_match(variant, players)
    merits = _with_outright_wins(players, _merits(variant, players), [np.arange(count) for count in counts])
    spreads = [_MeritSpread.of(own, player.weights) for own, player in zip(merits, players, strict=True)]
    found = []
    for seat, own in enumerate(merits):
        levels, kinds = np.unique(own, return_inverse=True)
        found.append(_chance_against(levels, spreads[:seat] + spreads[seat + 1 :]).take(kinds))
    return found


class _MeritSpread(NamedTuple):
    merits: Indexes  # ascending
    below: Values  # the chance of less than each, and at last 1

    @classmethod
    def of(cls, merits: Indexes, weights: Values) -> "_MeritSpread":
        levels, kinds = np.unique(merits, return_inverse=True)
        below = np.concatenate([[0.0], sums_by(kinds, weights).cumsum()])
        return cls(levels, below / below[-1])


def _chance_against(merits: Indexes, others: Sequence[_MeritSpread]) -> Values:
    level_with: list[Values] = [np.ones(len(merits))]  # the chance that nobody is ahead, and so many are level
    for other in others:
        behind = other.below.take(other.merits.searchsorted(merits))
        level = other.below.take(other.merits.searchsorted(merits, side="right")) - behind
        none = np.zeros(len(merits))
        level_with = [a * behind + b * level for a, b in zip([*level_with, none], [none, *level_with], strict=True)]
    chance = np.zeros(len(merits))
    for count, of_so_many in enumerate(level_with, start=1):
        chance += of_so_many / count
    return chance


def _chances_in_every_match(variant: Variant, players: Sequence[Finishes]) -> list[Values]:
    """Returns the chances of first place by ranking every combination of cards, as a stake depends on them all."""
    matches = list(np.indices([player.cards.size for player in players]).reshape(len(players), -1))
    chances = [player.weights / player.weights.cumsum()[-1] for player in players]
    found = []
    for seat, shares in enumerate(_shares(variant, players, matches)):
        for other, cards in enumerate(matches):
            shares *= chances[other].take(cards) if other != seat else 1.0
        found.append(sums_by(matches[seat], shares))
    return found


def _shares(variant: Variant, players: Sequence[Finishes], matches: Sequence[Indexes]) -> Values:
    """Returns each player's share of first place in each match. `matches` says which card each player has in each."""
    if variant.stakes:
        results = [
            [own[card] for card in cards.tolist()] for own, cards in zip(map(_results, players), matches, strict=True)
        ]
        merits = list(-np.array([rank(variant, met).ranks for met in zip(*results, strict=True)]).T)
    else:
        merits = [own.take(cards) for own, cards in zip(_merits(variant, players), matches, strict=True)]
    by_player = np.array(_with_outright_wins(players, merits, matches))
    is_first = by_player == by_player.max(axis=0)
    shares: Values = is_first / is_first.sum(axis=0)
    return shares


def _merits(variant: Variant, players: Sequence[Finishes]) -> list[Indexes]:
    """Returns a number to rank by for each card of each player; the higher, the better."""
    if is_ranked_by_the_total(variant):
        return [variant.ranking.sign * player.cards.totals for player in players]
    merits = [[merit(variant, result) for result in _results(player)] for player in players]
    places = {each: place for place, each in enumerate(sorted({each for own in merits for each in own}))}
    return [np.array([places[each] for each in own], np.int64) for own in merits]


def _results(player: Finishes) -> list[Result]:
    start = player.start
    results, kinds = start.ask(
        player.cards, start.boxes, lambda card: Result(None, card, add_card(start.variant, card)), of_extras=True
    )
    return [results[kind] for kind in kinds.tolist()]


def _with_outright_wins(
    players: Sequence[Finishes], merits: Sequence[Indexes], matches: Sequence[Indexes]
) -> list[Indexes]:
    """Returns the merits, with a card that has won outright above all others, and an earlier win above a later one."""
    raised = []
    for seat, (player, own, cards) in enumerate(zip(players, merits, matches, strict=True)):
        turn = player.cards.won_in.take(cards).astype(np.int64)
        has_won = player.start.card.win is not None
        raised.append(np.where(turn > 0, _WINS_LATER - turn * len(players) - seat, own + has_won * _HAS_WON))
    return raised
