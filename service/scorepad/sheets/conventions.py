"""What a line of sums may add up. Households differ, and a convention is not a fault."""

from typing import NamedTuple

from scorepad.rules.lines import bonuses_under
from scorepad.rules.variant import Variant
from scorepad.sheets.labels.spellings import Meaning
from scorepad.sheets.labels.vocabulary import Meanings

Terms = tuple[str, ...]
"""The ids of the sections and bonuses that one convention adds."""

Conventions = tuple[Terms, ...]


class LinePosition(NamedTuple):
    """Where a line stands among the boxes."""

    section: str | None  # that of the last box before it
    ends_section: bool
    at_the_foot: bool
    bonuses_seen: frozenset[str]


def places_of(variant: Variant, meanings: Meanings) -> list[LinePosition]:
    sections = {
        line: variant.layout.categories[meaning.id].section
        for line, meaning in enumerate(meanings)
        if meaning and meaning.kind == "category"
    }
    last_boxes = {section: line for line, section in sections.items()}
    last_box = max(sections, default=-1)
    places = []
    place = LinePosition(None, False, last_box < 0, frozenset())
    for line, meaning in enumerate(meanings):
        places.append(place)
        if line in sections:
            place = LinePosition(
                sections[line], last_boxes[sections[line]] == line, line == last_box, place.bonuses_seen
            )
        elif meaning and meaning.kind in ("bonus", "extra"):
            place = place._replace(bonuses_seen=place.bonuses_seen | {meaning.id})
    return places


def everything(variant: Variant) -> Terms:
    return (*variant.layout.sections, *(bonus.id for bonus in variant.bonuses))


def conventions_of(variant: Variant, meaning: Meaning, place: LinePosition) -> Conventions:
    """Returns what a line of sums may add up, with the usual convention first."""
    if meaning.kind in ("bonus", "extra"):
        return _for_bonus(variant, meaning.id)
    if meaning.kind == "section":
        return _for_section(variant, meaning.id, place.bonuses_seen)
    if meaning.kind in ("total", "column"):
        return (everything(variant),)
    if place.section is not None and not place.at_the_foot:
        return _for_section(variant, place.section, place.bonuses_seen)
    # Among the sums at the foot, any part may be carried down.
    parts = dict.fromkeys([*filter(None, [place.section]), *variant.layout.sections])
    carried = [terms for part in parts for terms in _for_section(variant, part, place.bonuses_seen)]
    return (*carried, everything(variant), _without_extra(variant), tuple(variant.layout.sections))


def _for_bonus(variant: Variant, name: str) -> Conventions:
    bonus = next(bonus for bonus in variant.bonuses if bonus.id == name)
    section = bonus.home(variant.layout)
    return ((name,), (section, name)) if section and variant.layout.sections[section] else ((name,),)


def _for_section(variant: Variant, section: str, bonuses_seen: frozenset[str]) -> Conventions:
    """Returns the subtotal, or the subtotal with its bonuses, which is the usual one below their lines."""
    own = _bonuses_of(variant, section)
    conventions: list[Terms] = [(section,), (section, *own)]
    if not variant.layout.sections[section] or (own and bonuses_seen.issuperset(own)):
        conventions.reverse()
    first, last = next(iter(variant.layout.sections)), next(reversed(variant.layout.sections))
    if section == last:
        extras = _bonuses_of(variant, None)
        top = (first, *_bonuses_of(variant, first)) if first != last else ()
        conventions += [(section, *own, *extras), tuple(term for term in everything(variant) if term not in top)]
    return tuple({frozenset(terms): terms for terms in conventions}.values())


def _bonuses_of(variant: Variant, section: str | None) -> Terms:
    return tuple(bonus.id for bonus in bonuses_under(variant, section))


def _without_extra(variant: Variant) -> Terms:
    return tuple(term for term in everything(variant) if not variant.extra_bonus or term != variant.extra_bonus.id)
