"""The kinds of array that this package passes around, and the shapes that it looks for in them."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]  # rows of grey values from 0 (black) to 255, or of truth values. OpenCV's types say no more
Floats = NDArray[np.floating[Any]]


class Rectangle(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def middle_x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def middle_y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(max(self.top, 0), max(self.bottom, 0)), slice(max(self.left, 0), max(self.right, 0))

    @property
    def transposed(self) -> "Rectangle":
        return Rectangle(self.top, self.left, self.bottom, self.right)

    def grown(self, across: float, down: float) -> "Rectangle":
        x, y = round(across), round(down)
        return Rectangle(self.left - x, self.top - y, self.right + x, self.bottom + y)

    def joined(self, other: "Rectangle") -> "Rectangle":
        return Rectangle(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def within(self, other: "Rectangle") -> "Rectangle":
        """Returns the part that both cover. Its width or height is 0 or less if there is none."""
        return Rectangle(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))


def covered_by(rectangles: list[Rectangle], shape: tuple[int, ...]) -> Pixels:
    covered = np.zeros(shape, bool)
    for rectangle in rectangles:
        covered[rectangle.slices] = True
    return covered


def block(width: float, height: float) -> Pixels:
    """Returns a kernel of about this size. Its sides are odd, so that it shifts nothing."""
    return np.ones((int(height) | 1, int(width) | 1), np.uint8)


def opened(pixels: Pixels, width: float, height: float) -> Pixels:
    """Returns the pixels without the bright shapes that cannot hold a block of this size."""
    return cv2.morphologyEx(pixels, cv2.MORPH_OPEN, block(width, height))


def closed(pixels: Pixels, width: float, height: float) -> Pixels:
    """Returns the pixels without the dark shapes that cannot hold a block of this size."""
    return cv2.morphologyEx(pixels, cv2.MORPH_CLOSE, block(width, height))


def dilated(pixels: Pixels, width: float, height: float) -> Pixels:
    """Returns the pixels with each bright one grown to a block of this size."""
    return cv2.dilate(pixels, block(width, height))


def runs(truths: Pixels) -> list[tuple[int, int]]:
    """Returns the start and the stop of each stretch of true values."""
    edges = np.flatnonzero(np.diff(truths.astype(np.int8), prepend=0, append=0)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))
