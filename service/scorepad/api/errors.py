"""The one error handler. Whatever goes wrong, the answer is problem+json."""

import traceback

import orjson
from flask import Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from scorepad.api.middleware import LOG_FIELDS
from scorepad.english import quote
from scorepad.problems import Defect, Problem


def answer_error(error: Exception) -> Response:
    problem = _as_problem(error)
    request.environ[LOG_FIELDS] = {"code": problem.code}
    if problem.code == "internal_error":
        # Where it happened, but not the message, which may quote the body.
        where = "".join(traceback.format_tb(error.__traceback__))
        request.environ[LOG_FIELDS] |= {"exception": type(error).__name__, "traceback": where}
    response = Response(orjson.dumps(problem.to_dict()), problem.status, content_type="application/problem+json")
    if isinstance(error, MethodNotAllowed):
        response.headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
    return response


def _as_problem(error: Exception) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, NotFound):
        return Problem.of("not_found", f"There is no route {quote(request.path)}. /docs lists them.")
    if isinstance(error, MethodNotAllowed):
        methods = " or ".join(sorted(set(error.valid_methods or ()) - {"HEAD", "OPTIONS"}))
        return Problem.of("method_not_allowed", f"Use {methods} on this route.")
    if isinstance(error, HTTPException) and error.code and error.code < 500:
        return Problem([Defect("invalid_request", f"The request cannot be served: {error.name}.")], error.code)
    return Problem.of("internal_error", "The service failed to answer. Report it with the answer's X-Request-Id.")
