"""What following the advice move by move scores. It takes ten minutes, so `make bench` leaves it out."""

import statistics

import scorepad
from benchmarks.harness import heading, say, verdict
from tests.helpers.bots import total_without_luck
from tests.helpers.matches import match

DEALS = 800
GAMES = 8


def run() -> None:
    run_the_match()
    run_the_estimates()


def run_the_match() -> None:
    share, margin = match(scorepad.load("yahtzee"), DEALS, last_turns=3)
    heading("Playing to win", "First places", "More than half")
    say(f"{2 * DEALS:,} games of `yahtzee`", f"{share:.1%} ± {margin:.1%}", verdict(share - margin > 0.5))


def run_the_estimates() -> None:
    heading("Estimates of a new card", "Quoted", f"Mean of {GAMES} games", "Gap", "Within 3%")
    for game in scorepad.games():
        if not (advice := game.card().advise()).exact:
            without_spares = scorepad.load(game.to_dict() | {"spare_rolls": 0})
            totals = [total_without_luck(without_spares, seed) for seed in range(GAMES)]
            mean, error = statistics.mean(totals), statistics.stdev(totals) / GAMES**0.5
            gap = advice.expected_total / mean - 1
            figures = f"{advice.expected_total:,.0f}", f"{mean:,.0f} ± {error:.0f}", f"{gap:+.1%}"
            say(f"`{game.id}`", *figures, verdict(abs(gap) <= 0.03))


if __name__ == "__main__":
    run()
