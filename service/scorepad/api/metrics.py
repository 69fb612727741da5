"""Prometheus metrics, added up over all workers."""

import os
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate
from threading import Lock

from flask import Response
from prometheus_client import CollectorRegistry, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4
from prometheus_client.registry import Collector

from scorepad.api.counters import GAUGE, Name, SharedCounters

_METHODS = frozenset({"GET", "HEAD", "POST", "OPTIONS"})
_BUCKETS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10.0)
_BOUNDS = (*map(str, _BUCKETS), "+Inf")

COUNTERS = {
    "overloaded": "Requests refused because too much was waiting.",
    "jobs_abandoned": "Jobs dropped before they started, because their client had gone.",
    "solves": "Games that a helper was asked to solve for advice.",
    "helper_failures": "Helper processes that were killed or crashed.",
    "log_lines_dropped": "Log lines that could not be written.",
}
GAUGES = {
    "pool_queue": "Jobs that wait for a helper.",
    "pool_busy": "Helpers that are at work.",
    "pool_helpers": "Helper processes.",
    "waiting_bytes": "Bytes of large bodies that wait for an answer, and of answers that wait to be read.",
    "connections": "Open connections.",
}


class Metrics(Collector):
    """Labels are bounded: a route is its pattern, never the path, and rare methods are counted together."""

    def __init__(self, shared: SharedCounters | None = None, slot: int = 0) -> None:
        self._lock = Lock()  # other servers have threads
        self._use(shared or SharedCounters(1), slot)
        if shared is None and hasattr(os, "register_at_fork"):  # and they may fork after loading the application
            os.register_at_fork(after_in_child=lambda: self._use(SharedCounters(1), 0))

    def _use(self, shared: SharedCounters, slot: int) -> None:
        self._shared, self._slot, self._values = shared, slot, shared.values(slot)
        self._positions: dict[Name, int] = {}
        self._series: dict[tuple[str, str, int], tuple[int, int, list[int]]] = {}

    def count(self, method: str, route: str, status: int, seconds: float) -> None:
        labels = (method if method in _METHODS else "other", route, status)
        with self._lock:
            requests, duration, buckets = self._series.get(labels) or self._new_series(*labels)
            values = self._values
            values[requests] += 1
            values[duration] += seconds
            values[buckets[bisect_left(_BUCKETS, seconds)]] += 1

    def add(self, counter: str, amount: int = 1) -> None:
        with self._lock:
            self._values[self._position((counter,))] += amount

    def set(self, gauge: str, value: float) -> None:
        with self._lock:
            self._values[self._position((GAUGE, gauge))] = value

    def _position(self, name: Name) -> int:
        if name not in self._positions:
            self._positions[name] = self._shared.position(self._slot, name)
        return self._positions[name]

    def _new_series(self, method: str, route: str, status: int) -> tuple[int, int, list[int]]:
        requests = self._position(("requests", method, route, str(status)))
        buckets = [self._position(("bucket", route, bound)) for bound in _BOUNDS]
        series = self._series[method, route, status] = requests, self._position(("duration", route)), buckets
        return series

    def collect(self) -> Iterator[Metric]:
        totals = self._shared.totals()
        requests = CounterMetricFamily("scorepad_requests", "Requests answered.", labels=["method", "route", "status"])
        durations = HistogramMetricFamily("scorepad_request_duration_seconds", "Time to answer.", labels=["route"])
        for (kind, *labels), value in list(totals.items()):
            if kind == "requests":
                requests.add_metric(labels, value)
            elif kind == "duration":
                counts = accumulate(totals["bucket", labels[0], bound] for bound in _BOUNDS)
                durations.add_metric(labels, list(zip(_BOUNDS, counts, strict=True)), value)
        yield from (requests, durations)
        yield from (CounterMetricFamily(f"scorepad_{name}", text, totals[(name,)]) for name, text in COUNTERS.items())
        yield from (GaugeMetricFamily(f"scorepad_{name}", text, totals[GAUGE, name]) for name, text in GAUGES.items())

    def page(self) -> Response:
        registry = CollectorRegistry()
        registry.register(self)
        return Response(generate_latest(registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)
