"""The routes that take JSON and answer with JSON, each with its operation."""

from typing import Any

from scorepad.core import advice, operations
from scorepad.core.operation import Operation
from scorepad.output.answers import Answer

ROUTES: dict[str, Operation[Any, Answer]] = {
    "/v1/rules": operations.RULES,
    "/v1/score": operations.SCORE,
    "/v1/score/batch": operations.BATCH,
    "/v1/options": operations.OPTIONS,
    "/v1/move": operations.MOVE,
    "/v1/game": operations.REPLAY,
    "/v1/scorecard": operations.SCORECARD,
    "/v1/standings": operations.STANDINGS,
    "/v1/advice": advice.ADVICE,
    "/v1/odds": advice.ODDS,
    "/v1/forecast": advice.FORECAST,
    "/v1/review": advice.REVIEW,
}
