"""The games that are one step away from a definition: a number, a condition or a flag is different."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import orjson

from scorepad.contract.document import Json, schema_named
from scorepad.facts import without_none
from scorepad.problems import Path
from scorepad.rules.parts import BOX_KINDS, JOKER_RULES
from scorepad.vectors.lines import Fields

# A case's fields come from the contract, so that a new condition is changed too, in the ways that suit its type.
_TYPES = {name: schema["type"] for name, schema in schema_named("Case")["properties"].items()}
_FLAGS = [name for name, kind in _TYPES.items() if kind == "boolean"]
_CONDITIONS = [name for name in _TYPES if name not in (*_FLAGS, "points", "add", "multiplier")]
_NUMBERS = [name for name in _CONDITIONS if _TYPES[name] == "integer"]
_LISTS = [name for name in _CONDITIONS if _TYPES[name] == "array"]


class RuleChange(NamedTuple):
    at: Path  # of an object in the definition
    fields: Fields  # its new values; None removes one

    def applied(self, part: Json) -> Json:
        """Returns a changed copy, which shares all that is not changed."""
        if not self.at:
            return without_none(part | self.fields)
        copy = part.copy()
        copy[self.at[0]] = RuleChange(self.at[1:], self.fields).applied(part[self.at[0]])
        return copy

    def describe(self, definition: Json) -> str:
        """Returns words such as: upper_bonus.tiers.0.from were 64."""
        is_listed = len(self.at) > 1 and isinstance(self.at[1], int)
        steps = (definition[self.at[0]][self.at[1]]["id"], *self.at[2:]) if is_listed else self.at
        return " and ".join(
            f"{'.'.join(map(str, (*steps, name)))} were {'absent' if value is None else orjson.dumps(value).decode()}"
            for name, value in self.fields.items()
        )


def scoring_changes(definition: Json, row: int, faces: Sequence[int]) -> Iterator[RuleChange]:
    """Yields the changes to what a category scores."""
    category = definition["categories"][row]
    for index, case in enumerate(category["cases"]):
        at = ("categories", row, "cases", index)
        yield from _changes(at, _numbers(case, *_NUMBERS, points=0))
        if "add" in case:
            yield from _changes(at, _numbers(case, multiplier=1))
        yield from _changes(at, _flags(case, *_FLAGS), _choices(case, "add", [None, "all", "matched"]))
        yield from _changes(at, ({name: None} for name in _CONDITIONS if name in case))
        for name in _LISTS:
            yield from _changes(at, _lists_of_numbers(case, name, [1, 2] if name == "groups" else faces))
        if "sum" in case:
            yield from _changes(at, ({"sum": None, bound: case["sum"]} for bound in ("min_sum", "max_sum")))
        if "roll" not in case:
            yield from _changes(at, ({"roll": roll} for roll in range(1, definition["max_rolls"] + 1)))
        yield from _changes(at, _first_roll_or_served(case, "roll"))
    yield from _changes(("categories", row), _without_one(category, "cases"))
    if "scored_dice" in definition:
        yield from _changes(("categories", row), _choices(category, "prefer", ["highest", "lowest"]))


def card_changes(definition: Json) -> Iterator[RuleChange]:
    """Yields the changes to how boxes are filled and added up. A named joker `rule` must be given as its places."""
    categories = [category["id"] for category in definition["categories"]]
    sections = list(dict.fromkeys(category["section"] for category in definition["categories"]))
    for row, category in enumerate(definition["categories"]):
        at, neighbours = ("categories", row), categories[max(row - 1, 0) : row] + categories[row + 1 : row + 2]
        yield from _changes(at, _flags(category, counted=True), _choices(category, "section", sections))
        for link in ("requires", "beats"):
            yield from _changes(at, _choices(category, link, [None, *(categories if link in category else neighbours)]))
    for index, bonus in enumerate(definition.get("bonuses", ())):
        yield from _changes(("bonuses", index), _bonus(definition, bonus, categories, sections))
        yield from _tiers(("bonuses", index), bonus, per_point=0)
    for index, award in enumerate(definition.get("awards", ())):
        measures = _choices(award, "measure", ["points", "boxes"])
        yield from _changes(("awards", index), measures, _lists_of_ids(award, "categories", categories))
        yield from _tiers(("awards", index), award)
    for index, column in enumerate(definition.get("columns", ())):
        yield from _changes(("columns", index), _column(definition, column))
    if "joker" in definition:
        yield from _joker(definition["joker"])


def ranking_changes(definition: Json) -> Iterator[RuleChange]:
    """Yields the changes to ranks alone. The definition must have a `ranking`, if only an empty one."""
    names = list(dict.fromkeys(each[field] for field in ("section", "id") for each in definition["categories"]))
    ranking = definition["ranking"]
    yield from _changes(("ranking",), _flags(ranking, "lowest"), _lists_of_ids(ranking, "ties", names))
    for index, column in enumerate(definition.get("columns", ())):
        yield from _changes(("columns", index), _numbers(column, stake=0))


def spelt_out(definition: Json) -> Json:
    """Returns the same game with the parts that it leaves to their defaults, so that those can be changed too."""
    taken = {entry["id"] for name in ("categories", "bonuses", "awards") for entry in definition.get(name, ())}
    taken |= {category["section"] for category in definition["categories"]}
    column = next(name for name in (f"main{'_' * count}" for count in range(len(taken) + 1)) if name not in taken)
    whole = {"ranking": {}, "columns": [{"id": column}]} | definition
    if "rule" in definition.get("joker", {}):
        whole["joker"] = {"category": whole["joker"]["category"], "places": _places_of(whole["joker"]["rule"])}
    return whole


def _places_of(rule: str) -> list[Fields]:
    return [vars(place) | {"to": list(place.to)} for place in JOKER_RULES[rule]]


def _bonus(definition: Json, bonus: Json, categories: list[str], sections: list[str]) -> Iterator[Fields]:
    if bonus["kind"] == "threshold":
        yield from chain(_flags(bonus, "add_excess"), _choices(bonus, "measure", ["points", "boxes"]))
        bonuses = [each["id"] for each in definition["bonuses"]]
        yield from _choices(bonus, "bonus", bonuses) if "bonus" in bonus else _choices(bonus, "section", sections)
    elif bonus["kind"] == "difference":
        yield from chain(_numbers(bonus, "floor"), _choices(bonus, "floor", [bonus.get("floor"), None, 0]))
        yield from chain(_choices(bonus, "plus", categories), _choices(bonus, "minus", categories))
        yield from _choices(bonus, "times", [None, *categories])
    else:
        yield from chain(_numbers(bonus, "points"), _flags(bonus, "even_if_zero"))
        yield from chain(_choices(bonus, "needs", ["any", "all"]), _choices(bonus, "category", categories))


def _tiers(at: Path, entry: Json, **defaults: int) -> Iterator[RuleChange]:
    yield from _changes(at, _without_one(entry, "tiers"))
    for index, tier in enumerate(entry.get("tiers", ())):
        yield from _changes((*at, "tiers", index), _numbers(tier, "from", "points", **defaults))


def _column(definition: Json, column: Json) -> Iterator[Fields]:
    yield from chain(_numbers(column, "max_rolls", multiplier=1), _flags(column, "served"))
    yield from _choices(column, "max_rolls", [None, 1, definition["max_rolls"] - 1, definition["max_rolls"]])
    yield from _first_roll_or_served(column, "max_rolls")
    yield from _choices(column, "order", ["free", "down", "up", "announced"])
    paths = column.get("paths", [])
    yield from _without_one(column, "paths")
    for index, path in enumerate(paths):
        for changed in _lists_of_ids({"path": path}, "path", ()):
            yield {"paths": [*paths[:index], changed["path"], *paths[index + 1 :]]}


def _joker(joker: Json) -> Iterator[RuleChange]:
    yield RuleChange((), {"joker": None})
    yield from (RuleChange(("joker",), {"places": None, "rule": rule}) for rule in JOKER_RULES)
    yield from _changes(("joker",), _without_one(joker, "places"), _swaps(joker, "places"))
    for index, place in enumerate(joker["places"]):
        flags = _flags(place, "if_own_filled", "must", bonus=True)
        pays = _choices(place, "pays", ["usual", "joker", "highest", "nothing"])
        yield from _changes(("joker", "places", index), flags, pays, _lists_of_ids(place, "to", BOX_KINDS))


def _changes(at: Path, *steps: Iterable[Fields]) -> Iterator[RuleChange]:
    return (RuleChange(at, fields) for fields in chain(*steps))


def _numbers(part: Json, *names: str, **defaults: int) -> Iterator[Fields]:
    """Yields each number one higher and one lower. Those in `names` are changed only if the part has them."""
    values = {name: part[name] for name in names if name in part}
    values |= {name: part.get(name, default) for name, default in defaults.items()}
    return ({name: value + step} for name, value in values.items() for step in (1, -1))


def _flags(part: Json, *names: str, **defaults: bool) -> Iterator[Fields]:
    return ({name: not part.get(name, default)} for name, default in (dict.fromkeys(names, False) | defaults).items())


def _choices(part: Json, name: str, values: Sequence[Json]) -> Iterator[Fields]:
    """Yields each value but the present one. The first is the default."""
    return ({name: value} for value in dict.fromkeys(values) if value != part.get(name, values[0]))


def _first_roll_or_served(part: Json, roll_field: str) -> Iterator[Fields]:
    """Yields "served" in place of "on the first roll", and the other way round. Rule books often mix them up."""
    if part.get(roll_field) == 1:
        yield {roll_field: None, "served": True}
    if part.get("served"):
        yield {roll_field: 1, "served": None}


def _without_one(part: Json, name: str) -> Iterator[Fields]:
    items = part.get(name, [])
    return ({name: items[:index] + items[index + 1 :] or None} for index in range(len(items)))


def _swaps(part: Json, name: str) -> Iterator[Fields]:
    items = part.get(name, [])
    for index in range(1, len(items)):
        yield {name: [*items[: index - 1], items[index], items[index - 1], *items[index + 1 :]]}


def _lists_of_numbers(part: Json, name: str, additions: Sequence[int]) -> Iterator[Fields]:
    items = part.get(name, [])
    yield from _without_one(part, name)
    for index, item in enumerate(items):
        yield from ({name: [*items[:index], item + step, *items[index + 1 :]]} for step in (1, -1))
    yield from ({name: [*items, addition]} for addition in additions if items)


def _lists_of_ids(part: Json, name: str, additions: Sequence[str]) -> Iterator[Fields]:
    items = part.get(name, [])
    yield from chain(_without_one(part, name), _swaps(part, name))
    yield from ({name: [*items, addition]} for addition in additions if addition not in items)
