"""Finds a table's rows and columns, from its ruled lines where it has them and from its text where it has none."""

from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from scorepad.photos.arrays import Floats, Pixels, Rectangle, closed, covered_by, opened, runs, spread
from scorepad.photos.ruling import (
    broken_line_mask,
    find_lines,
    follow_lines,
    line_mask,
    line_strength,
    without_light_text,
)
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


class _Lines(NamedTuple):
    """The lines of one direction, seen so that they are level."""

    strength: Floats
    mask: Pixels
    grey: Pixels
    is_text: Pixels
    letters: Pixels  # true on the ink of the text

    def strengths(self, ys: list[int], span: slice) -> list[float]:
        return [float(np.median(self.strength[max(y - 5, 0) : y + 6, span].max(axis=0))) for y in ys]

    def drawn_over_squares(self, ys: list[int], bounds: Rectangle) -> list[int]:
        """Returns the text's outer borders, and the lines between them that are much darker than the paper's own."""
        strengths = self.strengths(ys, slice(bounds.left, bounds.right))
        dark = [y for y, strength in zip(ys, strengths, strict=True) if strength > 2 * np.median(strengths)]
        return _with_ends([y for y in dark if bounds.top < y < bounds.bottom], bounds.top, bounds.bottom, _LOWEST_ROW)

    def crossing(self, start: int, stop: int, least_gap: float) -> list[int]:
        """Returns the heights of the lines from start to stop, but not of weak ones that run through text."""
        span = slice(start, stop + 1)
        ys = find_lines(self.mask[:, span], _RULED_FROM, least_gap)
        strengths = self.strengths(ys, span)
        return [
            y
            for y, strength in zip(ys, strengths, strict=True)
            if self.is_text[y, span].mean() < 0.35 or strength > 0.6 * np.median(strengths)
        ]


def find_lattices(picture: Straightened, text: list[Rectangle]) -> list[Lattice]:
    """Returns the borders of each table's cells. There are several where tables stand side by side."""
    grey = without_light_text(picture.grey, text)
    is_text = covered_by([line.grown(-0.1 * line.height, -0.1 * line.height) for line in text], grey.shape)
    letters = _letters(picture.grey, text)
    across, down = line_strength(grey) * picture.is_inside, line_strength(grey.T) * picture.is_inside.T
    level = _Lines(across, line_mask(across, is_text), grey, is_text, letters)
    plumb = _Lines(down, line_mask(down, is_text.T), grey.T, is_text.T, letters.T)
    borders = [0, *_gaps_between_tables(level.mask, text), grey.shape[1]]
    found = [
        _lattice(level, plumb, [line for line in text if left <= line.middle_x < right], left, right)
        for left, right in pairwise(borders)
    ]
    return [lattice for lattice in found if lattice]


def _letters(grey: Pixels, text: list[Rectangle]) -> Pixels:
    letters = np.zeros(grey.shape, bool)
    for line in text:
        place = line.grown(0, -0.25 * line.height).slices
        if grey[place].size:
            contrast = np.abs(grey[place] - np.median(grey[place]))
            letters[place] = contrast > contrast.max() / 2
    return letters


def _gaps_between_tables(mask: Pixels, text: list[Rectangle]) -> list[int]:
    """Returns the x between each two ruled parts that both hold much text, and whose rows do not line up."""
    long_lines = opened(closed(mask.astype(np.uint8), TEXT_HEIGHT / 3, 1), 3 * TEXT_HEIGHT, 1)
    counts = (long_lines[1:] > long_lines[:-1]).sum(axis=0)
    parts = [
        (start, stop, find_lines(mask[:, start:stop], _RULED_FROM, _LOWEST_ROW))
        for start, stop in runs(counts >= max(_FEWEST_ROWS + 1, 0.3 * counts.max()))
        if stop - start > 4 * TEXT_HEIGHT and sum(start < line.middle_x < stop for line in text) >= 0.15 * len(text)
    ]
    return [
        (stop + start) // 2
        for (_, stop, ys), (start, _, others) in pairwise(parts)
        if ys and others and np.mean(np.abs(np.subtract.outer(ys, others)).min(axis=1) < 0.1 * TEXT_HEIGHT) < 0.7
    ]


def _lattice(level: _Lines, plumb: _Lines, text: list[Rectangle], start: int, stop: int) -> Lattice | None:
    if not text:
        return None
    frame = Rectangle(start, 0, stop - 1, len(level.mask) - 1)
    left, right = _extent(level.mask, text, frame, _FEWEST_ROWS)
    between = frame.within(Rectangle(left - TEXT_HEIGHT // 3, 0, right + TEXT_HEIGHT // 3, frame.bottom))
    inside = [line.transposed for line in text if left <= line.middle_x <= right]
    top, bottom = _extent(plumb.mask, inside or [line.transposed for line in text], between.transposed, 2)

    ys = level.crossing(left, right, _LOWEST_ROW)
    xs = plumb.crossing(top, bottom, _NARROWEST_COLUMN)
    if sum(left + TEXT_HEIGHT < x < right - TEXT_HEIGHT for x in xs) < 2:
        sides = broken_line_mask(plumb.grey[:, top : bottom + 1]) | plumb.mask[:, top : bottom + 1]
        xs = sorted({*xs, *(x for x in find_lines(sides, 0.6, _NARROWEST_COLUMN) if _is_apart(x, xs))})
    ys = _with_ends([y for y in ys if top - _LOWEST_ROW < y < bottom + _LOWEST_ROW], top, bottom, _LOWEST_ROW)
    xs = _with_ends(
        [x for x in xs if left - _NARROWEST_COLUMN < x < right + _NARROWEST_COLUMN], left, right, TEXT_HEIGHT
    )
    if _is_squared_paper(xs, ys):
        bounds = reduce(Rectangle.joined, text).within(frame)
        ys, xs = level.drawn_over_squares(ys, bounds), plumb.drawn_over_squares(xs, bounds.transposed)
    is_ruled_in_columns = len(xs) > 3
    xs = _with_text_beside(xs, ys, text)
    if not is_ruled_in_columns:
        xs = _parted_by_text(xs, plumb.letters[:, ys[0] : ys[-1]], least_lines=2, least_gap=0.3 * TEXT_HEIGHT)
    ys = _parted_by_text(ys, level.letters[:, xs[0] : xs[-1]], least_lines=3, least_gap=0.1 * TEXT_HEIGHT)
    if len(ys) <= _FEWEST_ROWS or len(xs) <= _FEWEST_COLUMNS:
        return None
    ys = _with_rows_beyond(ys, xs, level.crossing(left, right, _LOWEST_ROW), text, frame)
    return Lattice(follow_lines(level.strength, ys), follow_lines(plumb.strength, xs), plumb.mask.T)


def _extent(mask: Pixels, text: list[Rectangle], frame: Rectangle, fewest_lines: int) -> tuple[int, int]:
    """Returns from where to where the level lines among the text run. If there are too few, it is the text's extent."""
    bounds = reduce(Rectangle.joined, text).within(frame)
    around = bounds.grown(0, TEXT_HEIGHT / 2).within(frame)
    among_text = mask[around.slices]
    if not among_text.size:
        return frame.left, frame.right
    least_share = max(0.5 * among_text.mean(axis=1).max(), min(0.9, 3 * TEXT_HEIGHT / around.width))
    ys = np.array(find_lines(among_text, least_share, _LOWEST_ROW), int) + around.top
    if len(ys) < fewest_lines:
        return bounds.left, bounds.right
    # The grain of a table top runs between the lines as well, and so does not count.
    on_lines = spread(mask.astype(np.uint8), 1, TEXT_HEIGHT / 4)
    ruled = on_lines[ys].mean(axis=0) - on_lines[(ys[1:] + ys[:-1]) // 2].mean(axis=0) * (len(ys) > 4)
    is_ruled = closed((ruled[None, frame.left : frame.right + 1] >= 0.45).astype(np.uint8), TEXT_HEIGHT, 1)[0]
    middles = np.array([line.middle_x for line in text]) - frame.left
    stretches = [(a, b) for a, b in runs(is_ruled) if np.mean((a < middles) & (middles < b)) >= 0.08]
    if not stretches or np.mean((stretches[0][0] < middles) & (middles < stretches[-1][1])) < 0.4:
        return bounds.left, bounds.right
    return frame.left + stretches[0][0], frame.left + stretches[-1][1] - 1


def _is_squared_paper(xs: list[int], ys: list[int]) -> bool:
    """Returns whether even the labels stand on small squares, which are then the paper's and not the table's."""
    widths, heights = np.diff(xs), np.diff(ys)
    if len(widths) < 8 or not len(heights):
        return False
    return bool(widths.max() < 2.2 * np.median(heights) and np.median(widths) < 1.2 * np.median(heights))


def _is_apart(x: int, others: list[int]) -> bool:
    return all(abs(x - other) >= _NARROWEST_COLUMN for other in others)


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


def _with_rows_beyond(
    ys: list[int], xs: list[int], ruled: list[int], text: list[Rectangle], frame: Rectangle
) -> list[int]:
    """Adds the rows that go on where the plumb lines fade. Above the table, only a ruled row counts."""

    def is_row(top: int, bottom: int) -> bool:
        lines = [line for line in text if top < line.middle_y < bottom and xs[0] < line.middle_x < xs[-1]]
        columns = {
            tuple(np.searchsorted(xs, (line.left + line.height / 2, line.right - line.height / 2))) for line in lines
        }
        return (1, 1) in columns and len(columns) >= 2 and all(first >= last for first, last in columns)

    ys, pitch = list(ys), int(np.median(np.diff(ys)))
    while (above := next((y for y in ruled if 0.6 < (ys[0] - y) / pitch < 1.6), None)) and is_row(above, ys[0]):
        ys.insert(0, above)
    while True:
        below = next((y for y in ruled if 0.6 < (y - ys[-1]) / pitch < 1.6), min(ys[-1] + pitch, frame.bottom))
        if below - ys[-1] < _LOWEST_ROW or not is_row(ys[-1], below):
            return ys
        ys.append(below)


def _parted_by_text(borders: list[int], letters: Pixels, least_lines: int, least_gap: float) -> list[int]:
    """Adds borders in the gaps between lines of text, wherever a row holds at least this many of them."""
    amounts = cv2.blur(letters.sum(axis=1, dtype=np.float32)[:, None], (1, 5))[:, 0]
    added = []
    for start, stop in pairwise(borders):
        part = amounts[start:stop]
        is_written = (part > 0.06 * part.max(initial=0)).astype(np.uint8)
        lines = runs(closed(is_written[None], least_gap, 1)[0]) if part.size else []
        if len(lines) >= least_lines and stop - start > 0.8 * TEXT_HEIGHT * len(lines):
            added += [start + (above[1] + below[0]) // 2 for above, below in pairwise(lines)]
    return sorted(borders + added)
