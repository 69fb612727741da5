"""Weighing what one card may say: each way to fill it, by how well it fits the ink and how likely a player writes it.

The player may have slipped, so a card with a fault is weighed too. A wrong sum is one slip, even where later sums carry
it on. Were it two, the search would rather misread a box than report it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from scorepad.rules.box_scores import writable_scores
from scorepad.rules.cards import Card
from scorepad.rules.totals import add_card, tally_of
from scorepad.rules.variant import Variant
from scorepad.sheets.cells import read_extras
from scorepad.sheets.fits import extras_added_in
from scorepad.sheets.writing import odds
from scorepad.sheets.writing.fields import CardField, ExtraField, Formula, ScoreField, SumField
from scorepad.sheets.writing.likelihoods import Likelihoods, Value

_WIDTH = 600
_WIDTH_AFTER_A_SUM = 120  # which has told most fillings apart
_LEAST_WEIGHT = 1e-9  # beside the best so far
_MOST_AS_WRITTEN = 4  # numbers that are tried for their ink alone
_MOST_EXTRAS = 3

FieldValues = tuple[Value, ...]
Slips = tuple[tuple[Formula, int], ...]


class Filling(NamedTuple):
    """A value for each field so far. `slips` has what each wrong sum adds up, and by how much it is off."""

    weight: float
    values: FieldValues
    slips: Slips


def likely_fillings(variant: Variant, fields: Sequence[CardField], inks: Sequence[Likelihoods]) -> list[Filling]:
    """Returns the likeliest ways to fill the card, the best first. Their weights add up to 1."""
    search, fillings = _CardSearch(variant, fields), [Filling(1.0, (), ())]
    for field, ink in zip(fields, inks, strict=True):
        if isinstance(field, ScoreField):
            longer = search.with_box(fillings, field, ink)
        elif isinstance(field, ExtraField):
            longer = search.with_extras(fillings, field, ink)
        else:
            longer = search.with_sum(fillings, field, ink)
        width = _WIDTH_AFTER_A_SUM if isinstance(field, SumField) else _WIDTH
        kept = sorted(longer, key=itemgetter(0), reverse=True)[:width]
        best = kept[0].weight
        likely = (filling for filling in kept if filling.weight > best * _LEAST_WEIGHT)
        fillings = [Filling(weight / best, values, slips) for weight, values, slips in likely]
    total = sum(filling.weight for filling in fillings)
    return [filling._replace(weight=filling.weight / total) for filling in fillings]


def points_of_extras(variant: Variant, value: Value) -> int:
    """Returns what a count of extras pays. Any other number is taken for points, as the player's sums take it."""
    bonus = variant.extra_bonus
    assert bonus
    count = read_extras(str(value or 0), bonus, len(variant.categories))
    return (value or 0) if count is None else count * bonus.points


class _CardSearch:
    def __init__(self, variant: Variant, fields: Sequence[CardField]) -> None:
        self._variant = variant
        at = {field.box: index for index, field in enumerate(fields) if isinstance(field, ScoreField)}
        self._boxes_at = [[at.get(box, len(fields)) for box in column] for column in variant.grid]
        self._extras_at: dict[int, list[int]] = defaultdict(list)
        for index, field in enumerate(fields):
            if isinstance(field, ExtraField):
                self._extras_at[field.column].append(index)
        self._add_column = cache(self._sums_of_column)

    def with_box(self, fillings: Sequence[Filling], field: ScoreField, ink: Likelihoods) -> Iterator[Filling]:
        possible = set(writable_scores(self._variant, field.box))
        beside = self._variant.scorer.possible[max(field.box.row - 1, 0) : field.box.row + 2]
        misplaced = {scores[-1] for scores in beside if len(scores) == 2}

        def prior(value: Value) -> float:
            if value is None:
                return odds.BLANK_BOX
            points, extras = extras_added_in(self._variant, field.box.row, value)
            if points in possible or value == 0:
                return odds.FURTHER_EXTRA**extras / len(possible)
            return odds.MISPLACED_ENTRY if value in misplaced else odds.IMPOSSIBLE_ENTRY

        options = [(prior(value) * ink.fit(value), value) for value in _tried(ink, [None, *sorted(possible)])]
        options.sort(key=itemgetter(0), reverse=True)
        for rank, (chance, value) in enumerate(options, start=1):
            # A later filling with this option has enough better ones to fill the beam.
            for weight, values, slips in fillings[: _WIDTH // rank + 1]:
                yield Filling(weight * chance, (*values, value), slips)

    def with_extras(self, fillings: Sequence[Filling], field: ExtraField, ink: Likelihoods) -> Iterator[Filling]:
        variant, bonus = self._variant, self._variant.extra_bonus
        assert bonus
        usual = [None, *range(_MOST_EXTRAS + 1), *(bonus.points * count for count in range(1, _MOST_EXTRAS + 1))]
        tried = _tried(ink, [] if ink.is_clear else usual)
        options = [(value, points_of_extras(variant, value), ink.fit(value)) for value in tried]
        for weight, values, slips in fillings:
            above = self._extras(values, field.column)
            held = (self._points(values, column)[variant.rows[bonus.category]] for column in range(len(variant.grid)))
            of_earning = 1 if bonus.is_paid(held) else odds.EXTRA_NOT_EARNED
            for value, points, fit in options:
                count, rest = divmod(points, bonus.points or 1)
                if value is None or points == above:
                    prior = 1.0
                elif above or rest:
                    prior = odds.IMPOSSIBLE_ENTRY
                else:
                    prior = odds.FURTHER_EXTRA ** min(abs(count), _MOST_EXTRAS) * of_earning
                yield Filling(weight * prior * fit, (*values, value), slips)

    def with_sum(self, fillings: Sequence[Filling], field: SumField, ink: Likelihoods) -> Iterator[Filling]:
        fit, as_written = cache(ink.fit), _tried(ink, [] if ink.is_legible else [None])
        for weight, values, slips in fillings:
            right = self._right_sums(field, values, slips)
            for value in dict.fromkeys([*as_written, *right]):
                if value is None or value in right:
                    prior = odds.BLANK_SUM if value is None else right[value]
                    yield Filling(weight * prior * fit(value), (*values, value), slips)
                else:
                    error = value - next(iter(right))
                    slip = (field.formulas[0] if field.formulas else frozenset()), error
                    prior = odds.WRONG_SUM * odds.of_error_in_adding(error)
                    yield Filling(weight * prior * fit(value), (*values, value), (*slips, slip))

    def _right_sums(self, field: SumField, values: FieldValues, slips: Slips) -> dict[int, float]:
        """Returns what a player who makes no further slip may write, the usual first, each with its likelihood."""
        columns = range(len(self._variant.grid))
        points, extras = [self._points(values, c) for c in columns], [self._extras(values, c) for c in columns]
        if not field.formulas:
            card = Card(tuple(points), tuple(map(self._count_of, extras)))
            return {add_card(self._variant, card).by_id()[field.id]: 1}
        sums = list(map(self._add_column, columns, points, extras))
        right: dict[int, float] = {}
        for rank, formula in enumerate(field.formulas):
            prior = odds.OTHER_CONVENTION if rank else 1
            worked_out = sum([sums[column][term] * times for term, column, times in formula])
            carried = sum(error for terms, error in slips if terms and terms <= formula)
            right.setdefault(worked_out + carried, prior)
            right.setdefault(worked_out, prior * odds.SLIP_NOT_CARRIED)
        return right

    def _points(self, values: FieldValues, column: int) -> FieldValues:
        return tuple([values[at] if at < len(values) else None for at in self._boxes_at[column]])

    def _extras(self, values: FieldValues, column: int) -> int:
        """Returns the points for extras that the column's last such line so far gives."""
        written = [values[at] for at in self._extras_at[column] if at < len(values) and values[at] is not None]
        return points_of_extras(self._variant, written[-1]) if written else 0

    def _count_of(self, extra_points: int) -> int:
        bonus = self._variant.extra_bonus
        return extra_points // bonus.points if bonus and bonus.points else 0

    def _sums_of_column(self, column: int, points: FieldValues, extra_points: int) -> dict[str, int]:
        variant = self._variant
        tally = tally_of(variant, column, points, self._count_of(extra_points))
        sums = {**tally.sections, **{bonus.id: bonus.pays(tally) for bonus in variant.bonuses}}
        return sums | {variant.extra_bonus.id: extra_points} if variant.extra_bonus else sums


def _tried(ink: Likelihoods, usual: Iterable[Value]) -> list[Value]:
    """Returns the values that the ink suggests most, and those that are usual in its field."""
    suggested = [value for value in islice(ink.shares, _MOST_AS_WRITTEN) if ink.share(value) >= odds.RULED_OUT]
    return list(dict.fromkeys([*suggested, *(() if ink.is_certain else usual)]))
