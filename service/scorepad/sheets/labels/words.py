"""The label data, and how a cell's text is compared with it."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from scorepad.contract.document import Json, load_trusted_yaml

_HINT = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|=\s*\d+$")
_NOT_LETTERS = re.compile(r"[\W_]+")

Value = TypeVar("Value")


@cache
def words() -> Json:
    return load_trusted_yaml(Path(__file__).with_name("words.yaml").read_bytes())


def fold(text: str) -> str:
    """Letters and digits only, without case or accents. A label of symbols alone, like + or ↓, stays as it is."""
    plain = text.casefold()
    if not plain.isascii():
        plain = unicodedata.normalize("NFKD", plain).replace("ø", "o").replace("æ", "ae")
    return _NOT_LETTERS.sub("", plain) or "".join(text.split())


def forms_of(text: str) -> tuple[str, ...]:
    """The whole text comes first, since brackets can matter: "Escalera (grande)". Then the text without its hint."""
    plain, hints = _HINT.subn("", text)
    return (fold(text), fold(plain)) if hints else (fold(text),)


def look_up(forms: tuple[str, ...], known: Mapping[str, Value]) -> Value | None:
    return known.get(forms[0], known.get(forms[-1]))


@cache
def header_kinds() -> dict[str, str]:
    return {fold(word): kind for kind, spellings in words()["headers"].items() for word in spellings}
