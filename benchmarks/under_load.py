"""A real server under load: how long others wait meanwhile, and the memory of all its processes. This needs Linux."""

import http.client
import multiprocessing
import re
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import scorepad
from benchmarks.harness import compare, comparison_heading, duration, encode, heading, median_seconds, say, verdict
from benchmarks.worst_cases import all_cases
from tests.helpers.cards import FULL_YAHTZEE
from tests.helpers.raw_http import BODY, ask, head, json_request, sheet_request
from tests.helpers.server import Server, running_server
from tests.helpers.sheets import as_xlsx, pad
from tests.helpers.trials import TRIALS

SLOWEST_SECONDS = 0.25
IDLE_MEGABYTES, MOST_MEGABYTES = 150, 500


def run() -> None:
    heading("Beside", "The slowest probe or score", "Memory", "Target", "Holds")
    if not Path("/proc/self/status").exists():
        say("Not measured: this needs Linux")
        return
    with running_server("--workers", "1") as server:
        ask(server, sheet_request(as_xlsx({"S": pad()})))
        idle = _megabytes(server)
        say(
            "Nothing, with a helper warm",
            "",
            f"{idle:.0f} MB",
            f"< {IDLE_MEGABYTES} MB",
            verdict(idle < IDLE_MEGABYTES),
        )
    for name, load in _loads():
        with running_server("--workers", "1") as server:
            slowest, most = _watch(server, load)
        held = slowest <= SLOWEST_SECONDS and most < MOST_MEGABYTES
        say(name, duration(slowest), f"{most:.0f} MB", f"≤ {SLOWEST_SECONDS} s, < {MOST_MEGABYTES} MB", verdict(held))
    _time_a_small_sheet()


def _loads() -> Iterator[tuple[str, Callable[[Server], None]]]:
    yield from ((trial.__name__.replace("_", " ").capitalize().replace(" mb ", " MB "), trial) for trial in TRIALS)
    yield "A card in each of 3,000 definitions", _many_definitions
    yield (
        "Each worst case below, in turn",
        partial(_send_all, [(path, *encode(body)) for _, path, body, _ in all_cases()]),
    )


def _many_definitions(server: Server) -> None:
    for number in range(3000):
        variant = {"extends": "yahtzee", "bonuses": [{"id": "yahtzee_bonus", "points": number}]}
        ask(server, json_request("/v1/scorecard", {"variant": variant, "scorecard": {"boxes": FULL_YAHTZEE}}))


def _send_all(requests: list[tuple[str, bytes, str]], server: Server) -> None:
    for path, content, content_type in requests:
        if ask(server, head(f"Content-Length: {len(content)}", path, content_type) + content).status >= 500:
            raise RuntimeError(f"{path} failed.")


def _watch(server: Server, load: Callable[[Server], None]) -> tuple[float, float]:
    """From another process, so that the load's own threads do not delay the probes."""
    context = multiprocessing.get_context("fork")
    stop, worst = context.Event(), context.Array("d", 2)
    watcher = context.Process(target=_probe, args=(server, stop, worst))
    watcher.start()
    try:
        load(server)
    finally:
        stop.set()
        watcher.join()
    if watcher.exitcode:
        raise RuntimeError("A probe was refused.")
    return worst[0], worst[1]


def _probe(server: Server, stop: Any, worst: Any) -> None:
    while True:
        for method, path, body in (("GET", "/healthz", None), ("POST", "/v1/score", BODY)):
            started = time.perf_counter()
            connection = http.client.HTTPConnection("127.0.0.1", server.port)
            connection.request(method, path, body, {"Content-Type": "application/json"})
            if connection.getresponse().status != 200:
                raise SystemExit(1)
            worst[0] = max(worst[0], time.perf_counter() - started)
            connection.close()
        worst[1] = max(worst[1], _megabytes(server))
        if stop.wait(0.02):
            return


def _megabytes(server: Server) -> float:
    """Resident, so what processes share counts for each."""
    kibibytes = 0
    for process in server.processes():
        with suppress(OSError):
            kibibytes += sum(map(int, re.findall(r"VmRSS:\s+(\d+)", Path("/proc", str(process), "status").read_text())))
    return kibibytes * 1024 / 1e6


def _time_a_small_sheet() -> None:
    comparison_heading("A small workbook")
    workbook = as_xlsx({"S": pad()})
    with running_server("--workers", "1") as server:
        calls = [partial(ask, server, sheet_request(workbook)), partial(scorepad.check_sheet, workbook, "yahtzee")]
        compare("`/v1/sheet` over HTTP, with a helper warm", "a process for each", *median_seconds(calls, 21), 0.5)
