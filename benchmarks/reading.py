"""How many generated club sheets are read right. The reader was improved against other seeds than this one."""

from benchmarks.harness import heading, say, verdict
from tests.helpers.clubs import OUTCOMES, count_outcomes

SEED = 5150
SHEETS, WITH_A_SLIP = 1000, 650


def run() -> None:
    heading("Sheets", *(outcome.capitalize() for outcome in OUTCOMES), "Targets", "Hold")
    for name, auto, least_right, least_sure, most_wrong in [
        (f"{SHEETS:,} clean, the game named", False, 95, 75, 0.3),
        (f"{SHEETS:,} clean, `auto`", True, 92, 0, 0.5),
    ]:
        counts = count_outcomes(SEED, SHEETS, auto)
        share = {outcome: 100 * count / SHEETS for outcome, count in counts.items()}
        targets = f"≥ {least_right}% right, " + f"≥ {least_sure}% with no doubt, " * bool(least_sure)
        is_right = share["right"] + share["right with doubts"] >= least_right and share["right"] >= least_sure
        held = is_right and share["wrong and sure"] <= most_wrong
        say(name, *counts.values(), f"{targets}≤ {most_wrong}% wrong and sure", verdict(held))
    for name, auto in [("the game named", False), ("`auto`", True)]:
        counts = count_outcomes(SEED, WITH_A_SLIP, auto, with_a_slip=True)
        is_sure = counts["right"] + counts["left out"] >= WITH_A_SLIP / 3
        held = is_sure and counts["refused"] <= 0.02 * WITH_A_SLIP and counts["wrong and sure"] <= 0.01 * WITH_A_SLIP
        targets = "≥ a third right or left out, ≤ 2% refused, ≤ 1% wrong and sure"
        say(f"{WITH_A_SLIP} with one slip, {name}", *counts.values(), targets, verdict(held))
