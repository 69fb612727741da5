"""Holding the sums written on some cards against those worked out, by the conventions that the cards share."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from scorepad.english import quote
from scorepad.rules.audit.slips import WrittenSums
from scorepad.rules.findings import Finding, wrong_total
from scorepad.rules.standings import Result
from scorepad.rules.totals import Totals
from scorepad.rules.variant import Variant
from scorepad.sheets.cards.drafts import Draft, Located, WrittenSum
from scorepad.sheets.conventions import Conventions, Terms, conventions_of, everything, places_of
from scorepad.sheets.labels.spellings import Meaning
from scorepad.sheets.labels.vocabulary import Meanings


class Comparison(NamedTuple):
    card: int
    written: WrittenSum
    expected: int

    @property
    def is_right(self) -> bool:
        return self.written.value == self.expected


class WayToAdd(NamedTuple):
    terms: Terms
    columns: Sequence[int]
    is_multiplied: bool


class _Claim(NamedTuple):
    card: int
    written: WrittenSum
    values: list[int]  # by convention


class SumLines:
    """What each line of a table's sums may add up, under one reading of it."""

    def __init__(self, variant: Variant, labels: Sequence[str], meanings: Meanings) -> None:
        self.variant, self.labels, self.meanings = variant, labels, meanings
        self.places = places_of(variant, meanings)
        self.conventions = cache(lambda meaning, place: conventions_of(variant, meaning, place))
        self.ways_to_add = cache(self._ways_to_add)
        self._total = (everything(variant),)

    def written_on(self, draft: Draft) -> WrittenSums:
        """Returns a card's own total, and a test of all its sums by any convention."""

        def are_right(totals: Totals) -> bool:
            adder = _Adder(self, totals, unknown=set())
            return all(written.value in adder.values(written, self.meaning(written.line)) for written in draft.sums)

        own_total = next((written.value for written in reversed(draft.sums) if self._is_own_total(written)), None)
        return WrittenSums(are_right, own_total)

    def meaning(self, line: int) -> Meaning:
        meaning = self.meanings[line]
        assert meaning
        return meaning

    def id_of(self, written: WrittenSum) -> str:
        """Returns the id of the sum of a result that a written one stands for."""
        meaning, variant = self.meaning(written.line), self.variant
        if meaning.kind == "award":
            return meaning.id
        if written.column is None or self._is_own_total(written):
            return "total"
        conventions = self.conventions(meaning, self.places[written.line])
        if conventions == self._total:
            return variant.columns[written.column].id
        return conventions[0][0] + variant.suffixes[written.column]

    def _ways_to_add(self, conventions: Conventions, column: int | None, lone: bool) -> list[WayToAdd]:
        """Returns each way in which a sum in this column may have been worked out, the usual one first."""
        is_total = conventions == self._total
        all_columns = range(len(self.variant.columns))
        if column is None or (lone and is_total):
            scopes: list[Sequence[int]] = [all_columns]
        else:
            scopes = [[column], all_columns] if lone else [[column]]
        # Parts stand unmultiplied and totals multiplied, but only the card's own total has to.
        multiplied = [False, True] if any(each.multiplier != 1 for each in self.variant.columns) else [False]
        if is_total:
            multiplied = [True] if len(scopes[0]) == len(all_columns) else multiplied[::-1]
        return [WayToAdd(terms, scope, times) for scope in scopes for times in multiplied for terms in conventions]

    def _is_own_total(self, written: WrittenSum) -> bool:
        meaning = self.meaning(written.line)
        spans_the_card = written.column is None or written.is_lone or len(self.variant.columns) == 1
        is_a_sum = meaning.kind != "award"
        return spans_the_card and is_a_sum and self.conventions(meaning, self.places[written.line]) == self._total


class Sums:
    """The sums that are written on the cards of one table, beside what their audited boxes come to."""

    def __init__(self, lines: SumLines, drafts: Sequence[Draft], results: Sequence[Result]) -> None:
        self._lines, self._variant, self._results = lines, lines.variant, results
        self._by_line: dict[int, list[tuple[int, WrittenSum, _Adder]]] = defaultdict(list)
        for card, (draft, result) in enumerate(zip(drafts, results, strict=True)):
            if draft.sums:
                adder = _Adder(lines, result.totals, set() if draft.is_read else _unknown_sums(draft))
                for written in draft.sums:
                    self._by_line[written.line].append((card, written, adder))

    def values_on(self, line: int) -> list[int]:
        return [written.value for _, written, _ in self._by_line.get(line, ())]

    def compare(self, line: int, meaning: Meaning) -> list[Comparison]:
        """Compares each sum on a line, if it means this. One over a cell that could not be read is left out."""
        claims = defaultdict(list)
        for card, written, adder in self._by_line.get(line, ()):
            if values := adder.values(written, meaning):
                claims[written.is_lone, written.column is None].append(_Claim(card, written, values))
        compared = []
        for alike in claims.values():
            # One player's slip must not fault another's card, so cards with faults in their boxes have no say.
            accepted = _accepted_conventions([claim for claim in alike if self._results[claim.card].valid] or alike)
            for card, written, values in alike:
                allowed = [values[convention] for convention in accepted] if self._results[card].valid else values
                is_right = written.value in allowed
                compared.append(Comparison(card, written, written.value if is_right else values[accepted[0]]))
        return compared

    def counts_extras(self, compared: Comparison, meaning: Meaning) -> bool:
        """Tells whether this sum includes some extra bonus of its card."""
        result, bonus = self._results[compared.card], self._variant.extra_bonus
        if bonus is None or not any(result.card.extras):
            return False
        without = result.totals.sections.get(meaning.id + self._variant.suffixes[compared.written.column or 0])
        return meaning.kind == "total" or (without is not None and compared.expected >= without + bonus.points)

    def wrong_ones(self) -> Iterator[tuple[int, Located]]:
        """Yields the finding for each wrong sum, with the index of its card."""
        lines = self._lines
        for line in self._by_line:
            label = quote(lines.labels[line]) if lines.labels[line] else "The sum"
            for card, written, expected in self.compare(line, lines.meaning(line)):
                if written.value != expected:
                    yield card, Located(wrong_total(lines.id_of(written), written.value, expected, label), written.cell)


def with_slips_carried_on(variant: Variant, findings: Sequence[Finding]) -> list[Finding]:
    """Returns the findings, where a sum that only repeats another's slip, or takes it into the total, follows from it.

    Lower sum    169    (159 is right)
    Total        214    (204 is right)
    """
    if len(findings) < 2:
        return list(findings)
    awards = {"award_total", *(award.id for award in variant.awards)}
    by_sum: dict[str, int] = {}  # the error of the first line that has each sum wrong
    for finding in findings:
        if finding.sum and finding.code == "wrong_total":
            by_sum.setdefault(finding.sum, _error_of(finding))
    in_the_total = {error: name for name, error in reversed(by_sum.items()) if name != "total" and name not in awards}
    seen, explained = set(), []
    for finding in findings:
        cause = None
        if finding.sum and finding.code == "wrong_total":
            if finding.sum == "total" and _error_of(finding) in in_the_total:
                cause = in_the_total[_error_of(finding)]
            elif finding.sum in seen and by_sum[finding.sum] == _error_of(finding):
                cause = finding.sum
            seen.add(finding.sum)
        explained.append(finding._replace(follows_from=("claimed", cause)) if cause else finding)
    return explained


def _error_of(wrong_sum: Finding) -> int:
    return int(wrong_sum.written or 0) - (wrong_sum.expected or 0)


def _accepted_conventions(claims: Sequence[_Claim]) -> list[int]:
    """Returns the convention that most cards follow, and any other that a fair share follow in its place."""
    if len(claims[0].values) == 1:
        return [0]
    fits = [{index for index, value in enumerate(claim.values) if value == claim.written.value} for claim in claims]
    followers = Counter(convention for fit in fits for convention in fit)
    usual = min(followers, key=lambda convention: (-followers[convention], convention), default=0)
    dissent = Counter(convention for fit in fits if usual not in fit for convention in fit)
    return [usual, *(other for other, cards in dissent.items() if cards >= max(2, followers[usual] / 4))]


class _Adder:
    """The values that one card gives a line. None are given for a sum over a cell that could not be read."""

    def __init__(self, lines: SumLines, totals: Totals, unknown: set[str]) -> None:
        self._lines, self._variant, self._unknown = lines, lines.variant, unknown
        self._sums = totals.by_id()
        self._known: dict[tuple[Conventions, int | None, bool], list[int]] = {}

    def values(self, written: WrittenSum, meaning: Meaning) -> list[int]:
        """Returns what the sum comes to by each convention."""
        if meaning.kind == "award":
            return [] if self._unknown else [self._sums[meaning.id]]
        key = self._lines.conventions(meaning, self._lines.places[written.line]), written.column, written.is_lone
        if key not in self._known:
            self._known[key] = self._work_out(*key)
        return self._known[key]

    def _work_out(self, conventions: Conventions, column: int | None, lone: bool) -> list[int]:
        ways, suffixes = self._lines.ways_to_add(conventions, column, lone), self._variant.suffixes
        needed = (term + suffixes[each] for terms, scope, _ in ways for term in terms for each in scope)
        if self._unknown and not self._unknown.isdisjoint(needed):
            return []
        return [self._add(*way) for way in ways]

    def _add(self, terms: Terms, columns: Sequence[int], multiplied: bool) -> int:
        total = 0
        for column in columns:
            suffix, times = self._variant.suffixes[column], self._variant.columns[column].multiplier
            total += sum([self._sums[term + suffix] for term in terms]) * (times if multiplied else 1)
        return total


def _unknown_sums(draft: Draft) -> set[str]:
    variant = draft.variant
    unknown = set(variant.count_ids) if draft.extras_unread else set()
    for box in draft.unread:
        category, suffix = box.category, variant.suffixes[box.column]
        unknown.add(category.section + suffix)
        unknown.update(bonus.id + suffix for bonus in variant.bonuses if box.row in bonus.reads(variant.layout))
    return unknown
