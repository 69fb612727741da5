"""Auditing the cards of one table, as a reading has them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from scorepad.english import counted
from scorepad.problems import Path
from scorepad.rules.audit import Budget, audit
from scorepad.rules.audit.slips import WrittenSums, mend
from scorepad.rules.cards import Entry
from scorepad.rules.counting import has_only_wrong_sums
from scorepad.rules.findings import Finding
from scorepad.rules.standings import Result
from scorepad.sheets.cards.drafts import Draft, Located
from scorepad.sheets.cards.written import WrittenCard
from scorepad.sheets.fits import extras_added_in
from scorepad.sheets.grid import Cell
from scorepad.sheets.labels.vocabulary import Meanings, Vocabulary
from scorepad.sheets.notes import Note, doubt
from scorepad.sheets.sums import SumLines, Sums, with_slips_carried_on
from scorepad.sheets.tables import Table

_USUAL_EXTRAS = 2  # more of them in one box, as in 550 for 50, may as well be a slip


class CheckedCard(NamedTuple):
    draft: Draft
    result: Result
    cells: list[Cell]  # one for each of the result's findings
    as_counted: Result | None  # with its suggested value, or None if a fault leaves its total open
    written_total: int | None

    @property
    def written(self) -> WrittenCard:
        return self.draft.card

    def cell_of(self, path: Path) -> Cell:
        """Returns the cell of the first finding about this place on the card."""
        located = zip(self.result.findings, self.cells, strict=True)
        return next((cell for finding, cell in located if finding.path == path), self.draft.cell_at(path))

    @property
    def has_the_right_total(self) -> bool:
        return self.as_counted is not None and self.as_counted.totals.total == self.written_total


CheckedCards = Mapping[Table, list[CheckedCard]]
"""It has only the tables that hold cards, in the order of the files."""


class Budgets(NamedTuple):
    """The steps for audits and for slips. They are apart, so that one card's slip cannot starve the next audit."""

    audit: Budget
    slips: Budget


def drafts_of(
    vocabulary: Vocabulary, cards: list[WrittenCard], meanings: Meanings, names: Mapping[str, str]
) -> list[Draft]:
    """Reads each card's cells. In a long table a box without a row is open, if other cards have the row."""
    variant = vocabulary.variant
    drafts = [Draft(variant, card, meanings, names) for card in cards]
    short = [draft for draft in drafts if len(draft.entries) < len(variant.boxes)]
    in_table = {box for draft in drafts for box in draft.box_cells} if short else set()
    for draft in short:
        if vocabulary.wording.told.blanks_are_zero:
            draft.cross_out_blanks(in_table)
        for box in variant.boxes.values():
            is_absent = box not in draft.box_cells and box not in draft.entries
            if is_absent and (box not in in_table or draft.sums):
                draft.mark_missing(box)
    return drafts


def check_drafts(drafts: list[Draft], lines: SumLines, budgets: Budgets) -> tuple[list[CheckedCard], list[Note]]:
    """Returns the cards with their findings, and a note for each extra bonus that has no line of its own."""
    variant, notes = lines.variant, []
    results = [audit(variant, draft.scorecard(), budgets.audit) for draft in drafts]
    written = list(map(lines.written_on, drafts))
    for card, draft in enumerate(drafts if variant.extra_bonus else ()):
        for find in (_with_extras_in_the_box, _with_extras_in_the_total):
            if found := find(draft, results[card], written[card], budgets):
                results[card] = found[0]
                notes.append(found[1])
    located = [
        draft.findings + [Located(finding, draft.cell_at(finding.path)) for finding in result.findings]
        for draft, result in zip(drafts, results, strict=True)
    ]
    for card, wrong_sum in Sums(lines, drafts, results).wrong_ones():
        located[card].append(wrong_sum)
    each_card = zip(drafts, results, located, written, strict=True)
    return [_checked(*parts, budgets.slips) for parts in each_card], notes


def _checked(draft: Draft, result: Result, found: list[Located], sums: WrittenSums, budget: Budget) -> CheckedCard:
    found.sort(key=lambda entry: (not entry.finding.is_error, entry.cell.column, entry.cell.row))
    result, cells = result._replace(findings=[entry.finding for entry in found]), [entry.cell for entry in found]
    if has_only_wrong_sums(result):
        result = result._replace(findings=with_slips_carried_on(draft.variant, result.findings))
        return CheckedCard(draft, result, cells, result, sums.total)
    has_other_faults = any(entry.finding.code in ("duplicate_label", "missing_category") for entry in found)
    mended = None if has_other_faults else mend(draft.variant, draft.scorecard(), result, sums, budget)
    if mended is None or (draft.extras_unread and mended.slip.box):
        return CheckedCard(draft, result, cells, None, sums.total)
    explained = result._replace(findings=list(map(mended.explain, result.findings)))
    return CheckedCard(draft, explained, cells, mended.result, sums.total)


def _with_extras_in_the_box(
    draft: Draft, result: Result, sums: WrittenSums, budgets: Budgets
) -> tuple[Result, Note] | None:
    """Reads 150 in the Yahtzee box as 50 and one extra, unless the card shows it to be a slip."""
    variant = draft.variant
    for box in [finding.box for finding in result.findings if finding.box and finding.code == "impossible_score"]:
        points, extras = extras_added_in(variant, box.row, draft.entries[box].points or 0)
        if not extras or draft.counts.get(box.column, 0) not in (0, extras):
            continue
        scorecard = draft.scorecard()
        entries, counts = draft.entries | {box: Entry(points)}, draft.counts | {box.column: extras}
        trial = audit(variant, scorecard._replace(boxes=entries, bonus_counts=counts), budgets.audit)
        if any(finding.code == "impossible_extras" for finding in trial.findings):
            continue
        if not sums.are_right(trial.totals) and mend(variant, scorecard, result, sums, budgets.slips):
            continue
        draft.entries, draft.counts, cell = entries, counts, draft.box_cells[box]
        is_unsure = extras > _USUAL_EXTRAS and sums.total != trial.totals.total
        detail = f"{cell.text} in {scorecard.name_of(box)} was read as {points} and {counted(extras, 'extra')}."
        if is_unsure:
            detail += " If it is a slip, correct it. If not, give the card its total."
        finding = Finding("extra_assumed", detail, box=box, written=cell.text).with_facts(
            reason="in_the_box", points=points, extras=extras
        )
        return trial, Note(finding, draft.card.table.source, cell, is_unsure)
    return None


def _with_extras_in_the_total(
    draft: Draft, result: Result, sums: WrittenSums, budgets: Budgets
) -> tuple[Result, Note] | None:
    """Counts the extra bonuses that only the written total shows, where the boxes allow them."""
    if sums.total is None or sums.total <= result.totals.total or not result.valid or not draft.is_read:
        return None
    for column, more in _extras_that_fill(draft, sums.total - result.totals.total):
        counts = draft.counts | {column: result.card.extras[column] + more}
        trial = audit(draft.variant, draft.scorecard()._replace(bonus_counts=counts), budgets.audit)
        if trial.valid and sums.are_right(trial.totals):
            draft.counts = counts
            cell = next(written.cell for written in reversed(draft.sums) if written.value == sums.total)
            detail = (
                f"Only this total shows {counted(more, 'extra bonus')}, which was counted. If that is right, write it "
                f"on the card, or add it into its box. If not, correct the total to {result.totals.total}."
            )
            source, without = draft.card.table.source, result.totals.total
            return trial, doubt(
                "extra_assumed", detail, source, cell, reason="in_the_total", extras=more, expected=without
            )
    return None


def _extras_that_fill(draft: Draft, gap: int) -> Iterator[tuple[int, int]]:
    """Yields each column that states no count, with the number of extras there that would make up the gap."""
    bonus = draft.variant.extra_bonus
    for index, column in enumerate(draft.variant.columns):
        worth = bonus.points * column.multiplier if bonus else 0
        if worth > 0 and gap % worth == 0 and not draft.states_a_count(index):
            yield index, gap // worth
