"""Weighing each proposal against the rules and the sheet's own sums, and keeping the best."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from scorepad.rules.audit import Budget, audit
from scorepad.rules.variant import Variant
from scorepad.sheets.cards import WrittenCard, find_cards
from scorepad.sheets.cards.drafts import Draft, names_in
from scorepad.sheets.cells import are_ticks, looks_like_an_entry, read_extras, read_sum
from scorepad.sheets.conventions import places_of
from scorepad.sheets.labels.clues import clue_in
from scorepad.sheets.labels.spellings import Meaning, meaning_of_bonus
from scorepad.sheets.labels.vocabulary import Meanings, Vocabulary
from scorepad.sheets.readings import evidence
from scorepad.sheets.readings.evidence import Steps
from scorepad.sheets.readings.other_lines import SOME_SUM, Explained, Hint, OtherLines
from scorepad.sheets.readings.proposals import Proposal, Proposer
from scorepad.sheets.readings.samples import Pool, Strip, holds_something, texts_by_line
from scorepad.sheets.sums import Sums

_MOST_CARDS = 40
_MOST_TRIED_AS_EXTRAS = 3
_STEPS_PER_CELL = 8
_AUDIT_STEPS = 10_000

Outcome = tuple[tuple[str | None, int, bool], ...]
"""The player, the total and the verdict of each card of a sample."""


class Reading(NamedTuple):
    meanings: Meanings
    evidence: float = 0.0
    outcome: Outcome = ()
    assumed: frozenset[int] = frozenset()  # the lines whose meaning no word gave
    unsure: frozenset[int] = frozenset()  # those of them that the numbers do not bear out
    own_total: int | None = None
    rival: Meanings | None = None  # a close second with another outcome
    cut_short: bool = False


class Reader:
    """Reads the tables of one pool as one game. `prospects` is quick to work out, and `best` is not."""

    def __init__(self, vocabulary: Vocabulary, pool: Pool, steps: Steps) -> None:
        self.vocabulary, self._pool, self._steps = vocabulary, pool, steps
        self._variant = vocabulary.variant
        self._propose(pool.strips)
        found = [find_cards(table, vocabulary, self._with_sums(self._proposals[0])) for table in pool.sample]
        self.cards: list[WrittenCard] = [card for each in found for card in each.cards][:_MOST_CARDS]
        self._guesses_columns = any(each.grouping.by_position for each in found)
        self._names_columns = any(each.grouping.headings and not each.grouping.by_position for each in found)
        strips = [(card.table, part.strip) for card in self.cards for part in card.parts if not part.adds_up]
        if strips != pool.strips or any(part.spill for card in self.cards for part in card.parts):
            self._propose(strips, self.cards)

    @property
    def prospects(self) -> float:
        """The evidence of the boxes alone."""
        return max(proposal.evidence for proposal in self._proposals) if self.cards else float("-inf")

    @cached_property
    def best(self) -> Reading | None:
        """None if the tables hold no cards of this game."""
        reach = evidence.CLOSE - evidence.UNEXPLAINED_LINE + evidence.RIGHT_SUM * len(self.cards)
        weighed: list[tuple[Reading, Proposal]] = []
        for proposal in sorted(self._proposals, key=lambda proposal: -proposal.evidence):
            if not weighed or (not self._steps.used_up and proposal.evidence > self.prospects - reach):
                weighed += [(reading, proposal) for reading in self._readings(proposal)]
        weighed.sort(key=lambda pair: (pair[1].moves_for_one_card, -pair[0].evidence))
        best = weighed[0][0]
        rivals = (
            reading.meanings
            for reading, _ in weighed[1:]
            if reading.evidence > best.evidence - evidence.CLOSE and could_matter(best.outcome, reading.outcome)
        )
        cut_short = self._proposer.cut_short or (self._steps.used_up and bool(best.assumed))
        return best._replace(rival=next(rivals, None), cut_short=cut_short) if self._is_a_scoresheet(best) else None

    def _propose(self, strips: Sequence[Strip], cards: Sequence[WrittenCard] = ()) -> None:
        pool = self._pool
        self._texts = texts_by_line(strips, len(pool.labels))
        if any(part.spill for card in cards for part in card.parts):
            self._texts = [
                [card.parts[0].cell(card.table.lines[n]).text for card in cards] for n in range(len(pool.labels))
            ]
        self._proposer = Proposer(self.vocabulary, pool.labels, self._texts, pool.in_card_order)
        self._proposals = self._proposer.proposals(self._steps)

    def _with_sums(self, proposal: Proposal) -> list[Meaning | None]:
        """A line of words alone, like "Ergebnis: Sieg" or a divider with headings, holds no sums whatever its label."""
        meanings = self._proposer.meanings(proposal)
        for line, meaning in enumerate(meanings):
            if meaning and meaning.kind in ("sum", "section") and _are_words(self._texts[line]):
                meanings[line] = None
        return meanings

    def _is_a_scoresheet(self, reading: Reading) -> bool:
        """It has lines for half the categories. If words do not say so, the numbers must."""
        boxes = {
            line: meaning.id for line, meaning in enumerate(reading.meanings) if meaning and meaning.kind == "category"
        }
        named = {name for line, name in boxes.items() if line not in reading.assumed}
        fewest = self.vocabulary.fewest_categories
        has_words = any(self.vocabulary.candidates(self._pool.labels[line]) for line in boxes)
        if len(named) >= fewest and has_words:
            return True
        return len(set(boxes.values())) >= fewest and reading.evidence >= evidence.WITHOUT_KNOWN_WORDS

    def _readings(self, proposal: Proposal) -> Iterator[Reading]:
        """Under one proposal: with no line of extras but those that words name, and with each line that may be one."""
        meanings = self._with_sums(proposal)
        extra = self._variant.extra_bonus
        for line, label in enumerate(self._pool.labels):
            if extra and meanings[line] is None and self._is_open(line) and clue_in(label) == "extra":
                meanings[line] = meaning_of_bonus(extra)
        yield self._weigh(proposal, meanings)
        if extra and meaning_of_bonus(extra) not in meanings and not self._steps.used_up:
            for line in list(self._possible_extras(meanings))[:_MOST_TRIED_AS_EXTRAS]:
                reading = self._weigh(
                    proposal, [*meanings[:line], meaning_of_bonus(extra), *meanings[line + 1 :]], line
                )
                if line not in reading.unsure or (meanings[line] is None and self._are_plainly_extras(line)):
                    label = self._pool.labels[line]
                    is_worded = clue_in(label) == "bonus" or self.vocabulary.wording.names_a_game(label)
                    yield reading._replace(unsure=reading.unsure - {line}) if is_worded else reading

    def _is_open(self, line: int) -> bool:
        label = self._pool.labels[line]
        is_heading = self.vocabulary.wording.heading(label) not in (None, "score", "highest")
        return not is_heading and not self.vocabulary.is_given(label) and not _are_words(self._texts[line], fewest=1)

    def _possible_extras(self, meanings: Meanings) -> Iterator[int]:
        extra, boxes = self._variant.extra_bonus, len(self._variant.categories)
        assert extra
        past_the_first_box = False
        for line, meaning in enumerate(meanings):
            may_be = meaning_of_bonus(extra) in self.vocabulary.candidates(self._pool.labels[line])
            if past_the_first_box and (may_be or (meaning is None and self._is_open(line))):
                counts = [read_extras(text, extra, boxes) for text in self._texts[line] if text]
                if any(counts) and None not in counts:
                    yield line
            past_the_first_box |= bool(meaning and meaning.kind == "category")

    def _are_plainly_extras(self, line: int) -> bool:
        """Points or ticks. A small count could be anything."""
        extra = self._variant.extra_bonus
        texts = filter(holds_something, self._texts[line])
        return extra is not None and any(are_ticks(text) or (read_sum(text) or 0) >= extra.points for text in texts)

    def _hints(self, meanings: Meanings) -> dict[int, Hint]:
        hints: dict[int, Hint] = {}
        for line, (label, meaning) in enumerate(zip(self._pool.labels, meanings, strict=True)):
            if meaning == SOME_SUM:
                hints[line] = "points" if self.vocabulary.wording.heading(label) == "score" else "bare"
            elif meaning is None and self._is_open(line):
                clue = clue_in(label)
                if clue or any(map(looks_like_an_entry, self._texts[line])):
                    hints[line] = "bonus" if clue == "extra" else clue or "none"
        return hints

    def _weigh(self, proposal: Proposal, meanings: Meanings, tried_as_extras: int | None = None) -> Reading:
        variant, hints = self._variant, self._hints(meanings)
        self._steps.spend(_STEPS_PER_CELL * len(meanings) * len(self.cards))
        with_hints = [SOME_SUM if line in hints else meaning for line, meaning in enumerate(meanings)]
        names = names_in(variant, self._pool.tables[0], meanings)
        drafts = [Draft(variant, card, with_hints, names) for card in self.cards]
        budget = Budget(_AUDIT_STEPS)
        results = [audit(variant, draft.scorecard(), budget) for draft in drafts]
        sums = Sums(variant, drafts, results)
        explained = OtherLines(variant, meanings, hints, sums).explain()

        for line, (first, second) in enumerate(pairwise(self._pool.tables[0].lines), start=1):
            if first.label == second.label:  # a long table's column, where a card's rows differ in it
                explained.meanings[line] = explained.meanings[line - 1]

        of_lines, wrong, confirmed = self._weigh_other_lines(explained, hints, sums)
        # The proposal has counted the impossible scores.
        faults = sum(f.is_error and f.code != "impossible_score" for result in results for f in result.findings)
        total = proposal.evidence + of_lines + evidence.SLIP * faults + self._of_columns()
        outcome = tuple(
            (
                result.player,
                result.totals.total,
                result.valid and not draft.unread and not draft.extras_unread and card not in wrong,
            )
            for card, (draft, result) in enumerate(zip(drafts, results, strict=True))
        )
        known = self._proposer.known
        assumed = frozenset(
            line
            for line, meaning in enumerate(explained.meanings)
            if meaning and known[line] not in (meaning, SOME_SUM)
        )
        unsure = set(explained.unsure)
        if tried_as_extras is not None and not confirmed:
            unsure.add(tried_as_extras)
        return Reading(explained.meanings, total, outcome, assumed, frozenset(unsure), explained.own_total)

    def _weigh_other_lines(
        self, explained: Explained, hints: dict[int, Hint], sums: Sums
    ) -> tuple[float, set[int], set[int]]:
        """Their evidence, the cards with a wrong sum, and those with a right sum that counts their extras."""
        places = places_of(self._variant, explained.meanings)
        total, wrong, confirmed = 0.0, set(), set()
        for line, meaning in enumerate(explained.meanings):
            texts = self._texts[line]
            if meaning is None:
                is_aside = places[line].section is None or is_passed_over(line, explained.own_total, explained.meanings)
                if line in hints and not is_aside:
                    is_nought = not any(map(holds_something, texts))
                    total += sum(map(bool, texts)) * evidence.ZERO / 2 if is_nought else evidence.UNEXPLAINED_LINE
            elif meaning.kind == "extra":
                total += self._of_extras(texts)
            elif meaning.kind != "category":
                for each in sums.compare(line, meaning, places[line]):
                    total += (
                        evidence.SLIP if not each.is_right else evidence.RIGHT_SUM if each.expected else evidence.ZERO
                    )
                    wrong.update([] if each.is_right else [each.card])
                    confirmed.update([each.card] if each.is_right and sums.counts_extras(each, meaning) else [])
        return total, wrong, confirmed

    def _of_extras(self, texts: Sequence[str]) -> float:
        extra = self._variant.extra_bonus
        assert extra
        counts = [read_extras(text, extra, len(self._variant.categories)) for text in texts if text]
        return sum(evidence.SLIP if n is None else evidence.SCORE if n else evidence.ZERO / 2 for n in counts)

    def _of_columns(self) -> float:
        columns = len(self._variant.columns)
        if lacking := sum(max(columns - len(card.parts), 0) for card in self.cards if card.parts[0].column is not None):
            return evidence.MISSING_CATEGORY * len(self._variant.categories) * lacking
        if self._names_columns:
            return evidence.NAMED_COLUMNS
        return evidence.COLUMNS_BY_POSITION if self._guesses_columns and not has_alike_columns(self._variant) else 0.0


def could_matter(taken: Outcome, rival: Outcome) -> bool:
    """The rival has other players or totals, or clears a card. That it would fault one is no reason to doubt."""
    if [card[:2] for card in taken] != [card[:2] for card in rival]:
        return True
    return any(theirs[2] and not ours[2] for ours, theirs in zip(taken, rival, strict=True))


def is_passed_over(line: int, own_total: int | None, meanings: Meanings) -> bool:
    """It stands after the card's own total, and after its boxes."""
    return (
        own_total is not None
        and line > own_total
        and not any(m and m.kind == "category" for m in meanings[line : line + 100])
    )


def has_alike_columns(variant: Variant) -> bool:
    return len({(column.multiplier, column.order) for column in variant.columns}) == 1


def _are_words(texts: Sequence[str], fewest: int = 2) -> bool:
    if any(text[:1].isdigit() or looks_like_an_entry(text) or are_ticks(text) for text in texts if text):
        return False
    return sum(map(bool, texts)) >= fewest
