"""What speaks for a reading, and against it.

Each weight is about the natural logarithm of how much likelier a thing is under the reading than by chance. A reading
that explains nothing has none.
"""

from collections.abc import Sequence

from scorepad.sheets.cells import holds_something
from scorepad.sheets.fits import Fit, Fits

# For each cell
SCORE = 3.9  # less the vagueness of its category
ZERO = 1.5
RIGHT_SUM = 4.5
SLIP = -3.0
SAME_SLIP_AGAIN = 0.5  # it is likelier a house rule than a line of something else
FAR_TOO_HIGH = -6.0

# For each line
MISSING_CATEGORY = -6.0
BLANK_CATEGORY = -5.0
UNEXPLAINED_LINE = -12.0
RESEMBLING_LABEL = 4.0
LABEL_SAYS_OTHERWISE = -12.0
WORD_OVERRULED = -8.0
OUT_OF_ORDER = -4.0
ROW_SKIPPED = -1.5
GAP_IN_A_SECTION = -6.0
NAMED_OUT_OF_ORDER = -1.0
FACE_OUT_OF_ORDER = -25.0

# For each table
NAMED_COLUMNS = 15.0
COLUMNS_BY_POSITION = -10.0
WITHOUT_KNOWN_WORDS = 10.0  # the least for which a table is taken for scorecards

# For a game
ANOTHER_GAMES_NAME = -10.0
NAMED_IN_A_TITLE = 6.0
LESS_COMMON = -0.3  # for each place on the list of games
RARE_GAME = -5.0
HOUSE_RULE = -5.5
ONE_SLIP = -20.0  # the most that one slip costs a game, with the sums that follow it

CLOSE = 4.0  # a reading that is behind by less than this is a doubt
FAR_BETTER = 6.0

_BY_FIT = {
    Fit.BLANK: 0.0,
    Fit.ZERO: ZERO,
    Fit.FRACTION: SLIP,
    Fit.GARBLED: SLIP,
    Fit.WORD: SLIP,
}


def of_category(texts: Sequence[str], row: int, fits: Fits) -> float:
    """Returns the evidence that these cells are a line of this category."""
    score = SCORE - fits.vagueness(row)
    evidence = 0.0
    slips = set()
    for text, fit in zip(texts, fits.of(texts, row), strict=True):
        if fit is Fit.SCORE:
            evidence += score
        elif fit in _BY_FIT:
            evidence += _BY_FIT[fit]
        else:
            evidence += (
                SAME_SLIP_AGAIN if text in slips else FAR_TOO_HIGH if len(text) > 2 and fit is Fit.TOO_HIGH else SLIP
            )
            slips.add(text)
    return evidence


def of_sums(right: Sequence[int], wrong: int) -> float:
    return sum(RIGHT_SUM if value else ZERO for value in right) + SLIP * wrong


def of_extras(counts: Sequence[int | None]) -> float:
    unreadable, zeros = counts.count(None), counts.count(0)
    return SLIP * unreadable + ZERO / 2 * zeros + SCORE * (len(counts) - unreadable - zeros)


def of_unexplained(texts: Sequence[str]) -> float:
    """Returns the evidence of a line that nothing explains. One of zeros changes nothing, whatever it is."""
    return UNEXPLAINED_LINE if any(map(holds_something, texts)) else ZERO / 2 * sum(map(bool, texts))


class Steps:
    """The bound on the search for readings. It counts steps, not time, so that every process gives the same answer."""

    def __init__(self, left: int) -> None:
        self._left, self._half = left, left // 2

    @property
    def used_up(self) -> bool:
        return self._left <= 0

    @property
    def half_used_up(self) -> bool:
        return self._left <= self._half

    def spend(self, steps: int) -> None:
        self._left -= steps
