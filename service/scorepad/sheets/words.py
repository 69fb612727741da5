"""The label data, and how a cell's text is compared with it."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeVar

from scorepad.contract.document import Json, load_trusted_yaml

_HINT = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|=\s*\d+$")
_UNDECOMPOSED = str.maketrans({"ø": "o", "æ": "ae", "đ": "d", "ł": "l"})

Value = TypeVar("Value")


@cache
def words() -> Json:
    return load_trusted_yaml(Path(__file__).with_name("labels.yaml").read_bytes())


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """Letters and digits only, without case or accents. A label of symbols alone, like + or ↓, stays as it is."""
    plain = unicodedata.normalize("NFKD", text.casefold()).translate(_UNDECOMPOSED)
    return "".join(filter(str.isalnum, plain)) or "".join(text.split())


def look_up(text: str, known: Mapping[str, Value]) -> Value | None:
    """By the whole text first, since brackets can matter: "Escalera (grande)". Then without its hint."""
    found = known.get(fold(text))
    if found is None and ("(" in text or "[" in text or "=" in text):
        return known.get(fold(_HINT.sub("", text)))
    return found


def header_kind(text: str) -> str | None:
    """One of the keys of `headers` in labels.yaml."""
    return look_up(text, _headers())


@cache
def _headers() -> dict[str, str]:
    return {fold(word): kind for kind, spellings in words()["headers"].items() for word in spellings}
