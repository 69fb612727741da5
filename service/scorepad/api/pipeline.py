"""A JSON request's way from bytes to the core and back."""

from flask import Response, request

from scorepad.api import documents, solving
from scorepad.api.bodies import JSON, read_body
from scorepad.api.exchange import SMALL_BYTES
from scorepad.api.responses import respond
from scorepad.core.routes import ROUTES


def serve(route: str) -> Response:
    """Answers a request to a JSON route: at once if that is cheap, and else in a helper."""
    environ = request.environ
    body = read_body(environ, JSON)
    is_small = len(body) <= SMALL_BYTES and not ROUTES[route].is_slow
    answer = documents.answer_if_light(route, body) if is_small else documents.Heavy()
    if isinstance(answer, documents.Heavy):
        answer = solving.answer_in_a_helper(environ, route, body, is_small, answer.definition_key)
    return respond(answer)
