"""What is known of a card's future. Whether that is exact depends on the request alone, never on what is kept."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from scorepad.advice import caches
from scorepad.advice.batches.cards import StartingCard
from scorepad.advice.batches.estimates import EstimateStrategy
from scorepad.advice.batches.strategies import Strategy, TableStrategy
from scorepad.advice.plans import Plan, PlanningBudget, plan_in_full, plan_within
from scorepad.advice.solutions import solution_at_hand, solution_for
from scorepad.advice.tables import TableEntry, ValueTable, locate, solve
from scorepad.advice.work import (
    LATE_IN_A_GAME,
    WHOLE_GAME,
    Bound,
    check_turn,
    most_saved_in,
    remainder_of,
    slowness,
    work_to_solve,
)
from scorepad.problems import Problem
from scorepad.rules.cards import Card
from scorepad.rules.variant import Variant, once_per_variant

_STATES_ALWAYS_SOLVED = 8  # those of three boxes


class Lookahead(NamedTuple):
    strategy: Strategy
    shortfall: float = 0.0  # to be added to every total that it expects


_InATable = tuple[ValueTable, TableEntry]


def lookahead_for(start: StartingCard, rolls_left: int) -> Lookahead:
    """Returns how to value the card's future: by the game's table, by one for the last turns, or by an estimate.

    A state has the same value, to the bit, in every table that has it. So any cached table will do.
    """
    variant, card = start.variant, start.card
    found = (
        from_the_whole_table(variant, card, rolls_left)
        or _from_a_late_table(variant, card, rolls_left)
        or _solved_from(variant, card, rolls_left, plan_within(late_bound(variant), variant, card, rolls_left))
    )
    if found:
        return Lookahead(TableStrategy(start, *found))
    check_turn(variant, remainder_of(variant, card, rolls_left), rolls_left)
    if not _is_past_the_whole_table(variant, card, rolls_left):
        solution = solution_for(variant)
        if solution.whole is None:
            return Lookahead(EstimateStrategy(start, solution.terms), solution.shortfalls[card.open_boxes])
        found = _look_up(solution.whole, variant, card, rolls_left)
    found = found or _solved_from(variant, card, rolls_left, plan_in_full(variant, card, rolls_left, PlanningBudget()))
    if not found:
        detail = f"No game saves so many rolls by this turn, and they are past the limit of {WHOLE_GAME.work:,} steps."
        raise Problem.of("too_many_rolls", detail, "rolls_left", reason="rolls_left", written=rolls_left)
    return Lookahead(TableStrategy(start, *found))


def strategy_between_turns(start: StartingCard) -> Strategy:
    """Returns the strategy for a player with no saved or spare rolls. Nothing is solved for a complete card."""
    if not start.boxes:
        return TableStrategy(start, ValueTable([], [], np.zeros((1, 1))), TableEntry(0, 0))
    return lookahead_for(start, start.variant.rolls_in_turn(len(start.boxes)) - 1).strategy


def work_of_late_tables(starts: Sequence[StartingCard]) -> int:
    """Returns the steps to solve the last turns of all these cards, or 0 in a game where that is always quick."""
    variant, cards = starts[0].variant, {start.card for start in starts if start.boxes}
    if len(cards) < 2 or late_bound(variant).work <= slowness(variant) * LATE_IN_A_GAME.work:
        return 0  # even the most cards are soon solved
    plans = (
        plan_within(late_bound(variant), variant, card, variant.rolls_in_turn(card.open_boxes) - 1) for card in cards
    )
    return sum(plan.work for plan in plans if plan)


def has_a_whole_table(variant: Variant) -> bool:
    """Tells whether advice is exact from a new card on, without solving the game."""
    if solution := solution_at_hand(variant):
        return solution.whole is not None
    return plan_in_full(variant, Card.new(variant), variant.max_rolls - 1, PlanningBudget()) is not None


def _is_past_the_whole_table(variant: Variant, card: Card, rolls_left: int) -> bool:
    """Tells whether the game has one table, but that does not cover so many saved rolls. Solving it is then wasted."""
    most_saved = most_saved_in(variant, len(variant.boxes)) - most_saved_in(variant, card.open_boxes - 1)
    if not variant.save_rolls or rolls_left <= most_saved:
        return False
    return has_a_whole_table(variant)


def from_the_whole_table(variant: Variant, card: Card, rolls_left: int) -> _InATable | None:
    solution = solution_at_hand(variant)
    return _look_up(solution.whole, variant, card, rolls_left) if solution and solution.whole else None


@once_per_variant
def late_bound(variant: Variant) -> Bound:
    """Returns the budget for solving a card's last turns. It grows with many dice, to allow for three turns."""
    remainder = remainder_of(variant, Card.new(variant), variant.max_rolls - 1)
    few = min(remainder.open_boxes, 3)
    last_turns = remainder._replace(
        open_boxes=few,
        open_rows=few,
        announceable=min(remainder.announceable, few),
        most_saved=min(remainder.most_saved, (few + 1) * variant.most_rolls),
    )
    work = 2 * work_to_solve(variant, last_turns, _STATES_ALWAYS_SOLVED)
    usual, most = (int(slowness(variant) * steps) for steps in (LATE_IN_A_GAME.work, WHOLE_GAME.work // 4))
    return LATE_IN_A_GAME._replace(work=min(max(usual, work), most))


def _from_a_late_table(variant: Variant, card: Card, rolls_left: int) -> _InATable | None:
    key = caches.rules_key(variant)
    for name in caches.late_tables.keys():  # noqa: SIM118
        table = caches.late_tables.get(name) if isinstance(name, tuple) and name[0] == key else None
        if table and (known := _look_up(table, variant, card, rolls_left)):
            return known
    return None


def _solved_from(variant: Variant, card: Card, rolls_left: int, plan: Plan | None) -> _InATable | None:
    if plan is None:
        return None
    table = solve(variant, plan.graphs, plan.remainder)
    caches.late_tables[caches.rules_key(variant), card, rolls_left] = table
    return _look_up(table, variant, card, rolls_left)


def _look_up(table: ValueTable, variant: Variant, card: Card, rolls_left: int) -> _InATable | None:
    """Returns the table with the card's entry, or None if it lacks that card or so many saved rolls."""
    open_after = card.open_boxes - 1
    if variant.save_rolls and rolls_left > table.most_saved(variant, open_after):
        return None
    entry = locate(variant, table, card)
    return entry and (table, entry)
