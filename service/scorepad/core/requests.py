"""Requests as typed values. Each has the name of the contract's schema that it is loaded from."""

from collections.abc import Sequence
from typing import NamedTuple

from scorepad.rules.cards import Scorecard
from scorepad.rules.parts import Box, Dice
from scorepad.rules.placements import Throw
from scorepad.rules.replay import Turn


class RulesRequest(NamedTuple):
    lang: str


class ScoreRequest(NamedTuple):
    dice: Dice
    roll: int
    served: bool = False


class BatchRequest(NamedTuple):
    rolls: list[Dice]
    roll: int
    served: bool = False


class OptionsRequest(NamedTuple):
    scorecard: Scorecard
    throw: Throw


class MoveRequest(NamedTuple):
    scorecard: Scorecard
    throw: Throw
    box: Box


class StatedMoment(NamedTuple):
    """A point in a turn, as it was sent. How many rolls the turn has may depend on the card."""

    throw: Throw | None
    rolls_left: int | None
    shown: Dice  # the dice in the order sent


class StatedAim(NamedTuple):
    """What to play for, as it was sent: either a target or rivals."""

    target: int | None
    rivals: list[Scorecard]


class AdviceRequest(NamedTuple):
    scorecard: Scorecard
    moment: StatedMoment
    aim: StatedAim | None


class ForecastRequest(NamedTuple):
    scorecards: list[Scorecard]
    targets: Sequence[int] = ()
    games: int | None = None
    seed: int = 0


class OddsRequest(NamedTuple):
    moment: StatedMoment


class GameRequest(NamedTuple):
    players: list[str]
    turns: list[Turn]


class ScorecardRequest(NamedTuple):
    scorecard: Scorecard


class StandingsRequest(NamedTuple):
    scorecards: list[Scorecard]


class PadRequest(NamedTuple):
    players: list[str]
    games: int = 1
    lang: str = "en"
