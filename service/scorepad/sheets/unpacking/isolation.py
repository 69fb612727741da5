"""Reading a workbook in a process whose crash harms nobody.

A workbook of a few kilobytes can make the library that reads it allocate gigabytes, and a failed allocation aborts the
process. So a child process reads it, unless the caller's own process can be spared, as a server's helper can.

The child is a plain subprocess, since a pool would import the caller's script again or leave a tracker running.
"""

import pickle
import subprocess
from contextvars import ContextVar

from scorepad.problems import Problem
from scorepad.processes import hit_a_limit, python_running
from scorepad.sheets.grid import Tab
from scorepad.sheets.unpacking.limits import OUT_OF_RESOURCES, WALL_SECONDS, too_large

is_a_helper: ContextVar[bool] = ContextVar("is_a_helper", default=False)


def read_workbook(workbook: bytes) -> list[Tab]:
    if is_a_helper.get():
        from scorepad.sheets.unpacking.workbooks import read_within_limits  # late: other processes never need it

        return read_within_limits(workbook)
    output = output_of_child("scorepad.sheets.unpacking", workbook, WALL_SECONDS, OUT_OF_RESOURCES)
    result: list[Tab] | Problem = pickle.loads(output)
    if isinstance(result, Problem):
        raise result
    return result


def output_of_child(module: str, given: bytes, seconds: float, out_of_resources: str) -> bytes:
    """Returns what a module prints for this input. It refuses with `out_of_resources` if the child hits a limit."""
    command, environment = python_running(module)
    try:
        child = subprocess.run(command, input=given, capture_output=True, timeout=seconds, env=environment)
    except subprocess.TimeoutExpired:
        raise too_large(out_of_resources) from None
    if hit_a_limit(child.returncode):
        raise too_large(out_of_resources)
    if child.returncode:
        detail = f"The process that read the file ended with the status {child.returncode}. Try again."
        raise Problem.of("internal_error", detail)
    return child.stdout
