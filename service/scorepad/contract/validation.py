"""Holding a value against a schema of the contract.

jsonschema-rs alone decides what is valid. Asked why, it builds every error first and echoes the input, which takes
seconds on a large bad body. So a refused value is explained here, lazily, by descending into its faulty parts.
"""

from collections.abc import Iterator
from functools import cache, cached_property

from jsonschema_rs import Draft202012Validator

from scorepad.contract.document import Json, schema_named
from scorepad.contract.wording import json_type, own_faults, wrong_type
from scorepad.problems import Defect, Path, Problem, Typo, quote


def validate(schema_name: str, value: Json, *path: str) -> None:
    """Raise `invalid_request` unless the value fits the schema."""
    schema = _compiled(schema_name)
    if not schema.accepts(value):
        raise Problem(schema.defects(value, path))


@cache
def _compiled(name: str) -> "_Schema":
    return _Schema(schema_named(name))


class _Schema:
    def __init__(self, keywords: Json) -> None:
        self._keywords = keywords
        self.accepts = Draft202012Validator(keywords).is_valid

    @cached_property
    def _types(self) -> list[str]:
        if self._branches:
            return [kind for branch in self._branches for kind in branch._types]
        declared = self._keywords["type"]
        return declared if isinstance(declared, list) else [declared]

    @cached_property
    def _branches(self) -> list["_Schema"]:
        return [_Schema(branch) for branch in self._keywords.get("oneOf", ())]

    @cached_property
    def _properties(self) -> dict[str, "_Schema"]:
        return {name: _Schema(keywords) for name, keywords in self._keywords.get("properties", {}).items()}

    @cached_property
    def _members(self) -> "_Schema | None":
        """The schema of a list's items, or of a map's values."""
        keywords = self._keywords.get("items") or self._keywords.get("additionalProperties")
        return _Schema(keywords) if keywords else None

    def defects(self, value: Json, path: Path) -> Iterator[Defect]:
        """At least one defect, for a value that the schema refuses."""
        explained = False
        for defect in self._explain(value, path):
            explained = True
            yield defect
        if not explained:  # a rule across fields, which the schema's description states
            yield _invalid(self._keywords.get("description", "This value does not fit the contract."), path)

    def _explain(self, value: Json, path: Path) -> Iterator[Defect]:
        kind = json_type(value)
        if kind not in self._types:
            yield _invalid(wrong_type(self._types, value), path)
        elif self._branches:  # the contract's alternatives always differ in type
            yield from next(branch for branch in self._branches if kind in branch._types).defects(value, path)
        elif faults := list(own_faults(self._keywords, value)):
            yield from (_invalid(fault, path) for fault in faults)
        elif kind == "array" and self._members:
            for index, item in enumerate(value):
                if not self._members.accepts(item):
                    yield from self._members.defects(item, (*path, index))
        elif kind == "object":
            yield from self._explain_fields(value, path)

    def _explain_fields(self, value: dict[str, Json], path: Path) -> Iterator[Defect]:
        longest_key = self._keywords.get("propertyNames", {}).get("maxLength")
        for name, member in value.items():
            schema = self._properties.get(name, self._members)
            if schema is None:
                detail = f"{quote(name)} is not a field here; remove it."
                yield _invalid(detail, (*path, name), Typo(name, self._properties))
            elif longest_key and len(name) > longest_key:
                yield _invalid(f"The key {quote(name)} is past the limit of {longest_key} characters.", path)
            elif not schema.accepts(member):
                yield from schema.defects(member, (*path, name))
        for name in self._keywords.get("required", ()):
            if name not in value:
                yield _invalid(f"Add the field `{name}`, which is required.", (*path, name))
        for name, companions in self._keywords.get("dependentRequired", {}).items():
            for companion in companions:
                if name in value and companion not in value:
                    yield _invalid(f"`{name}` needs `{companion}` beside it.", (*path, companion))


def _invalid(detail: str, path: Path, typo: Typo | None = None) -> Defect:
    return Defect("invalid_request", detail, path, typo)
