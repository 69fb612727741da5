"""What advice, odds and reviews return. Fields have the names and meanings that they have in the API's answers."""

from collections.abc import Mapping

from scorepad.library.results import Finding, WholeAnswer, result


@result
class Choice:
    """Either dice to `keep`, perhaps with a box to `announce`; or a `box` with its `points`. The rest are None.

    In a game with a `dice_set`, `positions` says which of the dice are kept, counted from 0.
    """

    keep: tuple[int, ...] | None = None
    positions: tuple[int, ...] | None = None
    announce: str | None = None
    box: str | None = None
    points: int | None = None
    wins: bool = False
    expected_total: float
    loss: float


@result
class Advice(WholeAnswer):
    """`choices` are best first. `expected_total` includes the points so far, and is an estimate unless `exact`."""

    variant: str
    exact: bool
    expected_total: float
    choices: tuple[Choice, ...]
    findings: tuple[Finding, ...] = ()


@result
class Chance:
    """That of ending the turn with points in a category. With dice, `keep` is the best way there.

    In a game with a `dice_set`, `positions` says which of the dice are kept, counted from 0.
    """

    chance: float
    keep: tuple[int, ...] | None = None
    positions: tuple[int, ...] | None = None


@result
class Odds(WholeAnswer):
    """`odds` is by category id. Indexing the result is short for indexing that."""

    variant: str
    odds: Mapping[str, Chance]

    def __getitem__(self, category: str) -> Chance:
        return self.odds[category]


@result
class Decision:
    dice: tuple[int, ...]
    roll: int
    chosen: Choice
    best: Choice
    loss: float


@result
class ReviewedTurn:
    player: str
    loss: float
    exact: bool
    decisions: tuple[Decision, ...]


@result
class ReviewedPlayer:
    player: str
    total: int
    loss: float
    exact: bool


@result
class Review(WholeAnswer):
    """Of the turns up to the first illegal one, which is a finding."""

    variant: str
    valid: bool
    complete: bool
    players: tuple[ReviewedPlayer, ...]
    turns: tuple[ReviewedTurn, ...]
    findings: tuple[Finding, ...] = ()
