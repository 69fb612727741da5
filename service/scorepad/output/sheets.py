"""A sheet's report as JSON."""

from scorepad.output.answers import Answer
from scorepad.output.findings import MAX_PER_ANSWER, Allowance, Locate, finding_json
from scorepad.output.results import standings_json
from scorepad.rules.variant import Variant
from scorepad.sheets.checking import CheckedCard
from scorepad.sheets.report import Report

MAX_IGNORED = 10_000


def report_json(variant: Variant, report: Report) -> Answer:
    allowance = Allowance(MAX_PER_ANSWER - len(report.suggestions))
    games = [
        {"name": game.name, "tab": game.tab}
        | standings_json(variant, game.standings, [_by_cell(game.tab, card) for card in game.cards], allowance)
        for game in report.games
    ]
    answer: Answer = {
        "variant": variant.id,
        "valid": report.valid,
        "games": games,
        "findings": [
            finding_json(finding, {"tab": tab, "cell": cell.address, "variant": better})
            for finding, tab, cell, better in report.suggestions
        ],
        "ignored": [
            {"tab": tab, "cell": cell.address if cell else None, "reason": reason}
            for tab, cell, reason in report.ignored[:MAX_IGNORED]
        ],
    }
    omitted = {"findings_omitted": allowance.omitted, "ignored_omitted": len(report.ignored) - MAX_IGNORED}
    return answer | {field: count for field, count in omitted.items() if count > 0}


def _by_cell(tab: str, card: CheckedCard) -> Locate:
    return lambda index, _: {"tab": tab, "cell": card.cells[index].address, "player": card.result.player}
