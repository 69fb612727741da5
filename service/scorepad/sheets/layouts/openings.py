"""Telling where a card starts by its numbers alone: six lines in turn whose values fit a game's first six boxes."""

from collections import Counter
from collections.abc import Iterator, Sequence

from scorepad.sheets.cells import is_wording, looks_like_an_entry, read_sum
from scorepad.sheets.labels.wording import Wording, face_of_digit
from scorepad.sheets.layouts.views import View

LENGTH = 6

_FIT, _ZERO, _MISFIT = 2.0, 0.3, -2.0
_ENOUGH = 4.0  # one card with two scores in each other's boxes
_REPEATS_TRIED = 4

Opening = tuple[frozenset[int], ...]


class Openings:
    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._openings: list[Opening] = []

    def labels_in(self, view: View, column: int) -> tuple[str, ...]:
        """The labels of this column that are likeliest to open a card, if any do."""
        texts = view.columns[column]
        rows = [row for row, text in enumerate(texts) if text]
        evidence: dict[tuple[str, ...], float] = {}
        tried: Counter[tuple[str, ...]] = Counter()
        for start in range(len(rows) - LENGTH):
            window = rows[start : start + LENGTH]
            labels = tuple([texts[row] for row in window])
            if tried[labels] < _REPEATS_TRIED and _are_labels(labels, texts[rows[start + LENGTH]]):
                tried[labels] += 1
                fit = self.fit(_beside(view, window, column))
                if fit >= _ENOUGH:
                    evidence[labels] = evidence.get(labels, 0) + fit
        return max(evidence, key=evidence.__getitem__, default=())

    def fit(self, lines: Sequence[Sequence[str]]) -> float:
        """How well six lines of texts open some game. A strip of other numbers does little harm."""
        strips = [list(map(read_sum, strip)) for strip in zip(*lines, strict=True)]
        strips = [values for values in strips if values.count(None) < LENGTH - 1]
        if not strips:
            return 0
        self._openings = self._openings or list(self._distinct_openings())
        return max(sum(max(_evidence(values, opening), _MISFIT) for values in strips) for opening in self._openings)

    def _distinct_openings(self) -> Iterator[Opening]:
        games = [game for game in self._wording.games if len(game.categories) >= LENGTH]
        # Scoring every hand of every game is slow, and most of them start alike.
        alike = {(game.dice, game.sides, *(c.cases for c in game.categories[:LENGTH])): game for game in games}
        for game in alike.values():
            yield tuple(map(frozenset, game.scorer.possible[:LENGTH]))


def _are_labels(labels: tuple[str, ...], following: str) -> bool:
    if not is_wording(following) or looks_like_an_entry(following) or len(set(labels)) < LENGTH:
        return False
    return all(face_of_digit(label) == face or is_wording(label) for face, label in enumerate(labels, start=1))


def _beside(view: View, rows: Sequence[int], column: int) -> list[Sequence[str]]:
    right = [view.right_of(row, column) for row in rows]
    return right if any(map(any, right)) else [view.left_of(row, column) for row in rows]


def _evidence(values: Sequence[int | None], opening: Opening) -> float:
    evidence = 0.0
    for value, possible in zip(values, opening, strict=True):
        if value is not None:
            evidence += _MISFIT if value not in possible else _FIT if value else _ZERO
    return evidence
