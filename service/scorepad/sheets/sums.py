"""Holding the sums written on some cards against those worked out, by the conventions that the cards share."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from scorepad.english import quote
from scorepad.rules.findings import wrong_total
from scorepad.rules.standings import Result
from scorepad.rules.totals import Totals
from scorepad.rules.variant import Variant
from scorepad.sheets.cards.drafts import Draft, Located, WrittenSum
from scorepad.sheets.conventions import Conventions, Place, Terms, conventions_of, everything, places_of
from scorepad.sheets.labels.spellings import Meaning
from scorepad.sheets.labels.vocabulary import Meanings


class Comparison(NamedTuple):
    card: int
    written: WrittenSum
    expected: int
    lone: bool  # the cell stands alone under a player who has several columns

    @property
    def is_right(self) -> bool:
        return self.written.value == self.expected


class _Claim(NamedTuple):
    card: int
    written: WrittenSum
    values: list[int]  # by convention


class Sums:
    def __init__(self, variant: Variant, drafts: Sequence[Draft], results: Sequence[Result]) -> None:
        self._variant = variant
        self._results = results
        self._conventions = cache(lambda meaning, place: conventions_of(variant, meaning, place))
        self._adders = [
            _Adder(draft, result.totals) if draft.sums else None for draft, result in zip(drafts, results, strict=True)
        ]
        self._by_line: dict[int, list[tuple[int, WrittenSum, bool]]] = defaultdict(list)
        for card, draft in enumerate(drafts):
            cells_on_line = Counter(written.line for written in draft.sums) if len(draft.card.parts) > 1 else {}
            for written in draft.sums:
                self._by_line[written.line].append((card, written, cells_on_line.get(written.line) == 1))

    def values_on(self, line: int) -> list[int]:
        return [written.value for _, written, _ in self._by_line.get(line, ())]

    def compare(self, line: int, meaning: Meaning, place: Place) -> list[Comparison]:
        """Each sum on a line, if it means this. One over a cell that could not be read is left out."""
        conventions = () if meaning.kind == "award" else self._conventions(meaning, place)
        claims = defaultdict(list)
        for card, written, lone in self._by_line.get(line, ()):
            adder = self._adders[card]
            assert adder
            values = adder.values(conventions, written.column, lone) if conventions else adder.award(meaning.id)
            if values:
                claims[lone, written.column is None].append(_Claim(card, written, values))
        compared = []
        for (lone, _), alike in claims.items():
            # One player's slip must not fault another's card, so cards with faults in their boxes have no say.
            accepted = _accepted_conventions([claim for claim in alike if self._results[claim.card].valid] or alike)
            for card, written, values in alike:
                allowed = [values[convention] for convention in accepted] if self._results[card].valid else values
                is_right = written.value in allowed
                compared.append(Comparison(card, written, written.value if is_right else values[accepted[0]], lone))
        return compared

    def counts_extras(self, compared: Comparison, meaning: Meaning) -> bool:
        """Whether this sum includes some extra bonus of its card."""
        result, bonus = self._results[compared.card], self._variant.extra_bonus
        if bonus is None or not any(result.card.extras):
            return False
        without = result.totals.sections.get(meaning.id + self._variant.suffixes[compared.written.column or 0])
        return meaning.kind == "total" or (without is not None and compared.expected >= without + bonus.points)

    def wrong_ones(self, labels: Sequence[str], meanings: Meanings) -> Iterator[tuple[int, Located]]:
        """Each with the index of its card."""
        places = places_of(self._variant, meanings)
        for line in self._by_line:
            meaning = meanings[line]
            assert meaning
            for card, written, expected, lone in self.compare(line, meaning, places[line]):
                if written.value != expected:
                    name = self.id_of(meaning, places[line], written.column, lone)
                    label = quote(labels[line]) if labels[line] else "The sum"
                    yield card, Located(wrong_total(name, written.value, expected, label), written.cell)

    def id_of(self, meaning: Meaning, place: Place, column: int | None, lone: bool) -> str:
        """The sum of a result that a written one stands for."""
        variant = self._variant
        if meaning.kind == "award":
            return meaning.id
        conventions = self._conventions(meaning, place)
        is_total = conventions == (everything(variant),)
        if column is None or (is_total and (lone or len(variant.columns) == 1)):
            return "total"
        return variant.columns[column].id if is_total else conventions[0][0] + variant.suffixes[column]


def _accepted_conventions(claims: Sequence[_Claim]) -> list[int]:
    """The one that most cards follow, and any other that a fair share of them follow in its place."""
    if len(claims[0].values) == 1:
        return [0]
    fits = [{index for index, value in enumerate(claim.values) if value == claim.written.value} for claim in claims]
    followers = Counter(convention for fit in fits for convention in fit)
    usual = min(followers, key=lambda convention: (-followers[convention], convention), default=0)
    dissent = Counter(convention for fit in fits if usual not in fit for convention in fit)
    return [usual, *(other for other, cards in dissent.items() if cards >= max(2, followers[usual] / 4))]


class _Adder:
    """The values that one card gives a line. None are given for a sum over a cell that could not be read."""

    def __init__(self, draft: Draft, totals: Totals) -> None:
        self._variant = variant = draft.variant
        self._sums = totals.by_id()
        self._unknown = set() if draft.is_read else _unknown_sums(draft)
        self._known: dict[tuple[Conventions, int | None, bool], list[int]] = {}
        self._everything = everything(variant)
        self._multiplied = any(column.multiplier != 1 for column in variant.columns)

    def award(self, name: str) -> list[int]:
        return [] if self._unknown else [self._sums[name]]

    def values(self, conventions: Conventions, column: int | None, lone: bool) -> list[int]:
        key = (conventions, column, lone)
        if key not in self._known:
            self._known[key] = self._work_out(*key)
        return self._known[key]

    def _work_out(self, conventions: Conventions, column: int | None, lone: bool) -> list[int]:
        is_total = conventions == (self._everything,)
        all_columns = range(len(self._variant.columns))
        if column is None or (lone and is_total):
            scopes: list[Sequence[int]] = [all_columns]
        else:
            scopes = [[column], all_columns] if lone else [[column]]
        # Parts stand unmultiplied and totals multiplied, but only the card's own total has to.
        multiplied = [False, True] if self._multiplied else [False]
        if is_total:
            multiplied = [True] if len(scopes[0]) == len(all_columns) else multiplied[::-1]
        suffixes = self._variant.suffixes
        if self._unknown and any(
            t + suffixes[c] in self._unknown for ts in conventions for t in ts for c in scopes[-1]
        ):
            return []
        return [self._add(terms, scope, times) for scope in scopes for times in multiplied for terms in conventions]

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
