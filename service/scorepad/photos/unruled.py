"""Finds the borders that no line shows, from where a table's text stands."""

from itertools import pairwise

import cv2
import numpy as np

from scorepad.photos.arrays import Pixels, Rectangle, closed, runs
from scorepad.photos.straightening import TEXT_HEIGHT

FEWEST_ROWS, FEWEST_COLUMNS = 3, 2
LOWEST_ROW, NARROWEST_COLUMN = 0.55 * TEXT_HEIGHT, 0.7 * TEXT_HEIGHT


def letters_in(grey: Pixels, text: list[Rectangle]) -> Pixels:
    """Returns where the ink of the text is, along the middle of each line."""
    letters = np.zeros(grey.shape, bool)
    for line in text:
        place = line.grown(0, -0.25 * line.height).slices
        if grey[place].size:
            contrast = np.abs(grey[place] - np.median(grey[place]))
            letters[place] = contrast > contrast.max() / 2
    return letters


def with_text_beside(xs: list[int], ys: list[int], text: list[Rectangle]) -> list[int]:
    """Adds a column for labels that stand to the left of the ruled boxes."""
    beside = [line for line in text if line.middle_x < xs[0] and ys[0] < line.middle_y < ys[-1]]
    near = [line for line in beside if line.right > xs[0] - 6 * TEXT_HEIGHT]
    return [max(0, min(line.left for line in near)), *xs] if len(near) >= max(FEWEST_ROWS, len(ys) / 2) else xs


def parted_by_text(borders: list[int], letters: Pixels, least_lines: int, least_gap: float) -> list[int]:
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


def with_rows_beyond(
    ys: list[int], xs: list[int], ruled: list[int], text: list[Rectangle], frame: Rectangle
) -> list[int]:
    """Adds the rows that go on above and below, where the plumb lines fade. "Name: North" above is not one."""
    pitch = int(np.median(np.diff(ys)))
    borders = list(ys)
    for direction, edge in ((-1, ys[0]), (1, ys[-1])):
        while True:
            unruled = min(max(edge + direction * pitch, frame.top), frame.bottom)
            beyond = next((y for y in ruled if 0.6 < direction * (y - edge) / pitch < 1.6), unruled)
            lines = [line for line in text if min(edge, beyond) < line.middle_y < max(edge, beyond)]
            if abs(beyond - edge) < LOWEST_ROW or not _is_row(lines, xs, 3 if beyond == unruled < edge else 2):
                break
            borders.append(beyond)
            edge = beyond
    return sorted(borders)


def _is_row(text: list[Rectangle], xs: list[int], fewest_columns: int) -> bool:
    """Returns whether the text is a label and some entries that mostly keep to their columns, as a title does not."""
    ends = [
        (line.left + line.height / 2, line.right - line.height / 2) for line in text if xs[0] < line.middle_x < xs[-1]
    ]
    columns = np.searchsorted(xs, ends).tolist()
    kept_to = [first for first, last in columns if first >= last]
    return 1 in kept_to and len(set(kept_to)) >= fewest_columns and len(kept_to) >= 0.7 * len(columns)
