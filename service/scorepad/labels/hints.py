"""What a mistyped name was meant for. No hint is better than a wrong one, so only a single likely name is offered."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from types import MappingProxyType

from scorepad.english import MAX_QUOTED, listed, quote
from scorepad.labels.lexicon import ALIKE_KEYS, CATEGORY_KEYS, FACE_KEYS, fold, folded
from scorepad.problems import Hint

_NO_ALIASES: Mapping[str, str] = MappingProxyType({})
_MOST_LISTED = 20
_PLURAL = re.compile("(ies|es|s|e|y)$")
# For each meaning: the keys of its label words, and the ids that a line with that meaning may have.
_SYNONYMS = [
    *(((key,), ()) for key in FACE_KEYS),
    *((keys, ()) for keys in ALIKE_KEYS.values()),
    *(((key,), ids) for key, ids in CATEGORY_KEYS.items()),
    (("difference",), ()),
    (("total",), ("total",)),
]


def typo(typed: str, known: Collection[str], aliases: Mapping[str, str] = _NO_ALIASES) -> Callable[[], Hint]:
    """Returns a defect's hint for a mistyped name. `aliases` are other names, each with its id."""
    return lambda: hint_or_choices(nearest(typed, known, aliases), known)


def line_typo(typed: str, known: Collection[str]) -> Callable[[], Hint]:
    """Returns a defect's hint for the mistyped id of a line, which may also be another word for that line."""
    return lambda: hint_or_choices(line_meant(typed, known), known)


def hint_or_choices(meant: str | None, known: Collection[str]) -> Hint:
    if meant is not None:
        return Hint(f"Did you mean {quote(meant)}?", meant)
    if not known or len(known) > _MOST_LISTED + 1:
        return Hint("")
    return Hint(f"Use {listed((name[:MAX_QUOTED] for name in known), 'or')}.")


def line_meant(typed: str, known: Collection[str]) -> str | None:
    """Returns the id of the line that was meant, if one is likely.

    A known label such as "Kniffel" is taken at its meaning, and never as a misspelling of another line.
    """
    word = fold(typed)
    if spelt_alike := _only(name for name in known if fold(name) == word):
        return spelt_alike
    meanings = [(folded(*keys), ids) for keys, ids in _SYNONYMS if word in folded(*keys)]
    if not meanings:
        return nearest(typed, known)
    return _only(name for synonyms, ids in meanings for name in _named_by(synonyms, ids, known))


def nearest(typed: str, known: Iterable[str], aliases: Mapping[str, str] = _NO_ALIASES) -> str | None:
    """Returns the one name that differs from `typed` by a typing slip, by its plural, or by being longer."""
    from rapidfuzz.distance import OSA  # late: it is slow to load, and only refusals need it

    word = fold(typed[: 3 * MAX_QUOTED])
    spellings = [(fold(alias), name) for alias, name in aliases.items()] + [(fold(name), name) for name in known]
    spellings = [(spelling, name) for spelling, name in spellings if _digits(spelling) == _digits(word)]
    most_slips = 0 if len(word) < 3 else 1 if len(word) < 8 else 2
    for slips in range(most_slips + 1):
        if near := [name for spelling, name in spellings if OSA.distance(word, spelling, score_cutoff=slips) <= slips]:
            return _only(near)
    stem = _PLURAL.sub("", word)
    return _only(name for spelling, name in spellings if len(stem) > 3 and spelling.startswith(stem))


def _named_by(synonyms: Collection[str], ids: Collection[str], known: Collection[str]) -> list[str]:
    for name in ids:
        if name in known:
            return [name]
    return [name for name in known if fold(name) in synonyms]


def _digits(text: str) -> list[str]:
    """Returns the digits of a name. They must match exactly, since c12 is no typing slip for c13."""
    return [character for character in text if character.isdigit()]


def _only(names: Iterable[str]) -> str | None:
    distinct = set(names)
    return distinct.pop() if len(distinct) == 1 else None
