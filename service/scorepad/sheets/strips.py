"""The reasons for which a strip is no scorecard. Numbers decide, since Won, Suma and Max are people too.

The reader leaves a strip out only for one of these, and the check tests them again on what was left out.
"""

from collections.abc import Sequence
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from scorepad.rules.lazy import lazy
from scorepad.sheets.cells import is_wording, read_sum, whole_number
from scorepad.sheets.fits import Fit
from scorepad.sheets.grid import Cell
from scorepad.sheets.labels.vocabulary import Meanings, Vocabulary, boxes_in
from scorepad.sheets.labels.wording import LEFT_OUT
from scorepad.sheets.shares import HALF, SEVERAL, THIRD
from scorepad.sheets.tables import Table, TableLine

_MOST_NEIGHBOURS = 8
_LONGEST_LIST = 100
_MORE_THAN_THE_FACES = 7
_SHORT = 2 / 3  # of a card


class Reason(StrEnum):
    NO_ENTRIES = "has no entries"
    ONLY_ZEROS = "has only zeros"
    AS_ASKED = "is passed over, as you asked"
    FRACTIONS = "holds fractions, as statistics do"
    TEXT = "holds text, not scores"
    NUMBERING = "only numbers the lines"
    ALLOWED_VALUES = "is part of a list of allowed values"
    PAYOUTS = "holds what each box can pay, not scores"
    SUMS_UP = "sums up the cards beside it"
    HEADED_AS_SUMS = "is headed as a sum, and its numbers are too high for scores"
    NO_PLAYER = "is no player"
    IN_THE_MARGIN = "stands beside the players, with few entries"
    ANOTHER_TABLE = "belongs to another table"


class EntryCounts(NamedTuple):
    filled: int
    possible: int
    impossible: int
    unreadable: int

    @classmethod
    def of(cls, fits: Sequence[Fit]) -> "EntryCounts":
        filled = len(fits) - fits.count(Fit.BLANK)
        possible = fits.count(Fit.SCORE) + fits.count(Fit.ZERO)
        impossible = 0 if possible == filled else fits.count(Fit.SLIP) + fits.count(Fit.TOO_HIGH)
        return cls(filled, possible, impossible, filled - possible - impossible)

    @property
    def is_wrecked(self) -> bool:
        return self.filled - self.possible >= SEVERAL


class Strips:
    """The strips of one table. `heads` are the lines that may name them, and the lists are by strip."""

    def __init__(self, table: Table, vocabulary: Vocabulary, meanings: Meanings, heads: Sequence[TableLine]) -> None:
        self.table, self.heads, self._wording, self._variant = table, heads, vocabulary.wording, vocabulary.variant
        self.boxes = [(table.lines[line], self._variant.rows[name]) for line, name in boxes_in(meanings).items()]
        self.fits = list(zip(*(vocabulary.fits.of(line.texts, row) for line, row in self.boxes), strict=True))
        self.counts = list(map(EntryCounts.of, self.fits))
        self.names = self._find_names()
        self._numbers: dict[int, list[int]] = {}

    def why_no_card(self, strip: int) -> Reason | None:
        counts, fits, heading = self.counts[strip], self.fits[strip], self.heading(strip)
        if not counts.filled:
            return Reason.NO_ENTRIES
        if LEFT_OUT in (heading, self._wording.heading(self.anchor(strip).text) if counts.unreadable else None):
            return Reason.AS_ASKED
        if counts.unreadable and (reason := self._why_no_numbers(strip)):
            return reason
        if Fit.SCORE not in fits and not any(self.numbers(strip)) and not self._has_just_begun(strip):
            return Reason.ONLY_ZEROS
        if counts.impossible > 1 and counts.filled >= _MORE_THAN_THE_FACES and _counts_up(self.numbers(strip)):
            return Reason.NUMBERING
        if strip in self._allowed_values:
            return Reason.ALLOWED_VALUES
        if counts.filled >= SEVERAL and self._holds_payouts(strip):
            return Reason.PAYOUTS
        if self._sums_up(strip):
            return Reason.SUMS_UP
        return Reason.NO_PLAYER if heading == "no_player" else self._why_unlike_the_others(strip)

    def heading(self, strip: int) -> str | None:
        name = self.names[strip]
        return self._wording.heading(name.text) if name else None

    def anchor(self, strip: int) -> Cell:
        """Returns the strip's name, or else the cell where one would stand."""
        return self.names[strip] or (self.heads[-1] if self.heads else self.table.lines[0]).cell(strip)

    def is_blank(self, strip: int) -> bool:
        return not self.counts[strip].filled and not any(line.texts[strip] for line in (*self.heads, *self.table.lines))

    def numbers(self, strip: int) -> list[int]:
        if strip not in self._numbers:
            self._numbers[strip] = [read_sum(line.texts[strip]) or 0 for line, _ in self.boxes]
        return self._numbers[strip]

    def _find_names(self) -> list[Cell | None]:
        """Returns what stands over each strip: the text in a line of players, or else the nearest."""
        heading = self._wording.heading
        names: list[Cell | None] = [None] * len(self.table.strips)
        for line in sorted(self.heads, key=lambda line: heading(line.label.text) == "player"):
            for strip, text in enumerate(line.texts):
                name = names[strip]
                is_better = bool(text) and (name is None or is_wording(text) or not is_wording(name.text))
                if is_better and heading(text) not in ("score", "dice"):
                    names[strip] = line.cell(strip)
        return names

    def _why_no_numbers(self, strip: int) -> Reason | None:
        counts, fits = self.counts[strip], self.fits[strip]
        readable, fractions = counts.filled - counts.unreadable, fits.count(Fit.FRACTION)
        if fractions >= SEVERAL and fractions >= THIRD * readable:
            return Reason.FRACTIONS
        is_mostly_text = counts.unreadable >= SEVERAL and counts.unreadable > readable
        return Reason.TEXT if is_mostly_text or fits.count(Fit.WORD) == counts.filled else None

    def _has_just_begun(self, strip: int) -> bool:
        """Tells a card whose first turns all missed from the zeros that fill a blank pad."""
        counts = self.counts[strip]
        is_in_play = self._has_scores or not any(line.texts[strip].isdigit() for line, _ in self.boxes)
        return counts.unreadable > 0 or (not counts.impossible and self._is_short(counts.filled) and is_in_play)

    def _holds_payouts(self, strip: int) -> bool:
        """Tells whether it holds the highest score of most boxes, or just the fixed scores, perhaps amid words."""
        possible, fits = self._variant.scorer.possible, self.fits[strip]
        has_words = self.counts[strip].unreadable >= SEVERAL
        count = 0
        for (line, row), fit in zip(self.boxes, fits, strict=True):
            if fit is Fit.BLANK or (has_words and fit > Fit.TOO_HIGH):
                continue
            is_fixed = fit is Fit.SCORE and has_words and len(possible[row]) <= SEVERAL
            if not is_fixed and read_sum(line.texts[strip]) != possible[row][-1]:
                return False
            count += 1
        is_each_fixed_one = (
            count == sum(len(possible[row]) < SEVERAL for _, row in self.boxes) and len(fits) >= _MORE_THAN_THE_FACES
        )
        is_headed_so = count > SEVERAL and self.heading(strip) == "highest"
        return count >= _MORE_THAN_THE_FACES or has_words or is_each_fixed_one or is_headed_so

    def _sums_up(self, strip: int) -> bool:
        """Tells whether it holds the sum, the mean or the highest of all cards, or of the next few on one side."""
        counts, is_headed_so = self.counts[strip], self._is_headed_as_a_sum(strip)
        if not is_headed_so and not counts.impossible:
            return False
        before = range(strip - 1, max(strip - _MOST_NEIGHBOURS, 0) - 1, -1)
        after = range(strip + 1, min(strip + _MOST_NEIGHBOURS + 1, len(self.counts)))
        sides = [[self.numbers(other) for other in side if self.counts[other].filled] for side in (before, after)]
        if not is_headed_so and any(self.numbers(strip) in side for side in sides):  # two cards may be alike
            return False
        groups = [side[:count] for side in sides for count in range(1 if is_headed_so else 2, len(side) + 1)]
        if any(Summaries.of(group).fit(self.numbers(strip)) for group in groups):
            return True
        return (is_headed_so or self._is_far_too_high(strip)) and self._of_all_cards.fit(self.numbers(strip))

    def _is_far_too_high(self, strip: int) -> bool:
        return self.fits[strip].count(Fit.TOO_HIGH) > HALF * self.counts[strip].filled

    def _is_headed_as_a_sum(self, strip: int) -> bool:
        name = self.names[strip]
        return name is not None and (self.heading(strip) in ("highest", "no_player") or self._wording.is_sum(name.text))

    def _why_unlike_the_others(self, strip: int) -> Reason | None:
        is_headed_as_sums = self._is_far_too_high(strip) and self._is_headed_as_a_sum(strip) and strip != self._best
        return self._why_apart(strip) or (Reason.HEADED_AS_SUMS if is_headed_as_sums else None)

    def _why_apart(self, strip: int) -> Reason | None:
        """Returns why a short strip, which stands beside a much fuller one, is a note or a part of another table."""
        counts, best, name = self.counts[strip], self.counts[self._best], self.names[strip]
        if not self._is_short(counts.possible) or best.possible <= HALF * best.filled or self.table.layout == "long":
            return None
        if strip > self._other_header:
            return Reason.ANOTHER_TABLE
        if not self._is_short(counts.filled) or counts.filled >= _SHORT * best.filled:
            return None
        if name is None:
            return Reason.IN_THE_MARGIN if self.names[self._best] or counts.possible < counts.filled else None
        is_unfit = counts.filled - counts.possible > 1 and counts.possible <= HALF * counts.filled
        is_a_note = counts.filled < SEVERAL and best.filled == len(self.boxes) and name.text not in self._players
        return Reason.IN_THE_MARGIN if is_unfit or (is_a_note and self._has_a_gap_between(strip)) else None

    def _is_short(self, entries: int) -> bool:
        return entries < _SHORT * len(self.boxes)

    def _has_a_gap_between(self, strip: int) -> bool:
        return not any(strip in block and self._best in block for block in self._blocks)

    @lazy
    def _best(self) -> int:
        """The strip that is most like a card."""
        strips = (strip for strip in self.table.strips if strip not in self._allowed_values)
        return max(strips, key=lambda strip: (self.counts[strip].possible, bool(self.names[strip])), default=0)

    @lazy
    def _has_scores(self) -> bool:
        return any(Fit.SCORE in fits for fits in self.fits)

    @lazy
    def _players(self) -> set[str]:
        named = zip(self.names, self.counts, strict=True)
        return {name.text for name, counts in named if name and counts.filled >= SEVERAL}

    @lazy
    def _of_all_cards(self) -> "Summaries":
        cards = (strip for strip, counts in enumerate(self.counts) if counts.filled and not counts.is_wrecked)
        return Summaries.of([self.numbers(strip) for strip in cards if not self._is_headed_as_a_sum(strip)])

    @lazy
    def _other_header(self) -> int:
        """The first strip after the best card that follows a gap and has only words in its boxes."""
        for before, strip in pairwise(self.table.strips[self._best :]):
            if not self.counts[before].filled and self.fits[strip].count(Fit.WORD) == self.counts[strip].filled > 0:
                return strip
        return len(self.table.strips)

    @lazy
    def _blocks(self) -> list[range]:
        """The runs of strips between blank ones."""
        gaps = [-1, *filter(self.is_blank, self.table.strips), len(self.table.strips)]
        return [range(gap + 1, following) for gap, following in pairwise(gaps) if following > gap + 1]

    @lazy
    def _allowed_values(self) -> set[int]:
        """The strips of each block that lacks some names, and in which every line only goes up."""

        def is_a_list(block: range) -> bool:
            lines = [line.texts[block.start : block.stop][:_LONGEST_LIST] for line, _ in self.boxes]
            numbers = [[n for text in texts if text and (n := whole_number(text)) is not None] for texts in lines]
            go_up = all(number < following for line in numbers for number, following in pairwise(line))
            return go_up and sum(len(line) >= SEVERAL for line in numbers) >= SEVERAL

        if all(name or not counts.filled for name, counts in zip(self.names, self.counts, strict=True)):
            return set()
        unnamed = (block for block in self._blocks if not all(self.names[block.start : block.stop]))
        return {strip for block in unnamed if is_a_list(block) for strip in block}


class Summaries(NamedTuple):
    """What some cards come to, line by line."""

    cards: int
    sums: list[int]
    highest: list[int]

    @classmethod
    def of(cls, cards: Sequence[Sequence[int]]) -> "Summaries":
        lines = list(zip(*cards, strict=True))
        return cls(len(cards), list(map(sum, lines)), list(map(max, lines)))

    def fit(self, numbers: Sequence[int]) -> bool:
        """Tells whether these are the sums, the rounded means or the highest."""
        if not self.cards:
            return False
        lines = list(zip(numbers, self.sums, strict=True))
        right = sum(number == total != 0 for number, total in lines)
        wrong = sum(number != total for number, total in lines)
        is_mean = all(abs(number * self.cards - total) < self.cards for number, total in lines)
        has_missed_a_slip = wrong == 1 and self.cards > 1 and right > SEVERAL
        return not wrong or has_missed_a_slip or is_mean or numbers == self.highest


def _counts_up(numbers: Sequence[int]) -> bool:
    """Tells whether these number the lines of boxes. Two runs of sums between them may have numbers too."""
    steps = [following - number for number, following in pairwise(numbers)]
    return min(steps) > 0 and len(steps) - steps.count(1) < SEVERAL
