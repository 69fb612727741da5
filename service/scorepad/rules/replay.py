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
    rolls: Sequence[Dice] = ()  # where the turn lists them
    keeps: Sequence[Dice] = ()  # between those rolls


class PlayedTurn(NamedTuple):
    player: str
    placement: Placement
    gain: int
    total: int
    before: Card
    throw: Throw
    rolls_allowed: int
    rolls_left: int


class Replay(NamedTuple):
    standings: Standings
    turns: list[PlayedTurn]
    round: int
    next_player: str | None
    next_rolls: int | None
    findings: list[Finding]


class _Seat:
    def __init__(self, player: str, card: Card, total: int) -> None:
        self.player = player
        self.card = card
        self.total = total
        self.saved_rolls = 0


def replay(variant: Variant, players: Sequence[str], turns: Sequence[Turn]) -> Replay:
    """Play the turns in order, and stop before the first illegal one."""
    new_card = Card.new(variant)
    opening_total = add_card(variant, new_card).total
    seats = [_Seat(player, new_card, opening_total) for player in players]
    played: list[PlayedTurn] = []
    findings = []
    over = False
    for number, turn in enumerate(turns):
        seat = seats[number % len(seats)]
        try:
            done = _play(variant, seat, turn, over)
        except Problem as illegal:
            [defect] = illegal.defects
            findings.append(Finding(defect.code, defect.detail, ("turns", number, *defect.path), turn.box))
            break
        placement = done.placement
        if turn.points not in (None, placement.points):
            detail = f"These dice score {placement.points} in {turn.box.id}, not {turn.points}."
            path = ("turns", number, "points")
            findings.append(Finding("points_mismatch", detail, path, turn.box, turn.points, placement.points))
        played.append(done)
        over = placement.wins or len(played) == len(seats) * len(variant.boxes)

    standings = rank(variant, [Result(seat.player, seat.card, add_card(variant, seat.card)) for seat in seats])
    rounds_done, next_seat = divmod(len(played) - over, len(seats))
    next_player = None if over else players[next_seat]
    next_rolls = None if over else variant.max_rolls + seats[next_seat].saved_rolls
    return Replay(standings._replace(valid=not findings), played, rounds_done + 1, next_player, next_rolls, findings)


def _play(variant: Variant, seat: _Seat, turn: Turn, over: bool) -> PlayedTurn:
    if over:
        raise Problem.of("game_over", "The game ended before this turn.")
    if turn.player not in (None, seat.player):
        raise Problem([Defect("out_of_turn", f"It is the turn of {quote(seat.player)}.", ("player",))], status=422)
    allowed = variant.max_rolls + seat.saved_rolls
    if turn.roll is not None and turn.roll > allowed:
        detail = f"The turn takes {turn.roll} rolls, but the player has {counted(allowed, 'roll')}."
        raise Problem.of("too_many_rolls", detail, "rolls" if turn.rolls else "roll")

    throw = Throw(turn.dice, turn.roll or variant.max_rolls, turn.announced, bool(turn.served))
    placement = place(variant, seat.card, throw, turn.box)
    if turn.points not in (None, placement.points):
        throw, placement = _throw_that_gives_the_points(variant, seat.card, turn, allowed) or (throw, placement)

    [gain] = gains(variant, seat.card, [placement])
    # Rolls are left over only where the turn says how many it took.
    rolls_left = allowed - (turn.roll or max(throw.roll, variant.max_rolls))
    played = PlayedTurn(seat.player, placement, gain, seat.total + gain, seat.card, throw, allowed, rolls_left)
    seat.card, seat.total = write(seat.card, throw, placement), played.total
    if variant.save_rolls:
        seat.saved_rolls = rolls_left
    return played


def _throw_that_gives_the_points(
    variant: Variant, card: Card, turn: Turn, allowed: int
) -> tuple[Throw, Placement] | None:
    """Whatever the turn leaves open may have been otherwise: its roll, whether it was served, and the dice chosen."""
    entry = Entry(turn.points, turn.dice, turn.roll, turn.served)
    for dice, (roll, served) in product(possible_dice(variant, entry), possible_endings(variant, entry)):
        throw = Throw(dice, roll, turn.announced, served)
        for placement in placements(variant, card, throw, only=turn.box) if roll <= allowed else ():
            if placement.points == turn.points:
                return throw, placement
    return None
