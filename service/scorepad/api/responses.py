"""Bytes as a response, plain or one that may be cached."""

from collections.abc import Iterable
from wsgiref.types import WSGIEnvironment

from flask import Response, request
from werkzeug.http import generate_etag

from scorepad.api.bodies import JSON
from scorepad.api.exchange import EXCHANGE, LARGE_ANSWER, overloaded
from scorepad.problems import Defect, Problem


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
