"""Games that use all the rolls that a turn has, or one more. Only a replay counts saved and spare rolls."""

from collections.abc import Iterator

from scorepad.english import counted
from scorepad.rules.placements import Throw
from scorepad.vectors.lines import ROLLS, Fields, Question
from scorepad.vectors.positions import CardMaker, LegalTurn, Position, throw_json
from scorepad.vectors.sampling import spread


def roll_edges(maker: CardMaker) -> Iterator[Question]:
    variant = maker.variant
    last = len(variant.boxes) - 1
    spares = variant.spare_rolls
    looks_at = sorted({0, 1, 2, 3, spares - 1, spares, spares + 1, last - 1, last} & set(range(last + 1)))
    # Rolling to the limit spends each spare roll. Stopping at once saves rolls. Doing both in turn does both.
    habits = [(True,), (False,), (False, True)] if variant.save_rolls or spares else [(True,)]
    for habit in habits:
        position = maker.start
        for number in range(last + 1):
            allowed = maker.rolls_allowed(position)
            turn = _any_turn(maker, position, allowed if habit[number % len(habit)] else 1)
            if turn is None:
                break
            if number in looks_at:
                yield from _at_the_limit(maker, position, number, allowed)
            position = maker.after(turn)


def _at_the_limit(maker: CardMaker, position: Position, number: int, allowed: int) -> Iterator[Question]:
    played = [_turn_json(maker, turn) for turn in position.turns()]
    yield Question("replay", {"turns": played}, ROLLS, f"turn {number + 1} is next")
    if turn := _any_turn(maker, position, allowed):
        for roll in (allowed, allowed + 1):
            turns = [*played, _turn_json(maker, turn) | {"roll": roll}]
            yield Question("replay", {"turns": turns}, ROLLS, f"turn {number + 1} takes {counted(roll, 'roll')}")


def _any_turn(maker: CardMaker, position: Position, roll: int) -> LegalTurn | None:
    variant = maker.variant
    hands = spread([throw.dice for throw in maker.throws(0)], 8)
    for column, boxes, held in zip(variant.columns, variant.grid, position.card.points, strict=True):
        for row in column.next_rows(held):
            for dice in hands:
                turn = maker.turn(position, Throw(dice, roll), boxes[row])
                if turn and not turn.placement.wins:
                    return turn
    return None


def _turn_json(maker: CardMaker, turn: LegalTurn) -> Fields:
    return throw_json(maker.variant, turn.throw) | {"box": turn.placement.box.id}
