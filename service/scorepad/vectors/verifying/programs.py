"""Getting answers from a program: a JSON line in, a JSON line out."""

import os
import signal
import subprocess
import sys
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import IO

import orjson

from scorepad.vectors.lines import Fields, Question
from scorepad.vectors.verifying import MAX_ANSWER_BYTES, Breakdown, excerpt

_SECONDS_TO_END = 2
_ONLY_ANSWERS = "Print one JSON object for each line, and all else on standard error."


@contextmanager
def program_answers(
    command: Sequence[str], questions: Sequence[Question], timeout: float
) -> Iterator[Iterator[Fields]]:
    """Starts the program and gives its answers in turn. Raises `OSError` if it cannot be started.

    All questions are written without waiting, so a program may buffer its output, or read all its input first.
    """
    pipe = subprocess.PIPE
    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe, start_new_session=True) as process,
        ThreadPoolExecutor(2) as threads,
    ):
        try:
            assert process.stdin
            threads.submit(_write, process.stdin, questions)
            yield _Listener(process, threads, timeout).answers(len(questions))
        finally:
            _stop(process)


class _Listener:
    def __init__(self, process: "subprocess.Popen[bytes]", threads: ThreadPoolExecutor, timeout: float) -> None:
        self._process, self._threads, self._timeout = process, threads, timeout

    def answers(self, count: int) -> Iterator[Fields]:
        """Yields so many answers, and then checks how the program ends."""
        for number in range(count):
            answer = self._answer()
            if number == 0 and "scores" in answer:
                raise Breakdown("The scorer did not answer the first line. Every line needs an answer, if only {}.")
            yield answer
        with suppress(TimeoutError):  # a program need not end by itself
            if surplus := self._threads.submit(self._line).result(_SECONDS_TO_END):
                raise Breakdown(f"The scorer printed more lines than it was given: {excerpt(surplus)}. {_ONLY_ANSWERS}")
        if status := self._status():
            raise Breakdown(f"The scorer answered every line, but then {_ending(status)}.")

    def _answer(self) -> Fields:
        try:
            line = self._threads.submit(self._line).result(self._timeout)
        except TimeoutError:
            line = b""
            if self._process.poll() is None:  # else a child of it holds the pipe
                raise Breakdown(
                    f"The scorer gave no answer within {self._timeout:g} s. If it is only slow, raise --timeout. If it "
                    "holds its output back, it may be stuck on a later line: flush after each answer to see which."
                ) from None
        if not line:
            status = self._status()
            raise Breakdown(
                f"The scorer {'closed its output' if status is None else _ending(status)} before answering."
            )
        if len(line) > MAX_ANSWER_BYTES:
            raise Breakdown(
                f"The scorer printed {MAX_ANSWER_BYTES >> 20} MiB with no line break. End each answer with one."
            )
        with suppress(orjson.JSONDecodeError):
            if isinstance(answer := orjson.loads(line.removeprefix(BOM_UTF8)), dict):
                return answer
        raise Breakdown(f"The scorer printed a line that is not a JSON object: {excerpt(line)}\n{_ONLY_ANSWERS}")

    def _line(self) -> bytes:
        """Returns the next line that is not blank, or nothing at the end."""
        assert self._process.stdout
        while (line := self._process.stdout.readline(MAX_ANSWER_BYTES + 1)).isspace():
            pass
        return line

    def _status(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            return self._process.wait(_SECONDS_TO_END)
        return None


def _write(stdin: IO[bytes], questions: Sequence[Question]) -> None:
    with suppress(OSError), stdin:  # if the program is gone, its missing answer says so
        stdin.writelines(orjson.dumps(question.to_dict(), option=orjson.OPT_APPEND_NEWLINE) for question in questions)


def _ending(status: int) -> str:
    return f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"


def _stop(process: "subprocess.Popen[bytes]") -> None:
    """Ends the program and all that it started, as `npm start` or `go run` do."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
    else:
        with suppress(ProcessLookupError, PermissionError):  # macOS gives the latter for a group that has ended
            os.killpg(process.pid, signal.SIGKILL)
