"""The orders of play that matter to a joker rule.

Some extra rolls need a group of boxes to be full (`Reading.after`), and some need a face to be open (`Reading.before`).
A schedule fixes both: the order in which the groups fill, and which faces are held open past the extra category.
Under one schedule the boxes no longer depend on each other, so each column's extras form an interval.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product

from scorepad.rules.audit.budget import STEPS_PER_BOX, Budget
from scorepad.rules.audit.readings import CardReadings, Timing, group_of
from scorepad.rules.parts import Box
from scorepad.rules.variant import Variant

Unlocked = frozenset[tuple[Box, int]]
"""Boxes, with the points that each can take as an extra roll because the groups that it needs are full."""


def schedules(
    variant: Variant, readings: CardReadings, unfinished: frozenset[int], budget: Budget
) -> list[CardReadings]:
    """For each schedule worth trying, the readings that it allows. Columns must be free."""
    if _one_order_suits_all(readings):
        return [readings]
    size = sum(map(len, readings.values())) + STEPS_PER_BOX * len(variant.boxes)
    fill_orders = _fill_orders(readings, budget)
    found: list[CardReadings] = []
    for open_faces, held_back in _ways_to_hold_faces_open(variant, readings, unfinished):
        for unlocked in fill_orders:
            if found:  # the first is free, so that ordinary cards never use the budget up
                budget.spend(size)
            allowed = {
                box: tuple(
                    reading
                    for reading in options
                    if (not reading.after or (box, reading.points) in unlocked)
                    and (reading.before is None or reading.before in open_faces)
                    and (box not in held_back or reading.timing is Timing.EXTRA)
                )
                for box, options in readings.items()
            }
            if all(allowed.values()):
                found.append(allowed)
    return found


def _one_order_suits_all(readings: CardReadings) -> bool:
    """As on most cards: no group that waits is waited for, and no face has to be open."""
    waiting, waited_for = set(), set[int]()
    for box, options in readings.items():
        for reading in options:
            if reading.before is not None:
                return False
            if reading.after:
                waiting.add(group_of(box))
                waited_for |= reading.after
    return waiting.isdisjoint(waited_for)


def _fill_orders(readings: CardReadings, budget: Budget) -> list[Unlocked]:
    """What each order of filling the groups unlocks, leaving out any order that another does better than."""
    needs: defaultdict[int, list[tuple[frozenset[int], tuple[Box, int]]]] = defaultdict(list)
    for box, options in readings.items():
        for reading in options:
            if reading.after:
                needs[group_of(box)].append((reading.after, (box, reading.points)))
    wishes = {group: len({wish for _, wish in needs[group]}) for group in needs}

    @cache
    def best_orders(waiting: frozenset[int]) -> list[Unlocked]:
        firsts = {}
        for group in sorted(waiting):
            budget.spend(len(needs[group]))
            firsts[group] = frozenset(wish for after, wish in needs[group] if waiting.isdisjoint(after))
            if len(firsts[group]) == wishes[group]:  # it loses nothing by going first, and can only help the others
                firsts = {group: firsts[group]}
                break
        orders = [first | rest for group, first in firsts.items() for rest in best_orders(waiting - {group})]
        budget.spend(len(orders) ** 2)
        best = [order for order in dict.fromkeys(orders) if not any(order < other for other in orders)]
        return best or [frozenset()]

    return best_orders(frozenset(needs))


def _ways_to_hold_faces_open(
    variant: Variant, readings: CardReadings, unfinished: frozenset[int]
) -> Iterator[tuple[set[int], set[Box]]]:
    """The faces still open when the extra category fills, with the boxes that must then be extra rolls.

    A face is open for free if a box of it is empty or can be played at any time. Else one of them has to be an extra.
    """
    wanted = {reading.before for options in readings.values() for reading in options}
    open_for_free = set()
    choices = []
    for face, row in variant.face_rows.items():
        if face not in wanted or row == variant.extra_row:
            continue
        boxes = [column[row] for column in variant.grid]
        if face in unfinished or any(readings[box][0].timing is Timing.ANY for box in boxes):
            open_for_free.add(face)
        else:
            choices.append([None, *boxes])
    for choice in product(*choices):
        held_back = {box for box in choice if box}
        yield open_for_free | set(map(group_of, held_back)), held_back
