"""Telling where a card starts by its numbers alone: six lines in turn whose values fit a game's first six boxes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile

from scorepad.sheets.cells import is_wording, looks_like_an_entry, read_sum
from scorepad.sheets.labels.wording import Wording, face_of_digit
from scorepad.sheets.layouts.views import LOOK_ACROSS, View

LENGTH = 6

_FIT, _ZERO, _MISFIT = 2.0, 0.3, -2.0
_ENOUGH = 5.0
_ENOUGH_FOR_FEW = 2.0  # as a card has with a zero, and two scores in each other's boxes
_FEWEST_BEFORE = 3  # lower boxes, where those come first
_REPEATS_TRIED = 4
_FIRST_LABELS = 120  # of a column; its first card starts among them
_TRIES_PER_FILE = 20_000

Opening = tuple[frozenset[int], ...]


class Openings:
    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._openings: list[Opening] = []
        self._tries_left = _TRIES_PER_FILE

    @property
    def used_up(self) -> bool:
        return self._tries_left <= 0

    def labels_in(self, view: View, column: int) -> tuple[str, ...]:
        """The labels of this column that are likeliest to open a card, if any do."""
        texts = view.columns[column]
        rows = [row for row, text in enumerate(texts) if text][:_FIRST_LABELS]
        evidence: dict[tuple[str, ...], float] = {}
        tried: Counter[tuple[str, ...]] = Counter()
        for start in range(len(rows) - LENGTH + 1):
            window = rows[start : start + LENGTH]
            labels = tuple([texts[row] for row in window])
            following = texts[rows[start + LENGTH]] if start + LENGTH < len(rows) else ""
            if tried[labels] < _REPEATS_TRIED and not self.used_up and _may_open(view, window, column, labels):
                self._tries_left -= 1
                tried[labels] += 1
                strips = _strips_beside(view, window, column)
                has_a_half = following in ("", labels[0]) and any(
                    sum(map(_is_a_label, strip)) > 3 for strip in strips[1:]
                )
                follows_labels = start >= _FEWEST_BEFORE and all(
                    _is_a_label(texts[row]) and any(map(looks_like_an_entry, view.right_of(row, column)))
                    for row in rows[start - _FEWEST_BEFORE : start]
                )
                if (_is_a_label(following) or has_a_half or follows_labels) and (fit := self._fit(strips)):
                    evidence[labels] = evidence.get(labels, 0) + fit
        return max(evidence, key=evidence.__getitem__, default=())

    def _fit(self, strips: Sequence[Sequence[str]]) -> float:
        """How well the first run of strips with numbers opens some game, or 0 if most of them do not."""
        numbers = (list(map(read_sum, strip)) for strip in strips)
        first_run = list(takewhile(_has_numbers, dropwhile(lambda values: not _has_numbers(values), numbers)))
        if not first_run:
            return 0
        self._openings = self._openings or list(self._distinct_openings())
        by_opening = [[_evidence(values, opening) for values in first_run] for opening in self._openings]
        enough = _ENOUGH if len(first_run) > 2 else _ENOUGH_FOR_FEW
        fitting = [each for each in by_opening if 2 * sum(evidence >= enough for evidence in each) >= len(each)]
        return max((sum(max(evidence, _MISFIT) for evidence in each) for each in fitting), default=0)

    def _distinct_openings(self) -> Iterator[Opening]:
        games = [game for game in self._wording.games if len(game.categories) >= LENGTH]
        # Scoring every hand of every game is slow, and most of them start alike.
        alike = {(game.scored_dice, game.sides, *(c.cases for c in game.categories[:LENGTH])): game for game in games}
        for game in alike.values():
            yield tuple(map(frozenset, game.scorer.possible[:LENGTH]))


def _is_a_label(text: str) -> bool:
    return is_wording(text) and not looks_like_an_entry(text)


def _may_open(view: View, rows: Sequence[int], column: int, labels: tuple[str, ...]) -> bool:
    beside = (text for row in rows[-3:] for text in view.rows[row][max(column - 1, 0) : column + 1 + LOOK_ACROSS])
    if not any(map(looks_like_an_entry, filter(None, beside))):
        return False
    are_faces = list(map(face_of_digit, labels)) == list(range(1, LENGTH + 1))
    return (are_faces or sum(map(is_wording, labels)) >= LENGTH - 2) and len(set(labels)) == LENGTH


def _has_numbers(values: Sequence[int | None]) -> bool:
    return values.count(None) < LENGTH - 1


def _strips_beside(view: View, rows: Sequence[int], column: int) -> list[Sequence[str]]:
    """From the nearest on."""
    right = [view.right_of(row, column) for row in rows]
    lines = right if any(map(any, right)) else [view.left_of(row, column)[::-1] for row in rows]
    return list(zip(*lines, strict=True))


def _evidence(values: Sequence[int | None], opening: Opening) -> float:
    evidence = 0.0
    for value, possible in zip(values, opening, strict=True):
        if value is not None:
            evidence += _MISFIT if value not in possible else _FIT if value else _ZERO
    return evidence
