"""Requests as typed values. Each has the name of the contract's schema that it is loaded from."""

from typing import NamedTuple

from scorepad.advice.results import Moment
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


class AdviceRequest(NamedTuple):
    scorecard: Scorecard
    moment: Moment


class OddsRequest(NamedTuple):
    moment: Moment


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
