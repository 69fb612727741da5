"""How well each value fits the ink in one cell, whatever the rules say."""

from collections.abc import Mapping

from scorepad.photos.results import Writing
from scorepad.sheets.cells import count_ticks, whole_number
from scorepad.sheets.writing import odds

Value = int | None
"""A number, or None for a blank."""


class Likelihoods:
    """The ink in one cell. `shares` has each value's likelihood beside that of the likeliest, which comes first."""

    def __init__(self, likelihoods: Mapping[Value, float], is_crossed_out: bool = False) -> None:
        ranked = sorted((pair for pair in likelihoods.items() if pair[1] > 0), key=lambda pair: -pair[1])
        self.shares = {value: likelihood / ranked[0][1] for value, likelihood in ranked}
        self.likeliest = next(iter(self.shares), None)
        highest = min(ranked[0][1], 1) if ranked else 0
        clarity = 0 if is_crossed_out else highest
        self.is_legible = highest >= odds.LEGIBLE
        self.is_clear, self._is_crossed_out = clarity >= odds.CLEAR, is_crossed_out
        self._misread = odds.MISREAD + odds.MISREAD_SCRIBBLE * (1 - clarity) ** 2
        self._power = odds.POWER_FOR_A_SCRIBBLE + (1 - odds.POWER_FOR_A_SCRIBBLE) * clarity**2
        self.is_certain = False

    @classmethod
    def of(cls, writing: Writing, has_signs: bool = False, counts_ticks: bool = False) -> "Likelihoods":
        """Returns those of a cell. Without `has_signs`, a dash before a number is a stray stroke.

        With `counts_ticks`, a cross may be one of something as well as nothing.
        """
        likelihoods: dict[Value, float] = {None: writing.blank}
        likelihoods.update(writing.numbers.items())
        number = whole_number(writing.text)
        if has_signs and number is not None and number < 0:
            likelihoods[number] = writing.confidence
        if counts_ticks and (ticks := count_ticks(writing.text)):
            likelihoods[ticks] = max(writing.confidence, likelihoods.get(0, 0), likelihoods.get(ticks, 0))
        return cls(likelihoods, writing.is_crossed_out)

    @classmethod
    def certain(cls, value: Value) -> "Likelihoods":
        ink = cls({value: 1})
        ink._misread, ink.is_certain = 0, True
        return ink

    def fit(self, value: Value) -> float:
        """Returns the likelihood of this ink if the player wrote the value, allowing for the model's mistakes."""
        return float(self.share(value) ** self._power) + self._misread

    def share(self, value: Value) -> float:
        return self.shares.get(value, 0)

    def clearly_is_not(self, value: Value) -> bool:
        return self.is_clear and self.share(value) < odds.RULED_OUT

    def allows(self, value: Value) -> bool:
        """Tells whether the writing by itself says this value, or leaves it close."""
        return self.is_legible and not self._is_crossed_out and self.share(value) >= odds.CLOSE
