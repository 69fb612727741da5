"""What a forecast returns. Fields have the names and meanings that they have in the API's answers."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from scorepad.library.frozen import FrozenDict, typed
from scorepad.library.results import Finding, WholeAnswer, result


@result
class TotalChance:
    total: int
    chance: float


@result
class LineForecast:
    """The points that a box or a bonus ends with on average, and the `chance` that it ends with more than 0."""

    mean: float
    chance: float


@result
class CardForecast:
    """What one card's final total may be. `percentiles` and `at_least` are by number, as in `percentiles[50]`.

    `win_chance` is None for a card that has no rivals.
    """

    player: str | None = None
    mean: float
    sd: float
    percentiles: Mapping[int, int]
    distribution: tuple[TotalChance, ...]
    at_least: Mapping[int, float]
    boxes: Mapping[str, LineForecast]
    bonuses: Mapping[str, LineForecast]
    win_chance: float | None = None
    findings: tuple[Finding, ...] = ()


@result
class Forecast(WholeAnswer):
    """`results` are in the order of the cards. Unless it is `exact`, `margin` is the 95% margin of any chance."""

    variant: str
    exact: bool
    games: int | None = None
    margin: float | None = None
    results: tuple[CardForecast, ...]


def typed_forecast(answer: object) -> Forecast:
    """Returns the answer as a `Forecast`, with numbers for the keys that JSON can only have as text."""
    forecast = typed(Forecast, answer)
    results = [
        replace(card, percentiles=_by_number(card.percentiles), at_least=_by_number(card.at_least))
        for card in forecast.results
    ]
    return replace(forecast, results=tuple(results))


def _by_number(by_text: Mapping[Any, Any]) -> Mapping[Any, Any]:
    numbered: dict[Any, Any] = {int(key): value for key, value in by_text.items()}
    return FrozenDict(numbered)
