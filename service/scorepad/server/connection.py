"""uvicorn's HTTP protocol, with the limits that it lacks: on stalled clients, endless headers and pipelining."""

import asyncio
from collections import deque
from math import inf
from time import monotonic
from typing import Any, cast

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from scorepad.api.metrics import Metrics

MAX_CONNECTIONS = 1000
TIMEOUTS_TO_READ_AN_ANSWER = 6
STALLED = "scorepad.stalled"  # the key that is set in a request's scope when its body has stalled

_MAX_HEAD_BYTES = 64 * 1024
_BODY_STEP = 64 * 1024  # so much must arrive within each timeout
_MAX_BYTES_AHEAD = 2**20
_PIECE_BYTES = 8 * 1024
_CHECK_SECONDS = 0.5
_LAST_CALL_SECONDS = 1.0


class Connection(HttpToolsProtocol):
    def __init__(self, timeout: int, metrics: Metrics, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._timeout, self._metrics = timeout, metrics
        self._unanswered: deque[RequestResponseCycle] = deque()
        self._unparsed = bytearray()
        self._last_progress, self._bytes_without_progress, self._body_bytes = monotonic(), 0, 0
        self._head_to_repeat = b""
        self._is_stopping = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._metrics.set("connections", len(self.connections))
        self._drop_if_stalled()
        if len(self.connections) > MAX_CONNECTIONS:
            stalest = min(cast("set[Connection]", self.connections), key=Connection._patience_ends)
            self.connections.discard(stalest)
            stalest.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._unanswered:
            self.cycle = self._unanswered[0]  # uvicorn would tell the last request, and not the one that is in hand
        super().connection_lost(exc)
        self._unparsed.clear()
        self._next_check.cancel()
        self._metrics.set("connections", len(self.connections))

    def timeout_keep_alive_handler(self) -> None:
        """Does nothing: `_drop_if_stalled` drops idle clients too."""

    def _drop_if_stalled(self) -> None:
        self._next_check: asyncio.TimerHandle = self.loop.call_later(_CHECK_SECONDS, self._drop_if_stalled)
        if monotonic() < self._patience_ends():
            return
        if self._unanswered and not self._unanswered[0].response_started and not self.flow.write_paused:
            self._unanswered[0].scope[STALLED] = True  # type: ignore[literal-required]
            self._unanswered[0].message_event.set()  # its reader wakes, and answers 408
        else:
            self.transport.abort()

    def _patience_ends(self) -> float:
        """Returns the time at which the client counts as stalled. That is never while it waits for our answer."""
        if self.transport.get_write_buffer_size():
            return self._last_progress + TIMEOUTS_TO_READ_AN_ANSWER * self._timeout
        is_our_turn = self._unanswered and not self._unanswered[0].more_body
        return inf if is_our_turn else self._last_progress + self._timeout

    def pause_writing(self) -> None:
        super().pause_writing()
        self._last_progress = monotonic()

    def data_received(self, data: bytes) -> None:
        """Parses piece by piece, since uvicorn would make thousands of pipelined requests out of one read."""
        self._unparsed += data
        while self._unparsed and len(self._unanswered) < 2 and not self.transport.is_closing():
            piece = self._unparsed[:_PIECE_BYTES]
            del self._unparsed[:_PIECE_BYTES]
            self._parse(piece)
        if len(self._unparsed) > _MAX_BYTES_AHEAD:
            self.transport.abort()
        elif self._unparsed and not self.transport.is_closing():
            self.flow.pause_reading()

    def _parse(self, piece: bytearray) -> None:
        self._bytes_without_progress += len(piece)
        try:
            self.parser.feed_data(piece)
        except httptools.HttpParserUpgrade as upgrade:
            self._unparsed[:0] = self._head_to_repeat + piece[upgrade.args[0] :]
            self._head_to_repeat = b""
        except httptools.HttpParserError:
            self.send_400_response("Invalid HTTP request received.")
            return
        if self._bytes_without_progress > _MAX_HEAD_BYTES:
            self.send_400_response(f"The headers are past the limit of {_MAX_HEAD_BYTES >> 10} KiB.")

    def on_headers_complete(self) -> None:
        self._bytes_without_progress = 0
        if self.parser.should_upgrade() and b"upgrade" in dict(self.headers):
            # Java offers HTTP/2 unasked. The parser then skips the body, so it gets the head again without the offer.
            start = b"%b %b HTTP/1.1\r\n" % (self.parser.get_method(), self.url)
            headers = [b"%b: %b\r\n" % header for header in self.headers if header[0] != b"upgrade"]
            self._head_to_repeat = b"".join([start, *headers, b"\r\n"])
            return
        super().on_headers_complete()
        if not self._unanswered:
            self._last_progress = monotonic()
        self._unanswered.append(self.cycle)
        if self._is_stopping:
            super().shutdown()

    def on_body(self, body: bytes) -> None:
        super().on_body(body)
        self._bytes_without_progress, self._body_bytes = 0, self._body_bytes + len(body)
        if self._body_bytes >= _BODY_STEP:
            self._last_progress, self._body_bytes = monotonic(), 0

    def on_message_complete(self) -> None:
        if not self._head_to_repeat:
            super().on_message_complete()

    def on_response_complete(self) -> None:
        self._unanswered.popleft()
        self._last_progress = monotonic()
        super().on_response_complete()
        if self._unparsed:
            self.data_received(b"")

    def shutdown(self) -> None:
        """Lets a request that is on its way arrive, where uvicorn would close an idle connection at once."""
        self._is_stopping = True
        if self._unanswered:
            super().shutdown()
        else:
            self.loop.call_later(_LAST_CALL_SECONDS, self._close_if_idle)

    def _close_if_idle(self) -> None:
        if not self._bytes_without_progress:
            super().shutdown()
