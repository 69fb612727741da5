"""Reading one card's cells into a scorecard, with the cell that each part came from."""

from typing import NamedTuple

from scorepad.english import counted, quote
from scorepad.problems import Path
from scorepad.rules.bonuses import Extra
from scorepad.rules.cards import Entry, Scorecard
from scorepad.rules.findings import Finding
from scorepad.rules.parts import Box
from scorepad.sheets.cells import read_entry, read_extras, read_sum
from scorepad.sheets.grid import Cell
from scorepad.sheets.labels.spellings import Meaning
from scorepad.sheets.labels.vocabulary import Meanings, Vocabulary
from scorepad.sheets.tables import Slot, WrittenCard


class Located(NamedTuple):
    finding: Finding
    cell: Cell


class WrittenSum(NamedTuple):
    slot: Slot
    column: int | None
    value: int


class Draft:
    def __init__(self, vocabulary: Vocabulary, card: WrittenCard, meanings: Meanings) -> None:
        self.vocabulary = vocabulary
        self.variant = vocabulary.variant
        self.card = card
        self.entries: dict[Box, Entry] = {}
        self.box_cells: dict[Box, Cell] = {}
        self.unread: set[Box] = set()
        self.counts: dict[int, int] = {}
        self.extras_unread = False
        self.sums: list[WrittenSum] = []
        self.findings: list[Located] = []
        self.unplaced: list[Slot] = []  # filled cells with no meaning, or under no column
        self._count_cells: dict[int, Cell] = {}
        for slot in card.slots:
            self._take(slot, meanings[slot.label])

    def scorecard(self) -> Scorecard:
        counts = {} if self.extras_unread else self.counts
        return Scorecard(self.card.player, self.entries, counts, unread=frozenset(self.unread))

    def cell_at(self, path: Path) -> Cell:
        """The cell that a finding of the audit is about."""
        match path:
            case ("boxes", str(name)):
                return self.box_cells[self.variant.boxes[name]]
            case ("bonus_counts", str(name)):
                return self._count_cells[self.variant.count_ids[name]]
        return self.card.anchor

    def mark_missing(self, box: Box) -> None:
        self.unread.add(box)
        detail = f"The table has no line for {box.id}. Add one, even if it is blank."
        self.findings.append(Located(Finding.in_box("missing_category", detail, box), self.card.anchor))

    def _take(self, slot: Slot, meaning: Meaning | None) -> None:
        column = None if meaning is None else self._column(slot, meaning)
        if meaning is None or (column is None and (slot.column or meaning.kind in ("category", "extra"))):
            self.unplaced += [slot] if slot.cell.text else []
        elif meaning.kind == "category" and column is not None:
            self._take_box(self.variant.grid[column][self.variant.rows[meaning.id]], slot.cell)
        elif meaning.kind == "extra" and column is not None and self.variant.extra_bonus:
            self._take_extras(self.variant.extra_bonus, column, slot)
        elif slot.cell.text:
            value = read_sum(slot.cell.text)
            if value is None:
                self._unreadable(slot.cell, "a whole number")
            else:
                self.sums.append(WrittenSum(slot, column, value))

    def _column(self, slot: Slot, meaning: Meaning) -> int | None:
        if slot.column:
            return self.vocabulary.column(slot.column)
        return 0 if len(self.variant.columns) == 1 else meaning.column

    def _take_box(self, box: Box, cell: Cell) -> None:
        first = self.box_cells.setdefault(box, cell)
        if first is not cell:
            detail = f"{box.id} has two cells, {first.address} and {cell.address}. Remove or rename one line."
            self.findings.append(Located(Finding.in_box("duplicate_label", detail, box, cell.text or None), cell))
            if cell.text != first.text:  # neither is taken for the right one
                self.entries.pop(box, None)
                self.unread.add(box)
        elif cell.text:
            entry = read_entry(cell.text, self.variant, self.variant.scorer.possible[box.row])
            if entry is None:
                self.unread.add(box)
                self._unreadable(cell, f"points, {counted(self.variant.dice, 'die')}, or a dash", box)
            else:
                self.entries[box] = entry

    def _take_extras(self, bonus: Extra, column: int, slot: Slot) -> None:
        cell = slot.cell
        count = read_extras(cell.text, bonus, len(self.variant.categories)) if cell.text else 0
        if count is None:
            self.extras_unread = True
            self._unreadable(cell, f"a tick for each bonus, their count, or a multiple of {bonus.points}")
        elif column not in self._count_cells or not self._count_cells[column].text:
            self.counts[column], self._count_cells[column] = count, cell
        elif cell.text:  # a row of ticks, then a row of their points
            self.sums.append(WrittenSum(slot, column, count * bonus.points))

    def _unreadable(self, cell: Cell, wanted: str, box: Box | None = None) -> None:
        detail = f"{quote(cell.text)} cannot be read. Write {wanted}."
        self.findings.append(Located(Finding("unreadable_cell", detail, (), box, cell.text), cell))
