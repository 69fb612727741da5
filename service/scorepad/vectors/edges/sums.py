"""Turns that bring a bonus or an award to each of its edges."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from random import Random

from scorepad.rules.bonuses import Difference, Threshold
from scorepad.rules.parts import Tier
from scorepad.vectors.amounts import Amounts, award_amounts, threshold_amounts
from scorepad.vectors.edges import EdgeTurn
from scorepad.vectors.positions import CardMaker, Position, Target
from scorepad.vectors.sampling import spread


def sum_edges(maker: CardMaker, rng: Random) -> Iterator[EdgeTurn]:
    variant = maker.variant
    for bonus, (column, suffix) in product(variant.bonuses, enumerate(variant.suffixes)):
        if isinstance(bonus, Threshold):
            what = _in_words(bonus.measure, f"{bonus.bonus or bonus.section}{suffix}")
            yield from _tiers(maker, bonus.id, what, bonus.tiers, threshold_amounts(maker, bonus, column, rng))
        elif isinstance(bonus, Difference):
            yield from _difference(maker, bonus, column)
    for award in variant.awards:
        what = _in_words(award.measure, " + ".join(award.categories) or "the card")
        yield from _tiers(maker, award.id, what, award.tiers, award_amounts(maker, award, rng))


def _in_words(measure: str, measured: str) -> str:
    return f"the count of boxes with points in {measured}" if measure == "boxes" else measured


def _tiers(maker: CardMaker, rule: str, what: str, tiers: Sequence[Tier], amounts: Amounts) -> Iterator[EdgeTurn]:
    """Yields each amount with few boxes filled, then with all of them, and the turn after it."""
    edges = {amount for tier in tiers for amount in amounts.around(tier.start)}
    for amount in sorted(edges.union(spread(amounts.possible, 2))):
        edge = f"{what} comes to {amount}"
        without_zeros = (
            {box: points for box, points in target.items() if points} for target in amounts.targets(amount)
        )
        few = _first_reached(maker, without_zeros)
        full = _first_reached(maker, islice(amounts.targets(amount), 1, None))
        yield from (EdgeTurn(rule, edge, position.last) for position in (few, full) if position)
        if few and amount in edges:
            turns = (maker.turn_worth(few, box, maker.highest(box)) for box in maker.variant.boxes.values())
            yield EdgeTurn(rule, f"the turn after {what} came to {amount}", next(filter(None, turns), None))


def _first_reached(maker: CardMaker, targets: Iterable[Target]) -> Position | None:
    return next(filter(None, map(maker.reach, filter(None, targets))), None)


def _difference(maker: CardMaker, bonus: Difference, column: int) -> Iterator[EdgeTurn]:
    """Yields differences around 0 and the floor, the widest both ways, and a 0 in either box. Each box comes last."""
    variant = maker.variant
    plus, minus, *times = (variant.grid[column][row] for row in bonus.reads(variant.layout))
    pairs = list(product(spread(maker.scores(plus), 200), spread(maker.scores(minus), 200)))
    by_difference = {high - low: (high, low) for high, low in pairs}
    differences = Amounts(sorted(by_difference), lambda _: iter(()))
    edges = {*differences.around(0), *differences.around(bonus.floor or 0), *spread(differences.possible, 2)}
    chosen = [by_difference[difference] for difference in sorted(edges)]
    chosen += [(0, maker.highest(minus) or 0), (maker.highest(plus) or 0, 0)]
    factors: list[Target] = [{box: points} for box in times for points in spread(maker.scores(box), 3)]
    for index, ((high, low), factor) in enumerate(product(chosen, [{}, *factors])):
        target = list({plus: high, minus: low, **factor}.items())
        first = index // (1 + len(factors)) % len(target)
        position = _first_reached(maker, [dict(target[first:] + target[:first]), dict(target), dict(target[::-1])])
        edge = ", ".join(f"{box.id} holds {points}" for box, points in target)
        yield EdgeTurn(bonus.id, edge, position and position.last)
