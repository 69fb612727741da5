"""Checks on the rules that tie parts of a game together: pairs, paths, what a threshold measures, and a joker."""

from collections.abc import Iterator

from scorepad.problems import Defect, Path
from scorepad.rules.bonuses import Threshold
from scorepad.variants.building import rows_named
from scorepad.variants.checker import Checker


class LinkChecks(Checker):
    def pairs(self) -> Iterator[Defect]:
        paired: dict[str, Path] = {}
        for at, category in self._entries("categories"):
            name, beaten, here = category["id"], category.get("beats"), (*at, "beats")
            yield from self._refer(name, beaten, "category", here)
            if beaten == name:
                yield self._defect(f"'{name}' cannot beat itself. Name another category.", here)
            elif beaten is not None:
                twice = next((each for each in (name, beaten) if each in paired), None)
                if twice is not None:
                    yield self._defect(f"'{twice}' is in two pairs. Remove one `beats`.", here, paired[twice])
                paired.setdefault(name, here)
                paired.setdefault(beaten, here)

    def paths(self) -> Iterator[Defect]:
        for at, column in self._entries("columns"):
            if "paths" in column and column.get("order", "free") != "free":
                detail = f"The column '{column['id']}' has both `paths` and an `order`. Set one of them to null."
                yield self._defect(detail, (*at, "paths"), (*at, "order"))
            for number, path in enumerate(column.get("paths", ())):
                passed: set[int] = set()
                for step, name in enumerate(path):
                    here, rows = (*at, "paths", number, step), rows_named(self._definition, name)
                    yield from self._refer(column["id"], name, "category or section", here)
                    if not passed.isdisjoint(rows):
                        yield self._defect(f"'{name}' names a box that is on this path already. Remove it.", here)
                    passed.update(rows)

    def thresholds(self) -> Iterator[Defect]:
        earlier = set()
        for at, bonus in self._entries("bonuses"):
            name, measured = bonus["id"], bonus.get("bonus")
            if bonus.get("kind") == Threshold.kind:
                if measured is not None and "section" in bonus:
                    detail = f"'{name}' measures both a `section` and a `bonus`. Keep one."
                    yield self._defect(detail, (*at, "bonus"), (*at, "section"))
                if measured is not None and bonus.get("measure") == "boxes":
                    detail = f"'{name}' measures a bonus, which has no boxes. Remove `measure`."
                    yield self._defect(detail, (*at, "measure"), (*at, "bonus"))
                if measured in self._ids["bonus"] and measured not in earlier:
                    detail = f"'{name}' measures '{measured}', which does not come before it. List that one first."
                    yield self._defect(detail, (*at, "bonus"))
                for index, tier in enumerate(bonus.get("tiers", ())):
                    if "per_point" in tier and bonus.get("add_excess"):
                        detail = f"'{name}' has both `per_point` and `add_excess`. Keep one."
                        yield self._defect(detail, (*at, "tiers", index, "per_point"), (*at, "add_excess"))
            earlier.add(name)

    def joker(self) -> Iterator[Defect]:
        """Yields a defect for each rule that cannot go with a joker, as no published game says how the two combine."""
        if "joker" not in self._definition:
            return
        for rule, at in self._rules_that_bar_a_joker():
            detail = f'A game with {rule} cannot have a joker. Remove one of them; "joker": null removes the joker.'
            yield self._defect(detail, at, ("joker", "category"), ("joker", "rule"), ("joker", "places"))

    def _rules_that_bar_a_joker(self) -> Iterator[tuple[str, Path]]:
        if self._definition.get("scored_dice", 0) not in (0, self._definition.get("dice")):
            yield "`scored_dice`", ("scored_dice",)
        for at, category in self._entries("categories"):
            if "beats" in category:
                yield "`beats`", (*at, "beats")
            for index, case in enumerate(category.get("cases", ())):
                if case.get("points", 0) < 0:
                    yield "negative `points`", (*at, "cases", index, "points")
        for at, column in self._entries("columns"):
            yield from (("a column's limit", (*at, limit)) for limit in ("max_rolls", "served") if column.get(limit))
