"""Every way to spell the parts of one variant: its own ids and names first, then the words of words.yaml."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from typing import Literal, NamedTuple

from scorepad.rules.parts import Category, Difference, Extra, Threshold
from scorepad.rules.variant import Variant
from scorepad.sheets.labels.words import fold, words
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
            by_word.setdefault(word, []).append(meaning)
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
    for section in variant.sections:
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
            yield Meaning("column", column.id, index), [column.id, *_joined([column.id], words()["sum"])]


def _common_names(variant: Variant) -> Names:
    data = words()
    for face, spellings in enumerate(data["faces"], start=1):
        if named := [category for category in variant.categories if category.face == face]:
            yield Meaning("category", named[0].id), spellings
    if five_alike := next(filter(_asks_for_five_alike, variant.categories), None):
        yield Meaning("category", five_alike.id), data["five_alike"]
    for entry in data["categories"]:
        if known := [name for name in entry["ids"] if name in variant.rows]:
            yield Meaning("category", known[0]), entry["words"]
    yield from _bonus_names(variant)
    for section in variant.sections:
        names = [section, *data["sections"].get(section, ())]
        yield Meaning("section", section), [*names, *_joined(names, data["sum"] + data["subtotal"])]
    yield Meaning("total"), data["total"]
    yield Meaning("sum"), data["sum"]
    yield Meaning("subtotal"), data["subtotal"]


def _bonus_names(variant: Variant) -> Names:
    data = words()
    thresholds = [bonus for bonus in variant.bonuses if isinstance(bonus, Threshold)]
    for bonus in thresholds:
        section = [bonus.section, *data["sections"].get(bonus.section, ())]
        yield Meaning("bonus", bonus.id), [*data["bonus"], *_joined(section, data["bonus"])]
    for difference in variant.bonuses:
        if isinstance(difference, Difference):
            yield Meaning("bonus", difference.id), data["difference"]
    if extra := variant.extra_bonus:
        category = [extra.category, *data["five_alike"]]
        yield Meaning("extra", extra.id), [*data["bonus"], *_joined(category, data["bonus"] + data["extra"])]


def _asks_for_five_alike(category: Category) -> bool:
    return not category.requires and all(case.groups == (5,) for case in category.cases)


def _joined(these: Iterable[str], those: Iterable[str]) -> list[str]:
    """Each of these with each of those, in both orders."""
    pairs = product(map(fold, these), map(fold, those))
    return [joined for first, second in pairs for joined in (first + second, second + first)]
