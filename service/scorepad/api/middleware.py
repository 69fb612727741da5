"""The one middleware: request ids, safety headers, the log and metrics. As Flask hooks they cost far more."""

import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from functools import partial
from random import getrandbits
from time import perf_counter
from typing import Any
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson

from scorepad.api.exchange import EXCHANGE, Exchange
from scorepad.api.metrics import Metrics
from scorepad.settings import Settings

LOG_FIELDS = "scorepad.log"  # the key in the WSGI environment under which a handler adds to the request's log line
WriteLine = Callable[[bytes], None]

_REQUEST_ID = re.compile(r"[\w.:=+/-]{1,128}", re.ASCII)
_MAX_LOGGED_PATH = 200
_OVERLOADED = 503


class Observer:
    def __init__(self, app: WSGIApplication, metrics: Metrics, log: WriteLine, settings: Settings) -> None:
        self._allows_all = settings.cors_origins == ("*",)
        self._prefix = f"{settings.url_prefix}/" if settings.url_prefix else None
        self._app, self._metrics, self._log = app, metrics, log
        # Answers without an Origin may be cached and then served to a browser, so they must fit it too.
        self._cors_header = ("Access-Control-Allow-Origin", "*") if self._allows_all else ("Vary", "Origin")

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        exchange: Exchange | None = environ.get(EXCHANGE)
        started = exchange.started if exchange else perf_counter()
        if self._prefix and environ["PATH_INFO"].startswith(self._prefix) and not environ.get("SCRIPT_NAME"):
            environ["SCRIPT_NAME"] = self._prefix[:-1]  # a gateway may pass the prefix on, or take it off
            environ["PATH_INFO"] = environ["PATH_INFO"].removeprefix(self._prefix[:-1])
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not request_id or not _REQUEST_ID.fullmatch(request_id):
            request_id = f"{getrandbits(96):024x}"  # unique, not secret

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None, /) -> Any:
            headers += [("X-Request-Id", request_id), ("X-Content-Type-Options", "nosniff")]
            if not (self._allows_all and "HTTP_ORIGIN" in environ):  # flask-cors has then added the same header
                headers.append(self._cors_header)
            rule, seconds = environ["werkzeug.request"].url_rule, perf_counter() - started
            record = partial(self._record, environ, request_id, rule, int(status[:3]), seconds)
            if exchange:
                exchange.after_the_answer(record)
            else:
                record()
            return start_response(status, headers, exc_info)

        return self._app(environ, start)

    def _record(self, environ: WSGIEnvironment, request_id: str, rule: Any, status: int, seconds: float) -> None:
        method, path = environ["REQUEST_METHOD"], environ["PATH_INFO"][:_MAX_LOGGED_PATH]
        self._metrics.count(method, rule.rule if rule else "unmatched", status, seconds)
        if status == _OVERLOADED:
            self._metrics.add("overloaded")
        line = {
            "time": datetime.now(UTC),
            "request_id": request_id,
            "method": method[:_MAX_LOGGED_PATH],
            "path": path if path.isascii() else quote(path, encoding="latin-1", errors="replace"),
            "status": status,
            "duration_ms": int(seconds * 1e6) / 1e3,
            **environ.get(LOG_FIELDS, {}),
        }
        self._log(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE))
