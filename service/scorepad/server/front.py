"""Calling the application on the event loop, and bounding the bytes that wait around it."""

import time
from email.utils import formatdate
from functools import lru_cache
from typing import Any
from wsgiref.types import WSGIApplication

from scorepad.server.parsing import Request
from scorepad.server.pool import Pool

MAX_INCOMING_BYTES = 48 * 2**20
MAX_OUTGOING_BYTES = 32 * 2**20


class Allowance:
    def __init__(self, most: int) -> None:
        self._most, self.held = most, 0

    def has_room_for(self, size: int) -> bool:
        return self.held + size <= self._most


class Front:
    """`incoming` counts large bodies until they are answered, and `outgoing` the answers that are not yet read."""

    def __init__(self, app: WSGIApplication, pool: Pool) -> None:
        self._app, self.pool = app, pool
        self.incoming, self.outgoing = Allowance(MAX_INCOMING_BYTES), Allowance(MAX_OUTGOING_BYTES)

    def answer(self, request: Request, keeps_alive: bool) -> bytes:
        """The whole answer as HTTP. It raises NeedsBody or NeedsHelper where the application does."""
        head: list[str] = []

        def start_response(status: str, headers: list[tuple[str, str]], exc_info: Any = None, /) -> Any:
            head[:] = [f"HTTP/1.1 {status}", *[f"{name}: {value}" for name, value in headers]]

        request.exchange.has_room = self.outgoing.has_room_for(0)
        body = b"".join(self._app(request.environ, start_response))
        head.append(_last_lines(int(time.time()), keeps_alive))
        return "\r\n".join(head).encode("latin-1") + body


@lru_cache(maxsize=2)
def _last_lines(second: int, keeps_alive: bool) -> str:
    return f"Date: {formatdate(second, usegmt=True)}\r\nConnection: {'keep-alive' if keeps_alive else 'close'}\r\n\r\n"
