"""Finds which way up a picture's text is, and how large."""

from typing import NamedTuple

import cv2
import numpy as np

from scorepad.photos.arrays import Floats, Pixels
from scorepad.photos.models import TextModels

_LINES_TRIED = 10
_LONGEST_TRIED = 7  # in heights of the line
_DECISIVE_LEAD = 20  # in letters
_LEGIBLE_FROM = 0.8


class Orientation(NamedTuple):
    angle: float  # of the direction of reading, in radians, clockwise from left to right
    text_height: float
    legible_share: float  # of the lines that were tried


def find_orientation(grey: Pixels, lines: list[Floats], models: TextModels) -> Orientation:
    """Returns the orientation in which the longest lines of text read best."""
    sides = np.array([sorted((line[1] - line[0], line[2] - line[1]), key=np.linalg.norm) for line in lines])
    heights, lengths = np.linalg.norm(sides, axis=2).T
    angles = np.arctan2(sides[:, 1, 1], sides[:, 1, 0])
    elongation = np.minimum(lengths / heights, _LONGEST_TRIED)
    tilt = np.angle(np.sum((elongation - 1) * np.exp(4j * angles))) / 4  # the same for all four quarter turns

    votes, legible = np.zeros(4), []
    for index in np.argsort(-elongation, kind="stable")[:_LINES_TRIED]:
        size = (elongation[index] * heights[index], heights[index])
        line = _cut_out(grey, lines[index].mean(axis=0), size, angles[index])
        quarter = round((angles[index] - tilt) / (np.pi / 2))
        readings = [models.alphabet.likeliest_text(models.recognise(view)) for view in (line, line[::-1, ::-1])]
        for turn, (text, confidence) in zip((quarter, quarter + 2), readings, strict=True):
            votes[turn % 4] += sum(map(str.isalnum, text)) * confidence**8
        legible.append(any(len(text) > 1 and confidence >= _LEGIBLE_FROM for text, confidence in readings))
        runner_up, leader = np.sort(votes)[-2:]
        if sum(legible) >= 3 and leader > runner_up + _DECISIVE_LEAD:
            break
    return Orientation(tilt + int(votes.argmax()) * np.pi / 2, float(np.median(heights)), float(np.mean(legible)))


def _cut_out(grey: Pixels, middle: Floats, size: tuple[float, float], angle: float) -> Pixels:
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    matrix = np.column_stack([turn, middle - turn @ size / 2])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(grey, matrix, (round(size[0]), round(size[1])), flags=flags, borderMode=cv2.BORDER_REPLICATE)
