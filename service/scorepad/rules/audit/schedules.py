"""The orders of play that matter to a joker rule.

Some extra rolls need a group of boxes to be full first (`Reading.after`). A schedule fixes the order in which the
groups fill. Under one schedule the boxes no longer depend on each other, so each column's extras form an interval.
A schedule never keeps a group open for a reading (`Reading.needs_open`), so it may allow too much of those.
"""

from collections import defaultdict
from functools import cache

from scorepad.rules.audit.budget import STEPS_PER_BOX, Budget
from scorepad.rules.audit.readings import CardReadings, group_of
from scorepad.rules.parts import Box
from scorepad.rules.variant import Variant

WaitingJoker = tuple[Box, int, bool]
"""A box, the points that it would take as a joker, and whether it would earn the bonus."""

Unlocked = frozenset[WaitingJoker]
"""The waiting jokers that can be played, because the groups that they need are full."""

Needs = dict[int, list[tuple[frozenset[int], WaitingJoker]]]
"""By group: the groups that must be full first, and the joker that this would unlock."""


def schedules(variant: Variant, readings: CardReadings, budget: Budget) -> list[CardReadings]:
    """Returns, for each schedule worth trying, the readings that it allows. The columns must be free.

    There is none if boxes can only have waited for each other.
    """
    needs: Needs = defaultdict(list)
    for box, options in readings.items():
        for reading in options:
            if reading.after:
                needs[group_of(box)].append((reading.after, (box, reading.points, reading.earns)))
    if all(after.isdisjoint(needs) for waits in needs.values() for after, _ in waits):
        return [readings]  # as on most cards: no group that waits is waited for

    found: list[CardReadings] = []
    for unlocked in _best_orders(needs, budget):
        if found:  # the first is free, so that ordinary cards hardly touch the budget
            budget.spend(sum(map(len, readings.values())) + STEPS_PER_BOX * len(variant.boxes))
        allowed = {
            box: tuple(each for each in options if not each.after or (box, each.points, each.earns) in unlocked)
            for box, options in readings.items()
        }
        if all(allowed.values()):
            found.append(allowed)
    return found


def _best_orders(needs: Needs, budget: Budget) -> list[Unlocked]:
    """Returns the jokers that each order of filling the groups allows, less any order that another does better than."""
    jokers = {group: len({joker for _, joker in needs[group]}) for group in needs}

    @cache
    def orders_of(waiting: frozenset[int]) -> list[Unlocked]:
        firsts = {}
        for group in sorted(waiting):
            budget.spend(len(needs[group]))
            firsts[group] = frozenset(joker for after, joker in needs[group] if waiting.isdisjoint(after))
            if len(firsts[group]) == jokers[group]:  # it loses nothing by going first, and can only help the others
                firsts = {group: firsts[group]}
                break
        orders = [first | rest for group, first in firsts.items() for rest in orders_of(waiting - {group})]
        budget.spend(len(orders) ** 2)
        best = [order for order in dict.fromkeys(orders) if not any(order < other for other in orders)]
        return best or [frozenset()]

    return orders_of(frozenset(needs))
