"""How many generated club sheets are read right. The reader was improved against other seeds than this one."""

from benchmarks.harness import heading, say, verdict
from tests.helpers.clubs import OUTCOMES, count_outcomes

SEED = 5150
SHEETS = 1000


def run() -> None:
    heading(f"Of {SHEETS:,} sheets", *(outcome.capitalize() for outcome in OUTCOMES), "Targets", "Hold")
    for name, auto, least_right, least_sure, most_wrong in [
        ("Clean, the game named", False, 95, 75, 0.3),
        ("Clean, `auto`", True, 92, 0, 0.5),
    ]:
        counts = count_outcomes(SEED, SHEETS, auto)
        share = {outcome: 100 * count / SHEETS for outcome, count in counts.items()}
        targets = f"≥ {least_right}% right, " + f"≥ {least_sure}% with no doubt, " * bool(least_sure)
        is_right = share["right"] + share["right with doubts"] >= least_right and share["right"] >= least_sure
        held = is_right and share["wrong and sure"] <= most_wrong
        say(name, *counts.values(), f"{targets}≤ {most_wrong}% wrong and sure", verdict(held))
    for name, auto in [("One slip, the game named", False), ("One slip, `auto`", True)]:
        counts = count_outcomes(SEED, SHEETS, auto, with_a_slip=True)
        is_sure = counts["right"] + counts["left out"] >= SHEETS / 3
        held = is_sure and counts["refused"] <= 0.02 * SHEETS and counts["wrong and sure"] <= 0.01 * SHEETS
        targets = "≥ a third right or left out, ≤ 2% refused, ≤ 1% wrong and sure"
        say(name, *counts.values(), targets, verdict(held))
