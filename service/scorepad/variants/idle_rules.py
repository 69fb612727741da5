"""Rules that can be played but cannot matter, and so are likely to be slips."""

from collections.abc import Iterator

from scorepad.rules.findings import Finding
from scorepad.variants.merging import Merge


def find_idle_rules(merge: Merge) -> Iterator[Finding]:
    for row, category in enumerate(merge.definition["categories"]):
        for index, case in enumerate(category["cases"]):
            if "add" in case:
                continue
            at = merge.sent_path(("categories", row, "cases", index)) or ()
            subject = f"A case of '{category['id']}'"
            if "multiplier" in case:
                detail = f"{subject} has a `multiplier` but no `add`. It multiplies only added dice, never `points`."
                yield Finding("no_effect", detail, (*at, "multiplier"))
            if "points" not in case and not case.get("wins"):
                yield Finding("no_effect", f"{subject} has neither `points` nor `add`, so it pays nothing.", at)
