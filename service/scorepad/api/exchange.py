"""What the application and the server's front say to each other.

The front calls the application on its event loop, where nothing may wait. Where the application needs a body that has
not arrived, or has work whose cost is not known to be small, it says so by raising. The front then calls it again, with
the body or with the work's outcome. Under any other server there is no exchange, and the application does it all.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar
from wsgiref.types import WSGIEnvironment

from scorepad.problems import Problem

EXCHANGE = "scorepad.exchange"
"""Its key in the WSGI environment."""

SMALL_BYTES = 16 * 1024

Value = TypeVar("Value")


class Job(NamedTuple, Generic[Value]):
    """Work for a helper process. The function is sent by its name, so its module should be light to import."""

    work: Callable[..., Value]
    arguments: tuple[object, ...]
    is_small: bool  # in bytes; it may still take long
    needs: bytes | None = None  # names what a helper will have ready, once it has done such a job
    shared_as: str | None = None  # jobs with the same name are done once for all


class Failure(Exception):
    """A fault in a helper, with the name and the traceback of its exception."""


class Outcome(NamedTuple):
    value: Any = None
    error: Problem | Failure | None = None


@dataclass(slots=True)
class Exchange:
    started: float
    body: bytes | None = None
    outcomes: dict[object, Outcome] = field(default_factory=dict)  # by the job's function
    refusal: Problem | None = None  # the front's own, which the application is to answer with
    has_room: bool = True  # for a large answer


class NeedsBody(BaseException):
    """No error handler may catch these two, so they are no Exceptions."""

    def __init__(self, limit: int, too_large: str) -> None:
        self.limit, self.too_large = limit, too_large


class NeedsHelper(BaseException):
    def __init__(self, job: Job[Any]) -> None:
        self.job = job


def done_aside(environ: WSGIEnvironment, job: Job[Value]) -> Value:
    exchange: Exchange | None = environ.get(EXCHANGE)
    if exchange is None:
        return job.work(*job.arguments)
    outcome = exchange.outcomes.get(job.work)
    if outcome is None:
        raise NeedsHelper(job)
    if outcome.error:
        raise outcome.error
    value: Value = outcome.value
    return value


def overloaded() -> Problem:
    return Problem.of("overloaded", "Too much is waiting to be worked on or to be read. Try again shortly.")
