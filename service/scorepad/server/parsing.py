"""Bytes to requests. llhttp parses them; this adds the limits, and says in a problem what it refuses."""

import re
from collections import deque
from time import perf_counter
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIEnvironment

import httptools

from scorepad.api.bodies import cut_short
from scorepad.api.exchange import EXCHANGE, Exchange, NeedsBody
from scorepad.problems import Defect, Problem

MAX_TARGET_BYTES = 4094
MAX_HEADER_BYTES = 8190
MAX_HEADERS = 100
MAX_HEAD_BYTES = 64 * 1024

_REQUEST_LINE = re.compile(rb"([A-Z][A-Z0-9_-]{2,19}) (/\S{0,4000}) HTTP/1\.[01]\r\n")
_UNPREFIXED = {b"content-type": "CONTENT_TYPE", b"content-length": "CONTENT_LENGTH"}
_MOST_KEYS_REMEMBERED = 200
_ENVIRON: WSGIEnvironment = {
    "REQUEST_METHOD": "GET",
    "SCRIPT_NAME": "",
    "PATH_INFO": "",
    "QUERY_STRING": "",
    "SERVER_NAME": "scorepad",
    "SERVER_PORT": "80",
    "SERVER_PROTOCOL": "HTTP/1.1",
    "wsgi.version": (1, 0),
    "wsgi.url_scheme": "http",
}

_keys = dict(_UNPREFIXED)


class Request:
    """It is queued once its head is read. `allowed` is set once the application has asked for the body."""

    __slots__ = ("allowed", "body", "environ", "exchange", "held", "is_complete", "keeps_alive")

    def __init__(self) -> None:
        self.exchange = Exchange(perf_counter())
        self.environ = {**_ENVIRON, EXCHANGE: self.exchange}
        self.body = bytearray()
        self.is_complete = self.keeps_alive = False
        self.allowed: NeedsBody | None = None
        self.held = 0  # the bytes that are counted as waiting


class Parser:
    """After a refusal it reads no further, since nobody can tell where the next request would start."""

    def __init__(self) -> None:
        self.requests: deque[Request] = deque()
        self.is_amid_a_request = False
        self._parser = httptools.HttpRequestParser(self)
        self._request: Request | None = None
        self._in_head = True
        self._target = b""
        self._headers: list[tuple[bytes, bytes]] = []
        self._bytes_without_progress = 0

    def feed(self, data: bytes) -> None:
        self._bytes_without_progress += len(data)  # llhttp gathers a header in silence, however long
        try:
            self._parser.feed_data(data)
            if self._bytes_without_progress > MAX_HEAD_BYTES:
                self._refuse(_too_many_headers() if self._in_head else cut_short())
        except httptools.HttpParserUpgrade as upgrade:
            self._decline_upgrade(data[upgrade.args[0] :])
        except httptools.HttpParserCallbackError as error:
            self._refuse(error.__context__ if isinstance(error.__context__, Problem) else _not_http(error))
        except httptools.HttpParserError as error:
            self._refuse(self._problem_for(error, data))

    def on_message_begin(self) -> None:
        self._request, self._target, self._headers = Request(), b"", []
        self.is_amid_a_request = self._in_head = True

    def on_url(self, part: bytes) -> None:
        self._target += part
        if len(self._target) > MAX_TARGET_BYTES:
            raise _refusal(414, f"The path and the query are past the limit of {MAX_TARGET_BYTES:,} bytes.")

    def on_header(self, name: bytes, value: bytes) -> None:
        if len(name) + len(value) > MAX_HEADER_BYTES or len(self._headers) == MAX_HEADERS:
            raise _too_many_headers()
        self._headers.append((name, value))

    def on_headers_complete(self) -> None:
        request, parser = self._request, self._parser
        assert request
        self._fill_environ(request.environ, parser.get_method())
        if parser.should_upgrade():
            return
        if parser.get_http_version() != "1.1":
            request.environ["SERVER_PROTOCOL"] = "HTTP/1.0"
        request.keeps_alive = parser.should_keep_alive()
        _check_what_is_asked(request.environ)
        self._in_head, self._bytes_without_progress = False, 0
        self.requests.append(request)

    def on_body(self, part: bytes) -> None:
        assert self._request
        self._request.body += part
        self._bytes_without_progress = 0

    def on_message_complete(self) -> None:
        if self._request and not self._in_head:
            self._request.is_complete = True
            self._request, self.is_amid_a_request, self._in_head = None, False, True

    def _fill_environ(self, environ: WSGIEnvironment, method: bytes) -> None:
        if method == b"CONNECT":
            raise _refusal(501, "The service is no proxy.")
        path, _, query = self._target.partition(b"?")
        if not path.startswith((b"/", b"*")):
            path = httptools.parse_url(self._target).path or b"/"
        environ["REQUEST_METHOD"] = method.decode()
        environ["PATH_INFO"] = (unquote_to_bytes(path) if b"%" in path else path).decode("latin-1")
        environ["QUERY_STRING"] = query.decode("latin-1")
        for name, value in self._headers:
            if key := _keys.get(name) or _key_for(name):
                text = value.decode("latin-1").rstrip(" \t")
                environ[key] = f"{environ[key]},{text}" if key in environ else text

    def _decline_upgrade(self, rest: bytes) -> None:
        """Clients offer HTTP/2 unasked. llhttp then stops before the body, so the head is read again without it."""
        method, version = self._parser.get_method(), self._parser.get_http_version().encode()
        headers = [b"%b: %b\r\n" % header for header in self._headers if header[0].lower() != b"upgrade"]
        self._parser, self._bytes_without_progress = httptools.HttpRequestParser(self), 0
        self.feed(b"%b %b HTTP/%b\r\n%b\r\n%b" % (method, self._target, version, b"".join(headers), rest))

    def _problem_for(self, error: Exception, data: bytes) -> Problem | None:
        """None for a method that llhttp does not know, which the application refuses as it does any other."""
        if isinstance(error, httptools.HttpParserInvalidMethodError) and (line := _REQUEST_LINE.match(data)):
            self._request, self._target, self._headers = Request(), line[2], []
            self._fill_environ(self._request.environ, line[1])
            return None
        return _not_http(error) if self._in_head else cut_short()

    def _refuse(self, problem: Problem | None) -> None:
        request = self._request or Request()
        request.exchange.refusal = problem
        request.is_complete, request.keeps_alive = True, False
        if self._in_head:
            self.requests.append(request)


def _key_for(name: bytes) -> str | None:
    """A name with an underscore could pass for another, and is dropped."""
    if b"_" in name:
        return None
    key = _UNPREFIXED.get(name.lower()) or "HTTP_" + name.decode("latin-1").upper().replace("-", "_")
    if len(_keys) < _MOST_KEYS_REMEMBERED:
        _keys[name] = key
    return key


def _check_what_is_asked(environ: WSGIEnvironment) -> None:
    if environ.get("HTTP_TRANSFER_ENCODING", "chunked").lower() != "chunked":
        raise _refusal(501, "The only Transfer-Encoding that the service knows is chunked.")
    if environ.get("HTTP_EXPECT", "100-continue").lower() != "100-continue":
        raise _refusal(417, "The only expectation that the service meets is 100-continue.")


def _refusal(status: int, detail: str) -> Problem:
    return Problem([Defect("invalid_request", detail)], status)


def _too_many_headers() -> Problem:
    limits = f"{MAX_HEADERS} headers, of {MAX_HEADER_BYTES:,} bytes each and {MAX_HEAD_BYTES >> 10} KiB in all"
    return _refusal(431, f"The request is past the limit of {limits}.")


def _not_http(error: Exception) -> Problem:
    return _refusal(400, f"This is not an HTTP request that the service takes: {str(error)[:120]}")
