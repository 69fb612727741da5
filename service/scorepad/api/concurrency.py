"""Keeping a gevent worker responsive. Under any other server these do nothing."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from typing import TypeVar, cast

import gevent
from gevent import monkey
from gevent.threadpool import ThreadPool

Outcome = TypeVar("Outcome")


def aside(work: Callable[[], Outcome]) -> Outcome:
    """Run heavy work on the worker's one spare thread, so that probes and small requests are still answered."""
    if not monkey.is_module_patched("socket"):
        return work()

    # Errors come back in a list: gevent would print them, though most are refusals.
    errors: list[Exception] = []

    def caught() -> Outcome | None:
        try:
            return work()
        except Exception as error:
            errors.append(error)
            return None

    outcome = _spare_thread().apply(caught)
    if errors:
        raise errors.pop()  # one left in a variable would form a cycle, and keep the request's memory
    return cast(Outcome, outcome)


def let_others_run() -> None:
    if monkey.is_module_patched("socket"):
        gevent.sleep(0.001)  # a sleep of 0 would not look for new requests


def deadline(seconds: int) -> AbstractContextManager[object]:
    """Raise TimeoutError in a block that waits longer than this."""
    return gevent.Timeout(seconds, TimeoutError) if monkey.is_module_patched("socket") else nullcontext()


@cache
def _spare_thread() -> ThreadPool:
    return ThreadPool(1)
