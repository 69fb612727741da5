"""Reads a cell that holds one short entry, most often a number written by hand."""

import cv2
import numpy as np

from scorepad.photos.arrays import Pixels, Rectangle, block, opened
from scorepad.photos.characters import LOWEST
from scorepad.photos.ink import CellInk
from scorepad.photos.models import TextModels
from scorepad.photos.results import Writing


def read_entry(ink: CellInk, models: TextModels) -> Writing:
    views = [
        (_framed(ink.alone, ink.bounds, ink.cell), 1.0),
        (_dark_on_white(ink.as_seen[ink.cell.grown(2, 2).slices]), 1.0),
    ]
    steps = [models.recognise(*view) for view in views]
    likelihoods = np.mean([models.alphabet.number_likelihoods(step)[0] for step in steps], axis=0)
    text, confidence = max(map(models.alphabet.likeliest_text, steps), key=lambda reading: reading[1])
    best = np.argsort(-likelihoods, kind="stable")[:60].tolist()
    numbers = {index + LOWEST: float(likelihoods[index]) for index in best if likelihoods[index] > 1e-9}
    return Writing(text or "?", confidence, numbers, 0.0)


def _framed(darkness: Pixels, bounds: Rectangle, cell: Rectangle, margin: float = 0.2) -> Pixels:
    height = max(bounds.height, 0.45 * cell.height)
    down, across = round((height - bounds.height) / 2 + margin * height), round(0.25 * height)
    return _dark_on_white(np.pad(darkness[bounds.slices], ((down, down), (across, across))))


def _dark_on_white(darkness: Pixels) -> Pixels:
    return 255 - cv2.convertScaleAbs(darkness, alpha=230 / max(float(np.percentile(darkness, 99)), 40))
