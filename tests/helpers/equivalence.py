"""Whether two definitions are the same game, decided without the engine or its vectors.

A game is its throws, what they score, where they may go, what makes a box take 0, how a card adds up and how cards
rank. Each part is tabulated with the slow interpreter over every input that it can get, or more. If all tables are
equal, no result can differ.
"""

import json
from functools import cache, cached_property
from itertools import product

from tests.helpers.interpreter import (
    Interpreter,
    State,
    best_choice,
    face_of,
    has_limit,
    holds_points,
    is_within_limit,
    pay,
    tier_reached,
)

PARTS = ("throws", "first_scores", "scores", "sections", "columns", "voids", "bonuses", "awards", "jokers", "ranking")


def first_difference(one, other):
    """The name of a part in which the two `Tables` differ, or None."""
    return next((part for part in PARTS if getattr(one, part) != getattr(other, part)), None)


@cache
def _scores(category, scored_dice, hands, endings):
    """The points, whether they win, and whether a case is met."""
    category = json.loads(category)
    cares = any("roll" in case or case.get("served") for case in category["cases"])
    table = []
    for dice in hands:
        found = [best_choice(category, scored_dice, dice, *ending) for ending in (endings if cares else endings[:1])]
        row = [(points, bool(case and case.get("wins")), case is not None) for points, case in found]
        table += row if cares else row * len(endings)
    return [entry[:2] for entry in table], [entry[2] for entry in table], {entry[0] for entry in table}


def _sums(choices):
    """Of one from each set, or of fewer."""
    sums = {0}
    for values in choices:
        sums |= {total + value for total in sums for value in values}
    return sums


class Tables:
    def __init__(self, definition):
        self.definition, self.rules = definition, Interpreter(definition)
        self.hands = tuple(sorted({dice for dice, _, _ in self.rules.throws}))
        rolls = sorted({roll for _, roll, _ in self.rules.throws})
        self.endings = tuple(product(rolls, (False, True)))
        self.rules.possible = cache(lambda name: sorted(self._scored(name)[2]))  # most mutants share these

    def _scored(self, name, step=1):
        rules = {field: value for field, value in self.rules.categories[name].items() if field in ("cases", "prefer")}
        scored_dice = self.definition.get("scored_dice", len(self.rules.faces))
        return _scores(json.dumps(rules), scored_dice, self.hands[::step], self.endings)

    def _values(self, name):
        """All that a box of the category can hold, unless it is made to take 0."""
        category, dice = self.rules.categories[name], len(self.rules.faces)
        faces = self.rules.faces[0] if self.rules.joker and face_of(category) is None else ()
        return self._scored(name)[2] | {pay(category["cases"][0], [face] * dice, [face] * dice) for face in faces}

    @cached_property
    def throws(self):
        rules = self.rules
        rolls = rules.usual_rolls(1), rules.usual_rolls(2), rules.spare_rolls, self.definition.get("save_rolls", False)
        return self.hands, rolls, set(rules.box_ids)

    @cached_property
    def first_scores(self):
        """Those of a few hands, which are quick to make and show most differences."""
        return {name: self._scored(name, step=17)[0] for name in self.rules.categories}

    @cached_property
    def scores(self):
        special = (self.rules.joker or self.rules.extra or {}).get("category")
        return {name: self._scored(name)[0] for name in self.rules.categories}, special and self._scored(special)[1]

    @cached_property
    def sections(self):
        categories = self.rules.categories
        return {
            section: {
                name for name, each in categories.items() if each["section"] == section and each.get("counted", 1)
            }
            for section in {category["section"] for category in categories.values()}
        }

    @cached_property
    def columns(self):
        return {
            self.rules.id_in("", index): (
                column.get("multiplier", 1),
                [is_within_limit(column, *ending) for ending in self.endings],
                column.get("order") == "announced",
                self._order(index),
            )
            for index, column in enumerate(self.rules.columns)
        }

    def _order(self, index):
        """For each box on which the order bears, the least sets of boxes that open it."""
        column, names = self.rules.columns[index], list(self.rules.categories)
        ordered = {"down": [names], "up": [names[::-1]]}.get(column.get("order"), column.get("paths", []))
        ways = {}
        for path in ordered:
            before = frozenset()
            for step in path:
                here = {name for name in names if step in (name, self.rules.categories[name]["section"])}
                for name in here:
                    ways.setdefault(name, set()).add(before)
                before |= here
        least = {
            name: {way for way in found if not any(other < way for other in found)} for name, found in ways.items()
        }
        return {name: found for name, found in least.items() if found != {frozenset()}}

    @cached_property
    def voids(self):
        """Each column, box and score that some state of another box turns into 0."""
        links = [(name, each["requires"]) for name, each in self.rules.categories.items() if "requires" in each]
        found = set()
        for index in range(len(self.rules.columns)):
            column = self.rules.id_in("", index)
            for name, other in links:
                states = [held for held in self._states(index, name, other) if not holds_points(held)]
                found |= {(column, name, points, other, held) for points in self._values(name) for held in states}
            for name, other in [*self.rules.pairs, *(pair[::-1] for pair in self.rules.pairs)]:
                for points, held in product(self._values(name), self._states(index, name, other)):
                    card = {(each, 0): None for each in self.rules.categories} | {(other, 0): held}
                    if self.rules.breaks_a_pair(name, points, 0, card):
                        found.add((column, name, points, other, held))
        return {void for void in found if void[2]}

    def _states(self, index, name, other):
        """What the other box can hold when this one is filled."""
        order, column = self._order(index), self.rules.columns[index]
        if all(name in way for way in order.get(other, [()])):
            return {None}
        is_linked = "requires" in self.rules.categories[other] or any(other in pair for pair in self.rules.pairs)
        can_be_open = not all(other in way for way in order.get(name, [()]))
        return (
            self._values(other)
            | ({0} if has_limit(column) or is_linked else set())
            | ({None} if can_be_open else set())
        )

    @cached_property
    def bonuses(self):
        tables = {}
        for bonus in self.definition.get("bonuses", []):
            if bonus["kind"] == "extra":
                states = product((0, 1), repeat=len(self.rules.columns))
                table = bonus["points"], bonus["category"], [bool(self.rules.pays_extras(held)) for held in states]
            elif bonus["kind"] == "difference":
                table = self._differences(bonus)
            else:
                table = self._threshold(bonus, tables)
            tables[bonus["id"]] = table
        return tables

    def _differences(self, bonus):
        names = sorted({bonus[field] for field in ("plus", "minus", "times") if field in bonus})
        limits = {self.rules.id_in("", index): has_limit(column) for index, column in enumerate(self.rules.columns)}
        return {
            (column, *zip(names, held, strict=True)): self.rules.difference(
                bonus, dict(zip(names, held, strict=True)), {"served": is_limited}
            )
            for column, is_limited in limits.items()
            for held in product(
                *(self._values(name) | ({0} if is_limited or self._can_be_void(name) else set()) for name in names)
            )
        }

    def _can_be_void(self, name):
        return any(void[1] == name for void in self.voids)

    def _threshold(self, bonus, earlier):
        if "bonus" in bonus:
            reads, amounts = bonus["bonus"], {0, *earlier[bonus["bonus"]].values()}
        else:
            reads = frozenset(self.sections[bonus["section"]]), bonus.get("measure", "points")
            amounts = self._amounts(*reads)
        measuring = {name: value for name, value in bonus.items() if name != "measure"} | {"bonus": "amount"}
        return {(reads, amount): self.rules.threshold(measuring, {}, {"amount": amount}) for amount in amounts}

    def _amounts(self, names, measure, columns=1):
        return _sums({1} if measure == "boxes" else self._values(name) for name in list(names) * columns)

    @cached_property
    def awards(self):
        tables = {}
        for award in self.definition.get("awards", []):
            names, measure = frozenset(award.get("categories", self.rules.categories)), award.get("measure", "points")
            is_of_the_total = measure == "points" and "categories" not in award
            is_a_plain_sum = not self.bonuses and all(column[0] == 1 for column in self.columns.values())
            amounts = self._amounts(names, measure, len(self.rules.columns))
            amounts = range(-5_000, 50_000) if is_of_the_total and not is_a_plain_sum else amounts
            paid = {amount: (tier_reached(award["tiers"], amount) or {"points": 0})["points"] for amount in amounts}
            tables[award["id"]] = is_of_the_total, names, measure, paid
        return tables

    @cached_property
    def jokers(self):
        """Every move of an extra roll. A joker reads only its category, and which kinds of box are open."""
        rules, table = self.rules, {}
        special = (rules.joker or rules.extra or {}).get("category")
        for face in rules.faces[0] if special else ():
            kinds = [{None: 0, face: 1}.get(face_of(rules.categories[name]), 2) for name, _ in rules.boxes]
            for held, is_full, ending in product((0, 1), product((False, True), repeat=3), self.endings):
                points = [
                    held if name == special else 1 if is_full[kind] else None
                    for (name, _), kind in zip(rules.boxes, kinds, strict=True)
                ]
                moves = rules.moves(State(tuple(points), rules.start.counts), (face,) * len(rules.faces), *ending)
                table[face, held, is_full, ending] = {
                    rules.box_ids[box]: (after.points[box], sum(after.counts), after.won)
                    for box, after in moves.items()
                }
        return table

    @cached_property
    def ranking(self):
        ranking = self.definition.get("ranking", {})
        ties = [self.sections.get(name, {name}) for name in ranking.get("ties", [])]
        is_a_plain_sum = not self.bonuses and all(column[0] == 1 for column in self.columns.values())
        ties = [tie for tie in ties if not (is_a_plain_sum and tie == set().union(*self.sections.values()))]
        stakes = {
            self.rules.id_in("", index): column.get("stake", 0) for index, column in enumerate(self.rules.columns)
        }
        return ranking.get("lowest", False), list(filter(None, ties)), stakes
