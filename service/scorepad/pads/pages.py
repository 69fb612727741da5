"""How a tab is laid out on A4: on one page if it can be read there, and else on several, with no card cut in two."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

# In percent. At this scale, labels print at 8 points and hints at nearly 7.
LEAST_SCALE = 75
SIDE_MARGIN, TOP_MARGIN, BOTTOM_MARGIN = 0.4, 0.7, 0.4  # inches

_A4_SHORT, _A4_LONG = 595, 842
_POINTS_AN_INCH = 72
_WITH_ANOTHER_FONT = 0.85  # a system that lacks the font may draw columns wider, which must not cut a card in two


class Paging(NamedTuple):
    """How a tab is printed. `breaks` are the blocks of columns that start a new page, by their position."""

    pages: int
    scale: int
    is_landscape: bool
    breaks: list[int]


def width_in_points(characters: float) -> float:
    """Returns the width of a column, which Excel draws with 7 pixels a character and 5 more."""
    return (7 * characters + 5) * 0.75


def plan_pages(labels: float, blocks: Sequence[float], heading: float, rows: Sequence[float]) -> Paging:
    """Returns the paging with the fewest pages, upright if it can be, in the largest type.

    Every page repeats the column of `labels` and the `heading`. `blocks` are the cards and the hints.
    All sizes are in points.
    """
    pagings = []
    for is_landscape, scale in product((False, True), range(LEAST_SCALE, 101, 5)):
        width, height = (_A4_LONG, _A4_SHORT) if is_landscape else (_A4_SHORT, _A4_LONG)
        across = (width - 2 * SIDE_MARGIN * _POINTS_AN_INCH) * 100 / scale
        down = (height - (TOP_MARGIN + BOTTOM_MARGIN) * _POINTS_AN_INCH) * 100 / scale - heading
        room = _WITH_ANOTHER_FONT * across - labels
        if labels + sum(blocks) <= across and sum(rows) <= down:
            pagings.append(Paging(1, scale, is_landscape, []))
        elif max(blocks) <= room:
            breaks = _breaks(blocks, room)
            pagings.append(Paging((len(breaks) + 1) * (len(_breaks(rows, down)) + 1), scale, is_landscape, breaks))
    return min(pagings, key=lambda paging: (paging.pages, paging.is_landscape, -paging.scale))


def _breaks(sizes: Sequence[float], room: float) -> list[int]:
    breaks, used = [], 0.0
    for position, size in enumerate(sizes):
        if used and used + size > room:
            breaks.append(position)
            used = 0
        used += size
    return breaks
