"""What a worker and its helper send each other: pickles, each after its length. Both ends are this package's own."""

import pickle
import struct
from typing import NamedTuple

from scorepad.api.exchange import Outcome
from scorepad.problems import Problem

LENGTH = struct.Struct("!Q")


class Ready(NamedTuple):
    """The helper has started."""


class IfItFalls(NamedTuple):
    """What it means if the helper now hits a limit; with None, only that it failed."""

    problem: Problem | None


class Done(NamedTuple):
    outcome: Outcome
    peak_bytes: int = 0  # of the helper so far; only a new process gives that memory back


def framed(message: object) -> tuple[bytes, bytes]:
    content = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(content)), content
