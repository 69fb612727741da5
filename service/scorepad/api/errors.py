"""The one error handler. Whatever goes wrong, the answer is problem+json."""

import orjson
from flask import Response, current_app, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from scorepad.api.bodies import is_compressed
from scorepad.api.exchange import Failure
from scorepad.api.middleware import LOG_FIELDS
from scorepad.english import quote
from scorepad.problems import Defect, Problem

_RETRY_SECONDS = 5


def answer_error(error: Exception) -> Response:
    problem = _as_problem(error)
    request.environ[LOG_FIELDS] = {"code": problem.code}
    if problem.code == "internal_error":
        name, where = (error if isinstance(error, Failure) else Failure.of(error)).args
        request.environ[LOG_FIELDS] |= {"exception": name, "traceback": where}
    error.__traceback__ = None  # its frames would keep the body alive until the next collection
    answer = problem.to_dict()
    answer["type"] = f"{current_app.config['URL_PREFIX']}{answer['type']}"
    response = Response(orjson.dumps(answer), problem.status, content_type="application/problem+json")
    if problem.code == "overloaded":
        response.headers["Retry-After"] = str(_RETRY_SECONDS)
    if problem.code == "unsupported_media_type" and is_compressed(request.environ):
        response.headers["Accept-Encoding"] = "identity"
    if isinstance(error, MethodNotAllowed):
        response.headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
    return response


def _as_problem(error: Exception) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, NotFound):
        docs = f"{current_app.config['URL_PREFIX']}/docs"
        return Problem.of("not_found", f"There is no route {quote(request.path)}. {docs} lists them.")
    if isinstance(error, MethodNotAllowed):
        methods = " or ".join(sorted(set(error.valid_methods or ()) - {"HEAD", "OPTIONS"}))
        return Problem.of("method_not_allowed", f"Use {methods} on this route.")
    if isinstance(error, HTTPException) and error.code and error.code < 500:
        return Problem([Defect("invalid_request", f"The request cannot be served: {error.name}.")], error.code)
    return Problem.of("internal_error", "The service failed to answer. Report it with the answer's X-Request-Id.")
