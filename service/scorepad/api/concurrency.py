"""Keeping a gevent worker responsive. Under any other server these do nothing."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from typing import TypeVar

import gevent
from gevent import monkey
from gevent.threadpool import ThreadPool

Outcome = TypeVar("Outcome")


def aside(work: Callable[[], Outcome]) -> Outcome:
    """Run heavy work on the worker's one spare thread, so that probes and small requests are still answered."""
    if not monkey.is_module_patched("socket"):
        return work()

    def caught() -> tuple[Outcome] | Exception:
        try:
            return (work(),)
        except Exception as error:  # gevent would print it, though it is most often a refusal
            return error

    outcome: tuple[Outcome] | Exception = _spare_thread().apply(caught)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome[0]


def deadline(seconds: int) -> AbstractContextManager[object]:
    """Raise TimeoutError in a block that waits longer than this."""
    return gevent.Timeout(seconds, TimeoutError) if monkey.is_module_patched("socket") else nullcontext()


@cache
def _spare_thread() -> ThreadPool:
    return ThreadPool(1)
