"""The child process: a workbook on standard input, and its tabs or a refusal as JSON on standard output."""

import sys

import orjson

from scorepad.problems import Problem
from scorepad.sheets.unpacking.workbooks import read_within_limits

if __name__ == "__main__":
    try:
        answer = orjson.dumps({"tabs": read_within_limits(sys.stdin.buffer.read())}, default=tuple)
    except Problem as problem:
        answer = orjson.dumps({"code": problem.code, "detail": problem.detail})
    sys.stdout.buffer.write(answer)
