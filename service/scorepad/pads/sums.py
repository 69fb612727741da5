"""The formulas of one player's card."""

from collections.abc import Mapping, Sequence

from xlsxwriter.utility import xl_range, xl_rowcol_to_cell

from scorepad.rules.bonuses import Bonus
from scorepad.rules.formulas import by_tiers
from scorepad.rules.lines import Line
from scorepad.rules.parts import Award
from scorepad.rules.variant import Variant


class _Cells:
    """Some columns of a tab, as the `Cells` of a formula. `positions` has the tab's row for the id of each line."""

    def __init__(self, variant: Variant, positions: Mapping[str, int], columns: range, has_a_limit: bool) -> None:
        self._variant, self._positions, self._columns, self.has_a_limit = variant, positions, columns, has_a_limit

    def of(self, line: str) -> str:
        return str(xl_rowcol_to_cell(self._positions[line], self._columns[0]))

    def sum_of(self, rows: Sequence[int]) -> str:
        return f"SUM({','.join(self.ranges(rows)) or 0})"

    def count_with_points(self, rows: Sequence[int]) -> str:
        counts = [f'COUNTIF({cells},">0")' for cells in self.ranges(rows)]
        return f"SUM({','.join(counts) or 0})"

    def ranges(self, rows: Sequence[int]) -> list[str]:
        """Returns the boxes of these rows, in as few ranges of cells as the lines between them allow."""
        positions = {self._positions[self._variant.categories[row].id] for row in rows}
        tops = sorted(at for at in positions if at - 1 not in positions)
        bottoms = sorted(at for at in positions if at + 1 not in positions)
        left, right = self._columns[0], self._columns[-1]
        return [xl_range(top, left, bottom, right) for top, bottom in zip(tops, bottoms, strict=True)]


class CardSums:
    def __init__(self, variant: Variant, positions: Mapping[str, int], columns: range) -> None:
        self._variant, self._positions = variant, positions
        self._card = _Cells(variant, positions, columns, has_a_limit=False)
        self._columns = [
            _Cells(variant, positions, range(at, at + 1), column.has_a_limit)
            for at, column in zip(columns, variant.columns, strict=True)
        ]
        self._is_blank = f"COUNTA({','.join(self._card.ranges(list(variant.rows.values())))})=0"

    def formula(self, line: Line, column: int) -> str | None:
        """Returns a line's formula, or None if it is written by hand. A blank card shows no sums, for printing."""
        worked_out = self._worked_out(line, self._columns[column])
        return worked_out and f'=IF({self._is_blank},"",{worked_out})'

    def _worked_out(self, line: Line, cells: _Cells) -> str | None:
        if isinstance(line.part, Bonus):
            return line.part.formula(self._variant.layout, cells)
        if isinstance(line.part, Award):
            return by_tiers(line.part.tiers, self._measured_by(line.part))
        if line.kind == "section":
            return cells.sum_of(self._variant.layout.sections[line.id])
        if line.kind == "category":
            return None
        return self._total() if line.id == "total" else self._award_total()

    def _total(self) -> str:
        layout = self._variant.layout
        added = [name for name in (*layout.sections, *layout.bonuses) if name in self._positions]
        terms = []
        for column, cells in zip(self._variant.columns, self._columns, strict=True):
            times = "" if column.multiplier == 1 else f"{column.multiplier}*"
            terms.append(f"{times}SUM({','.join(map(cells.of, added)) or 0})")
        return "+".join(terms)

    def _award_total(self) -> str:
        return f"SUM({','.join(self._card.of(award.id) for award in self._variant.awards)})"

    def _measured_by(self, award: Award) -> str:
        if award.measure == "points" and not award.categories:
            return self._card.of("total")
        rows = [self._variant.rows[category] for category in award.categories or self._variant.rows]
        return self._card.sum_of(rows) if award.measure == "points" else self._card.count_with_points(rows)
