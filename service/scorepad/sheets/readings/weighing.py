"""Weighing a proposal: auditing a sample of cards under it, and holding them against the sheet's own sums."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from scorepad.rules.audit import Budget, audit
from scorepad.rules.bonuses import Extra
from scorepad.sheets.cards.drafts import Draft
from scorepad.sheets.cards.written import WrittenCard
from scorepad.sheets.cells import are_ticks, are_words, holds_something, looks_like_an_entry, read_extras, read_sum
from scorepad.sheets.conventions import places_of
from scorepad.sheets.labels.clues import clue_in
from scorepad.sheets.labels.spellings import meaning_of_bonus
from scorepad.sheets.labels.vocabulary import Meanings, Vocabulary, boxes_in
from scorepad.sheets.readings import evidence
from scorepad.sheets.readings.evidence import Steps
from scorepad.sheets.readings.other_lines import SOME_SUM, Explained, LabelHint, OtherLines
from scorepad.sheets.readings.proposals import Proposal, Proposer
from scorepad.sheets.readings.reading import TableReading
from scorepad.sheets.readings.samples import TableGroup
from scorepad.sheets.sums import SumLines, Sums

_MOST_TRIED_AS_EXTRAS = 3
_STEPS_PER_CELL = 8
_AUDIT_STEPS = 10_000
_HINTS = {
    None: LabelHint.NOTHING,
    "sum": LabelHint.MENTIONS_A_SUM,
    "bonus": LabelHint.MENTIONS_A_BONUS,
    "extra": LabelHint.MENTIONS_A_BONUS,
}


class _OfOtherLines(NamedTuple):
    evidence: float
    with_a_wrong_sum: set[int]  # cards
    extras_are_counted: bool  # by some right sum


class Weigher:
    def __init__(
        self, vocabulary: Vocabulary, group: TableGroup, proposer: Proposer, cards: Sequence[WrittenCard], steps: Steps
    ) -> None:
        self._vocabulary, self._variant = vocabulary, vocabulary.variant
        self._group, self._labels, self._texts = group, group.labels, proposer.texts
        self._proposer, self._cards, self._steps = proposer, cards, steps

    def readings(self, proposal: Proposal) -> Iterator[TableReading]:
        """Yields the reading in which only words name a line of extras, then one for each line that may be it."""
        meanings, extra = self._proposer.meanings(proposal), self._variant.extra_bonus
        if extra is None:
            yield self._weigh(proposal, meanings)
            return
        as_extras = meaning_of_bonus(extra)
        for line, label in enumerate(self._labels):
            if meanings[line] is None and clue_in(label) == "extra" and self._is_open(line):
                meanings[line] = as_extras
        yield self._weigh(proposal, meanings)
        is_settled = as_extras in meanings or self._steps.used_up
        for line in [] if is_settled else list(self._possible_extras(extra, meanings))[:_MOST_TRIED_AS_EXTRAS]:
            reading = self._weigh(proposal, [*meanings[:line], as_extras, *meanings[line + 1 :]], line)
            if line not in reading.unsure:
                yield reading
            elif meanings[line] is None and self._are_plainly_extras(extra, line):
                label = self._labels[line]
                is_worded = clue_in(label) == "bonus" or self._vocabulary.wording.names_a_game(label)
                yield reading._replace(unsure=reading.unsure - {line}) if is_worded else reading

    def _is_open(self, line: int) -> bool:
        label = self._labels[line]
        is_heading = self._vocabulary.wording.heading(label) not in (None, "score", "highest")
        return not is_heading and not self._vocabulary.wording.is_given(label) and not are_words(self._texts[line])

    def _possible_extras(self, extra: Extra, meanings: Meanings) -> Iterator[int]:
        for line in range(min(boxes_in(meanings), default=0), len(meanings)):
            may_be = meaning_of_bonus(extra) in self._vocabulary.candidates(self._labels[line])
            if may_be or (meanings[line] is None and self._is_open(line)):
                counts = self._counts(extra, line)
                if any(counts) and None not in counts:
                    yield line

    def _counts(self, extra: Extra, line: int) -> list[int | None]:
        return [read_extras(text, extra, len(self._variant.categories)) for text in self._texts[line] if text]

    def _are_plainly_extras(self, extra: Extra, line: int) -> bool:
        """Tells whether a line holds the bonus's points, or ticks. A small count could be anything."""
        texts = filter(holds_something, self._texts[line])
        return any(are_ticks(text) or (read_sum(text) or 0) >= extra.points for text in texts)

    def _hints(self, meanings: Meanings) -> dict[int, LabelHint]:
        hints: dict[int, LabelHint] = {}
        for line, (label, meaning) in enumerate(zip(self._labels, meanings, strict=True)):
            if meaning == SOME_SUM:
                hints[line] = (
                    LabelHint.IS_POINTS if self._vocabulary.wording.heading(label) == "score" else LabelHint.IS_A_SUM
                )
            elif meaning is None and self._is_open(line):
                clue = clue_in(label)
                if clue or any(map(looks_like_an_entry, self._texts[line])):
                    hints[line] = _HINTS[clue]
        return hints

    def _weigh(self, proposal: Proposal, meanings: Meanings, tried_as_extras: int | None = None) -> TableReading:
        variant, hints = self._variant, self._hints(meanings)
        self._steps.spend(_STEPS_PER_CELL * len(meanings) * sum(len(card.parts) for card in self._cards))
        with_hints = [SOME_SUM if line in hints else meaning for line, meaning in enumerate(meanings)]
        drafts = [Draft(variant, card, with_hints, {}) for card in self._cards]
        budget = Budget(_AUDIT_STEPS)
        results = [audit(variant, draft.scorecard(), budget) for draft in drafts]
        lines = SumLines(variant, self._labels, meanings)
        sums = Sums(lines, drafts, results)
        explained = OtherLines(lines, hints, sums).explain()
        for line, (first, second) in enumerate(pairwise(self._group.tables[0].lines[: len(meanings)]), start=1):
            if first.label == second.label:  # one column of a long table, in which a card's rows differ
                explained.meanings[line] = explained.meanings[line - 1]

        others = self._of_other_lines(explained, hints, sums)
        # The proposal has counted the impossible scores.
        faults = sum(f.is_error and f.code != "impossible_score" for result in results for f in result.findings)
        outcome = tuple(
            (result.player, result.totals.total, result.valid and draft.is_read and card not in others.with_a_wrong_sum)
            for card, (draft, result) in enumerate(zip(drafts, results, strict=True))
        )
        both = enumerate(zip(explained.meanings, self._proposer.by_words, strict=True))
        unconfirmed = [] if tried_as_extras is None or others.extras_are_counted else [tried_as_extras]
        return TableReading(
            explained.meanings,
            proposal.evidence + others.evidence + evidence.SLIP * faults,
            outcome,
            assumed=frozenset(line for line, (meaning, known) in both if meaning and known not in (meaning, SOME_SUM)),
            unsure=frozenset([*explained.unsure, *unconfirmed]),
            has_total=explained.has_total,
        )

    def _of_other_lines(self, explained: Explained, hints: dict[int, LabelHint], sums: Sums) -> _OfOtherLines:
        places, extra = places_of(self._variant, explained.meanings), self._variant.extra_bonus
        total, wrong, counts_extras = 0.0, set[int](), False
        for line, meaning in enumerate(explained.meanings):
            if meaning is None:
                if line in hints and places[line].section is not None and line not in explained.after_the_card:
                    total += evidence.of_unexplained(self._texts[line])
            elif meaning.kind == "extra" and extra:
                total += evidence.of_extras(self._counts(extra, line))
            elif meaning.kind != "category":
                compared = sums.compare(line, meaning)
                right = [each for each in compared if each.is_right]
                total += evidence.of_sums([each.expected for each in right], len(compared) - len(right))
                wrong.update(each.card for each in compared if not each.is_right)
                counts_extras |= any(sums.counts_extras(each, meaning) for each in right)
        return _OfOtherLines(total, wrong, counts_extras)
