"""From a checked definition to the values that the rules play with."""

from scorepad.contract.document import Json
from scorepad.rules.bonuses import KINDS
from scorepad.rules.dice import DiceSet
from scorepad.rules.parts import JOKER_RULES, Award, Case, Category, Column, Joker, Place, Ranking, Tier
from scorepad.rules.variant import UNNAMED_COLUMN, Variant


def build(definition: Json) -> Variant:
    return Variant(
        id=definition["id"],
        name=definition["name"],
        dice_set=dice_set_of(definition),
        scored_dice=definition.get("scored_dice", definition["dice"]),
        max_rolls=definition["max_rolls"],
        save_rolls=definition.get("save_rolls", False),
        spare_rolls=definition.get("spare_rolls", 0),
        last_turn_rolls=definition.get("last_turn_rolls"),
        categories=tuple(Category(**_fields(category)) for category in definition["categories"]),
        bonuses=tuple(KINDS[bonus["kind"]](**_fields(bonus)) for bonus in definition.get("bonuses", ())),
        joker=joker_of(definition["joker"]) if "joker" in definition else None,
        columns=tuple(_column(definition, column) for column in definition.get("columns", ())) or (UNNAMED_COLUMN,),
        awards=tuple(Award(**_fields(award)) for award in definition.get("awards", ())),
        ranking=Ranking(**_fields(definition.get("ranking", {}))),
    )


def dice_set_of(definition: Json) -> DiceSet:
    if "dice_set" not in definition:
        return DiceSet.plain(definition.get("dice", 1), definition["sides"])
    kinds = definition["dice_set"]
    by_die = [tuple(sorted(set(kind["faces"]))) for kind in kinds for _ in range(kind.get("count", 1))]
    return DiceSet(tuple(by_die), is_listed=True)


def joker_of(joker: Json) -> Joker:
    if "rule" in joker:
        return Joker(joker["category"], JOKER_RULES[joker["rule"]])
    return Joker(joker["category"], tuple(Place(**_fields(place)) for place in joker["places"]))


def _column(definition: Json, column: Json) -> Column:
    paths = tuple(tuple(rows_named(definition, name) for name in path) for path in column.get("paths", ()))
    return Column(**_fields(column) | {"paths": paths})


def rows_named(definition: Json, name: str) -> tuple[int, ...]:
    """Returns the row of the category with this id, or the rows of the section."""
    categories = enumerate(definition.get("categories", ()))
    return tuple(row for row, category in categories if name in (category["id"], category["section"]))


def _fields(entry: Json) -> Json:
    fields = {
        name: tuple(value) if isinstance(value, list) else value for name, value in entry.items() if name != "kind"
    }
    if "cases" in fields:
        fields["cases"] = tuple(Case(**_fields(case)) for case in entry["cases"])
    if "tiers" in fields:
        fields["tiers"] = tuple(Tier(tier["from"], tier["points"], tier.get("per_point", 0)) for tier in entry["tiers"])
    return fields
