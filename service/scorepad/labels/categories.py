"""Which of the label words belong to which of a game's categories."""

from collections.abc import Iterator

from scorepad.labels.lexicon import ALIKE_KEYS, CATEGORY_KEYS, FACE_KEYS
from scorepad.rules.parts import Category
from scorepad.rules.variant import Variant


def category_keys(variant: Variant) -> Iterator[tuple[str, str]]:
    """Yields each key of the label words that names a category of the game, with that category's id."""
    for face, key in enumerate(FACE_KEYS, start=1):
        if named := [category for category in variant.categories if category.face == face]:
            yield key, named[0].id
    for count, keys in ALIKE_KEYS.items():
        if named := [category for category in variant.categories if _asks_for_alike(category, count)]:
            yield from ((key, named[0].id) for key in keys)
    for key, ids in CATEGORY_KEYS.items():
        if known := [name for name in ids if name in variant.rows]:
            yield key, known[0]


def _asks_for_alike(category: Category, count: int) -> bool:
    return not category.requires and all(case.groups == (count,) for case in category.cases)
