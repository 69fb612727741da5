"""Finds the ruled lines of a straightened picture.

Each function is written for level lines. Plumb ones are found by giving it the transposed picture.
"""

import cv2
import numpy as np

from scorepad.photos.arrays import Floats, Pixels, Rectangle, block, closed, dilated, opened
from scorepad.photos.straightening import TEXT_HEIGHT

_SHORTEST_LINE = 1.6 * TEXT_HEIGHT  # longer than a stroke of a digit
_FAINTEST_LINE = 0.045  # the share of the light that it takes
_DRIFT = TEXT_HEIGHT // 5  # how far a line may stray from level
_STEP = TEXT_HEIGHT // 3  # a line is followed in steps of this length
_COST_OF_A_BEND = 0.03


def line_strength(grey: Pixels) -> Floats:
    """Returns how sharply the light changes across a long level line, or across the edge of a shaded band."""
    smooth = cv2.blur(np.ascontiguousarray(grey), (3, 1))
    thickened = cv2.erode(smooth, block(1, 3))  # keeps a dark line that wavers, but loses a white one
    return np.maximum(_contrast_across(smooth), _contrast_across(thickened))


def _contrast_across(grey: Pixels) -> Floats:
    light = np.log(closed(grey, _SHORTEST_LINE, 1).astype(np.float32) + 20)
    sharp, wide = (cv2.morphologyEx(light, cv2.MORPH_GRADIENT, block(1, height)) for height in (5, 21))
    return np.where(sharp > 0.45 * wide, sharp, 0)  # a shadow's edge is soft


def line_mask(strength: Floats, is_text: Pixels) -> Pixels:
    """Returns where a line is, or is near. Within text it must be as strong as others, since blur joins letters."""
    is_line = opened((strength > _FAINTEST_LINE).astype(np.uint8), _SHORTEST_LINE / 2, 1) > 0
    is_by_text = dilated(is_text.astype(np.uint8), TEXT_HEIGHT, TEXT_HEIGHT) > 0
    crests = strength[is_line & is_by_text & ~is_text & (strength >= dilated(strength, 1, 7))]
    usual = np.median(crests) if crests.size else 0
    is_line &= strength > np.where(is_text, 0.6, 0.15) * usual
    return dilated(opened(is_line.astype(np.uint8), _SHORTEST_LINE / 2, 1), 1, 5) > 0


def broken_line_mask(grey: Pixels) -> Pixels:
    """Returns where there are short thin level strokes, such as the sides of boxes that do not touch."""
    grey = cv2.erode(np.ascontiguousarray(grey), block(1, 3))
    is_thin = closed(grey, 0.5 * TEXT_HEIGHT, 1) < 0.85 * closed(grey, 1, 9)
    return dilated(is_thin.astype(np.uint8), 1, 3) > 0


def is_light_text(line: Pixels) -> bool:
    """Returns whether a line of text is lighter than its ground, which takes up most of it."""
    darkest, usual, lightest = np.percentile(line, (3, 50, 97)) if line.size else (0, 0, 0)
    return bool(lightest - usual > 2 * (usual - darkest) + 10)


def without_light_text(grey: Pixels, text: list[Rectangle]) -> Pixels:
    """Returns the picture with light letters on a dark ground painted over, as they would pass for lines."""
    painted = grey.copy()
    for line in text:
        patch = painted[line.slices]
        if is_light_text(patch):
            np.minimum(patch, round(float(np.median(patch))), out=patch)
    return painted


def find_lines(mask: Pixels, least_share: float, least_gap: float) -> list[int]:
    """Returns the heights of the lines that cross this share of the width. Of two that are close, the longer counts."""
    shares = mask.mean(axis=1)
    peaks = np.convolve(shares, np.hanning(13), "same") if len(shares) >= 13 else shares
    is_peak = peaks >= dilated(peaks[:, None], 1, 3)[:, 0]
    found: list[int] = []
    for height in np.argsort(-peaks, kind="stable").tolist():
        if is_peak[height] and shares[height] >= least_share and all(abs(height - y) >= least_gap for y in found):
            found.append(height)
    return sorted(found)


def follow_lines(strength: Floats, heights: list[int]) -> Pixels:
    """Returns each line's height at every x, as a little of the paper's curl is left after straightening."""
    height, width = strength.shape
    steps = max(1, width // _STEP)
    coarse = cv2.resize(cv2.blur(np.minimum(strength, 0.4), (1, 7)), (steps, height), interpolation=cv2.INTER_AREA)
    offsets = np.arange(-_DRIFT, _DRIFT + 1)
    rows = np.clip(np.array(heights)[:, None] + offsets, 0, height - 1)
    gains = coarse[rows] - 0.001 * np.abs(offsets)[:, None]
    bends = _COST_OF_A_BEND * (offsets[:, None] - offsets) ** 2
    best, came_from = gains[..., 0], []
    for step in range(1, steps):
        options = best[:, None, :] - bends
        came_from.append(options.argmax(axis=2))
        best = options.max(axis=2) + gains[..., step]
    lines, path = np.arange(len(heights)), [best.argmax(axis=1)]
    for choices in reversed(came_from):
        path.append(choices[lines, path[-1]])
    followed: Pixels = rows[lines, np.array(path[::-1])].T
    return followed[:, np.arange(width) * steps // width]
