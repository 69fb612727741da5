"""What advice is asked about, and what it answers."""

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from typing import NamedTuple

from scorepad.rules.findings import Finding
from scorepad.rules.parts import Box, Dice
from scorepad.rules.placements import Placement, Throw
from scorepad.rules.standings import Result
from scorepad.rules.variant import Variant


class Moment(NamedTuple):
    """A point in a turn. With no throw, the turn has not begun."""

    throw: Throw | None
    rolls_left: int
    shown: Sequence[int] = ()  # the throw's dice in the order of the set

    @property
    def rerolls_left(self) -> int:
        """The rolls that are left, without the first one of a turn that has not begun."""
        return self.rolls_left if self.throw is not None else self.rolls_left - 1


class Aim(NamedTuple):
    """Either a total to reach, or the rivals to beat."""

    target: int | None = None
    rivals: Sequence[Result] = ()

    @property
    def name(self) -> str:
        return "win" if self.rivals else "target"


class Keep(NamedTuple):
    dice: Dice
    positions: tuple[int, ...] | None = None  # in a game with a `dice_set`
    announce: Box | None = None


class WeighedMove(NamedTuple):
    """A move and what it leads to. Its figures are rounded as they are shown, so that moves that look equal are."""

    move: Placement | Keep
    expected_total: float
    loss: float
    chance: float | None = None  # of the aim


class Recommendation(NamedTuple):
    exact: bool
    expected_total: float
    choices: Sequence[WeighedMove] = ()
    aim: str | None = None  # if one was asked for: its name, or else "mean"
    chance: float | None = None


class LineForecast(NamedTuple):
    """What a box or a bonus will end with."""

    mean: float
    chance: float  # that it holds points


class CardForecast(NamedTuple):
    mean: float
    sd: float
    percentiles: Mapping[int, int]
    distribution: Mapping[int, float]  # by total
    at_least: Mapping[int, float]
    boxes: Mapping[str, LineForecast]
    bonuses: Mapping[str, LineForecast]
    win_chance: float | None


class MatchForecast(NamedTuple):
    cards: Sequence[CardForecast]
    games: int | None = None  # None if every outcome was weighed
    margin: float | None = None


class CategoryOdds(NamedTuple):
    chance: float
    keep: Keep | None


class JudgedDecision(NamedTuple):
    shown: Sequence[int]
    roll: int
    chosen: WeighedMove
    best: WeighedMove


class JudgedTurn(NamedTuple):
    player: str
    decisions: Sequence[JudgedDecision]
    loss: float
    exact: bool


class JudgedPlayer(NamedTuple):
    player: str
    total: int
    loss: float
    exact: bool
    luck: float | None


class JudgedMatch(NamedTuple):
    players: Sequence[JudgedPlayer]
    turns: Sequence[JudgedTurn]
    findings: Sequence[Finding]
    complete: bool


def rounded_chance(chance: float) -> float:
    return round(chance, 6)


Progress = Callable[[float], None]
"""It is told what share of the work is done."""

before_solving: ContextVar[Callable[[Variant], Progress | None]] = ContextVar("before_solving", default=lambda _: None)
"""It is called before a whole game is solved. The command shows progress, and the server has it done elsewhere."""
