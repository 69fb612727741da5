"""What the labels of one file mean in one variant."""

from collections.abc import Iterator, Sequence
from functools import cache

from scorepad.labels.lexicon import folded, forms_of, look_up
from scorepad.rules.variant import Variant
from scorepad.sheets.labels.spellings import Meaning, spellings_of

Meanings = Sequence[Meaning | None]
"""What each line of a table means: a row of a pad, a column of a wide table, a category of a long one."""

_SOME_TOTAL = Meaning("sum", "some")  # any other label with "total" in it

_DIGITS = {f"{face}{ending}": face for face in range(1, 7) for ending in ("", ".", ":", ".0", ",0")}
_RUNNING = ("running", "cumulative")


class Vocabulary:
    """A file repeats its labels, so what has been looked up is remembered. This should not outlive the file."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.fewest_categories = (len(variant.categories) + 1) // 2  # a table has labels for at least half
        self._spellings = spellings_of(variant)
        self._faces = {face: Meaning("category", variant.categories[row].id) for face, row in variant.face_rows.items()}
        self._texts: dict[str, tuple[Sequence[Meaning], str | None]] = {}
        self._tables: dict[tuple[str, ...], Meanings] = {}

    def candidates(self, text: str) -> Sequence[Meaning]:
        """What one label can mean, likeliest first."""
        return (self._texts.get(text) or self._learn(text))[0]

    def header_kind(self, text: str) -> str | None:
        """The key of the label words under which a heading stands."""
        return (self._texts.get(text) or self._learn(text))[1]

    def column(self, text: str) -> int | None:
        columns = self._spellings.columns
        return columns[text] if text in columns else look_up(forms_of(str(_DIGITS.get(text, text))), columns)

    def interpret(self, labels: tuple[str, ...]) -> Meanings:
        """What the labels of one table mean, next to each other."""
        if labels not in self._tables:
            options = {text: found for text in set(labels) if (found := self.candidates(text))}
            certain = {found[0] for found in options.values() if len(found) == 1}
            chosen = {text: next((m for m in found if m not in certain), found[0]) for text, found in options.items()}
            meanings = list(map(chosen.get, labels))
            for position, face in _runs_of_faces(labels):
                meanings[position] = meanings[position] or self._faces.get(face)
            self._place_plain_bonuses(labels, meanings)
            self._drop_league_points(labels, meanings)
            self._tables[labels] = meanings
        return self._tables[labels]

    def names_a_table(self, labels: tuple[str, ...]) -> bool:
        """Enough categories, and not by digits alone, or a pivot table would pass."""
        if not any(meaning.kind == "category" for text in labels for meaning in self.candidates(text)):
            return False
        named = {meaning.id for meaning in self.interpret(labels) if meaning and meaning.kind == "category"}
        return len(named) >= self.fewest_categories

    def _learn(self, text: str) -> tuple[Sequence[Meaning], str | None]:
        forms = forms_of(text)
        exact = self._spellings.by_id.get(text)
        found = [exact] if exact else look_up(forms, self._spellings.by_word) or ()
        if not found and "total" in forms[0] and not any(word in forms[0] for word in _RUNNING):
            found = [_SOME_TOTAL]
        self._texts[text] = found, look_up(forms, header_kinds())
        return self._texts[text]

    def _place_plain_bonuses(self, labels: Sequence[str], meanings: list[Meaning | None]) -> None:
        """A plain "Bonus" belongs to the section that it follows. A second one, after other boxes, is the extra."""
        bonus_sections = {bonus.id: getattr(bonus, "section", None) for bonus in self.variant.bonuses}
        taken = set()
        previous, section = None, None
        for line, meaning in enumerate(meanings):
            if meaning is None:
                continue
            if meaning.kind == "category":
                section = self.variant.categories[self.variant.rows[meaning.id]].section
            elif meaning.kind in ("bonus", "extra"):
                options = self.candidates(labels[line])
                own = [option for option in options if section and bonus_sections.get(option.id) == section]
                fresh = [option for option in options if option not in taken] if previous == "category" else []
                meanings[line] = (own or fresh or options)[0]
            taken.add(meanings[line])
            previous = meaning.kind

    def _drop_league_points(self, labels: Sequence[str], meanings: list[Meaning | None]) -> None:
        """Alone, "Points" is the card's total. After a total at the foot, it is what the result was worth."""
        has_total = False
        for line, meaning in enumerate(meanings):
            if meaning and meaning.kind == "sum" and has_total and self.header_kind(labels[line]) == "score":
                meanings[line] = None
            elif meaning:
                has_total = meaning.kind in ("sum", "total")


@cache
def header_kinds() -> dict[str, str]:
    kinds = ("game", "round", "player", "category", "score", "passed_over", "no_player", "highest")
    return {word: kind for kind in kinds for word in folded(kind)} | dict.fromkeys(folded("date"), "passed_over")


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
