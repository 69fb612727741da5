"""Running the API under gunicorn with gevent workers. Sync and threaded workers are blocked by stalled clients."""

import gc
import os
import shutil
import tempfile
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import gevent
import orjson
from gunicorn import util
from gunicorn.app.base import BaseApplication
from gunicorn.workers.ggevent import GeventWorker

from scorepad.problems import Defect, Problem
from scorepad.settings import Settings

_METRICS_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_TIMEOUTS_TO_READ_AN_ANSWER = 6


def serve(settings: Settings) -> None:
    # Workers share their metrics through files. prometheus-client looks for the folder when they import it.
    metrics_folder = os.environ[_METRICS_VARIABLE] = tempfile.mkdtemp(prefix="scorepad-metrics-")
    master = os.getpid()
    try:
        _Server(settings).run()
    finally:
        if os.getpid() == master:  # a worker exits through here too
            shutil.rmtree(metrics_folder, ignore_errors=True)


def calm_the_collector() -> None:
    """A large request makes many objects and few cycles, so the default thresholds collect in vain."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


class _Server(BaseApplication):
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        super().__init__()

    def load_config(self) -> None:
        settings = self._settings
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        self.cfg.set("bind", f"{host}:{settings.port}")
        self.cfg.set("workers", settings.workers)
        self.cfg.set("worker_class", f"{__name__}.{Worker.__name__}")
        self.cfg.set("keepalive", settings.client_timeout)  # under gevent this also bounds the wait for headers
        self.cfg.set("control_socket_disable", True)  # it needs a home folder, which a container may lack
        self.cfg.set("proc_name", "scorepad")

    def load(self) -> Any:
        # Imported in the worker, after gevent has patched it, so that its locks yield to other requests.
        from scorepad.api.app import build_app

        app = build_app(self._settings)
        calm_the_collector()
        return app


class Worker(GeventWorker):
    def init_process(self) -> None:
        util.write_error = _write_problem  # gunicorn has no hook for its own refusals, which are HTML
        super().init_process()

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> bool:
        sock.settimeout(self.cfg.keepalive * _TIMEOUTS_TO_READ_AN_ANSWER)
        try:
            handled = super().handle_request(listener_name, req, sock, addr)
        except StopIteration:  # gunicorn's signal to close the connection
            self._discard_unread_body(req)
            raise
        gevent.sleep(0)  # or one busy connection starves the others
        return handled

    def _discard_unread_body(self, req: Any) -> None:
        """Closing on a client that is still sending would reset the connection before it reads the refusal."""
        with suppress(Exception), gevent.Timeout(self.cfg.keepalive, TimeoutError):
            while not req.body.failed and req.body.read(2**16):
                gevent.sleep(0)


def _write_problem(sock: Any, status_int: int, reason: str, mesg: str) -> None:
    if status_int == HTTPStatus.INTERNAL_SERVER_ERROR:
        defect = Defect("internal_error", "The service failed to answer.")
    else:
        defect = Defect("invalid_request", f"This is not an HTTP request that the service takes: {mesg[:120]}")
    problem = Problem([defect])
    status, body = HTTPStatus(problem.status), orjson.dumps(problem.to_dict())
    head = (
        f"HTTP/1.1 {status.value} {status.phrase}\r\nConnection: close\r\nContent-Type: application/problem+json\r\n"
        f"X-Content-Type-Options: nosniff\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    util.write_nonblock(sock, head.encode() + body)
