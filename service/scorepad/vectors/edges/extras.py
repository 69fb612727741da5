"""Turns with an extra roll: on each state of its category, and with each kind of box open or full."""

from collections.abc import Iterator
from itertools import product

from scorepad.english import counted, listed
from scorepad.rules.jokers import kind_of
from scorepad.rules.parts import BOX_KINDS, Box
from scorepad.rules.placements import Throw
from scorepad.vectors.edges import EdgeTurn
from scorepad.vectors.lines import JOKER
from scorepad.vectors.positions import CardMaker, Position, Target
from scorepad.vectors.sampling import spread

_KINDS_IN_WORDS = {"own": "its own face", "faces": "the other faces", "others": "the boxes outside the faces"}
_MOST_THROWS = 20


def extra_edges(maker: CardMaker) -> Iterator[EdgeTurn]:
    variant, throws = maker.variant, extra_throws(maker)
    if not throws:
        return
    bonus_rule = variant.extra_bonus.id if variant.extra_bonus else JOKER
    rule = JOKER if variant.joker else bonus_rule
    for index, (state, target, keep_open) in enumerate(_states(maker)):
        for throw in throws if index == 0 else spread(throws, 2):
            for full, boxes in _full_kinds(maker, throw):
                position = maker.reach({**dict.fromkeys(boxes), **target}, keep_open=keep_open)
                yield from _in_each_kind_of_box(maker, position, throw, rule, f"an extra roll when {state}{full}")
    for column in spread(variant.grid, 3):
        yield from _streak(maker, throws, column, bonus_rule)


def extra_throws(maker: CardMaker) -> list[Throw]:
    """Returns a throw for each hand that meets the extra category."""
    variant = maker.variant
    if variant.extra_row is None:
        return []
    by_dice = {
        dice: Throw(dice, roll, None, served)
        for dice in variant.scorer.hands()
        for roll, served in reversed(maker.endings)
        if variant.meets_extra_category(dice, roll, served)
    }
    return spread(list(by_dice.values()), _MOST_THROWS)


def extra_rolls_in(maker: CardMaker, box: Box) -> Iterator[EdgeTurn]:
    """Yields extra rolls that have this box open, and perhaps no other, however the columns are ordered."""
    for throw, (state, target, keep_open) in product(extra_throws(maker), _states(maker)[:2]):
        for full, boxes in _full_kinds(maker, throw):
            others = {other: None for other in boxes if other is not box}
            position = maker.reach({**others, **target}, keep_open=[box, *keep_open])
            position = position and maker.open_up(box, position)
            turns = maker.turns(position, throw) if position else []
            turn = (position and maker.turn(position, throw, box)) or next(iter(turns), None)
            yield EdgeTurn(JOKER, f"an extra roll when {state}{full}", turn)


def _states(maker: CardMaker) -> list[tuple[str, Target, list[Box]]]:
    """Returns the ways in which the extra category can stand: in words, what its boxes hold, and which stay open."""
    boxes = [box for box in maker.variant.boxes.values() if box.row == maker.variant.extra_row]
    name, scored = boxes[0].category.id, {box: maker.highest(box) for box in boxes}
    zeros: Target = dict.fromkeys(boxes, 0)
    states = [(f"{name} holds points", scored, []), (f"{name} holds 0", zeros, []), (f"{name} is open", {}, boxes)]
    if len(boxes) == 1:
        return states
    for box in spread(boxes, 3):
        others = {other: points for other, points in scored.items() if other is not box}
        states.append((f"only {box.id} holds points", {**zeros, box: scored[box]}, []))
        states += [(f"only {box.id} holds 0", {**others, box: 0}, []), (f"only {box.id} is open", others, [box])]
    return states


def _full_kinds(maker: CardMaker, throw: Throw) -> Iterator[tuple[str, list[Box]]]:
    """Yields each choice of the kinds of box that are full, in words and as boxes."""
    variant = maker.variant
    yield "", []
    if variant.joker is None:
        return
    boxes = [box for box in variant.boxes.values() if box.row != variant.extra_row]
    for flags in list(product((False, True), repeat=len(BOX_KINDS)))[1:]:
        kinds = [kind for kind, is_full in zip(BOX_KINDS, flags, strict=True) if is_full]
        full = [box for box in boxes if kind_of(box.category, throw.dice[0]) in kinds]
        yield f", with {listed(map(_KINDS_IN_WORDS.get, kinds))} full", full
    own = [box for box in boxes if kind_of(box.category, throw.dice[0]) == "own"]
    if len(own) > 1:
        yield ", with its own face full in all but one column", own[:-1]


def _in_each_kind_of_box(
    maker: CardMaker, position: Position | None, throw: Throw, rule: str, edge: str
) -> Iterator[EdgeTurn]:
    turns = maker.turns(position, throw) if position else []
    by_kind = {kind_of(turn.placement.box.category, throw.dice[0]): turn for turn in reversed(turns)}
    return (EdgeTurn(rule, edge, turn) for turn in by_kind.values())


def _streak(maker: CardMaker, throws: list[Throw], column: tuple[Box, ...], rule: str) -> Iterator[EdgeTurn]:
    """Yields one extra roll after another, all in one column. Those that earn the bonus come first."""
    position, count = maker.reach(_states(maker)[0][1]), 0
    while position:
        turns = filter(None, [maker.turn(position, throw, box) for box in column for throw in throws])
        turn = min(turns, key=lambda turn: (turn.placement.wins, not turn.placement.earns_extra), default=None)
        yield EdgeTurn(rule, f"an extra roll after {counted(count, 'other')}", turn)
        position, count = turn and maker.after(turn), count + 1
