"""A playable game, and the layout of its card."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

from scorepad.rules.bonuses import Bonus, Extra
from scorepad.rules.dice import DiceSet
from scorepad.rules.layout import Layout
from scorepad.rules.lazy import lazy
from scorepad.rules.parts import Award, Box, Category, Column, Dice, Ending, Joker, Ranking, holds_points
from scorepad.rules.scoring import Scorer, count_choices

UNNAMED_COLUMN = Column(id="")
BY_THE_TOTAL = Ranking()


@dataclass(frozen=True, eq=False)
class Variant:
    id: str
    name: str
    dice_set: DiceSet
    max_rolls: int
    categories: tuple[Category, ...]
    scored_dice: int
    save_rolls: bool = False
    spare_rolls: int = 0
    last_turn_rolls: int | None = None
    bonuses: tuple[Bonus, ...] = ()
    joker: Joker | None = None
    columns: tuple[Column, ...] = (UNNAMED_COLUMN,)
    awards: tuple[Award, ...] = ()
    ranking: Ranking = BY_THE_TOTAL

    def narrowed(self, categories: Sequence[Category], bonuses: Sequence[Bonus], column: Column) -> "Variant":
        """Returns a game of one column with fewer rules and no special last turn.

        Its categories must keep their cases, as it shares this game's scorer.
        """
        part = replace(
            self,
            categories=tuple(categories),
            bonuses=tuple(bonuses),
            columns=(column,),
            awards=(),
            last_turn_rolls=None,
        )
        vars(part)["scorer"] = self.scorer
        return part

    # The card

    @lazy
    def suffixes(self) -> tuple[str, ...]:
        """What each column adds to the ids of its boxes, sections and bonuses."""
        return tuple(f".{column.id}" for column in self.columns) if len(self.columns) > 1 else ("",)

    @lazy
    def grid(self) -> tuple[tuple[Box, ...], ...]:
        """The boxes by column, then by row."""
        return tuple(
            tuple(Box(category.id + suffix, category, row, column) for row, category in enumerate(self.categories))
            for column, suffix in enumerate(self.suffixes)
        )

    @lazy
    def boxes(self) -> dict[str, Box]:
        """The boxes by id, in card order."""
        return {box.id: box for column in self.grid for box in column}

    @lazy
    def layout(self) -> Layout[Bonus]:
        return Layout(self.categories, self.bonuses)

    @lazy
    def rows(self) -> dict[str, int]:
        """The row of each category, by id."""
        return self.layout.rows

    @lazy
    def face_rows(self) -> dict[int, int]:
        return {category.face: row for row, category in enumerate(self.categories) if category.face is not None}

    @lazy
    def bonuses_by_row(self) -> tuple[tuple[Bonus, ...], ...]:
        """The bonuses that read each row."""
        reads = [(bonus, set(bonus.reads(self.layout))) for bonus in self.bonuses]
        return tuple(tuple(bonus for bonus, rows in reads if row in rows) for row in self.rows.values())

    @lazy
    def plain_rows(self) -> frozenset[int]:
        """The rows whose points just add up: they are counted, and no bonus reads them."""
        counted = (row for row, category in enumerate(self.categories) if category.counted)
        return frozenset(row for row in counted if not self.bonuses_by_row[row])

    @lazy
    def sum_ids(self) -> Collection[str]:
        """The ids of the sums that a scorecard may claim."""
        in_column = [*self.layout.sections, *(bonus.id for bonus in self.bonuses)]
        ids = [name + suffix for suffix in self.suffixes for name in in_column]
        ids += [column.id for column in self.columns if column.id]
        ids += [award.id for award in self.awards]
        ids += ["total", "award_total"] if self.awards else ["total"]
        return dict.fromkeys(ids)

    @lazy
    def titles(self) -> dict[str, str]:
        """The name of each category, bonus and award, by id."""
        names = {category.id: category.name for category in self.categories}
        return (
            names | {bonus.id: bonus.title for bonus in self.bonuses} | {award.id: award.title for award in self.awards}
        )

    @lazy
    def card_size(self) -> int:
        """How many boxes, sections, bonuses and awards one card has."""
        in_column = len(self.categories) + len(self.layout.sections) + len(self.bonuses)
        return len(self.columns) * in_column + len(self.awards)

    # The dice

    @lazy
    def dice(self) -> int:
        return len(self.dice_set.by_die)

    @lazy
    def sides(self) -> int:
        """The highest face."""
        return self.dice_set.faces[-1]

    @lazy
    def scorer(self) -> Scorer:
        return Scorer(self.categories, self.dice_set, self.scored_dice, self.endings)

    @lazy
    def scoring_work(self) -> int:
        """How many cases it takes to score every hand, in every choice of its dice."""
        hands = self.dice_set.hand_count * count_choices(self.dice, self.scored_dice, self.sides)
        return hands * sum(len(category.cases) for category in self.categories)

    # The rolls

    def rolls_in_turn(self, open_boxes: int) -> int:
        """Returns how many rolls a turn has that begins with so many open boxes, without spare or saved ones."""
        return self.last_turn_rolls if self.last_turn_rolls and open_boxes == 1 else self.max_rolls

    @lazy
    def most_rolls(self) -> int:
        """The number of rolls in the longest turn, with a spare roll but without saved ones."""
        return max(self.max_rolls, self.last_turn_rolls or 0) + bool(self.spare_rolls)

    @lazy
    def has_unlike_turns(self) -> bool:
        """Whether spare rolls or the last turn give some turns another number of rolls."""
        return bool(self.spare_rolls) or self.last_turn_rolls not in (None, self.max_rolls)

    def allows_roll(self, roll: int) -> bool:
        """Tells whether some turn of the game can take so many rolls."""
        return roll <= self.most_rolls or self.save_rolls

    @lazy
    def roll_numbers(self) -> tuple[int, ...]:
        """One roll number for each way that the number can matter, with the default first."""
        named = {case.roll for category in self.categories for case in category.cases if case.roll}
        last = self.most_rolls
        if self.save_rolls:  # a turn has no bound, so one roll past all that the rules name stands for the rest
            limits = [column.max_rolls for column in self.columns if column.max_rolls]
            last = max([last, *named, *limits]) + 1
        if self.asks_if_served or self.has_limits or self.announces_to_a_joker or (named and self.has_unlike_turns):
            return (self.max_rolls, *(roll for roll in range(1, last + 1) if roll != self.max_rolls))
        # Here only cases tell rolls apart, so one roll stands for all that they do not name.
        unnamed = [roll for roll in range(1, last + 1) if roll not in named]
        stand_in = unnamed[:1] if self.max_rolls in named else []
        return (self.max_rolls, *sorted(named - {self.max_rolls}), *stand_in)

    @lazy
    def endings(self) -> tuple[Ending, ...]:
        """One ending for each way that the end of a turn can matter, with the default first."""
        served = [Ending(roll, True) for roll in self.roll_numbers if roll > 1 and self.asks_if_served]
        return (*map(Ending, self.roll_numbers), *served)

    @lazy
    def asks_if_served(self) -> bool:
        in_a_case = any(case.served for category in self.categories for case in category.cases)
        return in_a_case or any(column.served for column in self.columns)

    # Extra rolls

    @lazy
    def extra_bonus(self) -> Extra | None:
        return next((bonus for bonus in self.bonuses if isinstance(bonus, Extra)), None)

    @lazy
    def extra_row(self) -> int | None:
        """The category whose further rolls are extra rolls."""
        named_by = self.joker or self.extra_bonus
        return self.rows[named_by.category] if named_by else None

    @lazy
    def count_ids(self) -> dict[str, int]:
        """The column of each id that `bonus_counts` may hold."""
        bonus = self.extra_bonus
        return {bonus.id + suffix: column for column, suffix in enumerate(self.suffixes)} if bonus else {}

    @lazy
    def announces_to_a_joker(self) -> bool:
        """Whether a joker finds more boxes open on a first roll, because a column is announced."""
        return self.joker is not None and any(column.is_announced for column in self.columns)

    def meets_extra_category(self, dice: Dice, roll: int, served: bool = False) -> bool:
        return self.extra_row is not None and self.scorer.score(self.extra_row, dice, roll, served).met

    # Order of play

    @lazy
    def rows_by_requirement(self) -> list[int]:
        """The rows, each after the one that it requires."""

        def depth(row: int) -> int:
            required = self.categories[row].requires
            return 1 + depth(self.rows[required]) if required else 0

        return sorted(range(len(self.categories)), key=depth)

    @lazy
    def has_free_columns(self) -> bool:
        return all(column.is_free for column in self.columns)

    @lazy
    def has_alike_columns(self) -> bool:
        kinds = {(column.multiplier, column.order, column.paths, column.has_a_limit) for column in self.columns}
        return len(kinds) == 1

    @lazy
    def has_limits(self) -> bool:
        return any(column.has_a_limit for column in self.columns)

    @lazy
    def stakes(self) -> dict[str, int]:
        """The stake of each column that has one, by the column's id."""
        return {column.id: column.stake for column in self.columns if column.stake is not None}

    @lazy
    def may_void_a_score(self) -> bool:
        """Some rule can make a box take 0 whatever its dice are worth."""
        return self.has_limits or self.has_requirements or bool(self.layout.partners)

    @lazy
    def has_requirements(self) -> bool:
        return any(category.requires for category in self.categories)

    @lazy
    def has_wins(self) -> bool:
        return any(case.wins for category in self.categories for case in category.cases)

    def required_box(self, box: Box) -> Box | None:
        required = box.category.requires
        return self.grid[box.column][self.rows[required]] if required else None

    def fill_order(self, column: int) -> Sequence[int]:
        return self.columns[column].fill_order(len(self.categories))

    def column_puts_before(self, first: Box, second: Box) -> bool:
        return first.column == second.column and self.columns[first.column].puts_before(first.row, second.row)

    def is_beaten(self, row: int, points: int, partner_holds: int | None) -> bool:
        """Tells whether these points would break the order of a pair, and so count as 0."""
        if partner_holds is None or not holds_points(partner_holds):
            return False
        return points <= partner_holds if self.categories[row].beats else points >= partner_holds


Derived = TypeVar("Derived")


def once_per_variant(derive: Callable[[Variant], Derived]) -> Callable[[Variant], Derived]:
    """Caches a function's result for as long as its variant lives. The result must not refer to the variant."""
    known: WeakKeyDictionary[Variant, Derived] = WeakKeyDictionary()

    @wraps(derive)
    def remembered(variant: Variant) -> Derived:
        derived = known.get(variant)
        if derived is None:
            derived = known[variant] = derive(variant)
        return derived

    return remembered
