"""Which rules a wrong answer breaks. A line that was made for one rule may well show a fault in another."""

from collections.abc import Collection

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
    by_rule: Blame = {}
    for mismatch in mismatches:
        if _step(mismatch) == earliest:
            by_rule.setdefault(_rule(variant, vector, mismatch, broken), []).append(mismatch)
    if len(by_rule) == 1:
        return dict.fromkeys(by_rule, sorted(mismatches, key=_step))
    return by_rule


def _step(mismatch: Mismatch) -> int:
    path = mismatch.path
    if path[:1] in (("scores",), ("options",), ("points",), ("joker",), ()):
        return 4 if path[2:] == ("gain",) else 0
    return {"sections": 1, "bonuses": 2, "total": 3, "totals": 3}.get(path[0], 5)


def _rule(variant: Variant, vector: Vector, mismatch: Mismatch, broken: Collection[str]) -> str:
    question, path = vector.question, mismatch.path
    match path:
        case ("scores", category):
            return category
        case ("options", name, "points" | "joker"):
            return _rule_of_points(variant, question, variant.boxes[name], broken)
        case ("points" | "joker",):
            return _rule_of_points(variant, question, variant.boxes[question.given["box"]], broken)
        case ("options",) if variant.joker and _is_extra_roll(variant, question.given) and OPEN_BOXES not in broken:
            return JOKER
        case ("options",):
            return question.rule if question.rule in map(column_rule, variant.columns) else OPEN_BOXES
        case ("bonuses", name):
            return name.partition(".")[0]
        case ("options", _, "gain") | ("gain" | "total" | "totals",):
            bonuses = variant.layout.bonuses
            suspects = [rule for rule in (TOTAL, *bonuses) if rule in broken]
            return question.rule if question.rule in bonuses and not suspects else [*suspects, TOTAL][0]
        case ("sections", *_):
            return TOTAL
        case ("award_total",):
            return question.rule if question.rule in (award.id for award in variant.awards) else "award_total"
    return question.rule or f"{question.kind} lines"


def _rule_of_points(variant: Variant, question: Question, box: Box, broken: Collection[str]) -> str:
    given, column = question.given, variant.columns[box.column]
    if box.category.id in broken:
        return box.category.id
    if variant.joker and _is_extra_roll(variant, given):
        return JOKER
    return box.category.id if column.pays_for(given["roll"], given.get("served", False)) else column_rule(column)


def _is_extra_roll(variant: Variant, given: Fields) -> bool:
    """Returns whether the dice could be one, on some card."""
    return variant.meets_extra_category(tuple(sorted(given["dice"])), given["roll"], given.get("served", False))
