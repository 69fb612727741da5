"""Applying house rules to a built-in definition, as plain data, while remembering where each part came from."""

from collections.abc import Iterator
from copy import deepcopy

from scorepad.contract.document import Json
from scorepad.facts import without_none
from scorepad.labels.hints import line_typo
from scorepad.problems import Defect, Path

LISTS = ("categories", "bonuses", "columns", "awards")
_DICE = ("dice", "scored_dice", "sides", "dice_set")
_ROLLS = ("max_rolls", "save_rolls", "spare_rolls", "last_turn_rolls")
_RULES = (*_DICE, *_ROLLS, *LISTS, "joker", "ranking")
_FIELD_ORDER = ("id", "name", "summary", "aliases", *_RULES)


class Merge:
    """House rules applied to a game: `definition` is `sent` over `base`, with no nulls and with the defaults."""

    def __init__(self, base: Json, sent: Json) -> None:
        self._base = base
        self._sent = sent
        self._sent_index: dict[tuple[str, str], int] = {}
        self.defects = list(self._unknown_removals())

        fields = _overlay(base | {"id": "custom"}, sent)
        fields = {"name": fields["id"], "sides": 6, "max_rolls": 3} | fields
        if "dice_set" in fields:  # what the caller says of these two stands, for the checks to hold against the set
            fields |= {name: sent.get(name, value) for name, value in dice_and_sides(fields["dice_set"]).items()}
        elif "dice_set" in base:  # the inherited `sides` only reported the set that is removed
            fields["sides"] = sent.get("sides", 6)
        if sent.get("joker") is not None:
            fields["joker"] = _merge_joker(base.get("joker", {}), sent["joker"])
        fields["ranking"] = {name: value for name, value in fields.get("ranking", {}).items() if value}
        for name in ("spare_rolls", "ranking"):
            if not fields.get(name):
                fields.pop(name, None)
        for name in LISTS:
            fields[name] = self._merge_list(name)
        for category in fields["categories"]:
            category.setdefault("name", category["id"])
            category.setdefault("section", "lower")
        self.definition: Json = deepcopy({name: fields[name] for name in _FIELD_ORDER if fields.get(name, []) != []})
        if "summary" not in sent and any(self.definition.get(name) != base.get(name) for name in _RULES):
            self.definition.pop("summary", None)  # it describes the rules as they were

    def sent_path(self, path: Path) -> Path | None:
        """Returns where the caller wrote this part of the definition, or None if it is inherited.

        A field that is missing counts as written if the caller wrote the entry that lacks it.
        """
        if path[0] in LISTS and len(path) > 1:
            name, merged = str(path[0]), self.definition[path[0]][path[1]]
            index = self._sent_index.get((name, merged["id"]))
            if index is None:
                return None
            sent, sent_at, field = self._sent[name][index], (name, index, *path[2:]), path[2]
        elif path[0] == "joker":
            merged, sent, sent_at, field = self.definition["joker"], self._sent.get("joker"), path, path[1]
        else:
            merged, sent, sent_at, field = self.definition, self._sent, path, path[0]
        return sent_at if sent is not None and (field in sent or field not in merged) else None

    def removal_of(self, lost_id: str) -> Path | None:
        """Returns the path of the `remove` entry that took away this id, or a category of this section."""
        sections = {category["id"]: category["section"] for category in self._base.get("categories", ())}
        for index, removed in enumerate(self._sent.get("remove", ())):
            if lost_id in (removed, sections.get(removed)):
                return ("remove", index)
        return None

    def _unknown_removals(self) -> Iterator[Defect]:
        inherited = [entry["id"] for name in LISTS for entry in self._base.get(name, ())]
        for index, removed in enumerate(self._sent.get("remove", ())):
            if removed not in inherited:
                detail = f"No category, bonus, column or award '{removed}' is inherited, so it cannot be removed."
                yield Defect("invalid_variant", detail, ("remove", index), line_typo(removed, inherited))

    def _merge_list(self, name: str) -> list[Json]:
        removed = self._sent.get("remove", ())
        entries = {entry["id"]: dict(entry) for entry in self._base.get(name, ()) if entry["id"] not in removed}
        for index, change in enumerate(self._sent.get(name, ())):
            if self._sent_index.setdefault((name, change["id"]), index) != index:
                detail = f"The id '{change['id']}' is used twice. Give each entry its own."
                self.defects.append(Defect("invalid_variant", detail, (name, index, "id")))
                continue
            inherited = entries.get(change["id"], {})
            another_kind = change.get("kind", inherited.get("kind")) != inherited.get("kind")
            entries[change["id"]] = _overlay({} if another_kind else inherited, change)
        return [entries[entry_id] for entry_id in self._ordered(name, entries)]

    def _ordered(self, name: str, entries: dict[str, Json]) -> list[str]:
        """Returns the ids in card order.

        An entry with `after` follows the one that it names; several follow it in the order sent.
        """
        followers: dict[str | None, list[str]] = {None: []} | {entry_id: [] for entry_id in entries}
        anchors = {entry_id: entry.pop("after", None) for entry_id, entry in entries.items()}
        for entry_id, anchor in anchors.items():
            if anchor is None:
                followers[None].append(entry_id)
        for entry_id in sorted(filter(anchors.get, anchors), key=lambda moved: self._sent_index[name, moved]):
            followers.get(anchors[entry_id], []).append(entry_id)

        def chain(anchor: str | None) -> list[str]:
            return [entry_id for follower in followers[anchor] for entry_id in (follower, *chain(follower))]

        order = chain(None)
        stranded = [entry_id for entry_id in entries if entry_id not in order]
        for entry_id in stranded:
            anchor = anchors[entry_id]
            path = (name, self._sent_index[name, entry_id], "after")
            if anchor not in entries:
                detail = f"There is no category '{anchor}' to go after."
                self.defects.append(Defect("invalid_variant", detail, path, line_typo(anchor, entries)))
            elif is_on_cycle(entry_id, anchors):
                self.defects.append(Defect("invalid_variant", f"'{entry_id}' would come after itself.", path))
        return order + stranded


def dice_and_sides(dice_set: list[Json]) -> dict[str, int]:
    """Returns how many dice a set has, and its highest face."""
    dice = sum(kind.get("count", 1) for kind in dice_set)
    return {"dice": dice, "sides": max(face for kind in dice_set for face in kind["faces"])}


def _merge_joker(inherited: Json, change: Json) -> Json:
    """Returns the inherited joker with the change applied. Giving `rule` or `places` clears the other."""
    given = change.keys() & {"rule", "places"}
    cleared = {"rule", "places"} - given if given else set()
    return {name: value for name, value in inherited.items() if name not in cleared} | change


def is_on_cycle(start: str, links: dict[str, str | None]) -> bool:
    current = links[start]
    for _ in links:
        if current is None or current == start:
            break
        current = links.get(current)
    return current == start


def _overlay(inherited: Json, change: Json) -> Json:
    return without_none(inherited | change)
