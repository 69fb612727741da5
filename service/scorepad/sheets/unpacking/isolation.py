"""Reading a workbook where its fall harms nobody.

A workbook of a few kilobytes can make the library that reads it allocate gigabytes, and a failed allocation aborts the
process. So a child process reads it, unless the caller's own process is one that may fall, as a server's helper is.
"""

import subprocess
from collections.abc import Callable
from contextvars import ContextVar

import orjson

from scorepad.problems import Problem
from scorepad.processes import hit_a_limit, python_running
from scorepad.sheets.grid import Source, Tab
from scorepad.sheets.unpacking.limits import OUT_OF_RESOURCES, WALL_SECONDS, too_large


def _read_in_a_child(workbook: bytes) -> list[Tab]:
    command, environment = python_running("scorepad.sheets.unpacking")
    try:
        child = subprocess.run(command, input=workbook, capture_output=True, timeout=WALL_SECONDS, env=environment)
    except subprocess.TimeoutExpired:
        raise too_large(OUT_OF_RESOURCES) from None
    if hit_a_limit(child.returncode):
        raise too_large(OUT_OF_RESOURCES)
    if child.returncode:
        detail = f"The process that read the workbook ended with the status {child.returncode}. Try again."
        raise Problem.of("internal_error", detail)
    answer = orjson.loads(child.stdout)
    if "code" in answer:
        raise Problem.of(answer["code"], answer["detail"], "file")
    return [
        Tab(Source(*source), top, left, rows, [(row, column) for row, column in unsaved])
        for source, top, left, rows, unsaved in answer["tabs"]
    ]


workbook_reader: ContextVar[Callable[[bytes], list[Tab]]] = ContextVar("workbook_reader", default=_read_in_a_child)
