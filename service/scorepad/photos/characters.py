"""Turns the recogniser's likelihoods of characters into text, and into likelihoods of whole numbers.

The recogniser was trained with connectionist temporal classification (CTC). At each step along the line it gives one
character or a gap, and a character that repeats without a gap counts once.
"""

# ruff: noqa: RUF001 (the characters that look alike are the point)

from itertools import product

import numpy as np

from scorepad.photos.arrays import Floats

LOWEST, HIGHEST = -99, 2999

# A stroke, a cross or a slashed zero stands alone for 0. It is one more symbol beside the digits and the minus.
_SYMBOLS = "0123456789-x"
_GAP = len(_SYMBOLS)
_SAME = {"-": "-–—−一_~", "x": "xX×✕✗✘/\\ØøΦφϕ∅⌀Фф"}
# What the recogniser may call a handwritten digit, as it does not know that a number is expected.
_LOOKALIKES = {
    "0": "OoDQ〇○°ОоØøΦφ∅",
    "1": "lI|i!/\\()[]丨",
    "2": "Zza∂",
    "3": "Зз",
    "4": "yYчЧHuU",
    "5": "Ss$",
    "6": "bGбCLUし",
    "7": "T>?フ",
    "8": "B&",
    "9": "gqa",
    "x": "θΘ⊘⊗#%Ππ中必ðþ&又乂αめβQ",
}
_LOOKALIKE_SHARE = 0.5
_SPECKS = ".,'`·:’‘\"、。，-_"


class Alphabet:
    def __init__(self, characters: list[str]) -> None:
        self.characters = ["", *characters, " "]
        places = {character: place for place, character in enumerate(self.characters)}
        self._to_symbols = np.zeros((len(self.characters), _GAP + 1), np.float32)
        self._to_symbols[[0, -1], _GAP] = 1
        for index, symbol in enumerate(_SYMBOLS):
            self._to_symbols[[places[c] for c in _LOOKALIKES.get(symbol, "") if c in places], index] = _LOOKALIKE_SHARE
            self._to_symbols[[places[c] for c in _SAME.get(symbol, symbol) if c in places], index] = 1
        self._to_symbols[[places[c] for c in _SPECKS if c in places], _GAP] = _LOOKALIKE_SHARE
        self._to_symbols /= np.maximum(1, self._to_symbols.sum(axis=1, keepdims=True))
        self._used = np.flatnonzero(self._to_symbols.any(axis=1))

    def likeliest_text(self, steps: Floats) -> tuple[str, float]:
        """Returns the text that takes the likeliest character at each step, and its characters' mean likelihood."""
        best = steps.argmax(axis=1)
        starts = np.flatnonzero((best != 0) & (np.diff(best, prepend=0) != 0))
        text = "".join(self.characters[place] for place in best[starts]).strip()
        return (text, float(steps[starts, best[starts]].mean())) if text else ("", 0.0)

    def number_likelihoods(self, steps: Floats) -> tuple[Floats, float]:
        """Returns the likelihood of each number from LOWEST to HIGHEST, and that of no writing."""
        symbols = steps[:, self._used] @ self._to_symbols[self._used]
        # The likelihood of each spelling so far, by whether the last step was a gap or its last symbol.
        after_gap, after_symbol = np.zeros((2, len(_SPELLINGS)))
        after_gap[0] = 1
        for step in symbols:
            begun = after_gap[_STEMS] + after_symbol[_STEMS] * _DIFFERS_FROM_STEM
            after_gap = (after_gap + after_symbol) * step[_GAP]
            after_symbol = (after_symbol + begun) * step[_LAST_SYMBOLS]
            after_symbol[0] = 0
        spelled = after_gap + after_symbol
        return np.bincount(_VALUES[1:] - LOWEST, spelled[1:]).astype(float), float(spelled[0])


def _spellings() -> dict[str, int]:
    """Returns each way to write a number. Without its last symbol, each is another of them, or empty."""
    zeros = ["".join(marks) for length in (0, 1, 2, 3) for marks in product("-x", repeat=length)]
    padded = {f"0{digit}": digit for digit in range(10)}
    return dict.fromkeys(zeros, 0) | padded | {str(number): number for number in range(LOWEST, HIGHEST + 1)}


_SPELLINGS = _spellings()
_PLACES = {spelling: place for place, spelling in enumerate(_SPELLINGS)}
_VALUES = np.array(list(_SPELLINGS.values()))
_STEMS = np.array([_PLACES[spelling[:-1]] for spelling in _SPELLINGS])
_LAST_SYMBOLS = np.array([_SYMBOLS.index(spelling[-1:]) for spelling in _SPELLINGS])
_DIFFERS_FROM_STEM = np.array([spelling[-1:] != spelling[-2:-1] for spelling in _SPELLINGS])
