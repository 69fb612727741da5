"""Telling where a card starts by its numbers alone: six lines in turn whose values fit a game's first six boxes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile

from scorepad.sheets.cells import is_a_word, is_wording, looks_like_an_entry, read_sum
from scorepad.sheets.labels.wording import SheetWording, face_of_digit
from scorepad.sheets.layouts.views import View
from scorepad.sheets.shares import HALF, SEVERAL, share

LENGTH = 6

_FIT, _ZERO, _MISFIT = 2.0, 0.3, -2.0
_ENOUGH = 5.0
_ENOUGH_FOR_FEW = 2.0  # as a card has with a zero, and two scores in each other's boxes
_REPEATS_TRIED = 4
_FIRST_LABELS = 120  # of a column; its first card starts among them
_TRIES_PER_FILE = 20_000

FirstBoxes = tuple[frozenset[int], ...]


class CardStarts:
    def __init__(self, wording: SheetWording) -> None:
        self._wording = wording
        self._first_boxes: list[FirstBoxes] = []
        self._tries_left = _TRIES_PER_FILE

    @property
    def used_up(self) -> bool:
        return self._tries_left <= 0

    def labels_in(self, view: View, column: int) -> tuple[str, ...]:
        """Returns the six labels of this column that are likeliest to open a card, if any do."""
        texts = view.columns[column]
        rows = [row for row, text in enumerate(texts) if text][:_FIRST_LABELS]
        evidence: dict[tuple[str, ...], float] = {}
        tried: Counter[tuple[str, ...]] = Counter()
        for start in range(len(rows) - LENGTH + 1):
            window = rows[start : start + LENGTH]
            labels = tuple([texts[row] for row in window])
            if tried[labels] < _REPEATS_TRIED and not self.used_up and _may_open(view, window, column, labels):
                self._tries_left -= 1
                tried[labels] += 1
                strips = _strips_beside(view, window, column)
                if _has_more_boxes(view, column, rows, start, strips) and (fit := self._fit(strips)):
                    evidence[labels] = evidence.get(labels, 0) + fit
        return max(evidence, key=evidence.__getitem__, default=())

    def _fit(self, strips: Sequence[Sequence[str]]) -> float:
        """Returns how well the first run of strips with numbers opens some game, or 0 if most of them do not."""
        first_run = list(takewhile(_has_numbers, dropwhile(lambda texts: not _has_numbers(texts), strips)))
        if not first_run:
            return 0
        self._first_boxes = self._first_boxes or list(self._distinct_card_starts())
        by_opening = [[_evidence(texts, opening) for texts in first_run] for opening in self._first_boxes]
        enough = _ENOUGH if len(first_run) >= SEVERAL else _ENOUGH_FOR_FEW
        fitting = [each for each in by_opening if share(each, lambda evidence: evidence >= enough) >= HALF]
        return max((sum(max(evidence, _MISFIT) for evidence in each) for each in fitting), default=0)

    def _distinct_card_starts(self) -> Iterator[FirstBoxes]:
        games = [game for game in self._wording.games if len(game.categories) >= LENGTH]
        # Scoring every hand of every game is slow, and most of them start alike.
        alike = {
            (game.scored_dice, game.dice_set, *(c.cases for c in game.categories[:LENGTH])): game for game in games
        }
        for game in alike.values():
            yield tuple(map(frozenset, game.scorer.possible[:LENGTH]))


def _may_open(view: View, rows: Sequence[int], column: int, labels: tuple[str, ...]) -> bool:
    """Tells quickly whether these are six different labels with entries beside them."""
    beside = (
        text for row in rows[-SEVERAL:] for text in (*view.left_of(row, column)[-1:], *view.right_of(row, column))
    )
    if not any(map(looks_like_an_entry, filter(None, beside))):
        return False
    are_faces = list(map(face_of_digit, labels)) == list(range(1, LENGTH + 1))
    return (are_faces or share(labels, is_wording) > HALF) and len(set(labels)) == LENGTH


def _has_more_boxes(view: View, column: int, rows: list[int], start: int, strips: Sequence[Sequence[str]]) -> bool:
    """Tells whether the rest of a card may follow the six lines from `start` on, stand beside them, or come first."""
    texts = view.columns[column]
    following = texts[rows[start + LENGTH]] if start + LENGTH < len(rows) else ""
    is_beside = following in ("", texts[rows[start]]) and any(share(strip, is_a_word) > HALF for strip in strips[1:])
    comes_first = start >= SEVERAL and all(
        is_a_word(texts[row]) and any(map(looks_like_an_entry, view.right_of(row, column)))
        for row in rows[start - SEVERAL : start]
    )
    return is_a_word(following) or is_beside or comes_first


def _has_numbers(texts: Sequence[str]) -> bool:
    return sum(read_sum(text) is not None for text in texts) > 1


def _strips_beside(view: View, rows: Sequence[int], column: int) -> list[Sequence[str]]:
    """Returns the strips beside these labels, from the nearest on."""
    right = [view.right_of(row, column) for row in rows]
    lines = right if any(map(any, right)) else [view.left_of(row, column)[::-1] for row in rows]
    return list(zip(*lines, strict=True))


def _evidence(texts: Sequence[str], opening: FirstBoxes) -> float:
    evidence = 0.0
    for text, possible in zip(texts, opening, strict=True):
        if (value := read_sum(text)) is not None:
            evidence += _MISFIT if value not in possible else _FIT if value else _ZERO
        elif is_a_word(text) and text[0].isalpha():  # a header crosses these lines
            evidence += _MISFIT
    return evidence
