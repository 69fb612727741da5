"""What the labels of one file mean in one variant, as far as they are known as a whole."""

from collections.abc import Sequence

from scorepad.labels.lexicon import fold, look_up
from scorepad.rules.variant import Variant
from scorepad.sheets.fits import Fits
from scorepad.sheets.labels.spellings import Meaning, spellings_of
from scorepad.sheets.labels.wording import SheetWording, face_of_digit, runs_of_faces

Meanings = Sequence[Meaning | None]
"""What each line of a table means."""


def boxes_in(meanings: Meanings) -> dict[int, str]:
    """Returns the id of the category of each line that has one."""
    return {line: meaning.id for line, meaning in enumerate(meanings) if meaning and meaning.kind == "category"}


class Vocabulary:
    """Looks up one file's labels in one game."""

    def __init__(self, variant: Variant, wording: SheetWording) -> None:
        self.variant = variant
        self.wording = wording
        self.fewest_categories = (len(variant.categories) + 1) // 2  # a table has lines for at least half
        self.spellings = spellings_of(variant)
        self.fits = Fits(variant)
        self._faces = {face: Meaning("category", variant.categories[row].id) for face, row in variant.face_rows.items()}
        self._candidates: dict[str, Sequence[Meaning]] = {}

    def candidates(self, text: str) -> Sequence[Meaning]:
        """Returns what one label can mean, likeliest first."""
        if text not in self._candidates:
            self._candidates[text] = self._look_up(text)
        return self._candidates[text]

    def column(self, text: str) -> int | None:
        columns = self.spellings.columns
        if text in columns:
            return columns[text]
        return look_up(self.wording.word(str(face_of_digit(text) or text)).forms, columns)

    def interpret(self, labels: Sequence[str]) -> list[Meaning | None]:
        """Returns what the labels of one table mean, next to each other."""
        options = {text: found for text in set(labels) if (found := self.candidates(text))}
        certain = {found[0] for found in options.values() if len(found) == 1}
        chosen = {text: next((m for m in found if m not in certain), found[0]) for text, found in options.items()}
        meanings = list(map(chosen.get, labels))
        for position, face in runs_of_faces(labels):
            if not self.wording.is_given(labels[position]):
                meanings[position] = meanings[position] or self._faces.get(face)
        self._place_plain_bonuses(labels, meanings)
        return meanings

    def _look_up(self, text: str) -> Sequence[Meaning]:
        forms, by_id = self.wording.word(text).forms, self.spellings.by_id
        if not self.wording.is_given(text):
            return [by_id[text]] if text in by_id else look_up(forms, self.spellings.by_word) or ()
        given = self.wording.given[forms[0]]
        if given is None or self.wording.heading(text):
            return ()
        if given == "total":
            return [Meaning("total")]
        # While the game is still sought, the id may be another game's word for the line.
        return [by_id[given]] if given in by_id else self.spellings.by_word.get(fold(given), [])[:1]

    def _place_plain_bonuses(self, labels: Sequence[str], meanings: list[Meaning | None]) -> None:
        """Gives a plain "Bonus" to the section that it follows. A second one, after other boxes, is the extra."""
        homes = {bonus.id: bonus.home(self.variant.layout) for bonus in self.variant.bonuses}
        taken = set()
        previous, section = None, None
        for line, meaning in enumerate(meanings):
            if meaning is None:
                continue
            if meaning.kind == "category":
                section = self.variant.layout.categories[meaning.id].section
            elif meaning.kind in ("bonus", "extra"):
                options = self.candidates(labels[line])
                own = [option for option in options if section and homes.get(option.id) == section]
                fresh = [option for option in options if option not in taken] if previous == "category" else []
                meanings[line] = (own or fresh or options)[0]
            taken.add(meanings[line])
            previous = meaning.kind
