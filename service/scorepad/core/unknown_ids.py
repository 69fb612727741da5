"""Refusals of an id that the game lacks, with a hint on what was meant or where it goes."""

from collections.abc import Collection
from functools import partial

from scorepad.english import quote
from scorepad.labels.hints import hint_or_choices, line_meant, nearest
from scorepad.problems import Defect, Hint
from scorepad.rules.variant import Variant


def unknown_box(variant: Variant, name: str) -> Defect:
    return _unknown("unknown_box", "box", variant, name, variant.boxes)


def unknown_count(variant: Variant, name: str) -> Defect:
    return _unknown("unknown_id", "extra bonus to count called", variant, name, variant.count_ids)


def unknown_sum(variant: Variant, name: str) -> Defect:
    return _unknown("unknown_id", "sum", variant, name, variant.sum_ids)


def _unknown(code: str, what: str, variant: Variant, name: str, known: Collection[str]) -> Defect:
    detail = f"{variant.name} has no {what} {quote(name)}."
    return Defect(code, detail, hint=partial(_hint, variant, name, known), facts={"written": name})


def _hint(variant: Variant, name: str, known: Collection[str]) -> Hint:
    line, dot, column = name.partition(".")
    if meant := line_meant(line, _lines_of(known)):
        return _in_its_column(variant, meant, column if dot else None, known)
    for ids, text in (
        (variant.count_ids, "It is a bonus: say how often it was earned in the scorecard's `bonus_counts`."),
        (
            variant.sum_ids,
            "It is a sum, which is worked out. To have one checked, put it in the scorecard's `claimed`.",
        ),
        (variant.boxes, "It is a box, and goes in the scorecard's `boxes`."),
    ):
        if line_meant(line, _lines_of(ids)):
            return Hint(text)
    return hint_or_choices(None, known)


def _lines_of(ids: Collection[str]) -> Collection[str]:
    return dict.fromkeys(name.partition(".")[0] for name in ids)


def _in_its_column(variant: Variant, line: str, column: str | None, known: Collection[str]) -> Hint:
    if line in known:
        return hint_or_choices(line, known)
    columns = [each.id for each in variant.columns]
    other_names = {label: each.id for each in variant.columns for label in (each.title, *each.labels)}
    meant = nearest(column, columns, other_names) if column else None
    return hint_or_choices(meant and f"{line}.{meant}", [f"{line}.{each}" for each in columns])
