"""Reads a cell that holds one short entry, most often a number written by hand."""

import unicodedata
from typing import NamedTuple

import numpy as np

from scorepad.photos import marks, views
from scorepad.photos.arrays import Floats
from scorepad.photos.characters import HIGHEST, LOWEST
from scorepad.photos.ink import CellInk
from scorepad.photos.models import TextModels
from scorepad.photos.results import Writing

_BEYOND_DOUBT = 0.99  # one view that is this sure needs no second
_SETTLED = 0.96  # two that are this sure need no third
_CLEAR = 0.9
_STROKE_IS_ZERO = 0.995
_SCRIBBLE_IS_NO_DIGIT = 0.85  # the rest is for a digit that was written over another
_ELSEWHERE_IF_LITTLE_IS_LEFT, _ELSEWHERE_OTHERWISE = 0.6, 0.05  # that a scribbled-out entry is outside its cell
_NO_NUMBER = 0.1  # the odds that ink is no number, when the recogniser takes it for other characters
_EIGHT_IS_ZERO = 0.9  # where the shape is that of a slashed zero
_CROSSES = "又乂メ"
_MOST_NUMBERS, _LEAST_LIKELIHOOD = 60, 1e-7


class _Opinion(NamedTuple):
    likelihoods: Floats  # of each number from LOWEST on
    text: str
    confidence: float


def read_entry(ink: CellInk, models: TextModels) -> Writing:
    """Returns what may be written in a cell that has ink."""
    if stroke := marks.lone_stroke(ink):
        is_zero = np.arange(LOWEST, HIGHEST + 1) == 0
        return _writing(_Opinion(_STROKE_IS_ZERO * is_zero, stroke, 1.0), ink)
    opinion = _read(ink, models)
    if (scribble := marks.scribble(ink)) is not None:
        rest = ink.without(scribble)
        if rest is not None:
            opinion = _mixed(opinion, _read(rest, models, is_whole=False), _SCRIBBLE_IS_NO_DIGIT)
        is_little_left = rest is None or rest.strokes.sum() < 0.2 * ink.strokes.sum()
        return _writing(opinion, ink, _ELSEWHERE_IF_LITTLE_IS_LEFT if is_little_left else _ELSEWHERE_OTHERWISE)
    if marks.is_slashed_zero(ink):
        opinion = _with_eight_as_zero(opinion)
    if opinion.likelihoods.max() < _CLEAR and (ring := marks.ring(ink)) is not None and (rest := ink.without(ring)):
        opinion = _mixed(opinion, _read(rest, models, is_whole=False), 0.85 - 0.6 * opinion.likelihoods.max())
    return _writing(opinion, ink)


def _read(ink: CellInk, models: TextModels, is_whole: bool = True) -> _Opinion:
    """Returns the mean of the views' opinions. Only the first two give text, as the third forces digits."""
    opinions = [_opinion(models.recognise(views.sharpened(ink), stretch=1.15), models)]
    if is_whole and (opinions[0].likelihoods.max() < _BEYOND_DOUBT or ink.has_lost_ink):
        opinions.append(_opinion(models.recognise(views.as_seen(ink)), models))
    surest = max(opinions, key=lambda opinion: opinion.confidence)
    likelihoods = [opinion.likelihoods for opinion in opinions]
    if np.mean(likelihoods, axis=0).max() < _SETTLED:
        steps = models.recognise(views.between_digits(ink))[views.NEIGHBOUR_STEPS : -views.NEIGHBOUR_STEPS]
        likelihoods.append(models.alphabet.number_likelihoods(steps)[0])
    return surest._replace(likelihoods=np.mean(likelihoods, axis=0))


def _opinion(steps: Floats, models: TextModels) -> _Opinion:
    return _Opinion(models.alphabet.number_likelihoods(steps)[0], *models.alphabet.likeliest_text(steps))


def _with_eight_as_zero(opinion: _Opinion) -> _Opinion:
    likelihoods = opinion.likelihoods.copy()
    moved = _EIGHT_IS_ZERO * likelihoods[8 - LOWEST]
    likelihoods[0 - LOWEST] += moved
    likelihoods[8 - LOWEST] -= moved
    return opinion._replace(likelihoods=likelihoods)


def _mixed(whole: _Opinion, part: _Opinion, share_of_part: float) -> _Opinion:
    likelihoods = share_of_part * part.likelihoods + (1 - share_of_part) * whole.likelihoods
    return (part if share_of_part > 0.5 else whole)._replace(likelihoods=likelihoods)


def _writing(opinion: _Opinion, ink: CellInk, elsewhere: float = 0) -> Writing:
    """Returns the writing. `elsewhere` is the likelihood that a crossed-out entry was written anew outside its cell."""
    total = opinion.likelihoods.sum()
    blank = marks.stray_likelihood(ink)
    likelihoods = (1 - blank) * (1 - elsewhere) * opinion.likelihoods / (total + _NO_NUMBER * max(1 - total, 0))
    best = np.argsort(-likelihoods, kind="stable")[:_MOST_NUMBERS].tolist()
    numbers = {index + LOWEST: float(likelihoods[index]) for index in best if likelihoods[index] >= _LEAST_LIKELIHOOD}
    if blank > 0.5:
        return Writing("", blank, numbers, blank)
    return Writing(_plain_text(opinion.text, numbers), opinion.confidence, numbers, blank, is_crossed_out=elsewhere > 0)


def _plain_text(text: str, numbers: dict[int, float]) -> str:
    """Returns the free text, or the likeliest number where the recogniser took a digit for an East Asian sign."""
    if text and not any(unicodedata.east_asian_width(character) == "W" for character in text):
        return text
    if text and set(text) <= set(_CROSSES):
        return "X" * len(text)
    return next((str(number) for number, likelihood in numbers.items() if likelihood > 0.5), text or "?")
