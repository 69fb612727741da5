"""What the labels of one file mean in one variant."""

from collections.abc import Iterator, Sequence
from functools import cache

from scorepad.rules.variant import Variant
from scorepad.sheets.spellings import Meaning, spellings_of
from scorepad.sheets.words import forms_of, header_kinds, look_up

_DIGITS = {f"{face}{ending}": face for face in range(1, 7) for ending in ("", ".", ":", ".0", ",0")}


class Vocabulary:
    """It remembers what it has looked up, as a file repeats its labels, so it should not outlive the file."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self._spellings = spellings_of(variant)
        self._faces = {face: Meaning("category", variant.categories[row].id) for face, row in variant.face_rows.items()}
        self._forms = cache(forms_of)
        self.candidates = cache(self._candidates)
        self.header_kind = cache(self._header_kind)
        self.column = cache(self._column)
        self.interpret = cache(self._interpret)

    def _candidates(self, text: str) -> Sequence[Meaning]:
        """What one label can mean, likeliest first."""
        if text in self._spellings.by_id:
            return [self._spellings.by_id[text]]
        return look_up(self._forms(text), self._spellings.by_word) or ()

    def _header_kind(self, text: str) -> str | None:
        """One of the keys of `headers` in labels.yaml."""
        return look_up(self._forms(text), header_kinds())

    def _column(self, text: str) -> int | None:
        return look_up(self._forms(str(_DIGITS.get(text, text))), self._spellings.columns)

    def _interpret(self, labels: tuple[str, ...]) -> Sequence[Meaning | None]:
        """What the labels of one table mean, next to each other."""
        options = {text: found for text in set(labels) if (found := self.candidates(text))}
        certain = {found[0] for found in options.values() if len(found) == 1}
        chosen = {text: next((m for m in found if m not in certain), found[0]) for text, found in options.items()}
        meanings = list(map(chosen.get, labels))
        for position, face in _runs_of_faces(labels):
            meanings[position] = meanings[position] or self._faces.get(face)
        return meanings

    def names_a_table(self, labels: tuple[str, ...]) -> bool:
        """At least half the categories, and not by digits alone, or a pivot table would pass."""
        if not any(meaning.kind == "category" for text in labels for meaning in self.candidates(text)):
            return False
        named = {meaning.id for meaning in self.interpret(labels) if meaning and meaning.kind == "category"}
        return 2 * len(named) >= len(self.variant.categories)


def _runs_of_faces(labels: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Bare digits are labels only as the run 1 to 6."""
    run: list[int] = []
    for position, text in enumerate(labels):
        if text:
            face = _DIGITS.get(text)
            run = [*run, position] if face == len(run) + 1 else [position] if face == 1 else []
            if len(run) == 6:
                yield from zip(run, range(1, 7), strict=True)
                run = []
