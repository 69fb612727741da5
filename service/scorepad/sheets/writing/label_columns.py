"""Finding the columns of a photo that hold labels, and giving each line the label that a typed sheet would have."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from scorepad.labels.lexicon import FACE_KEYS, FIVE_ALIKE_KEYS, fold, folded
from scorepad.sheets.labels.clues import clue_in
from scorepad.sheets.shares import SEVERAL
from scorepad.sheets.writing.printed_labels import PrintedLabels

_DICE = "⚀⚁⚂⚃⚄⚅"


class LabelColumn(NamedTuple):
    texts: list[str]
    start: int  # the row of the first box
    boxes: int
    section_titles: list[int]  # rows like "Lower Section" over that section's first box


def find_labels(columns: Sequence[Sequence[str]], printed: PrintedLabels) -> dict[int, LabelColumn]:
    """Returns each column that names several boxes, by its position. One right beside it holds hints."""
    found: dict[int, LabelColumn] = {}
    for at, texts in enumerate(columns):
        labels = list(map(printed.label_in, texts))
        if len({printed.box_of(label) for label in labels if label} - {None}) >= SEVERAL and at - 1 not in found:
            hints = columns[at + 1] if at + 1 < len(columns) else [""] * len(texts)
            found[at] = _label_column(texts, _with_faces(texts, labels, hints, printed), hints, printed)
    return found


def _label_column(
    texts: Sequence[str], labels: Sequence[str | None], hints: Sequence[str], printed: PrintedLabels
) -> LabelColumn:
    boxes = {row: box for row, label in enumerate(labels) if label and (box := printed.box_of(label))}
    first = next((row for row in boxes if not _is_a_games_name(labels[row] or "")), min(boxes))
    start = max(first - FACE_KEYS.index(boxes[first]), 0) if boxes[first] in FACE_KEYS else first
    body = [label or text for label, text in zip(labels[start:], texts[start:], strict=True)]
    titles = [row - 1 for row in boxes if row > start and fold(labels[row - 1] or "") in folded("lower")]
    return LabelColumn([*texts[:start], *_with_extras_joined(body, hints[start:])], start, len(boxes), titles)


def _with_faces(
    texts: Sequence[str], labels: Sequence[str | None], hints: Sequence[str], printed: PrintedLabels
) -> list[str | None]:
    """Returns the labels with those of the faces, where a card names them in a phrase, numbers them or shows dice."""
    named = {printed.box_of(label) for label in labels if label}
    found = list(labels)
    for row, label in enumerate(labels):
        face = None if printed.box_of(label or "") else printed.face_in(texts[row]) or printed.face_in(hints[row])
        if face and printed.box_of(face) not in named:
            found[row] = face
            named.add(printed.box_of(face))
    if len(named.intersection(FACE_KEYS)) < SEVERAL:
        runs = [range(start, start + len(_DICE)) for start in range(len(texts) - len(_DICE))]
        numbered = (rows for rows in runs if _are_numbered(texts[rows.start : rows.stop]))
        with_dice = (rows for rows in runs if _show_dice(texts, found, rows))
        if rows := next(numbered, None) or next(with_dice, None):
            found[rows.start : rows.stop] = _DICE
    return found


def _are_numbered(texts: Sequence[str]) -> bool:
    """Tells whether these are like "Total of the 1s" to "Total of the 6s". One digit may be misread."""
    has_its_digit = [str(face) in re.findall(r"\d+", text) for face, text in enumerate(texts, start=1)]
    return has_its_digit.count(False) <= 1


def _show_dice(texts: Sequence[str], labels: Sequence[str | None], rows: range) -> bool:
    """Tells whether these rows have no words, and the next one does."""
    has_words = [bool(labels[row]) or sum(map(str.isalpha, texts[row])) > SEVERAL for row in (*rows, rows.stop)]
    return has_words[-1] and not any(has_words[:-1])


def _with_extras_joined(labels: Sequence[str], hints: Sequence[str]) -> list[str]:
    """Returns the labels with that of the extra bonus on both lines that it spans.

    YAHTZEE  | X for each bonus
    BONUS    | Score 100 per X
    """
    joined = list(labels)
    for row, (above, below) in enumerate(pairwise(labels)):
        comes_again = _is_a_games_name(above) and any(map(_is_a_games_name, labels[:row]))
        is_cut = comes_again and (not below or clue_in(below) == "bonus")
        has_a_second_line = clue_in(above) == "extra" and not below and bool(hints[row + 1])
        has_a_first_line = not above and clue_in(below) == "extra" and bool(hints[row])
        if is_cut or has_a_second_line or has_a_first_line:
            second_word = "Bonus" if is_cut and not below else below
            joined[row] = joined[row + 1] = f"{above} {second_word}".strip()
    return joined


def _is_a_games_name(label: str) -> bool:
    return fold(label) in folded(*FIVE_ALIKE_KEYS)
