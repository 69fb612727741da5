"""Matching the lines that no word decides to the categories that are still missing: by their values, then by order."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from scorepad.rules.lazy import lazy
from scorepad.sheets.cells import are_words, holds_something, looks_like_an_entry, read_sum
from scorepad.sheets.fits import Fit
from scorepad.sheets.labels.clues import clue_in, resembled_rows, rows_named_elsewhere
from scorepad.sheets.labels.spellings import Meaning
from scorepad.sheets.labels.vocabulary import Meanings, Vocabulary, boxes_in
from scorepad.sheets.readings import evidence
from scorepad.sheets.readings.beam import START, Matching, Step, best_matchings
from scorepad.sheets.readings.evidence import Steps
from scorepad.sheets.readings.samples import TableGroup
from scorepad.sheets.shares import HALF

_KEPT = 6
_MOST_OPEN_LINES = 80
_STEPS_PER_LABEL = 300
_ROUNDING = 1e-6
_LIKELY_A_BOX = -3.0  # what leaving out a line of small numbers may cost, before it is known whether it is a sum


class Proposal(NamedTuple):
    assumed: Matching
    evidence: float  # of all lines of categories, their order, and the categories that are missing
    moves_for_one_card: bool = False


class Proposer:
    """Proposes which lines of a group of tables are its boxes. `texts` are those of a sample of cards, by line."""

    def __init__(self, vocabulary: Vocabulary, group: TableGroup, texts: Sequence[Sequence[str]], steps: Steps) -> None:
        self._vocabulary, self._labels, self._in_card_order = vocabulary, group.labels, group.in_card_order
        self._variant = variant = vocabulary.variant
        self.texts = texts
        self.by_words = _by_words(vocabulary, group.labels, texts)
        self._yielding = _yielding_words(vocabulary, group.labels, texts, self.by_words)
        self.known = [None if line in self._yielding else meaning for line, meaning in enumerate(self.by_words)]
        self._decided: Matching = {line: variant.rows[name] for line, name in boxes_in(self.known).items()}
        self._missing = sorted(set(range(len(variant.categories))) - set(self._decided.values()))
        self._has_numbers = [2 * sum(map(looks_like_an_entry, line)) >= max(sum(map(bool, line)), 1) for line in texts]
        self._is_unfinished = any("" in line and any(line) for line in texts[: len(variant.face_rows)])
        self._gains: dict[int, dict[int, float]] = {}  # by open line, then by row
        self._resembled: dict[int, set[int]] = {}
        fits, self.steps = vocabulary.fits, steps
        self._of_decided = sum(evidence.of_category(texts[line], row, fits) for line, row in self._decided.items())
        open_lines = list(islice(self._open_lines(), _MOST_OPEN_LINES + 1)) if self._missing else []
        self.cut_short = bool(open_lines) and (steps.used_up or len(open_lines) > _MOST_OPEN_LINES)
        self._only_matching: Matching | None = None  # where there is nothing to search, or no step left for it
        if not open_lines:
            self._only_matching = {}
        elif steps.used_up:
            self._only_matching = self._without_a_search(open_lines)
        else:
            self._gains = {line: self._gains_of(line) for line in open_lines[:_MOST_OPEN_LINES]}

    @lazy
    def proposals(self) -> list[Proposal]:
        """The likeliest few that could give different results, the best first."""
        different: dict[Hashable, Matching] = {}
        for matching in self._search() if self._only_matching is None else [self._only_matching]:
            if len(different) < _KEPT:
                different.setdefault(self._effect(matching), matching)
        matchings = list(different.values())
        if self._moves_for_one_card(matchings[0]) and self._in_order(matchings[0]) not in matchings:
            matchings.append(self._in_order(matchings[0]))
        proposals = [
            Proposal(matching, self._of_decided + self._evidence(matching), self._moves_for_one_card(matching))
            for matching in matchings
        ]
        return sorted(proposals, key=lambda proposal: -proposal.evidence)

    @lazy
    def ceiling(self) -> float:
        """More evidence than any proposal has, as if each line or each category had its best match. It is quick."""
        missing, by_line = evidence.MISSING_CATEGORY, self._gains.values()
        best_of_lines = sum(max(missing, *gains.values()) - missing for gains in by_line)
        best_of_rows = sum(max([missing, *(gains.get(row, missing) for gains in by_line)]) for row in self._missing)
        return self._of_decided + min(best_of_lines + missing * len(self._missing), best_of_rows) + _ROUNDING

    def meanings(self, proposal: Proposal) -> list[Meaning | None]:
        meanings = list(self.known)
        for line, row in proposal.assumed.items():
            meanings[line] = Meaning("category", self._variant.categories[row].id)
        return meanings

    def _search(self) -> list[Matching]:
        steps = self.steps
        path = [self._step(line) for line in sorted([*self._gains, *self._decided])]
        found = best_matchings(path, self._between, steps)
        if steps.used_up or (len(found[0]) == len(self._missing) and found[0] == self._in_order(found[0])):
            return found
        # Slips can push the card's own order out of the beam, so it gets a search to itself.
        in_order = best_matchings(path, self._strictly_between, steps)[:2]
        return [found[0], *in_order, *found[1:]]

    def _without_a_search(self, open_lines: Sequence[int]) -> Matching:
        """Returns the missing categories in the card's order, each on the next line whose numbers speak for it."""
        matching = dict(self._yielding)
        missing = [row for row in reversed(self._missing) if row not in matching.values()]
        self._resembled = {line: {row} for line, row in matching.items()}
        for line in open_lines:
            row = matching.get(line, missing[-1] if missing else None)
            if row is not None:
                self._gains[line] = {row: evidence.of_category(self.texts[line], row, self._vocabulary.fits)}
                if line not in matching and self._gains[line][row] >= 0:
                    matching[line] = missing.pop()
        return {line: row for line, row in matching.items() if line in self._gains}

    def _strictly_between(self, above: int, above_row: int, line: int, row: int) -> float:
        strays = row != above_row + 1 and not (self._is_named(above, above_row) and self._is_named(line, row))
        return self._between(above, above_row, line, row) + evidence.FACE_OUT_OF_ORDER * strays

    def _open_lines(self) -> Iterator[int]:
        """Yields the lines that may yet be boxes: those with numbers, and blank ones with a label."""
        last_scored = max((line for line, has_numbers in enumerate(self._has_numbers) if has_numbers), default=0)
        for line, label in enumerate(self._labels):
            is_blank = bool(label) and not any(self.texts[line]) and (line < last_scored or self._is_unfinished)
            is_open = self.known[line] is None and (self._has_numbers[line] or is_blank)
            may_be_a_box = not self._vocabulary.wording.is_given(label) and clue_in(label) not in ("bonus", "extra")
            if line in self._yielding or (is_open and may_be_a_box):
                yield line

    def _gains_of(self, line: int) -> dict[int, float]:
        label, texts, steps = self._labels[line], self.texts[line], self.steps
        if line in self._yielding:
            steps.spend(len(self._missing) * len(texts))
            self._resembled[line] = {self._yielding[line]}
            return {
                row: evidence.of_category(texts, row, self._vocabulary.fits)
                + evidence.WORD_OVERRULED * (row != self._yielding[line])
                for row in self._missing
            }
        word, clue = self._vocabulary.wording.word(label), clue_in(label)
        steps.spend(_STEPS_PER_LABEL + len(self._missing) * len(texts))
        resembled = set() if steps.used_up or word.heading or word.box else resembled_rows(label, self._variant)
        resembled |= rows_named_elsewhere(label, self._variant)
        self._resembled[line] = resembled
        of_label = evidence.LABEL_SAYS_OTHERWISE if word.box or word.heading or clue or not label else 0.0
        of_blank = 0.0 if any(texts) or self._is_unfinished else evidence.BLANK_CATEGORY
        return {
            row: evidence.of_category(texts, row, self._vocabulary.fits)
            + (evidence.RESEMBLING_LABEL if row in resembled else of_label)
            + of_blank
            for row in self._missing
        }

    def _step(self, line: int) -> Step:
        if line in self._decided:
            return Step(line, self._decided[line], {}, 0.0)
        gains = {row: gain - evidence.MISSING_CATEGORY for row, gain in self._gains[line].items()}
        if line in self._yielding:
            return Step(line, None, gains, evidence.WORD_OVERRULED)
        numbers = [read_sum(text) for text in self.texts[line] if text]
        is_like_a_box = any(numbers) and max(self._gains[line].values()) > 0
        as_a_bonus = evidence.ZERO * numbers.count(0) if 2 * numbers.count(0) >= len(numbers) else 0
        return Step(line, None, gains, as_a_bonus + _LIKELY_A_BOX * is_like_a_box)

    def _is_named(self, line: int, row: int) -> bool:
        return line in self._decided or row in self._resembled.get(line, ())

    def _between(self, above: int, above_row: int, line: int, row: int) -> float:
        """Returns what speaks against one category following another. Sums stand between sections, not within one."""
        if not self._in_card_order or (line == above + 1 and row == above_row + 1):
            return 0.0
        if (above, above_row) == START:
            starts_amid_faces = row > 0 and row in self._variant.face_rows.values() and not self._is_named(line, row)
            return evidence.FACE_OUT_OF_ORDER / 2 if starts_amid_faces else 0.0
        first, second = self._variant.categories[above_row], self._variant.categories[row]
        if self._is_named(above, above_row) and self._is_named(line, row):
            against = evidence.NAMED_OUT_OF_ORDER * (row < above_row)
        elif row > above_row:
            against = evidence.ROW_SKIPPED * (row > above_row + 1)
        else:
            is_a_face_astray = second.face is not None and (row > 0 or first.face is not None)
            against = evidence.FACE_OUT_OF_ORDER if is_a_face_astray else evidence.OUT_OF_ORDER
        left_out = sum(self._has_numbers[above + 1 : line]) if first.section == second.section else 0
        return against + evidence.GAP_IN_A_SECTION * left_out

    def _evidence(self, assumed: Matching) -> float:
        in_turn = [START, *sorted((self._decided | assumed).items())]
        of_order = sum(self._between(*above, *below) for above, below in pairwise(in_turn))
        of_missing = evidence.MISSING_CATEGORY * (len(self._missing) - len(assumed))
        of_words_left_out = evidence.WORD_OVERRULED * len(self._yielding.keys() - assumed.keys())
        return sum(self._gains[line][row] for line, row in assumed.items()) + of_order + of_missing + of_words_left_out

    def _effect(self, assumed: Matching) -> Hashable:
        """Returns a key that two matchings share if they only exchange plain boxes, with the same slips."""
        variant = self._variant
        plain = variant.plain_rows - {variant.extra_row}
        roles = tuple(variant.categories[row].section if row in plain else row for row in assumed.values())
        return tuple(assumed), roles, tuple(map(bool, self._slips(assumed)))

    def _in_order(self, assumed: Matching) -> Matching:
        """Returns the same lines and categories, with those that no word places in the order of the card."""
        unnamed = {line: row for line, row in assumed.items() if not self._is_named(line, row) and self._in_card_order}
        return assumed | dict(zip(sorted(unnamed), sorted(unnamed.values()), strict=True))

    def _moves_for_one_card(self, assumed: Matching) -> bool:
        """Tells whether lines leave the card's order for fewer than two cards. A slip must stay a slip."""
        in_order = self._in_order(assumed)
        if assumed == in_order:
            return False
        return sum(moved < kept for moved, kept in zip(self._slips(assumed), self._slips(in_order), strict=True)) < 2

    def _slips(self, assumed: Matching) -> list[int]:
        fits = [self._vocabulary.fits.of(self.texts[line], row) for line, row in assumed.items()]
        return [sum(fit > Fit.SCORE for fit in card) for card in zip(*fits, strict=True)]


def _by_words(vocabulary: Vocabulary, labels: Sequence[str], texts: Sequence[Sequence[str]]) -> Meanings:
    """Returns what the labels mean. A line of words alone, like "Ergebnis: Sieg", holds no sums whatever its label."""
    meanings = vocabulary.interpret(labels)
    for line, meaning in enumerate(meanings):
        if meaning and meaning.kind in ("sum", "section", "bonus") and are_words(texts[line], fewest=2):
            meanings[line] = None
    return meanings


def _yielding_words(
    vocabulary: Vocabulary, labels: Sequence[str], texts: Sequence[Sequence[str]], meanings: Meanings
) -> Matching:
    """Returns the lines whose word may mean something else here, with the row that it usually names.

    A word yields only while some category has no line. It does if another word names the same box. Among words that
    no game knows, it also does if most of its numbers cannot stand in its box, or if it names one of only a few faces.
    In Czech, "Dvojice" is a pair and not the twos.
    """
    variant = vocabulary.variant
    rows = {line: variant.rows[name] for line, name in boxes_in(meanings).items()}
    if len(set(rows.values())) == len(variant.categories) or len(rows) > _MOST_OPEN_LINES // 2:
        return {}
    spellings = defaultdict(set)
    for line in rows:
        spellings[meanings[line]].add(vocabulary.wording.word(labels[line]).forms[0])
    faces = set(variant.face_rows.values())
    has_few_faces = len(faces.intersection(rows.values())) <= HALF * len(faces)
    unread = (line for line, meaning in enumerate(meanings) if meaning is None and labels[line])
    has_unknown_words = any(
        not vocabulary.wording.is_label(labels[line])
        and not clue_in(labels[line])
        and any(map(holds_something, texts[line]))
        for line in unread
    )

    def yields(line: int, row: int) -> bool:
        if len(spellings[meanings[line]]) > 1:
            return True
        fits = vocabulary.fits.of(texts[line], row) if has_unknown_words else []
        is_contradicted = fits.count(Fit.SLIP) + fits.count(Fit.TOO_HIGH) > fits.count(Fit.SCORE)
        return is_contradicted or (has_unknown_words and has_few_faces and row in faces)

    return {
        line: row for line, row in rows.items() if not vocabulary.wording.is_given(labels[line]) and yields(line, row)
    }
