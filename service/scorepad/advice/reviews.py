"""What each decision of a played game cost against the best one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from math import ceil

from scorepad.advice.advising import Adviser, advise
from scorepad.advice.keeps import faces_of, keeps_of
from scorepad.advice.lookahead import has_a_whole_table, late_bound
from scorepad.advice.results import JudgedDecision, JudgedMatch, JudgedPlayer, JudgedTurn, Keep, Moment, WeighedMove
from scorepad.advice.solutions import solution_for
from scorepad.advice.work import MOST_WORK_IN_A_REVIEW, remainder_of, slowness, work_of_one_turn
from scorepad.english import counted
from scorepad.problems import Problem
from scorepad.rules.cards import Card
from scorepad.rules.parts import Dice
from scorepad.rules.placements import Placement, Throw
from scorepad.rules.replay import PlayedTurn, Turn, replay
from scorepad.rules.standings import Result
from scorepad.rules.variant import Variant

_LATE_ROUNDS = 20
_LATE_SOLVES_PER_PLAYER = 4  # with the attempts before the first that fits


def review(variant: Variant, players: Sequence[str], turns: Sequence[Turn]) -> JudgedMatch:
    """Judges each decision of a game, up to the first illegal turn."""
    played = replay(variant, players, turns)
    _check_length(variant, len(players), played.turns)
    # Player by player, so that each one's last turns share a table.
    by_player = sorted(range(len(played.turns)), key=lambda number: number % len(players))
    reviewed = {number: _review_turn(variant, number, turns[number], played.turns[number]) for number in by_player}
    in_order = [reviewed[number] for number in sorted(reviewed)]
    summaries = []
    for seat, result in enumerate(played.standings.results):
        own = in_order[seat :: len(players)]
        loss = _sum([turn.loss for turn in own])
        exact = all(turn.exact for turn in own)
        seats_turns = slice(seat, len(in_order), len(players))
        luck = _luck(variant, result, turns[seats_turns], played.turns[seats_turns], loss) if exact else None
        summaries.append(JudgedPlayer(players[seat], result.totals.total, loss, exact, luck))
    return JudgedMatch(summaries, in_order, played.findings, played.standings.complete)


def _luck(
    variant: Variant, now: Result, turns: Sequence[Turn], played: Sequence[PlayedTurn], loss: float
) -> float | None:
    """Returns how many points the dice have brought one player, or None if a keep is unknown. Good luck is above 0."""
    if not turns:
        with suppress(Problem):  # the game may be too large for any advice
            return 0.0 if has_a_whole_table(variant) else None
        return None
    if any(len(turn.keeps) + 1 != (turn.roll or done.rolls_allowed) for turn, done in zip(turns, played, strict=True)):
        return None
    saved = played[-1].rolls_left if variant.save_rolls else 0
    at_first = _expected(variant, played[0].before, played[0].total - played[0].gain, saved_rolls=0)
    ahead = _expected(variant, now.card, now.totals.total, saved) - at_first
    return _sum([variant.ranking.sign * ahead, loss])


def _expected(variant: Variant, card: Card, total: int, saved_rolls: int) -> float:
    before_the_turn = Moment(None, variant.rolls_in_turn(card.open_boxes) + saved_rolls)
    return advise(variant, card, total, before_the_turn).expected_total


def _check_length(variant: Variant, players: int, turns: Sequence[PlayedTurn]) -> None:
    if not turns:
        return
    Adviser(variant, turns[0].before, 0, variant.max_rolls - 1)  # it refuses a game that is too large for any advice
    work = 0
    if not solution_for(variant).whole:
        rounds = ceil(len(turns) / players)
        late_rounds = max(rounds - len(variant.boxes) + _LATE_ROUNDS, 0)
        work = players * int(late_bound(variant).work / slowness(variant)) * min(late_rounds, _LATE_SOLVES_PER_PLAYER)
    for turn in turns:
        rolls_left = turn.rolls_allowed - 1
        work += work_of_one_turn(variant, remainder_of(variant, turn.before, rolls_left), rolls_left)
        if work > MOST_WORK_IN_A_REVIEW:
            detail = (
                f"A review of {counted(len(turns), 'turn')} of this game is past the limit of "
                f"{MOST_WORK_IN_A_REVIEW // 10**9} billion steps. Review each player's turns as a game of their own."
            )
            raise Problem.of("review_too_long", detail, "turns")


def _review_turn(variant: Variant, number: int, turn: Turn, played: PlayedTurn) -> JudgedTurn:
    """Judges the keeps and the box of one turn.

    Advice does not value a spare roll that is saved. So that saving one is no loss, only the last turn must use it.
    """
    has_a_spare_to_save = played.spare_rolls > 0 and played.before.open_boxes > 1
    spent_a_spare = has_a_spare_to_save and not played.rolls_left
    if has_a_spare_to_save and not spent_a_spare:
        played = played._replace(rolls_allowed=played.rolls_allowed - 1, rolls_left=played.rolls_left - 1)
    adviser = Adviser(variant, played.before, played.total - played.gain, played.rolls_allowed - 1)
    keeps = list(_keeps_judged(variant, adviser, number, turn, played.rolls_allowed))
    if spent_a_spare:  # the player may have meant to save it until the last roll, so the kinder view of a keep counts
        earlier = turn._replace(keeps=turn.keeps[:-1])
        for index, without in enumerate(_keeps_judged(variant, adviser, number, earlier, played.rolls_allowed - 1)):
            keeps[index] = min(keeps[index], without, key=lambda decision: decision.chosen.loss)
    decisions = [*keeps, _box_judged(variant, adviser, turn, played)]
    loss = _sum([each.chosen.loss for each in decisions])
    return JudgedTurn(played.player, decisions, loss, adviser.exact and not has_a_spare_to_save)


def _keeps_judged(
    variant: Variant, adviser: Adviser, number: int, turn: Turn, rolls_allowed: int
) -> Iterator[JudgedDecision]:
    for index, kept in enumerate(turn.keeps):
        is_first, shown = index == 0, turn.rolls[index]
        served = not is_first and not turn.keeps[index - 1]
        throw = Throw(tuple(sorted(shown)), index + 1, None if is_first else turn.announced, served)
        choices = adviser.choices(throw, rolls_allowed - throw.roll, shown)
        announced = turn.announced if is_first else None
        meant = [Keep(*told, announced) for told in _keeps_between(variant, shown, turn.rolls[index + 1], kept)]
        if not meant:
            detail = "No choice of dice shows these faces in this roll and in the next."
            raise Problem.of("impossible_keep", detail, "turns", number, "keeps", index, reason="no_choice_of_dice")
        chosen = next(choice for choice in choices if choice.move in meant)  # the one that loses least
        yield JudgedDecision(_as_told(variant, shown), throw.roll, chosen, choices[0])


def _keeps_between(
    variant: Variant, shown: Sequence[int], following: Sequence[int], faces: Dice
) -> list[tuple[Dice, tuple[int, ...] | None]]:
    """Returns the keeps with these faces that can have led from one roll to the next. Only unlike dice give several."""
    keeps = keeps_of(variant.dice_set)
    in_both = sorted((Counter(keeps.marked(shown)) & Counter(keeps.marked(following))).elements())
    return [keeps.as_told(keep, shown) for keep in set(combinations(in_both, len(faces))) if faces_of(keep) == faces]


def _box_judged(variant: Variant, adviser: Adviser, turn: Turn, played: PlayedTurn) -> JudgedDecision:
    """Judges the choice of box. Rolling again is an alternative only if the turn gives its roll and all its dice."""
    throw = played.throw._replace(dice=turn.dice, announced=turn.announced if played.throw.roll > 1 else None)
    may_roll = turn.roll is not None and len(turn.dice) == variant.dice
    rolls_left = played.rolls_left
    choices = adviser.choices(throw, rolls_left, turn.shown if may_roll else ())
    chosen = next((choice for choice in choices if choice.move == played.placement), None)
    if chosen is None:  # of more dice than count, the player chose others than the rules prefer
        expected = adviser.after(played.placement, rolls_left)
        plain = (choice for choice in choices if not (isinstance(choice.move, Placement) and choice.move.wins))
        loss = variant.ranking.sign * _sum([next(plain, choices[0]).expected_total, -expected])
        chosen = WeighedMove(played.placement, expected, max(0.0, loss))
    return JudgedDecision(_as_told(variant, turn.shown), throw.roll, chosen, choices[0])


def _as_told(variant: Variant, shown: Sequence[int]) -> Sequence[int]:
    """Returns the dice as the API shows them: sorted, or in the order of the set, to which a keep's positions refer."""
    return shown if variant.dice_set.is_listed else sorted(shown)


def _sum(losses: Sequence[float]) -> float:
    return sum(round(loss * 1000) for loss in losses) / 1000
