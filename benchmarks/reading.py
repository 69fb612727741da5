"""How many generated club sheets are read right. The reader was improved against other seeds than this one."""

from benchmarks.harness import heading, say, verdict
from tests.helpers.clubs import OUTCOMES, count_outcomes

SEED = 2026
SHEETS = 1000


def run() -> None:
    heading(f"Of {SHEETS:,} sheets", *(outcome.capitalize() for outcome in OUTCOMES), "Targets", "Hold")
    for name, auto, least_right, least_sure, most_wrong in [
        ("The game is named", False, 90, 70, 1),
        ("`auto`", True, 85, 0, 2),
    ]:
        counts = count_outcomes(SEED, SHEETS, auto)
        sure, doubted, _, _, wrong = (100 * counts[outcome] / SHEETS for outcome in OUTCOMES)
        targets = f"≥ {least_right}% right, " + f"≥ {least_sure}% with no doubt, " * bool(least_sure)
        held = sure + doubted >= least_right and sure >= least_sure and wrong <= most_wrong
        say(name, *counts.values(), f"{targets}≤ {most_wrong}% wrong and sure", verdict(held))
