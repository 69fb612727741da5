"""The solver beside yatzy-solver, advice beside `/v1/options`, and the estimate's play and cost."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from typing import Any

import scorepad
from benchmarks.harness import (
    compare,
    comparison_heading,
    duration,
    heading,
    median_seconds,
    say,
    service,
    verdict,
    wsgi_call,
)
from benchmarks.in_process import MID_GAME
from scorepad.advice import caches
from scorepad.variants.catalog import catalog
from tests.helpers.bots import TRIPLE_WITHOUT_EXTRAS, play_by_the_advice

PEERS_NAMES = {"yahtzee": "american+forced-joker", "yatzy": "yatzy-scandinavian"}
GAMES_PLAYED = 300

_OURS = "import scorepad; total = scorepad.load('{name}').card().advise().expected_total"
_PEERS = "import yatzy_solver as y; total = y.Solver.build(y.Variant('{name}')).state_value('upper 0 | filled -')"
_REPORT = (
    "; import time; print(total, time.process_time(), open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
)


def run() -> None:
    os.environ["SCOREPAD_CACHE_DIR"] = "none"
    comparison_heading("Advice")
    peaks = {name: _compare_solving(name) for name in PEERS_NAMES}
    _compare_a_late_request()
    for roll in (1, 3):
        calls = [wsgi_call(service(), path, MID_GAME | {"roll": roll}) for path in ("/v1/advice", "/v1/options")]
        compare(f"`/v1/advice` once solved, roll {roll}", "`/v1/options`", *median_seconds(calls, 61, repeats=20), 10)

    heading("Advice", "Measured", "Target", "Holds")
    for name, megabytes in peaks.items():
        say(f"Memory to solve `{name}`", f"{megabytes:.0f} MB", "< 300 MB", verdict(megabytes < 300))
    game = scorepad.load(TRIPLE_WITHOUT_EXTRAS)
    totals = [play_by_the_advice(game, seed)[0].total for seed in range(GAMES_PLAYED)]
    mean, error = statistics.mean(totals), statistics.stdev(totals) / GAMES_PLAYED**0.5
    subject = f"Triple Yahtzee without extras, mean of {GAMES_PLAYED} games"
    say(subject, f"{mean:,.0f} ± {error:.0f}", "≥ 1,650", verdict(mean >= 1650))
    seconds, name = max(_slowest_estimates())
    say(f"The slowest estimate in a played game, of `{name}`", duration(seconds), "≤ 250 ms", verdict(seconds <= 0.25))
    for name, body in _hard_requests():
        caches.clear()
        started = time.process_time()
        answer = service().test_client().post("/v1/advice", json={"scorecard": {}} | body).json
        seconds = time.process_time() - started
        outcome = answer.get("code") or ("exact" if answer["exact"] else "estimated")
        allowed = 10 if outcome == "exact" else 30
        say(f"From nothing: {name} ({outcome})", duration(seconds), f"≤ {allowed} s", verdict(seconds <= allowed))


def _compare_solving(name: str) -> float:
    """Each in a new process, imports included. It returns our peak of memory, in MB."""
    programs = _OURS.format(name=name), _PEERS.format(name=PEERS_NAMES[name])
    outputs = [subprocess.check_output([sys.executable, "-c", program + _REPORT]) for program in programs]
    (our_total, ours, peak), (their_total, theirs, _) = (map(float, output.split()) for output in outputs)
    if abs(our_total - their_total) > 0.001:
        raise RuntimeError("The two solvers differ.")
    compare(f"Solving `{name}`, CPU time", "yatzy-solver", ours, theirs, 0.5)
    return peak / 1000


def _compare_a_late_request() -> None:
    game = scorepad.load("yahtzee")
    cards = game.card({"boxes": dict.fromkeys(game.box_ids[:9], 0)}), game.card()
    calls = [lambda card=card: (caches.clear(), card.advise()) for card in cards]
    compare("A first request with four boxes open", "with all open", *median_seconds(calls, rounds=3))


def _slowest_estimates() -> Iterator[tuple[float, str]]:
    """The first roll of each turn of one game, in each built-in game that is estimated. Each is the best of three."""
    for name in catalog():
        game = scorepad.load(name)
        if game.card().advise().exact:
            continue
        _, turns = play_by_the_advice(game, seed=1)
        for count, turn in enumerate(turns):
            so_far = game.replay(["Bot"], turns[:count])
            body = {"variant": name, "scorecard": so_far.scorecards[0], "dice": turn["rolls"][0], "roll": 1}
            call = wsgi_call(service(), "/v1/advice", body | {"rolls_left": so_far.next_rolls - 1})
            if not json.loads(call())["exact"]:
                yield min(median_seconds([call], rounds=1)[0] for _ in range(3)), name


def _hard_requests() -> Iterator[tuple[str, dict[str, Any]]]:
    def sums(count: int) -> list[dict[str, Any]]:
        return [{"id": f"c{n}", "cases": [{"groups": [1 + n % 2], "add": "all", "points": n}]} for n in range(count)]

    orders = ("free", "down", "up", "announced")
    columns = [{"id": f"k{n}", "order": orders[n % 4], "max_rolls": 1 + n // 4} for n in range(16)]
    yield "`school_poker`", {"variant": "school_poker"}
    yield "`serbian_yamb`", {"variant": "serbian_yamb"}
    yield "Yatzy with ten rolls", {"variant": {"extends": "yatzy", "max_rolls": 10}}
    large_prize = [{"id": "yatzy", "cases": [{"groups": [5], "points": 5000}]}]
    for rolls in (5, 10):
        in_64_bits = {"extends": "yatzy", "max_rolls": rolls, "categories": large_prize}
        yield f"Yatzy with {rolls} rolls and a prize of 5,000", {"variant": in_64_bits}
    tiers = [[{"from": 50 + n + 9 * step, "points": step} for step in range(32)] for n in range(15)]
    thresholds = [{"id": f"b{n}", "kind": "threshold", "section": "lower", "tiers": tiers[n]} for n in range(15)]
    yield "3 dice, 9 boxes, 15 bonuses", {"variant": {"dice": 3, "categories": sums(9), "bonuses": thresholds}}
    yield "7 dice of 11 sides, 14 boxes", {"variant": {"dice": 7, "sides": 11, "categories": sums(14)}}
    yield "`kniffel_extreme`", {"variant": "kniffel_extreme"}
    yield "Yatzy with eight dice", {"variant": {"extends": "yatzy", "dice": 8}}
    yield "Yams in 16 unlike columns", {"variant": {"extends": "yams", "max_rolls": 4, "columns": columns}}
    yield "2 dice, 96 boxes", {"variant": {"dice": 2, "categories": sums(96)}}
    yield "4 dice of 20 sides, 20 boxes", {"variant": {"dice": 4, "sides": 20, "categories": sums(20)}}
    many_dice = {"dice": 12, "max_rolls": 10, "save_rolls": True, "categories": sums(80)}
    yield "12 dice, 80 boxes, saved rolls", {"variant": many_dice}
    yield "The same with 9,000 rolls left", {"variant": many_dice, "rolls_left": 9000}
    yield "Maxi Yatzy with 300 saved rolls", {"variant": "maxi_yatzy", "rolls_left": 300}
