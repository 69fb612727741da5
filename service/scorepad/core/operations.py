"""What each request asks of the rules."""

from scorepad.core import requests, schemas
from scorepad.core.operation import Operation
from scorepad.output.answers import Answer
from scorepad.output.findings import ON_THE_SCORECARD, Allowance, by_pointer
from scorepad.output.play import move_json, options_json, replay_json
from scorepad.output.results import result_json, standings_json
from scorepad.output.variants import rules_json
from scorepad.rules.audit import Budget, audit, audit_with_suggestions
from scorepad.rules.moves import list_options, make_move
from scorepad.rules.replay import replay
from scorepad.rules.standings import check_card_count, rank
from scorepad.variants.resolving import Resolved


def _rules(resolved: Resolved, request: requests.RulesRequest, _: Budget) -> Answer:
    return rules_json(resolved, request.lang)


def _score(resolved: Resolved, request: requests.ScoreRequest, _: Budget) -> Answer:
    variant = resolved.variant
    points = variant.scorer.points(request.dice, request.roll, request.served)
    return {"variant": variant.id, "scores": dict(zip(variant.rows, points, strict=True))}


def _batch(resolved: Resolved, request: requests.BatchRequest, _: Budget) -> Answer:
    variant = resolved.variant
    rows = {dice: variant.scorer.points(dice, request.roll, request.served) for dice in set(request.rolls)}
    return {"variant": variant.id, "category_ids": list(variant.rows), "rows": [rows[dice] for dice in request.rolls]}


def _options(resolved: Resolved, request: requests.OptionsRequest, budget: Budget) -> Answer:
    variant = resolved.variant
    before = audit(variant, request.scorecard, budget)
    return options_json(variant, list_options(variant, before, request.throw))


def _move(resolved: Resolved, request: requests.MoveRequest, budget: Budget) -> Answer:
    variant = resolved.variant
    before = audit(variant, request.scorecard, budget)
    return move_json(variant, make_move(variant, before, request.throw, request.box))


def _replay(resolved: Resolved, request: requests.GameRequest, _: Budget) -> Answer:
    variant = resolved.variant
    check_card_count(variant, len(request.players), "players")
    return replay_json(variant, replay(variant, request.players, request.turns))


def _scorecard(resolved: Resolved, request: requests.ScorecardRequest, budget: Budget) -> Answer:
    variant = resolved.variant
    [result] = audit_with_suggestions(variant, [request.scorecard], budget)
    return {"variant": variant.id, **result_json(variant, result, ON_THE_SCORECARD)}


def _standings(resolved: Resolved, request: requests.StandingsRequest, budget: Budget) -> Answer:
    variant, scorecards = resolved.variant, request.scorecards
    check_card_count(variant, len(scorecards), "scorecards")
    standings = rank(variant, audit_with_suggestions(variant, scorecards, budget))
    locators = [by_pointer("scorecards", index) for index in range(len(scorecards))]
    return standings_json(variant, standings, locators, Allowance())


def _pad(resolved: Resolved, request: requests.PadRequest, _: Budget) -> bytes:
    from scorepad.pads.workbook import blank_pad  # late: its library is slow to import

    return blank_pad(resolved.variant, request.players, request.games, request.lang)


RULES = Operation(schemas.RulesRequest(), _rules)
SCORE = Operation(schemas.ScoreRequest(), _score)
BATCH = Operation(schemas.BatchRequest(), _batch)
OPTIONS = Operation(schemas.OptionsRequest(), _options)
MOVE = Operation(schemas.MoveRequest(), _move)
REPLAY = Operation(schemas.GameRequest(), _replay)
SCORECARD = Operation(schemas.ScorecardRequest(), _scorecard)
STANDINGS = Operation(schemas.StandingsRequest(), _standings)
PAD = Operation(schemas.PadRequest(), _pad)
