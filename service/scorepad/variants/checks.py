"""What keeps a merged definition from being played. The contract has already checked each field on its own."""

from collections.abc import Iterator
from dataclasses import MISSING, fields
from itertools import pairwise

from scorepad.contract.document import Json
from scorepad.english import listed
from scorepad.problems import Defect, Path
from scorepad.rules.bonuses import KINDS
from scorepad.rules.dice import DiceSet
from scorepad.rules.parts import Named, common_face
from scorepad.variants.building import dice_set_of
from scorepad.variants.case_checks import asks_for_all_alike, case_faults
from scorepad.variants.checker import Checker
from scorepad.variants.link_checks import LinkChecks
from scorepad.variants.merging import LISTS, Merge, is_on_cycle
from scorepad.variants.play_checks import PlayChecks

_COMMON_FIELDS = ("kind", *(field.name for field in fields(Named)))
_TIERS_EXAMPLE = '[{"from": 63, "points": 35}]'


def find_defects(merge: Merge) -> Iterator[Defect]:
    play = PlayChecks(merge)
    yield from play.dice_set()
    checks = _Checks(merge)
    for check in (checks.game, checks.ids, checks.categories, checks.bonuses, checks.joker, checks.awards):
        yield from check()
    links = LinkChecks(merge)
    for check in (
        links.pairs,
        links.paths,
        links.thresholds,
        links.joker,
        play.rolls,
        play.extra_bonus,
        play.places,
        play.ranking,
    ):
        yield from check()


class _Checks(Checker):
    def game(self) -> Iterator[Defect]:
        yield from self._require(self._definition, (), "The game", "dice", "categories")
        dice, scored = self._definition.get("dice"), self._definition.get("scored_dice")
        if dice and scored and scored > dice:
            detail = f"`scored_dice` is {scored}, but only {dice} are rolled. Lower it, or raise `dice`."
            yield self._defect(detail, ("scored_dice",), ("dice",))

    def ids(self) -> Iterator[Defect]:
        uses = [(entry["id"], (*at, "id")) for name in LISTS for at, entry in self._entries(name)]
        sections = {entry["section"]: (*at, "section") for at, entry in self._entries("categories")}
        first_use: dict[str, Path] = {}
        for name, at in [*sections.items(), *uses]:
            if name in ("total", "award_total"):
                yield self._defect(f"The id '{name}' is kept for the card's own sum. Choose another.", at)
            elif first_use.setdefault(name, at) != at:
                detail = f"The id '{name}' is used twice. Categories, sections, bonuses, columns and awards all differ."
                yield self._defect(detail, at, first_use[name])

    def categories(self) -> Iterator[Defect]:
        requires = {category["id"]: category.get("requires") for _, category in self._entries("categories")}
        scored = dice_set_of(self._definition)
        if "scored_dice" in self._definition and not scored.is_listed:
            scored = DiceSet.plain(self._definition["scored_dice"], self._definition["sides"])
        for at, category in self._entries("categories"):
            name = category["id"]
            yield from self._require(category, at, f"The category '{name}'", "cases")
            yield from self._refer(name, requires[name], "category", (*at, "requires"))
            if is_on_cycle(name, requires):
                yield self._defect(f"'{name}' requires itself, in the end, so it could never score.", (*at, "requires"))
            for index, case in enumerate(category.get("cases", ())):
                for detail, field in case_faults(self._definition, scored, case):
                    yield self._defect(f"A case of '{name}' {detail}.", (*at, "cases", index, *field))

    def bonuses(self) -> Iterator[Defect]:
        for at, bonus in self._entries("bonuses"):
            yield from self._require(bonus, at, f"The bonus '{bonus['id']}'", "kind")
            if "kind" in bonus:
                yield from self._fields_of_its_kind(bonus, at)
            yield from self._tiers(bonus, at)
            if "kind" in bonus:
                for field, named in KINDS[bonus["kind"]].refers_to.items():
                    yield from self._refer(bonus["id"], bonus.get(field), named, (*at, field))
        extras = [at for at, _ in self._extra_bonuses()]
        for at in extras[1:]:
            yield self._defect("A game has at most one `extra` bonus.", (*at, "kind"), (*extras[0], "kind"))

    def joker(self) -> Iterator[Defect]:
        if "joker" not in self._definition:
            return
        name, named_at = self._definition["joker"].get("category"), ("joker", "category")
        yield from self._require(self._definition["joker"], ("joker",), "The joker", "category")
        yield from self._refer("joker", name, "category", named_at)
        for at, bonus in self._extra_bonuses()[:1]:
            if name in self._ids["category"] and bonus.get("category", name) != name:
                detail = "The joker and the extra bonus must name the same category."
                yield self._defect(detail, named_at, (*at, "category"))
        dice = self._definition.get("scored_dice", self._definition.get("dice"))
        face_categories: dict[int, Path] = {}
        for at, category in self._entries("categories"):
            cases, cases_at = category.get("cases", ()), (*at, "cases")
            if category["id"] == name and dice and not all(asks_for_all_alike(case, dice) for case in cases):
                yield self._defect(f"The joker's category '{name}' must ask for all dice alike.", named_at, cases_at)
            face = common_face(case.get("face") for case in cases)
            if face is not None and face_categories.setdefault(face, cases_at) != cases_at:
                detail = f"With a joker, only one category may be that of the {face}s."
                yield self._defect(detail, cases_at, face_categories[face])

    def awards(self) -> Iterator[Defect]:
        for at, award in self._entries("awards"):
            yield from self._require(award, at, f"The award '{award['id']}'", "tiers")
            yield from self._tiers(award, at)
            for index, tier in enumerate(award.get("tiers", ())):
                if "per_point" in tier:
                    detail = "Only a threshold pays `per_point`. Remove it."
                    yield self._defect(detail, (*at, "tiers", index, "per_point"))
            for index, name in enumerate(award.get("categories", ())):
                yield from self._refer(award["id"], name, "category", (*at, "categories", index))
                if name in award["categories"][:index]:
                    yield self._defect(f"'{name}' is listed twice.", (*at, "categories", index))

    def _fields_of_its_kind(self, bonus: Json, at: Path) -> Iterator[Defect]:
        kind = bonus["kind"]
        own = {field.name: field for field in fields(KINDS[kind]) if field.name not in _COMMON_FIELDS}
        required = [name for name, field in own.items() if field.default is MISSING]
        if "section" in own and "bonus" not in bonus:
            required.insert(0, "section")
        yield from self._require(bonus, at, f"The {kind} bonus '{bonus['id']}'", *required)
        for name in bonus:
            if name not in own and name not in _COMMON_FIELDS:
                remedy = f"It takes {listed(f'`{field}`' for field in own)}."
                if name == "points" and "tiers" in own:
                    remedy = f"It belongs in an entry of `tiers`, as in {_TIERS_EXAMPLE}."
                yield self._defect(f"A bonus of the kind {kind} has no `{name}`. {remedy}", (*at, name))

    def _tiers(self, entry: Json, at: Path) -> Iterator[Defect]:
        for index, (lower, higher) in enumerate(pairwise(entry.get("tiers", ())), start=1):
            if higher["from"] <= lower["from"]:
                detail = f"List the tiers of '{entry['id']}' in rising order of `from`."
                yield self._defect(detail, (*at, "tiers", index, "from"))
