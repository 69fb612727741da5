"""Columns that are lined up for the eye, with runs of tabs or spaces."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scorepad.sheets.unpacking.limits import check_cells

_CELL = re.compile(r"\S+(?: \S+)*")
_WORD = re.compile(r"\S+")
_SINGLE_SPACE = re.compile(r"(?<=\S) (?=\S)")
_TWO_DICE = re.compile(r"(?<!\d)[\d,] \d(?!\d)")
_WIDE_SPACE = "\N{EM SPACE}"  # as wide as a space for counting, but no part of a cell
_TAB_WIDTHS = (8, 4)

Rows = list[list[str]]


class _Span(NamedTuple):
    start: int
    end: int
    text: str


def lined_up_rows(text: str) -> Rows | None:
    """Returns the rows of a table that is lined up by eye, or None, as where each tab separates two cells."""
    lines = text.split("\n")
    if not any(map(_has_scores, lines)):
        return None
    lines = lines if "\t" in text else _parted_at_single_spaces(lines)
    with_scores = list(filter(_has_scores, lines))
    tabbed = [line.split("\t") for line in with_scores]
    is_tabbed = any(len(fields) > 1 for fields in tabbed)
    if is_tabbed and len({len(fields) for fields in tabbed}) == 1:
        return None
    columns_by_tabs = {column for fields in tabbed for column, field in enumerate(fields) if field.strip()}
    counts = {len(_cells(line)) for line in with_scores}
    if len(counts) == 1 and (not is_tabbed or max(counts) < len(columns_by_tabs)):
        return [["", *_cells(line)] if line[:1].isspace() else _cells(line) for line in lines]
    # With an open box, closing the gaps would move a score to the next player.
    for width in _TAB_WIDTHS:
        starts = _column_starts(with_scores, width)
        is_narrower = not is_tabbed or len(starts) < len(columns_by_tabs)
        if is_narrower and (rows := _by_position(lines, width, starts)):
            return rows
    return None


def _parted_at_single_spaces(lines: list[str]) -> list[str]:
    """Marks each single space that parts two columns, because the text on one side of it fills its column.

    Full House     25    25
    Small Straight 30    30
    """
    with_scores = list(filter(_has_scores, lines))
    cells = [cell for line in with_scores for cell in list(_CELL.finditer(line))[1:]]
    starts, ends = (_on_most(map(edge, cells), len(with_scores)) for edge in (re.Match.start, re.Match.end))
    covered = {position for line in with_scores for word in _WORD.finditer(line) for position in range(*word.span())}

    def parted(line: str) -> str:
        def mark(space: re.Match[str]) -> str:
            following = _WORD.match(line, space.end())
            assert following
            is_at_an_edge = following.start() in starts or following.end() in ends
            is_between_dice = _TWO_DICE.match(line, max(space.start() - 1, 0))
            is_in_a_row = following[0].isdigit() or "  " in line
            parts_columns = is_at_an_edge and is_in_a_row and not is_between_dice and space.start() not in covered
            return _WIDE_SPACE if parts_columns else " "

        return _SINGLE_SPACE.sub(mark, line)

    return list(map(parted, lines))


def _on_most(positions: Iterable[int], lines: int) -> set[int]:
    return {position for position, count in Counter(positions).items() if 2 * count > lines}


def _cells(line: str) -> list[str]:
    return _CELL.findall(line)


def _has_scores(line: str) -> bool:
    return any(cell.isdigit() for cell in _cells(line)[1:])


def _spans(line: str, tab_width: int) -> Iterator[_Span]:
    position = 0
    for gap, text in re.findall(rf"(\s*)({_CELL.pattern})", line.rstrip()):
        for blank in gap:
            position += tab_width - position % tab_width if blank == "\t" else 1
        yield _Span(position, position + len(text), text)
        position += len(text)


def _column_starts(lines: list[str], tab_width: int) -> list[int]:
    """Returns where each column starts. A column runs as far as its cells overlap."""
    starts: list[int] = []
    reach = -1
    for start, end, _ in sorted(span for line in lines for span in _spans(line, tab_width)):
        if start > reach:
            starts.append(start)
        reach = max(reach, end)
    return starts


def _by_position(lines: list[str], tab_width: int, starts: list[int]) -> Rows | None:
    """Returns the rows with each cell in its column, or None if two cells of a row fall into one."""
    check_cells(len(lines) * len(starts))
    rows = []
    for line in lines:
        spans = list(_spans(line, tab_width))
        # A cell belongs to the last column that starts within it or before it. A title may run over several.
        is_title = len(spans) == 1 and not spans[0].start
        columns = {0 if is_title else max(bisect(starts, end - 1) - 1, 0): text for _, end, text in spans}
        if len(columns) < len(spans):
            return None
        rows.append([columns.get(column, "") for column in range(max(columns, default=-1) + 1)])
    return rows
