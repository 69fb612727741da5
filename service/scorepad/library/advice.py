"""What advice, odds and reviews return. Fields have the names and meanings that they have in the API's answers."""

from collections.abc import Mapping

from scorepad.library.results import Finding, WholeAnswer, result


@result
class Choice:
    """Either dice to `keep`, perhaps with a box to `announce`; or a `box` with its `points`. The rest are None.

    In a game with a `dice_set`, `positions` says which of the dice are kept, counted from 0. `chance` is that of
    the advice's aim after this choice.
    """

    keep: tuple[int, ...] | None = None
    positions: tuple[int, ...] | None = None
    announce: str | None = None
    box: str | None = None
    points: int | None = None
    wins: bool = False
    expected_total: float
    loss: float
    chance: float | None = None


@result
class Advice(WholeAnswer):
    """`choices` are best first. `expected_total` includes the points so far, and is an estimate unless `exact`.

    Given a target or rivals, `aim` is "target" or "win", with its `chance`; or "mean", if it is too early for that.
    """

    variant: str
    exact: bool
    expected_total: float
    aim: str | None = None
    chance: float | None = None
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
    """`luck` is how many points the dice brought. It is None where advice is an estimate, or a keep is unknown."""

    player: str
    total: int
    loss: float
    exact: bool
    luck: float | None = None


@result
class Review(WholeAnswer):
    """Of the turns up to the first illegal one, which is a finding."""

    variant: str
    valid: bool
    complete: bool
    players: tuple[ReviewedPlayer, ...]
    turns: tuple[ReviewedTurn, ...]
    findings: tuple[Finding, ...] = ()
