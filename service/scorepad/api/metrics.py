"""Prometheus metrics. Where PROMETHEUS_MULTIPROC_DIR names a folder, as under `scorepad serve`, workers share them."""

import os
import shutil
from contextlib import suppress
from functools import cache
from typing import Any

from flask import Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_METHODS = frozenset({"GET", "HEAD", "POST", "OPTIONS"})
_BUCKETS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10.0)
_LEAST_FREE_BYTES = 256 * 1024
_UNLABELLED = {
    "overloaded": (Counter, "Requests refused because too much was waiting."),
    "jobs_abandoned": (Counter, "Jobs dropped before they started, because their client had gone."),
    "solves": (Counter, "Games that a helper was asked to solve for advice."),
    "helper_failures": (Counter, "Helper processes that were killed or crashed."),
    "log_lines_dropped": (Counter, "Log lines that could not be written."),
    "pool_queue": (Gauge, "Jobs that wait for a helper."),
    "pool_busy": (Gauge, "Helpers that are at work."),
    "pool_helpers": (Gauge, "Helper processes."),
    "waiting_bytes": (Gauge, "Bytes of large bodies that wait for an answer, and of answers that wait to be read."),
    "connections": (Gauge, "Open connections."),
}


class Metrics:
    """The service's counters and gauges. While their folder is lost or full, a new series goes uncounted."""

    def __init__(self) -> None:
        self._folder, self._registry = os.environ.get("PROMETHEUS_MULTIPROC_DIR"), CollectorRegistry()
        shared: dict[str, Any] = {"namespace": "scorepad", "registry": None if self._folder else self._registry}
        self._requests = Counter("requests", "Requests answered.", ["method", "route", "status"], **shared)
        self._times = Histogram("request_duration_seconds", "Time to answer.", ["route"], buckets=_BUCKETS, **shared)
        self._options = {Counter: shared, Gauge: shared | {"multiprocess_mode": "livesum"}}
        self._series = cache(self._new_series)
        for name in _UNLABELLED:
            self.add(name, 0)

    def count(self, method: str, route: str, status: int, seconds: float) -> None:
        """Counts a request. Labels are bounded: a route is its pattern, and rare methods are counted together."""
        with suppress(OSError):
            self._series(self._requests, method if method in _METHODS else "other", route, status).inc()
            self._series(self._times, route).observe(seconds)

    def add(self, name: str, amount: int = 1) -> None:
        with suppress(OSError):
            self._series(name).inc(amount)

    def set(self, gauge: str, value: float) -> None:
        with suppress(OSError):
            self._series(gauge).set(value)

    def page(self) -> Response:
        source: Any = self._registry
        with suppress(ValueError):  # there is no folder
            source = MultiProcessCollector(None, self._folder)  # type: ignore[no-untyped-call]
        return Response(generate_latest(source), content_type=CONTENT_TYPE_PLAIN_0_0_4)

    def _new_series(self, metric: str | Counter | Histogram, *labels: object) -> Any:
        if self._folder and shutil.disk_usage(self._folder).free < _LEAST_FREE_BYTES:
            raise OSError("Writing to a mapped file on a full disk would kill the process with SIGBUS.")
        if not isinstance(metric, str):
            return metric.labels(*labels)
        kind, text = _UNLABELLED[metric]
        return kind(metric, text, **self._options[kind])
