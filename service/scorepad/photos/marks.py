"""Recognises by their shape the marks that are no characters: a dash, a scribble, and a ring drawn around something."""

from dataclasses import replace
from itertools import combinations

import cv2
import numpy as np

from scorepad.photos.arrays import Pixels, block, closed, dilated, opened, runs
from scorepad.photos.ink import CellInk

_STEEPEST_STROKE = 55  # degrees from level. A steeper one may be a 1
_SCRIBBLE_WIDTH = 2.7  # in widths of the pen
_SCRIBBLE_HEIGHT = 0.33  # in heights of the cell
_TANGLE_HOLES = 6
_STRAY_BY_SIGNS = (0.0, 0.7, 0.97, 0.99)
_NARROWEST_ARC = 0.5  # in heights of the cell
_ARC_POINTS = np.linspace(-1, 1, 21)


def lone_stroke(ink: CellInk) -> str | None:
    """Returns "-" or "/" if all the ink is one straight stroke that is too flat to be a 1."""
    points = np.argwhere(ink.strokes)
    (thickness, length), directions = np.linalg.eigh(np.cov(points.T))
    slope = np.degrees(np.arctan2(*np.abs(directions[:, 1])))
    is_thin = length > 12 * thickness and np.sqrt(12 * thickness) < 0.22 * ink.cell.height
    if not is_thin or slope > _STEEPEST_STROKE:
        return None
    return "-" if slope < 20 else "/"


def scribble(ink: CellInk) -> Pixels | None:
    """Returns where the ink is scribbled over, if it is."""
    width = int(max(_SCRIBBLE_WIDTH * ink.pen_width, 0.2 * ink.cell.height)) | 1
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width))
    solid: Pixels = cv2.morphologyEx(ink.firm_strokes, cv2.MORPH_OPEN, disc)
    solid |= _tangles(ink)
    _, blots, sizes, _ = cv2.connectedComponentsWithStats(solid)
    is_large = sizes[:, 2:4].max(axis=1) >= max(_SCRIBBLE_HEIGHT * ink.cell.height, 1.4 * width)
    is_large[0] = False
    if not is_large.any():
        return None
    covered = dilated(is_large[blots].astype(np.uint8), 5, 0.5 * ink.cell.height)
    strokes: Pixels = cv2.connectedComponents(ink.strokes)[1]
    is_mostly_covered = np.bincount(strokes.ravel(), covered.ravel()) > 0.7 * np.bincount(strokes.ravel())
    is_mostly_covered[0] = False
    with_loose_ends: Pixels = covered | is_mostly_covered[strokes]
    return with_loose_ends


def _tangles(ink: CellInk) -> Pixels:
    """Returns the strokes that cross themselves more often than digits do, with their gaps filled."""
    strokes = ink.firm_strokes
    tangles = np.zeros_like(strokes)
    for outline, holes in _outlines_with_holes(strokes):
        if len(holes) >= _TANGLE_HOLES:
            cv2.drawContours(tangles, [outline], 0, 1, cv2.FILLED)
    return opened(tangles, 0.2 * ink.cell.height, 0.2 * ink.cell.height)


def is_slashed_zero(ink: CellInk) -> bool:
    """Returns whether the ink is one loop cut in two by a rising stroke. The loops of an 8 lean the other way."""
    shapes = _outlines_with_holes(ink.firm_strokes)
    if len(shapes) != 1 or len(shapes[0][1]) < 2:
        return False
    largest = sorted(shapes[0][1], key=cv2.contourArea)[-2:]
    upper, lower = sorted((hole[:, 0].mean(axis=0) for hole in largest), key=lambda middle: middle[1])
    across, down = lower - upper
    return bool(across > 0.5 * down)


def _outlines_with_holes(strokes: Pixels) -> list[tuple[Pixels, list[Pixels]]]:
    outlines, family = cv2.findContours(strokes, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_NONE)
    parents = family[0, :, 3].tolist() if outlines else []
    return [
        (outline, [hole for hole, parent in zip(outlines, parents, strict=True) if parent == index])
        for index, outline in enumerate(outlines)
        if parents[index] < 0
    ]


def stray_likelihood(ink: CellInk) -> float:
    """Returns the likelihood that the ink is no entry: a speck, a smudge, or the end of a stroke from next door."""
    bounds, cell = ink.bounds, ink.cell
    middle = ink.strokes[cell.grown(-0.16 * cell.height, -0.16 * cell.height).slices].sum() / ink.strokes.sum()
    signs = (
        bounds.width < 0.25 * cell.height and bounds.height < 0.3 * cell.height,
        middle < 0.3 and min(bounds.width, bounds.height) < 0.35 * cell.height,
        ink.alone.max() < 0.35 * ink.usual_darkness,
    )
    return _STRAY_BY_SIGNS[sum(map(bool, signs))]


def ring(ink: CellInk) -> Pixels | None:
    """Returns the ink of a ring around this cell's entry, or of one that reaches in from above or below."""
    around = _ring_around(ink)
    if around is not None:
        return around
    from_above = _arc_from_above(ink)
    if from_above is not None:
        return from_above
    height = len(ink.strokes)
    upside_down = replace(
        ink,
        as_seen=ink.as_seen[::-1],
        strokes=ink.strokes[::-1],
        cell=ink.cell._replace(top=height - ink.cell.bottom, bottom=height - ink.cell.top),
    )
    from_below = _arc_from_above(upside_down)
    return None if from_below is None else from_below[::-1]


def _ring_around(ink: CellInk) -> Pixels | None:
    count, strokes, sizes, _ = cv2.connectedComponentsWithStats(ink.strokes)
    widest = 1 + int(sizes[1:, 2].argmax())
    if count < 3 or sizes[widest, 2] < 0.8 * ink.cell.height or sizes[widest, 3] < 0.6 * ink.cell.height:
        return None
    outer = (strokes == widest).astype(np.uint8)
    within = cv2.fillConvexPoly(np.zeros_like(outer), cv2.convexHull(cv2.findNonZero(outer)), 1)
    others = ink.strokes > outer
    is_hollow = (outer & cv2.erode(within, block(15, 15))).sum() < 0.15 * outer.sum()
    return outer if is_hollow and within[others].mean() > 0.9 and others.sum() > 0.2 * outer.sum() else None


def _arc_from_above(ink: CellInk) -> Pixels | None:
    """Looks for a bowl that enters and leaves through the top border, as the bottom of a ring does."""
    cell, top = ink.cell, max(ink.cell.top, 0) + 3
    if not ink.strokes[top : top + cell.height // 6].any():
        return None
    is_dark = (ink.as_seen > 0.35 * ink.alone.max()).astype(np.float32)
    ends = [(start + stop) / 2 for start, stop in runs(is_dark[top + 2] > 0) if stop - start < cell.height / 3]
    shapes = [
        ((left + right) / 2, (right - left) / 2, depth * cell.height, lean)
        for left, right in combinations(ends[:10], 2)
        for depth in np.linspace(0.12, 0.6, 20)
        for lean in (-0.3, -0.15, 0, 0.15, 0.3)
        if right - left >= max(_NARROWEST_ARC, 1.8 * depth) * cell.height
        and cell.left < (left + right) / 2 < cell.right
    ]
    if not shapes:
        return None
    middles, halves, depths, leans = np.array(shapes).T[..., None]
    bowl = 1 - _ARC_POINTS**2
    xs = (middles + halves * (_ARC_POINTS + leans * bowl)).astype(int).clip(0, ink.strokes.shape[1] - 1)
    ys = (top + 1 + depths * bowl).astype(int).clip(0, len(ink.strokes) - 1)
    covered = cv2.GaussianBlur(is_dark, (0, 0), 1.2)[ys, xs]
    best = int(covered.mean(axis=1).argmax())
    if (covered[best] > 0.15).mean() < 0.9:
        return None
    curve = np.column_stack([xs[best], ys[best]]).astype(np.int32)
    arc = cv2.polylines(np.zeros(ink.strokes.shape, np.uint8), [curve], False, 1, round(ink.pen_width) + 4)
    arc[: top + 2] = 1
    crossings = closed(ink.strokes & (1 - arc), 1, 2 * ink.pen_width + 7)
    result: Pixels = arc & (1 - crossings)
    return result
