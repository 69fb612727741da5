"""The one way from a definition to a variant, for built-in games and for those that callers send."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from scorepad.contract.document import Json
from scorepad.problems import MAX_DEFECTS, Defect, Problem
from scorepad.rules.variant import Variant
from scorepad.variants.building import build
from scorepad.variants.checks import find_flaws
from scorepad.variants.limits import past_limits
from scorepad.variants.merging import Merge


class Resolved(NamedTuple):
    variant: Variant
    definition: Json  # merged, as the API serves it


def resolve_document(document: Json, base: Json) -> Resolved:
    """Merge, check and build a document that fits the contract's Definition. `base` is what it extends, or `{}`."""
    merge = Merge(base, document)
    found = chain(past_limits(merge.definition), merge.defects, _located_flaws(merge))
    if defects := [defect._replace(path=("variant", *defect.path)) for defect in islice(found, MAX_DEFECTS)]:
        raise Problem(defects)
    return Resolved(build(merge.definition), merge.definition)


def _located_flaws(merge: Merge) -> Iterator[Defect]:
    """Point at what the caller wrote; for an inherited part, at the removal that broke it, or else at the variant."""
    for flaw in find_flaws(merge.definition):
        written = next(filter(None, map(merge.sent_path, flaw.places)), None)
        removal = merge.removal_of(flaw.missing.typed) if flaw.missing else None
        yield Defect("invalid_variant", flaw.detail, written or removal or (), flaw.missing if written else None)
