"""Which runs of labels are tables, and how far each reaches. They may be stacked or stand side by side."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from scorepad.sheets.cells import looks_like_an_entry
from scorepad.sheets.grid import Tab
from scorepad.sheets.labels.wording import SheetWording
from scorepad.sheets.layouts.card_starts import CardStarts
from scorepad.sheets.layouts.extent import Extent
from scorepad.sheets.layouts.label_runs import Run, find_runs
from scorepad.sheets.layouts.views import LOOK_ACROSS, SAMPLE, View
from scorepad.sheets.tables import Table
from scorepad.sheets.unpacking.limits import MAX_TABLES, check_tables

_RUNS_PER_TABLE = 2  # its labels may stand twice


def find_pads(tab: Tab, wording: SheetWording, card_starts: CardStarts) -> Iterator[Table]:
    return _find(View(tab, turned=False), wording, card_starts)


def find_wide_tables(tab: Tab, wording: SheetWording, card_starts: CardStarts) -> Iterator[Table]:
    return _find(View(tab, turned=True), wording, card_starts)


def _find(view: View, wording: SheetWording, card_starts: CardStarts) -> Iterator[Table]:
    extents: list[Extent] = []
    lowest: dict[int, Extent] = {}  # by column, the last table so far that covers it
    runs = list(islice(find_runs(view, wording, card_starts), _RUNS_PER_TABLE * (MAX_TABLES + 1)))
    check_tables(len(runs) // _RUNS_PER_TABLE)
    for run, columns in _with_columns(view, _own_runs(view, runs)):
        check_tables(len(extents) + 1)
        over = {lowest[column] for column in columns if column in lowest and lowest[column].last_box < run.rows[0]}
        extent = Extent(view, wording, run, columns, max(over, key=Extent.position, default=None))
        for upper in over:
            upper.end = min(upper.end, extent.top)
        lowest |= dict.fromkeys(columns, extent)
        extents.append(extent)
    return map(Extent.table, extents)


def _own_runs(view: View, runs: list[Run]) -> list[Run]:
    """Returns the runs without a lower half that stands beside its upper one, and without labels that stand twice."""
    by_row: dict[int, list[Run]] = defaultdict(list)
    kept: dict[int, Run] = {}
    for run in runs:  # from left to right
        left = next((by_row[row][-1] for row in run.rows if by_row[row]), None)
        if left and not _has_scores(view, run, range(left.column + 1, run.column)):
            if _weight(view, run) <= _weight(view, left):
                continue
            kept.pop(id(left), None)
        elif left and (_is_lower_half(view, left, run) or _only_repeats(view, run)):
            continue
        kept[id(run)] = run
        for row in run.rows:
            by_row[row].append(run)
    return list(kept.values())


def _has_scores(view: View, run: Run, columns: range) -> bool:
    """Tells whether scores may stand between two runs of labels, so that each has a table of its own."""
    if len(columns) > LOOK_ACROSS or (view.turned and columns):  # a wide table may have no cards yet
        return True
    return any(looks_like_an_entry(text) for row in run.rows for text in view.rows[row][columns.start : columns.stop])


def _weight(view: View, run: Run) -> tuple[int, int]:
    """Returns what makes one of two columns of words the labels: more known words, or else fewer gaps."""
    return len(run.marks), sum(map(bool, view.columns[run.column][run.rows[0] : run.rows[0] + SAMPLE]))


def _is_lower_half(view: View, left: Run, run: Run) -> bool:
    """Tells a lower half from a second pad, which would start with the same labels."""
    left_labels, labels = ({view.columns[each.column][row] for row in each.rows} for each in (left, run))
    return not view.turned and left.has_only_faces and left_labels.isdisjoint(labels)


def _only_repeats(view: View, run: Run) -> bool:
    """Tells whether a run is the labels again, at the right edge of a pad."""
    return not view.turned and not any(any(view.right_of(row, run.column)) for row in run.rows)


def _with_columns(view: View, runs: list[Run]) -> Iterator[tuple[Run, range]]:
    """Yields each run with its columns, from the top down. They reach to the labels of the next run beside it."""
    label_columns = defaultdict(list)
    for run in runs:
        for row in run.rows:
            label_columns[row].append(run.column)
    for run in sorted(runs, key=lambda run: run.rows[0]):
        neighbours = [(columns := label_columns[row], bisect(columns, run.column)) for row in run.rows]
        right = min((columns[at] for columns, at in neighbours if at < len(columns)), default=len(view.columns))
        is_first = not view.turned and all(at == 1 for _, at in neighbours)
        yield run, range(0 if is_first else run.column, right)
