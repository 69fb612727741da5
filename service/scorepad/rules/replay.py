"""Replaying a match turn by turn. Every move is checked as it is made, so no card needs an audit."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from scorepad.english import counted, quote
from scorepad.problems import Defect, Problem
from scorepad.rules.cards import Card, Entry, possible_dice, possible_endings
from scorepad.rules.findings import Finding
from scorepad.rules.parts import Box, Dice
from scorepad.rules.placements import Placement, Throw, gains, place, placements, write
from scorepad.rules.standings import Result, Standings, rank
from scorepad.rules.totals import add_card
from scorepad.rules.variant import Variant


class Turn(NamedTuple):
    box: Box
    dice: Dice
    roll: int | None = None
    player: str | None = None
    points: int | None = None
    announced: Box | None = None
    served: bool | None = None
    rolls: Sequence[Sequence[int]] = ()  # where the turn lists them, with the dice in the order sent
    keeps: Sequence[Dice] = ()  # between those rolls
    shown: Sequence[int] = ()  # `dice` in the order sent


class PlayedTurn(NamedTuple):
    player: str
    placement: Placement
    gain: int
    total: int
    before: Card
    throw: Throw
    rolls_allowed: int  # a spare roll included
    rolls_left: int
    spare_rolls: int  # how many the player had before the turn


class Replay(NamedTuple):
    standings: Standings
    turns: list[PlayedTurn]
    round: int
    next_player: str | None
    next_rolls: int | None
    findings: list[Finding]


class _Seat:
    """One player's card and rolls, as the match goes on."""

    def __init__(self, variant: Variant, player: str, card: Card, total: int) -> None:
        self._variant = variant
        self.player = player
        self.card = card
        self.total = total
        self.open_boxes = len(variant.boxes)
        self.saved_rolls = 0
        self.spare_rolls = variant.spare_rolls

    @property
    def usual_rolls(self) -> int:
        """Those of the coming turn, without spare or saved ones."""
        return self._variant.rolls_in_turn(self.open_boxes)

    @property
    def rolls_allowed(self) -> int:
        return self.usual_rolls + self.saved_rolls + bool(self.spare_rolls)


def replay(variant: Variant, players: Sequence[str], turns: Sequence[Turn]) -> Replay:
    """Plays the turns in order, and stops before the first illegal one."""
    new_card = Card.new(variant)
    opening_total = add_card(variant, new_card).total
    seats = [_Seat(variant, player, new_card, opening_total) for player in players]
    played: list[PlayedTurn] = []
    findings = []
    over = False
    for number, turn in enumerate(turns):
        seat = seats[number % len(seats)]
        try:
            done = _play(variant, seat, turn, over)
        except Problem as illegal:
            [defect] = illegal.defects
            finding = Finding(defect.code, defect.detail, ("turns", number, *defect.path), turn.box)
            findings.append(finding.with_facts(**defect.facts))
            break
        placement = done.placement
        if turn.points not in (None, placement.points):
            detail = f"These dice score {placement.points} in {turn.box.id}, not {turn.points}."
            path = ("turns", number, "points")
            findings.append(Finding("points_mismatch", detail, path, turn.box, turn.points, placement.points))
        played.append(done)
        over = placement.wins or len(played) == len(seats) * len(variant.boxes)

    standings = rank(variant, [Result(seat.player, seat.card, add_card(variant, seat.card)) for seat in seats])
    current_turn = len(played) - 1 if over else len(played)  # a match that is over stays in its last round
    rounds_done, next_seat = divmod(current_turn, len(seats))
    next_player = None if over else players[next_seat]
    next_rolls = None if over else seats[next_seat].rolls_allowed
    return Replay(standings._replace(valid=not findings), played, rounds_done + 1, next_player, next_rolls, findings)


def _play(variant: Variant, seat: _Seat, turn: Turn, over: bool) -> PlayedTurn:
    if over:
        raise Problem.of("game_over", "The game ended before this turn.", legal=())
    if turn.player not in (None, seat.player):
        defect = Defect("out_of_turn", f"It is the turn of {quote(seat.player)}.", ("player",))
        raise Problem([defect.with_facts(next_player=seat.player)], status=422)
    usual, allowed = seat.usual_rolls, seat.rolls_allowed
    if turn.roll is not None and turn.roll > allowed:
        detail = f"The turn takes {turn.roll} rolls, but the player has {counted(allowed, 'roll')}."
        raise Problem.of("too_many_rolls", detail, "rolls" if turn.rolls else "roll", written=turn.roll, limit=allowed)

    throw = Throw(turn.dice, turn.roll or min(variant.max_rolls, usual), turn.announced, bool(turn.served))
    placement = place(variant, seat.card, throw, turn.box)
    if turn.points not in (None, placement.points):
        throw, placement = _throw_that_gives_the_points(variant, seat, turn) or (throw, placement)

    [gain] = gains(variant, seat.card, [placement])
    # Rolls are left over only where the turn says how many it took.
    rolls_left = allowed - (turn.roll or max(throw.roll, usual))
    total = seat.total + gain
    played = PlayedTurn(seat.player, placement, gain, total, seat.card, throw, allowed, rolls_left, seat.spare_rolls)
    seat.card, seat.total = write(seat.card, throw, placement), total
    seat.open_boxes -= 1
    if variant.save_rolls:
        seat.saved_rolls = rolls_left
    elif throw.roll > usual:
        seat.spare_rolls -= 1
    return played


def _throw_that_gives_the_points(variant: Variant, seat: _Seat, turn: Turn) -> tuple[Throw, Placement] | None:
    """Returns a throw that gives the turn's written points, with its placement, if there is one.

    It tries whatever the turn leaves unsaid: its roll, whether it was served, and which dice were scored.
    """
    entry = Entry(turn.points, turn.dice, turn.roll, turn.served)
    endings = [ending for ending in possible_endings(variant, entry) if ending.roll <= seat.rolls_allowed]
    if seat.spare_rolls:  # none is spent unless the points show it
        endings.sort(key=lambda ending: ending.roll > seat.usual_rolls)
    for dice, (roll, served) in product(possible_dice(variant, entry), endings):
        throw = Throw(dice, roll, turn.announced, served)
        for placement in placements(variant, seat.card, throw, only=turn.box):
            if placement.points == turn.points:
                return throw, placement
    return None
