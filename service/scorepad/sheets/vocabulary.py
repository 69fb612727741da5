"""What labels mean in one variant."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Literal, NamedTuple

from scorepad.rules.parts import Category, Difference, Extra, Threshold
from scorepad.rules.variant import Variant, once_per_variant
from scorepad.sheets.cells import whole_number
from scorepad.sheets.words import fold, look_up, words

Kind = Literal["category", "section", "bonus", "extra", "column", "award", "total", "sum", "subtotal"]


class Meaning(NamedTuple):
    kind: Kind
    id: str = ""
    column: int | None = None  # where the label is an id like ones.x3


Spellings = Iterator[tuple[Meaning, Iterable[str]]]


class Vocabulary:
    def __init__(self, variant: Variant) -> None:
        self._half = (len(variant.categories) + 1) // 2
        self._faces = {face: Meaning("category", variant.categories[row].id) for face, row in variant.face_rows.items()}
        self._by_id = dict(_ids(variant))
        self._columns = {
            fold(name): index
            for index, column in enumerate(variant.columns)
            for name in (*column.labels, column.name, column.id)
            if name
        }
        self._by_word: dict[str, list[Meaning]] = {}
        for meaning, spellings in _own_names(variant):
            for word in map(fold, spellings):
                self._by_word.setdefault(word, [meaning])
        own = set(self._by_word)
        for meaning, spellings in _common_names(variant):
            for word in set(map(fold, spellings)) - own:
                self._by_word.setdefault(word, []).append(meaning)

    def candidates(self, text: str) -> Sequence[Meaning]:
        """What one label can mean, likeliest first."""
        if text in self._by_id:
            return [self._by_id[text]]
        return (look_up(text, self._by_word) or ()) if text else ()

    def column(self, text: str) -> int | None:
        number = whole_number(text)
        return look_up(text if number is None else str(number), self._columns)

    def interpret(self, labels: Sequence[str]) -> list[Meaning | None]:
        """What the labels of one table mean, next to each other."""
        options = [self.candidates(text) for text in labels]
        certain = {meanings[0] for meanings in options if len(meanings) == 1}
        meanings = [next((m for m in found if m not in certain), found[0]) if found else None for found in options]
        for position, face in _runs_of_faces(labels):
            meanings[position] = meanings[position] or self._faces.get(face)
        return meanings

    def names_a_table(self, labels: Sequence[str], meanings: Iterable[Meaning | None]) -> bool:
        """At least half the categories, and not by digits alone, or a pivot table would pass."""
        named = {meaning.id for meaning in meanings if meaning and meaning.kind == "category"}
        return len(named) >= self._half and any(m.kind == "category" for text in labels for m in self.candidates(text))


@once_per_variant
def vocabulary_of(variant: Variant) -> Vocabulary:
    return Vocabulary(variant)


def _runs_of_faces(labels: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Bare digits are labels only as the run 1 to 6."""
    run: list[int] = []
    for position, text in enumerate(labels):
        if text:
            face = whole_number(text.rstrip(".:"))
            run = [*run, position] if face == len(run) + 1 else [position] if face == 1 else []
            if len(run) == 6:
                yield from zip(run, range(1, 7), strict=True)
                run = []


def _parts(variant: Variant) -> Spellings:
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


def _own_names(variant: Variant) -> Spellings:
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


def _common_names(variant: Variant) -> Spellings:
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


def _bonus_names(variant: Variant) -> Spellings:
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
