"""Seeking an order of play that ends in one given card. It knows every rule, but its time may grow exponentially.

The points of each box are fixed beforehand, so a position is just the boxes that are still to be filled, and how many
extra bonuses they must yet earn.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from typing import NamedTuple

from scorepad.rules.audit.budget import Budget
from scorepad.rules.audit.readings import CardReadings, JokerSituation, Reading, Timing, group_of
from scorepad.rules.jokers import PAID_EXTRA, Openings, extra_standing
from scorepad.rules.parts import Box, ColumnPoints, holds_points
from scorepad.rules.variant import Variant

_STEPS_PER_BOX = 2

ExtraCounter = tuple[int, bool]
"""Where extras are counted: a column, and whether dice or a stated count show them."""


class Goal(NamedTuple):
    """A card to be reached."""

    readings: CardReadings  # those of one box all have the same points
    counters: Mapping[Box, ExtraCounter]  # where each box counts the bonus that it earns
    counts: Mapping[ExtraCounter, int]  # what the counters must come to; one that is missing may come to anything
    last: Box | None = None  # a box that must be filled last


class _PartlyPlayed(NamedTuple):
    waiting: frozenset[Box]
    owed: tuple[int, ...]  # for each of the goal's counts


def can_be_played(variant: Variant, goal: Goal, budget: Budget) -> bool:
    playout = _Playout(variant, goal)
    untried = [_PartlyPlayed(frozenset(goal.readings), tuple(goal.counts.values()))]
    seen = set(untried)
    while untried:
        position = untried.pop()
        if not position.waiting and not any(position.owed):
            return True
        budget.spend(1 + _STEPS_PER_BOX * len(position.waiting))
        for following in reversed(playout.moves(position)):
            if following not in seen:
                seen.add(following)
                untried.append(following)
    return False


class _Playout:
    """What holds throughout the search for one goal."""

    def __init__(self, variant: Variant, goal: Goal) -> None:
        self.variant, self.readings, self._last = variant, goal.readings, goal.last
        self.points = {box: options[0].points for box, options in goal.readings.items()}
        self.extra_boxes = [box for box in variant.boxes.values() if box.row == variant.extra_row]
        self.is_paid = extra_standing(variant, *self.held(frozenset())) == PAID_EXTRA
        numbers = {counter: number for number, counter in enumerate(goal.counts)}
        self._counters = {box: numbers.get(goal.counters[box]) for box in goal.readings}

        required = {variant.required_box(box) for box in goal.readings}
        # When these are filled changes what another box can score, whatever the joker's places.
        self._affect_others = {
            box
            for box in goal.readings
            if box in required or box.row == variant.extra_row or box.row in variant.layout.partners
        }
        self._depend_on_open_boxes = {
            box for box, options in goal.readings.items() if any(each.situations for each in options)
        }
        self._in_any_order = {
            box
            for box in variant.boxes.values()
            if variant.columns[box.column].is_free or variant.columns[box.column].is_announced
        }
        # These can keep their group open for as long as a joker needs it.
        self._can_stay_open = {box for box in self._in_any_order if box not in goal.readings or self._can_wait(box)}

    def _can_wait(self, box: Box) -> bool:
        """Tells whether the box can be filled at any time, to the same effect."""
        is_loose = box not in self._affect_others and box is not self._last and not box.category.requires
        options = self.readings[box]
        return is_loose and options[0].timing is Timing.ANY and not (self.is_paid and options[-1].earns)

    def held(self, waiting: frozenset[Box]) -> list[ColumnPoints]:
        return [tuple(None if box in waiting else self.points.get(box) for box in boxes) for boxes in self.variant.grid]

    def moves(self, position: _PartlyPlayed) -> list[_PartlyPlayed]:
        """Returns the positions that are worth trying after this one, the likeliest first."""
        waiting, owed = position
        card = _PartlyFilledCard(self, waiting)
        may_earn = self._may_earn(card, position)
        if may_earn is None:
            return []
        ready = [box for box in card.open_boxes if box in waiting and (box is not self._last or len(waiting) == 1)]
        ways = {box: card.ways_to_fill(box) for box in ready}
        idle = [box for box in ready if False in ways[box] and box not in may_earn and box not in self._affect_others]
        if harmless := self._unseen_by_jokers(idle, card):
            return [_PartlyPlayed(waiting.difference(harmless), owed)]

        moves = []
        for box, earns in [(each, earns) for each in ready for earns in ways[each]]:
            counter = self._counters[box] if earns else None
            if counter is None or owed[counter]:
                left = tuple(count - (number == counter) for number, count in enumerate(owed))
                urgency = earns, box.row == self.variant.extra_row, self.readings[box][0].timing is not Timing.ANY
                moves.append((urgency, _PartlyPlayed(waiting - {box}, left)))
        return [following for _, following in sorted(moves, key=lambda move: move[0], reverse=True)]

    def _may_earn(self, card: "_PartlyFilledCard", position: _PartlyPlayed) -> set[Box] | None:
        """Returns the boxes that may still earn a bonus that is owed, or None if the goal is out of reach."""
        fewest, most, found = [0] * len(position.owed), [0] * len(position.owed), set()
        for box in position.waiting:
            earnings = {self.is_paid and each.earns for each in self.readings[box] if card.may_yet_allow(each)}
            if not earnings:
                return None
            if (counter := self._counters[box]) is not None and True in earnings:
                fewest[counter] += False not in earnings
                most[counter] += 1
                found.update([box] if position.owed[counter] else [])
        is_in_reach = all(low <= count <= high for low, count, high in zip(fewest, position.owed, most, strict=True))
        return found if is_in_reach else None

    def _unseen_by_jokers(self, boxes: list[Box], card: "_PartlyFilledCard") -> list[Box]:
        """Returns those of these boxes that can all be filled now without changing what any joker will find open."""
        if self._depend_on_open_boxes.isdisjoint(card.waiting):
            return boxes
        staying_open = {self._as_a_joker_sees(box): box for box in card.open_boxes if box in self._can_stay_open}
        return [
            box
            for box in boxes
            if (box in self._in_any_order and staying_open.get(self._as_a_joker_sees(box), box) is not box)
            or self._opens_one_of_its_group(box)
        ]

    def _as_a_joker_sees(self, box: Box) -> tuple[int, bool]:
        """Returns all that matters to a joker about an open box: its group, and whether its column is announced."""
        return group_of(box), self.variant.columns[box.column].is_announced

    def _opens_one_of_its_group(self, box: Box) -> bool:
        """Tells whether filling the box opens the next one of an ordered column, and that is of the same group."""
        rows = self.variant.fill_order(box.column)
        if not rows or box.row == rows[-1]:
            return False
        return group_of(self.variant.grid[box.column][rows[rows.index(box.row) + 1]]) == group_of(box)


class _PartlyFilledCard:
    """The card of one position."""

    def __init__(self, playout: _Playout, waiting: frozenset[Box]) -> None:
        self._playout, self._variant, self.waiting = playout, playout.variant, waiting
        self._held = playout.held(waiting)
        self._is_late = bool(playout.extra_boxes) and all(self._in(box) is not None for box in playout.extra_boxes)
        columns = list(zip(self._variant.columns, self._variant.grid, self._held, strict=True))
        self.open_boxes = [boxes[row] for column, boxes, held in columns for row in column.next_rows(held)]
        unannounced = (box for box in self.open_boxes if not self._variant.columns[box.column].is_announced)
        self._after_a_first_roll = self._openings_by_face({box.row for box in self.open_boxes})
        self._after_a_later_roll = self._openings_by_face({box.row for box in unannounced})
        empty_rows = {row for held in self._held for row, points in enumerate(held) if points is None}
        self._at_most = self._openings_by_face(empty_rows)

    def _openings_by_face(self, rows: set[int]) -> Callable[[int], Openings]:
        return cache(partial(Openings.among, self._variant, open_rows=rows))

    def _in(self, box: Box) -> int | None:
        return self._held[box.column][box.row]

    def may_yet_allow(self, reading: Reading) -> bool:
        """Tells whether a box can still get this reading later on.

        It cannot if the reading must come before the extra category is full and that is full, or needs an open group
        that is full.
        """
        if reading.needs_open:
            return any(situation.openings.is_within(self._at_most(situation.face)) for situation in reading.situations)
        return not (reading.timing is Timing.EARLY and self._is_late)

    def ways_to_fill(self, box: Box) -> list[bool]:
        """Returns, for each way in which an open box can get its points now, whether that earns the bonus."""
        options = self._playout.readings[box]
        return sorted({self._playout.is_paid and each.earns for each in options if self._allows(box, each)})

    def _allows(self, box: Box, reading: Reading) -> bool:
        if reading.timing is (Timing.EARLY if self._is_late else Timing.EXTRA):
            return False
        if reading.situations and not any(
            situation.openings in self._met_by(box, situation) for situation in reading.situations
        ):
            return False
        required = self._variant.required_box(box)
        if required and reading.unmet == holds_points(self._in(required)):
            return False
        partner = self._variant.layout.partners.get(box.row)
        if partner is None or reading.unmet:
            return True
        if reading.beaten_at is not None:
            return self._variant.is_beaten(box.row, reading.beaten_at, self._held[box.column][partner])
        is_void_anyway = not reading.points and not reading.wins
        return is_void_anyway or not self._variant.is_beaten(box.row, reading.points, self._held[box.column][partner])

    def _met_by(self, box: Box, situation: JokerSituation) -> Iterator[Openings]:
        """Yields the kinds of box that a joker can find open in a turn that ends in this box."""
        is_announced = self._variant.columns[box.column].is_announced
        if is_announced:
            yield Openings.among(self._variant, situation.face, [box.row])
        if situation.is_first_roll:
            yield self._after_a_first_roll(situation.face)
        elif not is_announced:
            yield self._after_a_later_roll(situation.face)
