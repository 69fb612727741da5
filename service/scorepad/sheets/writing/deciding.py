"""Which number to take for each cell of one card, and which stay unsure. No slip is mended in silence."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from scorepad.rules.variant import Variant
from scorepad.sheets.writing import odds
from scorepad.sheets.writing.fields import CardField, ExtraField, SumField, is_part_of
from scorepad.sheets.writing.likelihoods import Likelihoods, Value
from scorepad.sheets.writing.search import Filling, likely_fillings, points_of_extras

_MOST_CANDIDATES = 4


class CellDecision(NamedTuple):
    value: Value
    candidates: tuple[Value, ...]  # none where the value is sure; else it comes first


def decide(variant: Variant, fields: Sequence[CardField], inks: Sequence[Likelihoods]) -> list[CellDecision]:
    """Returns a decision for each field of a card."""
    fillings = _fillings_as_clearly_written(variant, fields, inks)
    decisions = []
    for at, (field, ink, value) in enumerate(zip(fields, inks, fillings[0].values, strict=True)):
        rivals = {
            rival: chance
            for rival, chance in _chances(fillings, at).items()
            if _differ(variant, field, value, rival) and not ink.clearly_is_not(rival)
        }
        is_confirmed = _is_confirmed(variant, fields, inks, fillings[0], at)
        is_sure = sum(rivals.values()) < odds.DOUBT and _is_written_well_enough(field, ink, value, is_confirmed)
        decisions.append(CellDecision(value, () if is_sure else _candidates(value, rivals, ink)))
    return decisions


def _fillings_as_clearly_written(
    variant: Variant, fields: Sequence[CardField], inks: Sequence[Likelihoods]
) -> list[Filling]:
    """Returns the likely fillings. Where the best goes against clear writing, that stands, with its fault."""
    held = list(inks)
    while True:
        fillings = likely_fillings(variant, fields, held)
        against = [at for at, value in enumerate(fillings[0].values) if held[at].clearly_is_not(value)]
        if not against:
            return fillings
        for at in against:
            held[at] = Likelihoods.certain(inks[at].likeliest)


def _chances(fillings: Sequence[Filling], at: int) -> dict[Value, float]:
    chances: dict[Value, float] = defaultdict(float)
    for filling in fillings:
        chances[filling.values[at]] += filling.weight
    return chances


def _differ(variant: Variant, field: CardField, taken: Value, rival: Value) -> bool:
    """Tells whether the rival would make a difference. A sum that is not there at all claims nothing."""
    if isinstance(field, ExtraField):
        return points_of_extras(variant, rival) != points_of_extras(variant, taken)
    return rival != taken and not (isinstance(field, SumField) and rival is None)


def _is_written_well_enough(field: CardField, ink: Likelihoods, value: Value, is_confirmed: bool) -> bool:
    """Tells whether the ink bears a value out. One that a sum confirms needs less, but must not overrule clear ink."""
    if ink.allows(value):
        return True
    if not is_confirmed or ink.is_clear:
        return False
    return isinstance(field, SumField) or ink.share(value) >= odds.TRACE


def _is_confirmed(
    variant: Variant, fields: Sequence[CardField], inks: Sequence[Likelihoods], best: Filling, at: int
) -> bool:
    """Tells whether the field counts towards a later sum that is right, and is itself well written."""
    field = fields[at]
    for later, ink, value in list(zip(fields, inks, best.values, strict=True))[at + 1 :]:
        if not isinstance(later, SumField) or value is None or not later.formulas or not ink.allows(value):
            continue
        formula = later.formulas[0]
        if any(terms <= formula for terms, _ in best.slips):
            continue
        if isinstance(field, SumField):
            if field.formulas and field.formulas[0] <= formula:
                return True
        elif is_part_of(variant, field, [formula]):
            return True
    return False


def _candidates(taken: Value, rivals: dict[Value, float], ink: Likelihoods) -> tuple[Value, ...]:
    """Returns what was taken, then what else the whole card suggests, and then what the ink alone does."""
    by_the_card = sorted((rival for rival in rivals if rivals[rival] >= odds.WORTH_LISTING), key=lambda r: -rivals[r])
    by_the_ink = [other for other in ink.shares if ink.allows(other) and ink.share(other) >= ink.share(taken)]
    return tuple(dict.fromkeys([taken, *by_the_card, *by_the_ink]))[:_MOST_CANDIDATES]
