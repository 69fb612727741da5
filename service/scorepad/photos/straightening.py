"""Redraws a picture so that its text is upright and of one size, and its ruled lines are level or plumb.

Tilt, perspective and curled paper are all one smooth distortion. It is a polynomial, fitted so that both ends of each
straight piece of a line come to lie at one height, or at one distance from the left.
"""

from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from scorepad.photos.arrays import Floats, Pixels
from scorepad.photos.orientation import Orientation

TEXT_HEIGHT = 44  # of a line with its margins, once straightened. Most sizes in this package are multiples of it
_MARGIN = 7 * TEXT_HEIGHT  # what is kept around the text
_LONGEST_SIDE = 2600
_POWERS = np.array([(along, across) for along in range(1, 5) for across in range(5 - along)])
_STIFFNESS = 0.01 * 3.0 ** (_POWERS.sum(axis=1) - 1)
_STEEPEST = 0.6
_TOLERANCES = (0.2, 0.1, 0.05, 0.03, 0.02, 0.012, 0.012)  # the slope at which a piece counts half, round by round
_MESH = 8  # the distortion is worked out for every so many pixels


@dataclass(frozen=True, slots=True)
class Straightened:
    grey: Pixels
    sources: Floats  # for each pixel, its x and y in the picture
    is_inside: Pixels  # false where the picture has ended

    def source(self, x: int, y: int) -> Floats:
        height, width = self.grey.shape
        point: Floats = self.sources[min(max(y, 0), height - 1), min(max(x, 0), width - 1)]
        return point


def straighten(grey: Pixels, text: list[Floats], orientation: Orientation) -> Straightened:
    """Returns the part of the picture around its text, straightened."""
    cos, sin = np.cos(orientation.angle), np.sin(orientation.angle)
    turn = np.array([[cos, -sin], [sin, cos]])  # from upright to the picture
    corners = np.concatenate(text) @ turn
    frame = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * grey.shape[::-1] @ turn
    margin = _MARGIN * orientation.text_height / TEXT_HEIGHT
    start = np.maximum(corners.min(axis=0) - margin, frame.min(axis=0) - margin / 8)
    stop = np.minimum(corners.max(axis=0) + margin, frame.max(axis=0) + margin / 8)
    scale = min(TEXT_HEIGHT / orientation.text_height, _LONGEST_SIDE / (stop - start).max())
    width, height = (np.ceil((stop - start) * scale / _MESH).astype(int) * _MESH).tolist()
    if scale < 0.8:  # or thin lines would fall between the samples
        grey = cv2.GaussianBlur(grey, (0, 0), 0.4 / scale)

    def redrawn(mesh: Floats) -> Straightened:
        sources = cv2.resize(((mesh / scale + start) @ turn.T).astype(np.float32), (width, height))
        x, y = cv2.split(sources)
        pixels = cv2.remap(grey, x, y, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
        is_inside = (x >= 0) & (y >= 0) & (x < grey.shape[1]) & (y < grey.shape[0])
        beyond = cv2.blur(pixels, (TEXT_HEIGHT, TEXT_HEIGHT))  # with no edge or streak that could pass for a line
        return Straightened(np.where(is_inside, pixels, beyond), sources, is_inside)

    mesh = (np.dstack(np.meshgrid(range(width // _MESH), range(height // _MESH))) + 0.5) * _MESH
    lines = (corners - start).reshape(-1, 4, 2) * scale
    pieces = np.concatenate([_ruled_pieces(redrawn(mesh).grey, lines), _edges_of_long_lines(lines)])
    return redrawn(_distorted(mesh, _cut_short(pieces), lines.reshape(-1, 2)))


def _ruled_pieces(grey: Pixels, text: Floats) -> Floats:
    """Returns the two ends of each straight edge, but not of the strokes of letters, which may well slant."""
    lifted = cv2.LUT(grey, (np.sqrt(np.arange(256) / 255) * 255).astype(np.uint8))  # edges in shadow count too
    found = cv2.createLineSegmentDetector(scale=0.6).detect(lifted)[0]
    pieces = np.zeros((0, 2, 2)) if found is None else found.reshape(-1, 2, 2).astype(float)
    lengths = np.linalg.norm(pieces[:, 1] - pieces[:, 0], axis=1)
    is_text = np.zeros_like(grey)
    for corners in text:
        cv2.fillConvexPoly(is_text, corners.astype(np.int32), 1)
    x, y = np.clip(pieces.mean(axis=1), 0, np.array(grey.shape[::-1]) - 1).astype(int).T
    long_ones: Floats = pieces[lengths > np.where(is_text[y, x], 1.5, 0.65) * TEXT_HEIGHT]
    return long_ones


def _edges_of_long_lines(text: Floats) -> Floats:
    """Returns an edge of each long line of text, which shows what is level where nothing is ruled."""
    edges = np.concatenate([text[:, :2], text[:, 1:3]])
    long_ones: Floats = edges[np.abs(edges[:, 1, 0] - edges[:, 0, 0]) > 3 * TEXT_HEIGHT]
    return long_ones


def _cut_short(pieces: Floats) -> Floats:
    """Returns the pieces cut into short ones, since a long one must stay straight between its ends too."""
    counts = 1 + np.linalg.norm(pieces[:, 1] - pieces[:, 0], axis=1) // (2 * TEXT_HEIGHT)
    points = [np.linspace(piece[0], piece[1], int(count) + 1) for piece, count in zip(pieces, counts, strict=True)]
    return np.array([ends for along in points for ends in pairwise(along)]).reshape(-1, 2, 2)


def _distorted(mesh: Floats, pieces: Floats, text: Floats) -> Floats:
    """Returns where each point of a straight mesh lies in the distorted picture."""
    hull = cv2.convexHull(text.astype(np.float32))
    distances = np.array([-cv2.pointPolygonTest(hull, middle, True) for middle in pieces.mean(axis=1).tolist()])
    weights = np.exp(-np.maximum(distances, 0) / TEXT_HEIGHT)  # far from the text, a line may be the table top's grain
    low, high = text.min(axis=0), text.max(axis=0)
    middle, reach = (low + high) / 2, (high - low).max() / 2
    pieces = (pieces - middle) / reach
    level, plumb = _fit(pieces, weights), _fit(pieces[..., ::-1], weights)
    points = wanted = (mesh - middle) / reach
    for _ in range(8):  # the fit leads the other way, so it is undone step by step
        near = np.clip(points, (low - middle) / reach - 0.2, (high - middle) / reach + 0.2)
        points = wanted - np.dstack([_terms(near[..., ::-1]) @ plumb, _terms(near) @ level])
    result: Floats = points * reach + middle
    return result


def _fit(pieces: Floats, weights: Floats) -> Floats:
    """Returns the coefficients of what must be added to y, so that the pieces that are nearly level become level."""
    run, rise = (pieces[:, 1] - pieces[:, 0]).T
    chosen = np.abs(rise) < _STEEPEST * np.abs(run)
    pieces, run, rise = pieces[chosen], run[chosen], rise[chosen]
    effects = (_terms(pieces[:, 1]) - _terms(pieces[:, 0])) / run[:, None]
    slopes, weights = rise / run, weights[chosen] * np.abs(run)
    coefficients = np.zeros(len(_POWERS))
    for tolerance in _TOLERANCES:
        trust = weights / (1 + ((slopes + effects @ coefficients) / tolerance) ** 2)
        weighted = effects.T * trust
        coefficients = np.linalg.solve(weighted @ effects + np.diag(_STIFFNESS), -weighted @ slopes)
    return coefficients


def _terms(points: Floats) -> Floats:
    x, y = (np.vander(points[..., axis].ravel(), _POWERS.max() + 1, increasing=True) for axis in (0, 1))
    return (x[:, _POWERS[:, 0]] * y[:, _POWERS[:, 1]]).reshape(*points.shape[:-1], len(_POWERS))
