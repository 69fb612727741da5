"""The result of one card, and the ranking of several."""

from collections.abc import Sequence
from typing import NamedTuple

from scorepad.problems import Problem
from scorepad.rules.cards import Card
from scorepad.rules.findings import Finding, has_errors
from scorepad.rules.totals import Totals
from scorepad.rules.variant import Variant

MAX_BOXES = 100_000

Merit = tuple[float, ...]


class Result(NamedTuple):
    player: str | None
    card: Card
    totals: Totals
    findings: Sequence[Finding] = ()

    @property
    def valid(self) -> bool:
        return not (self.findings and has_errors(self.findings))


class Standings(NamedTuple):
    results: Sequence[Result]
    ranks: list[int]
    valid: bool
    complete: bool
    stakes: list[dict[str, int]]  # what each card takes, by column

    @property
    def winners(self) -> list[int]:
        decided = self.complete and self.valid
        return [index for index, rank in enumerate(self.ranks) if rank == 1 and decided]


def rank(variant: Variant, results: Sequence[Result]) -> Standings:
    """Ranks by outright win, then stakes, then awards, then total, then tie-breaks. Equals share a rank: 1, 1, 3."""
    stakes = _stakes_taken(variant, results)
    merits = [merit(variant, result, sum(taken.values())) for result, taken in zip(results, stakes, strict=True)]
    places: dict[Merit, int] = {}
    for place, each in enumerate(sorted(merits, reverse=True), start=1):
        places.setdefault(each, place)
    return standings_of(results, [places[each] for each in merits], stakes)


def standings_of(results: Sequence[Result], ranks: list[int], stakes: list[dict[str, int]]) -> Standings:
    """Returns the standings of a game whose ranks are known."""
    complete = any(result.card.win for result in results) or all(result.card.complete for result in results)
    return Standings(results, ranks, all(result.valid for result in results), complete, stakes)


def merit(variant: Variant, result: Result, stakes: int = 0) -> Merit:
    """Returns what a result is ranked by in its game; the higher, the better. `stakes` is what its columns took."""
    sums = [result.totals.total, *(_over_all_columns(variant, result.card, name) for name in variant.ranking.ties)]
    sign = variant.ranking.sign
    return result.card.win is not None, stakes, result.totals.award_total, *(sign * points for points in sums)


def _over_all_columns(variant: Variant, card: Card, name: str) -> int:
    """Returns the sum of a category or a section over all columns, without their multipliers."""
    rows = [variant.rows[name]] if name in variant.rows else variant.layout.sections[name]
    return sum(column[row] or 0 for column in card.points for row in rows)


def _stakes_taken(variant: Variant, results: Sequence[Result]) -> list[dict[str, int]]:
    """Returns the stakes that each card takes.

    A column's stake goes to the single highest sum among two or more complete cards.
    """
    taken = [dict.fromkeys(variant.stakes, 0) for _ in results]
    for column, stake in variant.stakes.items():
        sums = [(result.totals.columns[column], card) for card, result in enumerate(results) if result.card.complete]
        sums.sort(reverse=True)
        if len(sums) > 1 and sums[0][0] > sums[1][0]:
            taken[sums[0][1]][column] = stake
    return taken


def check_card_count(variant: Variant, cards: int, field: str) -> None:
    """Raises `too_many_boxes` if one request may not have so many cards. `field` is the one that lists them."""
    if cards * variant.card_size > MAX_BOXES:
        detail = (
            f"{cards:,} scorecards of {variant.card_size:,} boxes, sections, bonuses and awards are past the limit "
            f"of {MAX_BOXES:,}. Check at most {MAX_BOXES // variant.card_size:,} at a time."
        )
        raise Problem.of(
            "too_many_boxes", detail, field, reason="cards", written=cards, limit=MAX_BOXES // variant.card_size
        )
