"""Which of a worker's few helpers does a job, and when. Large jobs leave one free, so that small ones pass them.

Photos take turns in one further helper, which lives only while they come.
"""

import asyncio
from contextlib import AsyncExitStack, suppress
from typing import Any
from weakref import WeakValueDictionary

from scorepad.api.exchange import Job, Value
from scorepad.api.metrics import Metrics
from scorepad.server.helper import Helper


class _Work(asyncio.Lock):
    """A lock on a job that requests may share. Whoever holds it may start the task, which all of them wait for."""

    task: "asyncio.Task[Any] | None" = None


class Pool:
    def __init__(self, size: int, metrics: Metrics) -> None:
        self._metrics = metrics
        self._idle: list[Helper] = []
        self._busy: dict[Helper, _Work] = {}  # this keeps shared work alive when all who asked for it have left
        self._shared: WeakValueDictionary[str, _Work] = WeakValueDictionary()
        self._any_slot, self._large_slot = asyncio.Semaphore(size), asyncio.Semaphore(max(size - 1, 1))
        self._photo_slot = asyncio.Semaphore(1)

    async def run(self, job: Job[Value]) -> Any:
        """Returns the job's result. Cancelling this drops the job, unless it has started."""
        work = self._shared.setdefault(job.solution_key, _Work()) if job.solution_key else _Work()
        self._metrics.add("pool_queue")
        try:
            async with work:
                work.task = work.task or await self._start(job, work)
        except asyncio.CancelledError:
            self._metrics.add("jobs_abandoned")
            raise
        finally:
            self._metrics.add("pool_queue", -1)
        await asyncio.wait([work.task])
        return work.task.result()

    def tidy(self) -> None:
        """Ends the idle helpers that are dead, spare or grown. One stays warm, unless helpers cannot start."""
        for helper in list(self._idle):
            has_died = not helper.process.is_alive()
            is_the_last = [each for each in (*self._idle, *self._busy) if not each.reads_photos] == [helper]
            if has_died or not helper.is_worth_keeping(is_the_last):
                self._metrics.add("helper_failures", int(has_died))
                self._idle.remove(helper)
                helper.end()
                if is_the_last and helper.has_started:
                    with suppress(OSError):
                        self._idle.append(Helper())
        self._metrics.set("pool_helpers", len(self._idle) + len(self._busy))
        self._metrics.set("pool_busy", len(self._busy))

    def close(self) -> None:
        """Ends all helpers, and waits. Python 3.11's exit may otherwise write to a pipe that is being closed."""
        for helper in (*self._idle, *self._busy):
            helper.end(wait=True)

    async def _start(self, job: Job[Any], work: _Work) -> "asyncio.Task[Any]":
        async with AsyncExitStack() as slots:
            for slot in self._slots_for(job):
                await slots.enter_async_context(slot)
            self.tidy()
            helper = self._take_a_helper(job)
            self._busy[helper] = work
            task = asyncio.create_task(self._finish(job, helper, slots.pop_all()))
        task.add_done_callback(lambda _: task.cancelled() or task.exception())  # or one that nobody awaits is logged
        self._metrics.add("solves", int(job.solution_key is not None))
        self.tidy()
        return task

    def _slots_for(self, job: Job[Any]) -> list[asyncio.Semaphore]:
        if job.reads_photos:
            return [self._photo_slot]
        key = job.definition_key
        must_compile = key and not any(key in helper.compiled for helper in (*self._idle, *self._busy))
        return [self._large_slot, self._any_slot] if must_compile or not job.is_small else [self._any_slot]

    def _take_a_helper(self, job: Job[Any]) -> Helper:
        """Returns the idle helper that has compiled the job's definition, or the one with the fewest, or a new one."""
        fitting = [idle for idle in reversed(self._idle) if idle.reads_photos == job.reads_photos]
        if not fitting:
            return Helper(job.reads_photos)
        helper = max(fitting, key=lambda idle: (job.definition_key in idle.compiled, -len(idle.compiled)))
        self._idle.remove(helper)
        return helper

    async def _finish(self, job: Job[Value], helper: Helper, slots: AsyncExitStack) -> Value:
        async with slots:
            try:
                return await helper.do(job)
            finally:
                del self._busy[helper]
                self._shared.pop(job.solution_key or "", None)
                self._idle.append(helper)
                self.tidy()
