"""A card whose lower half stands beside its upper one.

,     North, ,            North
Ones, 3,     3 of a Kind, 21
Twos, 6,     4 of a Kind, 14
"""

from collections.abc import Sequence

from scorepad.sheets.cells import is_a_word, looks_like_an_entry
from scorepad.sheets.layouts.label_runs import Run
from scorepad.sheets.layouts.views import SAMPLE, View
from scorepad.sheets.tables import TableLine

MOST_IN_A_HALF = 10  # the six faces and their sums

_FEWEST_IN_A_HALF = 4


def find_lower_half(view: View, run: Run, rows: range, scores: Sequence[int], right_edge: int) -> int | None:
    """Returns the column of the lower half's labels, if this run is an upper half. `scores` are columns."""
    if not run.has_only_faces or not scores or scores[0] <= run.column:
        return None
    scored = [row for row in rows if view.rows[row][run.column] and looks_like_an_entry(view.rows[row][scores[0]])]
    if len(scored) > MOST_IN_A_HALF:
        return None
    for column in range(scores[0] + 1, right_edge)[:SAMPLE]:
        if sum(map(is_a_word, {view.rows[row][column] for row in rows[:SAMPLE]})) >= _FEWEST_IN_A_HALF:
            return column if scores[-1] > column else None
    return None


def lines_of_half(
    view: View, half: int, rows: range, scores: Sequence[int], strips: Sequence[int], right_edge: int
) -> list[TableLine]:
    """Returns the lines of the lower half, with each of its columns as the strip of the same one in the upper."""
    shift = min(score for score in scores if score > half) - scores[0]
    columns = [strip + shift if strip + shift < right_edge else view.nowhere for strip in strips]
    return view.lines([(row, view.cell(row, half)) for row in rows], columns)
