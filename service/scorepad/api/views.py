"""The routes of the contract."""

from threading import Semaphore

import orjson
from flask import Blueprint, Response, request

from scorepad.api import schemas
from scorepad.api.bodies import read_sheet_form
from scorepad.api.concurrency import aside, let_others_run
from scorepad.api.pipeline import cacheable, json_response, takes
from scorepad.contract.document import Json
from scorepad.output.findings import ON_THE_SCORECARD, Allowance, by_pointer
from scorepad.output.play import game_json, move_json, options_json
from scorepad.output.ranking import ranking_csv
from scorepad.output.results import result_json, standings_json
from scorepad.output.sheets import report_json
from scorepad.output.variants import rules_json, summary_json
from scorepad.rules.audit import Budget, audit
from scorepad.rules.cards import Scorecard
from scorepad.rules.game import Turn, replay
from scorepad.rules.moves import list_options, make_move
from scorepad.rules.parts import Box, Dice
from scorepad.rules.placements import Throw
from scorepad.rules.standings import check_card_count, rank
from scorepad.sheets.files import read_tabs
from scorepad.sheets.report import check_tabs
from scorepad.variants.catalog import built_in, catalog
from scorepad.variants.resolving import Resolved
from scorepad.variants.sources import resolve_text

routes = Blueprint("api", __name__)

_ONE_SHEET_AT_A_TIME = Semaphore()  # which bounds a worker's memory


def _budget() -> Budget:
    return Budget(pause=let_others_run)


@routes.get("/healthz")
def health() -> Response:
    return json_response(b'{"status":"ok"}')


@routes.get("/v1/variants")
def list_variants() -> Response:
    return cacheable(orjson.dumps({"variants": [summary_json(game) for game in catalog().values()]}))


@routes.get("/v1/variants/<id>")
def get_variant(id: str) -> Response:
    return cacheable(orjson.dumps(built_in(id, status=404).definition))


@routes.post("/v1/rules")
@takes(schemas.RulesRequest)
def describe_rules(game: Resolved) -> Json:
    return rules_json(game)


@routes.post("/v1/score")
@takes(schemas.ScoreRequest)
def score_roll(game: Resolved, dice: Dice, roll: int) -> Json:
    variant = game.variant
    return {"variant": variant.id, "scores": dict(zip(variant.rows, variant.scorer.points(dice, roll), strict=True))}


@routes.post("/v1/score/batch")
@takes(schemas.BatchRequest)
def score_batch(game: Resolved, rolls: list[Dice], roll: int) -> Json:
    variant = game.variant
    rows = {dice: variant.scorer.points(dice, roll) for dice in set(rolls)}
    return {"variant": variant.id, "category_ids": list(variant.rows), "rows": [rows[dice] for dice in rolls]}


@routes.post("/v1/options")
@takes(schemas.OptionsRequest)
def options(game: Resolved, scorecard: Scorecard, dice: Dice, roll: int, announced: Box | None = None) -> Json:
    return options_json(game.variant, list_options(game.variant, scorecard, Throw(dice, roll, announced), _budget()))


@routes.post("/v1/move")
@takes(schemas.MoveRequest)
def move(game: Resolved, scorecard: Scorecard, dice: Dice, roll: int, box: Box, announced: Box | None = None) -> Json:
    return move_json(game.variant, make_move(game.variant, scorecard, Throw(dice, roll, announced), box, _budget()))


@routes.post("/v1/game")
@takes(schemas.GameRequest)
def replay_game(game: Resolved, players: list[str], turns: list[Turn]) -> Json:
    check_card_count(game.variant, len(players), "players")
    return game_json(game.variant, replay(game.variant, players, turns))


@routes.post("/v1/scorecard")
@takes(schemas.ScorecardRequest)
def check_scorecard(game: Resolved, scorecard: Scorecard) -> Json:
    result = audit(game.variant, scorecard, _budget())
    return {"variant": game.variant.id, **result_json(game.variant, result, ON_THE_SCORECARD)}


@routes.post("/v1/standings")
@takes(schemas.StandingsRequest)
def rank_scorecards(game: Resolved, scorecards: list[Scorecard]) -> Json:
    check_card_count(game.variant, len(scorecards), "scorecards")
    budget = _budget()
    standings = rank([audit(game.variant, scorecard, budget) for scorecard in scorecards])
    locators = [by_pointer("scorecards", index) for index in range(len(scorecards))]
    return standings_json(game.variant, standings, locators, Allowance())


@routes.post("/v1/sheet")
def check_sheet() -> Response:
    form = read_sheet_form(request)
    as_csv = request.accept_mimetypes.best_match(["application/json", "text/csv"]) == "text/csv"
    with _ONE_SHEET_AT_A_TIME:
        variant = aside(lambda: resolve_text(form["variant"])).variant
        tabs = read_tabs(form["file"])  # not aside: gevent waits for a child process on the main thread only
        report = aside(lambda: check_tabs(variant, tabs))
        if as_csv:
            response = Response(aside(lambda: ranking_csv(variant, report)), mimetype="text/csv")
            response.headers.set("Content-Disposition", "attachment", filename="ranking.csv")
        else:
            response = json_response(aside(lambda: orjson.dumps(report_json(variant, report))))
    response.vary.add("Accept")
    return response
