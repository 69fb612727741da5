"""The one way from a definition to a variant, for built-in games and for those that callers send."""

from itertools import chain, islice
from typing import NamedTuple

from scorepad.contract.document import Json
from scorepad.problems import MAX_DEFECTS, Problem
from scorepad.rules.findings import Finding
from scorepad.rules.variant import Variant
from scorepad.variants.building import build
from scorepad.variants.checks import find_defects
from scorepad.variants.idle_rules import find_idle_rules
from scorepad.variants.limits import past_limits
from scorepad.variants.merging import Merge


class Resolved(NamedTuple):
    variant: Variant
    definition: Json  # merged, as the API serves it
    notes: list[Finding]


def resolve_document(document: Json, base: Json) -> Resolved:
    """Merges, checks and builds a document that fits the contract's Definition. `base` is what it extends, or {}."""
    merge = Merge(base, document)
    too_large = list(past_limits(merge.definition))
    # Cases are held against the rolls of a set, so one that is too large is refused first.
    defects_of_rules = () if too_large and "dice_set" in merge.definition else find_defects(merge)
    found = chain(too_large, merge.defects, defects_of_rules)
    if defects := [defect.under("variant") for defect in islice(found, MAX_DEFECTS)]:
        raise Problem(defects)
    variant = build(merge.definition)
    return Resolved(variant, merge.definition, list(islice(find_idle_rules(merge, variant), MAX_DEFECTS)))
