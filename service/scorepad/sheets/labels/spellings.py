"""Every way to spell the parts of one variant: its own ids and names first, then the label words."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from typing import Literal, NamedTuple

from scorepad.labels.categories import category_keys
from scorepad.labels.lexicon import FIVE_ALIKE_KEYS, fold, words
from scorepad.rules.bonuses import Extra
from scorepad.rules.variant import Variant
from scorepad.variants.catalog import catalog

Kind = Literal["category", "section", "bonus", "extra", "column", "award", "total", "sum", "subtotal"]


class Meaning(NamedTuple):
    kind: Kind
    id: str = ""
    column: int | None = None  # where the label is an id like ones.x3


class Spellings(NamedTuple):
    by_id: dict[str, Meaning]
    by_word: dict[str, list[Meaning]]  # folded; likeliest meaning first
    columns: dict[str, int]  # folded


Names = Iterator[tuple[Meaning, Iterable[str]]]


def spellings_of(variant: Variant) -> Spellings:
    """Only those of built-in games are kept: they weigh more than a small variant itself."""
    is_built_in = variant.id in catalog() and catalog()[variant.id].variant is variant
    return _collect_once(variant) if is_built_in else _collect(variant)


def _collect(variant: Variant) -> Spellings:
    by_word: dict[str, list[Meaning]] = {}
    for meaning, names in _own_names(variant):
        for word in map(fold, names):
            by_word.setdefault(word, [meaning])
    own = set(by_word)
    for meaning, names in _common_names(variant):
        for word in set(map(fold, names)) - own:
            if meaning not in by_word.setdefault(word, []):
                by_word[word].append(meaning)
    columns = {
        fold(name): index
        for index, column in enumerate(variant.columns)
        for name in (*column.labels, column.name, column.id)
        if name
    }
    return Spellings(dict(_ids(variant)), by_word, columns)


_collect_once = cache(_collect)


def _parts(variant: Variant) -> Names:
    """What each column has."""
    for category in variant.categories:
        yield Meaning("category", category.id), (category.id, category.name, *category.labels)
    for bonus in variant.bonuses:
        yield Meaning("extra" if isinstance(bonus, Extra) else "bonus", bonus.id), (bonus.id, bonus.name, *bonus.labels)
    for section in variant.layout.sections:
        yield Meaning("section", section), (section,)


def _ids(variant: Variant) -> Iterator[tuple[str, Meaning]]:
    """Exact ids come first, as two can differ in punctuation alone."""
    for meaning, _ in _parts(variant):
        yield meaning.id, meaning
        for column, suffix in enumerate(variant.suffixes):
            if suffix:
                yield meaning.id + suffix, meaning._replace(column=column)


def _own_names(variant: Variant) -> Names:
    for meaning, names in _parts(variant):
        yield meaning, filter(None, names)
    for name, meaning in _ids(variant):
        yield meaning, [name]
    for award in variant.awards:
        yield Meaning("award", award.id), filter(None, (award.id, award.name))
    if variant.awards:
        yield Meaning("award", "award_total"), ["award_total"]
    for index, column in enumerate(variant.columns):
        if column.id and not column.id.isdigit():  # a bare digit is no label
            yield Meaning("column", column.id, index), [column.id, *_joined([column.id], words("sum"))]


def _common_names(variant: Variant) -> Names:
    for key, category in category_keys(variant):
        yield Meaning("category", category), words(key)
    yield from _bonus_names(variant)
    for section in variant.layout.sections:
        names = _section_names(section)
        yield Meaning("section", section), [*names, *_joined(names, words("sum", "subtotal"))]
    for kind in ("total", "sum", "subtotal"):
        yield Meaning(kind), words(kind)


def _bonus_names(variant: Variant) -> Names:
    for bonus in variant.bonuses:
        if section := bonus.home(variant.layout):
            yield Meaning("bonus", bonus.id), [*words(bonus.word), *_joined(_section_names(section), words(bonus.word))]
    if extra := variant.extra_bonus:
        category = [extra.category, *words(*FIVE_ALIKE_KEYS)]
        yield Meaning("extra", extra.id), [*words("bonus"), *_joined(category, words("bonus", "extra"))]


def _section_names(section: str) -> list[str]:
    return [section, *(words(section) if section in ("upper", "lower") else ())]


def _joined(these: Iterable[str], those: Iterable[str]) -> list[str]:
    """Each of these with each of those, in both orders."""
    pairs = product(map(fold, these), map(fold, those))
    return [joined for first, second in pairs for joined in (first + second, second + first)]
