"""Calling the Flask application on uvicorn's event loop, once a request's body has arrived.

The stock adapters use a thread, which doubles the cost of a small request. Here the application runs in a greenlet,
which is set aside while a helper does its heavy work.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from io import BytesIO
from time import perf_counter
from typing import Any, NoReturn, cast
from wsgiref.types import WSGIApplication, WSGIEnvironment

from greenlet import getcurrent, greenlet

from scorepad.api.bodies import admit_body, cut_short
from scorepad.api.exchange import EXCHANGE, LARGE_ANSWER, SMALL_BYTES, Job, Value, overloaded
from scorepad.api.metrics import Metrics
from scorepad.problems import Problem
from scorepad.server.connection import STALLED, TIMEOUTS_TO_READ_AN_ANSWER
from scorepad.server.pool import Pool
from scorepad.server.wsgi import AsgiResponse, Message, call, environ_for

MAX_INCOMING_BYTES = 48 * 2**20
MAX_OUTGOING_BYTES = 32 * 2**20
MAX_PHOTO_BYTES = 52 * 2**20  # two of the largest requests

_TURN_SECONDS = 0.001
_LEAST_HELD = 64 * 1024  # what a waiting job counts for, which bounds their number too
_LEAST_HELD_FOR_PHOTOS = 2 * 2**20
_RESERVED_FOR_SMALL_JOBS = 100 * _LEAST_HELD  # so that uploads cannot shut them out

Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class Gateway:
    """Runs the Flask application under uvicorn, and bounds the bytes that it holds for clients.

    `incoming` counts large bodies until they are answered, and `outgoing` large answers until they are read.

    Bodies with photos wait long, so once they have arrived they count as `photos`, and leave the room to others.
    """

    def __init__(self, app: WSGIApplication, pool: Pool, metrics: Metrics, timeout: int) -> None:
        self.app, self.pool, self.metrics, self.timeout = app, pool, metrics, timeout
        self.incoming = self.outgoing = self.photos = 0
        self.turn_to_read, self.loop_greenlet = asyncio.Lock(), getcurrent()
        self.spare: greenlet | None = None  # a new one for each request would add a tenth to a small one

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        exchange = _Exchange(self, scope, receive)
        try:
            answer = await exchange.answer()
        finally:
            exchange.body = b""
            if exchange.held or exchange.held_for_photos:
                self.count(incoming=-exchange.held, photos=-exchange.held_for_photos)
        if answer:
            await exchange.deliver(*answer, send)

    def answer_in_turn(self, environ: WSGIEnvironment) -> NoReturn:
        """Runs in a greenlet for ever: hands each answer to the event loop, and gets the next request back."""
        while True:
            environ = self.loop_greenlet.switch(call(self.app, environ))

    def count(self, incoming: int = 0, outgoing: int = 0, photos: int = 0) -> None:
        self.incoming += incoming
        self.outgoing += outgoing
        self.photos += photos
        self.metrics.set("waiting_bytes", self.incoming + self.outgoing + self.photos)


class _Exchange:
    def __init__(self, gateway: Gateway, scope: Message, receive: Receive) -> None:
        self._gateway, self._scope, self._receive = gateway, scope, receive
        self.started = perf_counter()
        self.body: bytes | Problem = b""
        self._received, self._has_whole_body = 0, False
        self.held = self.held_for_photos = 0  # its share of the gateway's `incoming` and `photos`

    def run(self, job: Job[Value]) -> Value:
        """Hands the job to `answer` on the event loop, which switches back here with the finished task."""
        if job.reads_photos:
            self._hold_photos(max(self._received, _LEAST_HELD_FOR_PHOTOS))
        else:
            self._hold(max(self._received, _LEAST_HELD), _RESERVED_FOR_SMALL_JOBS if job.is_small else 0)
        return cast("asyncio.Task[Value]", self._gateway.loop_greenlet.switch(job)).result()

    def has_room_for_a_large_answer(self) -> bool:
        return self._gateway.outgoing <= MAX_OUTGOING_BYTES

    def after_the_answer(self, action: Callable[[], None]) -> None:
        asyncio.get_running_loop().call_soon(action)

    async def answer(self) -> AsgiResponse | None:
        """Returns the application's answer, or None if the client left while it waited for a helper."""
        gateway, environ = self._gateway, environ_for(self._scope)
        environ[EXCHANGE] = self
        try:
            self.body = await self._read_body(environ)
            environ["wsgi.input"] = BytesIO(self.body)
        except Problem as problem:
            self.body = problem.with_traceback(None)
        application = gateway.spare or greenlet(gateway.answer_in_turn)
        gateway.spare = None
        outcome: Job[Any] | AsgiResponse = application.switch(environ)
        while isinstance(outcome, Job):
            work = asyncio.create_task(gateway.pool.run(outcome))
            leaving = asyncio.create_task(self._client_leaves())
            await asyncio.wait([work, leaving], return_when=asyncio.FIRST_COMPLETED)
            leaving.cancel()
            if work.cancel():  # it was not done, so the client has left
                application.throw().__traceback__ = None  # unwinds the view past all handlers, and frees its frames
                return None
            outcome = application.switch(work)
        environ["wsgi.input"] = None  # the spare greenlet would keep the body alive
        gateway.spare = application
        return outcome

    async def deliver(self, start: Message, body: bytes, send: Send) -> None:
        if not self._has_whole_body:
            start["headers"].append((b"connection", b"close"))
        elif len(body) <= LARGE_ANSWER:
            await send(start)
            await send({"type": "http.response.body", "body": body})
            return
        self._gateway.count(outgoing=len(body))
        try:
            await send(start)
            await send({"type": "http.response.body", "body": body, "more_body": True})
            # Closing on a client that still sends would reset the connection before it has read the refusal.
            give_up = perf_counter() + TIMEOUTS_TO_READ_AN_ANSWER * self._gateway.timeout
            with suppress(Problem):
                while not self._has_whole_body and STALLED not in self._scope and perf_counter() < give_up:
                    await self._next_part()
            await send({"type": "http.response.body"})  # this waits until the client has taken the answer
        finally:
            self._gateway.count(outgoing=-len(body))

    async def _read_body(self, environ: WSGIEnvironment) -> bytes:
        """Returns the whole body. One that its headers refuse is not invited with `100 Continue`."""
        declared, limit, too_large = admit_body(environ)
        if declared > SMALL_BYTES and self._gateway.incoming + declared > MAX_INCOMING_BYTES:
            raise overloaded()
        body = BytesIO()
        while not self._has_whole_body:
            body.write(await self._next_part())
            if self._received > limit:
                raise Problem.of("body_too_large", too_large)
            if self._received > SMALL_BYTES:
                self._hold(self._received)
        return body.getvalue()

    async def _next_part(self) -> bytes:
        if self._received > SMALL_BYTES:  # large bodies take turns, and leave time between them for other requests
            async with self._gateway.turn_to_read:
                await asyncio.sleep(_TURN_SECONDS)
        message = await self._receive()
        if message["type"] == "http.disconnect":
            raise cut_short()
        if STALLED in self._scope:
            raise Problem.of("request_timeout", f"The body stalled for the limit of {self._gateway.timeout} seconds.")
        part: bytes = message["body"]
        self._received, self._has_whole_body = self._received + len(part), not message["more_body"]
        return part

    async def _client_leaves(self) -> None:
        while (await self._receive())["type"] != "http.disconnect":
            pass

    def _hold(self, size: int, reserve: int = 0) -> None:
        """Counts the request as so many `incoming` bytes from now on, or refuses it if there is no room."""
        if size > self.held and self._gateway.incoming + size - self.held > MAX_INCOMING_BYTES + reserve:
            raise overloaded()
        self._gateway.count(incoming=size - self.held)
        self.held = size

    def _hold_photos(self, size: int) -> None:
        if self._gateway.photos + size > MAX_PHOTO_BYTES:
            raise overloaded()
        self._gateway.count(incoming=-self.held, photos=size)
        self.held, self.held_for_photos = 0, size
