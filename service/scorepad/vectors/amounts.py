"""What a section, a bonus, an award or the total can come to, and which points in the boxes give each amount."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, product
from random import Random
from typing import NamedTuple

from scorepad.rules.bonuses import Bonus, Difference, Tally, Threshold
from scorepad.rules.parts import Award, Box, holds_points
from scorepad.rules.totals import tally_of, total_of
from scorepad.rules.variant import Variant
from scorepad.vectors.positions import CardMaker, Target
from scorepad.vectors.sampling import spread

_TARGETS_PER_AMOUNT = 12
_MOST_ADDITIONS = 3_000_000  # for one sum; past it, some amounts are passed over
_MOST_SCORES = 40  # of a box in a difference
_BONUS_SETTINGS = 40  # ways to fill the boxes that bonuses read, in seeking a total


class Amounts(NamedTuple):
    possible: list[int]  # ascending
    targets: Callable[[int], Iterator[Target]]  # several for an amount, as play may not allow the first

    def around(self, edge: int) -> list[int]:
        """Returns the nearest amount below the edge, and the two from it upwards."""
        index = bisect_left(self.possible, edge)
        return self.possible[max(index - 1, 0) : index + 2]


def threshold_amounts(maker: CardMaker, bonus: Threshold, column: int, rng: Random) -> Amounts:
    """Returns the amounts that a threshold bonus can find in its section, or in the bonus that it rests on."""
    variant = maker.variant
    if bonus.bonus:
        return _paid_by(maker, variant.layout.bonuses[bonus.bonus], column, rng)
    boxes = [variant.grid[column][row] for row in variant.layout.sections[bonus.section]]
    return _sums(maker, boxes, _count if bonus.measure == "boxes" else _points, rng)


def award_amounts(maker: CardMaker, award: Award, rng: Random) -> Amounts:
    """Returns the amounts that an award can find on a card."""
    if award.measure == "points" and not award.categories:
        return totals(maker, rng)
    boxes = [box for box in maker.variant.boxes.values() if not award.categories or box.category.id in award.categories]
    return _sums(maker, boxes, _count if award.measure == "boxes" else _points, rng)


def totals(maker: CardMaker, rng: Random) -> Amounts:
    """Returns full cards' totals. The boxes that bonuses read are filled in a few ways, and the rest in every way."""
    variant = maker.variant
    plain = [box for box in variant.boxes.values() if box.row in variant.plain_rows]
    others = [box for box in variant.boxes.values() if box.row not in variant.plain_rows]
    rest = _sums(maker, plain, lambda box, points: points * variant.columns[box.column].multiplier, rng)
    settings: list[Target] = [{box: pick(box) for box in others} for pick in (maker.lowest, maker.highest)]
    settings += [random_target(maker, others, rng) for _ in range(_BONUS_SETTINGS if others else 0)]
    ways: dict[int, list[tuple[Target, int]]] = {}
    for setting in settings:
        part = sum(total_of(variant, _tally(variant, column, setting)) for column in range(len(variant.columns)))
        for amount in rest.possible:
            ways.setdefault(part + amount, []).append((setting, amount))

    def targets(total: int) -> Iterator[Target]:
        for _ in range(_TARGETS_PER_AMOUNT):
            setting, amount = rng.choice(ways[total])
            yield {**setting, **next(islice(rest.targets(amount), 1, None))}

    return Amounts(sorted(ways), targets)


def random_target(maker: CardMaker, boxes: Iterable[Box], rng: Random) -> Target:
    """Returns points for the boxes, as of a weak or a strong player."""
    tries = rng.choice([1, 1, 2, 4])
    return {box: max(rng.choices(scores, k=tries)) if (scores := maker.scores(box)) else None for box in boxes}


def _paid_by(maker: CardMaker, bonus: Bonus, column: int, rng: Random) -> Amounts:
    variant = maker.variant
    targets: Iterable[Target] = ()  # an extra bonus depends on the order of play, and has edges of its own
    if isinstance(bonus, Threshold):
        measured = threshold_amounts(maker, bonus, column, rng)
        targets = chain.from_iterable(islice(measured.targets(amount), 3) for amount in measured.possible)
    elif isinstance(bonus, Difference):
        boxes = [variant.grid[column][row] for row in dict.fromkeys(bonus.reads(variant.layout))]
        choices = product(*(spread(maker.scores(box), _MOST_SCORES) for box in boxes))
        targets = (dict(zip(boxes, points, strict=True)) for points in choices)
    ways: dict[int, list[Target]] = {}
    for target in targets:
        ways.setdefault(bonus.pays(_tally(variant, column, target)), []).append(target)
    return Amounts(sorted(ways), lambda amount: iter(spread(ways[amount], _TARGETS_PER_AMOUNT)))


def _sums(maker: CardMaker, boxes: Sequence[Box], worth: Callable[[Box, int], int], rng: Random) -> Amounts:
    """Returns the amounts that these boxes can add up to, and ways to fill them for each.

    The first way has its points in few boxes. The others are drawn at random.
    """
    boxes = [box for box in boxes if maker.scores(box)]
    most = max(_MOST_ADDITIONS // (1 + sum(len(maker.scores(box)) for box in boxes)), 50)
    reached = [{0}]  # before each box, and after the last
    for box in boxes:
        steps = {worth(box, points) for points in maker.scores(box)}
        reached.append(set(spread(sorted({amount + step for amount in reached[-1] for step in steps}), most)))

    def target(amount: int, choose: Callable[[list[int]], int]) -> Target:
        chosen = {}
        for box, before in zip(reversed(boxes), reversed(reached[:-1]), strict=True):
            chosen[box] = choose([points for points in maker.scores(box) if amount - worth(box, points) in before])
            amount -= worth(box, chosen[box])
        return dict(reversed(chosen.items()))

    def targets(amount: int) -> Iterator[Target]:
        yield target(amount, max)
        yield from (target(amount, rng.choice) for _ in range(_TARGETS_PER_AMOUNT))

    return Amounts(sorted(reached[-1]), targets)


def _points(_: Box, points: int) -> int:
    return points


def _count(_: Box, points: int) -> int:
    return holds_points(points)


def _tally(variant: Variant, column: int, target: Target) -> Tally:
    return tally_of(variant, column, tuple(map(target.get, variant.grid[column])), extras=0)
