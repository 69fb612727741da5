"""A scorecard that can be played on."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, SupportsIndex

from scorepad.contract.python_values import as_json
from scorepad.core import advice, operations
from scorepad.library.advice import Advice
from scorepad.library.frozen import FrozenDict, thawed, typed
from scorepad.library.results import BonusResult, Finding, Option
from scorepad.output.findings import ON_THE_SCORECARD
from scorepad.output.play import placement_json
from scorepad.output.results import result_json, scorecard_json
from scorepad.rules.audit import Budget
from scorepad.rules.moves import list_options, make_move
from scorepad.rules.placements import must_announce
from scorepad.rules.standings import Result
from scorepad.rules.variant import Variant

if TYPE_CHECKING:
    from scorepad.library.game import Game

Faces = Sequence[SupportsIndex] | Any
"""Any sequence of integers, in any order. numpy's arrays are no `Sequence`, but will do."""

_CHECKED_ALREADY: dict[str, Any] = {"scorecard": {}}  # an empty card stands in for this one in a request


class Card:
    """One player's card, checked and added up. It never changes: `play` returns a new one. `Game.card` makes it.

    Two cards are equal if they are of equal games and have the same player, points, extra bonuses and faults.
    """

    __slots__ = ("_game", "_result", "_variant", "_written")

    def __init__(self, game: "Game", variant: Variant, result: Result, written: object = None) -> None:
        self._game = game
        self._variant = variant
        self._result = result
        self._written = written  # None for a card that was reached by play

    def options(
        self, dice: Faces, *, roll: int | None = None, served: bool | None = None, announced: str | None = None
    ) -> tuple[Option, ...]:
        """The legal boxes for these dice, in card order. `roll` is the last unless given.

        `served` says that the last roll threw all the dice.

        Raises `Problem` for dice that the game cannot have, or if the card has faults.
        """
        request = operations.OPTIONS.load(
            self._variant, _on_a_card(dice=dice, roll=roll, served=served, announced=announced)
        )
        legal = list_options(self._variant, self._result, request.throw)
        return tuple([Option(**answer) for answer in map(placement_json, legal.placements, legal.gains)])  # type: ignore[arg-type]

    def play(
        self,
        dice: Faces,
        box: str,
        *,
        roll: int | None = None,
        served: bool | None = None,
        announced: str | None = None,
    ) -> "Card":
        """The card after these dice are written in this box.

        Raises `Problem` as `options` does, and with the code of the rule that forbids the move, such as `box_filled`.
        """
        fields = _on_a_card(dice=dice, roll=roll, served=served, announced=announced) | {"box": as_json(box, ("box",))}
        request = operations.MOVE.load(self._variant, fields)
        move = make_move(self._variant, self._result, request.throw, request.box)
        return Card(self._game, self._variant, move.result)

    def advise(
        self,
        dice: Faces | None = None,
        *,
        roll: int | None = None,
        served: bool | None = None,
        announced: str | None = None,
        rolls_left: int | None = None,
    ) -> Advice:
        """The total to expect, and every choice for the dice, best first. `roll` is the last unless given.

        The dice of a `dice_set` come in its order. `rolls_left` adds saved rolls or a spare one to the turn's own.

        The first call for a game may take some seconds, to solve it. Raises `Problem` as `options` does.
        """
        fields = given_fields(dice=dice, roll=roll, served=served, announced=announced, rolls_left=rolls_left)
        request = advice.ADVICE.load(self._variant, fields | _CHECKED_ALREADY)
        return typed(Advice, advice.advise_on(self._variant, self._result, request.moment, Budget()))

    def to_dict(self) -> dict[str, Any]:
        """A new copy of the scorecard, as `Game.card` and the API take it."""
        played = scorecard_json(self._variant, self.player, self._result.card)
        scorecard: dict[str, Any] = thawed(played if self._written is None else self._written)
        return scorecard

    @property
    def game(self) -> "Game":
        return self._game

    @property
    def player(self) -> str | None:
        return self._result.player

    @property
    def total(self) -> int:
        return self._result.totals.total

    @property
    def award_total(self) -> int:
        return self._result.totals.award_total

    @property
    def valid(self) -> bool:
        """Whether some legal game leads to the card, and every claimed sum is right."""
        return self._result.valid

    @property
    def complete(self) -> bool:
        return self._result.card.complete

    @property
    def won(self) -> bool:
        """Whether it has won the game outright."""
        return self._result.card.win is not None

    @property
    def must_announce(self) -> bool:
        """Whether rolling again without announcing would leave no legal box."""
        return must_announce(self._variant, self._result.card)

    @property
    def boxes(self) -> Mapping[str, int | None]:
        """Every box, in card order. None is open."""
        return FrozenDict(self._answer()["boxes"])

    @property
    def sections(self) -> Mapping[str, int]:
        return FrozenDict(self._result.totals.sections)

    @property
    def bonuses(self) -> Mapping[str, BonusResult]:
        return FrozenDict({name: typed(BonusResult, bonus) for name, bonus in self._answer()["bonuses"].items()})

    @property
    def columns(self) -> Mapping[str, int]:
        """Each column's multiplied sum, where there are several or one has a multiplier."""
        return FrozenDict(self._answer().get("columns", ()))

    @property
    def awards(self) -> Mapping[str, int]:
        return FrozenDict(self._result.totals.awards)

    @property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(typed(Finding, finding) for finding in self._answer()["findings"])

    def _answer(self) -> dict[str, Any]:
        return result_json(self._variant, self._result, ON_THE_SCORECARD)

    def _identity(self) -> object:
        card = self._result.card
        faults = frozenset((found.path, found.detail) for found in self._result.findings if found.is_error)
        return self._game, self.player, card.points, card.extras, self.won, faults

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, Card) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[object, ...]:
        return self._game.card, (self.to_dict(),)

    def __repr__(self) -> str:
        boxes = self.boxes.values()
        owner = "" if self.player is None else f" of {self.player!r}"
        filled = sum(points is not None for points in boxes)
        state = ", with faults" if not self.valid else ", won outright" if self.won else ""
        return f"<Card {self._variant.id}{owner}: {self.total} points, {filled} of {len(boxes)} boxes{state}>"


def given_fields(**optional: object) -> dict[str, Any]:
    """The fields of a request. One that is None is left out."""
    return {name: as_json(value, (name,)) for name, value in optional.items() if value is not None}


def throw_fields(dice: object, **optional: object) -> dict[str, Any]:
    return {"dice": as_json(dice, ("dice",)), **given_fields(**optional)}


def _on_a_card(dice: object, **optional: object) -> dict[str, Any]:
    return throw_fields(dice, **optional) | _CHECKED_ALREADY
