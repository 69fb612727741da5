"""The label words, and how a text is compared with them."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeVar

from scorepad.yaml_files import load_trusted_yaml

FACE_KEYS = ("ones", "twos", "threes", "fours", "fives", "sixes")
# The words under each key name the first of these ids that a game has. A word that stands under two keys has its
# later meaning where another line takes the earlier one.
CATEGORY_KEYS = {
    "one_pair": ("one_pair", "pair"),
    "two_pairs": ("two_pairs", "two_pair"),
    "three_pairs": ("three_pairs",),
    "three_of_a_kind": ("three_of_a_kind",),
    "four_of_a_kind": ("four_of_a_kind",),
    "full_house": ("full_house",),
    "small_straight": ("small_straight", "little_straight", "low_straight"),
    "straight": ("straight",),
    "large_straight": ("large_straight", "big_straight", "high_straight", "straight"),
    "full_straight": ("full_straight",),
    "chance": ("chance", "choice", "yarborough"),
    "double_generala": ("double_generala",),
    "plus": ("plus", "max"),
    "minus": ("minus", "min"),
    "castle": ("castle",),
    "tower": ("tower",),
    "two_triples": ("two_triples",),
    "large_full_house": ("large_full_house",),
    "highway": ("highway",),
    "ten_or_less": ("ten_or_less",),
    "thirty_three_or_more": ("thirty_three_or_more",),
    "super_chance": ("super_chance",),
}
FIVE_ALIKE_KEYS = ("five_of_a_kind", "game_name")
ALIKE_KEYS = {5: FIVE_ALIKE_KEYS, 6: ("six_of_a_kind",)}

_FOLDER = Path(__file__).with_name("words")
_HINT = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|=\s*\d+$")
_NOT_LETTERS = re.compile(r"[\W_]+")

Words = Mapping[str, Sequence[str]]
Value = TypeVar("Value")


@cache
def languages() -> dict[str, Words]:
    """Returns the label words of each language, by its code."""
    return {file.stem: load_trusted_yaml(file.read_bytes()) for file in sorted(_FOLDER.glob("??.yaml"))}


@lru_cache(maxsize=1024)  # the keys of lines and columns come from definitions that users send
def words(*keys: str) -> Sequence[str]:
    """Returns the words under these keys, in all languages."""
    files = [*languages().values(), _in_any_language()]
    return tuple(dict.fromkeys(word for key in keys for file in files for word in file.get(key, ())))


@cache
def _in_any_language() -> Words:
    shared: Words = load_trusted_yaml((_FOLDER / "any.yaml").read_bytes())
    return shared


def line_key(line_id: str) -> str:
    """Returns the key of the words for a line that only a game or two have, which is known by its id."""
    return f"line.{line_id}"


def column_key(column_id: str) -> str:
    return f"column.{column_id}"


def fold(text: str) -> str:
    """Returns the text's letters and digits, without case or accents. A label of symbols alone, like + or ↓, stays."""
    plain = text.casefold()
    if not plain.isascii():
        plain = unicodedata.normalize("NFKD", plain).replace("ø", "o").replace("æ", "ae")
    return _NOT_LETTERS.sub("", plain) or "".join(text.split())


@cache
def folded(*keys: str) -> frozenset[str]:
    return frozenset(map(fold, words(*keys)))


def forms_of(text: str) -> tuple[str, ...]:
    """Returns the folded text and then, if it has a remark such as "(25)", the folded text without that.

    The whole text comes first, since brackets can matter: "Escalera (grande)".
    """
    plain, hints = _HINT.subn("", text)
    return (fold(text), fold(plain)) if hints else (fold(text),)


def look_up(forms: tuple[str, ...], known: Mapping[str, Value]) -> Value | None:
    return known.get(forms[0], known.get(forms[-1]))
