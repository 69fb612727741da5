"""Logging without ever waiting for the log's reader."""

import os
import time
from collections.abc import Callable
from logging import LogRecord
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue
from select import PIPE_BUF

_MOST_WAITING = 10_000
_GATHER_SECONDS = 0.05
_LAST_SECONDS = 1.0


class Log(QueueHandler):
    """A thread writes the lines to a file descriptor. `on_dropped` is told how many could not be queued or written."""

    def __init__(self, descriptor: int, on_dropped: Callable[[int], None] = lambda _: None) -> None:
        super().__init__(SimpleQueue())
        self._descriptor, self._on_dropped = descriptor, on_dropped
        self._start()
        os.register_at_fork(after_in_child=self._start)  # a thread does not survive a fork

    def write(self, line: bytes) -> None:
        if self._lines.qsize() < _MOST_WAITING:
            self._lines.put(line)
        else:
            self._on_dropped(1)

    def enqueue(self, record: LogRecord) -> None:
        self.write(f"{record.message}\n".encode(errors="replace"))

    def flush(self) -> None:
        """Gives the last lines a moment to get out. `logging` calls it when the process ends."""
        give_up = time.monotonic() + _LAST_SECONDS
        while (self._batch or not self._lines.empty()) and time.monotonic() < give_up:
            time.sleep(_GATHER_SECONDS)

    def _start(self) -> None:
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._batch = b""
        listener = QueueListener(self._lines)
        listener.handle = self._gather  # type: ignore[assignment, method-assign]
        listener.start()

    def _gather(self, line: bytes) -> None:
        """Writes many lines at once, since each write has to win the interpreter back from the requests."""
        if len(self._batch) + len(line) > PIPE_BUF:  # a pipe keeps so much together, so workers' lines do not mix
            self._write_batch()
        self._batch += line
        if self._lines.empty():
            self._write_batch()
            time.sleep(_GATHER_SECONDS)

    def _write_batch(self) -> None:
        try:
            while self._batch:
                self._batch = self._batch[os.write(self._descriptor, self._batch) :]
        except OSError:
            self._on_dropped(self._batch.count(b"\n"))
            self._batch = b""
