"""A beam search down a table's lines, which gives each at most one category, and each category at most one line."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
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


_Partial = tuple[float, int, tuple[int, int], tuple[tuple[int, int], ...]]
"""A matching of the lines so far: its evidence, a bit for each row that is taken, the latest line with a category and
its row, and each line that was assumed with its row. Millions are made, so it is a plain tuple."""

_EVIDENCE = itemgetter(0)


def best_matchings(path: Sequence[Step], between: Between, steps: Steps) -> list[Matching]:
    """Returns the likeliest matchings, the best first."""
    beam: list[_Partial] = [(0.0, 0, START, ())]
    for step in path:
        grown = _grown(beam, step, between)
        steps.spend(len(grown))
        grown.sort(key=_EVIDENCE, reverse=True)
        beam = grown[:1] if steps.used_up else _likeliest(grown)
    return [dict(assumed) for *_, assumed in beam]


def _grown(beam: Sequence[_Partial], step: Step, between: Between) -> list[_Partial]:
    """Returns each way to go on from each partial matching with one more line."""
    if step.decided is not None:
        here = step.line, step.decided
        return [(evidence + between(*last, *here), taken, here, assumed) for evidence, taken, last, assumed in beam]
    floor = max([step.if_left_out, *step.gains.values()]) + _HOPELESS
    options = [((step.line, row), 1 << row, gain) for row, gain in step.gains.items() if gain > floor]
    after = {
        last: [(here, bit, gain + between(*last, *here)) for here, bit, gain in options]
        for last in {last for _, _, last, _ in beam}
    }
    grown: list[_Partial] = []
    for evidence, taken, last, assumed in beam:
        grown.append((evidence + step.if_left_out, taken, last, assumed))
        grown += [
            (evidence + gain, taken | bit, here, (*assumed, here)) for here, bit, gain in after[last] if not taken & bit
        ]
    return grown


def _likeliest(best_first: list[_Partial]) -> list[_Partial]:
    """Returns those worth going on with. Each competes only with those that have used as many lines."""
    fewest_lines = len(best_first[0][-1]) - _MOST_BEHIND
    kept: list[_Partial] = []
    by_size: dict[int, list[float]] = defaultdict(list)
    alike: dict[tuple[int, object], int] = defaultdict(int)
    for partial in best_first:
        evidence, taken, last, assumed = partial
        rivals = by_size[len(assumed)]
        is_in_reach = not rivals or (len(rivals) < _WIDTH and evidence > rivals[0] + _HOPELESS)
        if is_in_reach and len(assumed) >= fewest_lines and alike[taken, last] < _MOST_ALIKE:
            rivals.append(evidence)
            alike[taken, last] += 1
            kept.append(partial)
    return kept
