"""Which rules a wrong answer breaks. A line that was made for one rule may well show a fault in another."""

from collections.abc import Collection
from itertools import pairwise, product

from scorepad.rules.bonuses import Bonus, Extra, Threshold
from scorepad.rules.parts import Box
from scorepad.rules.variant import Variant
from scorepad.vectors.lines import JOKER, OPEN_BOXES, TOTAL, Fields, Question, Vector, column_rule
from scorepad.vectors.verifying.comparing import Mismatch

Blame = dict[str, list[Mismatch]]


def blame(variant: Variant, vector: Vector, mismatches: list[Mismatch], broken: Collection[str]) -> Blame:
    """Returns the mismatches by rule. `broken` are the rules that have failed so far.

    Wrong points make the sums wrong too, so only the earliest step that went wrong is blamed.
    """
    earliest = min(map(_step, mismatches))
    if any(each.is_absent and len(each.path) == 1 and _step(each) == earliest for each in mismatches):
        return {f"{vector.question.kind} lines": mismatches}  # the answer has the wrong form
    by_rule: Blame = {}
    for mismatch in mismatches:
        if _step(mismatch) == earliest:
            by_rule.setdefault(_rule(variant, vector, mismatch, broken), []).append(mismatch)
    if len(by_rule) == 1:
        return dict.fromkeys(by_rule, sorted(mismatches, key=_step))
    return by_rule


def _step(mismatch: Mismatch) -> int:
    """Returns how late a scorer works the field out: options first, then points, sections, bonuses, total and gains."""
    path = mismatch.path
    if path[:1] in (("scores",), ("options",), ()):
        return 5 if path[2:] == ("gain",) else 0
    return {"points": 1, "joker": 1, "sections": 2, "bonuses": 3, "total": 4, "totals": 4}.get(path[0], 6)


def _rule(variant: Variant, vector: Vector, mismatch: Mismatch, broken: Collection[str]) -> str:
    question, path = vector.question, mismatch.path
    match path:
        case ("scores", category):
            return category
        case ("options", name, "points" | "joker"):
            return _rule_of_points(variant, question, variant.boxes[name], broken)
        case ("points" | "joker",):
            return _rule_of_points(variant, question, variant.boxes[question.given["box"]], broken)
        case ("options",):
            return _rule_of_open_boxes(variant, question, broken)
        case ("bonuses", name):
            return name.partition(".")[0]
        case ("options", _, "gain") | ("gain" | "total" | "totals",):
            return _rule_of_a_total(variant, vector, mismatch, broken)
        case ("valid",) if question.kind == "card" and question.rule not in variant.rows:
            written = (variant.boxes[name].category.id for name in question.given["scorecard"]["boxes"])
            return next((category for category in written if category in broken), question.rule)
        case ("sections", *_):
            return TOTAL
        case ("award_total",):
            return question.rule if question.rule in (award.id for award in variant.awards) else "award_total"
    return question.rule or f"{question.kind} lines"


def _rule_of_open_boxes(variant: Variant, question: Question, broken: Collection[str]) -> str:
    if variant.joker and _is_extra_roll(variant, question.given) and OPEN_BOXES not in broken:
        return JOKER
    return question.rule if question.rule in map(column_rule, variant.columns) else OPEN_BOXES


def _rule_of_points(variant: Variant, question: Question, box: Box, broken: Collection[str]) -> str:
    given, column = question.given, variant.columns[box.column]
    if box.category.id in broken:
        return box.category.id
    if variant.joker and _is_extra_roll(variant, given):
        return JOKER
    return box.category.id if column.pays_for(given["roll"], given.get("served", False)) else column_rule(column)


def _rule_of_a_total(variant: Variant, vector: Vector, mismatch: Mismatch, broken: Collection[str]) -> str:
    """Returns a bonus that pays just what the total is wrong by, or else the likeliest rule."""
    bonuses, rule = variant.layout.bonuses, vector.question.rule
    suspects = [name for name in (rule, *broken, *bonuses) if name in bonuses]
    for name, column in product(suspects, variant.columns):
        amount, remainder = divmod(abs(mismatch.excess), column.multiplier)
        if amount and not remainder and _may_pay(bonuses[name], amount, vector.expected.get("bonuses", {})):
            return name
    return next((name for name in suspects if name == rule or name in broken), TOTAL)


def _may_pay(bonus: Bonus, amount: int, paid: Fields) -> bool:
    if isinstance(bonus, Extra):
        return bool(bonus.points) and amount % bonus.points == 0
    steps = [0, *(tier.points for tier in bonus.tiers)] if isinstance(bonus, Threshold) else []
    amounts = [higher - lower for lower, higher in pairwise(steps)]
    amounts += [points for name, points in paid.items() if name.partition(".")[0] == bonus.id]
    return amount in map(abs, amounts)


def _is_extra_roll(variant: Variant, given: Fields) -> bool:
    """Tells whether the dice could be an extra roll, on some card."""
    return variant.meets_extra_category(tuple(sorted(given["dice"])), given["roll"], given.get("served", False))
