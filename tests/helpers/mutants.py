"""Every playable game that differs from a definition in one field, and whether the vectors catch it.

The changes come from a blind walk over the contract's schema. They share nothing with those that the vectors are built
from, and are more: any optional field may be added, and any id may be put for any other.
"""

import json
from copy import deepcopy
from functools import cache, reduce
from operator import getitem
from random import Random

from scorepad.contract.document import contract
from scorepad.problems import Problem
from scorepad.variants.catalog import built_in
from scorepad.variants.sources import resolve_sent
from scorepad.vectors.plain import plain_vectors
from scorepad.vectors.routes import ask, own_routes
from scorepad.vectors.thorough import edge_vectors
from scorepad.vectors.verifying.comparing import compare

NO_RULES = {"id", "name", "labels", "summary", "aliases", "extends", "remove", "after"}
ABSENT = object()
PLACES = {
    "forced": [
        {"to": ["own"], "must": True},
        {"to": ["others"], "pays": "joker", "must": True},
        {"to": ["faces"], "pays": "nothing"},
    ],
    "free": [{"to": ["others"], "pays": "joker", "if_own_filled": True}, {"to": ["own", "faces", "others"]}],
    "anywhere": [{"to": ["own", "faces", "others"], "pays": "highest"}],
}


def edits(definition):
    """Each as the definition to start from, a path, and the new value there. Many give no playable game."""
    base = {"ranking": {}, "columns": [{"id": "only"}]} | definition
    ids = [entry["id"] for name in ("categories", "bonuses") for entry in base.get(name, ())]
    ids += dict.fromkeys(category["section"] for category in base["categories"])
    found = [(base, *edit) for edit in _edits({"$ref": "Definition"}, base, (), ids)]
    if "rule" in base.get("joker", {}):
        joker = {"category": base["joker"]["category"], "places": PLACES[base["joker"]["rule"]]}
        found += [(base | {"joker": joker}, *edit) for edit in _edits({"$ref": "Joker"}, joker, ("joker",), ids)]
    return found


def _edits(schema, value, path, ids):
    schema = _followed(schema)
    if isinstance(value, dict):
        for name, field in schema["properties"].items():
            if name in value.keys() - NO_RULES:
                yield (*path, name), ABSENT
                yield from _edits(field, value[name], (*path, name), ids)
            elif name not in NO_RULES:
                yield from (((*path, name), new) for new in _values(field, ids))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield (*path, index), ABSENT
            if index:
                yield path, [*value[: index - 1], item, value[index - 1], *value[index + 1 :]]
            yield from _edits(schema["items"], item, (*path, index), ids)
        yield from ((path, [*value, new]) for new in _values(schema["items"], ids))
    elif isinstance(value, bool):
        yield path, not value
    elif isinstance(value, int):
        yield from ((path, value + step) for step in (-1, 1))
    else:
        yield from ((path, new) for new in _values(schema, ids) if new != value)


def _values(schema, ids):
    """What a field that is absent might hold."""
    schema = _followed(schema)
    if "enum" in schema:
        return list(filter(None, schema["enum"]))
    if "array" in schema["type"]:
        return [[item] for item in _values(schema["items"], ids)]
    plain = {"boolean": [True, False], "integer": [-1, 0, 1, 2], "string": ids}
    return next((values for name, values in plain.items() if name in schema["type"]), [])


def _followed(schema):
    schema = schema.get("oneOf", [schema])[0]
    return contract()["components"]["schemas"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema


def mutant(base, path, value):
    """The changed game, or None if it cannot be played or only spells out a default."""
    defaults = {"counted": True, "bonus": True, "multiplier": 1, "points": 0, "per_point": 0, "spare_rolls": 0}
    changed = deepcopy(base)
    parent = reduce(getitem, path[:-1], changed)
    is_new = isinstance(parent, dict) and path[-1] not in parent
    named_defaults = ("highest", "points", "any", "free", "usual") if path[-1] not in ("rule", "pays") else ("usual",)
    if is_new and (json.dumps(value) == json.dumps(defaults.get(path[-1], False)) or value in named_defaults):
        return None
    if value is ABSENT:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    try:
        return resolve_sent(changed)
    except Problem:
        return None


def in_words(path, value):
    return f"{'/'.join(map(str, path))} {'removed' if value is ABSENT else json.dumps(value)[:150]}"


class Net:
    """The thorough vectors of a game without the random games, so that no catch is luck."""

    def __init__(self, resolved):
        self.vectors = [*plain_vectors(resolved, 0, 0), *edge_vectors(resolved, 1)][1:]
        Random(0).shuffle(self.vectors)

    def catches(self, changed, likely_kind="turn"):
        """Whether the service, playing the changed game, fails some line. The likely kind is tried first, for speed."""
        post = own_routes(changed)
        for vector in sorted(self.vectors, key=lambda vector: vector.question.kind != likely_kind):
            if compare(vector, ask(post, vector.question)):
                self.vectors.sort(key=lambda other: other is not vector)  # it may well catch the next one too
                return True
        return False


@cache
def net_of(game):
    return Net(built_in(game))
