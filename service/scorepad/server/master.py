"""Setting gunicorn up, so that it needs no temporary folder and never waits for the reader of its messages."""

import logging
import mmap
import os
import sys
import time
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger
from gunicorn.workers import base

from scorepad.api.counters import SharedCounters
from scorepad.api.logs import Log
from scorepad.settings import Settings

_SLOTS_PER_WORKER = 4  # after a reload the old workers live on for a while
_SPARE_SLOTS = 16


def serve(settings: Settings) -> None:
    base.WorkerTmp = _Heartbeat  # type: ignore[attr-defined, assignment]
    Server(settings).run()


class Server(BaseApplication):
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.counters = SharedCounters(_SLOTS_PER_WORKER * settings.workers + _SPARE_SLOTS)
        super().__init__()

    def load_config(self) -> None:
        settings = self.settings
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        self.cfg.set("bind", f"{host}:{settings.port}")
        self.cfg.set("workers", settings.workers)
        self.cfg.set("worker_class", "scorepad.server.worker.Worker")
        self.cfg.set("logger_class", _Logger)
        self.cfg.set("control_socket_disable", True)  # it needs a home folder, which a container may lack
        self.cfg.set("proc_name", "scorepad")
        self.cfg.set("pre_fork", self._give_a_slot)
        self.cfg.set("child_exit", self._free_the_slot)

    def _give_a_slot(self, arbiter: Any, worker: Any) -> None:
        taken = {other.slot for other in arbiter.WORKERS.values()}
        worker.slot = next((slot for slot in range(self.counters.slots) if slot not in taken), None)

    def _free_the_slot(self, _arbiter: Any, worker: Any) -> None:
        if worker.slot is not None:
            self.counters.clear_gauges(worker.slot)


class _Heartbeat:
    """gunicorn's own is a temporary file. This is the same in shared memory."""

    def __init__(self, _config: object) -> None:
        self._time = memoryview(mmap.mmap(-1, 8)).cast("d")
        self.notify()

    def notify(self) -> None:
        self._time[0] = time.monotonic()

    def last_update(self) -> float:
        return self._time[0]

    def fileno(self) -> int:
        """A worker asks once, to keep the file from the programs that it starts."""
        return os.open(os.devnull, os.O_RDONLY)

    def close(self) -> None:
        """The memory goes with this object."""


class _Logger(Logger):
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        for handler in self.error_log.handlers:
            if isinstance(handler, logging.StreamHandler):
                handler.setStream(_STANDARD_ERROR)


class _Stream:
    def __init__(self) -> None:
        self._log = Log(lambda: sys.stderr)

    def write(self, text: str) -> None:
        self._log.write(text.encode(errors="replace"))


_STANDARD_ERROR = _Stream()
