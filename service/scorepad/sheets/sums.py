"""Checking the sums written in one table, by the conventions that its cards share."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorepad.english import quote
from scorepad.rules.findings import wrong_total
from scorepad.rules.totals import Totals
from scorepad.rules.variant import Variant
from scorepad.sheets.conventions import Conventions, Terms, conventions_by_line, everything
from scorepad.sheets.drafts import Draft, Located, WrittenSum
from scorepad.sheets.labels.spellings import Meaning
from scorepad.sheets.labels.vocabulary import Meanings
from scorepad.sheets.tables import Table


class _Claim(NamedTuple):
    card: int
    written: WrittenSum
    values: list[int]  # by convention


def check_sums(
    variant: Variant,
    table: Table,
    meanings: Meanings,
    drafts: Sequence[Draft],
    totals: Sequence[Totals],
) -> Iterator[tuple[int, Located]]:
    """Each wrong sum, with the index of its card."""
    conventions = conventions_by_line(variant, meanings)
    claims = defaultdict(list)  # by line, and by whether a cell stands alone under its player
    for index, draft in enumerate(drafts):
        adder = _Adder(draft, totals[index])
        cells_on_line = Counter(written.slot.label for written in draft.sums)
        for written in draft.sums:
            line = written.slot.label
            lone = bool(written.slot.column) and cells_on_line[line] == 1
            meaning = meanings[line]
            if meaning and meaning.kind == "award":
                values = adder.award(meaning.id)
            else:
                values = adder.values(conventions[line], written.column, lone)
            if values:
                claims[line, lone].append(_Claim(index, written, values))

    for (line, lone), on_line in claims.items():
        accepted = _accepted_conventions(on_line)
        for card, written, values in on_line:
            if all(values[convention] != written.value for convention in accepted):
                name = _nearest_id(variant, meanings[line], conventions.get(line), written, lone)
                finding = wrong_total(name, written.value, values[accepted[0]], quote(table.labels[line].text))
                yield card, Located(finding, written.slot.cell)


def _nearest_id(
    variant: Variant, meaning: Meaning | None, conventions: Conventions | None, written: WrittenSum, lone: bool
) -> str:
    """The sum of a result that a written one stands for."""
    if not conventions:
        return meaning.id if meaning else "total"
    is_total = conventions == (everything(variant),)
    if written.column is None or (is_total and (lone or len(variant.columns) == 1)):
        return "total"
    return variant.columns[written.column].id if is_total else conventions[0][0] + variant.suffixes[written.column]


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
        self._unknown = _unknown_sums(draft) if draft.unread or draft.extras_unread else set()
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
