"""How many steps it takes to play games out. Like all work, it is counted from the request alone."""

from collections.abc import Sequence
from typing import NamedTuple

from scorepad.advice.batches.cards import StartingCard
from scorepad.advice.offers import offers_of
from scorepad.advice.subgames import most_saved_valued
from scorepad.advice.work import STEPS_PER_CALL, block_size, remainder_of, slowness, work_of_a_try, work_of_search

_STEPS_PER_ROLL = 2_000  # to roll one player's dice, and to find the best move
_ESTIMATES_SLOWNESS = 3  # they take 64 bits, and all boxes are open on some card or other
_STEPS_PER_OFFER = 60  # for each term of an estimate
_CALLS_PER_BOX = 10  # for each term of an estimate
_POSITIONS_PER_BLOCK = 16  # going through the rows of its arrays costs as much as so many more positions
_TURNS_PER_STATE = 2  # with a table, games that are in the same state share its search
_MOST_ROWS_SOON_KNOWN = 8  # for a bonus that remembers more, few cards meet what another has met before


class _Cost(NamedTuple):
    once: int
    per_game: int


def games_within(steps: int, starts: Sequence[StartingCard], *, is_estimated: bool, more_per_game: int = 0) -> int:
    """Returns how many games can be played out from all these cards in so many steps."""
    costs = [_cost(start, is_estimated) for start in starts if start.boxes]
    per_game = sum(cost.per_game for cost in costs) + more_per_game
    return max(steps - sum(cost.once for cost in costs), 0) // max(per_game, 1)


def _cost(start: StartingCard, is_estimated: bool) -> _Cost:
    """Returns the steps to play out a card. It takes half the boxes to be open, and half of all rolls to be saved."""
    variant, turns = start.variant, len(start.boxes)
    remainder = remainder_of(variant, start.card, variant.max_rolls - 1)
    one_turn = remainder._replace(open_boxes=1, most_saved=(remainder.most_saved + 1) // 2)
    on_arrays, of_calls = work_of_search(variant, one_turn, 1)
    per_block, of_bonuses = 2 * of_calls + _POSITIONS_PER_BLOCK * on_arrays, 0
    if is_estimated:
        terms = 1 + 2 * len(variant.bonuses)
        per_block += _CALLS_PER_BOX * STEPS_PER_CALL * terms * turns
        weighing = _STEPS_PER_OFFER * terms * remainder.offers * (most_saved_valued(variant) + 1) // 2
        per_turn, of_bonuses = _ESTIMATES_SLOWNESS * on_arrays + weighing, _work_of_bonuses(start)
    else:
        per_turn = int(slowness(variant) * on_arrays) // _TURNS_PER_STATE
    per_turn += _STEPS_PER_ROLL * variant.max_rolls + per_block // block_size(variant, remainder)
    return _Cost(turns * per_block, turns * per_turn + of_bonuses)


def _work_of_bonuses(start: StartingCard) -> int:
    """Returns the steps in one game to ask the rules what each offer would do to each large bonus."""
    variant, tries = start.variant, 0
    for bonus in variant.bonuses:
        rows = bonus.remembers(variant.layout)
        if len(rows) > _MOST_ROWS_SOON_KNOWN:
            moves = sum(box.row in rows for box in start.boxes)
            tries += moves * sum(len(offers_of(variant).index[row]) for row in rows) // 2
    return tries * work_of_a_try(variant)
