"""The child process: a workbook on standard input, and its tabs or a refusal pickled on standard output."""

import pickle
import sys

from scorepad.problems import Problem
from scorepad.sheets.unpacking.workbooks import read_within_limits

if __name__ == "__main__":
    try:
        pickle.dump(read_within_limits(sys.stdin.buffer.read()), sys.stdout.buffer)
    except Problem as problem:
        pickle.dump(problem, sys.stdout.buffer)
