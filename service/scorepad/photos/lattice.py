"""Finds a table's rows and columns, from its ruled lines where it has them and from its text where it has none."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from scorepad.photos.arrays import Pixels, Rectangle, closed, opened, runs
from scorepad.photos.ruling import find_lines, follow_lines, line_mask, line_strength
from scorepad.photos.straightening import TEXT_HEIGHT, Straightened

_FEWEST_ROWS, _FEWEST_COLUMNS = 3, 2
_LOWEST_ROW, _NARROWEST_COLUMN = 0.55 * TEXT_HEIGHT, 0.7 * TEXT_HEIGHT
_RULED_FROM = 0.45  # the share of the table that a line must cross


@dataclass(frozen=True, slots=True)
class Lattice:
    level: Pixels  # for each border between rows, its y at every x
    plumb: Pixels  # for each border between columns, its x at every y
    is_plumb_line: Pixels  # where a plumb line is really drawn

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.level) - 1, len(self.plumb) - 1

    def cell(self, row: int, column: int) -> Rectangle:
        y = int(self.level[row : row + 2, self.level.shape[1] // 2].mean())
        left, right = self.plumb[column : column + 2, y].tolist()
        top, bottom = self.level[row : row + 2, (left + right) // 2].tolist()
        return Rectangle(left, top, right, bottom)

    def lacks_left_border(self, row: int, column: int) -> bool:
        cell = self.cell(row, column)
        return bool(self.is_plumb_line[cell.top : cell.bottom + 1, cell.left].mean() < 0.4)


def find_lattice(picture: Straightened, text: list[Rectangle]) -> Lattice | None:
    """Returns the borders of the table's cells, or None if there is no table."""
    level_strength = line_strength(picture.grey) * picture.is_inside
    plumb_strength = line_strength(picture.grey.T) * picture.is_inside.T
    level, plumb = line_mask(level_strength), line_mask(plumb_strength)
    flipped = [Rectangle(line.top, line.left, line.bottom, line.right) for line in text]

    left, right = _extent(level, text)
    top, bottom = _extent(plumb[left:right], flipped)
    ys = find_lines(level[:, left:right], _RULED_FROM, _LOWEST_ROW)
    xs = find_lines(plumb[:, top:bottom], _RULED_FROM, _NARROWEST_COLUMN)
    ys = _with_ends([y for y in ys if top - _LOWEST_ROW < y < bottom + _LOWEST_ROW], top, bottom, _LOWEST_ROW)
    xs = _with_ends(
        [x for x in xs if left - _NARROWEST_COLUMN < x < right + _NARROWEST_COLUMN], left, right, TEXT_HEIGHT
    )
    xs = _with_text_beside(xs, ys, text)
    ys = _parted_by_text(ys, [line for line in text if xs[0] < line.middle_x < xs[-1]], least_lines=3)
    if len(xs) <= 3:
        xs = _parted_by_text(xs, [line for line in flipped if ys[0] < line.middle_x < ys[-1]], least_lines=2)
    if len(ys) <= _FEWEST_ROWS or len(xs) <= _FEWEST_COLUMNS:
        return None
    return Lattice(follow_lines(level_strength, ys), follow_lines(plumb_strength, xs), plumb.T)


def _extent(mask: Pixels, text: list[Rectangle]) -> tuple[int, int]:
    """Returns from where to where the level lines run, or else the text."""
    long_lines = opened(closed(mask.astype(np.uint8), TEXT_HEIGHT / 2, 1), 3 * TEXT_HEIGHT, 1)
    top, bottom = min(line.top for line in text), max(line.bottom for line in text)
    near_text = long_lines[max(top - TEXT_HEIGHT, 0) : bottom + TEXT_HEIGHT]
    counts = (near_text[1:] > near_text[:-1]).sum(axis=0)
    usual = np.percentile([counts[min(int(line.middle_x), len(counts) - 1)] for line in text], 75)
    if usual < 3:
        return max(min(line.left for line in text), 0), min(max(line.right for line in text), len(counts) - 1)
    is_ruled = (counts >= max(3, 0.4 * usual)).astype(np.uint8)[None]
    stretches = [
        (start, stop - 1)
        for start, stop in runs(is_ruled[0])
        if stop - start > TEXT_HEIGHT and sum(start < line.middle_x < stop for line in text) >= 0.08 * len(text)
    ]
    return (stretches[0][0], stretches[-1][1]) if stretches else (0, len(counts) - 1)


def _with_ends(borders: list[int], start: int, stop: int, least: float) -> list[int]:
    """Adds the outer borders of a table that has no frame, or that is cropped through its edge."""
    before = [start] if not borders or borders[0] - start > least else []
    after = [stop] if not borders or stop - borders[-1] > least else []
    return before + borders + after


def _with_text_beside(xs: list[int], ys: list[int], text: list[Rectangle]) -> list[int]:
    """Adds a column for labels that stand to the left of the ruled boxes."""
    beside = [line for line in text if line.middle_x < xs[0] and ys[0] < line.middle_y < ys[-1]]
    near = [line for line in beside if line.right > xs[0] - 6 * TEXT_HEIGHT]
    return [max(0, min(line.left for line in near)), *xs] if len(near) >= max(_FEWEST_ROWS, len(ys) / 2) else xs


def _parted_by_text(borders: list[int], text: list[Rectangle], least_lines: int) -> list[int]:
    """Adds borders in the gaps between lines of text, wherever a row holds at least this many of them."""
    covered = np.zeros(borders[-1] + 1)
    for line in text:
        covered[max(0, line.top + line.height // 4) : line.bottom - line.height // 4] += 1
    added = []
    for start, stop in pairwise(borders):
        part = covered[start:stop]
        lines = runs(part > 0.15 * part.max(initial=0))
        if len(lines) >= least_lines and stop - start > 0.8 * TEXT_HEIGHT * len(lines):
            added += [start + (above[1] + below[0]) // 2 for above, below in pairwise(lines)]
    return sorted(borders + added)
