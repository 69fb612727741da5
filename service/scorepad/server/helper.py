"""A helper process: jobs on standard input, and their outcomes on standard output. It ends with its input."""

import os
import pickle
import resource
import signal
import sys
import traceback
from pathlib import Path
from typing import BinaryIO

from scorepad.api.exchange import Failure, Job, Outcome
from scorepad.problems import Problem
from scorepad.processes import calm_the_collector, limited
from scorepad.server.channel import LENGTH, Done, IfItFalls, Ready, framed
from scorepad.sheets.grid import Tab
from scorepad.sheets.unpacking.isolation import workbook_reader
from scorepad.sheets.unpacking.limits import OUT_OF_RESOURCES, too_large

MEMORY_BYTES = 600 * 2**20
CPU_SECONDS = 60


class _Helper:
    def __init__(self, jobs: BinaryIO, outcomes: BinaryIO) -> None:
        self._jobs, self._outcomes = jobs, outcomes

    def run(self) -> None:
        workbook_reader.set(self._read_workbook)
        self._send(Ready())
        while len(length := self._jobs.read(LENGTH.size)) == LENGTH.size:
            outcome = _do(pickle.loads(self._jobs.read(*LENGTH.unpack(length))))
            self._send(Done(outcome, _peak_bytes()))

    def _read_workbook(self, content: bytes) -> list[Tab]:
        from scorepad.sheets.unpacking.workbooks import read_within_limits  # late: a helper may never need it

        self._send(IfItFalls(too_large(OUT_OF_RESOURCES)))
        try:
            return read_within_limits(content)
        finally:
            self._send(IfItFalls(None))

    def _send(self, message: object) -> None:
        self._outcomes.writelines(framed(message))
        self._outcomes.flush()


def _do(job: Job[object]) -> Outcome:
    try:
        with limited(MEMORY_BYTES, CPU_SECONDS):
            return Outcome(job.work(*job.arguments))
    except Problem as problem:
        return Outcome(error=problem.with_traceback(None))
    except Exception as error:
        return Outcome(error=Failure(type(error).__name__, "".join(traceback.format_tb(error.__traceback__))))


def _peak_bytes() -> int:
    """On Linux getrusage would count the worker's memory too, from before this program replaced its fork."""
    try:
        status = Path("/proc/self/status").read_text()
    except OSError:
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024


if __name__ == "__main__":
    # A service manager may signal every process at once. The job in hand is finished, and the worker then ends this.
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    os.nice(5)  # on a busy core, small requests come first
    channel = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a stray print must not get into it
    calm_the_collector()
    _Helper(sys.stdin.buffer, channel).run()
