"""A game's rules, ready to be played."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from scorepad.contract.python_values import as_json
from scorepad.contract.validation import validate
from scorepad.core import advice, operations
from scorepad.core.operation import Operation, Output
from scorepad.english import counted
from scorepad.library.advice import Odds, Review
from scorepad.library.arguments import DiceArgument, ThrowKey, given_fields, remember, throw_key
from scorepad.library.card import CardOf, scorecards_of
from scorepad.library.forecasts import Forecast, typed_forecast
from scorepad.library.frozen import frozen, thawed, typed
from scorepad.library.results import Replay, Rules, Standings
from scorepad.output.messages import refusal_in, refusals_in
from scorepad.problems import Problem
from scorepad.rules.audit import Budget, audit_with_suggestions
from scorepad.rules.placements import Throw
from scorepad.variants.catalog import catalog
from scorepad.variants.resolving import Resolved
from scorepad.variants.sources import resolve_file, resolve_sent

GameSource = str | Mapping[str, Any] | PathLike[str]

_DEFINITION_FILES = (".json", ".yaml", ".yml")


def load(variant: "GameSource | Game", lang: str | None = None) -> "Game":
    """Returns a game, from a built-in id, a definition as a dict, or the `Path` of a JSON or YAML file.

    With `lang`, such as "de", findings and refusals have a `message` for a player, and labels are in that language.
    That holds for the game's cards too. Each method also takes a `lang` of its own.

    Raises `Problem` for an unknown id, a file that cannot be read, or a definition that cannot be played.
    """
    with refusals_in(lang):
        game = _load(variant)
    return game._in_language(lang)


def _load(variant: "GameSource | Game") -> "Game":
    if isinstance(variant, Game):
        return variant
    if isinstance(variant, PathLike):
        return Game(resolve_file(Path(variant)))
    if isinstance(variant, str) and variant.lower().endswith(_DEFINITION_FILES):
        # Text may come from an app's users, so it never opens a file.
        detail = "A string is the id of a built-in game. To load a file, give its pathlib.Path."
        raise Problem.of("unknown_variant", detail, "variant")
    return Game(resolve_sent(as_json(variant, ("variant",))))


def games() -> tuple["Game", ...]:
    """Returns the built-in games, by id."""
    return tuple(map(Game, catalog().values()))


class Card(CardOf["Game"]):
    """One player's card, checked and added up. It never changes: `play` returns a new one. `Game.card` makes it.

    Two cards are equal if they are of equal games and have the same player, points, extra bonuses and faults.
    """

    __slots__ = ()


class Game:
    """The rules of one game. It never changes. `scorepad.load` makes it, and games of equal definitions are equal."""

    __slots__ = ("_definition", "_lang", "_resolved", "_scores", "_throws")

    def __init__(self, resolved: Resolved, lang: str | None = None) -> None:
        self._resolved = resolved
        self._lang = lang
        self._definition: Mapping[str, Any] = frozen(resolved.definition)
        self._scores: dict[ThrowKey | None, Mapping[str, int]] = {}
        self._throws: dict[ThrowKey | None, Throw] = {}

    def _in_language(self, lang: str | None) -> "Game":
        """Returns this game with another language, and with all that it has worked out."""
        if lang is None or lang == self._lang:
            return self
        with refusals_in(lang):
            validate("Language", as_json(lang, ("lang",)), "lang")
        game = Game(self._resolved, lang)
        game._scores, game._throws = self._scores, self._throws
        return game

    def _answer(
        self, operation: Operation[Any, Output], fields: Mapping[str, object], lang: str | None, **optional: object
    ) -> Output:
        lang = self._lang if lang is None else lang
        with refusals_in(lang):
            request = as_json(fields) | given_fields(**optional, lang=lang)
        return operation.answer(self._resolved, request)

    def score(
        self, dice: DiceArgument, *, roll: int | None = None, served: bool | None = None, lang: str | None = None
    ) -> Mapping[str, int]:
        """Returns what the dice score in each category, with no card in view and so no joker.

        `roll` is the last unless given, and `served` says that it threw all the dice.

        Raises `Problem` for a throw that the game cannot have.
        """
        key = throw_key(dice, roll, served)
        if key in self._scores:
            return self._scores[key]
        answer = self._answer(operations.SCORE, {"dice": dice}, lang, roll=roll, served=served)
        scores: Mapping[str, int] = frozen(answer["scores"])
        remember(self._scores, key, scores)
        return scores

    def card(self, scorecard: Mapping[str, Any] | None = None, *, lang: str | None = None) -> Card:
        """Returns a new card, or the one that a scorecard in the API's form describes.

        The card keeps `lang`, as do those that are played from it.

        Faults on the card are its `findings`. Raises `Problem` for what is no scorecard of this game.
        """
        game, variant = self._in_language(lang), self._resolved.variant
        try:
            written = {} if scorecard is None else as_json(scorecard, ("scorecard",))
            request = operations.SCORECARD.load(variant, {"scorecard": written})
        except Problem as problem:
            raise refusal_in(game.lang, problem, variant) from None
        [result] = audit_with_suggestions(variant, [request.scorecard], Budget())
        return Card(game, variant, self._throws, result, result.card, written)

    def rank(self, cards: Iterable[Card | Mapping[str, Any]], *, lang: str | None = None) -> Standings:
        """Checks, totals and ranks cards or scorecards. Raises `Problem` as `card` does, and for another game's."""
        scorecards = scorecards_of(self, cards, "scorecards")
        return typed(Standings, self._answer(operations.STANDINGS, {"scorecards": scorecards}, lang))

    def forecast(
        self,
        cards: Iterable[Card | Mapping[str, Any]] | None = None,
        *,
        targets: Sequence[int] | None = None,
        games: int | None = None,
        seed: int | None = None,
        lang: str | None = None,
    ) -> Forecast:
        """Returns what each card will end with, and who will win, if all follow the advice. With none, a new card's.

        Where not every outcome can be weighed, `games` are played out: 20,000, or as many as fit the budget.

        Raises `Problem` as `rank` does, for a card with faults, and for more games than fit.
        """
        scorecards = [{}] if cards is None else scorecards_of(self, cards, "scorecards")
        answer = self._answer(
            advice.FORECAST, {"scorecards": scorecards}, lang, targets=targets, games=games, seed=seed
        )
        return typed_forecast(answer)

    def replay(self, players: Sequence[str], turns: Sequence[Mapping[str, Any]], *, lang: str | None = None) -> Replay:
        """Plays the turns in order, up to the first illegal one, which is a finding.

        Raises `Problem` for a turn that is not in the API's form, or that names what the game lacks.
        """
        return typed(Replay, self._answer(operations.REPLAY, {"players": players, "turns": turns}, lang))

    def review(self, players: Sequence[str], turns: Sequence[Mapping[str, Any]], *, lang: str | None = None) -> Review:
        """Returns what each decision cost against the best one. It takes and raises what `replay` does."""
        return typed(Review, self._answer(advice.REVIEW, {"players": players, "turns": turns}, lang))

    def odds(
        self,
        dice: DiceArgument | None = None,
        *,
        roll: int | None = None,
        served: bool | None = None,
        rolls_left: int | None = None,
        lang: str | None = None,
    ) -> Odds:
        """Returns the chance of ending the turn with points in each category. `roll` is the last unless given.

        The dice of a `dice_set` come in its order.

        Raises `Problem` for a throw that the game cannot have, or a game with too many dice and sides.
        """
        answer = self._answer(advice.ODDS, {}, lang, dice=dice, roll=roll, served=served, rolls_left=rolls_left)
        return typed(Odds, answer)

    def rules(self, lang: str | None = None) -> Rules:
        """Returns the lines of the card with their labels in this language, and what each category can score."""
        return typed(Rules, self._answer(operations.RULES, {}, lang))

    def pad(self, players: Sequence[str], *, games: int = 1, lang: str | None = None) -> bytes:
        """Returns a blank pad as an XLSX file, with a tab for each game. Raises `Problem` if a name comes twice."""
        return self._answer(operations.PAD, {"players": players, "games": games}, lang)

    def to_dict(self) -> dict[str, Any]:
        """Returns a new copy of the whole definition, as `load` and the API take it."""
        definition: dict[str, Any] = thawed(self._definition)
        return definition

    @property
    def lang(self) -> str | None:
        """The language that it was loaded with. Games that differ only in that are equal."""
        return self._lang

    @property
    def id(self) -> str:
        return self._resolved.variant.id

    @property
    def name(self) -> str:
        return self._resolved.variant.name

    @property
    def dice(self) -> int:
        """How many dice are rolled."""
        return self._resolved.variant.dice

    @property
    def scored_dice(self) -> int:
        """How many of them count."""
        return self._resolved.variant.scored_dice

    @property
    def sides(self) -> int:
        """The highest face."""
        return self._resolved.variant.sides

    @property
    def faces(self) -> tuple[tuple[int, ...], ...]:
        """The faces of each die, in the order in which advice, odds and reviews take the dice."""
        return self._resolved.variant.dice_set.by_die

    @property
    def max_rolls(self) -> int:
        return self._resolved.variant.max_rolls

    @property
    def box_ids(self) -> tuple[str, ...]:
        return tuple(self._resolved.variant.boxes)

    def __eq__(self, other: object) -> bool:
        return self._definition == other._definition if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.id, self.name))

    def __reduce__(self) -> tuple[object, ...]:
        return load, (self.to_dict(), self._lang)

    def __repr__(self) -> str:
        dice = counted(self.dice, "die") if self._resolved.variant.dice_set.is_listed else f"{self.dice}d{self.sides}"
        return f"<Game {self.id}: {dice}, {counted(len(self.box_ids), 'box')}>"


def resolved_of(game: Game) -> Resolved:
    return game._resolved
