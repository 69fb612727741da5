"""A worker's few helper processes, and the jobs that wait for them.

Large jobs leave one helper free, so that small ones never wait behind them. A helper is started when it is needed, and
all but one end again when they have been idle for a while. One that has grown is replaced.
"""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from time import monotonic

from scorepad.api.exchange import Job, Outcome
from scorepad.api.metrics import Metrics
from scorepad.server.handles import Helper

_IDLE_SECONDS = 15
_MOST_IDLE_BYTES = 55 * 2**20
_MOST_BYTES_KEPT = 140 * 2**20


@dataclass(eq=False)
class Ticket:
    job: Job[object]
    on_outcome: Callable[[Outcome], None]


class Pool:
    def __init__(self, size: int, metrics: Metrics) -> None:
        self._size, self._metrics = size, metrics
        self._helpers: list[Helper] = []
        self._waiting: list[Ticket] = []
        self._shared_in_hand: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    def submit(self, job: Job[object], on_outcome: Callable[[Outcome], None]) -> Ticket:
        ticket = Ticket(job, on_outcome)
        self._waiting.append(ticket)
        self._dispatch()
        return ticket

    def withdraw(self, ticket: Ticket) -> bool:
        """Drop a job, unless it has started."""
        if ticket not in self._waiting:
            return False
        self._waiting.remove(ticket)
        self._metrics.add("jobs_abandoned")
        self._report()
        return True

    def tidy(self) -> None:
        for helper in [helper for helper in self._helpers if helper.is_idle]:
            if helper.has_died:
                self._metrics.add("helper_failures")
            has_rested = monotonic() > helper.idle_since + _IDLE_SECONDS
            is_spare = has_rested and (len(self._helpers) > 1 or helper.peak_bytes > _MOST_IDLE_BYTES)
            if helper.has_died or is_spare or helper.peak_bytes > _MOST_BYTES_KEPT:
                self._replace(helper)

    async def close(self) -> None:
        self._waiting.clear()
        self._size = 0
        for helper in list(self._helpers):
            self._replace(helper)
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _dispatch(self) -> None:
        self.tidy()
        # Requests of JSON come before sheets, which have no `needs` and take longer.
        for ticket in sorted(self._waiting, key=lambda ticket: (self._is_large(ticket.job), not ticket.job.needs)):
            if ticket.job.shared_as in self._shared_in_hand:
                continue
            is_large = self._is_large(ticket.job)
            at_large_jobs = sum(helper.is_at_a_large_job for helper in self._helpers)
            helper = None if is_large and at_large_jobs >= max(self._size - 1, 1) else self._helper_for(ticket.job)
            if helper is None:
                break
            self._waiting.remove(ticket)
            if ticket.job.shared_as:
                self._shared_in_hand.add(ticket.job.shared_as)
                self._metrics.add("solves")
            helper.is_idle, helper.is_at_a_large_job = False, is_large
            self._in_the_background(self._run(helper, ticket))
        self._report()

    def _is_large(self, job: Job[object]) -> bool:
        is_new = job.needs is not None and not any(job.needs in helper.has_ready for helper in self._helpers)
        return is_new or not job.is_small

    def _helper_for(self, job: Job[object]) -> Helper | None:
        """One that has ready what the job needs; else the one with the least ready, so as to keep the others free."""
        idle = [helper for helper in self._helpers if helper.is_idle]
        best = min(idle, key=lambda helper: (job.needs not in helper.has_ready, len(helper.has_ready)), default=None)
        is_wanted_elsewhere = best is not None and bool(best.has_ready) and not job.is_small
        if (best is None or is_wanted_elsewhere) and len(self._helpers) < self._size:
            best = Helper()
            self._helpers.append(best)
        return best

    async def _run(self, helper: Helper, ticket: Ticket) -> None:
        outcome = await helper.do(ticket.job)
        helper.is_idle, helper.is_at_a_large_job, helper.idle_since = True, False, monotonic()
        answered = [ticket, *self._take_those_who_share(ticket.job)]
        self._dispatch()
        for each in answered:
            each.on_outcome(outcome)

    def _take_those_who_share(self, job: Job[object]) -> list[Ticket]:
        if job.shared_as is None:
            return []
        self._shared_in_hand.remove(job.shared_as)
        sharing = [ticket for ticket in self._waiting if ticket.job.shared_as == job.shared_as]
        self._waiting = [ticket for ticket in self._waiting if ticket.job.shared_as != job.shared_as]
        return sharing

    def _replace(self, helper: Helper) -> None:
        """The pool keeps one helper warm, unless helpers cannot start."""
        self._helpers.remove(helper)
        self._in_the_background(helper.end())
        if not self._helpers and self._size and helper.has_started:
            self._helpers.append(Helper())
        self._report()

    def _in_the_background(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _report(self) -> None:
        self._metrics.set("pool_queue", len(self._waiting))
        self._metrics.set("pool_busy", sum(not helper.is_idle for helper in self._helpers))
        self._metrics.set("pool_helpers", len(self._helpers))
