"""uvicorn's worker for gunicorn, set up for this service. The master imports this too, so the rest is imported late."""

import os
import resource
import signal
import socket
import sys
from contextlib import closing, suppress
from functools import partial

from uvicorn_worker import UvicornWorker

from scorepad.processes import calm_the_collector
from scorepad.server.logs import Log

_OPEN_FILES = 4096
_EXIT_SECONDS = 4
_MOST_UNSENT = 128 * 1024  # the kernel would take megabytes for each client that does not read


class Worker(UvicornWorker):  # type: ignore[misc]
    CONFIG_KWARGS = {  # noqa: RUF012
        "loop": "uvloop",
        "ws": "none",
        "lifespan": "off",
        "access_log": False,
        "proxy_headers": False,
        "server_header": False,
        "timeout_keep_alive": 0,  # `Connection` times idle clients itself
        "timeout_notify": 0,  # so `callback_notify` runs each second
    }

    def load_wsgi(self) -> None:
        from scorepad.api.app import build_app
        from scorepad.api.metrics import Metrics
        from scorepad.server.connection import Connection
        from scorepad.server.gateway import Gateway
        from scorepad.server.pool import Pool

        settings, metrics = self.app.settings, Metrics()
        log = Log(sys.stdout.fileno(), partial(metrics.add, "log_lines_dropped"))
        self._pool = Pool(settings.helpers, metrics)
        self.wsgi = Gateway(build_app(settings, metrics, log.write), self._pool, metrics, settings.client_timeout)
        self.config.http = partial(Connection, settings.client_timeout, metrics)
        self.config.timeout_graceful_shutdown = self.cfg.graceful_timeout - 1

    def run(self) -> None:
        for number in (signal.SIGTERM, signal.SIGINT):  # uvicorn raises it again at its end, before the cleaning up
            signal.signal(number, self.handle_exit)
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(max(soft, _OPEN_FILES), hard), hard))
        with suppress(OSError, AttributeError):  # not every kernel or build of Python has it
            self.sockets[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, _MOST_UNSENT)
        calm_the_collector()
        with closing(self._pool):
            super().run()
            signal.alarm(_EXIT_SECONDS)  # an executor whose process died amid a message would never end

    async def callback_notify(self) -> None:
        await super().callback_notify()
        self._pool.tidy()
        if not self.alive or self.ppid != os.getppid():  # uvicorn heeds neither SIGQUIT nor the master's death
            signal.raise_signal(signal.SIGTERM)
