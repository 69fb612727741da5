"""Auditing the cards of one table, as a reading has them."""

from collections.abc import Mapping
from typing import NamedTuple

from scorepad.rules.audit import Budget, audit
from scorepad.rules.standings import Result
from scorepad.rules.variant import Variant
from scorepad.sheets.cards import WrittenCard
from scorepad.sheets.cards.drafts import Draft, Located
from scorepad.sheets.grid import Cell
from scorepad.sheets.labels.vocabulary import Meanings
from scorepad.sheets.sums import Sums


class CheckedCard(NamedTuple):
    written: WrittenCard
    result: Result
    cells: list[Cell]  # one for each of the result's findings


def drafts_of(variant: Variant, cards: list[WrittenCard], meanings: Meanings, names: Mapping[str, str]) -> list[Draft]:
    """In a long table a box without a row is open, if other cards have the row and this one claims no sum."""
    drafts = [Draft(variant, card, meanings, names) for card in cards]
    short = [draft for draft in drafts if len(draft.box_cells) < len(variant.boxes)]
    in_table = {box for draft in drafts for box in draft.box_cells} if short else set()
    for draft in short:
        for box in variant.boxes.values():
            if box not in draft.box_cells and (box not in in_table or draft.sums):
                draft.mark_missing(box)
    return drafts


def check_drafts(variant: Variant, drafts: list[Draft], meanings: Meanings, budget: Budget) -> list[CheckedCard]:
    results = [audit(variant, draft.scorecard(), budget) for draft in drafts]
    located = [
        draft.findings + [Located(finding, draft.cell_at(finding.path)) for finding in result.findings]
        for draft, result in zip(drafts, results, strict=True)
    ]
    sums = Sums(variant, drafts, results)
    for card, wrong_sum in sums.wrong_ones(drafts[0].card.table.labels, meanings):
        located[card].append(wrong_sum)
    checked = []
    for draft, result, found in zip(drafts, results, located, strict=True):
        found.sort(key=lambda entry: (not entry.finding.is_error, entry.cell.column, entry.cell.row))
        findings, cells = [entry.finding for entry in found], [entry.cell for entry in found]
        checked.append(CheckedCard(draft.card, result._replace(findings=findings), cells))
    return checked
