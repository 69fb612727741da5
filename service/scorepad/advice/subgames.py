"""Cutting a game that is too large to solve into parts that are not.

Each column is a game by itself. Where that is still too large, it is taken without bonuses, in as few pieces as will
do; and each bonus adds what it is worth in a game of its own rows and as many others as fit.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from scorepad.advice.groups import groups_of
from scorepad.advice.plans import Plan, Planner, PlanningBudget
from scorepad.advice.tables import Subgame
from scorepad.advice.work import ALL_PARTS, MOST_TRIES_FOR_A_PART, slowness
from scorepad.problems import Problem
from scorepad.rules.cards import Card
from scorepad.rules.parts import ColumnPoints
from scorepad.rules.variant import Variant, once_per_variant

_Rows = tuple[int, ...]


def game_of(variant: Variant, part: Subgame) -> Variant:
    """Returns the variant by which a subgame is played. It has all rows: `card_of` fills those that are not its own."""
    games, key = _games(variant), part._replace(rows=())
    if key not in games:
        column, categories = replace(variant.columns[part.column], multiplier=1), variant.categories
        if part.is_plain:
            column = replace(column, order="free", paths=())
            categories = tuple(replace(category, requires=None, beats=None) for category in categories)
        games[key] = variant.narrowed(categories, [variant.bonuses[index] for index in part.bonuses], column)
    return games[key]


@once_per_variant
def _games(_: Variant) -> dict[Subgame, Variant]:
    return {}


def card_of(part: Subgame, points: ColumnPoints, extras: int = 0) -> Card:
    """Returns the card as a subgame sees it, with 0 in the rows that are not its own."""
    return Card((tuple([held if row in part.rows else 0 for row, held in enumerate(points)]),), (extras,))


def most_saved_valued(variant: Variant) -> int:
    """Returns how many saved rolls the estimate values. Further ones add nothing to it."""
    return 3 * variant.max_rolls if variant.save_rolls else 0


def alike_columns(variant: Variant) -> list[list[int]]:
    """Returns the columns in groups that are played alike, and differ only in their multipliers."""
    alike: dict[object, list[int]] = {}
    for index, column in enumerate(variant.columns):
        alike.setdefault((column.order, column.paths, column.max_rolls, column.served), []).append(index)
    return list(alike.values())


def cut(variant: Variant, budget: PlanningBudget) -> Iterator[tuple[list[int], int, Subgame, Plan]]:
    """Yields each subgame of the estimate: the columns that it stands for, its weight, the subgame and its plan."""
    alike = alike_columns(variant)
    cutters = [_Cutter(variant, columns[0], len(alike), budget) for columns in alike]
    for columns, cutter in zip(alike, cutters, strict=True):
        for part, weight in cutter.weights().items():
            if weight:
                yield columns, weight, part, cutter.plans[part]


class _Cutter:
    def __init__(self, variant: Variant, column: int, kinds_of_column: int, budget: PlanningBudget) -> None:
        self._variant, self._column, self._budget = variant, column, budget
        self._work = ALL_PARTS.work // kinds_of_column
        self._tries = ALL_PARTS.tries // kinds_of_column
        self._all_rows = tuple(variant.rows.values())
        self._planner = Planner(budget, self._tries, MOST_TRIES_FOR_A_PART)
        self.plans: dict[Subgame, Plan] = {}

    def weights(self) -> Counter[Subgame]:
        """Returns the column's subgames, each with how often it is added to the estimate, or taken from it."""
        whole = Subgame(self._column, self._all_rows, tuple(range(len(self._variant.bonuses))))
        if self._fit([whole], self._work, self._planner):
            return Counter([whole])
        self._planner = Planner(self._budget, max(self._tries, 2 * MOST_TRIES_FOR_A_PART), MOST_TRIES_FOR_A_PART)
        families = self._families()
        pieces = self._pieces(self._work // 3)
        weights = Counter(pieces)
        for family in families:
            if pair := self._with_and_without(pieces[0]._replace(bonuses=family), 2 * self._work // 3 // len(families)):
                weights.update({pair[0]: 1, pair[1]: -1})
        return weights

    def _families(self) -> list[tuple[int, ...]]:
        """Returns the bonuses in groups: each one with the thresholds that measure it."""
        found: dict[str, list[int]] = {}
        for index, bonus in enumerate(self._variant.bonuses):
            found.setdefault(bonus.rests_on(self._variant.layout).id, []).append(index)
        return list(map(tuple, found.values()))

    def _pieces(self, work: int) -> list[Subgame]:
        """Returns the column without bonuses, cut into as few subgames as fit the budget.

        As a last resort it drops the rules of order too. That takes few tries, so it has a budget of its own.
        """
        for is_plain in (False, True):
            planner = Planner(PlanningBudget(), 2 * MOST_TRIES_FOR_A_PART) if is_plain else self._planner
            bare = Subgame(self._column, self._all_rows, (), is_plain)
            groups = self._groups(bare)
            for count in range(1, len(groups) + 1):
                pieces = [bare._replace(rows=_together(groups[start::count])) for start in range(count)]
                if self._fit(pieces, work if count < len(groups) else int(work * slowness(self._variant)), planner):
                    return pieces
        detail = (
            f"The game is too large even to estimate: its boxes, each solved by itself, are past the limit of "
            f"{ALL_PARTS.work // 3 / 1e9:.0f} billion steps. Use fewer dice, sides, rolls, categories or columns."
        )
        raise Problem.of("variant_too_large", detail, "variant")

    def _with_and_without(self, part: Subgame, work: int) -> tuple[Subgame, Subgame] | None:
        """Returns the largest subgame that fits, with and without a bonus. Their difference is the bonus's worth.

        It returns None if the bonus's own rows are too many. That bonus then counts only in the turn that earns it.
        """
        game = game_of(self._variant, part)
        needed = {*game.bonuses[-1].remembers(game.layout), *([game.extra_row] if game.extra_bonus else [])}
        groups = sorted(self._groups(part), key=lambda rows: needed.isdisjoint(rows))
        fewest = sum(not needed.isdisjoint(rows) for rows in groups)
        found = None
        for count in range(max(fewest, 1), len(groups) + 1):
            rows = _together(groups[:count])
            pair = part._replace(rows=rows), part._replace(rows=rows, bonuses=())
            if not self._fit(pair, work, self._planner):
                break
            found = pair
        return found

    def _groups(self, part: Subgame) -> list[_Rows]:
        return [group.rows for group in groups_of(game_of(self._variant, part))]

    def _fit(self, parts: Sequence[Subgame], work: int, planner: Planner) -> bool:
        """Tells whether all these subgames can be solved in so many steps, and keeps their plans."""
        rolls_left = self._variant.max_rolls - 1 + most_saved_valued(self._variant)
        for part in parts:
            card = card_of(part, (None,) * len(self._all_rows))
            plan = planner.plan(game_of(self._variant, part), card, rolls_left, work)
            if plan is None:
                return False
            self.plans[part] = plan
            work -= plan.work
        return True


def _together(groups: Sequence[_Rows]) -> _Rows:
    return tuple(sorted(chain(*groups)))
