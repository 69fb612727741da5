"""What `scorepad serve` does for a request beyond WSGI. Above all it runs heavy work where that holds nobody up."""

import traceback
from collections.abc import Callable
from typing import Generic, NamedTuple, Protocol, TypeVar
from wsgiref.types import WSGIEnvironment

from scorepad.problems import Problem

EXCHANGE = "scorepad.exchange"  # its key in the WSGI environment; under another server there is none
SMALL_BYTES = 16 * 1024
LARGE_ANSWER = 64 * 1024

Value = TypeVar("Value")


class Job(NamedTuple, Generic[Value]):
    """A call to make in a helper. It is pickled, so `work` is a function of a module, which should not import Flask."""

    work: Callable[..., Value]
    arguments: tuple[object, ...]
    is_small: bool = False  # it usually takes well under a second, and may pass large jobs
    definition_key: bytes | None = None  # of a definition that is slow to compile, so a helper that has it is preferred
    solution_key: str | None = None  # of a game to solve, which is done once for all who wait for it
    reads_photos: bool = False  # it waits for the one helper that has the models, and holds up no other job


class Failure(Exception):
    """A fault, as the name and the traceback of its exception. It lacks the message, which may quote the body."""

    @classmethod
    def of(cls, error: BaseException) -> "Failure":
        return cls(type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))


class HitALimit(Failure):
    """The job ended its helper, by taking too much memory or time."""


class Exchange(Protocol):
    """One request and its answer, as the server offers them to the application."""

    started: float
    body: bytes | Problem  # a Problem says why it was not read

    def run(self, job: Job[Value]) -> Value: ...
    def has_room_for_a_large_answer(self) -> bool: ...
    def after_the_answer(self, action: Callable[[], None]) -> None: ...


def run_heavy(environ: WSGIEnvironment, job: Job[Value]) -> Value:
    """Runs a job in a helper, and returns its result or raises its Problem. Under another server, it runs here."""
    exchange: Exchange | None = environ.get(EXCHANGE)
    return exchange.run(job) if exchange else job.work(*job.arguments)


def overloaded() -> Problem:
    return Problem.of("overloaded", "Too much is waiting to be worked on or to be read. Try again shortly.")
