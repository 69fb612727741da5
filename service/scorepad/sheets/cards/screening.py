"""Telling scorecards from the strips that only look like them. Their numbers decide: Won, Suma and Max are people."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from scorepad.labels.lexicon import folded
from scorepad.rules.lazy import lazy
from scorepad.sheets.cards.strips import MORE_THAN_SLIPS, Strips, Tally, tally_of
from scorepad.sheets.cells import is_wording, looks_like_dice, whole_number
from scorepad.sheets.fits import Fit
from scorepad.sheets.grid import Cell
from scorepad.sheets.labels.vocabulary import Meanings, Vocabulary
from scorepad.sheets.labels.wording import LEFT_OUT
from scorepad.sheets.tables import Line, Table

NO_ENTRIES = "has no entries"
SUMS_UP = "sums up the cards beside it"

_TEXT = "holds text, not scores"
_PAYOUTS = "holds what each box can pay, not scores"
_AS_ASKED = "is passed over, as `labels` says"
_WIDEST_SPILL = 5


class Verdict(NamedTuple):
    """Why a strip is no card, if it is none. With `doubt`, the opposite may be true."""

    reason: str | None = None
    doubt: bool = False


_A_CARD = Verdict()


class Screening:
    """`verdicts` are by strip. `spills` are the strips that belong to the one before them, by that strip."""

    def __init__(self, table: Table, vocabulary: Vocabulary, meanings: Meanings, heads: Sequence[Line]) -> None:
        self._table, self._vocabulary, self._heads = table, vocabulary, heads
        self._variant = variant = vocabulary.variant
        self._boxes = [
            (line, variant.rows[meaning.id])
            for line, meaning in zip(table.lines, meanings, strict=True)
            if meaning and meaning.kind == "category"
        ]
        self._fits = list(zip(*(vocabulary.fits.of(line.texts, row) for line, row in self._boxes), strict=True))
        self._tallies = list(map(tally_of, self._fits))
        self._strips = Strips([line for line, _ in self._boxes], self._tallies)
        self.names = self._find_names()
        self.spills = self._find_spills() if table.layout == "pad" and len(variant.columns) == 1 else {}
        spilt = {strip for strips in self.spills.values() for strip in strips}
        self.verdicts = {strip: self._verdict(strip) for strip in table.strips if strip not in spilt}
        self.hints = [strip for strip, verdict in self.verdicts.items() if verdict.reason in (_TEXT, _PAYOUTS)]

    def anchor(self, strip: int) -> Cell:
        if name := self.names[strip]:
            return name
        cells = (line.cell(strip) for line in (*self._heads, *self._table.lines))
        first = next((cell for cell in cells if cell.text), None)
        return first if first and self._table.layout != "pad" else (self._heads or self._table.lines)[0].cell(strip)

    def is_blank(self, strip: int) -> bool:
        return not any(line.texts[strip] for line in (*self._heads, *self._table.lines))

    def is_harmless(self, strip: int) -> bool:
        """Leaving it out drops nobody: it holds hints or sums, its whole table is blank, or the caller asked."""
        reason, name = self.verdicts[strip].reason, self.names[strip]
        if reason == NO_ENTRIES:
            return not self._has_numbers
        if reason == _TEXT:
            return name is None or self._vocabulary.wording.heading(name.text) is not None
        return reason in (SUMS_UP, _PAYOUTS, _AS_ASKED)

    def _find_names(self) -> list[Cell | None]:
        """What stands over each strip: the text in a line of players, or else the nearest."""
        heading = self._vocabulary.wording.heading
        names: list[Cell | None] = [None] * len(self._table.strips)
        for line in sorted(self._heads, key=lambda line: heading(line.label.text) == "player"):
            for strip, text in enumerate(line.texts):
                name = names[strip]
                is_better = bool(text) and (name is None or is_wording(text) or not is_wording(name.text))
                if is_better and heading(text) not in ("score", "dice"):
                    names[strip] = line.cell(strip)
        return names

    def _find_spills(self) -> dict[int, list[int]]:
        spills: dict[int, list[int]] = {}
        owner = None
        for strip in self._table.strips:
            if self.names[strip]:
                owner = strip
            elif owner is not None and strip - owner < _WIDEST_SPILL and self._spills_over(owner, strip):
                spills.setdefault(owner, []).append(strip)
                fits = zip(self._fits[owner], self._fits[strip], strict=True)
                self._fits[owner] = tuple([own or beside for own, beside in fits])
                self._tallies[owner] = tally_of(self._fits[owner])
            elif owner is not None and self._tallies[owner].filled:
                owner = None
        return spills

    def _spills_over(self, owner: int, strip: int) -> bool:
        own, beside = self._tallies[owner], self._tallies[strip]
        if not beside.filled:
            return not self.is_blank(strip)
        if self._holds_dice(owner) != self._holds_dice(strip):
            return True
        overlaps = any(mine and theirs for mine, theirs in zip(self._fits[owner], self._fits[strip], strict=True))
        return not overlaps and not beside.unreadable and (not own.filled or beside.filled >= MORE_THAN_SLIPS)

    def _holds_dice(self, strip: int) -> bool:
        return 2 * sum(looks_like_dice(line.texts[strip]) for line, _ in self._boxes) > self._tallies[strip].filled

    def _verdict(self, strip: int) -> Verdict:
        fits, tally, name = self._fits[strip], self._tallies[strip], self.names[strip]
        heading = self._vocabulary.wording.heading(name.text) if name else None
        if not tally.filled:
            return Verdict(NO_ENTRIES)
        if heading == LEFT_OUT:
            return Verdict(_AS_ASKED)
        if tally.possible < tally.filled and (reason := self._why_no_scores(strip, fits, tally)):
            return Verdict(reason)
        if strip in self._lists:
            return Verdict("is part of a list of allowed values")
        if heading == "no_player":
            return Verdict("is no player", doubt=tally.possible == len(fits) and not self._strips.is_a_copy(strip))
        if self._says_how_to_score(strip):
            return Verdict(_PAYOUTS)
        has_a_word_for_sums = heading == "highest" or bool(name and self._is_word_for_a_sum(name.text))
        is_unlike_a_card = tally.impossible >= (1 if self._table.layout == "pad" else MORE_THAN_SLIPS)
        if (has_a_word_for_sums or is_unlike_a_card) and self._strips.sums_up(strip, has_a_word_for_sums):
            return Verdict(SUMS_UP)
        return self._beside_the_players(strip, tally)

    def _why_no_scores(self, strip: int, fits: Sequence[Fit], tally: Tally) -> str | None:
        readable = tally.filled - tally.unreadable
        fractions = fits.count(Fit.FRACTION)
        if fractions >= MORE_THAN_SLIPS and 3 * fractions >= readable:
            return "holds fractions, as statistics do"
        if fits.count(Fit.WORD) == tally.filled or tally.unreadable >= max(MORE_THAN_SLIPS, readable + 1):
            return _TEXT
        if not tally.unreadable and not any(self._strips.numbers(strip)) and not self._holds_dice(strip):
            return "has only zeros, which no game gives"
        if tally.impossible > 1 and len(fits) > 6 and _count_up(self._strips.numbers(strip)):
            return "only numbers the lines"
        if 2 * fits.count(Fit.TOO_HIGH) > max(tally.filled, 2 * MORE_THAN_SLIPS) and self._fullest:
            return SUMS_UP
        return None

    def _beside_the_players(self, strip: int, tally: Tally) -> Verdict:
        """A strip that is unlike the best card, and that stands apart from it, is a list or a note in the margin."""
        unfit = tally.filled - tally.possible
        is_unfit = unfit > 1 and 2 * unfit >= tally.filled
        is_sparse = 2 * tally.filled < len(self._boxes) or 3 * tally.filled < 2 * self._fullest
        is_nameless = self.names[strip] is None and self._has_names
        if not (is_unfit or is_sparse) or not self._fullest or self._table.layout == "long":
            return _A_CARD
        is_apart = self._table.layout == "pad" and strip not in self._players_block
        if self._table.layout == "wide" and strip > self._other_header and 3 * tally.possible < 2 * len(self._boxes):
            return Verdict("belongs to another table")
        if is_unfit and (is_nameless or is_apart or (is_sparse and self._fullest == len(self._boxes))):
            return Verdict("stands beside the players, and few of its numbers are scores")
        is_a_note = tally.filled < MORE_THAN_SLIPS and self._fullest == len(self._boxes)
        if (is_nameless and 3 * tally.filled < 2 * self._fullest) or (is_apart and is_a_note):
            return Verdict("stands beside the players, with few entries")
        return Verdict(doubt=(is_unfit and unfit > MORE_THAN_SLIPS) or (is_a_note and self._table.layout == "pad"))

    @lazy
    def _best(self) -> int:
        """The strip that is most like a card."""
        strips = (strip for strip in self._table.strips if strip not in self._lists)
        return max(strips, key=lambda strip: (self._tallies[strip].possible, bool(self.names[strip])), default=0)

    @lazy
    def _fullest(self) -> int:
        """How many entries that strip has, or 0 if even it is unlike a card."""
        tally = self._tallies[self._best]
        return tally.filled if 2 * tally.possible > tally.filled else 0

    @lazy
    def _other_header(self) -> int:
        """In a wide table, the first row after the best card that has a gap above it and only words in its boxes."""
        has_a_gap = False
        for strip in self._table.strips[self._best :]:
            tally = self._tallies[strip]
            if has_a_gap and self._fits[strip].count(Fit.WORD) == tally.filled > 0:
                return strip
            has_a_gap = not tally.filled
        return len(self._table.strips)

    @lazy
    def _has_numbers(self) -> bool:
        return any(tally.possible or tally.impossible for tally in self._tallies)

    @lazy
    def _has_names(self) -> bool:
        return any(name and tally.possible for name, tally in zip(self.names, self._tallies, strict=True))

    @lazy
    def _blocks(self) -> list[range]:
        """The runs of strips between empty ones."""
        empty = (strip for strip in self._table.strips if not self._tallies[strip].filled and self.is_blank(strip))
        gaps = [-1, *empty, len(self._table.strips)]
        return [range(gap + 1, following) for gap, following in pairwise(gaps) if following > gap + 1]

    @lazy
    def _players_block(self) -> range:
        return next(block for block in self._blocks if self._best in block)

    @lazy
    def _lists(self) -> set[int]:
        """The strips of each block in which every line only goes up, as no players' scores do."""

        def is_a_list(block: range) -> bool:
            lines = [list(filter(None, line.texts[block.start : block.stop][:100])) for line, _ in self._boxes]
            numbers = [[n for text in texts if (n := whole_number(text)) is not None] for texts in lines]
            go_up = all(number < following for line in numbers for number, following in pairwise(line))
            return go_up and sum(len(line) >= MORE_THAN_SLIPS for line in numbers) >= MORE_THAN_SLIPS

        if all(name or not tally.filled for name, tally in zip(self.names, self._tallies, strict=True)):
            return set()
        long_blocks = (block for block in self._blocks if len(block) >= MORE_THAN_SLIPS)
        unnamed = (block for block in long_blocks if not all(self.names[strip] for strip in block))
        return {strip for block in unnamed if is_a_list(block) for strip in block}

    def _is_word_for_a_sum(self, text: str) -> bool:
        return self._vocabulary.wording.word(text).forms[-1] in folded("sum", "total", "subtotal")

    def _says_how_to_score(self, strip: int) -> bool:
        """Nobody has the highest score in every box, nor just those of the boxes that pay a fixed one."""
        possible, tally = self._variant.scorer.possible, self._tallies[strip]
        if tally.filled < MORE_THAN_SLIPS or Fit.ZERO in self._fits[strip]:
            return False
        filled = ((line.texts[strip], row) for line, row in self._boxes if line.texts[strip])
        if not all(whole_number(text) == possible[row][-1] for text, row in filled):
            return False
        fixed = sum(len(possible[row]) <= 2 for _, row in self._boxes)
        name = self.names[strip]
        is_headed_so = bool(name and self._vocabulary.wording.heading(name.text) == "highest")
        is_beside_cards = len(self._boxes) > 2 * MORE_THAN_SLIPS and self._best != strip
        return (
            (tally.filled > MORE_THAN_SLIPS and is_headed_so)
            or tally.filled > 9
            or (is_beside_cards and tally.filled == fixed)
        )


def _count_up(numbers: Sequence[int]) -> bool:
    """Lines of sums between them may have numbers too."""
    steps = [following - number for number, following in pairwise(numbers)]
    return min(steps) > 0 and steps.count(1) >= len(steps) - 2
