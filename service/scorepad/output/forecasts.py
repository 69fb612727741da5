"""Forecasts as JSON."""

from collections.abc import Sequence

from scorepad.advice.results import CardForecast, MatchForecast
from scorepad.output.answers import Answer
from scorepad.output.findings import by_pointer, findings_json
from scorepad.rules.standings import Result
from scorepad.rules.variant import Variant


def forecast_json(variant: Variant, forecast: MatchForecast, cards: Sequence[Result]) -> Answer:
    answer: Answer = {"variant": variant.id, "exact": forecast.games is None}
    if forecast.games is not None:
        answer |= {"games": forecast.games, "margin": forecast.margin}
    return answer | {"results": list(map(_card_json, range(len(cards)), cards, forecast.cards))}


def _card_json(index: int, card: Result, forecast: CardForecast) -> Answer:
    answer: Answer = {
        "player": card.player,
        "mean": forecast.mean,
        "sd": forecast.sd,
        "percentiles": {str(percent): total for percent, total in forecast.percentiles.items()},
        "distribution": [{"total": total, "chance": chance} for total, chance in forecast.distribution.items()],
        "at_least": {str(target): chance for target, chance in forecast.at_least.items()},
        "boxes": {name: line._asdict() for name, line in forecast.boxes.items()},
        "bonuses": {name: line._asdict() for name, line in forecast.bonuses.items()},
    }
    if forecast.win_chance is not None:
        answer["win_chance"] = forecast.win_chance
    if card.findings:
        answer["findings"] = findings_json(card.findings, by_pointer("scorecards", index))
    return answer
