"""Distributions of totals as bars of text, side by side on one scale."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate, count

from scorepad.output.terminal import table

_MOST_BANDS = 20
_WIDTH_OF_ALL_BARS, _LEAST_WIDTH = 48, 8
_TAIL = 0.005  # rarer totals at either end are put in the outermost band
_EIGHTHS = " ▏▎▍▌▋▊▉"

Distribution = Mapping[int, float]
"""The chance of each total, the lowest first."""


def histograms(titled: Sequence[tuple[str, Distribution]]) -> list[str]:
    """Returns a line for each band of totals, with each distribution's chance of it as a number and a bar."""
    titles, distributions = zip(*titled, strict=True)
    lows, highs = zip(*map(_usual_range, distributions), strict=True)
    step = _band_width(min(lows), max(highs))
    bands = range(min(lows) // step, max(highs) // step + 1)
    shares: list[dict[int, float]] = [defaultdict(float) for _ in distributions]
    for by_band, distribution in zip(shares, distributions, strict=True):
        for total, chance in distribution.items():
            by_band[min(max(total // step, bands[0]), bands[-1])] += chance

    labels = [f"{band * step}" + (f" to {band * step + step - 1}" if step > 1 else "") for band in bands]
    if min(map(min, distributions)) < bands[0] * step:
        labels[0] = f"up to {bands[0] * step + step - 1}"
    if max(map(max, distributions)) >= bands.stop * step:
        labels[-1] = f"from {bands[-1] * step}" if len(bands) > 1 else "any"
    scale = max(_WIDTH_OF_ALL_BARS // len(shares), _LEAST_WIDTH) / max(max(each.values()) for each in shares)
    rows = [[f"{each[band]:6.1%} {_bar(each[band] * scale)}" for each in shares] for band in bands]
    return table([["total", *titles], *([label, *row] for label, row in zip(labels, rows, strict=True))])


def _usual_range(distribution: Distribution) -> tuple[int, int]:
    reached = list(zip(distribution, accumulate(distribution.values()), strict=True))
    low, high = (next(total for total, chance in reached if chance >= share) for share in (_TAIL, 1 - _TAIL))
    return low, high


def _band_width(low: int, high: int) -> int:
    """Returns the least of 1, 2, 5, 10, 20 and so on that needs few enough bands."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step: int = next(step for step in steps if high // step - low // step < _MOST_BANDS)
    return step


def _bar(length: float) -> str:
    whole, eighths = divmod(round(length * 8), 8)
    return "█" * whole + _EIGHTHS[eighths].strip()
