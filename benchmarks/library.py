"""The Python library beside yatzy-solver, whose rules are compiled Rust, and its import beside Flask's."""

import os
import random
import subprocess
import sys
import tempfile

import yatzy_solver

import scorepad
from benchmarks.harness import compare, comparison_heading, median_seconds

DICE = [5, 5, 5, 1, 1]
GAME, PEER = scorepad.load("yahtzee"), yatzy_solver.Variant("american+forced-joker")


def run() -> None:
    comparison_heading("From Python")
    categories = PEER.categories
    scorers = [lambda: GAME.score(DICE), lambda: [PEER.score(category, DICE) for category in categories]]
    if list(scorers[0]().values()) != scorers[1]():
        raise RuntimeError("The two scorers differ.")
    compare("`game.score`, a roll seen before", "yatzy-solver", *median_seconds(scorers, rounds=61, repeats=1000), 3)

    if any(_our_game(seed) != _peers_game(seed) for seed in range(200)):
        raise RuntimeError("The two games differ.")
    players = [lambda play=play: [play(seed) for seed in range(20)] for play in (_our_game, _peers_game)]
    ours, theirs = median_seconds(players, rounds=21)
    compare("A random game through `options` and `play`", "yatzy-solver", ours / 20, theirs / 20, 6)

    programs = ["import scorepad; scorepad.load('yahtzee').score([5, 5, 5, 1, 1])", "import flask, marshmallow"]
    with tempfile.TemporaryDirectory() as folder:
        # Both run from compiled bytecode, as installed packages do.
        environment = os.environ | {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}
        starts = [
            lambda program=program: subprocess.run([sys.executable, "-c", program], env=environment, check=True)
            for program in programs
        ]
        compare(
            "Python, `import scorepad` and a first score", "`import flask, marshmallow`", *median_seconds(starts, 21), 1
        )


def _our_game(seed: int) -> int:
    card, rng = GAME.card(), random.Random(seed)
    while not card.complete:
        dice = rng.choices(range(1, 7), k=5)
        card = card.play(dice, rng.choice(card.options(dice)).box)
    return card.total


def _peers_game(seed: int) -> int:
    card, rng = yatzy_solver.Game(PEER), random.Random(seed)
    while not card.is_over:
        dice = rng.choices(range(1, 7), k=5)
        actions = PEER.legal_actions(f"dice {' '.join(map(str, sorted(dice)))} | rolls 0 | {card.state}")
        card.score(dice, rng.choice(actions).removeprefix("score "))
    return card.total
