"""Runs the two models: one finds text, and one says which characters a line of it may hold."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import cv2
import numpy as np
import onnxruntime

from scorepad.photos.arrays import Floats, Pixels
from scorepad.photos.characters import Alphabet
from scorepad.photos.installation import CHARACTERS, DETECTOR, RECOGNISER, models_folder, why_photos_cannot_be_read
from scorepad.problems import Problem
from scorepad.yaml_files import load_trusted_yaml

THREADS = 2  # for one picture. Any other cores are for other requests
LINE_HEIGHT = 48  # what the recogniser takes
STEP_WIDTH = 8  # how many of those pixels each of its steps covers
_NARROWEST_LINE, _WIDEST_LINE = 48, 1200
_DETECTOR_SIDE = 960
_DETECTOR_STEP = 32
_TEXT_FROM, _SURE_TEXT_FROM = 0.25, 0.5  # of a pixel, and on average over a line
_MOST_LINES = 1500


class TextModels:
    def __init__(self, folder: Path) -> None:
        self._detector = _session(folder / DETECTOR, THREADS)
        self._recogniser = _session(folder / RECOGNISER, 1)  # its lines are short, so several run side by side
        settings = load_trusted_yaml((folder / CHARACTERS).read_bytes())
        self.alphabet = Alphabet([str(character) for character in settings["PostProcess"]["character_dict"]])
        if self.recognise(np.zeros((LINE_HEIGHT, LINE_HEIGHT), np.uint8)).shape[1] != len(self.alphabet.characters):
            raise ValueError("the characters are not those of the recogniser")

    def detect(self, grey: Pixels) -> list[Floats]:
        """Returns the four corners of each line of text, at whatever angle it lies."""
        size = np.array(grey.shape[::-1])
        steps = np.maximum(1, np.round(size * _DETECTOR_SIDE / size.max() / _DETECTOR_STEP))
        smaller = cv2.resize(grey, (steps * _DETECTOR_STEP).astype(int).tolist(), interpolation=cv2.INTER_AREA)
        chances = _run(self._detector, smaller)[0]
        outlines, _ = cv2.findContours(
            (chances > _TEXT_FROM).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE
        )
        lines = []
        for outline in outlines[:_MOST_LINES]:
            middle, (width, height), angle = cv2.minAreaRect(outline)
            x, y, across, down = cv2.boundingRect(outline)
            patch = chances[y : y + down, x : x + across]
            if min(width, height) >= 2 and patch[patch > _TEXT_FROM].mean() >= _SURE_TEXT_FROM:
                growth = 1.5 * width * height / (width + height) + 1  # the model marks only the core of a line
                corners = cv2.boxPoints((middle, (width + growth, height + growth), angle))
                lines.append((corners + 0.5) * size / smaller.shape[::-1])
        return lines

    def recognise(self, line: Pixels, stretch: float = 1) -> Floats:
        """Returns, for each step along a line of text, the likelihood of each character of the alphabet."""
        width = int(np.clip(line.shape[1] * stretch * LINE_HEIGHT / line.shape[0], 8, _WIDEST_LINE))
        method = cv2.INTER_AREA if len(line) > LINE_HEIGHT else cv2.INTER_CUBIC
        scaled = cv2.resize(line, (width, LINE_HEIGHT), interpolation=method)
        padding = max(_NARROWEST_LINE - width, -width % STEP_WIDTH)
        return _run(self._recogniser, np.pad(scaled, ((0, 0), (0, padding)), constant_values=128))


def load_models() -> TextModels:
    """Returns the models, which each process loads once. Raises a `Problem` that says what to run if it cannot."""
    if missing := why_photos_cannot_be_read():
        raise Problem.of("unreadable_sheet", missing, reason="photos_not_installed")
    try:
        return _models_in(models_folder())
    except MemoryError:
        raise
    except Exception:  # onnxruntime's errors share no other base
        detail = "The models that read photos are damaged here. Run `scorepad models --force`."
        raise Problem.of("unreadable_sheet", detail, reason="photos_not_installed") from None


@cache
def _models_in(folder: Path) -> TextModels:
    cv2.setNumThreads(0)
    return TextModels(folder)


def _session(path: Path, threads: int) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = False  # it would keep the most that any picture has needed
    options.enable_mem_pattern = False
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def _run(session: onnxruntime.InferenceSession, grey: Pixels) -> Floats:
    colours: Sequence[Floats] = [grey.astype(np.float32) / 127.5 - 1] * 3
    output: Floats = session.run(None, {session.get_inputs()[0].name: np.array([colours])})[0][0]
    return output
