"""Turns at the edges of the rules for categories and columns."""

from collections.abc import Iterator
from itertools import product
from random import Random

from scorepad.rules.parts import Box, holds_points
from scorepad.rules.placements import Throw, blocking_pairs
from scorepad.rules.variant import Variant
from scorepad.vectors.edges import EdgeTurn
from scorepad.vectors.lines import DICE, OPEN_BOXES, column_rule
from scorepad.vectors.positions import CardMaker, LegalTurn, Position
from scorepad.vectors.sampling import spread

_MOST_WINS = 24
_MOST_STEPS = 24  # of a walk through a column


def box_edges(maker: CardMaker, rng: Random) -> Iterator[EdgeTurn]:
    variant = maker.variant
    for row in variant.rows.values():
        yield from _category(maker, row)
        yield from _beside_the_others(maker, row)
    for row, other in blocking_pairs(variant):
        yield from pair_edges(maker, row, other)
    for column in range(len(variant.columns)):
        yield from _endings(maker, column)
        yield from _ends_of_paths(maker, column)
        for turn in spread(walk(maker, column, rng), _MOST_STEPS):
            rule = OPEN_BOXES if variant.columns[column].is_free else column_rule(variant.columns[column])
            yield EdgeTurn(rule, f"{turn.placement.box.id} is filled as its column goes on", turn)


def pair_edges(maker: CardMaker, row: int, other_row: int) -> Iterator[EdgeTurn]:
    """Yields dice for each box of a pair, while the other is open, holds 0, or holds about as much."""
    rule = maker.variant.categories[row].id
    for boxes, rows in product(spread(maker.variant.grid, 6), [(row, other_row), (other_row, row)]):
        box, other = (boxes[each] for each in rows)
        mine = list(filter(None, maker.scores(box)))
        shared = [points for points in mine if points in maker.scores(other)]
        for held in dict.fromkeys([None, 0, *spread(list(filter(None, maker.scores(other))), 2), *spread(shared, 3)]):
            position = maker.reach({} if held is None else {other: held}, keep_open=[box])
            if position and box.category.requires != other.category.id:
                position = maker.open_up(box, position)
            elif position:  # opening the box would also meet its requirement
                filled = maker.reach({box: None}, position)
                position = filled and filled.last and filled.last.before
            near = [points for points in mine if holds_points(held) and abs(points - (held or 0)) <= 1]
            for points in dict.fromkeys([*near, *spread(mine, 2)]):
                edge = f"dice worth {points} in {box.id} when {other.id} "
                edge += "is open" if held is None else f"holds {held}"
                yield EdgeTurn(rule, edge, position and maker.turn_worth(position, box, points))


def walk(maker: CardMaker, column: int, rng: Random) -> list[LegalTurn]:
    """Returns turns that fill one column, in some order that it allows."""
    variant, position = maker.variant, maker.start
    while rows := variant.columns[column].next_rows(position.card.points[column]):
        box = variant.grid[column][rng.choice(rows)]
        points = rng.choice(maker.scores(box) or [0])
        turn = maker.turn_worth(position, box, points)
        after = maker.after(turn) if turn and not turn.placement.wins else maker.reach({box: None}, position)
        if after is None:
            break
        position = after
    return position.turns()


def scoring_positions(maker: CardMaker, row: int) -> list[tuple[Box, Position]]:
    """Returns each box of a category with a position in which it can score, the emptiest card first."""
    boxes = [column[row] for column in maker.variant.grid]
    found = [(box, position) for box in boxes if (position := maker.open_up(box))]
    longest = max(maker.endings).roll
    if longest > maker.rolls_allowed(maker.start):
        found += [(box, late) for box in boxes if (late := with_more_rolls(maker, box, longest, maker.start))]
    return sorted(found, key=lambda pair: -pair[1].card.open_boxes)


def _category(maker: CardMaker, row: int) -> Iterator[EdgeTurn]:
    """Yields a category's lowest and highest scores, its wins, and its best dice again once it is filled."""
    variant = maker.variant
    rule = variant.categories[row].id
    for box, position in scoring_positions(maker, row)[:1]:
        for points in spread(maker.scores(box), 2):
            yield EdgeTurn(rule, f"{box.id} scores {points}", maker.turn_worth(position, box, points))
        for throw in spread(_winning_throws(variant, row), _MOST_WINS):
            yield EdgeTurn(rule, f"{box.id} wins", maker.turn(position, throw, box))
        best = maker.turn_worth(position, box, maker.highest(box))
        if best is None:
            continue
        for turn in maker.turns(maker.after(best), best.throw._replace(announced=None))[-1:]:
            yield EdgeTurn(OPEN_BOXES, f"the dice that filled {box.id} come again", turn)
        if variant.scored_dice < variant.dice:
            for dice in spread(variant.scorer.choices(best.throw.dice), 2):
                turn_with_fewer = maker.turn(position, best.throw._replace(dice=dice), box)
                yield EdgeTurn(DICE, "only the chosen dice are given", turn_with_fewer)


def _beside_the_others(maker: CardMaker, row: int) -> Iterator[EdgeTurn]:
    """Yields a category's lowest score when the other boxes hold their highest, and the other way round."""
    variant = maker.variant
    free = [boxes for boxes, column in zip(variant.grid, variant.columns, strict=True) if column.is_free]
    for boxes, is_low in product(free[:1] or variant.grid[:2], (True, False)):
        box, position = boxes[row], maker.start
        for other in (boxes[each] for each in variant.fill_order(box.column) or variant.rows.values()):
            held = (max if is_low else min)(filter(holds_points, maker.scores(other)), default=None)
            position = maker.reach({other: held}, position, keep_open=[box]) or position
        points = (min if is_low else max)(filter(None, maker.scores(box)), default=None)
        edge = f"{box.id} scores {points} when the other boxes hold {'much' if is_low else 'little'}"
        yield EdgeTurn(box.category.id, edge, maker.turn_worth(position, box, points))


def _winning_throws(variant: Variant, row: int) -> list[Throw]:
    if not any(case.wins for case in variant.categories[row].cases):
        return []
    throws = product(variant.scorer.hands(), variant.endings)
    return [
        Throw(dice, end.roll, None, end.served) for dice, end in throws if variant.scorer.score(row, dice, *end).wins
    ]


def _ends_of_paths(maker: CardMaker, column: int) -> Iterator[EdgeTurn]:
    """Yields the turn after each path has been filled alone, whose options show that it opens nothing else."""
    part, boxes = maker.variant.columns[column], maker.variant.grid[column]
    for path in part.paths:
        position = maker.reach({boxes[row]: None for step in path for row in step})
        turns = (maker.turn_worth(position, box, None) for box in boxes) if position else ()
        yield EdgeTurn(column_rule(part), "one path is filled to its end", next(filter(None, turns), None))


def _endings(maker: CardMaker, column: int) -> Iterator[EdgeTurn]:
    """Yields scoring dice after each roll, served or not, and announced or not."""
    variant = maker.variant
    part = variant.columns[column]
    for roll, served in maker.endings:
        if served and not (variant.asks_if_served or part.has_a_limit):
            continue
        edge = f"the dice stand after roll {roll}" + (", served" if served else "")
        for turn in scoring_turns(maker, column, roll, served)[:1]:
            yield EdgeTurn(column_rule(part), edge, turn)
            if part.is_announced:
                box = turn.placement.box
                other_way = turn.throw._replace(announced=None if turn.throw.announced else box)
                for other in maker.turns(turn.before, other_way)[:1]:
                    yield EdgeTurn(column_rule(part), f"{edge}, announced" if other_way.announced else edge, other)


def scoring_turns(maker: CardMaker, column: int, roll: int, served: bool) -> list[LegalTurn]:
    """Returns a turn for each box of the column whose dice are worth something after that roll, the earliest first."""
    variant, turns = maker.variant, []
    for box in spread(variant.grid[column], _MOST_STEPS):
        worthy = (each.dice for each in maker.throws(box.row))
        dice = next((dice for dice in worthy if variant.scorer.score(box.row, dice, roll, served).points), None)
        position = maker.open_up(box)
        if position and roll > maker.rolls_allowed(position):
            position = with_more_rolls(maker, box, roll, maker.start)
        if dice and position and (turn := maker.turn(position, Throw(dice, roll, None, served), box)):
            turns.append(turn)
    return sorted(turns, key=lambda turn: -turn.before.card.open_boxes)


def with_more_rolls(maker: CardMaker, box: Box, roll: int, start: Position) -> Position | None:
    """Fills other boxes on a first roll until rolls are saved, or the last turn has come."""
    position, throws = start, [throw._replace(roll=1, served=False) for throw in spread(list(maker.throws(box.row)), 4)]
    while roll > maker.rolls_allowed(position):
        turns = (turn for throw in throws for turn in maker.turns(position, throw))
        turn = next((turn for turn in turns if turn.placement.box is not box and not turn.placement.wins), None)
        if turn is None:
            return None
        position = maker.after(turn)
    return maker.open_up(box, position)
