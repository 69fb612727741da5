"""Solutions in the cache folder, which processes share. Whatever goes wrong here only means that a game is solved anew.

A file is a checksum, the length of a JSON header, the header, and the bytes of the arrays that it describes.
"""

import os
import re
import struct
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from secrets import token_hex
from typing import Any

import numpy as np
import orjson
import platformdirs

from scorepad.advice.graphs import Moves, StateGraph
from scorepad.advice.tables import Solution, Subgame, Term, ValueTable

MOST_BYTES = 256 * 2**20

_HEAD = struct.Struct("<32sQ8x")
_ALIGNMENT = 16
_OUR_FILES = re.compile(r"[0-9a-f]{40}\.(table|[0-9a-f]+\.part)")
_WORK_IN_HAND = re.compile(r"([0-9a-f]{40})\.(lock|[0-9a-f]+\.part)")
_SECONDS_TO_WAIT = 60


def folder() -> Path | None:
    """Returns the cache folder, or None if it is turned off or there is no place for it."""
    named = os.environ.get("SCOREPAD_CACHE_DIR", "").strip()
    if named == "none":
        return None
    with suppress(OSError, RuntimeError, KeyError):  # there may be no home
        found = Path(named).expanduser() if named else platformdirs.user_cache_path("scorepad", appauthor=False)
        return found if named or found.is_absolute() else None
    return None


def load(key: str) -> Solution | None:
    if (place := folder()) is None:
        return None
    path = place / f"{key}.table"
    with suppress(OSError, ValueError, TypeError, LookupError, struct.error):
        if path.is_file() and path.stat().st_size <= MOST_BYTES:
            solution = _decoded(key, path.read_bytes())
            with suppress(OSError):
                os.utime(path)  # those that were used least lately go first
            return solution
    return None


def save(key: str, solution: Solution) -> None:
    if (place := folder()) is None:
        return
    draft = place / f"{key}.{token_hex(4)}.part"
    try:
        place.mkdir(parents=True, exist_ok=True)
        content = _encoded(key, solution)
        _make_room(place, len(content))
        draft.write_bytes(content)
        draft.replace(place / f"{key}.table")
    except OSError:
        _remove(draft)


@contextmanager
def sole_solver(key: str) -> Iterator[None]:
    """Waits for another process that is solving this game, for a minute at most, and then holds the game's lock."""
    with ExitStack() as stack:
        if place := folder():
            _clear_leftovers(place)
            with suppress(OSError, NotImplementedError):  # a timeout is an OSError
                stack.enter_context(_locked(place, key, _SECONDS_TO_WAIT))
        yield


@contextmanager
def _locked(place: Path, key: str, seconds_to_wait: float) -> Iterator[None]:
    """Holds a game's lock, and removes the part files that a killed solver left of that game."""
    from filelock import FileLock  # late: it is slow to import

    with FileLock(place / f"{key}.lock", seconds_to_wait):
        try:
            for draft in place.glob(f"{key}.*.part"):
                _remove(draft)
            yield
        finally:
            _remove(place / f"{key}.lock")


def _clear_leftovers(place: Path) -> None:
    """Removes the files of solvers that were killed. One that is at work holds its lock, and is left alone."""
    with suppress(OSError):
        for key in {found[1] for path in place.iterdir() if (found := _WORK_IN_HAND.fullmatch(path.name))}:
            with suppress(OSError, NotImplementedError), _locked(place, key, seconds_to_wait=0):
                pass


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _make_room(place: Path, needed: int) -> None:
    files = []
    for path in place.iterdir():
        if _OUR_FILES.fullmatch(path.name):
            with suppress(OSError):
                status = path.stat()
                files.append((status.st_mtime, status.st_size, path))
    for _, size, path in sorted(files, reverse=True):
        needed += size
        if needed > MOST_BYTES:
            _remove(path)


def _checksum(key: str, content: bytes | memoryview) -> bytes:
    return blake2b(content, digest_size=32, key=key.encode()).digest()


def _encoded(key: str, solution: Solution) -> bytes:
    arrays = bytearray()

    def plain(value: Any) -> object:
        if isinstance(value, tuple):
            return list(value)
        start = len(arrays)
        arrays.extend(value.tobytes() + bytes(-value.nbytes % _ALIGNMENT))
        return [value.dtype.str, value.shape, start]

    header = orjson.dumps(solution, default=plain)
    header += b" " * (-len(header) % _ALIGNMENT)
    body = header + arrays
    return _HEAD.pack(_checksum(key, body), len(header)) + body


def _decoded(key: str, content: bytes) -> Solution:
    checksum, header_size = _HEAD.unpack_from(content)
    body = memoryview(content)[_HEAD.size :]
    if checksum != _checksum(key, body) or header_size % _ALIGNMENT:
        raise ValueError("The file is damaged.")

    def array(dtype: str, shape: list[int], start: int) -> Any:
        return np.ndarray(shape, np.dtype(dtype), np.frombuffer(body, dtype, offset=header_size + start))

    def graph(states: Any, open_boxes: Any, extra: Any, moves: Any, tries: int) -> StateGraph:
        into_boxes = [Moves(row, *(array(*each) for each in arrays)) for row, *arrays in moves]
        return StateGraph(states, array(*open_boxes), array(*extra), into_boxes, tries)

    def table(graphs: Any, strides: list[int], values: Any) -> ValueTable:
        return ValueTable([graph(*each) for each in graphs], strides, array(*values))

    def term(columns: list[int], weight: int, part: Any, of_part: Any) -> Term:
        column, rows, bonuses, is_plain = part
        return Term(columns, weight, Subgame(column, tuple(rows), tuple(bonuses), is_plain), table(*of_part))

    whole, terms, shortfalls = orjson.loads(body[:header_size])
    return Solution(table(*whole) if whole else None, [term(*each) for each in terms], shortfalls)
