"""The child process: a workbook on standard input, and its tabs or a refusal as JSON on standard output."""

import sys
from contextlib import suppress

import orjson

from scorepad.problems import Problem
from scorepad.sheets.unpacking.limits import CPU_SECONDS, MEMORY_BYTES, OUT_OF_RESOURCES
from scorepad.sheets.unpacking.workbooks import read_workbook


def _limit_resources() -> None:
    import resource

    limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_CPU: CPU_SECONDS, resource.RLIMIT_AS: MEMORY_BYTES}
    for kind, limit in limits.items():
        with suppress(ValueError, OSError):  # macOS has no limit on address space
            resource.setrlimit(kind, (limit, limit))


def _answer() -> bytes:
    try:
        return orjson.dumps({"tabs": read_workbook(sys.stdin.buffer.read())}, default=tuple)
    except Problem as problem:
        return orjson.dumps({"code": problem.code, "detail": problem.detail})
    except MemoryError:
        return orjson.dumps({"code": "sheet_too_large", "detail": OUT_OF_RESOURCES})


if __name__ == "__main__":
    with suppress(ImportError):  # Windows has no resource limits
        _limit_resources()
    sys.stdout.buffer.write(_answer())
