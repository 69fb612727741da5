"""A JSON request's way from bytes to the core and back, and answers that may be cached."""

from collections.abc import Iterable
from typing import cast
from wsgiref.types import WSGIEnvironment

from flask import Response, request
from werkzeug.http import generate_etag

from scorepad.api import documents, solving
from scorepad.api.bodies import read_json_body
from scorepad.api.exchange import SMALL_BYTES, Job, done_aside
from scorepad.problems import Defect, Problem


def serve(route: str) -> Response:
    environ = request.environ
    body = read_json_body(environ)
    is_small = len(body) <= SMALL_BYTES and route != documents.REVIEW
    answer = documents.answer_if_light(route, body) if is_small else documents.Heavy(None)
    if isinstance(answer, bytes):
        return json_response(answer)
    if route in (documents.ADVICE, documents.REVIEW):
        return json_response(solving.answer_aside(environ, route, body, is_small, answer.needs))
    return json_response(done_aside(environ, Job(documents.answer, (route, body), is_small, answer.needs)))


class _PlainResponse(Response):
    def get_wsgi_response(self, environ: WSGIEnvironment) -> tuple[Iterable[bytes], str, list[tuple[str, str]]]:
        """Werkzeug would copy the headers to look for redirects and ranges, and wrap the body to close it."""
        body = () if environ["REQUEST_METHOD"] == "HEAD" else cast("list[bytes]", self.response)
        return body, self.status, self.headers.to_wsgi_list()


def json_response(content: bytes) -> Response:
    return _PlainResponse(content, content_type="application/json")


def cacheable(content: bytes, content_type: str = "application/json", etag: str | None = None) -> Response:
    """An answer with an ETag, or 304 if the client holds it. It has no date, so conditions on dates do not apply."""
    response = Response(content, content_type=content_type)
    etag = etag or generate_etag(content)
    response.set_etag(etag)
    response.cache_control.no_cache = True
    if "If-Match" in request.headers and not request.if_match.contains(etag):
        raise Problem([Defect("invalid_request", "No ETag in If-Match is current. Send the request without it.")], 412)
    if request.if_none_match.contains_weak(etag):
        response.status_code = 304
    return response
