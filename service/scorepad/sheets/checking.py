"""Reading one table as a given variant, and auditing its cards."""

from typing import NamedTuple

from scorepad.rules.audit import Budget, audit
from scorepad.rules.standings import Result, check_card_count
from scorepad.sheets.cells import is_number
from scorepad.sheets.drafts import Draft, Located
from scorepad.sheets.grid import Cell
from scorepad.sheets.labels.vocabulary import Meanings, Vocabulary
from scorepad.sheets.screening import skipped_lines, why_no_scorecard
from scorepad.sheets.sums import check_sums
from scorepad.sheets.tables import Ignored, Table, WrittenCard


class CheckedCard(NamedTuple):
    written: WrittenCard
    result: Result
    cells: list[Cell]  # one for each of the result's findings


class ReadTable:
    """A table's scorecards, and what it holds besides. `cards_before` counts towards the limit on boxes."""

    def __init__(self, vocabulary: Vocabulary, table: Table, cards_before: int = 0) -> None:
        self.variant = variant = vocabulary.variant
        self.table = table
        self.meanings = _without_wordy_sums(table, vocabulary.interpret(table.label_texts))
        self.drafts: list[Draft] = []
        self.ignored: list[Ignored] = []
        for card in table.cards:
            draft = Draft(vocabulary, card, self.meanings)
            if reason := why_no_scorecard(draft):
                self.ignored.append(Ignored(table.tab, card.anchor, reason))
            else:
                self.drafts.append(draft)
                check_card_count(variant, cards_before + len(self.drafts), "file")
        if not table.cards:
            self.ignored.append(Ignored(table.tab, table.anchor, "the table has no entries"))
        self.ignored += skipped_lines(table, self.meanings, self.drafts)
        self._mark_missing_boxes()

    def check(self, budget: Budget) -> list[CheckedCard]:
        results = [audit(self.variant, draft.scorecard(), budget) for draft in self.drafts]
        located = [
            draft.findings + [Located(finding, draft.cell_at(finding.path)) for finding in result.findings]
            for draft, result in zip(self.drafts, results, strict=True)
        ]
        totals = [result.totals for result in results]
        for card, wrong_sum in check_sums(self.variant, self.table, self.meanings, self.drafts, totals):
            located[card].append(wrong_sum)
        checked = []
        for draft, result, found in zip(self.drafts, results, located, strict=True):
            found.sort(key=lambda entry: (not entry.finding.is_error, entry.cell.column, entry.cell.row))
            findings, cells = [entry.finding for entry in found], [entry.cell for entry in found]
            checked.append(CheckedCard(draft.card, result._replace(findings=findings), cells))
        return checked

    def _mark_missing_boxes(self) -> None:
        """In a long table a box without a row is open, if other cards have the row and this one claims no sum."""
        in_table = {box for draft in self.drafts for box in draft.box_cells}
        for draft in self.drafts:
            if len(draft.box_cells) < len(self.variant.boxes):
                for box in self.variant.boxes.values():
                    if box not in draft.box_cells and (box not in in_table or draft.sums):
                        draft.mark_missing(box)


def _without_wordy_sums(table: Table, meanings: Meanings) -> Meanings:
    """A line of words alone, like "Ergebnis: Sieg" or a divider with headings, holds no sums whatever its label."""
    sum_lines = {line for line, meaning in enumerate(meanings) if meaning and meaning.kind in ("sum", "section")}
    words = dict.fromkeys(sum_lines, 0)
    for card in table.cards:
        for label, cell, _ in card.slots:
            if label in words and cell.text:
                if is_number(cell.text) or cell.text[0].isdigit():
                    del words[label]
                else:
                    words[label] += cell.text[0].isalpha() and cell.text not in "xX"
    return [None if words.get(line, 0) > 1 else meaning for line, meaning in enumerate(meanings)]
