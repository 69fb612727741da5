"""One client's connection: its requests are answered in turn, and it is dropped when it stalls."""

import asyncio
from math import inf
from time import monotonic
from typing import cast

from scorepad.api.bodies import cut_short
from scorepad.api.exchange import SMALL_BYTES, NeedsBody, NeedsHelper, Outcome, overloaded
from scorepad.problems import Problem
from scorepad.server.front import Front
from scorepad.server.parsing import Parser, Request
from scorepad.server.pool import Ticket

MAX_CONNECTIONS = 1000

_BODY_STEP = 64 * 1024  # so much must arrive within each timeout
_TIMEOUTS_TO_READ_AN_ANSWER = 6
_LAST_CALL_SECONDS = 1.0  # for a request that is on its way when the worker stops
_LEAST_HELD = 64 * 1024  # what a waiting job counts for, which bounds their number too
_RESERVED_FOR_SMALL_JOBS = 100 * _LEAST_HELD


class Connections:
    """All those of one worker."""

    def __init__(self, front: Front, timeout: int) -> None:
        self.front, self.timeout = front, timeout
        self.open: set[Connection] = set()
        self.are_winding_down = False

    def make_room(self) -> None:
        """When full, the connection that has been idle or stalled for longest gives way."""
        if len(self.open) > MAX_CONNECTIONS:
            min(self.open, key=lambda connection: connection.deadline).drop()

    def drop_the_overdue(self) -> None:
        now = monotonic()
        for connection in [connection for connection in self.open if connection.deadline < now]:
            connection.time_out()

    def wind_down(self) -> None:
        self.are_winding_down = True
        for connection in self.open:
            if connection.is_idle:
                connection.deadline = min(connection.deadline, monotonic() + _LAST_CALL_SECONDS)


class Connection(asyncio.Protocol):
    def __init__(self, connections: Connections) -> None:
        self._all, self._front = connections, connections.front
        self._parser = Parser()
        self._unparsed = bytearray()
        self._ticket: Ticket | None = None  # while a helper's outcome is awaited
        self._unread = 0  # the size of an answer that the client is slow to take
        self._steps_received = -1
        self._has_ended = self._is_closing = False
        self.deadline = monotonic() + connections.timeout

    @property
    def is_idle(self) -> bool:
        return not (self._parser.is_amid_a_request or self._parser.requests or self._unread)

    def drop(self) -> None:
        self._is_closing = True
        self._all.open.discard(self)
        self._transport.abort()

    def time_out(self) -> None:
        if self._is_closing or self._unread or not self._parser.requests:
            self.drop()
        else:
            detail = f"The body stalled for the limit of {self._all.timeout} seconds."
            self._refuse(self._parser.requests[0], Problem.of("request_timeout", detail))

    # What the event loop calls

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._all.open.add(self)
        self._all.make_room()

    def data_received(self, data: bytes) -> None:
        if len(data) > SMALL_BYTES:  # the loop would read megabytes from one client before it turned to the next
            self._transport.pause_reading()
            self._unparsed += b"" if self._is_closing else data
            asyncio.get_running_loop().call_soon(self._advance)
        elif not self._is_closing:  # what a refused client still sends is thrown away
            if self._unparsed or self._parser.requests:
                self._unparsed += data
            else:
                self._parser.feed(data)
            self._advance()

    def eof_received(self) -> bool:
        self._has_ended = True
        if self._is_closing or (self._ticket and self._front.pool.withdraw(self._ticket)):
            self._close()
        else:
            self._advance()
        return True  # a client may stop sending and still read its answer

    def pause_writing(self) -> None:
        self._unread = self._transport.get_write_buffer_size()
        self._front.outgoing.held += self._unread
        self.deadline = monotonic() + _TIMEOUTS_TO_READ_AN_ANSWER * self._all.timeout

    def resume_writing(self) -> None:
        self._front.outgoing.held -= self._unread
        self._unread = 0
        self._wait_for_the_client()
        asyncio.get_running_loop().call_soon(self._advance)

    def connection_lost(self, exc: Exception | None) -> None:
        self._is_closing = True
        self._all.open.discard(self)
        self._front.outgoing.held -= self._unread
        self._unread = 0
        if self._ticket:
            self._front.pool.withdraw(self._ticket)
        self._forget_requests()

    # From bytes to answers

    def _advance(self) -> None:
        """Parse until a request can be answered, and answer it. The next waits its turn among other connections."""
        requests = self._parser.requests
        while not (self._is_closing or self._ticket or self._unread):
            if requests and (requests[0].is_complete or not self._may_receive(requests[0])):
                self._answer(requests[0])
                if requests or self._unparsed or self._has_ended:
                    asyncio.get_running_loop().call_soon(self._advance)
                break
            if not self._unparsed:
                if self._has_ended and requests:
                    self._refuse(requests[0], cut_short())
                elif self._has_ended:
                    self._close()
                break
            self._parser.feed(bytes(self._unparsed[:SMALL_BYTES]))
            del self._unparsed[:SMALL_BYTES]
        if self._unparsed and not self._is_closing:
            self._transport.pause_reading()
        elif not self._has_ended and not self._transport.is_closing():
            self._transport.resume_reading()

    def _may_receive(self, request: Request) -> bool:
        """Whether to wait for more of its body. A large one is first put to the application, which may refuse it."""
        if len(request.body) // _BODY_STEP > self._steps_received:
            self._steps_received = len(request.body) // _BODY_STEP
            self._wait_for_the_client()
        if request.allowed is None:
            return 0 < _declared_length(request) <= SMALL_BYTES and "HTTP_EXPECT" not in request.environ
        if len(request.body) > request.allowed.limit:
            request.exchange.refusal = Problem.of("body_too_large", request.allowed.too_large)
        elif len(request.body) > SMALL_BYTES and not self._hold(request, len(request.body)):
            request.exchange.refusal = overloaded()
        return request.exchange.refusal is None

    def _answer(self, request: Request) -> None:
        if request.is_complete and request.exchange.body is None:
            request.exchange.body, request.body = bytes(request.body), bytearray()
        keeps_alive = request.keeps_alive and request.is_complete and not self._all.are_winding_down
        try:
            answer = self._front.answer(request, keeps_alive)
        except NeedsBody as allowed:
            self._invite(request, allowed.with_traceback(None))
        except NeedsHelper as needs:
            if self._hold(request, max(len(request.exchange.body or b""), _LEAST_HELD), needs.job.is_small):
                self._ticket, self.deadline = self._front.pool.submit(needs.job, self._take_outcome), inf
            else:
                self._refuse(request, overloaded())
        else:
            self._send(request, answer, keeps_alive)

    def _invite(self, request: Request, allowed: NeedsBody) -> None:
        declared = _declared_length(request)
        if declared > SMALL_BYTES and not self._front.incoming.has_room_for(declared):
            self._refuse(request, overloaded())
            return
        request.allowed = allowed
        if "HTTP_EXPECT" in request.environ and request.environ["SERVER_PROTOCOL"] == "HTTP/1.1":
            self._transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")

    def _take_outcome(self, outcome: Outcome) -> None:
        ticket, self._ticket = self._ticket, None
        if ticket and not self._is_closing:
            self._parser.requests[0].exchange.outcomes[ticket.job.work] = outcome
            self._advance()

    def _refuse(self, request: Request, problem: Problem) -> None:
        request.exchange.refusal = problem
        self._answer(request)

    def _send(self, request: Request, answer: bytes, keeps_alive: bool) -> None:
        self._release(self._parser.requests.popleft())
        self._steps_received = -1
        self._wait_for_the_client()
        self._transport.write(answer)
        if keeps_alive:
            return
        is_still_sending = not request.is_complete or request.exchange.refusal or not self.is_idle or self._unparsed
        if is_still_sending and not self._has_ended:
            self._linger()
        else:
            self._close()

    def _linger(self) -> None:
        """Closing on a client that is still sending would reset the connection before it reads the refusal."""
        self._is_closing = True
        self._forget_requests()
        self._transport.write_eof()
        self._transport.resume_reading()

    def _close(self) -> None:
        self._is_closing = True
        self._transport.close()

    def _wait_for_the_client(self) -> None:
        self.deadline = monotonic() + self._all.timeout

    # The bytes that wait

    def _hold(self, request: Request, size: int, is_small: bool = False) -> bool:
        """Small jobs may go somewhat past the bound, so that uploads cannot shut them out."""
        incoming = self._front.incoming
        if not incoming.has_room_for(size - request.held - _RESERVED_FOR_SMALL_JOBS * is_small):
            return False
        incoming.held += size - request.held
        request.held = size
        return True

    def _release(self, request: Request) -> None:
        self._front.incoming.held -= request.held
        request.held, request.body = 0, bytearray()
        request.exchange.body = None  # a traceback may keep the request alive for a while
        request.exchange.outcomes.clear()

    def _forget_requests(self) -> None:
        self._unparsed.clear()
        while self._parser.requests:
            self._release(self._parser.requests.pop())


def _declared_length(request: Request) -> int:
    return int(request.environ.get("CONTENT_LENGTH") or 0)
