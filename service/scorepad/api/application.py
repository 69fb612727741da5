"""Flask as this service needs it: it answers for the server's front, and skips what no route here uses."""

from collections.abc import Callable
from typing import Any

from flask import Flask, Request, request
from flask.typing import ResponseReturnValue
from werkzeug.routing import MapAdapter

from scorepad.api.exchange import EXCHANGE, Exchange, overloaded

_LARGE_ANSWER = 64 * 1024


class Application(Flask):
    def dispatch_request(self) -> ResponseReturnValue:
        """The front's own refusals come this way too, so that they get an id, a log line and the headers for CORS."""
        exchange: Exchange | None = request.environ.get(EXCHANGE)
        if exchange and exchange.refusal:
            raise exchange.refusal
        answer = super().dispatch_request()
        if exchange and not exchange.has_room and (self.make_response(answer).content_length or 0) > _LARGE_ANSWER:
            raise overloaded()
        return answer

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        """Binding the routes to a host is a tenth of a small request, and no route depends on the host."""
        if request is None or not request.environ.get("PATH_INFO"):
            return super().create_url_adapter(request)
        path = request.environ["PATH_INFO"].encode("latin-1").decode(errors="replace")
        return MapAdapter(self.url_map, "", "", "", "http", path, request.method)

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No view is a coroutine."""
        return func
