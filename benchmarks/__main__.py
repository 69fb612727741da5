"""`make bench`, or `make bench ONLY=in_process`: every figure as a row of a Markdown table."""

import contextlib
import importlib
import sys
import tempfile
from pathlib import Path

PARTS = [
    "in_process",
    "advice",
    "chances",
    "library",
    "over_http",
    "photos",
    "reading",
    "scaling",
    "under_load",
    "worst_cases",
]

# As in production: each log line is written out.
with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w") as log, contextlib.redirect_stdout(log):
    for part in sys.argv[1:] or PARTS:
        importlib.import_module(f"benchmarks.{part}").run()
