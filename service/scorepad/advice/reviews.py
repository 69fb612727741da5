"""What each decision of a played game cost against the best one."""

from collections.abc import Iterator, Sequence

from scorepad.advice.advising import Adviser
from scorepad.advice.guides import guide_for
from scorepad.advice.outlooks import late_bound
from scorepad.advice.results import Choice, Decision, Keep, Review, ReviewedPlayer, ReviewedTurn
from scorepad.advice.work import MOST_WORK_IN_A_REVIEW, extent_of, work_of_one_turn
from scorepad.english import counted
from scorepad.problems import Problem
from scorepad.rules.placements import Placement, Throw
from scorepad.rules.replay import PlayedTurn, Turn, replay
from scorepad.rules.variant import Variant

_LATE_ROUNDS = 20
_LATE_SOLVES_PER_PLAYER = 4  # with the attempts before the first that fits


def review(variant: Variant, players: Sequence[str], turns: Sequence[Turn]) -> Review:
    """Up to the first illegal turn, as in a replay."""
    played = replay(variant, players, turns)
    _check_length(variant, len(players), played.turns)
    # Player by player, so that each one's last turns share a table.
    by_player = sorted(range(len(played.turns)), key=lambda number: number % len(players))
    reviewed = {number: _review_turn(variant, turns[number], played.turns[number]) for number in by_player}
    in_order = [reviewed[number] for number in sorted(reviewed)]
    summaries = []
    for seat, result in enumerate(played.standings.results):
        own = in_order[seat :: len(players)]
        loss = _sum([turn.loss for turn in own])
        summaries.append(ReviewedPlayer(players[seat], result.totals.total, loss, all(turn.exact for turn in own)))
    return Review(summaries, in_order, played.findings, played.standings.complete)


def _check_length(variant: Variant, players: int, turns: Sequence[PlayedTurn]) -> None:
    if not turns:
        return
    Adviser(variant, turns[0].before, 0, variant.max_rolls - 1)  # it refuses a game that is too large for any advice
    work = 0
    if not guide_for(variant).whole:
        rounds = -(-len(turns) // players)
        late_rounds = max(rounds - len(variant.boxes) + _LATE_ROUNDS, 0)
        work = players * late_bound(variant).work * min(late_rounds, _LATE_SOLVES_PER_PLAYER)
    for turn in turns:
        rolls_left = turn.rolls_allowed - 1
        work += work_of_one_turn(variant, extent_of(variant, turn.before, rolls_left), rolls_left)
        if work > MOST_WORK_IN_A_REVIEW:
            detail = (
                f"A review of {counted(len(turns), 'turn')} of this game is past the limit of "
                f"{MOST_WORK_IN_A_REVIEW // 10**9} billion steps. Review each player's turns as a game of their own."
            )
            raise Problem.of("review_too_long", detail, "turns")


def _review_turn(variant: Variant, turn: Turn, played: PlayedTurn) -> ReviewedTurn:
    adviser = Adviser(variant, played.before, played.total - played.gain, played.rolls_allowed - 1)
    decisions = [*_keeps_judged(adviser, turn, played), _box_judged(variant, adviser, turn, played)]
    return ReviewedTurn(played.player, decisions, _sum([each.chosen.loss for each in decisions]), adviser.exact)


def _keeps_judged(adviser: Adviser, turn: Turn, played: PlayedTurn) -> Iterator[Decision]:
    for index, kept in enumerate(turn.keeps):
        is_first = index == 0
        served = not is_first and not turn.keeps[index - 1]
        throw = Throw(turn.rolls[index], index + 1, None if is_first else turn.announced, served)
        choices = adviser.choices(throw, played.rolls_allowed - throw.roll)
        move = Keep(kept, turn.announced if is_first else None)
        yield Decision(throw, next(choice for choice in choices if choice.move == move), choices[0])


def _box_judged(variant: Variant, adviser: Adviser, turn: Turn, played: PlayedTurn) -> Decision:
    """Rolling again is among the choices only where the turn shows that it was possible, and with which dice."""
    throw = played.throw._replace(dice=turn.dice, announced=turn.announced if played.throw.roll > 1 else None)
    may_roll = turn.roll is not None and len(turn.dice) == variant.dice
    rolls_left = played.rolls_left
    choices = adviser.choices(throw, rolls_left, may_roll=may_roll)
    chosen = next((choice for choice in choices if choice.move == played.placement), None)
    if chosen is None:  # of more dice than count, the player chose others than the rules prefer
        expected = adviser.after(played.placement, rolls_left)
        plain = (choice for choice in choices if not (isinstance(choice.move, Placement) and choice.move.wins))
        chosen = Choice(played.placement, expected, max(_sum([next(plain, choices[0]).expected_total, -expected]), 0.0))
    return Decision(throw, chosen, choices[0])


def _sum(losses: Sequence[float]) -> float:
    return sum(round(loss * 1000) for loss in losses) / 1000
