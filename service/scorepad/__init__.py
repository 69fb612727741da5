"""Scores, checks and ranks Yahtzee-family dice games. Start with `load`, or `check_sheet`.

Only the names in `__all__` are public.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

    from scorepad.library.advice import Advice, Chance, Choice, Decision, Odds, Review, ReviewedPlayer, ReviewedTurn
    from scorepad.library.forecasts import CardForecast, Forecast, LineForecast, TotalChance
    from scorepad.library.game import Card, Game, games, load
    from scorepad.library.results import (
        BonusResult,
        CategoryScoring,
        Finding,
        Option,
        PlayedTurn,
        RankedResult,
        Replay,
        Row,
        Rules,
        Standings,
    )
    from scorepad.library.sheets import (
        Ignored,
        Photo,
        PhotoCell,
        PlayerSeason,
        SheetGame,
        SheetReport,
        TeamSeason,
        check_sheet,
    )
    from scorepad.problems import Defect, Problem

__all__ = [
    "Advice",
    "BonusResult",
    "Card",
    "CardForecast",
    "CategoryScoring",
    "Chance",
    "Choice",
    "Decision",
    "Defect",
    "Finding",
    "Forecast",
    "Game",
    "Ignored",
    "LineForecast",
    "Odds",
    "Option",
    "Photo",
    "PhotoCell",
    "PlayedTurn",
    "PlayerSeason",
    "Problem",
    "RankedResult",
    "Replay",
    "Review",
    "ReviewedPlayer",
    "ReviewedTurn",
    "Row",
    "Rules",
    "SheetGame",
    "SheetReport",
    "Standings",
    "TeamSeason",
    "TotalChance",
    "check_sheet",
    "create_app",
    "games",
    "load",
]

# From light to heavy. A name is loaded when it is first used, so that scoring a roll needs no sheet reader or Flask.
_HOMES = (
    "problems",
    "library.results",
    "library.advice",
    "library.forecasts",
    "library.game",
    "library.sheets",
)


def create_app() -> "Flask":
    """Returns the WSGI application, with its settings taken from the environment."""
    # This name is not loaded lazily, because uWSGI looks for it in the module's dictionary.
    app: Flask = import_module(f"{__name__}.api.app").create_app()
    return app


if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        for home in _HOMES if name in __all__ else ():
            if found := getattr(import_module(f"{__name__}.{home}"), name, None):
                globals()[name] = found
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
