"""Finding where category labels run down a column, and where one stacked pad ends and the next begins."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from scorepad.labels.lexicon import FIVE_ALIKE_KEYS, fold, forms_of, words
from scorepad.rules.variant import Variant
from scorepad.sheets.cells import is_wording, looks_like_an_entry
from scorepad.sheets.grid import Tab
from scorepad.sheets.labels.spellings import Meaning
from scorepad.sheets.labels.vocabulary import Vocabulary

_LOOK_ACROSS = 8


class Run(NamedTuple):
    column: int
    rows: list[int]  # those that hold a category


class _Label(NamedTuple):
    row: int
    meaning: Meaning


def find_runs(tab: Tab, vocabulary: Vocabulary) -> Iterator[Run]:
    variant = vocabulary.variant
    for column, texts in enumerate(zip(*tab.rows, strict=True)):
        if not any(map(vocabulary.candidates, set(texts))):
            continue
        meanings = enumerate(vocabulary.interpret(texts))
        labels = [_Label(row, meaning) for row, meaning in meanings if meaning and meaning.kind == "category"]
        for pad in _split(tab, vocabulary.fewest_categories, column, _without_titles(tab, variant, column, labels)):
            if vocabulary.names_a_table(tuple([texts[label.row] for label in pad])):
                yield Run(column, [label.row for label in pad])


def _beside(tab: Tab, row: int, column: int) -> list[str]:
    return tab.rows[row][column + 1 : column + 1 + _LOOK_ACROSS]


def _without_titles(tab: Tab, variant: Variant, column: int, labels: list[_Label]) -> list[_Label]:
    """The game's name above a pad, or in its corner, is no label: the pad has the box of that name as well."""
    game_names = {fold(name) for name in (*words(*FIVE_ALIKE_KEYS), variant.name, variant.id)}
    texts = {tab.rows[label.row][column] for label in labels}
    titles = {text for text in texts if not game_names.isdisjoint(forms_of(text))}
    suspects = {
        label.row
        for label in labels
        if tab.rows[label.row][column] in titles and not any(map(looks_like_an_entry, _beside(tab, label.row, column)))
    }
    opening = next((label.meaning for label in labels if label.row not in suspects), None)
    last_rows = {label.meaning: label.row for label in labels}
    kept: list[_Label] = []
    in_this_pad: set[Meaning] = set()
    for label in labels:
        has_its_box = label.meaning in in_this_pad if kept else last_rows[label.meaning] > label.row
        if label.row in suspects and has_its_box:
            continue
        if label.meaning == opening:
            in_this_pad.clear()
        in_this_pad.add(label.meaning)
        kept.append(label)
    return kept


def _split(tab: Tab, half: int, column: int, labels: list[_Label]) -> Iterator[list[_Label]]:
    """A repeated label starts a new pad if those after it repeat too. Else it is a duplicate within the pad."""
    under_a_header = {below.row for above, below in pairwise(labels) if _has_header(tab, column, above.row, below.row)}
    pad: list[_Label] = []
    seen: set[Meaning] = set()
    for position, label in enumerate(labels):
        if len(seen) >= half and (label.meaning == pad[0].meaning or label.row in under_a_header):
            ahead = _next_pad(labels[position : position + half + 3], under_a_header)
            if len(ahead) >= half and sum(meaning in seen for meaning in ahead[:3]) >= min(2, len(ahead)):
                yield pad
                pad, seen = [], set()
        pad.append(label)
        seen.add(label.meaning)
    yield pad


def _next_pad(labels: list[_Label], under_a_header: set[int]) -> list[Meaning]:
    """The different labels of a pad that would start here. It cannot run on into a header and a repeat."""
    meanings: list[Meaning] = []
    for label in labels:
        if label.meaning not in meanings:
            meanings.append(label.meaning)
        elif label.row in under_a_header:
            break
    return meanings


def _has_header(tab: Tab, column: int, above: int, below: int) -> bool:
    return any(is_wording(text) for row in range(above + 1, below) for text in _beside(tab, row, column))
