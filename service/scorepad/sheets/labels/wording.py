"""What a file's words say in any game: which name a box, which are headings, and what the caller says they mean."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from scorepad.labels.lexicon import ALIKE_KEYS, CATEGORY_KEYS, FACE_KEYS, fold, folded, forms_of, look_up
from scorepad.rules.lazy import lazy
from scorepad.rules.variant import Variant
from scorepad.sheets.cells import date_in, is_wording
from scorepad.sheets.instructions import HEADINGS_TO_GIVE, Instructions
from scorepad.variants.catalog import catalog

GAME_HEADINGS = ("game", "round", "week", "table")
SCORE_HEADINGS = (None, "score", "category", "highest", "dice")  # under these, or under none, scores may stand
LEFT_OUT = "left_out"  # the heading of what the caller passes over

_MOST_WORDS = 50_000
_HEADINGS = (
    *GAME_HEADINGS,
    *("player", "team", "date", "column", "category", "score", "dice", "passed_over", "no_player", "highest"),
)
_DIGITS = {f"{face}{ending}": face for face in range(1, 7) for ending in ("", ".", ":", ".0", ",0")}
_NUMBERED = re.compile(r"(?:(\D+?)[\W_]*(?:\d+|\b[IVX]+|\b[A-H])|\d+(?:st|nd|rd|th)?[\W_]*(\D+))\W*")


class Word(NamedTuple):
    forms: tuple[str, ...]
    box: str | None  # the same for all texts that name one box, as far as that holds in every game
    heading: str | None


class SheetWording:
    """Looks up the words of one request's files. It remembers each, so it should not outlive the request."""

    def __init__(self, named: Variant | None, told: Instructions) -> None:
        self.named, self.told = named, told
        self.games = [*filter(None, [named]), *(game.variant for game in catalog().values())]
        self.given = {fold(text): meaning for text, meaning in told.labels.items()}
        self._boxes = _boxes_of_any_game() | (dict(_boxes_of(named)) if named else {})
        self._headings = _headings()
        self._words: dict[str, Word] = {}

    def word(self, text: str) -> Word:
        return self._words.get(text) or self._learn(text)

    @property
    def is_cut_short(self) -> bool:
        """Whether so many texts were looked up that the search for tables must pass most further ones over."""
        return len(self._words) > _MOST_WORDS

    def worth_looking_up(self, texts: Collection[str]) -> Collection[str]:
        """Returns the texts; or once the search is cut short, those that were seen or are plainly a known word."""
        if not self.is_cut_short:
            return texts
        return [text for text in texts if text in self._words or text.casefold().replace(" ", "") in self._known]

    @lazy
    def _known(self) -> set[str]:
        return {*self._boxes, *self._headings}

    def is_given(self, text: str) -> bool:
        """Tells whether the caller has said what this label means."""
        return bool(text) and self.word(text).forms[0] in self.given

    def heading(self, text: str) -> str | None:
        """Returns the key of the label words under which the text stands."""
        return (self._words.get(text) or self._learn(text)).heading

    def numbered_heading(self, text: str) -> str | None:
        """Returns the heading of the word in "Game 2" or "Player #1"."""
        stem = stem_of(text)
        return self.heading(stem) if stem else None

    def is_an_occasion(self, text: str) -> bool:
        """Tells whether it is like "Game 2", or a date."""
        return self.numbered_heading(text) in GAME_HEADINGS or date_in(text) is not None

    def is_sum(self, text: str) -> bool:
        return self.word(text).forms[-1] in folded("sum", "subtotal", "total")

    def is_label(self, text: str) -> bool:
        word = self.word(text.strip())
        return bool(word.box or word.heading) or word.forms[-1] in folded("sum", "subtotal", "total", "bonus")

    def could_be_a_name(self, text: str) -> bool:
        is_plain = is_wording(text) and any(map(str.isalpha, text)) and not any(map(str.isdigit, text))
        return is_plain and not self.is_label(text) and not self.names_a_game(text)

    def names_a_game(self, text: str) -> bool:
        """Tells whether the text names a game, or a part of its card, as "Upper section" does."""
        whole = self.word(text).forms[0]
        return whole in folded("upper", "lower") or any(name in whole for name in folded("game_name") if len(name) > 3)

    def _learn(self, text: str) -> Word:
        forms = forms_of(text)
        if text and forms[0] in self.given:
            meaning = self.given[forms[0]]
            is_heading = meaning is None or meaning in HEADINGS_TO_GIVE
            box = None if is_heading else self._boxes.get(fold(meaning or ""))
            word = Word(forms, box, (meaning or LEFT_OUT) if is_heading else None)
        else:
            word = Word(forms, look_up(forms, self._boxes), look_up(forms, self._headings))
        self._words[text] = word
        return word


def stem_of(text: str) -> str | None:
    """Returns the word of a numbered heading."""
    match = _NUMBERED.fullmatch(text)
    return (match[1] or match[2]) if match else None


def face_of_digit(text: str) -> int | None:
    return _DIGITS.get(text)


def runs_of_faces(labels: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Yields the position and the face of each digit in a run of 1 to 6. Only there are bare digits labels."""
    if _DIGITS.keys().isdisjoint(labels):
        return
    run: list[int] = []
    for position, text in enumerate(labels):
        if text:
            face = _DIGITS.get(text)
            run = [*run, position] if face == len(run) + 1 else [position] if face == 1 else []
            if len(run) == len(FACE_KEYS):
                yield from zip(run, range(1, 7), strict=True)
                run = []


@cache
def _headings() -> dict[str, str]:
    return {word: heading for heading in _HEADINGS for word in folded(heading)}


@cache
def _boxes_of_any_game() -> dict[str, str]:
    alike = [key for keys in ALIKE_KEYS.values() for key in keys]
    boxes = {word: word for word in folded(*CATEGORY_KEYS, *alike)}
    for game in catalog().values():
        # A game's shortest labels, like 9 or B, are scores and names in all others.
        boxes |= {word: box for word, box in _boxes_of(game.variant) if len(word) > 2}
    return boxes | {word: key for key in FACE_KEYS for word in folded(key)}


def _boxes_of(variant: Variant) -> Iterator[tuple[str, str]]:
    for category in variant.categories:
        face_key = FACE_KEYS[category.face - 1] if category.face and category.face <= len(FACE_KEYS) else None
        for name in (category.id, category.name, *category.labels):
            yield fold(name), face_key or fold(name)
    if len(variant.columns) > 1:
        yield from ((fold(box), box) for box in variant.boxes)
