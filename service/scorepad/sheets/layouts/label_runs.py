"""Finding where the labels of boxes run down a column, and where one stacked pad ends and the next begins."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from scorepad.labels.lexicon import FACE_KEYS, FIVE_ALIKE_KEYS, fold, folded
from scorepad.sheets.cells import is_a_header, is_wording, looks_like_an_entry
from scorepad.sheets.labels.wording import SheetWording, runs_of_faces
from scorepad.sheets.layouts.card_starts import LENGTH, CardStarts
from scorepad.sheets.layouts.views import View
from scorepad.sheets.shares import HALF, SEVERAL
from scorepad.variants.catalog import catalog

_FEWEST_MARKS = 4
_FEWEST_WORDS = 2  # with fewer known words in a column, its dashes and numbers are entries, and no labels
_LOOK_AHEAD = 2 * LENGTH


class Mark(NamedTuple):
    """A label that is known to name a box, by its word or by the numbers beside it."""

    row: int
    box: str


class Run(NamedTuple):
    column: int
    marks: list[Mark]
    titles: set[int]  # the rows of this column in which the name of a game is no label

    @property
    def rows(self) -> list[int]:
        return [mark.row for mark in self.marks]

    @property
    def has_only_faces(self) -> bool:
        return all(mark.box in FACE_KEYS for mark in self.marks)


def fewest_marks(wording: SheetWording) -> int:
    return min(_FEWEST_MARKS, ceil(HALF * len(wording.named.categories))) if wording.named else _FEWEST_MARKS


def find_runs(view: View, wording: SheetWording, card_starts: CardStarts) -> Iterator[Run]:
    fewest = fewest_marks(wording)
    for column, texts in enumerate(view.columns):
        marks = _marks(view, column, wording, card_starts) if any(texts) else []
        if len(marks) >= fewest:
            kept = _without_titles(view, wording, column, marks)
            titles = {mark.row for mark in marks} - {mark.row for mark in kept}
            for pad in _split(view, fewest, column, kept):
                if len({mark.box for mark in pad}) >= fewest:
                    yield Run(column, pad, titles)


def _marks(view: View, column: int, wording: SheetWording, card_starts: CardStarts) -> list[Mark]:
    """Returns the labels of boxes in a column: known words, the digits 1 to 6, and six that open a card."""
    texts = view.columns[column]
    different = wording.worth_looking_up(set(texts) - {""})
    words = set(filter(is_wording, different))
    if not words and "6" not in different:
        return []
    boxes = {text: box for text in different if (box := wording.word(text).box)}
    if len(words.intersection(boxes)) < min(_FEWEST_WORDS, fewest_marks(wording)):
        boxes = {text: box for text, box in boxes.items() if text in words}
    digits = dict(runs_of_faces(texts)) if boxes else {}
    knows_the_faces = bool(digits) or set(boxes.values()).issuperset(FACE_KEYS)
    if not knows_the_faces and (len(words) >= LENGTH or any(runs_of_faces(texts))):
        opening, known = zip(card_starts.labels_in(view, column), FACE_KEYS, strict=False), set(boxes.values())
        boxes = {label: label if face in known else face for label, face in opening} | boxes
    if not boxes:
        return []
    found = (FACE_KEYS[digits[row] - 1] if row in digits else boxes.get(text) for row, text in enumerate(texts))
    return [Mark(row, box) for row, box in enumerate(found) if box]


def _without_titles(view: View, wording: SheetWording, column: int, marks: list[Mark]) -> list[Mark]:
    """Returns the marks without the game's name where it heads a pad, and is not the box of that name.

    Yahtzee,  North,  South
    Ones,     3,      2
    """
    own_names = (wording.named.name, wording.named.id) if wording.named else ()
    game_names = _names_of_games().union(map(fold, own_names))
    texts = view.columns[column]
    names = {row for row, _ in marks if not game_names.isdisjoint(wording.word(texts[row]).forms)}
    suspects = {
        row
        for row in names
        if not any(map(looks_like_an_entry, view.right_of(row, column) or view.left_of(row, column)))
    }
    # A word for a box may head a column too, as in "Choice, Points".
    suspects.update(row for row, _ in marks[:1] if "score" in map(wording.heading, view.right_of(row, column)[:1]))
    first_box = next((mark.box for mark in marks if mark.row not in suspects), None)
    kept: list[Mark] = []
    has_its_box = False  # whether the pad so far has a line with the game's name
    for mark, following in zip(marks, [*marks[1:], None], strict=True):
        stands_over_a_pad = following is not None and following.box == first_box
        may_be_the_last_box = bool(kept) and not has_its_box and bool(texts[mark.row - 1])
        if mark.row not in suspects or not stands_over_a_pad or may_be_the_last_box:
            has_its_box = mark.row in names or (has_its_box and mark.box != first_box)
            kept.append(mark)
    return kept


@cache
def _names_of_games() -> frozenset[str]:
    return frozenset(fold(game.variant.name) for game in catalog().values()).union(folded(*FIVE_ALIKE_KEYS))


def _split(view: View, fewest: int, column: int, marks: list[Mark]) -> Iterator[list[Mark]]:
    """Yields each pad. Another may start under a header, or where the first label comes again."""
    under_a_header = {below.row for above, below in pairwise(marks) if _has_header(view, column, above.row, below.row)}
    pad: list[Mark] = []
    seen: set[str] = set()
    for position, mark in enumerate(marks):
        if len(seen) >= fewest and (mark.box == pad[0].box or mark.row in under_a_header):
            ahead = _next_pad(marks[position : position + _LOOK_AHEAD], under_a_header)
            # One label that comes again is a duplicate within the pad.
            starts_alike = mark.box in seen and len(seen.intersection(ahead[:SEVERAL])) > HALF * len(ahead[:SEVERAL])
            if len(ahead) >= fewest and (starts_alike or len(seen.intersection(ahead)) >= fewest):
                yield pad
                pad, seen = [], set()
        pad.append(mark)
        seen.add(mark.box)
    yield pad


def _next_pad(marks: list[Mark], under_a_header: set[int]) -> list[str]:
    """Returns the different boxes of a pad that would start here. It cannot run on into another header."""
    boxes = [marks[0].box]
    for mark in marks[1:]:
        if mark.row in under_a_header or mark.box == boxes[0]:
            break
        boxes.append(mark.box)
    return list(dict.fromkeys(boxes))


def _has_header(view: View, column: int, above: int, below: int) -> bool:
    return any(is_a_header(view.right_of(row, column)) for row in range(above + 1, below))
