"""Whether what follows a card is small enough to be solved."""

from math import prod
from typing import NamedTuple

from scorepad.advice import caches
from scorepad.advice.graphs import StateGraph, explore
from scorepad.advice.groups import Group, groups_of
from scorepad.advice.work import (
    MOST_VALUES_IN_A_TABLE,
    MOST_WORK_OF_TRIES,
    WHOLE_GAME,
    Bound,
    Remainder,
    remainder_of,
    work_of_a_try,
    work_to_prepare,
    work_to_solve,
)
from scorepad.rules.cards import Card
from scorepad.rules.totals import tally_of
from scorepad.rules.variant import Variant


class Plan(NamedTuple):
    graphs: list[StateGraph]
    remainder: Remainder
    work: int


class PlanningBudget:
    """The steps that are left for finding states, shared by all the planners that make one solution."""

    def __init__(self, work: int = MOST_WORK_OF_TRIES) -> None:
        self.work = work


class Planner:
    """Finds the states that can follow a card, within a budget.

    Each different graph is charged once, whether or not it is cached, so that every process decides alike.
    """

    def __init__(self, budget: PlanningBudget, tries: int, most_for_a_graph: int | None = None) -> None:
        self._budget, self._tries_left, self._most_for_a_graph = budget, tries, most_for_a_graph or tries
        self._graphs: dict[object, StateGraph | None] = {}

    def plan(self, variant: Variant, card: Card, rolls_left: int, most_work: int) -> Plan | None:
        remainder, groups = remainder_of(variant, card, rolls_left), groups_of(variant)
        sizes = [_fewest_states(variant, group, card) for group in groups]
        graphs: list[StateGraph] = []
        while True:
            work = work_to_solve(variant, remainder, prod(sizes))
            if work > most_work or prod(sizes) * (remainder.most_saved + 1) > MOST_VALUES_IN_A_TABLE:
                return None
            if len(graphs) == len(groups):
                return Plan(graphs, remainder, work)
            found = self._graph(variant, groups[len(graphs)], card)
            if found is None:
                return None
            sizes[len(graphs)] = found.state_count
            graphs.append(found)

    def _graph(self, variant: Variant, group: Group, card: Card) -> StateGraph | None:
        points, extras = card.points[group.column], card.extras[group.column]
        key = group.key(variant, tally_of(variant, group.column, points, extras), group.open_bits(points))
        name = caches.rules_key(variant), group.column, group.rows, key
        if name not in self._graphs:
            most = min(self._tries_left, self._most_for_a_graph, self._budget.work // work_of_a_try(variant))
            known = caches.graphs.get(name)  # a graph, or how many tries were too few
            if known is None or (isinstance(known, int) and known < most):
                known = caches.graphs[name] = explore(variant, group, points, extras, most) or most
            found = self._graphs[name] = known if isinstance(known, StateGraph) and known.tries <= most else None
            tries = found.tries if found else most
            self._tries_left -= tries
            self._budget.work -= tries * work_of_a_try(variant)
        return self._graphs[name]


def plan_within(bound: Bound, variant: Variant, card: Card, rolls_left: int) -> Plan | None:
    """Returns a plan for a card's last turns, or None if that is past the bound on its tries or on its work."""
    return Planner(PlanningBudget(), bound.tries).plan(variant, card, rolls_left, bound.work)


def plan_in_full(variant: Variant, card: Card, rolls_left: int, budget: PlanningBudget) -> Plan | None:
    """Returns a plan for the rest of the game, or None if preparing and solving it are past a whole game's budget."""
    most_work = WHOLE_GAME.work - work_to_prepare(variant)
    plan = Planner(budget, WHOLE_GAME.tries).plan(variant, card, rolls_left, most_work)
    if plan is None:
        return None
    work_of_tries = work_of_a_try(variant) * sum(graph.tries for graph in plan.graphs)
    return plan if plan.work + work_of_tries <= most_work else None


def _fewest_states(variant: Variant, group: Group, card: Card) -> int:
    open_rows = group.open_bits(card.points[group.column]).bit_count()
    column = variant.columns[group.column]
    return open_rows + 1 if column.paths or column.fill_order(1) else 1 << open_rows
