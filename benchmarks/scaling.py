"""Ten times the work should take about ten times as long."""

from collections.abc import Callable
from typing import Any

from benchmarks.harness import duration, heading, median_seconds, say, service, verdict, wsgi_call
from tests.helpers.cards import FULL_YAHTZEE
from tests.helpers.sheets import as_xlsx, pad, played_games, wide

TARGET = 15
HUNDRED_BOXES = {"extends": "yahtzee", "columns": [{"id": f"k{number}"} for number in range(8)]}


def _batch(rolls: int) -> Any:
    return {"variant": "yahtzee", "rolls": [[1 + n // 6**die % 6 for die in range(5)] for n in range(rolls)]}


def _standings(cards: int) -> Any:
    return {"variant": "yahtzee", "scorecards": [{"boxes": FULL_YAHTZEE}] * cards}


def _game(turns: int) -> Any:
    boxes = [f"{category}.k{column}" for column in range(8) for category in FULL_YAHTZEE][:100]
    players = [f"P{number}" for number in range(turns // 100)]
    played = [{"dice": [1, 2, 3, 4, 4], "box": box} for box in boxes for _ in players]
    return {"variant": HUNDRED_BOXES, "players": players, "turns": played}


def _sheet(cards: int) -> Any:
    return {"variant": "yahtzee", "file": as_xlsx({"Season": wide(played_games("yahtzee", cards // 2))})}


def run() -> None:
    heading("At ten times the size", "Small", "Large", "Ratio", "Target", "Holds")
    work: list[tuple[str, str, Callable[[int], Any], int]] = [
        ("/v1/score/batch", "rolls", _batch, 1000),
        ("/v1/standings", "cards", _standings, 100),
        ("/v1/game", "turns", _game, 1000),
        ("/v1/sheet", "cards", _sheet, 200),
    ]
    for path, unit, body, size in work:
        small, large = median_seconds([wsgi_call(service(), path, body(n)) for n in (size, size * 10)], rounds=7)
        name = f"`{path}`, {size:,} and {size * 10:,} {unit}"
        say(
            name,
            duration(small),
            duration(large),
            f"{large / small:.1f}×",
            f"≤ {TARGET}×",
            verdict(large <= TARGET * small),
        )

    tabs = {f"Night {n}": pad(**game) for n, game in enumerate(played_games("yahtzee", 150, players="NESW"))}
    [workbook] = median_seconds([wsgi_call(service(), "/v1/sheet", {"variant": "yahtzee", "file": as_xlsx(tabs)})], 5)
    say("A workbook of 150 tabs and 600 cards", "", duration(workbook), "", "about 1 s", verdict(workbook < 1.2))
