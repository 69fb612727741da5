"""Forecasts beside yatzy-solver's games, play for an aim, and how well estimates are calibrated."""

import subprocess
import sys
import time
from collections.abc import Callable
from itertools import combinations, pairwise
from typing import Any

import yatzy_solver

import scorepad
from benchmarks.harness import compare, comparison_heading, duration, heading, say, verdict
from tests.helpers.cards import FAIR_YAHTZEE

GAMES = 20_000

_PEAK_OF_A_FORECAST = (
    f"import scorepad; scorepad.load('yahtzee').forecast(games={10 * GAMES}); "
    "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
)
_DEAREST_BOXES = ("three_of_a_kind", "four_of_a_kind", "chance", "sixes", "fives")


def run() -> None:
    game, peer = scorepad.load("yahtzee"), yatzy_solver.Solver.build(yatzy_solver.Variant("american+forced-joker"))
    game.forecast(games=1)
    ours, theirs, tenfold = _cpu_seconds(
        lambda: game.forecast(games=GAMES), lambda: peer.simulate(GAMES), lambda: game.forecast(games=10 * GAMES)
    )
    comparison_heading("Forecasts, CPU time")
    compare(f"{GAMES:,} games of `yahtzee`, once solved", "yatzy-solver", ours, theirs, 0.5)
    compare("Ten times the games", f"{GAMES:,} games", tenfold, ours, 11)

    heading("Chances", "Measured", "Target", "Holds")
    megabytes = int(subprocess.check_output([sys.executable, "-c", _PEAK_OF_A_FORECAST])) / 1000
    say(f"Memory for {10 * GAMES:,} games", f"{megabytes:.0f} MB", "< 300 MB", verdict(megabytes < 300))
    for aim, seconds in _slowest_aims(game).items():
        say(f"The slowest advice {aim}, three turns from the end", duration(seconds), "≤ 1 s", verdict(seconds <= 1))

    heading("Estimates of a new card", "Quoted", "Forecast", "Games", "CPU time", "Gap", "Within 3%")
    for each in scorepad.games():
        if not (advice := each.card().advise()).exact:
            started, forecast = time.process_time(), each.forecast(seed=1)
            seconds, mean = time.process_time() - started, forecast.results[0].mean
            gap = advice.expected_total / mean - 1
            figures = f"{advice.expected_total:,.0f}", f"{mean:,.0f}", f"{forecast.games:,}", duration(seconds)
            say(f"`{each.id}`", *figures, f"{gap:+.1%}", verdict(abs(gap) <= 0.03))


def _slowest_aims(game: scorepad.Game) -> dict[str, float]:
    """Of the cards that have three of the boxes with the most different scores open."""
    boxes = [
        {box: FAIR_YAHTZEE[box] for box in FAIR_YAHTZEE if box not in left} for left in combinations(_DEAREST_BOXES, 3)
    ]
    cards = [game.card({"boxes": filled | {"yahtzee": 50}}) for filled in boxes]
    aims: dict[str, dict[str, Any]] = {"for a target": {"target": 290}, "against three rivals": {"rivals": cards[:3]}}
    slowest = dict.fromkeys(aims, 0.0)
    for name, aim in aims.items():
        for card in cards:
            started = time.process_time()
            if card.advise([1, 3, 3, 5, 6], roll=1, **aim).aim == "mean":
                raise RuntimeError("The aim was not searched.")
            slowest[name] = max(slowest[name], time.process_time() - started)
    return slowest


def _cpu_seconds(*calls: Callable[[], object]) -> list[float]:
    """The least of three rounds, in which the calls take turns."""
    rounds = []
    for _ in range(3):
        marks = [time.process_time()]
        for call in calls:
            call()
            marks.append(time.process_time())
        rounds.append([after - before for before, after in pairwise(marks)])
    return list(map(min, *rounds))
