"""What the advice for Kniffel Extreme scores. It takes a quarter of an hour, so `make bench` leaves it out."""

import statistics

import scorepad
from benchmarks.harness import heading, say
from tests.helpers.bots import play_by_the_advice

GAMES_PLAYED = 1_000


def run() -> None:
    game = scorepad.load("kniffel_extreme")
    totals = [play_by_the_advice(game, seed)[0].total for seed in range(GAMES_PLAYED)]
    mean, error = statistics.mean(totals), statistics.stdev(totals) / GAMES_PLAYED**0.5
    heading("Kniffel Extreme", "Measured")
    say("Expected of a new card, as an estimate", f"{game.card().advise().expected_total:,.0f}")
    say(f"Mean of {GAMES_PLAYED:,} games", f"{mean:,.1f} ± {error:.1f}")


if __name__ == "__main__":
    run()
