"""The limits on a merged definition. They are checked before any roll is scored."""

from collections.abc import Iterator

from scorepad.contract.document import Json
from scorepad.problems import Defect
from scorepad.rules.scoring import count_choices
from scorepad.variants.building import dice_set_of

_MOST_DICE = 12
_MOST_HANDS = 20_000


def past_limits(definition: Json) -> Iterator[Defect]:
    categories = definition.get("categories", ())
    for what, count, limit in (
        ("categories", len(categories), 96),
        ("sections", len({category["section"] for category in categories}), 16),
        ("bonuses", len(definition.get("bonuses", ())), 16),
        ("columns", len(definition.get("columns", ())), 16),
        ("awards", len(definition.get("awards", ())), 16),
        ("boxes", len(categories) * len(definition.get("columns", ())), 1_024),
    ):
        yield from _past(what, count, limit)
    yield from _too_many_rolls_to_score(definition)


def _too_many_rolls_to_score(definition: Json) -> Iterator[Defect]:
    dice_set = dice_set_of(definition)
    dice = len(dice_set.by_die)
    if dice > _MOST_DICE:
        detail = f"The set has {dice} dice; the limit is {_MOST_DICE}."
        yield Defect("variant_too_large", detail, ("dice_set",)).with_facts(written=dice, limit=_MOST_DICE)
        return
    hands = dice_set.count_hands(give_up_past=_MOST_HANDS)
    if hands is None:
        detail = f"The set has more distinct rolls than the limit of {_MOST_HANDS:,}. Use fewer dice or faces."
        yield Defect("variant_too_large", detail, ("dice_set",)).with_facts(limit=_MOST_HANDS)
        return
    yield from _past("distinct rolls", hands, _MOST_HANDS)
    choices = count_choices(dice, min(definition.get("scored_dice", dice), dice), len(dice_set.faces))
    work = "distinct rolls × cases" if choices == 1 else "distinct rolls × choices of dice × cases"
    cases = sum(len(category.get("cases", ())) for category in definition.get("categories", ()))
    yield from _past(work, hands * choices * cases, 500_000)


def _past(what: str, count: int, limit: int) -> Iterator[Defect]:
    if count > limit:
        detail = f"The game has {count:,} {what}; the limit is {limit:,}."
        yield Defect("variant_too_large", detail).with_facts(written=count, limit=limit)
