"""A JSON request's way from bytes to the core and back, and answers that may be cached."""

from collections.abc import Iterable
from wsgiref.types import WSGIEnvironment

from flask import Response, request
from werkzeug.http import generate_etag

from scorepad.api import documents, solving
from scorepad.api.bodies import JSON, read_body
from scorepad.api.exchange import EXCHANGE, LARGE_ANSWER, SMALL_BYTES, overloaded
from scorepad.core.routes import ROUTES
from scorepad.problems import Defect, Problem


def serve(route: str) -> Response:
    """Answers a request to a JSON route: at once if that is cheap, and else in a helper."""
    environ = request.environ
    body = read_body(environ, JSON)
    is_small = len(body) <= SMALL_BYTES and not ROUTES[route].is_slow
    answer = documents.answer_if_light(route, body) if is_small else documents.Heavy()
    if isinstance(answer, documents.Heavy):
        answer = solving.answer_in_a_helper(environ, route, body, is_small, answer.definition_key)
    return respond(answer)


class _PlainResponse(Response):
    def get_wsgi_response(self, environ: WSGIEnvironment) -> tuple[Iterable[bytes], str, list[tuple[str, str]]]:
        """Returns the response as it is. Werkzeug would copy the headers to look for redirects, and wrap the body."""
        body = () if environ["REQUEST_METHOD"] == "HEAD" else self.response
        return body, self.status, self.headers.to_wsgi_list()  # type: ignore[return-value]


def respond(content: bytes, content_type: str = JSON, kind: type[Response] = _PlainResponse) -> Response:
    """Returns a response with this content. It refuses a large one while the server holds too many of those."""
    if len(content) > LARGE_ANSWER:
        exchange = request.environ.get(EXCHANGE)
        if exchange and not exchange.has_room_for_a_large_answer():
            raise overloaded()
    return kind(content, content_type=content_type)


def cacheable(content: bytes, content_type: str = JSON, etag: str | None = None) -> Response:
    """Returns a response with an ETag, or 304 if the client holds it. Conditions on dates do not apply."""
    response = respond(content, content_type, Response)
    etag = etag or generate_etag(content)
    response.set_etag(etag)
    response.cache_control.no_cache = True
    if "If-Match" in request.headers and not request.if_match.contains(etag):
        raise Problem([Defect("invalid_request", "No ETag in If-Match is current. Send the request without it.")], 412)
    if request.if_none_match.contains_weak(etag):
        response.status_code = 304
    return response
