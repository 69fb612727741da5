"""Finds a table's rows and columns, from its ruled lines where it has them and from its text where it has none."""

from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from scorepad.photos.arrays import Floats, Pixels, Rectangle, closed, covered_by, dilated, opened, runs
from scorepad.photos.ruling import (
    broken_line_mask,
    find_lines,
    follow_lines,
    line_mask,
    line_strength,
    without_light_text,
)
from scorepad.photos.straightening import TEXT_HEIGHT, Straightened
from scorepad.photos.unruled import (
    FEWEST_COLUMNS,
    FEWEST_ROWS,
    LOWEST_ROW,
    NARROWEST_COLUMN,
    letters_in,
    parted_by_text,
    with_rows_beyond,
    with_text_beside,
)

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

    def followed(self, ys: list[int]) -> Pixels:
        return follow_lines(self.strength * self.mask, ys)

    def strengths(self, ys: list[int], span: slice) -> list[float]:
        return [float(np.median(self.strength[max(y - 5, 0) : y + 6, span].max(axis=0))) for y in ys]

    def drawn_over_squares(self, ys: list[int], bounds: Rectangle) -> list[int]:
        """Returns the text's outer borders, and the lines between them that are much darker than the paper's own."""
        strengths = self.strengths(ys, slice(bounds.left, bounds.right))
        dark = [y for y, strength in zip(ys, strengths, strict=True) if strength > 2 * np.median(strengths)]
        return _with_ends([y for y in dark if bounds.top < y < bounds.bottom], bounds.top, bounds.bottom, LOWEST_ROW)

    def crossing(self, start: int, stop: int, least_gap: float, least_share: float = _RULED_FROM) -> list[int]:
        """Returns the heights of the lines from start to stop, but not of weak ones that run through text."""
        span = slice(start, stop + 1)
        ys = np.array(find_lines(self.mask[:, span], least_share, least_gap), int)
        strengths = np.array(self.strengths(ys.tolist(), span))
        is_clear = self.is_text[ys, span].mean(axis=1) < 0.3
        usual = np.median(strengths[is_clear]) if is_clear.any() else 0
        return [int(y) for y in ys[is_clear | (strengths > 0.6 * usual)]]


def find_lattices(picture: Straightened, text: list[Rectangle]) -> list[Lattice]:
    """Returns the borders of each table's cells. There are several where tables stand side by side."""
    grey = without_light_text(picture.grey, text)
    is_text = covered_by([line.grown(-0.1 * line.height, -0.1 * line.height) for line in text], grey.shape)
    letters = letters_in(picture.grey, text)
    across, down = line_strength(grey) * picture.is_inside, line_strength(grey.T) * picture.is_inside.T
    level = _Lines(across, line_mask(across, is_text), grey, is_text, letters)
    plumb = _Lines(down, line_mask(down, is_text.T), grey.T, is_text.T, letters.T)
    borders = [0, *_gaps_between_tables(level.mask, text), grey.shape[1]]
    found = [
        _lattice(level, plumb, [line for line in text if left <= line.middle_x < right], left, right)
        for left, right in pairwise(borders)
    ]
    return [lattice for lattice in found if lattice]


def _gaps_between_tables(mask: Pixels, text: list[Rectangle]) -> list[int]:
    """Returns the x between each two ruled parts that both hold much text, and whose rows do not line up."""
    long_lines = opened(closed(mask.astype(np.uint8), TEXT_HEIGHT / 3, 1), 3 * TEXT_HEIGHT, 1)
    counts = (long_lines[1:] > long_lines[:-1]).sum(axis=0)
    parts = [
        (start, stop, find_lines(mask[:, start:stop], _RULED_FROM, LOWEST_ROW))
        for start, stop in runs(counts >= max(FEWEST_ROWS + 1, 0.3 * counts.max()))
        if stop - start > 4 * TEXT_HEIGHT and sum(start < line.middle_x < stop for line in text) >= 0.15 * len(text)
    ]
    return [
        (stop + start) // 2
        for (_, stop, ys), (start, _, others) in pairwise(parts)
        if ys and others and np.mean(np.abs(np.subtract.outer(ys, others)).min(axis=1) < 0.1 * TEXT_HEIGHT) < 0.7
    ]


def _lattice(level: _Lines, plumb: _Lines, text: list[Rectangle], start: int, stop: int) -> Lattice | None:
    """Returns the table between two values of x, or None if there is none."""
    if not text:
        return None
    frame = Rectangle(start, 0, stop - 1, len(level.mask) - 1)
    left, right = _extent(level, text, frame, FEWEST_ROWS)
    between = frame.within(Rectangle(left - TEXT_HEIGHT // 3, 0, right + TEXT_HEIGHT // 3, frame.bottom))
    inside = [line.transposed for line in text if left <= line.middle_x <= right]
    top, bottom = _extent(plumb, inside or [line.transposed for line in text], between.transposed, 2)

    ys = level.crossing(left, right, LOWEST_ROW)
    xs = plumb.crossing(top, bottom, NARROWEST_COLUMN)
    if sum(left + TEXT_HEIGHT < x < right - TEXT_HEIGHT for x in xs) < 2:
        sides = broken_line_mask(plumb.grey[:, top : bottom + 1]) | plumb.mask[:, top : bottom + 1]
        xs = sorted({*xs, *(x for x in find_lines(sides, 0.6, NARROWEST_COLUMN) if _is_apart(x, xs))})
    ys = _with_ends([y for y in ys if top - LOWEST_ROW < y < bottom + LOWEST_ROW], top, bottom, LOWEST_ROW)
    xs = _with_ends([x for x in xs if left - NARROWEST_COLUMN < x < right + NARROWEST_COLUMN], left, right, TEXT_HEIGHT)
    if _is_squared_paper(xs, ys):
        bounds = reduce(Rectangle.joined, text).within(frame)
        ys, xs = level.drawn_over_squares(ys, bounds), plumb.drawn_over_squares(xs, bounds.transposed)
    is_ruled_in_columns = len(xs) > 3
    xs = with_text_beside(xs, ys, text)
    if not is_ruled_in_columns:
        xs = parted_by_text(xs, plumb.letters[:, ys[0] : ys[-1]], least_lines=2, least_gap=0.3 * TEXT_HEIGHT)
    ys = parted_by_text(ys, level.letters[:, xs[0] : xs[-1]], least_lines=3, least_gap=0.1 * TEXT_HEIGHT)
    if len(ys) <= FEWEST_ROWS or len(xs) <= FEWEST_COLUMNS:
        return None
    ys = with_rows_beyond(ys, xs, level.crossing(left, right, LOWEST_ROW), text, frame)
    return Lattice(level.followed(ys), plumb.followed(xs), plumb.mask.T)


def _extent(lines: _Lines, text: list[Rectangle], frame: Rectangle, fewest_lines: int) -> tuple[int, int]:
    """Returns from where to where the level lines among the text run. If there are too few, it is the text's extent."""
    bounds = reduce(Rectangle.joined, text).grown(TEXT_HEIGHT / 5, 0).within(frame)
    around = bounds.grown(0, TEXT_HEIGHT / 2).within(frame)
    among_text = lines.mask[around.slices]
    if not among_text.size:
        return frame.left, frame.right
    least_share = max(0.5 * among_text.mean(axis=1).max(), min(0.9, 3 * TEXT_HEIGHT / around.width))
    found = lines.crossing(around.left, around.right, LOWEST_ROW, least_share)
    ys = np.array([y for y in found if around.top <= y <= around.bottom], int)
    if len(ys) < fewest_lines:
        return bounds.left, bounds.right
    near_lines = dilated(lines.mask.astype(np.uint8), 1, TEXT_HEIGHT / 4)
    between = near_lines[(ys[1:] + ys[:-1]) // 2].mean(axis=0)
    between[dilated(lines.is_text.astype(np.uint8), TEXT_HEIGHT, 1).any(axis=0)] = 0
    # Beyond the text, what also runs between the lines is the grain of a table top.
    ruled = near_lines[ys].mean(axis=0) - between * (len(ys) > 4)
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
    return all(abs(x - other) >= NARROWEST_COLUMN for other in others)


def _with_ends(borders: list[int], start: int, stop: int, least: float) -> list[int]:
    """Adds the outer borders of a table that has no frame, or that is cropped through its edge."""
    before = [start] if not borders or borders[0] - start > least else []
    after = [stop] if not borders or stop - borders[-1] > least else []
    return before + borders + after
