"""Whether a cell's text can stand in a category."""

from collections.abc import Sequence
from enum import IntEnum
from math import log

from scorepad.rules.audit.readings import reading_tables, readings_of_dice
from scorepad.rules.box_scores import box_scores
from scorepad.rules.variant import Variant, once_per_variant
from scorepad.sheets.cells import is_fraction, read_entry


class Fit(IntEnum):
    BLANK = 0
    ZERO = 1
    SCORE = 2
    SLIP = 3  # a number that no roll scores there
    TOO_HIGH = 4
    FRACTION = 5
    GARBLED = 6  # it has digits
    WORD = 7


def extras_added_in(variant: Variant, row: int, points: int) -> tuple[int, int]:
    """Returns a box's own points and the extra bonuses that were added to them: 50 and 1 for 150 in Yahtzee."""
    bonus = variant.extra_bonus
    if bonus and bonus.points > 0 and row == variant.extra_row:
        for own in reversed(variant.scorer.possible[row]):
            extras, rest = divmod(points - own, bonus.points)
            if own > 0 and not rest and 0 < extras < len(variant.categories):
                return own, extras
    return points, 0


@once_per_variant
def _scores_in_any_column(variant: Variant) -> list[list[int]]:
    return [sorted({score for column in box_scores(variant) for score in column[row]}) for row in variant.rows.values()]


@once_per_variant
def _plain_fits(variant: Variant) -> list[dict[str, Fit]]:
    """Returns by row the fit of a blank, and of each score that is written in digits alone."""
    by_row = _scores_in_any_column(variant)
    return [{"": Fit.BLANK} | {str(score): Fit.SCORE if score else Fit.ZERO for score in scores} for scores in by_row]


class Fits:
    """Tells how texts fit the categories of one game, and remembers it. Joker scores count as scores."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self._scores = _scores_in_any_column(variant)
        self._known = list(map(dict, _plain_fits(variant)))

    def of(self, texts: Sequence[str], row: int) -> list[Fit]:
        known = self._known[row]
        for text in set(texts).difference(known):
            known[text] = self._fit(text, row)
        return list(map(known.__getitem__, texts))

    def vagueness(self, row: int) -> float:
        """Returns how little it says that a number fits a category: the more scores that has, the less."""
        return log(max(len(self._variant.scorer.possible[row]) - 1, 1))

    def _fit(self, text: str, row: int) -> Fit:
        variant, possible = self._variant, self._scores[row]
        entry = read_entry(text, variant, row, possible)
        if entry is None:
            return Fit.FRACTION if is_fraction(text) else Fit.GARBLED if any(map(str.isdigit, text)) else Fit.WORD
        points = entry.points
        if entry.dice:
            readings = readings_of_dice(variant, variant.grid[0][row], entry)
            if not readings:
                return Fit.SLIP
            points = readings[0].points
        if points in possible or points in reading_tables(variant)[0][row].by_points:
            return Fit.SCORE if points else Fit.ZERO
        if extras_added_in(variant, row, points or 0)[1]:
            return Fit.SCORE
        return Fit.TOO_HIGH if (points or 0) > possible[-1] else Fit.SLIP
