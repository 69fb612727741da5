"""Reads words, such as a printed label, from the lines of text that the detector found."""

import numpy as np

from scorepad.photos.arrays import Pixels, Rectangle
from scorepad.photos.models import TextModels
from scorepad.photos.results import NO_WRITING, Writing

_LEGIBLE_FROM = 0.5
_SQUEEZE = 0.9  # print reads as well a little narrower, and sooner


def read_words(grey: Pixels, lines: list[Rectangle], models: TextModels) -> Writing:
    """Returns the text of these lines, in the order of reading."""
    readings = [
        models.alphabet.likeliest_text(models.recognise(_full_contrast(grey[line.slices]), _SQUEEZE))
        for line in _in_reading_order(lines)
    ]
    legible = [(text, confidence) for text, confidence in readings if confidence >= _LEGIBLE_FROM]
    if not legible:
        return NO_WRITING
    texts, confidences = zip(*legible, strict=True)
    return Writing(" ".join(texts), float(np.average(confidences, weights=list(map(len, texts)))), {}, 0.0)


def _in_reading_order(lines: list[Rectangle]) -> list[Rectangle]:
    """Returns blocks from left to right and each block's lines from the top, as in "TOTAL", "Of Upper", "Section"."""
    blocks: list[list[Rectangle]] = []
    for line in sorted(lines):
        if blocks and any(line.within(other).width > min(line.width, other.width) / 2 for other in blocks[-1]):
            blocks[-1].append(line)
        else:
            blocks.append([line])
    return [line for block in blocks for line in sorted(block, key=lambda line: line.middle_y)]


def _full_contrast(grey: Pixels) -> Pixels:
    darkest, lightest = np.percentile(grey, (1, 99))
    stretched: Pixels = np.clip((grey - darkest) * 255 / max(lightest - darkest, 30), 0, 255).astype(np.uint8)
    return stretched
