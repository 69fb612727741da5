"""The figures of a forecast, from one card's outcomes. Sums are exact or in a fixed order, so all machines agree."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import accumulate
from math import fsum, sqrt

from scorepad.advice.batches.cards import StartingCard, distinct, sums_by
from scorepad.advice.chances.outcomes import Outcomes
from scorepad.advice.keeps import Values
from scorepad.advice.offers import offer_arrays
from scorepad.advice.results import CardForecast, LineForecast, rounded_chance
from scorepad.rules.bonuses import Bonus, Extra
from scorepad.rules.cards import Card
from scorepad.rules.parts import holds_points
from scorepad.rules.totals import tally_of
from scorepad.rules.variant import Variant

PERCENTILES = (1, 10, 25, 50, 75, 90, 99)

_ALL_BUT_EQUAL = 1e-12
_SIGNIFICANT_DIGITS = 9

_Weights = defaultdict[int, float]
"""By points."""


class Summary:
    """Collects one card's outcomes, which may come in several lots, and works out the figures of its forecast."""

    def __init__(self, start: StartingCard) -> None:
        self._start = start
        self._totals: _Weights = defaultdict(float)
        self._boxes: dict[str, _Weights] = defaultdict(lambda: defaultdict(float))
        self._bonuses: dict[str, _Weights] = defaultdict(lambda: defaultdict(float))
        self._first_places: list[float] = []

    def add(self, outcomes: Outcomes) -> None:
        start, variant, cards = self._start, self._start.variant, outcomes.cards
        examples, kinds = distinct(cards.size, [cards.totals])
        _add(self._totals, cards.totals[examples].tolist(), sums_by(kinds, outcomes.weights))
        for box, weights in zip(start.boxes, outcomes.offers, strict=True):
            _add(self._boxes[box.id], offer_arrays(variant)[box.row].points.tolist(), weights)
        for column, suffix in enumerate(variant.suffixes):
            for bonus in variant.bonuses:
                read = [variant.grid[column][row] for row in bonus.reads(variant.layout)]
                of_extras = isinstance(bonus.rests_on(variant.layout), Extra)
                paid, kinds = start.ask(cards, read, partial(_paid, variant, column, bonus), of_extras=of_extras)
                _add(self._bonuses[bonus.id + suffix], paid, sums_by(kinds, outcomes.weights))

    def add_first_places(self, weights: Values) -> None:
        self._first_places.append(fsum(weights.tolist()))

    def forecast(self, targets: Sequence[int]) -> CardForecast:
        start, whole = self._start, fsum(self._totals.values())
        chances = {total: self._totals[total] / whole for total in sorted(self._totals)}
        mean = fsum(total * weight for total, weight in self._totals.items()) / whole
        variance = fsum((total - mean) * (total - mean) * chance for total, chance in chances.items())
        reached = list(zip(chances, accumulate(chances.values()), strict=True))
        held = {box.id: {start.card.points_in(box) or 0: whole} for box in start.variant.boxes.values()}
        return CardForecast(
            mean=_rounded(mean),
            sd=_rounded(sqrt(variance)),
            percentiles={
                percent: next(total for total, chance in reached if chance >= percent / 100 - _ALL_BUT_EQUAL)
                for percent in PERCENTILES
            },
            distribution={total: float(f"{chance:.{_SIGNIFICANT_DIGITS}g}") for total, chance in chances.items()},
            at_least={
                target: rounded_chance(fsum(chance for total, chance in chances.items() if total >= target))
                for target in targets
            },
            boxes={name: _line(weights, whole) for name, weights in (held | self._boxes).items()},
            bonuses={name: _line(weights, whole) for name, weights in self._bonuses.items()},
            win_chance=rounded_chance(fsum(self._first_places) / whole) if self._first_places else None,
        )


def _add(by_points: _Weights, points: Iterable[int], weights: Values) -> None:
    for each, weight in zip(points, weights.tolist(), strict=True):
        by_points[each] += weight


def _paid(variant: Variant, column: int, bonus: Bonus, card: Card) -> int:
    return bonus.pays(tally_of(variant, column, card.points[column], card.extras[column]))


def _line(by_points: dict[int, float], whole: float) -> LineForecast:
    mean = fsum(points * weight for points, weight in by_points.items()) / whole
    scoring = fsum(weight for points, weight in by_points.items() if holds_points(points))
    return LineForecast(_rounded(mean), rounded_chance(scoring / whole))


def _rounded(points: float) -> float:
    return round(points, 3) + 0.0  # never -0.0
