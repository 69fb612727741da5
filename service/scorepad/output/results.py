"""Results, standings and scorecards as JSON."""

from collections.abc import Sequence
from itertools import chain

from scorepad.output.answers import Answer
from scorepad.output.findings import Allowance, Locate, findings_json
from scorepad.rules.cards import Card
from scorepad.rules.standings import Result, Standings
from scorepad.rules.variant import Variant


def result_json(variant: Variant, result: Result, locate: Locate, allowance: Allowance | None = None) -> Answer:
    card, totals = result.card, result.totals
    answer: Answer = {"player": result.player, "valid": result.valid, "complete": card.complete}
    if card.win:
        answer["won"] = True
    answer["boxes"] = dict(zip(variant.boxes, chain(*card.points), strict=True))
    answer["sections"] = totals.sections
    bonuses: dict[str, Answer] = {}
    answer["bonuses"] = bonuses
    for name, (status, needed) in totals.bonus_statuses.items():
        bonuses[name] = {"points": totals.bonuses[name], "status": status}
        if needed is not None:
            bonuses[name]["needed"] = needed
    if len(variant.columns) > 1 or variant.columns[0].multiplier != 1:
        answer["columns"] = totals.columns
    answer["total"] = totals.total
    if variant.awards:
        answer["awards"], answer["award_total"] = totals.awards, totals.award_total
    listed = (allowance or Allowance()).take(result.findings) if result.findings else ()
    answer["findings"] = findings_json(listed, locate)
    if len(listed) < len(result.findings):
        answer["findings_omitted"] = len(result.findings) - len(listed)
    return answer


def standings_json(
    variant: Variant,
    standings: Standings,
    locators: Sequence[Locate],
    allowance: Allowance,
    additions: Sequence[Answer] = (),
) -> Answer:
    """Returns the standings as the API gives them. `additions` are further fields for each result."""
    omitted_before = allowance.omitted
    results: list[Answer] = [
        {"rank": rank} | result_json(variant, result, locate, allowance)
        for result, rank, locate in zip(standings.results, standings.ranks, locators, strict=True)
    ]
    for ranked, fields in zip(results, additions, strict=False):
        ranked |= fields
    if variant.stakes:
        for ranked, stakes in zip(results, standings.stakes, strict=False):
            ranked |= {"stakes": stakes, "stake_total": sum(stakes.values())}
    answer: Answer = {
        "variant": variant.id,
        "valid": standings.valid,
        "complete": standings.complete,
        "results": results,
        "winners": standings.winners,
    }
    if allowance.omitted > omitted_before:
        answer["findings_omitted"] = allowance.omitted - omitted_before
    return answer


def scorecard_json(variant: Variant, player: str | None, card: Card) -> Answer:
    """Returns a scorecard that leaves nothing to be assumed, ready to be sent with the next move."""
    boxes: Answer = {
        name: points for name, points in zip(variant.boxes, chain(*card.points), strict=True) if points is not None
    }
    if card.win and card.win.dice:
        box, dice, roll, served = card.win
        how = {"roll": roll, "served": served} if variant.asks_if_served else {"roll": roll}
        boxes[box.id] = {"dice": dice, **how, "points": boxes[box.id]}
    counts = {name: card.extras[column] for name, column in variant.count_ids.items()}
    named: Answer = {} if player is None else {"player": player}
    return named | {"boxes": boxes, "bonus_counts": counts}
