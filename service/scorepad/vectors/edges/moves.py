"""Moves that are refused, each beside one that is legal."""

from collections.abc import Iterable, Iterator
from itertools import product

from scorepad.english import counted
from scorepad.problems import Problem
from scorepad.rules.dice import DiceSet
from scorepad.rules.jokers import kind_of
from scorepad.rules.parts import Box, Dice
from scorepad.rules.placements import place
from scorepad.rules.variant import Variant
from scorepad.vectors.edges import EdgeTurn
from scorepad.vectors.lines import DICE, JOKER, OPEN_BOXES, ROLLS, Fields, Question, column_rule
from scorepad.vectors.positions import CardMaker, LegalTurn, card_json, turn_json

_MOST_ALIKE = 3  # refusals for one reason
_REASONS = {
    "box_filled": "is filled",
    "joker_forced": "is closed to this joker",
    "out_of_order": "is not next",
    "not_announced": "was not announced",
}


def move_edges(maker: CardMaker, edges: Iterable[EdgeTurn]) -> Iterator[Question]:
    turns = sorted((edge.turn for edge in edges if edge.turn), key=lambda turn: -turn.before.card.open_boxes)
    yield from _wrong_boxes(maker.variant, turns)
    yield from _wrong_announcements(maker.variant, turns)
    yield from _after_the_end(maker, turns)
    if turns:
        yield from _wrong_throws(maker.variant, turn_json(maker.variant, turns[0]))


def _wrong_boxes(variant: Variant, turns: list[LegalTurn]) -> Iterator[Question]:
    """Yields a few refused boxes for each reason, column and state of the box."""
    counts: dict[object, int] = {}
    for turn in turns:
        card, given, found = turn.before.card, None, set()
        for box in variant.boxes.values():
            held = card.points_in(box)
            kind = kind_of(box.category, turn.throw.dice[0]) if variant.joker and held is None else None
            is_extra = variant.meets_extra_category(turn.throw.dice, turn.throw.roll, turn.throw.served)
            situation = box.column, None if held is None else held != 0, kind, is_extra, bool(turn.throw.announced)
            if situation in found or counts.get(situation, 0) >= _MOST_ALIKE or not (code := _code(variant, turn, box)):
                continue
            found.add(situation)
            counts[situation] = counts.get(situation, 0) + 1
            rules = {"box_filled": OPEN_BOXES, "joker_forced": JOKER}
            rule = rules.get(code, column_rule(variant.columns[box.column]))
            if given is None:
                given = turn_json(variant, turn)
                yield Question("move", given, rule, f"{given['box']} is open to these dice")
            yield Question("move", given | {"box": box.id}, rule, f"{box.id} {_REASONS[code]}")


def _code(variant: Variant, turn: LegalTurn, box: Box) -> str | None:
    try:
        place(variant, turn.before.card, turn.throw, box)
    except Problem as problem:
        return problem.code
    return None


def _wrong_announcements(variant: Variant, turns: list[LegalTurn]) -> Iterator[Question]:
    if not any(column.is_announced for column in variant.columns):
        return
    by_column = {turn.placement.box.column: turn for turn in reversed(turns)}
    for index, turn in sorted(by_column.items()):
        box = turn.placement.box
        given = turn_json(variant, turn) | {"announced": box.id}
        yield Question("move", given, column_rule(variant.columns[index]), f"{box.id} is announced")


def _after_the_end(maker: CardMaker, turns: list[LegalTurn]) -> Iterator[Question]:
    variant = maker.variant
    full = maker.reach(dict.fromkeys(variant.boxes.values()))
    won = {turn.placement.box.category.id: maker.after(turn) for turn in reversed(turns) if turn.placement.wins}
    for rule, position in [(OPEN_BOXES, full), *won.items()]:
        if position and position.last:
            boxes = sorted(variant.boxes.values(), key=lambda box: position.card.points_in(box) is not None)
            given = turn_json(variant, position.last) | {"scorecard": card_json(variant, position.card)}
            given.pop("announced", None)
            yield Question("move", given | {"box": boxes[0].id}, rule, "the game is over")


def _wrong_throws(variant: Variant, legal: Fields) -> Iterator[Question]:
    dice = list(next(iter(variant.scorer.hands())))
    yield Question("move", legal, DICE, "the dice are right")
    for count in sorted({variant.scored_dice - 1, variant.dice - 1, variant.dice + 1} - {0, variant.scored_dice}):
        yield Question("move", legal | {"dice": (dice * 2)[:count]}, DICE, f"the roll has {counted(count, 'die')}")
    for hand in _impossible_hands(variant.dice_set):
        yield Question("move", legal | {"dice": list(hand)}, DICE, "the dice cannot show these faces")
    if not variant.save_rolls:
        roll = variant.most_rolls + 1
        yield Question("move", legal | {"roll": roll}, ROLLS, f"no turn has {roll} rolls")


def _impossible_hands(dice_set: DiceSet) -> Iterable[Dice]:
    """Returns a hand for each way in which one die could have one more face."""
    possible, found = set(dice_set.hands()), []
    faces = sorted({face + step for face in dice_set.faces for step in (-1, 0, 1)} - {-1})
    for kind, face in product(dice_set.kinds, faces):
        if face not in kind:
            others = list(dice_set.by_die)
            others.remove(kind)
            hands = (tuple(sorted((*rest, face))) for rest in (DiceSet(tuple(others)).hands() if others else [()]))
            found.append(next((hand for hand in hands if hand not in possible), None))
    return dict.fromkeys(filter(None, found))
