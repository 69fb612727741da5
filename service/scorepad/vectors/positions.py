"""Reaching a card that holds given points. It is done by legal play, so every such card is valid."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import final

from scorepad.output.results import scorecard_json
from scorepad.rules.cards import Card
from scorepad.rules.parts import Box, Dice, Ending
from scorepad.rules.placements import Placement, Throw, placements, write
from scorepad.rules.scoring import on_roll
from scorepad.rules.variant import Variant
from scorepad.vectors.lines import Fields

Target = Mapping[Box, int | None]
"""What some boxes are to hold. None stands for any score, and 0 is then tried first."""


@final
@dataclass(frozen=True, eq=False, slots=True)
class Position:
    """A card, with the turn that led to it."""

    card: Card
    rolls_in_hand: int  # spare or saved
    last: "LegalTurn | None" = None

    def turns(self) -> list["LegalTurn"]:
        """Returns the turns that led to this card, in order."""
        turns, last = [], self.last
        while last:
            turns.append(last)
            last = last.before.last
        return turns[::-1]


@final
@dataclass(frozen=True, eq=False, slots=True)
class LegalTurn:
    before: Position
    throw: Throw
    placement: Placement


def every_ending(variant: Variant) -> list[Ending]:
    """Returns each way to end a turn, whether or not the game cares. The most ordinary come first."""
    usual = variant.max_rolls
    rolls = [*range(usual, 0, -1), *range(usual + 1, max(variant.most_rolls, *variant.roll_numbers) + 1)]
    return [*map(Ending, rolls), *(Ending(roll, True) for roll in rolls if roll > 1)]


def throw_json(variant: Variant, throw: Throw) -> Fields:
    fields: Fields = {"dice": list(throw.dice), "roll": throw.roll}
    if throw.served or variant.asks_if_served:
        fields["served"] = throw.served
    if throw.announced:
        fields["announced"] = throw.announced.id
    return fields


def card_json(variant: Variant, card: Card) -> Fields:
    scorecard: Fields = scorecard_json(variant, None, card)
    if card.win and card.win.dice:
        scorecard["boxes"][card.win.box.id]["dice"] = list(card.win.dice)
    return scorecard


def turn_json(variant: Variant, turn: LegalTurn) -> Fields:
    scorecard = card_json(variant, turn.before.card)
    return {"scorecard": scorecard, **throw_json(variant, turn.throw), "box": turn.placement.box.id}


class CardMaker:
    """Plays one player's game with whatever dice it needs. A method that cannot do what is asked returns None."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.start = Position(Card.new(variant), variant.spare_rolls)
        self.endings = every_ending(variant)
        self._throws = [self._throws_by_points(row) for row in variant.rows.values()]
        self._scores = {box: self._ordinary_scores(box) for box in variant.boxes.values()}

    def scores(self, box: Box) -> list[int]:
        """Returns what the box can be given in any turn without a joker or a win, ascending."""
        return self._scores[box]

    def highest(self, box: Box) -> int | None:
        return max(self._scores[box], default=None)

    def lowest(self, box: Box) -> int | None:
        return min(self._scores[box], default=None)

    def throws(self, row: int, points: int | None = None) -> Iterable[Throw]:
        """Returns a throw for each way to score these points in a category; or to score any, those nearest 0 first."""
        return chain(*self._throws[row].values()) if points is None else self._throws[row].get(points, ())

    def rolls_allowed(self, position: Position) -> int:
        usual = self.variant.rolls_in_turn(position.card.open_boxes)
        return usual + (position.rolls_in_hand if self.variant.save_rolls else bool(position.rolls_in_hand))

    def turn(self, position: Position, throw: Throw, box: Box) -> LegalTurn | None:
        """Returns the turn that writes this throw in the box, which is announced if it must be."""
        if position.card.points_in(box) is not None or throw.roll > self.rolls_allowed(position):
            return None
        if not self.variant.columns[box.column].is_open_after(throw.roll):
            throw = throw._replace(announced=box)
        legal = placements(self.variant, position.card, throw, only=box)
        return LegalTurn(position, throw, legal[0]) if legal else None

    def turns(self, position: Position, throw: Throw) -> list[LegalTurn]:
        """Returns a turn for each box that is open to the throw."""
        legal = placements(self.variant, position.card, throw) if throw.roll <= self.rolls_allowed(position) else []
        return [LegalTurn(position, throw, placement) for placement in legal]

    def turn_worth(self, position: Position, box: Box, points: int | None) -> LegalTurn | None:
        """Returns a turn whose dice are worth these points, even if some other box makes this one take 0."""
        pays_for = self.variant.columns[box.column].pays_for
        throws = (throw for throw in self.throws(box.row, points) if pays_for(throw.roll, throw.served))
        return next(filter(None, (self.turn(position, throw, box) for throw in throws)), None)

    def after(self, turn: LegalTurn) -> Position:
        before, roll = turn.before, turn.throw.roll
        usual = self.variant.rolls_in_turn(before.card.open_boxes)
        spares_spent = 1 if roll > usual else 0
        gained = usual - roll if self.variant.save_rolls else -spares_spent
        return Position(write(before.card, turn.throw, turn.placement), before.rolls_in_hand + gained, turn)

    def reach(self, target: Target, start: Position | None = None, keep_open: Collection[Box] = ()) -> Position | None:
        """Fills the boxes of the target, and any others that must come before them."""
        position: Position | None = start or self.start
        for box in sorted(target, key=lambda box: box.row == self.variant.extra_row):  # so that no roll is an extra one
            position = position and self._fill(position, box, target, {*keep_open})
        return position

    def open_up(self, box: Box, start: Position | None = None) -> Position | None:
        """Fills what must come before the box can score."""
        position = start or self.start
        if position.card.points_in(box) is not None:
            return None
        return self._prepare(position, box, {box: 1}, {box}) or self._prepare(position, box, {}, {box})

    def _fill(self, position: Position, box: Box, target: Target, waiting: set[Box]) -> Position | None:
        if position.card.points_in(box) is not None:
            return position
        ready = None if box in waiting else self._prepare(position, box, target, waiting | {box})
        if ready is None:
            return None
        points = target.get(box)
        for throw in self.throws(box.row, points or None):  # any throw may come to 0
            turn = self.turn(ready, throw, box)
            if turn and not turn.placement.wins and points in (None, turn.placement.points):
                return self.after(turn)
        return None

    def _prepare(self, position: Position, box: Box, target: Target, waiting: set[Box]) -> Position | None:
        """Fills the boxes that the column puts first, and if the box is to score, the one that it requires."""
        earlier = self._earlier_boxes(position.card, box, waiting)
        if target.get(box) and (required := self.variant.required_box(box)):
            earlier.append(required)
            link: Box | None = required
            while link:
                if target.get(link) is None:
                    target = {**target, link: self.highest(link)}
                link = self.variant.required_box(link)
        ready: Position | None = position
        for other in earlier:
            ready = ready and self._fill(ready, other, target, waiting)
        return ready

    def _earlier_boxes(self, card: Card, box: Box, waiting: set[Box]) -> list[Box]:
        column, boxes = self.variant.columns[box.column], self.variant.grid[box.column]
        paths = column.paths or [[(row,) for row in self.variant.fill_order(box.column)]]
        ways = [
            [boxes[row] for row in chain(*path[:index]) if card.points[box.column][row] is None]
            for path in paths
            for index, step in enumerate(path)
            if box.row in step
        ]
        return min(ways, key=lambda way: (not waiting.isdisjoint(way), len(way)), default=[])

    def _throws_by_points(self, row: int) -> dict[int, list[Throw]]:
        """Returns a category's throws by their points. Those that win, or may be extra rolls, come last in a list."""
        variant = self.variant
        unlike: dict[object, Dice] = {}
        for dice in variant.scorer.hands():
            scores = variant.scorer.scores(dice)
            unlike.setdefault((scores[row], variant.extra_row is not None and scores[variant.extra_row]), dice)
        found: dict[int, dict[tuple[bool, bool, int], Throw]] = {}
        for dice in unlike.values():
            for place, (roll, served) in enumerate(self.endings):
                if variant.asks_if_served or not served:
                    score = on_roll(variant.scorer.scores(dice)[row], roll, served)
                    oddness = score.wins, variant.meets_extra_category(dice, roll, served), place
                    found.setdefault(score.points, {}).setdefault(oddness, Throw(dice, roll, None, served))
        return {points: [found[points][key] for key in sorted(found[points])] for points in sorted(found, key=abs)}

    def _ordinary_scores(self, box: Box) -> list[int]:
        variant, scores = self.variant, set()
        for dice, roll, _, served in self.throws(box.row):
            score = variant.scorer.score(box.row, dice, roll, served)
            if roll <= variant.max_rolls and not variant.columns[box.column].pays_for(roll, served):
                scores.add(0)
            elif roll <= variant.max_rolls and not score.wins:
                scores.add(score.points)
        return sorted(scores)
