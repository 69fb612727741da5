"""What the requests for advice ask of the solver. It is imported late, so that nothing else waits for numpy."""

from collections.abc import Sequence

from scorepad.advice.results import Aim
from scorepad.core import requests, schemas
from scorepad.core.moments import check_order_of_dice, moment_of
from scorepad.core.operation import Operation
from scorepad.output.advice import advice_json, odds_json, review_json
from scorepad.output.answers import Answer
from scorepad.output.forecasts import forecast_json
from scorepad.rules.audit import Budget, audit
from scorepad.rules.audit.budget import TooLong
from scorepad.rules.cards import Scorecard
from scorepad.rules.moves import require_valid
from scorepad.rules.standings import Result, check_card_count
from scorepad.rules.variant import Variant
from scorepad.variants.resolving import Resolved


def advise_on(
    variant: Variant,
    before: Result,
    stated: requests.StatedMoment,
    budget: Budget,
    stated_aim: requests.StatedAim | None = None,
) -> Answer:
    from scorepad.advice.advising import advise, is_quick

    moment = moment_of(variant, stated, before.card)
    require_valid(before)
    aim = stated_aim and Aim(stated_aim.target, _valid_cards(variant, stated_aim.rivals, "rivals", budget))
    if budget.must_be_quick and (aim or not is_quick(variant, before.card, moment)):
        raise TooLong
    return advice_json(variant, advise(variant, before.card, before.totals.total, moment, aim), before.findings)


def _valid_cards(variant: Variant, scorecards: Sequence[Scorecard], field: str, budget: Budget) -> list[Result]:
    results = [audit(variant, scorecard, budget) for scorecard in scorecards]
    for index, result in enumerate(results):
        require_valid(result, (field, index))
    return results


def _forecast(resolved: Resolved, request: requests.ForecastRequest, budget: Budget) -> Answer:
    variant = resolved.variant
    results = _valid_cards(variant, request.scorecards, "scorecards", budget)

    from scorepad.advice.chances.forecasts import forecast

    return forecast_json(variant, forecast(variant, results, request.targets, request.games, request.seed), results)


def _advice(resolved: Resolved, request: requests.AdviceRequest, budget: Budget) -> Answer:
    variant = resolved.variant
    return advise_on(variant, audit(variant, request.scorecard, budget), request.moment, budget, request.aim)


def _odds(resolved: Resolved, request: requests.OddsRequest, budget: Budget) -> Answer:
    from scorepad.advice.odds import is_quick, odds

    variant, moment = resolved.variant, moment_of(resolved.variant, request.moment)
    if budget.must_be_quick and not is_quick(variant, moment):
        raise TooLong
    return odds_json(variant, odds(variant, moment))


def _review(resolved: Resolved, request: requests.GameRequest, _: Budget) -> Answer:
    from scorepad.advice.reviews import review

    variant = resolved.variant
    check_card_count(variant, len(request.players), "players")
    check_order_of_dice(variant, request.turns)
    return review_json(variant, review(variant, request.players, request.turns))


ADVICE = Operation(schemas.AdviceRequest(), _advice)
FORECAST = Operation(schemas.ForecastRequest(), _forecast, is_slow=True)
ODDS = Operation(schemas.OddsRequest(), _odds)
REVIEW = Operation(schemas.GameRequest(), _review, is_slow=True)
