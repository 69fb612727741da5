"""One slip, one fault: finding the only value that would put a card right."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from scorepad.problems import Path
from scorepad.rules.audit.budget import STEPS_PER_BOX, Budget, OutOfSteps
from scorepad.rules.audit.verdict import audit
from scorepad.rules.box_scores import writable_scores
from scorepad.rules.cards import Entry, Scorecard
from scorepad.rules.findings import Finding
from scorepad.rules.parts import Box, with_points
from scorepad.rules.standings import Result
from scorepad.rules.totals import Totals, column_total
from scorepad.rules.variant import Variant

_SLIPS = ("impossible_score", "points_mismatch", "impossible_extras", "unreadable_cell")


class WrittenSums(NamedTuple):
    are_right: Callable[[Totals], bool]
    total: int | None  # the card's own, where it is written


class Mended(NamedTuple):
    slip: Finding
    value: int
    result: Result  # of the card with that value

    def explain(self, finding: Finding) -> Finding:
        """Returns the slip with its suggested value, a wrong sum with its cause, and any other finding as it is."""
        if finding is self.slip:
            return finding._replace(suggested=self.value)
        return finding._replace(follows_from=self.slip.path) if finding.code == "wrong_total" else finding


def audit_with_suggestions(variant: Variant, scorecards: Sequence[Scorecard], budget: Budget) -> list[Result]:
    """Returns each card's result, with `suggested` and `follows_from` where one value puts the card right."""
    results = [audit(variant, scorecard, budget) for scorecard in scorecards]  # these have the first call on the steps
    both = zip(scorecards, results, strict=True)
    return [result if result.valid else _with_suggestion(variant, card, result, budget) for card, result in both]


def _with_suggestion(variant: Variant, scorecard: Scorecard, result: Result, budget: Budget) -> Result:
    def are_right(totals: Totals) -> bool:
        return scorecard.claimed.items() <= totals.by_id().items()

    sums = WrittenSums(are_right, scorecard.claimed.get("total"))
    mended = mend(variant, scorecard._replace(claimed={}), result, sums, budget)
    return result._replace(findings=list(map(mended.explain, result.findings))) if mended else result


def mend(variant: Variant, scorecard: Scorecard, result: Result, sums: WrittenSums, budget: Budget) -> Mended | None:
    """Returns the only value for a card's one faulty entry that makes the card and all its sums right, if any."""
    slips = [finding for finding in result.findings if finding.code in _SLIPS and finding.is_about_an_entry]
    # A faulty box can make the count of extras look wrong, and is then the one slip.
    slips = [slip for slip in slips if slip.box] or slips
    if len(slips) != 1:
        return None
    [slip] = slips
    trials = (
        _with_each_score(variant, scorecard, result, slip.box, sums.total, budget)
        if slip.box
        else _with_each_count(variant, scorecard, slip.path, sums.total)
    )
    found = None
    try:
        for value, trial in trials:
            budget.spend(len(variant.boxes) * STEPS_PER_BOX)
            mended = audit(variant, trial, budget)
            if mended.valid and sums.are_right(mended.totals):
                if found:
                    return None
                found = Mended(slip, value, mended)
        budget.spend(0)  # an audit that ran out of steps has only checked bounds
    except OutOfSteps:
        return None
    return found


def _with_each_score(
    variant: Variant, scorecard: Scorecard, result: Result, box: Box, total: int | None, budget: Budget
) -> Iterator[tuple[int, Scorecard]]:
    budget.spend(len(variant.categories))
    scores: Sequence[int] = writable_scores(variant, box)
    if total is not None and all(entry.points is not None for entry in scorecard.boxes.values()):
        budget.spend(len(scores) * (1 + variant.card_size // len(variant.columns) // STEPS_PER_BOX))
        scores = [score for score in scores if _may_give(variant, result, box, score, total)]
    for score in scores:
        yield score, scorecard._replace(boxes={**scorecard.boxes, box: Entry(score)}, unread=scorecard.unread - {box})


def _may_give(variant: Variant, result: Result, box: Box, score: int, total: int) -> bool:
    """Tells whether the card could have this total with this score. It saves an audit for most scores."""
    card, column = result.card, box.column
    others = result.totals.total - result.totals.columns[variant.columns[column].id]
    own = column_total(variant, column, with_points(card.points[column], box.row, score), card.extras[column])
    gap = total - others - own
    extra_points = variant.extra_bonus.points if variant.extra_bonus else 0
    return gap % extra_points == 0 if extra_points else gap == 0  # the score may change how many extras are implied


def _with_each_count(
    variant: Variant, scorecard: Scorecard, path: Path, total: int | None
) -> Iterator[tuple[int, Scorecard]]:
    """Yields the scorecard with each count of extras in turn.

    Without a written total it yields nothing, since the count may as well be right and a box wrong.
    """
    column = variant.count_ids[str(path[1])]
    for count in range(len(variant.categories)) if total is not None else ():
        yield count, scorecard._replace(bonus_counts={**scorecard.bonus_counts, column: count})
