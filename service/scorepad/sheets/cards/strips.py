"""The numbers in each strip of a table, and whether they only repeat or sum up those beside it."""

from collections.abc import Iterator, Sequence
from operator import add
from typing import NamedTuple

from scorepad.sheets.cells import read_sum
from scorepad.sheets.fits import Fit
from scorepad.sheets.tables import Line

MORE_THAN_SLIPS = 3

_MOST_NEIGHBOURS = 8


class Tally(NamedTuple):
    filled: int
    possible: int
    impossible: int
    unreadable: int


def tally_of(fits: Sequence[Fit]) -> Tally:
    filled = len(fits) - fits.count(Fit.BLANK)
    possible = fits.count(Fit.SCORE) + fits.count(Fit.ZERO)
    if possible == filled:
        return Tally(filled, possible, 0, 0)
    impossible = fits.count(Fit.SLIP) + fits.count(Fit.TOO_HIGH)
    return Tally(filled, possible, impossible, filled - possible - impossible)


class Strips:
    """`lines` are those of the boxes, and `tallies` are by strip."""

    def __init__(self, lines: Sequence[Line], tallies: Sequence[Tally]) -> None:
        self._lines, self._tallies = lines, tallies
        self._known_numbers: dict[int, list[int]] = {}

    def numbers(self, strip: int) -> list[int]:
        if strip not in self._known_numbers:
            self._known_numbers[strip] = [read_sum(line.texts[strip]) or 0 for line in self._lines]
        return self._known_numbers[strip]

    def is_a_copy(self, strip: int) -> bool:
        numbers = self.numbers(strip)
        return any(self.numbers(other) == numbers for others in self._neighbours(strip) for other in others)

    def sums_up(self, strip: int, has_a_word_for_sums: bool) -> bool:
        """It holds the sum, the mean or the highest of the strips on one side of it."""
        numbers = self.numbers(strip)
        if has_a_word_for_sums and self._tallies[strip].impossible >= MORE_THAN_SLIPS:
            return True
        for others in self._neighbours(strip):
            sums, highest = [0] * len(numbers), [0] * len(numbers)
            for count, other in enumerate(others, start=1):
                theirs = self.numbers(other)
                if theirs == numbers and not has_a_word_for_sums:  # two cards may be alike
                    return False
                sums, highest = list(map(add, sums, theirs)), list(map(max, highest, theirs))
                is_mean = all(abs(number * count - total) < count for number, total in zip(numbers, sums, strict=True))
                if (count > 1 or has_a_word_for_sums) and (is_mean or numbers in (sums, highest)):
                    return True
        return False

    def _neighbours(self, strip: int) -> Iterator[list[int]]:
        """The strips with entries on each side, from the nearest on."""
        strips = range(len(self._tallies))
        for side in (
            strips[max(strip - _MOST_NEIGHBOURS, 0) : strip][::-1],
            strips[strip + 1 : strip + _MOST_NEIGHBOURS],
        ):
            yield [other for other in side if self._tallies[other].possible]
