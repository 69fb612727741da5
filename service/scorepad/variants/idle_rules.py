"""Rules that can be played but cannot matter, and so are likely to be slips."""

from collections.abc import Iterator

from scorepad.rules.findings import Finding
from scorepad.rules.jokers import ALL_OPENINGS, places_taking
from scorepad.rules.variant import Variant
from scorepad.variants.merging import Merge


def find_idle_rules(merge: Merge, variant: Variant) -> Iterator[Finding]:
    yield from _idle_cases(merge)
    if "places" in merge.definition.get("joker", ()):
        yield from _idle_places(merge, variant)


def _idle_places(merge: Merge, variant: Variant) -> Iterator[Finding]:
    places = variant.joker.places if variant.joker else ()
    taking = [place for openings in ALL_OPENINGS for place in places_taking(places, openings).values()]
    for index, place in enumerate(places):
        at = merge.sent_path(("joker", "places", index)) or ()
        if place not in taking or place in places[:index]:
            detail = f"Place {index + 1} of the joker can never take a box."
            yield Finding("no_effect", detail, at).with_facts(reason="takes_no_box", position=index + 1)
        elif not place.bonus and variant.extra_bonus is None:
            detail = f"Place {index + 1} of the joker withholds the extra bonus, but the game has none."
            yield Finding("no_effect", detail, (*at, "bonus")).with_facts(reason="no_extra_bonus", position=index + 1)


def _idle_cases(merge: Merge) -> Iterator[Finding]:
    for row, category in enumerate(merge.definition["categories"]):
        for index, case in enumerate(category["cases"]):
            if "add" in case:
                continue
            at = merge.sent_path(("categories", row, "cases", index)) or ()
            subject = f"A case of '{category['id']}'"
            if "multiplier" in case:
                detail = f"{subject} has a `multiplier` but no `add`. It multiplies only added dice, never `points`."
                finding = Finding("no_effect", detail, (*at, "multiplier"))
                yield finding.with_facts(reason="nothing_to_multiply", category=category["id"], position=index + 1)
            if "points" not in case and not case.get("wins"):
                finding = Finding("no_effect", f"{subject} has neither `points` nor `add`, so it pays nothing.", at)
                yield finding.with_facts(reason="pays_nothing", category=category["id"], position=index + 1)
