"""A card of a game that is too large to solve. The gains of its turn are true, and what follows is its parts' sum."""

from collections.abc import Mapping, Sequence

import numpy as np

from scorepad.advice.groups import groups_of
from scorepad.advice.keeps import Flags, Indexes, Values
from scorepad.advice.offers import offers_of
from scorepad.advice.subgames import card_of, game_of, most_saved
from scorepad.advice.tables import Term, locate
from scorepad.rules.cards import Card
from scorepad.rules.jokers import extra_standing
from scorepad.rules.parts import Box, ColumnPoints
from scorepad.rules.totals import column_total
from scorepad.rules.variant import Variant

_Future = tuple[float, list[float]]
"""The points to come, and how many more for each number of saved rolls."""


class _PartOfAColumn:
    def __init__(self, variant: Variant, term: Term, column: int) -> None:
        self._term, self._game = term, game_of(variant, term.part)
        self._weight = term.weight * variant.columns[column].multiplier
        self._saved = slice(most_saved(variant) + 1)
        groups = [group for group in groups_of(self._game) if group.links or group.has_the_extra_row]
        self._remembered = {row for group in groups for row in group.rows}
        self._known: dict[object, _Future] = {}

    def future(self, points: ColumnPoints, extras: int) -> _Future:
        key = extras, *[points[row] if row in self._remembered else points[row] is None for row in self._term.part.rows]
        if key not in self._known:
            table = self._term.table
            place = locate(self._game, table, card_of(self._term.part, points, extras))
            # A part may lack a state that only the rest of the game leads to. It then has nothing to say.
            values = table.values[self._saved, place.state if place else 0].tolist()
            to_come = self._weight * (values[0] + place.lead) if place else 0.0
            self._known[key] = to_come, [max(self._weight, 0) * (value - values[0]) for value in values]
        return self._known[key]


def _sum(futures: Sequence[_Future]) -> _Future:
    """Saved rolls go to the part that gains the most by them."""
    to_come = 0.0
    for points, _ in futures:  # `sum` rounds differently from Python 3.12 on
        to_come += points
    return to_come, list(map(max, zip(*(by_saved for _, by_saved in futures), strict=True)))


class Estimate:
    """The one position of a search."""

    def __init__(self, variant: Variant, terms: Sequence[Term], card: Card) -> None:
        self._variant, self._card = variant, card
        self.open: dict[Box, Flags] = {}
        self.wins: dict[Box, Values] = {}
        self.extra: Indexes = np.array([extra_standing(variant, *card.points)])
        self._by_saved: dict[Box, Values] = {}
        self._worths: dict[int, Mapping[Box, Values]] = {}
        columns = range(len(variant.columns))
        parts = [[_PartOfAColumn(variant, term, at) for term in terms if at in term.columns] for at in columns]
        now = [_sum([part.future(card.points[at], card.extras[at]) for part in parts[at]]) for at in columns]
        for at in columns:
            for row in variant.columns[at].next_rows(card.points[at]):
                self._weigh(
                    variant.grid[at][row], parts[at], [_sum(others)] if (others := now[:at] + now[at + 1 :]) else []
                )

    def _weigh(self, box: Box, parts: list[_PartOfAColumn], elsewhere: list[_Future]) -> None:
        variant, held, extras = self._variant, self._card.points[box.column], self._card.extras[box.column]
        before = column_total(variant, box.column, held, extras)
        worths, winning = [[-np.inf] * (most_saved(variant) + 1)], [-np.inf]
        for offer in offers_of(variant).index[box.row]:
            points, wins = offer.taken(variant, held, box.row)
            count = extras + offer.earns_extra
            gain = variant.ranking.sign * (column_total(variant, box.column, points, count) - before)
            to_come, by_saved = _sum([*elsewhere, *(part.future(points, count) for part in parts)])
            worths.append([gain + to_come + more for more in by_saved])
            winning.append(gain if wins else -np.inf)
        self.open[box], self._by_saved[box] = np.array([True]), np.array(worths)
        if max(winning) > -np.inf:
            self.wins[box] = np.array(winning, float)[:, None]

    def worths(self, saved_rolls: int) -> Mapping[Box, Values]:
        """Past the saved rolls that count it is the same object, so the search finds its best boxes only once."""
        saved = min(saved_rolls, most_saved(self._variant))
        if saved not in self._worths:
            self._worths[saved] = {box: worths[:, saved, None] for box, worths in self._by_saved.items()}
        return self._worths[saved]
