"""A worker's hold on one helper process."""

import asyncio
import pickle
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import suppress
from time import monotonic
from typing import Any

from scorepad.api.exchange import Failure, Job, Outcome
from scorepad.processes import hit_a_limit, python_running
from scorepad.server.channel import LENGTH, Done, IfItFalls, framed

_WALL_SECONDS = 180
_MOST_REMEMBERED = 256
_STARTS_TRIED = 2  # a signal may reach a helper before it has learnt to ignore it


class Helper:
    def __init__(self) -> None:
        self.is_idle, self.is_at_a_large_job, self.has_started = True, False, False
        self.idle_since, self.peak_bytes = monotonic(), 0
        self.has_ready: set[bytes | None] = set()
        self._process: asyncio.subprocess.Process | None = None
        self._starting = asyncio.create_task(self._start())

    @property
    def has_died(self) -> bool:
        return self._starting.done() and (
            not self.has_started or self._process is None or self._process.returncode is not None
        )

    async def do(self, job: Job[object]) -> Outcome:
        """If the process ends meanwhile, the outcome says why."""
        await self._starting
        if self._process is None or self._process.stdin is None or not self.has_started:
            return Outcome(error=Failure("HelperNotStarted", ""))
        warning = IfItFalls(None)
        with suppress(asyncio.IncompleteReadError, OSError, RuntimeError):  # a timeout is an OSError
            async with asyncio.timeout(_WALL_SECONDS):
                self._process.stdin.writelines(framed(job))
                while not isinstance(message := await self._receive(), Done):
                    warning = message
                if job.needs and len(self.has_ready) < _MOST_REMEMBERED:
                    self.has_ready.add(job.needs)
                self.peak_bytes = message.peak_bytes
                return message.outcome
        status = await self._wait_or_kill()
        is_expected = warning.problem is not None and hit_a_limit(status)
        error = warning.problem if is_expected else Failure("HelperEnded", f"Its status was {status}.")
        return Outcome(error=error)

    async def end(self) -> None:
        await self._starting
        if self._process and self._process.returncode is None:
            with suppress(ProcessLookupError):
                self._process.kill()
            await self._process.wait()

    async def _wait_or_kill(self) -> int:
        assert self._process
        with suppress(TimeoutError):
            await asyncio.wait_for(self._process.wait(), 1)
        await self.end()
        return self._process.returncode or 0

    async def _start(self) -> None:
        command, environment = python_running("scorepad.server.helper")
        for _ in range(_STARTS_TRIED):
            with suppress(asyncio.IncompleteReadError, OSError):
                # In a session of its own, a signal to the server's process group does not reach it.
                self._process = await asyncio.create_subprocess_exec(
                    *command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=environment, start_new_session=True
                )
                await self._receive()
                self.has_started = True
                return

    async def _receive(self) -> Any:
        assert self._process
        assert self._process.stdout
        [length] = LENGTH.unpack(await self._process.stdout.readexactly(LENGTH.size))
        return pickle.loads(await self._process.stdout.readexactly(length))
