"""Reading one card's cells into a scorecard, with the cell that each part came from."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

from scorepad.english import counted, quote
from scorepad.problems import Path
from scorepad.rules.bonuses import Extra
from scorepad.rules.box_scores import box_scores
from scorepad.rules.cards import Entry, Scorecard
from scorepad.rules.findings import Finding
from scorepad.rules.parts import Box
from scorepad.rules.variant import Variant
from scorepad.sheets.cards.written import CardStrip, WrittenCard
from scorepad.sheets.cells import crossed_out, read_entry, read_extras, read_sum
from scorepad.sheets.grid import Cell
from scorepad.sheets.labels.spellings import Meaning
from scorepad.sheets.labels.vocabulary import Meanings
from scorepad.sheets.tables import NO_ROW, Table


class Located(NamedTuple):
    finding: Finding
    cell: Cell


class WrittenSum(NamedTuple):
    line: int
    cell: Cell
    column: int | None
    value: int
    is_lone: bool = False  # it stands alone under a player who has several columns


def names_in(variant: Variant, table: Table, meanings: Meanings) -> dict[str, str]:
    """Returns what messages call each box and bonus, by id: the table's own label, or else the game's name for it."""
    labels = dict(variant.titles)
    names = {}
    for label, meaning in reversed(list(zip(table.labels, meanings, strict=True))):
        if meaning and meaning.id in labels and label:
            if meaning.column is None:
                labels[meaning.id] = label
            else:
                names[meaning.id + variant.suffixes[meaning.column]] = quote(label)
    for name, label in labels.items():
        names[name] = quote(label)
        for column, suffix in zip(variant.columns, variant.suffixes, strict=True):
            names.setdefault(name + suffix, f"{quote(label)} of column {column.title}")
    return names


class Draft:
    """What the cells of one card say under one reading, before the audit."""

    def __init__(self, variant: Variant, card: WrittenCard, meanings: Meanings, names: Mapping[str, str]) -> None:
        self.variant = variant
        self.card = card
        self.entries: dict[Box, Entry] = {}
        self.box_cells: dict[Box, Cell] = {}
        self.unread: set[Box] = set()
        self.counts: dict[int, int] = {}
        self.extras_unread = False
        self.sums: list[WrittenSum] = []
        self.findings: list[Located] = []
        self._names, self._scores = names, box_scores(variant)
        self._count_cells: dict[int, Cell] = {}
        for part in card.parts:
            strip = part.strip
            for index, (line, meaning) in enumerate(zip(card.table.lines, meanings, strict=True)):
                if meaning and line.rows[strip] != NO_ROW:
                    self._take(index, part, part.cell(line) if part.spill else line.cell(strip), meaning)
        if len(card.parts) > 1:
            on_line = Counter(written.line for written in self.sums)
            self.sums = [written._replace(is_lone=on_line[written.line] == 1) for written in self.sums]

    @property
    def is_read(self) -> bool:
        """No box, nor the count of extras, is unreadable or missing."""
        return not self.unread and not self.extras_unread

    def scorecard(self) -> Scorecard:
        counts = {} if self.extras_unread else self.counts
        return Scorecard(self.card.player, self.entries, counts, unread=frozenset(self.unread), names=self._names)

    def cell_at(self, path: Path) -> Cell:
        """Returns the cell that a finding of the audit is about."""
        match path:
            case ("boxes", str(name)):
                return self.box_cells.get(self.variant.boxes[name], self.card.anchor)
            case ("bonus_counts", str(name)):
                return self._count_cells.get(self.variant.count_ids[name], self.card.anchor)
        return self.card.anchor

    def states_a_count(self, column: int) -> bool:
        return column in self._count_cells and bool(self._count_cells[column].text)

    def cross_out_blanks(self, boxes: Collection[Box]) -> None:
        for box in self.variant.boxes.values():
            if box in boxes and box not in self.entries and box not in self.unread:
                self.entries[box] = crossed_out(self.variant, box.row, self._scores[box.column][box.row])

    def mark_missing(self, box: Box) -> None:
        self.unread.add(box)
        detail = f"The table has no line for {self._names.get(box.id, box.id)}. Add one, even if it is blank."
        self.findings.append(Located(Finding.in_box("missing_category", detail, box), self.card.anchor))

    def _take(self, line: int, part: CardStrip, cell: Cell, meaning: Meaning) -> None:
        column = meaning.column if part.column is None else part.column
        if meaning.kind == "category":
            if column is not None:
                self._take_box(self.variant.grid[column][self.variant.rows[meaning.id]], cell)
        elif meaning.kind == "extra":
            if column is not None and self.variant.extra_bonus:
                self._take_extras(self.variant.extra_bonus, line, column, cell)
        elif cell.text:
            value = read_sum(cell.text)
            if value is None:
                self._unreadable(cell, "a whole number")
            else:
                self.sums.append(WrittenSum(line, cell, column, value))

    def _take_box(self, box: Box, cell: Cell) -> None:
        first = self.box_cells.setdefault(box, cell)
        if first is not cell:
            cells = f"{first.address} and {cell.address}"
            detail = f"{self._names.get(box.id, box.id)} has two cells, {cells}. Remove or rename one line."
            finding = Finding.in_box("duplicate_label", detail, box, cell.text or None)
            self.findings.append(Located(finding.with_facts(other_cell=first.address), cell))
            if cell.text != first.text:  # neither is taken for the right one
                self.entries.pop(box, None)
                self.unread.add(box)
        elif cell.text:
            entry = read_entry(cell.text, self.variant, box.row, self._scores[box.column][box.row])
            if entry is None:
                self.unread.add(box)
                self._unreadable(
                    cell, f"points, {counted(self.variant.dice, 'die')}, or a dash", ("boxes", box.id), box
                )
            elif entry.points is None and entry.roll is None and self.variant.columns[box.column].has_a_limit:
                self.entries[box] = entry._replace(roll=1)  # dice past the limit would have been crossed out
            else:
                self.entries[box] = entry

    def _take_extras(self, bonus: Extra, line: int, column: int, cell: Cell) -> None:
        count = read_extras(cell.text, bonus, len(self.variant.categories)) if cell.text else 0
        if count is None:
            self.extras_unread = True
            wanted = f"a tick for each bonus, their count, or a multiple of {bonus.points}"
            self._unreadable(cell, wanted, ("bonus_counts", bonus.id + self.variant.suffixes[column]))
            self._count_cells[column] = cell
        elif not self.states_a_count(column):
            self.counts[column], self._count_cells[column] = count, cell
        elif cell.text:  # a row of ticks, then a row of their points
            self.sums.append(WrittenSum(line, cell, column, count * bonus.points))

    def _unreadable(self, cell: Cell, wanted: str, path: Path = (), box: Box | None = None) -> None:
        detail = f"{quote(cell.text)} cannot be read. Write {wanted}."
        self.findings.append(Located(Finding("unreadable_cell", detail, path, box, cell.text), cell))
