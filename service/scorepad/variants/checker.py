"""What all checks on a merged definition share: its ids, and defects that point at what the caller wrote."""

from collections.abc import Collection, Iterator

from scorepad.contract.document import Json
from scorepad.facts import Facts
from scorepad.labels.hints import line_typo
from scorepad.problems import Defect, Path
from scorepad.rules.bonuses import Extra
from scorepad.variants.merging import Merge


class Checker:
    def __init__(self, merge: Merge) -> None:
        self._merge = merge
        self._definition = merge.definition
        categories = merge.definition.get("categories", ())
        self._ids: dict[str, Collection[str]] = {
            "category": dict.fromkeys(category["id"] for category in categories),
            "section": dict.fromkeys(category["section"] for category in categories),
            "bonus": dict.fromkeys(bonus["id"] for bonus in merge.definition.get("bonuses", ())),
        }
        self._ids["category or section"] = dict.fromkeys([*self._ids["category"], *self._ids["section"]])

    def _entries(self, name: str) -> list[tuple[Path, Json]]:
        return [((name, index), entry) for index, entry in enumerate(self._definition.get(name, ()))]

    def _extra_bonuses(self) -> list[tuple[Path, Json]]:
        return [(at, bonus) for at, bonus in self._entries("bonuses") if bonus.get("kind") == Extra.kind]

    def _require(self, entry: Json, at: Path, subject: str, *names: str) -> Iterator[Defect]:
        for name in names:
            if name not in entry:
                yield self._defect(f"{subject} needs `{name}`.", (*at, name))

    def _refer(self, owner: str, name: str | None, kind: str, at: Path) -> Iterator[Defect]:
        """Yields a defect if `owner` names a part that the game lacks.

        For an inherited name, it points at the removal that broke it.
        """
        if name is not None and name not in self._ids[kind]:
            detail = f"'{owner}' names the {kind} '{name}', which the game lacks."
            facts = Facts(reason="lacks_a_part", written=name, needed_by=owner)
            if written := self._merge.sent_path(at):
                yield Defect("invalid_variant", detail, written, line_typo(name, self._ids[kind]), facts)
            else:
                yield Defect("invalid_variant", detail, self._merge.removal_of(name) or (), facts=facts)

    def _defect(self, detail: str, *places: Path) -> Defect:
        """Returns a defect that points at the first of these places that the caller wrote, or else at the variant."""
        return Defect("invalid_variant", detail, next(filter(None, map(self._merge.sent_path, places)), ()))
