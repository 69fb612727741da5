"""Draws a cell's ink in several ways for the recogniser, which makes other mistakes on each."""

from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from scorepad.photos.arrays import Pixels
from scorepad.photos.ink import CellInk
from scorepad.photos.models import LINE_HEIGHT, STEP_WIDTH

NEIGHBOUR_STEPS = 3  # how many of the recogniser's steps each printed digit of `between_digits` takes
_LOWEST_WRITING = 0.55  # in heights of the cell. A dash is not blown up to fill the line


def as_seen(ink: CellInk) -> Pixels:
    """Returns the cell with its borders. No stroke is lost with them, but a neighbour's may reach in."""
    around = ink.cell.within(ink.bounds.grown(0.45 * ink.cell.height, ink.cell.height)).joined(ink.bounds)
    return _on_white(ink.as_seen[around.grown(2, 2).slices])


def sharpened(ink: CellInk) -> Pixels:
    """Returns the cell's own strokes, made thinner so that small loops open."""
    darkness = cv2.resize(_framed(ink, 0.1, 0.2).astype(np.float32), None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)
    crisp = np.maximum(2 * darkness - cv2.GaussianBlur(darkness, (0, 0), 3), 0)
    thin: Pixels = np.minimum(crisp / max(float(np.percentile(crisp, 99)), 1), 1) ** 2
    return np.asarray(255 - 240 * thin, np.uint8)


def between_digits(ink: CellInk) -> Pixels:
    """Returns the cell's own strokes between two printed digits, which make the recogniser expect a number."""
    own = _on_white(_framed(ink, 0.12, 0.15))
    width = STEP_WIDTH * int(np.clip(round(own.shape[1] * LINE_HEIGHT / len(own) / STEP_WIDTH), 3, 40))
    return np.hstack(
        [_printed("5"), cv2.resize(own, (width, LINE_HEIGHT), interpolation=cv2.INTER_CUBIC), _printed("3")]
    )


@cache
def _printed(digit: str) -> Pixels:
    image = Image.new("L", (NEIGHBOUR_STEPS * STEP_WIDTH, LINE_HEIGHT), 255)
    font = ImageFont.load_default(0.88 * LINE_HEIGHT)
    ImageDraw.Draw(image).text((image.width / 2, image.height / 2), digit, 30, font, anchor="mm")
    return np.asarray(image)


def _framed(ink: CellInk, above: float, beside: float) -> Pixels:
    bounds = ink.bounds
    height = max(bounds.height, _LOWEST_WRITING * ink.cell.height)
    down, across = round((height - bounds.height) / 2 + above * height), round(beside * height)
    return np.pad(ink.alone[bounds.slices], ((down, down), (across, across)))


def _on_white(darkness: Pixels) -> Pixels:
    return 255 - cv2.convertScaleAbs(darkness, alpha=230 / max(float(np.percentile(darkness, 99)), 40))
