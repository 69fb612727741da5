"""What a label that is not known as a whole still suggests."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from typing import Literal

from scorepad.labels.categories import category_keys
from scorepad.labels.lexicon import FIVE_ALIKE_KEYS, fold, folded, words
from scorepad.rules.variant import Variant, once_per_variant
from scorepad.variants.catalog import catalog

Clue = Literal["extra", "bonus", "sum"]

_TOKENS = re.compile(r"[A-Z]?[a-z]+(?![^\W\d_])|[A-Z][a-z]+|[^\W\d_]+|\d+")  # CamelCase is several words
_SHORTEST_INSIDE = 5  # a shorter word turns up inside others by chance
_SHORTEST_STEM = 4


@lru_cache(maxsize=2048)
def clue_in(label: str) -> Clue | None:
    """Returns what a word in the label suggests. A bonus counts before a sum: "Bonus if total is 63 or over"."""
    spaced = f" {' '.join(_tokens(label))} {fold(label)} "
    has_bonus = _any_word("bonus").search(spaced)
    if (has_bonus or _any_word("extra").search(spaced)) and _any_word(*FIVE_ALIKE_KEYS).search(spaced):
        return "extra"
    if has_bonus:
        return "bonus"
    return "sum" if _any_word("sum", "subtotal", "total").search(spaced) else None


def resembled_rows(label: str, variant: Variant) -> set[int]:
    """Returns the closest categories of which the label is a part or an abbreviation, or that it holds."""
    tokens = _tokens(label)
    likeness = [_closest(tokens, names) for names in _names_by_row(variant)]
    closest = max(likeness)
    return {row for row, alike in enumerate(likeness) if alike == closest > 0}


def rows_named_elsewhere(label: str, variant: Variant) -> set[int]:
    """Returns the categories for which another built-in game has this label."""
    return {variant.rows[name] for name in _labels_of_games().get(fold(label), ()) if name in variant.rows}


@cache
def _labels_of_games() -> dict[str, set[str]]:
    named = defaultdict(set)
    for game in catalog().values():
        for category in game.variant.categories:
            for label in (label for label in category.labels if len(label) > 2):
                named[fold(label)].add(category.id)
    return dict(named)


@lru_cache(maxsize=2048)
def _closest(label: tuple[str, ...], names: frozenset[tuple[str, ...]]) -> int:
    """Returns the best likeness of the label to any name. Most games share these names, so it is remembered."""
    initials = {token[0] for token in label}
    return max((_likeness(label, name) for name in names if any(word[0] in initials for word in name)), default=0)


def _likeness(label: tuple[str, ...], name: tuple[str, ...]) -> int:
    """Returns 2 for each word of the name that the label holds or shortens, and 1 more if that is all of them."""
    remaining = iter(name)
    if all(any(_shortens(token, word) for word in remaining) for token in label):
        return 2 * len(label) + (len(label) == len(name))
    shared = sum(any(_is_one_word(token, word) for token in label) for word in name)
    letters = "".join(label)
    initials = "".join(word[0] for word in name)
    return max(
        2 * shared, 2 * len(letters) + (letters == initials) if len(name) > 1 and _shortens(letters, initials) else 0
    )


def _shortens(short: str, word: str) -> bool:
    letters = iter(word)
    return short[0] == word[0] and all(letter in letters for letter in short)


def _is_one_word(token: str, word: str) -> bool:
    return token == word if token.isdigit() else len(word) >= _SHORTEST_STEM and token[:5] == word[:5]


@once_per_variant
def _names_by_row(variant: Variant) -> list[frozenset[tuple[str, ...]]]:
    names = [{category.id, category.name, *category.labels} for category in variant.categories]
    for key, category in category_keys(variant):
        names[variant.rows[category]].update(words(key) if key != "game_name" else ())
    return [frozenset(map(_tokens, spellings)) for spellings in names]


@lru_cache(maxsize=2048)
def _tokens(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(fold, _TOKENS.findall(text))))


@cache
def _any_word(*keys: str) -> re.Pattern[str]:
    """Returns a pattern for the words under these keys. "Score" and "Points" stand everywhere, and are left out."""
    known = sorted(folded(*keys) - folded("score"))
    return re.compile("|".join(re.escape(word if len(word) >= _SHORTEST_INSIDE else f" {word} ") for word in known))
