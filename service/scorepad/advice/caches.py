"""What this process keeps of its solving, within bounds in bytes. It changes how soon an answer comes, never which."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import cache
from hashlib import blake2b
from pathlib import Path
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache

from scorepad.advice.graphs import StateGraph
from scorepad.advice.tables import Solution, ValueTable
from scorepad.rules.variant import Variant, once_per_variant

_BYTES_PER_KEY = 220
_LEAST_BYTES = 2_000

Kept = TypeVar("Kept")


class BoundedCache(Generic[Kept]):
    def __init__(self, most_bytes: int, size_of: Callable[[Kept], int], most_entries: int) -> None:
        least = most_bytes // most_entries
        self._kept: LRUCache[Hashable, Kept] = LRUCache(most_bytes, lambda kept: min(least + size_of(kept), most_bytes))
        self._lock = Lock()

    def get(self, key: Hashable) -> Kept | None:
        with self._lock:
            return self._kept.get(key)

    def __setitem__(self, key: Hashable, value: Kept) -> None:
        with self._lock:
            self._kept[key] = value

    def keys(self) -> Iterator[Hashable]:
        """Returns the keys, the newest first."""
        with self._lock:
            return reversed(list(self._kept))

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()


def _graph_bytes(graph: StateGraph | int) -> int:
    if isinstance(graph, int):
        return 0
    arrays = [array for moves in graph.moves for array in (moves.slots, moves.jumps, moves.gains, moves.wins)]
    return _LEAST_BYTES + _BYTES_PER_KEY * len(graph.states) + sum(array.nbytes for array in arrays)


def _table_bytes(table: ValueTable) -> int:
    return table.values.nbytes + sum(map(_graph_bytes, table.graphs))


def _solution_bytes(solution: Solution) -> int:
    return _table_bytes(solution.whole) if solution.whole else sum(_table_bytes(term.table) for term in solution.terms)


solutions = BoundedCache(64 * 2**20, _solution_bytes, most_entries=256)
late_tables = BoundedCache(8 * 2**20, _table_bytes, most_entries=64)
# In place of a graph that was not found, this holds the number of tries that were too few.
graphs: BoundedCache[StateGraph | int] = BoundedCache(8 * 2**20, _graph_bytes, most_entries=2_048)


def clear() -> None:
    for kept in (solutions, late_tables, graphs):
        kept.clear()


@once_per_variant
def rules_key(variant: Variant) -> str:
    """Returns the key of a game's solution. Names, awards, stakes and tie-breaks make no difference to it."""
    rules = replace(
        variant,
        id="",
        name="",
        categories=tuple(replace(category, name="", labels=()) for category in variant.categories),
        bonuses=tuple(replace(bonus, name="", labels=()) for bonus in variant.bonuses),
        columns=tuple(replace(column, id="", name="", labels=(), stake=None) for column in variant.columns),
        awards=(),
        ranking=replace(variant.ranking, ties=()),
    )
    return blake2b(repr(rules).encode(), digest_size=20, key=_solver_version()).hexdigest()


@cache
def _solver_version() -> bytes:
    """Returns a digest of the code that tables depend on, so that any change to it renews the stored tables."""
    package = Path(__file__).parents[1]
    sources = sorted([*package.glob("advice/**/*.py"), *package.glob("rules/**/*.py")])
    return blake2b(b"".join(source.read_bytes() for source in sources), digest_size=16).digest()
