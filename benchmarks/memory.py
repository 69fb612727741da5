"""A real worker's resident memory. It is read from /proc, so this needs Linux."""

import re
from pathlib import Path

import requests

from benchmarks.harness import heading, say, verdict
from tests.helpers.cards import FULL_YAHTZEE
from tests.helpers.server import running_server
from tests.helpers.sheets import as_csv


def run() -> None:
    heading("A worker's memory", "Resident", "Target", "Holds")
    if not Path("/proc/self/status").exists():
        say("Not measured: this needs Linux")
        return
    with running_server("--workers", "1") as server, requests.Session() as session:
        session.trust_env = False
        [worker] = re.findall(r"Booting worker with pid: (\d+)", server.errors.read_text())
        _report("Idle", worker, 80)
        for number in range(10_000):
            variant = {"extends": "yahtzee", "bonuses": [{"id": "yahtzee_bonus", "points": number}]}
            body = {"variant": variant, "scorecard": {"boxes": FULL_YAHTZEE}}
            session.post(f"{server.url}/v1/scorecard", json=body).raise_for_status()
        _report("After a card in each of 10,000 definitions", worker, 150)
        words = as_csv([[f"w{row}-{column}" for column in range(5)] for row in range(50_000)])
        for _ in range(5):
            session.post(f"{server.url}/v1/sheet", data={"variant": "yahtzee"}, files={"file": words})
            for die in ("xx", 0.5, [], 7):
                session.post(
                    f"{server.url}/v1/score/batch", json={"variant": "yahtzee", "rolls": [[die] * 12] * 10_000}
                )
                session.post(f"{server.url}/v1/score", json={"variant": "yahtzee", "dice": [die] * 300_000})
        _report("After 45 large refusals as well", worker, 200)


def _report(name: str, worker: str, target: int) -> None:
    [kibibytes] = re.findall(r"VmRSS:\s+(\d+)", Path("/proc", worker, "status").read_text())
    megabytes = int(kibibytes) * 1024 / 1e6
    say(name, f"{megabytes:.0f} MB", f"< {target} MB", verdict(megabytes < target))
