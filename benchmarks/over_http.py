"""`/v1/score` over loopback with wrk, one worker each."""

import json
import re
import shutil
import statistics
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.harness import heading, say, verdict
from benchmarks.in_process import SCORE
from tests.helpers.server import BIN, ROOT, running_server

ROUNDS, SECONDS, CONNECTIONS = 11, 2, 16
_MILLISECONDS = {"us": 0.001, "ms": 1, "s": 1000}
SERVERS = {
    "Scorepad": (BIN / "scorepad", "serve", "--workers", "1"),
    "FastAPI, uvicorn": (
        BIN / "uvicorn",
        "--port",
        "{port}",
        "--no-access-log",
        "benchmarks.baselines.fastapi_yahtzee:app",
    ),
}


def run() -> None:
    heading("`/v1/score` over HTTP", "Requests a second", "p99", "Share of FastAPI's", "Target", "Holds")
    if not shutil.which("wrk"):
        say("Not measured: install wrk")
        return
    with ExitStack() as stack:
        script = Path(stack.enter_context(tempfile.TemporaryDirectory()), "post.lua")
        script.write_text(
            f"wrk.method='POST' wrk.body='{json.dumps(SCORE)}' wrk.headers['Content-Type']='application/json'"
        )
        urls = [stack.enter_context(running_server(command=command, cwd=ROOT)).url for command in SERVERS.values()]
        rounds = [[_load(url, script) for url in urls] for _ in range(ROUNDS)]
    medians = [[statistics.median(figure) for figure in zip(*runs, strict=True)] for runs in zip(*rounds, strict=True)]
    for name, (rate, p99) in zip(SERVERS, medians, strict=True):
        share = rate / medians[1][0]
        target = ("≥ 90%", verdict(share >= 0.9)) if name == "Scorepad" else ("", "")
        say(name, f"{rate:,.0f}", f"{p99:.0f} ms", f"{share:.0%}", *target)


def _load(url: str, script: Path) -> tuple[float, float]:
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{SECONDS}s", "--latency", "-s", str(script), f"{url}/v1/score"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    rate, p99 = re.search(r"Requests/sec:\s+([\d.]+)", report), re.search(r"99%\s+([\d.]+)(\w+)", report)
    if not rate or not p99 or "Non-2xx" in report:
        raise RuntimeError(report)
    return float(rate[1]), float(p99[1]) * _MILLISECONDS[p99[2]]
