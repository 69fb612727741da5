"""What a line of sums may add up. Households differ, and a convention is not a fault."""

from typing import NamedTuple

from scorepad.rules.lines import bonuses_under
from scorepad.rules.variant import Variant
from scorepad.sheets.labels.spellings import Meaning
from scorepad.sheets.labels.vocabulary import Meanings

Terms = tuple[str, ...]
"""The ids of the sections and bonuses that one convention adds."""

Conventions = tuple[Terms, ...]


class _Place(NamedTuple):
    """All that tells what a line of sums holds."""

    meaning: Meaning
    section: str | None  # that of the last box before it
    bonuses_seen: frozenset[str]
    at_the_foot: bool
    is_last_total: bool


def everything(variant: Variant) -> Terms:
    return (*variant.layout.sections, *(bonus.id for bonus in variant.bonuses))


def conventions_by_line(variant: Variant, meanings: Meanings) -> dict[int, Conventions]:
    """For each line that holds sums, its conventions, with the usual one first."""
    kinds = [meaning.kind if meaning else None for meaning in meanings]
    last_box = max((line for line, kind in enumerate(kinds) if kind == "category"), default=-1)
    last_total = max((line for line, kind in enumerate(kinds) if kind in ("sum", "total")), default=-1)
    found = {}
    known: dict[_Place, Conventions] = {}
    section = None
    bonuses_seen: frozenset[str] = frozenset()
    for line, meaning in enumerate(meanings):
        if meaning is None or meaning.kind == "award":
            continue
        if meaning.kind == "category":
            section = variant.categories[variant.rows[meaning.id]].section
            continue
        place = _Place(meaning, section, bonuses_seen, at_the_foot=line > last_box, is_last_total=line == last_total)
        if place not in known:
            known[place] = tuple(_for_place(variant, place))
        found[line] = known[place]
        if meaning.kind in ("bonus", "extra"):
            bonuses_seen |= {meaning.id}
    return found


def _for_place(variant: Variant, place: _Place) -> list[Terms]:
    meaning, section, bonuses_seen = place.meaning, place.section, place.bonuses_seen
    if meaning.kind in ("bonus", "extra"):
        return _for_bonus(variant, meaning.id)
    if meaning.kind == "section":
        return _for_section(variant, meaning.id, bonuses_seen)
    if meaning.kind in ("total", "column") or (place.is_last_total and (place.at_the_foot or section is None)):
        return [everything(variant)]
    if section is not None and not place.at_the_foot:
        return _for_section(variant, section, bonuses_seen)
    # Among the sums at the foot, any part may be carried down.
    parts = dict.fromkeys([*filter(None, [section]), *variant.layout.sections])
    carried = [terms for part in parts for terms in _for_section(variant, part, bonuses_seen)]
    return [*carried, everything(variant), _without_extra(variant), tuple(variant.layout.sections)]


def _for_bonus(variant: Variant, name: str) -> list[Terms]:
    bonus = next(bonus for bonus in variant.bonuses if bonus.id == name)
    section = bonus.home(variant.layout)
    return [(name,), (section, name)] if section and variant.layout.sections[section] else [(name,)]


def _for_section(variant: Variant, section: str, bonuses_seen: frozenset[str]) -> list[Terms]:
    """The subtotal, or the subtotal with its bonuses, which is the usual one below their lines."""
    own = _bonuses_of(variant, section)
    conventions: list[Terms] = [(section,), (section, *own)]
    if not variant.layout.sections[section] or (own and bonuses_seen.issuperset(own)):
        conventions.reverse()
    first, last = next(iter(variant.layout.sections)), next(reversed(variant.layout.sections))
    if section == last:
        extras = _bonuses_of(variant, None)
        top = (first, *_bonuses_of(variant, first)) if first != last else ()
        conventions += [(section, *own, *extras), tuple(term for term in everything(variant) if term not in top)]
    return list({frozenset(terms): terms for terms in conventions}.values())


def _bonuses_of(variant: Variant, section: str | None) -> Terms:
    return tuple(bonus.id for bonus in bonuses_under(variant, section))


def _without_extra(variant: Variant) -> Terms:
    return tuple(term for term in everything(variant) if not variant.extra_bonus or term != variant.extra_bonus.id)
