"""What keeps a merged definition from being played. The contract has already checked each field on its own."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from scorepad.contract.document import Json
from scorepad.problems import Path, Typo
from scorepad.rules.parts import common_face
from scorepad.variants.case_checks import asks_for_all_alike, case_faults
from scorepad.variants.merging import LISTS, is_on_cycle

_BONUS_FIELDS = {  # required, optional
    "threshold": (("section", "tiers"), ("add_excess",)),
    "difference": (("plus", "minus"), ("times", "floor")),
    "extra": (("category", "points"), ("even_if_zero",)),
}


class Flaw(NamedTuple):
    detail: str
    places: tuple[Path, ...]  # the parts that could be changed to mend it, likeliest first
    missing: Typo | None = None  # the id that a reference does not find


def find_flaws(definition: Json) -> Iterator[Flaw]:
    yield from _require(definition, (), "The game", "dice", "categories")
    yield from _check_ids(definition)
    yield from _check_categories(definition)
    yield from _check_bonuses(definition)
    yield from _check_joker(definition)
    for at, award in _entries(definition, "awards"):
        yield from _require(award, at, f"The award '{award['id']}'", "tiers")
        yield from _check_tiers(award, at)
        for index, name in enumerate(award.get("categories", ())):
            yield from _refer(award["id"], name, _category_ids(definition), "category", (*at, "categories", index))
            if name in award["categories"][:index]:
                yield _flaw(f"'{name}' is listed twice.", (*at, "categories", index))


def _flaw(detail: str, *places: Path) -> Flaw:
    return Flaw(detail, places)


def _entries(definition: Json, name: str) -> list[tuple[Path, Json]]:
    return [((name, index), entry) for index, entry in enumerate(definition.get(name, ()))]


def _category_ids(definition: Json) -> list[str]:
    return [category["id"] for category in definition.get("categories", ())]


def _require(entry: Json, at: Path, subject: str, *fields: str) -> Iterator[Flaw]:
    for field in fields:
        if field not in entry:
            yield _flaw(f"{subject} needs `{field}`.", (*at, field))


def _refer(owner: str, name: str | None, known: Collection[str], kind: str, at: Path) -> Iterator[Flaw]:
    if name is not None and name not in known:
        yield Flaw(f"'{owner}' names the {kind} '{name}', which the game lacks.", (at,), Typo(name, known))


def _check_ids(definition: Json) -> Iterator[Flaw]:
    uses = [(entry["id"], (*at, "id")) for name in LISTS for at, entry in _entries(definition, name)]
    sections = {entry["section"]: (*at, "section") for at, entry in _entries(definition, "categories")}
    first_use: dict[str, Path] = {}
    for name, at in [*sections.items(), *uses]:
        if name in ("total", "award_total"):
            yield _flaw(f"The id '{name}' is kept for the card's own sum. Choose another.", at)
        elif first_use.setdefault(name, at) != at:
            detail = f"The id '{name}' is used twice. Categories, sections, bonuses, columns and awards all differ."
            yield _flaw(detail, at, first_use[name])


def _check_categories(definition: Json) -> Iterator[Flaw]:
    requires = {category["id"]: category.get("requires") for category in definition.get("categories", ())}
    for at, category in _entries(definition, "categories"):
        name = category["id"]
        yield from _require(category, at, f"The category '{name}'", "cases")
        yield from _refer(name, requires[name], requires, "category", (*at, "requires"))
        if is_on_cycle(name, requires):
            yield _flaw(f"'{name}' requires itself, in the end, so it could never score.", (*at, "requires"))
        for index, case in enumerate(category.get("cases", ())):
            for detail, field in case_faults(definition, case):
                yield _flaw(f"A case of '{name}' {detail}.", (*at, "cases", index, *field))


def _check_tiers(entry: Json, at: Path) -> Iterator[Flaw]:
    for index, (lower, higher) in enumerate(pairwise(entry.get("tiers", ())), start=1):
        if higher["from"] <= lower["from"]:
            yield _flaw(f"List the tiers of '{entry['id']}' in rising order of `from`.", (*at, "tiers", index, "from"))


def _check_bonuses(definition: Json) -> Iterator[Flaw]:
    sections = {category["section"] for category in definition.get("categories", ())}
    for at, bonus in _entries(definition, "bonuses"):
        name = bonus["id"]
        yield from _require(bonus, at, f"The bonus '{name}'", "kind")
        if "kind" in bonus:
            required, optional = _BONUS_FIELDS[bonus["kind"]]
            yield from _require(bonus, at, f"The {bonus['kind']} bonus '{name}'", *required)
            for field in bonus:
                if field not in ("id", "kind", "name", "labels", *required, *optional):
                    yield _flaw(f"A bonus of the kind {bonus['kind']} has no `{field}`; remove it.", (*at, field))
        yield from _check_tiers(bonus, at)
        yield from _refer(name, bonus.get("section"), sections, "section", (*at, "section"))
        for field in ("plus", "minus", "times", "category"):
            yield from _refer(name, bonus.get(field), _category_ids(definition), "category", (*at, field))
    for at, _ in _extra_bonuses(definition)[1:]:
        yield _flaw("A game has at most one `extra` bonus.", (*at, "kind"), (*_extra_bonuses(definition)[0][0], "kind"))


def _extra_bonuses(definition: Json) -> list[tuple[Path, Json]]:
    return [(at, bonus) for at, bonus in _entries(definition, "bonuses") if bonus.get("kind") == "extra"]


def _check_joker(definition: Json) -> Iterator[Flaw]:
    if "joker" not in definition:
        return
    name, named_at = definition["joker"].get("category"), ("joker", "category")
    yield from _require(definition["joker"], ("joker",), "The joker", "category", "rule")
    yield from _refer("joker", name, _category_ids(definition), "category", named_at)
    for at, bonus in _extra_bonuses(definition)[:1]:
        if name in _category_ids(definition) and bonus.get("category", name) != name:
            yield _flaw("The joker and the extra bonus must name the same category.", named_at, (*at, "category"))
    face_categories: dict[int, Path] = {}
    for at, category in _entries(definition, "categories"):
        cases, cases_at = category.get("cases", ()), (*at, "cases")
        if (
            category["id"] == name
            and "dice" in definition
            and not all(asks_for_all_alike(c, definition["dice"]) for c in cases)
        ):
            yield _flaw(f"The joker's category '{name}' must ask for all dice alike.", named_at, cases_at)
        face = common_face(case.get("face") for case in cases)
        if face and face_categories.setdefault(face, cases_at) != cases_at:
            yield _flaw(f"With a joker, only one category may be that of the {face}s.", cases_at, face_categories[face])
