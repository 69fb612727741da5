"""One marshmallow schema for each request. Each has the name of the contract's schema that it follows."""

from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar, cast

from marshmallow import EXCLUDE, Schema, ValidationError, fields, validates_schema
from marshmallow.exceptions import SCHEMA

from scorepad.contract.document import Json
from scorepad.core import requests
from scorepad.core.fields import (
    BoxesField,
    BoxField,
    ClaimsField,
    CountsField,
    DiceField,
    KeepsField,
    ManyDiceField,
    RollField,
    ShownDiceField,
    ShownRollsField,
    current_variant,
)
from scorepad.core.moments import keep_defects
from scorepad.english import quote
from scorepad.labels.hints import typo
from scorepad.labels.names import identity
from scorepad.problems import Defect, Path, Problem
from scorepad.rules import cards, replay
from scorepad.rules.placements import Throw
from scorepad.rules.variant import Variant

Built = TypeVar("Built")


class TypedSchema(Schema, Generic[Built]):
    class Meta:
        unknown = EXCLUDE  # the contract has refused unknown fields, and `variant` is resolved before the rest

    def build(self, loaded: Json) -> Built:
        raise NotImplementedError

    def load(self, data: Json, **options: Json) -> Built:  # a `post_load` hook would cost a small request 5% more
        return self.build(super().load(data, **options))

    def load_for(self, variant: Variant, document: Json) -> Built:
        token = current_variant.set(variant)
        try:
            return self.load(document)
        except ValidationError as error:
            raise Problem(_defects_in(error.messages)) from None
        finally:
            current_variant.reset(token)


class Scorecard(TypedSchema[cards.Scorecard]):
    player = fields.String(allow_none=True)
    boxes = BoxesField()
    bonus_counts = CountsField()
    claimed = ClaimsField()

    def build(self, loaded: Json) -> cards.Scorecard:
        return cards.Scorecard(**loaded)


class Turn(TypedSchema[replay.Turn]):
    player = fields.String()
    rolls = ShownRollsField()
    keeps = KeepsField()
    dice = ShownDiceField()
    roll = fields.Integer()  # only the replay knows how many are left
    served = fields.Boolean()
    announced = BoxField()
    box = BoxField()
    points = fields.Integer()

    def build(self, loaded: Json) -> replay.Turn:
        if rolls := loaded.get("rolls"):
            loaded |= {"dice": rolls[-1], "roll": len(rolls)}
        loaded |= {"dice": tuple(sorted(loaded["dice"])), "shown": loaded["dice"]}
        if "keeps" in loaded:
            keeps = loaded["keeps"]
            if defects := list(keep_defects(current_variant.get(), rolls, keeps, loaded.get("served"))):
                raise ValidationError(defects)
            loaded["served"] = not (keeps and keeps[-1])
        return replay.Turn(**loaded)


class RulesRequest(TypedSchema[requests.RulesRequest]):
    lang = fields.String(load_default="en")

    def build(self, loaded: Json) -> requests.RulesRequest:
        return requests.RulesRequest(**loaded)


class ScoreRequest(TypedSchema[requests.ScoreRequest]):
    dice = DiceField()
    roll = RollField()
    served = fields.Boolean()

    def build(self, loaded: Json) -> requests.ScoreRequest:
        return requests.ScoreRequest(**loaded)


class BatchRequest(TypedSchema[requests.BatchRequest]):
    rolls = ManyDiceField()
    roll = RollField()
    served = fields.Boolean()

    def build(self, loaded: Json) -> requests.BatchRequest:
        return requests.BatchRequest(**loaded)


class ScorecardRequest(TypedSchema[requests.ScorecardRequest]):
    scorecard = fields.Nested(Scorecard)

    def build(self, loaded: Json) -> requests.ScorecardRequest:
        return requests.ScorecardRequest(**loaded)


class StandingsRequest(TypedSchema[requests.StandingsRequest]):
    scorecards = fields.List(fields.Nested(Scorecard))

    def build(self, loaded: Json) -> requests.StandingsRequest:
        return requests.StandingsRequest(**loaded)


class _WithAThrow(TypedSchema[Built]):
    dice = ShownDiceField()
    roll = RollField()
    served = fields.Boolean()

    def throw(self, loaded: Json) -> Throw:
        return Throw(
            tuple(sorted(loaded["dice"])), loaded["roll"], loaded.get("announced"), loaded.get("served", False)
        )

    def moment(self, loaded: Json) -> requests.StatedMoment:
        throw = self.throw(loaded) if "dice" in loaded else None
        return requests.StatedMoment(throw, loaded.get("rolls_left"), loaded.get("dice", ()))


class _ThrowOnACard(_WithAThrow[Built]):
    scorecard = fields.Nested(Scorecard)
    announced = BoxField()


class OptionsRequest(_ThrowOnACard[requests.OptionsRequest]):
    def build(self, loaded: Json) -> requests.OptionsRequest:
        return requests.OptionsRequest(loaded["scorecard"], self.throw(loaded))


class MoveRequest(_ThrowOnACard[requests.MoveRequest]):
    box = BoxField()

    def build(self, loaded: Json) -> requests.MoveRequest:
        return requests.MoveRequest(loaded["scorecard"], self.throw(loaded), loaded["box"])


class AdviceRequest(_ThrowOnACard[requests.AdviceRequest]):
    rolls_left = fields.Integer()
    target = fields.Integer()
    rivals = fields.List(fields.Nested(Scorecard))

    def build(self, loaded: Json) -> requests.AdviceRequest:
        has_an_aim = "target" in loaded or "rivals" in loaded
        aim = requests.StatedAim(loaded.get("target"), loaded.get("rivals", [])) if has_an_aim else None
        return requests.AdviceRequest(loaded["scorecard"], self.moment(loaded), aim)


class ForecastRequest(TypedSchema[requests.ForecastRequest]):
    scorecards = fields.List(fields.Nested(Scorecard))
    targets = fields.List(fields.Integer())
    games = fields.Integer()
    seed = fields.Integer()

    def build(self, loaded: Json) -> requests.ForecastRequest:
        return requests.ForecastRequest(**loaded)


class OddsRequest(_WithAThrow[requests.OddsRequest]):
    rolls_left = fields.Integer()

    def build(self, loaded: Json) -> requests.OddsRequest:
        return requests.OddsRequest(self.moment(loaded))


class GameRequest(TypedSchema[requests.GameRequest]):
    players = fields.List(fields.String())
    turns = fields.List(fields.Nested(Turn))

    def build(self, loaded: Json) -> requests.GameRequest:
        return requests.GameRequest(**loaded)

    @validates_schema(pass_original=True, skip_on_field_errors=False)
    def _check_players(self, _: Json, sent: Json, **options: object) -> None:
        if defects := list(_player_defects(sent["players"], sent["turns"])):
            raise ValidationError(defects)


class PadRequest(TypedSchema[requests.PadRequest]):
    players = fields.List(fields.String())
    games = fields.Integer()
    lang = fields.String()

    def build(self, loaded: Json) -> requests.PadRequest:
        names = loaded["players"]
        as_a_sheet_is_read = [identity(name) or index for index, name in enumerate(names)]  # blanks may be many
        if defects := list(_repeated_players(names, as_a_sheet_is_read)):
            raise ValidationError(defects)
        return requests.PadRequest(**loaded)


def _repeated_players(players: list[str], keys: Sequence[object]) -> Iterator[Defect]:
    for index, key in enumerate(keys):
        if keys.index(key) != index:
            detail = f"{quote(players[index])} is listed twice. Give each player a name of their own."
            yield Defect("duplicate_player", detail, ("players", index)).with_facts(player=players[index])


def _player_defects(players: list[str], turns: list[Json]) -> Iterator[Defect]:
    yield from _repeated_players(players, players)
    known = dict.fromkeys(players)
    for index, turn in enumerate(turns):
        if "player" in turn and turn["player"] not in known:
            detail = f"{quote(turn['player'])} is not among the players."
            defect = Defect("unknown_player", detail, ("turns", index, "player"), typo(turn["player"], known))
            yield defect.with_facts(player=turn["player"])


def _defects_in(messages: object, path: Path = ()) -> Iterator[Defect]:
    """Yields the defects in a ValidationError's messages, each with its whole path."""
    if isinstance(messages, dict):
        for key, nested in messages.items():
            yield from _defects_in(nested, path if key == SCHEMA else (*path, key))
    else:
        yield from (defect.under(*path) for defect in cast(list[Defect], messages))
