"""A gunicorn worker that runs one event loop. The master imports this too, so the rest is imported in the worker."""

import resource
from contextlib import suppress
from typing import Any

from gunicorn.workers import base

from scorepad.processes import calm_the_collector

_OPEN_FILES = 4096


class Worker(base.Worker):
    slot: int | None = None  # in the counters that the workers share; the master gives it
    app: Any
    wsgi: Any

    def load_wsgi(self) -> None:
        from scorepad.api.app import build_app
        from scorepad.api.metrics import Metrics

        self._metrics = Metrics() if self.slot is None else Metrics(self.app.counters, self.slot)
        self.wsgi = build_app(self.app.settings, self._metrics)

    def run(self) -> None:
        import uvloop

        from scorepad.server.listening import listen

        _allow_enough_open_files()
        calm_the_collector()
        uvloop.run(listen(self, self.app.settings, self._metrics))

    def handle_quit(self, sig: int, frame: object) -> None:
        """An exception from a signal handler could land amid a request, so the loop is told to stop instead."""
        self.alive, self.aborted = False, True


def _allow_enough_open_files() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < _OPEN_FILES:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES if hard < 0 else min(_OPEN_FILES, hard), hard))
