"""Setting gunicorn up."""

import logging
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from scorepad.server.logs import Log
from scorepad.settings import Settings

_SHARED_MEMORY = Path("/dev/shm")  # it stays writable where a container's root is read-only


class Server(BaseApplication):
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._scratch = _SHARED_MEMORY if _SHARED_MEMORY.is_dir() else Path(tempfile.gettempdir())
        self._metrics_folder = self._scratch / f"scorepad-metrics-{token_hex(8)}"
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(self._metrics_folder)  # prometheus-client reads it on import
        super().__init__()

    def load_config(self) -> None:
        host = f"[{self.settings.host}]" if ":" in self.settings.host else self.settings.host
        self.cfg.set("bind", f"{host}:{self.settings.port}")
        self.cfg.set("workers", self.settings.workers)
        self.cfg.set("worker_class", "scorepad.server.worker.Worker")
        self.cfg.set("worker_tmp_dir", str(self._scratch))
        self.cfg.set("timeout", self.cfg.graceful_timeout + 5)  # a worker gives no sign of life while it winds down
        self.cfg.set("logger_class", _Logger)
        self.cfg.set("control_socket_disable", True)  # it needs a home folder, which a container may lack
        self.cfg.set("proc_name", "scorepad")
        self.cfg.set("pre_fork", self._make_metrics_folder)
        self.cfg.set("child_exit", _forget_gauges)
        self.cfg.set("on_exit", lambda _: shutil.rmtree(self._metrics_folder, ignore_errors=True))

    def _make_metrics_folder(self, _arbiter: object, _worker: object) -> None:
        with suppress(OSError):
            self._metrics_folder.mkdir(mode=0o700)


def _forget_gauges(_arbiter: object, worker: Any) -> None:
    from prometheus_client.multiprocess import mark_process_dead  # late: it must see the variable

    with suppress(OSError):
        mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]


class _Logger(Logger):
    def setup(self, cfg: Any) -> None:
        if not self.error_log.handlers:  # a reload calls this again
            self.error_log.addHandler(Log(sys.stderr.fileno()))
            self.error_log.handlers[0].setFormatter(logging.Formatter(self.error_fmt, self.datefmt))
            self.error_log.setLevel(logging.INFO)
