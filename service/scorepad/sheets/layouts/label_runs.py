"""Finding where the labels of boxes run down a column, and where one stacked pad ends and the next begins."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from scorepad.labels.lexicon import FACE_KEYS, FIVE_ALIKE_KEYS, fold, folded
from scorepad.sheets.cells import is_wording, looks_like_an_entry
from scorepad.sheets.labels.wording import Wording, runs_of_faces
from scorepad.sheets.layouts.openings import LENGTH, Openings
from scorepad.sheets.layouts.views import View

_FEWEST_MARKS = 4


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
    def faces(self) -> int:
        return sum(mark.box in FACE_KEYS for mark in self.marks)


def fewest_marks(wording: Wording) -> int:
    return min(_FEWEST_MARKS, (len(wording.named.categories) + 1) // 2) if wording.named else _FEWEST_MARKS


def find_runs(view: View, wording: Wording, openings: Openings) -> Iterator[Run]:
    fewest = fewest_marks(wording)
    for column, texts in enumerate(view.columns):
        marks = _marks(view, column, wording, openings) if any(texts) else []
        if len(marks) >= fewest:
            kept = _without_titles(view, wording, column, marks)
            titles = {mark.row for mark in marks} - {mark.row for mark in kept}
            for pad in _split(view, fewest, column, kept):
                if len({mark.box for mark in pad}) >= fewest:
                    yield Run(column, pad, titles)


def _marks(view: View, column: int, wording: Wording, openings: Openings) -> list[Mark]:
    texts = view.columns[column]
    words = set(filter(is_wording, set(texts)))
    if not words and "6" not in texts:
        return []
    boxes = {text: box for text in set(texts) if text and (box := wording.word(text).box)}
    if len(words.intersection(boxes)) < min(
        2, fewest_marks(wording)
    ):  # then dashes and numbers are entries, and no labels
        boxes = {text: box for text, box in boxes.items() if text in words}
    digits = dict(runs_of_faces(texts)) if boxes else {}
    knows_the_faces = bool(digits) or set(boxes.values()).issuperset(FACE_KEYS)
    if not knows_the_faces and (len(words) >= LENGTH or any(runs_of_faces(texts))):
        opening, known = zip(openings.labels_in(view, column), FACE_KEYS, strict=False), set(boxes.values())
        boxes = {label: label if face in known else face for label, face in opening} | boxes
    if not boxes:
        return []
    found = (FACE_KEYS[digits[row] - 1] if row in digits else boxes.get(text) for row, text in enumerate(texts))
    return [Mark(row, box) for row, box in enumerate(found) if box]


def _without_titles(view: View, wording: Wording, column: int, marks: list[Mark]) -> list[Mark]:
    """The game's name above a pad, or in its corner, is no label: the pad has the box of that name as well."""
    own_names = (wording.named.name, wording.named.id) if wording.named else ()
    game_names = folded(*FIVE_ALIKE_KEYS).union(map(fold, own_names))
    texts = view.columns[column]
    suspects = {
        row
        for row, _ in marks
        if not game_names.isdisjoint(wording.word(texts[row]).forms)
        and not any(map(looks_like_an_entry, view.right_of(row, column) or view.left_of(row, column)))
    }
    # So is a word for a box in a header, as in "Choice", "Points".
    suspects.update(row for row, _ in marks[:1] if "score" in map(wording.heading, view.right_of(row, column)[:1]))
    opening = next((mark.box for mark in marks if mark.row not in suspects), None)
    kept: list[Mark] = []
    has_its_box = False  # whether the pad so far has a line with the game's name
    for mark, following in zip(marks, [*marks[1:], None], strict=True):
        is_a_name = not game_names.isdisjoint(wording.word(texts[mark.row]).forms)
        opens = following is not None and following.box == opening
        follows_a_gap = mark.row == 0 or not texts[mark.row - 1]
        if mark.row in suspects and opens and (not kept or has_its_box or follows_a_gap):
            continue
        has_its_box = is_a_name or (has_its_box and mark.box != opening)
        kept.append(mark)
    return kept


def _split(view: View, fewest: int, column: int, marks: list[Mark]) -> Iterator[list[Mark]]:
    """A repeated label starts a new pad if those after it repeat too. Else it is a duplicate within the pad."""
    under_a_header = {below.row for above, below in pairwise(marks) if _has_header(view, column, above.row, below.row)}
    pad: list[Mark] = []
    seen: set[str] = set()
    for position, mark in enumerate(marks):
        if len(seen) >= fewest and mark.box in seen and (mark.box == pad[0].box or mark.row in under_a_header):
            ahead = _next_pad(marks[position : position + LENGTH], under_a_header)
            if len(ahead) >= fewest and sum(box in seen for box in ahead[:3]) >= min(2, len(ahead)):
                yield pad
                pad, seen = [], set()
        pad.append(mark)
        seen.add(mark.box)
    yield pad


def _next_pad(marks: list[Mark], under_a_header: set[int]) -> list[str]:
    """The different boxes of a pad that would start here. It cannot run on into another header."""
    boxes = [marks[0].box]
    for mark in marks[1:]:
        if mark.row in under_a_header or mark.box == boxes[0]:
            break
        boxes += [mark.box] * (mark.box not in boxes)
    return boxes


def _has_header(view: View, column: int, above: int, below: int) -> bool:
    beside = (view.right_of(row, column) for row in range(above + 1, below))
    return any(any(map(is_wording, texts)) and not any(map(looks_like_an_entry, texts)) for texts in beside)
