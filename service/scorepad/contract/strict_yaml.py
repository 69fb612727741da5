"""A caller's YAML, read as the same JSON would be, or refused with its line.

PyYAML's own loader reads 030 as 24, raises all sorts of errors on tags, and expands aliases without bound. So only its
parser is used, and the values are built here.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from typing import NamedTuple

import yaml

from scorepad.contract.decoding import MAX_DEPTH, MAX_JSON_BYTES
from scorepad.contract.document import Json
from scorepad.english import quote
from scorepad.problems import Path
from scorepad.yaml_files import LOADER

_MAX_VALUES = 200_000  # twice what a definition at every limit has
_TAG = "tag:yaml.org,2002:"
_TYPES_BY_TAG = {"null": type(None), "bool": bool, "int": int, "float": (int, Decimal)}
_JSON_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?")
_RESOLVER = yaml.resolver.Resolver()


class YamlError(Exception):
    def __init__(self, line: int, reason: str) -> None:
        super().__init__(f"Line {line}: {reason}")


class YamlDocument(NamedTuple):
    value: Json
    lines: dict[Path, int]

    def line_of(self, path: Path) -> int:
        """Returns the line of a field, or of the nearest one around it that is written out."""
        return next(self.lines[path[:end]] for end in range(len(path), -1, -1) if path[:end] in self.lines)


def decode_yaml(content: bytes) -> YamlDocument:
    try:
        return _Builder(yaml.parse(content, LOADER)).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise YamlError(line, f"This is neither JSON nor plain YAML: {error.problem}.") from None
    except yaml.reader.ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        raise YamlError(line, "This is not UTF-8 text. Save the file as UTF-8.") from None


class _Size(NamedTuple):
    values: int
    characters: int


class _Builder:
    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self._events = events
        self._anchors: dict[str, tuple[Json, _Size, int]] = {}  # each with how deep it is nested
        self._deepest = 0
        self._size = _Size(0, 0)  # with each alias written out
        self._lines: dict[Path, int] = {(): 1}

    def document(self) -> YamlDocument:
        value, documents = None, 0
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                documents += 1
                if documents > 1:
                    raise _error(event, "A second document starts here. Keep one definition in a file.")
                value = self._value(next(self._events), ())
        return YamlDocument(value, self._lines)

    def _value(self, event: yaml.Event, path: Path) -> Json:
        self._lines.setdefault(path, _line(event))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, len(path))
        before, deepest_before, self._deepest = self._size, self._deepest, 0
        self._descend(event, len(path))
        value: Json
        if isinstance(event, yaml.ScalarEvent):
            self._grow(event, _Size(1, len(event.value)))
            value = _scalar(event)
        else:
            self._grow(event, _Size(1, 0))
            value = self._collection(event, path)
        if anchor := getattr(event, "anchor", None):
            size = _Size(self._size.values - before.values, self._size.characters - before.characters)
            self._anchors[anchor] = value, size, self._deepest - len(path)
        self._deepest = max(self._deepest, deepest_before)
        return value

    def _alias(self, event: yaml.AliasEvent, depth: int) -> Json:
        if event.anchor not in self._anchors:
            raise _error(event, f"The alias {quote(str(event.anchor))} names no anchor that is complete above it.")
        value, size, height = self._anchors[str(event.anchor)]
        self._grow(event, size)
        self._descend(event, depth + height)
        return value

    def _descend(self, event: yaml.Event, depth: int) -> None:
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise _error(event, "This is nested too deeply.")

    def _grow(self, event: yaml.Event, by: _Size) -> None:
        self._size = _Size(self._size.values + by.values, self._size.characters + by.characters)
        if self._size.values > _MAX_VALUES or self._size.characters > MAX_JSON_BYTES:
            raise _error(event, "With its aliases written out, this is larger than any definition can be.")

    def _collection(self, start: yaml.Event, path: Path) -> Json:
        is_list = isinstance(start, yaml.SequenceStartEvent)
        if getattr(start, "tag", None) not in (None, "!", _TAG + ("seq" if is_list else "map")):
            raise _error(start, "JSON has no such tag. Remove it.")
        if is_list:
            return [self._value(event, (*path, index)) for index, event in enumerate(self._members())]
        return self._mapping(path)

    def _mapping(self, path: Path) -> dict[str, Json]:
        own: dict[str, Json] = {}
        merged: dict[str, Json] = {}
        for key in self._members():
            if not isinstance(key, yaml.ScalarEvent):
                raise _error(key, "A key must be plain text.")
            if key.value in own:
                raise _error(key, f"The key {quote(key.value)} is repeated.")
            self._grow(key, _Size(0, len(key.value)))
            self._lines[(*path, key.value)] = _line(key)
            value = self._value(next(self._events), (*path, key.value))
            if key.value != "<<" or not key.implicit[0]:
                own[key.value] = value
                continue
            for source in reversed(value) if isinstance(value, list) else [value]:
                if not isinstance(source, dict):
                    raise _error(key, "Only mappings can be merged with <<.")
                merged |= source
        return merged | own

    def _members(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event


def _scalar(event: yaml.ScalarEvent) -> Json:
    if event.tag in (None, "!", _TAG + "str"):
        return _plain_scalar(event) if event.tag is None and event.implicit[0] else event.value
    wanted = _TYPES_BY_TAG.get(str(event.tag).removeprefix(_TAG))
    value = _plain_scalar(event)
    if wanted is None or type(value) not in (wanted if isinstance(wanted, tuple) else [wanted]):
        raise _error(event, f"The tag on {quote(event.value)} gives no value that JSON has. Remove the tag.")
    return value


def _plain_scalar(event: yaml.ScalarEvent) -> Json:
    text = event.value
    kind = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False)).removeprefix(_TAG)  # type: ignore[no-untyped-call]
    if kind == "null":
        return None
    if kind == "bool":
        return text.lower() in ("true", "yes", "on")
    if kind not in ("int", "float") and not _JSON_NUMBER.fullmatch(text):
        return text
    digits = text.replace("_", "")
    with suppress(ValueError, InvalidOperation):
        if kind == "int":  # a leading zero does not make it octal
            return int(digits, 0 if digits.lstrip("+-").startswith(("0x", "0b")) else 10)
        return Decimal(digits)
    raise _error(
        event, f"{quote(text)} is no number that JSON has. Write it in plain digits, or in quotes if it is text."
    )


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _error(event: yaml.Event, reason: str) -> YamlError:
    return YamlError(_line(event), reason)
