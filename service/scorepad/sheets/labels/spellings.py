"""Every way to spell the parts of one variant: its own ids and names first, then the label words."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import product
from typing import Literal, NamedTuple

from scorepad.labels.categories import category_keys
from scorepad.labels.lexicon import FIVE_ALIKE_KEYS, column_key, fold, folded, line_key, words
from scorepad.rules.bonuses import Bonus, Extra
from scorepad.rules.variant import Variant
from scorepad.variants.catalog import catalog

MeaningKind = Literal["category", "section", "bonus", "extra", "column", "award", "total", "sum", "subtotal"]


class Meaning(NamedTuple):
    kind: MeaningKind
    id: str = ""
    column: int | None = None  # where the label is an id like ones.x3


class Spellings(NamedTuple):
    by_id: dict[str, Meaning]
    by_word: dict[str, list[Meaning]]  # folded; likeliest meaning first
    columns: dict[str, int]  # folded


Names = Iterator[tuple[Meaning, Iterable[str]]]


def meaning_of_bonus(bonus: Bonus) -> Meaning:
    return Meaning("extra" if isinstance(bonus, Extra) else "bonus", bonus.id)


def spellings_of(variant: Variant) -> Spellings:
    """Returns the spellings of a game's lines. They outweigh a small variant, so only built-in games' are kept."""
    is_built_in = variant.id in catalog() and catalog()[variant.id].variant is variant
    return _collect_once(variant) if is_built_in else _collect(variant)


def _collect(variant: Variant) -> Spellings:
    by_word: dict[str, list[Meaning]] = {}
    for meaning, names in _own_names(variant):
        for word in map(fold, names):
            by_word.setdefault(word, [meaning])
    own = set(by_word)
    for meaning, names in _common_names(variant):
        for word in set(names) - own:
            if meaning not in by_word.setdefault(word, []):
                by_word[word].append(meaning)
    numbered = list(enumerate(variant.columns))
    columns = {fold(word): index for index, column in numbered for word in words(column_key(column.id))}
    columns |= {fold(name): index for index, each in numbered for name in (*each.labels, each.name, each.id) if name}
    return Spellings(dict(_ids(variant)), by_word, columns)


_collect_once = cache(_collect)


def _parts(variant: Variant) -> Names:
    """Yields what each column has."""
    for category in variant.categories:
        yield Meaning("category", category.id), (category.id, category.name, *category.labels)
    for bonus in variant.bonuses:
        yield meaning_of_bonus(bonus), (bonus.id, bonus.name, *bonus.labels)
    for section in variant.layout.sections:
        yield Meaning("section", section), (section,)


def _ids(variant: Variant) -> Iterator[tuple[str, Meaning]]:
    """Yields each exact id with its meaning. These come first, as two can differ in punctuation alone."""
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
            yield (
                Meaning("column", column.id, index),
                [column.id, *_joined(frozenset({fold(column.id)}), folded("sum"))],
            )


def _common_names(variant: Variant) -> Names:
    """Yields the usual names of lines. They are folded already, as most games share them."""
    for key, category in category_keys(variant):
        yield Meaning("category", category), folded(key)
    awards = [*(award.id for award in variant.awards), "award_total"] if variant.awards else []
    for meaning in [*(meaning for meaning, _ in _parts(variant)), *(Meaning("award", name) for name in awards)]:
        yield meaning, map(fold, words(line_key(meaning.id)))
    yield from _bonus_names(variant)
    for section in variant.layout.sections:
        names = _section_names(section)
        printed = folded(f"{section}_sum") if section in ("upper", "lower") else ()
        yield Meaning("section", section), [*names, *printed, *_joined(names, folded("sum", "subtotal"))]
    for kind in ("total", "sum", "subtotal"):
        yield Meaning(kind), folded(kind)


def _bonus_names(variant: Variant) -> Names:
    for bonus in variant.bonuses:
        if section := bonus.home(variant.layout):
            plain = folded(bonus.word)
            yield Meaning("bonus", bonus.id), [*plain, *_joined(_section_names(section), plain)]
    if extra := variant.extra_bonus:
        category = folded(*FIVE_ALIKE_KEYS) | {fold(extra.category)}
        yield Meaning("extra", extra.id), [*folded("bonus"), *_joined(category, folded("bonus", "extra"))]


def _section_names(section: str) -> frozenset[str]:
    return frozenset({fold(section), *(folded(section) if section in ("upper", "lower") else ())})


@lru_cache(maxsize=32)
def _joined(these: frozenset[str], those: frozenset[str]) -> list[str]:
    """Returns each of these with each of those, in both orders."""
    return [joined for first, second in product(these, those) for joined in (first + second, second + first)]
