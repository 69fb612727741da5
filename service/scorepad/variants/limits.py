"""The limits on a merged definition. They are checked before any roll is enumerated."""

from collections.abc import Iterator

from scorepad.contract.document import Json
from scorepad.problems import Defect
from scorepad.rules.scoring import count_choices, count_hands


def past_limits(definition: Json) -> Iterator[Defect]:
    categories = definition.get("categories", ())
    hands = count_hands(definition.get("dice", 1), definition["sides"])
    dice = definition.get("dice", 1)
    choices = count_choices(dice, min(definition.get("scored_dice", dice), dice), definition["sides"])
    work = "distinct rolls × cases" if choices == 1 else "distinct rolls × choices of dice × cases"
    cases = sum(len(category.get("cases", ())) for category in categories)
    for what, count, limit in (
        ("categories", len(categories), 96),
        ("sections", len({category["section"] for category in categories}), 16),
        ("bonuses", len(definition.get("bonuses", ())), 16),
        ("columns", len(definition.get("columns", ())), 16),
        ("awards", len(definition.get("awards", ())), 16),
        ("boxes", len(categories) * len(definition.get("columns", ())), 1_024),
        ("distinct rolls", hands, 20_000),
        (work, hands * choices * cases, 500_000),
    ):
        if count > limit:
            yield Defect("variant_too_large", f"The game has {count:,} {what}; the limit is {limit:,}.")
