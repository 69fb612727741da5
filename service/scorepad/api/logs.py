"""Writing log lines without ever waiting for their reader."""

import atexit
import os
import stat
import time
from collections import deque
from collections.abc import Callable
from threading import Event, Thread
from typing import TextIO

_MOST_WAITING = 10_000
_ATOMIC_BYTES = 4096  # a pipe keeps so many together, so the lines of several workers do not mix
_GATHER_SECONDS = 0.02
_LAST_SECONDS = 1.0


class Log:
    """A file is written at once. A pipe or a terminal can fill, so a thread writes there, and the excess is dropped."""

    def __init__(self, stream: Callable[[], TextIO], on_dropped: Callable[[int], None] = lambda _: None) -> None:
        self._current_stream, self._on_dropped = stream, on_dropped
        self._opened: tuple[TextIO, int] | None = None
        self._write: Callable[[bytes], object] = len

    def write(self, line: bytes) -> None:
        current = self._current_stream(), os.getpid()  # a thread does not survive a fork
        if current != self._opened:
            self._opened, self._write = current, self._writer_for(current[0])
        try:
            self._write(line)
        except (OSError, ValueError, AttributeError):  # the disk is full, or the stream is closed or missing
            self._on_dropped(1)

    def _writer_for(self, stream: TextIO) -> Callable[[bytes], object]:
        try:
            descriptor = stream.fileno()
            is_a_file = stat.S_ISREG(os.fstat(descriptor).st_mode)
        except (OSError, ValueError, AttributeError):
            return lambda line: stream.write(line.decode())
        return (lambda line: os.write(descriptor, line)) if is_a_file else _Queue(descriptor, self._on_dropped).put


class _Queue:
    def __init__(self, descriptor: int, on_dropped: Callable[[int], None]) -> None:
        self._descriptor, self._on_dropped, self._process = descriptor, on_dropped, os.getpid()
        self._lines: deque[bytes] = deque()
        self._has_lines = Event()
        Thread(target=self._write_forever, name="log", daemon=True).start()
        atexit.register(self._wait_until_written)

    def put(self, line: bytes) -> None:
        if len(self._lines) >= _MOST_WAITING:
            self._on_dropped(1)
            return
        self._lines.append(line)
        if not self._has_lines.is_set():
            self._has_lines.set()

    def _write_forever(self) -> None:
        while self._has_lines.wait():
            self._has_lines.clear()
            while self._lines:
                self._write_some()
            time.sleep(_GATHER_SECONDS)  # waking for each line would take the interpreter from the requests

    def _write_some(self) -> None:
        """Lines leave the queue once they are written, so that an empty queue means that all is out."""
        count, batch = 1, self._lines[0]
        while count < len(self._lines) and len(batch) + len(self._lines[count]) <= _ATOMIC_BYTES:
            count, batch = count + 1, batch + self._lines[count]
        try:
            while batch:
                batch = batch[os.write(self._descriptor, batch) :]
        except OSError:
            self._on_dropped(count)
        for _ in range(count):
            self._lines.popleft()

    def _wait_until_written(self) -> None:
        give_up = time.monotonic() + _LAST_SECONDS
        while self._lines and self._process == os.getpid() and time.monotonic() < give_up:
            time.sleep(_GATHER_SECONDS / 2)
