"""A scorecard that can be played on."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Generic, Protocol, Self, TypeVar

from scorepad.contract.python_values import as_json
from scorepad.core import advice, operations
from scorepad.library.advice import Advice
from scorepad.library.arguments import (
    MOST_REMEMBERED,
    DiceArgument,
    ThrowKey,
    given_fields,
    remember,
    throw_fields,
    throw_key,
)
from scorepad.library.frozen import FrozenDict, thawed, typed
from scorepad.library.results import BonusResult, Finding, Option
from scorepad.output.findings import ON_THE_SCORECARD
from scorepad.output.messages import refusal_in, refusals_in, with_messages
from scorepad.output.results import result_json, scorecard_json
from scorepad.problems import Problem
from scorepad.rules import cards
from scorepad.rules.audit import Budget
from scorepad.rules.moves import require_valid
from scorepad.rules.parts import Box
from scorepad.rules.placements import Placement, Throw, gains, must_announce, place, placements, write
from scorepad.rules.standings import Result
from scorepad.rules.totals import add_card
from scorepad.rules.variant import Variant

_CHECKED_ALREADY: dict[str, Any] = {"scorecard": {}}  # an empty card stands in for this one in a request


class MakerOfCards(Protocol):
    """What a card needs of its `Game`. That class imports this module, so it cannot be named here."""

    @property
    def id(self) -> str: ...

    @property
    def lang(self) -> str | None: ...

    def card(self, scorecard: Mapping[str, Any]) -> object: ...


ItsGame = TypeVar("ItsGame", bound=MakerOfCards)


class CardOf(Generic[ItsGame]):
    """All that a card does. The public `Card` is a `CardOf[Game]`, so that its `game` has the right type."""

    __slots__ = ("_added_up", "_card", "_game", "_offered", "_throws", "_variant", "_written")

    def __init__(
        self,
        game: ItsGame,
        variant: Variant,
        throws: dict[ThrowKey | None, Throw],
        added_up: Result,
        card: cards.Card,
        written: object = None,
    ) -> None:
        self._game = game
        self._variant = variant
        self._throws = throws  # those that passed their checks, shared by the game's cards
        self._added_up = added_up  # this card's result, or an earlier card's until a total is asked for
        self._card = card
        self._written = written  # None for a card that was reached by play
        # The last options, which the move that follows need not work out again.
        self._offered: tuple[Throw | None, Sequence[Placement]] = None, ()

    def options(
        self,
        dice: DiceArgument,
        *,
        roll: int | None = None,
        served: bool | None = None,
        announced: str | None = None,
        lang: str | None = None,
    ) -> tuple[Option, ...]:
        """Returns the legal boxes for these dice, in card order. `roll` is the last unless given.

        `served` says that the last roll threw all the dice.

        Raises `Problem` for dice that the game cannot have, or if the card has faults.
        """
        key = throw_key(dice, roll, served, announced)
        throw = self._throws.get(key)
        try:
            if throw is None:
                fields = throw_fields(dice, roll=roll, served=served, announced=announced)
                throw = operations.OPTIONS.load(self._variant, fields | _CHECKED_ALREADY).throw
                remember(self._throws, key, throw)
            require_valid(self._added_up)
            legal = placements(self._variant, self._card, throw)
        except Problem as problem:
            raise refusal_in(self._language(lang), problem, self._variant) from None
        self._offered = throw, legal
        with_gains = zip(legal, gains(self._variant, self._card, legal), strict=True)
        return tuple([_option(each.box.id, each.points, each.joker, gain) for each, gain in with_gains])

    def play(
        self,
        dice: DiceArgument,
        box: str,
        *,
        roll: int | None = None,
        served: bool | None = None,
        announced: str | None = None,
        lang: str | None = None,
    ) -> Self:
        """Returns the card after these dice are written in this box.

        Raises `Problem` as `options` does, and with the code of the rule that forbids the move, such as `box_filled`.
        """
        key = throw_key(dice, roll, served, announced)
        throw = self._throws.get(key)
        chosen = self._variant.boxes.get(box) if type(box) is str else None
        try:
            if throw is None or chosen is None:
                fields = throw_fields(dice, roll=roll, served=served, announced=announced)
                fields["box"] = as_json(box, ("box",))
                request = operations.MOVE.load(self._variant, fields | _CHECKED_ALREADY)
                throw, chosen = request.throw, request.box
                remember(self._throws, key, throw)
            after = write(self._card, throw, self._placement(throw, chosen))
        except Problem as problem:
            raise refusal_in(self._language(lang), problem, self._variant) from None
        return type(self)(self._game, self._variant, self._throws, self._added_up, after)

    def _language(self, lang: str | None) -> str | None:
        return self._game.lang if lang is None else lang

    def _placement(self, throw: Throw, box: Box) -> Placement:
        offered_for, offered = self._offered
        if offered_for is throw:
            for placement in offered:
                if placement.box is box:
                    return placement
        require_valid(self._added_up)
        return place(self._variant, self._card, throw, box)

    def advise(
        self,
        dice: DiceArgument | None = None,
        *,
        roll: int | None = None,
        served: bool | None = None,
        announced: str | None = None,
        rolls_left: int | None = None,
        target: int | None = None,
        rivals: Iterable[Self | Mapping[str, Any]] | None = None,
        lang: str | None = None,
    ) -> Advice:
        """Returns the total to expect, and every choice for the dice, best first. `roll` is the last unless given.

        The dice of a `dice_set` come in its order. `rolls_left` adds saved rolls or a spare one to the turn's own.

        With a `target` total or with `rivals`, which are their cards, the last turns are played for that chance.

        The first call for a game may take some seconds, to solve it. Raises `Problem` as `options` does.
        """
        lang = self._language(lang)
        with refusals_in(lang, self._variant):
            fields = given_fields(dice=dice, roll=roll, served=served, announced=announced, rolls_left=rolls_left)
            fields |= given_fields(target=target, rivals=scorecards_of(self._game, rivals, "rivals"))
            request = advice.ADVICE.load(self._variant, fields | given_fields(lang=lang) | _CHECKED_ALREADY)
            answer = advice.advise_on(self._variant, self._result, request.moment, Budget(), request.aim)
        return typed(Advice, with_messages(answer, lang, self._variant))

    def to_dict(self) -> dict[str, Any]:
        """Returns a new copy of the scorecard, as `Game.card` and the API take it."""
        played = scorecard_json(self._variant, self.player, self._card)
        scorecard: dict[str, Any] = thawed(played if self._written is None else self._written)
        return scorecard

    @property
    def game(self) -> ItsGame:
        return self._game

    @property
    def player(self) -> str | None:
        return self._added_up.player

    @property
    def total(self) -> int:
        return self._result.totals.total

    @property
    def award_total(self) -> int:
        return self._result.totals.award_total

    @property
    def valid(self) -> bool:
        """Whether some legal game leads to the card, and every claimed sum is right."""
        return self._added_up.valid

    @property
    def complete(self) -> bool:
        return self._card.complete

    @property
    def won(self) -> bool:
        """Whether it has won the game outright."""
        return self._card.win is not None

    @property
    def must_announce(self) -> bool:
        """Whether rolling again without announcing would leave no legal box."""
        return must_announce(self._variant, self._card)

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
        answer: dict[str, Any] = with_messages(self._answer(), self._game.lang, self._variant)
        return tuple(typed(Finding, finding) for finding in answer["findings"])

    @property
    def _result(self) -> Result:
        if self._added_up.card is not self._card:
            self._added_up = self._added_up._replace(card=self._card, totals=add_card(self._variant, self._card))
        return self._added_up

    def _answer(self) -> dict[str, Any]:
        return result_json(self._variant, self._result, ON_THE_SCORECARD)

    def _identity(self) -> object:
        card = self._card
        faults = frozenset((found.path, found.detail) for found in self._result.findings if found.is_error)
        return self._game, self.player, card.points, card.extras, self.won, faults

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, CardOf) else NotImplemented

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


def scorecards_of(game: MakerOfCards, given: object, field: str) -> object:
    """Returns cards or scorecards as the scorecards of a request. Anything else is left for the contract to refuse."""
    if not isinstance(given, Iterable) or isinstance(given, str | Mapping):
        return given.to_dict() if isinstance(given, CardOf) else given
    scorecards = []
    for index, card in enumerate(given):
        if isinstance(card, CardOf) and card.game != game:
            detail = f"This card is of other rules: those of {card.game.id}. To check it by these, give its to_dict()."
            raise Problem.of("invalid_request", detail, field, index)
        scorecards.append(card.to_dict() if isinstance(card, CardOf) else card)
    return scorecards


@lru_cache(MOST_REMEMBERED)
def _option(box: str, points: int, joker: bool, gain: int) -> Option:
    return Option(box=box, points=points, joker=joker, gain=gain)
