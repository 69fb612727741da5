"""Reading a file's tabs in a child process.

A workbook of a few kilobytes can make the library that reads it allocate gigabytes, and a failed allocation aborts the
process. A child with limits on memory and time takes that fall in place of the worker.
"""

import subprocess
import sys

import orjson

from scorepad.problems import Problem
from scorepad.sheets.grid import Tab
from scorepad.sheets.unpacking.limits import FILE_TOO_LARGE, MAX_FILE_BYTES, OUT_OF_RESOURCES, WALL_SECONDS, too_large


def read_tabs(content: bytes) -> list[Tab]:
    if len(content) > MAX_FILE_BYTES:
        raise Problem.of("body_too_large", FILE_TOO_LARGE, "file")
    command = [sys.executable, "-P", "-m", "scorepad.sheets.unpacking"]
    try:
        child = subprocess.run(command, input=content, capture_output=True, timeout=WALL_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise too_large(OUT_OF_RESOURCES) from None
    if child.returncode < 0:  # aborted, or killed at its CPU limit
        raise too_large(OUT_OF_RESOURCES)
    if child.returncode:
        raise RuntimeError(f"The sheet reader failed: {child.stderr[-2000:]!r}")
    answer = orjson.loads(child.stdout)
    if "code" in answer:
        raise Problem.of(answer["code"], answer["detail"], "file")
    return [Tab(*tab) for tab in answer["tabs"]]
