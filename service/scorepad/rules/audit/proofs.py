"""The rules for which each way to audit is known to be exact. A rule that is not listed here gets `order_unverified`.

A rule is a field of a definition that is not at its default. Bonuses and awards only add up what is on the card, so
they cannot make it illegal. The extra bonus can, since it counts extra rolls.
"""

from collections.abc import Iterator
from dataclasses import fields
from typing import NamedTuple

from scorepad.rules.audit.sequences import has_linked_boxes, needs_sequencing
from scorepad.rules.parts import Case, Category, Column
from scorepad.rules.variant import Variant, once_per_variant


def _rules(part: type, names: str) -> frozenset[str]:
    return frozenset(f"{part.__name__}.{name}" for name in names.split())


_IN_ANY_ORDER = (
    _rules(Variant, "id name dice_set scored_dice categories bonuses columns awards ranking")
    | _rules(Variant, "max_rolls save_rolls spare_rolls last_turn_rolls")
    | _rules(Category, "id name labels section cases counted prefer")
    | _rules(Case, "face groups run contains within sum min_sum max_sum roll served points add multiplier")
    | _rules(Column, "id name labels multiplier max_rolls served stake")
)
_EXTRA_ROLLS = _rules(Variant, "joker extra_bonus")
_ORDER = _rules(Column, "order paths") | _rules(Category, "requires beats") | _rules(Case, "wins")

# The tests play out every game of small variants with each of these mixtures.
_PROVEN = (_IN_ANY_ORDER | _EXTRA_ROLLS, _IN_ANY_ORDER | _ORDER)
_PLAYED_OUT = _IN_ANY_ORDER | _EXTRA_ROLLS | _ORDER


class Proof(NamedTuple):
    for_any_card: bool
    without_extra_rolls: bool  # for a card on which none can have been played
    by_playing_out: bool  # for the other cards, `playouts` knows every rule
    in_any_order: bool  # the order of play never matters


@once_per_variant
def proof_of(variant: Variant) -> Proof:
    rules = _rules_in_use(variant)
    is_left_unsequenced = has_linked_boxes(variant) and not needs_sequencing(variant)
    without_extra_rolls = _is_proven(rules - _EXTRA_ROLLS) and not is_left_unsequenced
    return Proof(_is_proven(rules), without_extra_rolls, rules <= _PLAYED_OUT, rules <= _IN_ANY_ORDER)


def _is_proven(rules: frozenset[str]) -> bool:
    return any(rules <= mixture for mixture in _PROVEN)


def _rules_in_use(variant: Variant) -> frozenset[str]:
    cases = [case for category in variant.categories for case in category.cases]
    parts: list[Variant | Category | Case | Column] = [variant, *variant.categories, *cases, *variant.columns]
    in_use = {rule for part in parts for rule in _fields_given(part)}
    return frozenset(in_use | _rules(Variant, "extra_bonus" if variant.extra_bonus else ""))


def _fields_given(part: Variant | Category | Case | Column) -> Iterator[str]:
    for field in fields(part):
        if getattr(part, field.name) != field.default:
            yield f"{type(part).__name__}.{field.name}"
