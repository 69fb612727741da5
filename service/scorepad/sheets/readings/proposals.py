"""Matching the lines that no word decides to the categories that are still missing: by their values, then by order."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import pairwise
from typing import NamedTuple

from scorepad.sheets.cells import looks_like_an_entry
from scorepad.sheets.fits import Fit
from scorepad.sheets.labels.clues import clue_in, resembled_rows
from scorepad.sheets.labels.spellings import Meaning
from scorepad.sheets.labels.vocabulary import Meanings, Vocabulary
from scorepad.sheets.labels.wording import LEFT_OUT
from scorepad.sheets.readings import evidence
from scorepad.sheets.readings.evidence import Steps

_WIDTH = 40
_KEPT = 8
_MOST_OPEN_LINES = 80
_STEPS_PER_LABEL = 150
_LIKELY_A_BOX = -6.0  # what leaving out a line of small numbers will cost, before it is known whether it is a sum
_HOPELESS = -30.0

Matching = dict[int, int]
"""The row of the category that each line is taken for."""


class Proposal(NamedTuple):
    assumed: Matching
    evidence: float  # of all lines of categories, and of those that are missing
    moves_for_one_card: bool = False


class _Partial(NamedTuple):
    evidence: float
    taken: int  # a bit for each row
    last: int | None  # the line of the latest category
    last_row: int
    assumed: tuple[tuple[int, int], ...]


class Proposer:
    """`texts` are those of a sample of cards, by line."""

    def __init__(
        self, vocabulary: Vocabulary, labels: Sequence[str], texts: Sequence[Sequence[str]], in_card_order: bool
    ) -> None:
        self._vocabulary, self._labels, self._texts, self._in_card_order = vocabulary, labels, texts, in_card_order
        self._variant = variant = vocabulary.variant
        self.known = _without_second_spellings(vocabulary, labels, vocabulary.interpret(labels))
        self.decided: Matching = {
            line: variant.rows[meaning.id] for line, meaning in enumerate(self.known) if meaning and meaning.kind == "category"
        }
        self._missing = [row for row in range(len(variant.categories)) if row not in self.decided.values()]
        self._gains: dict[int, dict[int, float]] = {}  # by open line, then by row
        self._resembled: dict[int, set[int]] = {}
        self.cut_short = False

    def meanings(self, proposal: Proposal) -> list[Meaning | None]:
        meanings = list(self.known)
        for line, row in proposal.assumed.items():
            meanings[line] = Meaning("category", self._variant.categories[row].id)
        return meanings

    def proposals(self, steps: Steps) -> list[Proposal]:
        """The likeliest few, the best first."""
        fits = self._vocabulary.fits
        of_decided = sum(evidence.of_category(self._texts[line], row, fits) for line, row in self.decided.items())
        matchings = self._search(steps) if self._missing else [{}]
        straightened = [self._in_order(matching) for matching in matchings]
        for matching in straightened[:2]:
            if matching not in matchings:
                matchings.append(matching)
                straightened.append(matching)
        return [
            Proposal(matching, of_decided + self._evidence(matching), self._moves_for_one_card(matching, in_order))
            for matching, in_order in zip(matchings, straightened, strict=True)
        ]

    def _search(self, steps: Steps) -> list[Matching]:
        """A beam search down the lines. Each partial matching is ranked with the most that it can still gain."""
        open_lines = list(self._open_lines())
        self.cut_short = bool(open_lines) and (steps.used_up or len(open_lines) > _MOST_OPEN_LINES)
        for line in open_lines[:_MOST_OPEN_LINES]:
            self._gains[line] = self._gains_of(line, steps)
        lines = sorted([*self._gains, *self.decided])
        beam = [_Partial(0.0, 0, None, -1, ())]
        for line, hopes in zip(lines, self._hopes(lines), strict=True):
            grown = [child for partial in beam for child in self._children(partial, line)]
            steps.spend(len(grown))
            hope = {taken: sum(h for row, h in hopes if not taken >> row & 1) for taken in {p.taken for p in grown}}
            beam = nlargest(1 if steps.used_up else _WIDTH, grown, key=lambda p: p.evidence + hope[p.taken])  # noqa: B023
        return [dict(partial.assumed) for partial in beam[:_KEPT]]

    def _open_lines(self) -> Iterator[int]:
        """Those with numbers, and blank ones with a label, as open boxes are."""
        has_numbers = [2 * sum(map(looks_like_an_entry, texts)) >= max(sum(map(bool, texts)), 1) for texts in self._texts]
        last_scored = max((line for line, has in enumerate(has_numbers) if has), default=0)
        is_unfinished = any("" in texts for texts, has in zip(self._texts[:6], has_numbers, strict=False) if has)
        for line, label in enumerate(self._labels):
            is_blank = bool(label) and not any(self._texts[line]) and (line < last_scored or is_unfinished)
            if self.known[line] is None and (has_numbers[line] or is_blank):
                is_given = self._vocabulary.is_given(label) or self._vocabulary.wording.heading(label) == LEFT_OUT
                if not is_given and clue_in(label) not in ("bonus", "extra"):
                    yield line

    def _gains_of(self, line: int, steps: Steps) -> dict[int, float]:
        label, texts, word = self._labels[line], self._texts[line], self._vocabulary.wording.word(self._labels[line])
        steps.spend(_STEPS_PER_LABEL + len(self._missing) * len(texts))
        resembled = self._resembled[line] = set() if steps.used_up else resembled_rows(label, self._variant)
        by_words = evidence.LABEL_SAYS_OTHERWISE if word.box or word.heading or clue_in(label) or not label else 0.0
        by_words += 0 if any(texts) else evidence.BLANK_CATEGORY
        gains = {}
        for row in self._missing:
            gains[row] = evidence.of_category(texts, row, self._vocabulary.fits) + by_words
            if row in resembled and not word.heading:
                gains[row] += evidence.RESEMBLING_LABEL - (evidence.LABEL_SAYS_OTHERWISE if clue_in(label) else 0)
        return gains

    def _hopes(self, lines: list[int]) -> list[list[tuple[int, float]]]:
        """After each line, the most that a later one can gain for each missing category."""
        best = dict.fromkeys(self._missing, 0.0)
        hopes = []
        for line in reversed(lines):
            hopes.append([(row, hope) for row, hope in best.items() if hope])
            for row, gain in self._gains.get(line, {}).items():
                best[row] = max(best[row], gain - evidence.MISSING_CATEGORY)
        return hopes[::-1]

    def _children(self, partial: _Partial, line: int) -> Iterator[_Partial]:
        so_far, taken, last, last_row, assumed = partial
        if line in self.decided:
            row = self.decided[line]
            yield _Partial(so_far + self._order(last, last_row, line, row), taken, line, row, assumed)
            return
        gains = self._gains[line]
        is_like_a_box = last is not None and max(gains.values()) > 0
        yield partial._replace(evidence=so_far + _LIKELY_A_BOX * is_like_a_box)
        for row, gain in gains.items():
            if not taken >> row & 1 and gain > _HOPELESS:
                gained = gain - evidence.MISSING_CATEGORY + self._order(last, last_row, line, row)
                yield _Partial(so_far + gained, taken | 1 << row, line, row, (*assumed, (line, row)))

    def _is_named(self, line: int, row: int) -> bool:
        return line in self.decided or row in self._resembled[line]

    def _order(self, above: int | None, above_row: int, line: int, row: int) -> float:
        if above is None or row >= above_row or not self._in_card_order:
            return 0.0
        if self._is_named(above, above_row) and self._is_named(line, row):
            return evidence.NAMED_OUT_OF_ORDER
        categories = self._variant.categories
        is_a_face = categories[row].face and (row > 0 or categories[above_row].face)
        return evidence.FACE_OUT_OF_ORDER if is_a_face else evidence.OUT_OF_ORDER

    def _evidence(self, assumed: Matching) -> float:
        in_turn = sorted((self.decided | assumed).items())
        of_order = sum(self._order(*above, *below) for above, below in pairwise(in_turn))
        of_missing = evidence.MISSING_CATEGORY * (len(self._missing) - len(assumed))
        return sum(self._gains[line][row] for line, row in assumed.items()) + of_order + of_missing

    def _in_order(self, assumed: Matching) -> Matching:
        """The same lines and categories, with those that no word places in the order of the card."""
        unnamed = {line: row for line, row in assumed.items() if not self._is_named(line, row) and self._in_card_order}
        return assumed | dict(zip(sorted(unnamed), sorted(unnamed.values()), strict=True))

    def _moves_for_one_card(self, assumed: Matching, in_order: Matching) -> bool:
        """A slip must stay a slip, so lines leave the card's order only for the sake of two cards."""
        if assumed == in_order:
            return False
        mended = [moved < kept for moved, kept in zip(self._slips(assumed), self._slips(in_order), strict=True)]
        return sum(mended) < 2

    def _slips(self, assumed: Matching) -> list[int]:
        fits = [self._vocabulary.fits.of(self._texts[line], row) for line, row in assumed.items()]
        return [sum(fit > Fit.SCORE for fit in card) for card in zip(*fits, strict=True)]


def _without_second_spellings(vocabulary: Vocabulary, labels: Sequence[str], meanings: Meanings) -> Meanings:
    """Where a category is missing, "Three" after "Threes" is rather that one than a duplicate."""
    boxes = [meaning for meaning in meanings if meaning and meaning.kind == "category"]
    if len({meaning.id for meaning in boxes}) == len(vocabulary.variant.categories):
        return meanings
    spellings: dict[Meaning, str] = {}
    kept = list(meanings)
    for line, (label, meaning) in enumerate(zip(labels, meanings, strict=True)):
        spelling = vocabulary.wording.word(label).forms[0]
        if meaning in boxes and meaning and spellings.setdefault(meaning, spelling) != spelling:
            kept[line] = meaning if vocabulary.is_given(label) else None
    return kept
