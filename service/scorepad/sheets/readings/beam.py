"""A beam search down a table's lines, which gives each at most one category, and each category at most one line."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from scorepad.sheets.readings.evidence import Steps

_WIDTH = 8
_MOST_ALIKE = 4  # of those that have taken the same categories and end alike
_MOST_BEHIND = 4  # in lines used
_HOPELESS = -25.0  # behind the best

START = (-1, -1)  # the line and the row before the first

Matching = dict[int, int]
"""The row of the category that each line is taken for."""

Between = Callable[[int, int, int, int], float]
"""The evidence for one line and row being followed by another."""


class Step(NamedTuple):
    line: int
    decided: int | None  # its row, where a word has given one
    gains: Mapping[int, float]  # else the evidence for each row
    if_left_out: float


class _Partial(NamedTuple):
    evidence: float
    taken: int  # a bit for each row
    last: tuple[int, int]  # the latest line with a category, and its row
    assumed: tuple[tuple[int, int], ...]


def best_matchings(path: Sequence[Step], between: Between, steps: Steps) -> list[Matching]:
    """The best first."""
    beam = [_Partial(0.0, 0, START, ())]
    between = cache(between)
    for step in path:
        floor = max([step.if_left_out, *step.gains.values()]) + _HOPELESS
        step = step._replace(gains={row: gain for row, gain in step.gains.items() if gain > floor})
        grown = [child for partial in beam for child in _children(partial, step, between)]
        steps.spend(len(grown))
        grown.sort(key=attrgetter("evidence"), reverse=True)
        beam = grown[:1] if steps.used_up else list(_likeliest(grown))
    return [dict(partial.assumed) for partial in beam]


def _children(partial: _Partial, step: Step, between: Between) -> Iterator[_Partial]:
    evidence, taken, last, assumed = partial
    if step.decided is not None:
        here = step.line, step.decided
        yield _Partial(evidence + between(*last, *here), taken, here, assumed)
        return
    yield _Partial(evidence + step.if_left_out, taken, last, assumed)
    for row, gain in step.gains.items():
        if not taken >> row & 1:
            here = step.line, row
            yield _Partial(evidence + gain + between(*last, *here), taken | 1 << row, here, (*assumed, here))


def _likeliest(best_first: list[_Partial]) -> Iterator[_Partial]:
    """One that has used more lines is ahead only for now, so each competes with those that have used as many."""
    by_size: dict[int, list[_Partial]] = defaultdict(list)
    alike: Counter[tuple[int, object]] = Counter()
    for partial in best_first:
        rivals, ending = by_size[len(partial.assumed)], (partial.taken, partial.last)
        is_in_reach = not rivals or (len(rivals) < _WIDTH and partial.evidence > rivals[0].evidence + _HOPELESS)
        if (
            is_in_reach
            and alike[ending] < _MOST_ALIKE
            and len(partial.assumed) >= len(best_first[0].assumed) - _MOST_BEHIND
        ):
            rivals.append(partial)
            alike[ending] += 1
            yield partial
