"""Holding a value against a schema of the contract.

jsonschema-rs alone decides what is valid. Asked why, it builds every error first and echoes the input, which takes
seconds on a large bad body. So a refused value is explained here, lazily, by descending into its faulty parts.
"""

from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from typing import Unpack

from jsonschema_rs import Draft202012Validator

from scorepad.contract.document import Json, schema_named
from scorepad.contract.misplaced import hint_for_key
from scorepad.contract.wording import has_type, json_type, own_faults, wrong_type
from scorepad.english import quote
from scorepad.facts import Facts
from scorepad.problems import Defect, Path, Problem

Reword = Callable[[str, Json], Defect | None]
"""Given a schema's name and a value past its bounds: a defect that says more than the contract's own, if any."""


def fits(schema_name: str, value: Json) -> bool:
    return _compiled(schema_name).accepts(value)


def validate(schema_name: str, value: Json, *path: str, reword: Reword = lambda *_: None) -> None:
    """Raises `invalid_request` unless the value fits the schema."""
    schema = _compiled(schema_name)
    if not schema.accepts(value):
        raise Problem(schema.defects(value, path, reword))


@cache
def _compiled(name: str) -> "_Schema":
    return _Schema(schema_named(name))


class _Schema:
    def __init__(self, keywords: Json, around: Json = None) -> None:
        self._keywords = keywords
        self._around = around  # the nearest object that holds this value
        self.accepts = Draft202012Validator(keywords).is_valid

    @cached_property
    def _types(self) -> list[str]:
        if self._branches:
            return [kind for branch in self._branches for kind in branch._types]
        declared = self._keywords["type"]
        return declared if isinstance(declared, list) else [declared]

    @cached_property
    def _branches(self) -> list["_Schema"]:
        return [_Schema(branch, self._around) for branch in self._keywords.get("oneOf", ())]

    @cached_property
    def _properties(self) -> dict[str, "_Schema"]:
        fields = self._keywords.get("properties", {})
        return {name: _Schema(keywords, self._keywords) for name, keywords in fields.items()}

    @cached_property
    def _properties_otherwise(self) -> dict[str, "_Schema"]:
        """The same where the object's `if` fails: a field to which `else` gives a whole schema is held to that."""
        narrower = self._keywords.get("else", {}).get("properties", {})
        whole = {name: _Schema(keywords, self._keywords) for name, keywords in narrower.items() if "type" in keywords}
        return self._properties | whole

    @cached_property
    def _members(self) -> "_Schema | None":
        """The schema of a list's items, or of a map's values."""
        keywords = self._keywords.get("items") or self._keywords.get("additionalProperties")
        return _Schema(keywords, self._around) if keywords else None

    def defects(self, value: Json, path: Path, reword: Reword) -> Iterator[Defect]:
        """Yields at least one defect, for a value that the schema refuses."""
        explained = False
        for defect in self._explain(value, path, reword):
            explained = True
            yield defect
        if not explained:  # a rule across fields, which the schema's description states
            yield _invalid(self._keywords.get("description", "This value does not fit the contract."), path)

    def _explain(self, value: Json, path: Path, reword: Reword) -> Iterator[Defect]:
        kind = json_type(value)
        if not has_type(value, self._types):
            yield _invalid(wrong_type(self._types, self._keywords, value), path, reason="wrong_type")
        elif self._branches:  # the contract's alternatives always differ in type
            branch = next(branch for branch in self._branches if has_type(value, branch._types))
            yield from branch.defects(value, path, reword)
        elif faults := list(own_faults(self._keywords, value)):
            if better := reword(self._keywords.get("title", ""), value):
                yield _invalid(better.detail, path, **better.facts).with_facts(fault=better.code)
            else:
                yield from (_invalid(detail, path, **facts) for detail, facts in faults)
        elif kind == "array" and self._members:
            for index, item in enumerate(value):
                if not self._members.accepts(item):
                    yield from self._members.defects(item, (*path, index), reword)
        elif kind == "object":
            yield from self._explain_fields(value, path, reword)

    def _explain_fields(self, value: dict[str, Json], path: Path, reword: Reword) -> Iterator[Defect]:
        longest_key = self._keywords.get("propertyNames", {}).get("maxLength")
        meets_the_if = all(name in value for name in self._keywords.get("if", {}).get("required", ()))
        properties = self._properties if meets_the_if else self._properties_otherwise
        for name, member in value.items():
            schema = properties.get(name, self._members)
            if schema is None:
                hint = partial(hint_for_key, name, value, self._keywords, self._around)
                detail = f"{quote(name)} is not a field here."
                yield Defect("invalid_request", detail, (*path, name), hint, {"reason": "unknown_field"})
            elif longest_key and len(name) > longest_key:
                detail = f"The key {quote(name)} is past the limit of {longest_key} characters."
                yield _invalid(detail, path, reason="too_long", written=len(name), limit=longest_key)
            elif not schema.accepts(member):
                yield from schema.defects(member, (*path, name), reword)
        yield from self._explain_presence(value, path)

    def _explain_presence(self, value: dict[str, Json], path: Path) -> Iterator[Defect]:
        """Yields a defect for each field that is missing, and for fields that exclude each other."""
        for name in self._keywords.get("required", ()):
            if name not in value:
                yield _invalid(f"Add the field `{name}`, which is required.", (*path, name), reason="missing")
        for name, companions in self._keywords.get("dependentRequired", {}).items():
            for companion in companions:
                if name in value and companion not in value:
                    yield _invalid(f"`{name}` needs `{companion}` beside it.", (*path, companion), reason="missing")
        exclusive = self._keywords.get("not", {}).get("required", ())
        if exclusive and all(name in value for name in exclusive):
            yield _invalid(f"Give {' or '.join(f'`{name}`' for name in exclusive)}, not both.", path)


def _invalid(detail: str, path: Path, **facts: Unpack[Facts]) -> Defect:
    return Defect("invalid_request", detail, path, facts=facts)
