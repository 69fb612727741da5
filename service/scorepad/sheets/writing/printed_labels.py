"""A line's label, out of all that is printed in its cell: "SM Straight" out of "SM Straight Sequence of 4"."""

import re
from collections.abc import Iterator

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from scorepad.labels.lexicon import CATEGORY_KEYS, FACE_KEYS, FIVE_ALIKE_KEYS, fold, words
from scorepad.rules.lazy import lazy
from scorepad.sheets.labels.clues import clue_in
from scorepad.sheets.labels.spellings import spellings_of
from scorepad.sheets.labels.wording import SheetWording

_WORD = re.compile(r"[^\W_]+(?:['’.-][^\W_]+)*")
_LETTERS_FOR_A_SLIP = 6  # a word of this length may have one letter misread
_LOOKS_LIKE_ONE = re.compile(r"^[Il|](?=[ '’]?[a-z])")


class PrintedLabels:
    def __init__(self, wording: SheetWording) -> None:
        self._wording = wording
        self._spellings = [spellings_of(game).by_word for game in wording.games]

    def label_in(self, text: str) -> str | None:
        """Returns the known label that a cell starts with or holds, with a misread letter put right."""
        if self._is_known(text):
            return text
        tokens = _WORD.findall(text)
        clue = clue_in(text)
        for part in (*_beginnings(tokens), *_beginnings(tokens[1:] if tokens and len(tokens[0]) == 1 else [])):
            # "Yahtzee bonus, 100 each" is no Yahtzee.
            if clue in ("bonus", "extra") and clue_in(part) != clue:
                continue
            if self._is_known(part):
                return part
            if mended := self._mended(part):
                return mended
        return None

    def face_in(self, text: str) -> str | None:
        """Returns the word for a face in a hint like "Count only the Twos"."""
        faces = [token for token in _WORD.findall(text) if self._wording.word(token).box in FACE_KEYS]
        return faces[-1] if faces else None

    def box_of(self, label: str) -> str | None:
        return self._wording.word(label).box

    def _is_known(self, text: str) -> bool:
        if not any(map(str.isalpha, text)):
            return False
        wording = self._wording
        forms = wording.word(text).forms
        in_a_game = any(form in spellings for spellings in self._spellings for form in forms if len(form) > 2)
        return in_a_game or wording.is_given(text) or wording.is_label(text)

    def _mended(self, text: str) -> str | None:
        with_a_digit = _LOOKS_LIKE_ONE.sub("1", text)
        if with_a_digit != text and self._is_known(with_a_digit):
            return with_a_digit
        word = fold(text)
        slips = len(word) // _LETTERS_FOR_A_SLIP
        near = process.extract(word, list(self._labels), scorer=Levenshtein.distance, score_cutoff=slips, limit=None)
        # "3 of a Kind" is one letter from "4 of a Kind", so the nearest must agree on what they name.
        ranks = {found: (distance, len(found) != len(word)) for found, distance, _ in near}
        nearest = [self._labels[found] for found in ranks if ranks[found] == min(ranks.values())]
        named = {self._wording.word(label).box for label in nearest}
        keeps_digits = bool(nearest) and re.findall(r"\d", nearest[0]) in ([], re.findall(r"\d", text))
        return nearest[0] if len(named) == 1 and keeps_digits else None

    @lazy
    def _labels(self) -> dict[str, str]:
        """Each label as it is spelt, by its folded form."""
        plain = words(*FACE_KEYS, *CATEGORY_KEYS, *FIVE_ALIKE_KEYS, "bonus", "sum", "subtotal", "total")
        own = (title for game in self._wording.games for title in game.titles.values())
        return {fold(label): label for label in (*plain, *own)}


def _beginnings(tokens: list[str]) -> Iterator[str]:
    """Yields the first words, the most first."""
    return (" ".join(tokens[:count]) for count in range(len(tokens), 0, -1))
