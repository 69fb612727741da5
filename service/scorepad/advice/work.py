"""How much work a search is, in steps of arithmetic. It is counted and not timed, so every process decides alike."""

from math import prod
from typing import Any, NamedTuple

import numpy as np

from scorepad.advice.offers import offers_of
from scorepad.advice.search import settled_roll
from scorepad.problems import Problem
from scorepad.rules.cards import Card
from scorepad.rules.dice import count_hands
from scorepad.rules.totals import span_of_the_total
from scorepad.rules.variant import Variant, once_per_variant


class Bound(NamedTuple):
    work: int
    tries: int  # moves played in Python to find the states


WHOLE_GAME = Bound(50 * 10**9, 500_000)
LATE_IN_A_GAME = Bound(1_050 * 10**6, 15_000)
ALL_PARTS = Bound(25 * 10**9, 600_000)
MOST_WORK_OF_TRIES = 30 * 10**9  # for one solution, those that led nowhere included
MOST_TRIES_FOR_A_PART = 70_000
MOST_WORK_IN_A_TURN = 15 * 10**9
MOST_WORK_IN_A_REVIEW = 60 * 10**9
QUICK_WORK = 60 * 10**6  # a server does this much between other requests
MOST_VALUES_IN_A_TABLE = 6_000_000
MOST_VALUES_IN_A_TURN = 32_000_000  # what its search may hold at once
MOST_KEEPS = 60_000  # only dice that differ can have more

STEPS_PER_CALL = 4_000  # what a call to numpy costs, however small its arrays
_STEPS_PER_OFFER = 8_000
_STEPS_PER_OPEN_BOX = 32  # to find its moves from a state
_STEPS_PER_CASE = 18_000  # to hold one hand against it
_STEPS_PER_KEEP = 60_000  # to link it to the others
_STEPS_PER_TRY, _MORE_PER_BONUS, _MORE_PER_CATEGORY = 36_000, 2_500, 400
_FEWEST_IN_A_BLOCK = 64
_BLOCK_VALUES = 240_000  # the keeps of a block should stay in the processor's cache
_MOST_VALUES_HELD = 12_000_000
_COPIES_OF_THE_KEEPS = 4
_MOST_POINTS_IN_32_BITS = 2_048


class Remainder(NamedTuple):
    """What is left of a game. No field grows from a card to a later one."""

    open_boxes: int
    open_rows: int
    announceable: int
    offers: int  # to the open boxes
    most_saved: int  # how many rolls can be saved by the end
    rolls_again: int  # in a turn, without saved ones


def remainder_of(variant: Variant, card: Card, rolls_left: int) -> Remainder:
    """Returns what is left of the game. `rolls_left` are those after the turn's first roll, or the one at hand."""
    boxes = [box for box in variant.boxes.values() if card.points_in(box) is None]
    _check_dice(variant)
    offers_by_row = offers_of(variant).index
    saved_by_the_end = max(rolls_left, variant.rolls_in_turn(len(boxes)) - 1) + most_saved_in(variant, len(boxes) - 1)
    return Remainder(
        open_boxes=len(boxes),
        open_rows=len({box.row for box in boxes}),
        announceable=sum(variant.columns[box.column].is_announced for box in boxes),
        offers=sum(len(offers_by_row[box.row]) for box in boxes),
        most_saved=saved_by_the_end if variant.save_rolls else 0,
        rolls_again=variant.max_rolls - 1,
    )


def most_saved_in(variant: Variant, last_turns: int) -> int:
    """Returns how many rolls can be left unused in so many turns at the end of a game."""
    return (last_turns - 1) * (variant.max_rolls - 1) + variant.rolls_in_turn(1) - 1 if last_turns > 0 else 0


def _check_dice(variant: Variant) -> None:
    """Raises a Problem if the dice can be kept in too many ways to be listed."""
    if (keeps := _keep_count(variant)) > MOST_KEEPS:
        detail = (
            f"These dice can be kept in {keeps:,} ways; the limit for advice and odds is {MOST_KEEPS:,}. "
            "Use fewer dice or faces, or more dice that are alike."
        )
        raise Problem.of("variant_too_large", detail, "variant", written=keeps, limit=MOST_KEEPS)


def work_to_solve(variant: Variant, remainder: Remainder, states: int) -> int:
    """Returns the steps to fill a table, once its states are found."""
    on_arrays, of_calls = work_of_search(variant, remainder, states)
    return int(slowness(variant) * on_arrays) + _STEPS_PER_OPEN_BOX * remainder.open_boxes * states + of_calls


def work_to_prepare(variant: Variant) -> int:
    """Returns the steps to score every hand and to link the keeps, which come before any search."""
    return _STEPS_PER_CASE * variant.scoring_work + _STEPS_PER_KEEP * _keep_count(variant)


def work_of_a_try(variant: Variant) -> int:
    """Returns the steps to play one move in Python, which adds up a column."""
    return _STEPS_PER_TRY + _MORE_PER_BONUS * len(variant.bonuses) + _MORE_PER_CATEGORY * len(variant.categories)


@once_per_variant
def slowness(variant: Variant) -> float:
    """Returns how much slower than usual the game's arithmetic is, for needing 64 bits or outgrowing the cache."""
    is_past_the_cache = _keep_count(variant) * _FEWEST_IN_A_BLOCK > _BLOCK_VALUES
    return (2 if precision(variant) is np.float64 else 1) * (1.5 if is_past_the_cache else 1)


def work_of_search(variant: Variant, remainder: Remainder, states: int) -> tuple[int, int]:
    """Returns the steps of a search on arrays, and those of its calls to numpy. It takes half the boxes to be open."""
    rerolls, stops = _rerolls(variant, remainder), _stops(variant, remainder)
    hands = max(len(hands.offers[0]) for hands in offers_of(variant).after.values())
    per_state = (4 * rerolls + 1) * _links(variant) + stops * hands * remainder.open_rows
    per_state += 8 * remainder.offers * (remainder.most_saved + 1) + 2 * hands * remainder.announceable * rerolls // 4
    calls = rerolls * _calls_per_roll(variant) + (8 + 3 * stops) * remainder.open_boxes
    blocks = remainder.open_boxes + states // block_size(variant, remainder)
    return states * per_state, blocks * calls * STEPS_PER_CALL


def work_of_one_turn(variant: Variant, remainder: Remainder, rolls_left: int) -> int:
    """Returns the steps to advise on one turn. A single position is slower, and each offer is valued in Python."""
    one_turn = remainder._replace(
        open_boxes=1,
        most_saved=rolls_left if variant.save_rolls else 0,
        rolls_again=max(rolls_left, remainder.rolls_again),
    )
    of_offers = remainder.offers * _STEPS_PER_OFFER * (8 + len(variant.categories))
    return 8 * sum(work_of_search(variant, one_turn, 1)) + of_offers


def work_of_odds(variant: Variant, rolls_left: int) -> int:
    per_roll = 16 * _links(variant) * (len(variant.categories) + 4) + _calls_per_roll(variant) * STEPS_PER_CALL
    return (rolls_left + 1) * per_roll * (2 if variant.save_rolls else 1)


def check_turn(variant: Variant, remainder: Remainder, rolls_left: int) -> None:
    """Raises a Problem if advice on one turn would take too much time or memory."""
    what, remedy = "The game is too large even to estimate: one turn", "Use fewer dice, sides, rolls or boxes."
    held = _values_held(variant, rolls_left) * (1 + remainder.announceable)
    _check_search(what, work_of_one_turn(variant, remainder, rolls_left), held, remedy)


def check_odds(variant: Variant, rolls_left: int) -> None:
    """Raises a Problem if the odds would take too much time or memory."""
    _check_dice(variant)
    held = len(variant.categories) * _values_held(variant, min(rolls_left, 2 * settled_roll(variant)))
    _check_search("Working out these odds", work_of_odds(variant, rolls_left), held, "Use fewer dice, sides or rolls.")


def _values_held(variant: Variant, rolls_remembered: int) -> int:
    """Returns how many values one position needs: each hand's after each roll, and a few copies of the keeps'."""
    return _hand_count(variant) * rolls_remembered + _COPIES_OF_THE_KEEPS * _keep_count(variant)


def _check_search(what: str, work: int, held: int, remedy: str) -> None:
    if work > MOST_WORK_IN_A_TURN:
        cost = f"takes {work / 1e9:,.0f} billion steps; the limit is {MOST_WORK_IN_A_TURN / 1e9:,.0f} billion"
    elif held > MOST_VALUES_IN_A_TURN:
        cost = f"holds {held / 1e6:,.0f} million values; the limit is {MOST_VALUES_IN_A_TURN / 1e6:,.0f} million"
    else:
        return
    raise Problem.of("variant_too_large", f"{what} {cost}. {remedy}", "variant")


def block_size(variant: Variant, remainder: Remainder) -> int:
    """Returns how many states are searched at once."""
    keeps = _keep_count(variant)
    held = keeps * (_rerolls(variant, remainder) + _stops(variant, remainder))
    held += remainder.offers * (remainder.most_saved + 4)
    for_speed = max(_BLOCK_VALUES // keeps, _FEWEST_IN_A_BLOCK)
    for_memory = max(_MOST_VALUES_HELD // (2 * held), 1)
    return min(for_speed, for_memory)


@once_per_variant
def _hand_count(variant: Variant) -> int:
    """Returns the number of hands. The same faces on other kinds of dice count as another hand."""
    return prod(count_hands(count, len(faces)) for faces, count in variant.dice_set.kinds.items())


@once_per_variant
def _keep_count(variant: Variant) -> int:
    return prod(count_hands(count, len(faces) + 1) for faces, count in variant.dice_set.kinds.items())


@once_per_variant
def _links(variant: Variant) -> int:
    """Returns the number of links from keeps to those with one die less. There are no more in the other direction."""
    keeps = _keep_count(variant)
    return sum(
        len(faces) * count_hands(count - 1, len(faces) + 1) * keeps // count_hands(count, len(faces) + 1)
        for faces, count in variant.dice_set.kinds.items()
    )


@once_per_variant
def _calls_per_roll(variant: Variant) -> int:
    return 3 * variant.dice * sum(map(len, variant.dice_set.kinds))


def _rerolls(variant: Variant, remainder: Remainder) -> int:
    """Returns how many rolls are searched for one state. Each number, rolls left and announced box is another."""
    in_a_turn = remainder.most_saved * settled_roll(variant) if variant.save_rolls else remainder.rolls_again
    return in_a_turn * (1 + (remainder.announceable + 1) // 2)


def _stops(variant: Variant, remainder: Remainder) -> int:
    """Returns how often the best box of every hand is sought for one state."""
    after = offers_of(variant).after
    alike = len(set(map(id, after.values())))
    endings = len(after) if variant.has_limits or remainder.announceable else alike
    return endings * (remainder.most_saved + 1) * (2 if variant.has_wins else 1)


@once_per_variant
def precision(variant: Variant) -> type[np.floating[Any]]:
    """Returns the type of the game's values. 32 bits are twice as fast, but too coarse for large totals."""
    least, most = span_of_the_total(variant)
    return np.float32 if most - least <= _MOST_POINTS_IN_32_BITS else np.float64
