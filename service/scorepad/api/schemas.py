"""One marshmallow schema for each request. Each has the name of the contract's schema that it follows."""

from collections.abc import Iterator
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, validates_schema

from scorepad.api.fields import (
    Loaded,
    current_variant,
    list_of,
    load_box,
    load_boxes,
    load_claims,
    load_counts,
    load_dice,
    load_roll,
)
from scorepad.contract.document import Json
from scorepad.problems import Defect, Typo, quote
from scorepad.rules import cards, game
from scorepad.rules.variant import Variant


class _Schema(Schema):
    class Meta:
        unknown = EXCLUDE  # the contract has refused unknown fields, and `variant` is resolved before the rest


class Scorecard(_Schema):
    player = fields.Raw(allow_none=True)
    boxes = Loaded(load_boxes)
    bonus_counts = Loaded(load_counts)
    claimed = Loaded(load_claims)


class Turn(_Schema):
    player = fields.Raw()
    rolls = Loaded(list_of(load_dice))
    dice = Loaded(load_dice)
    roll = fields.Integer()  # only the replay knows how many are left
    announced = Loaded(load_box)
    box = Loaded(load_box)
    points = fields.Integer()


_SCORECARD, _TURN = Scorecard(), Turn()


def _load_scorecard(_: Variant, written: Json) -> cards.Scorecard:
    return cards.Scorecard(**_SCORECARD.load(written))


def _load_turn(_: Variant, written: Json) -> game.Turn:
    turn = _TURN.load(written)
    if rolls := turn.pop("rolls", None):
        turn |= {"dice": rolls[-1], "roll": len(rolls), "roll_field": "rolls"}
    return game.Turn(**turn)


def _roll() -> Loaded[int]:
    return Loaded(load_roll, load_default=lambda: current_variant.get().max_rolls)


class RulesRequest(_Schema):
    pass


class ScoreRequest(_Schema):
    dice = Loaded(load_dice)
    roll = _roll()


class BatchRequest(_Schema):
    rolls = Loaded(list_of(load_dice))
    roll = _roll()


class ScorecardRequest(_Schema):
    scorecard = Loaded(_load_scorecard)


class StandingsRequest(_Schema):
    scorecards = Loaded(list_of(_load_scorecard))


class OptionsRequest(ScorecardRequest, ScoreRequest):
    announced = Loaded(load_box)


class MoveRequest(OptionsRequest):
    box = Loaded(load_box)


class GameRequest(_Schema):
    players = fields.Raw()
    turns = Loaded(list_of(_load_turn))

    @validates_schema(pass_original=True, skip_on_field_errors=False)
    def _check_players(self, _: Json, sent: Json, **options: Any) -> None:
        if defects := list(_player_defects(sent["players"], sent["turns"])):
            raise ValidationError(defects)


def _player_defects(players: list[str], turns: list[Json]) -> Iterator[Defect]:
    for index, player in enumerate(players):
        if players.index(player) != index:
            detail = f"{quote(player)} is listed twice. Give each player a name of their own."
            yield Defect("duplicate_player", detail, ("players", index))
    known = dict.fromkeys(players)
    for index, turn in enumerate(turns):
        if "player" in turn and turn["player"] not in known:
            detail = f"{quote(turn['player'])} is not among the players."
            yield Defect("unknown_player", detail, ("turns", index, "player"), Typo(turn["player"], known))
