"""One helper process. Each has an executor of its own, since an executor fails all its jobs when one process dies."""

import asyncio
import multiprocessing
import os
import signal
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from time import monotonic

import psutil

from scorepad.api.exchange import Failure, HitALimit, Job, Value
from scorepad.processes import become_a_helper, hit_a_limit
from scorepad.server import jobs
from scorepad.sheets.unpacking.limits import PHOTO_WALL_SECONDS

_WALL_SECONDS = 180
_IDLE_SECONDS = 15
_MOST_IDLE_BYTES = 55 * 2**20
_MOST_BYTES_KEPT = 140 * 2**20
_MOST_REMEMBERED = 256
_IDLE_SECONDS_WITH_MODELS = 120  # long enough to settle a photo's doubts, and send it again
_MOST_BYTES_KEPT_WITH_MODELS = 600 * 2**20


class Helper:
    def __init__(self, reads_photos: bool = False) -> None:
        self.reads_photos = reads_photos
        self._idle_since = monotonic()
        self.compiled: set[bytes] = set()  # the `definition_key` of each job that it has done
        self._executor = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=become_a_helper)
        others = set(multiprocessing.active_children())
        # A service manager may signal every process at once, and the job in hand is to be finished. The process
        # inherits the mask, so it is safe from its first moment.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTERM, signal.SIGINT, signal.SIGHUP})
        try:
            self._start = self._executor.submit(os.getpid)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        [self.process] = set(multiprocessing.active_children()) - others

    @property
    def has_started(self) -> bool:
        return self._start.done() and self._start.exception() is None

    def is_worth_keeping(self, is_the_last: bool) -> bool:
        """Tells whether an idle helper should stay, since only a new process gives memory back.

        After a rest, only the last helper stays, and only if it is small.
        """
        try:
            size = psutil.Process(self.process.pid).memory_info().rss
        except psutil.Error:
            return True
        idle_seconds = monotonic() - self._idle_since
        if self.reads_photos:
            return idle_seconds <= _IDLE_SECONDS_WITH_MODELS and size <= _MOST_BYTES_KEPT_WITH_MODELS
        if idle_seconds <= _IDLE_SECONDS:
            return size <= _MOST_BYTES_KEPT
        return is_the_last and size <= _MOST_IDLE_BYTES

    async def do(self, job: Job[Value]) -> Value:
        try:
            async with asyncio.timeout(PHOTO_WALL_SECONDS if self.reads_photos else _WALL_SECONDS):
                return await asyncio.wrap_future(self._executor.submit(jobs.do, job))
        except (BrokenProcessPool, TimeoutError):
            self.process.kill()
            while self.process.exitcode is None:
                await asyncio.sleep(0.01)
            failure = HitALimit if hit_a_limit(self.process.exitcode) else Failure
            raise failure("HelperEnded", f"Its status was {self.process.exitcode}.") from None
        finally:
            self._idle_since = monotonic()
            if job.definition_key and len(self.compiled) < _MOST_REMEMBERED:
                self.compiled.add(job.definition_key)

    def end(self, wait: bool = False) -> None:
        self.process.kill()
        self._executor.shutdown(wait=wait)
