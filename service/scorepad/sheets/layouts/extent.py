"""The rows and columns of one pad: its heads, its lines and its strips. A wide table is seen on its side."""

from collections.abc import Sequence

from scorepad.sheets.cells import is_ruled_line, is_wording, looks_like_an_entry
from scorepad.sheets.grid import Cell
from scorepad.sheets.labels.wording import Wording
from scorepad.sheets.layouts.label_runs import Run
from scorepad.sheets.layouts.views import LOOK_ACROSS, View, title_over
from scorepad.sheets.tables import Line, Table

_MOST_HEADS = 6
_MOST_LEADING = 16
_MOST_IN_A_HALF = 10  # the six faces and their sums
_FEWEST_IN_A_HALF = 4
_WORDS_IN_A_LABEL = 4
_SAMPLE = 40


class Extent:
    def __init__(self, view: View, wording: Wording, run: Run, columns: range, above: "Extent | None") -> None:
        self._view, self._wording, self._run, self._columns = view, wording, run, columns
        self._labels = view.columns[run.column]
        self._boxes = set(run.rows)
        self._scores = self._score_columns()
        self.last_box = run.rows[-1]
        self.end = len(view.rows)  # until a table is found below

        floor = above.last_box + 1 if above else 0
        # Those over the first of several stacked pads tell a pad's heads from the foot of the one above.
        self._usual: set[str] | None = above._usual if above else None
        self._first_line = self._find_first_line(floor)
        self._heads = [] if view.turned else self._find_heads(floor, above)
        self.top = min(self._heads, default=self._first_line)
        if self._usual is None:
            self._usual = set(self._labels[self.top : run.rows[0]])
        self._shared_heads: list[int] = []
        if above and not any(map(self._over_scores, self._heads)):  # the header above stands over these scores too
            self._shared_heads = above._shared_heads or list(filter(above._over_scores, above._heads))

    def position(self) -> tuple[int, int]:
        return self.last_box, self._run.column

    def table(self) -> Table:
        view, column = self._view, self._run.column
        end = self._find_end()
        rows = list(filter(self._is_line, range(self._first_line, end)))
        while len(rows) > _MOST_IN_A_HALF and self._is_a_footer(rows[-1]):
            rows.pop()
        half = self._lower_half(range(self._first_line, end))
        strips = self._strips(half or self._columns.stop)
        lines = view.lines([(row, self._label(row)) for row in rows], strips)
        if half:
            lines = [line for line in lines if line.label.text or any(line.texts)]
            lines += self._lines_of_half(half, range(self._first_line, end), strips)
        heads = view.lines([(row, self._label(row)) for row in [*self._shared_heads, *self._heads]], strips)
        anchor = view.cell(self._run.rows[0], column)
        tab = view.tab
        if view.turned:
            top, title = title_over(tab, column)
            taken = range(top, strips[-1] + 1 if strips else column + 1)
            return Table(tab.source, anchor, "wide", [], lines, taken, title, tab.unsaved)
        titles = [head.label.text for head in heads if head.label.text and not any(head.texts)]
        title = titles[-1] if titles else ""
        return Table(tab.source, anchor, "pad", heads, lines, range(self.top, end), title, tab.unsaved)

    # Across

    def _score_columns(self) -> list[int]:
        """Those that hold scores, as opposed to saying how to score. Of many, the first few stand for all."""
        column = self._run.column
        right = range(column + 1, self._columns.stop)
        left = range(max(self._columns.start, column - _SAMPLE), column)
        found = list(filter(self._holds_scores, right[:_SAMPLE])) or list(filter(self._holds_scores, left))
        return found or list(right[:_SAMPLE])

    def _holds_scores(self, column: int) -> bool:
        texts = [text for row in self._run.rows[:_SAMPLE] if (text := self._view.rows[row][column])]
        return 2 * sum(map(looks_like_an_entry, texts)) > len(texts)

    def _strips(self, right: int) -> list[int]:
        column = self._run.column
        if self._view.turned and right < len(self._view.columns):  # the next table's title is not this one's last row
            right = max(title_over(self._view.tab, right)[0], column + 1)
        left = list(filter(self._holds_scores, range(self._columns.start, column)))
        nowhere = [len(self._view.columns)] * bool(left)  # an empty strip keeps the two sides apart
        return [*left, *nowhere, *range(column + 1, right)]

    def _over_scores(self, row: int) -> list[str]:
        cells = self._view.rows[row]
        return [cells[column] for column in self._scores if cells[column]]

    def _has_entries(self, row: int) -> bool:
        texts = self._over_scores(row)
        return bool(texts) and 2 * sum(map(looks_like_an_entry, texts)) >= len(texts)

    def _label(self, row: int) -> Cell:
        """A label that is merged over two columns, and a title, stand further left."""
        column, cells = self._run.column, self._view.rows[row]
        if not cells[column] and not self._view.turned:
            left = range(column - 1, max(self._columns.start, column - LOOK_ACROSS) - 1, -1)
            column = next((at for at in left if at not in self._scores and is_wording(cells[at])), column)
        return self._view.cell(row, column)

    # Upwards

    def _is_filled(self, row: int) -> bool:
        return not all(map(is_ruled_line, self._view.rows[row][self._columns.start : self._columns.stop][:_SAMPLE]))

    def _find_first_line(self, floor: int) -> int:
        """Lines with unknown labels may come before the first known one. A wide table has no heads, only lines."""
        first = self._run.rows[0]
        for row in filter(self._is_filled, range(first - 1, max(floor, first - 2 * _MOST_LEADING) - 1, -1)):
            label = self._labels[row]
            if self._usual is not None and label not in self._usual:
                break
            is_scored = self._has_entries(row) and is_wording(label) and not self._wording.heading(label)
            if not self._view.turned and (not is_scored or row in self._run.titles):
                break
            first = row
        return first

    def _find_heads(self, floor: int, above: "Extent | None") -> list[int]:
        heads: list[int] = []
        for row in filter(self._is_filled, range(self._first_line - 1, floor - 1, -1)):
            has_entries = self._has_entries(row) or (above is not None and above._has_entries(row))
            if len(heads) == _MOST_HEADS or (has_entries and not self._is_numbered_head(row, heads)):
                break
            heads.insert(0, row)
        return self._without_the_foot(heads, floor) if above else heads

    def _is_numbered_head(self, row: int, heads_below: Sequence[int]) -> bool:
        label = self._labels[row]
        heading = self._wording.heading(label)
        if self._usual is not None:
            return (bool(label) or not heads_below) and label in self._usual and heading != "passed_over"
        is_in_a_list = row > 0 and self._has_entries(row - 1) and not self._wording.heading(self._labels[row - 1])
        return bool(heading) or row in self._run.titles or not is_in_a_list

    def _without_the_foot(self, heads: list[int], floor: int) -> list[int]:
        """Words that follow the pad above without a gap are its foot, unless they are the only header."""
        if not heads or (heads[0] > floor and not self._is_filled(heads[0] - 1)):
            return heads
        after_gap = next((index for index, row in enumerate(heads) if row != heads[0] + index), 0)
        return heads[after_gap:] if any(map(self._over_scores, heads[after_gap:])) else heads

    # Downwards

    def _find_end(self) -> int:
        """Below the boxes, a gap and then another header start something else."""
        headers = [self._over_scores(row) for row in [*self._shared_heads, *self._heads]]
        scored = sum(map(self._has_entries, range(self._first_line, min(self.last_box + 1, self._first_line + 20))))
        has_both_halves = self._run.faces < len(self._run.marks)
        gap = None  # the first empty row since the last with anything over the scores
        for row in range(self.last_box + 1, self.end):
            texts = self._over_scores(row)
            if not texts:
                gap = row if gap is None and not self._is_filled(row) else gap
                continue
            is_header = any(map(is_wording, texts)) and not any(map(looks_like_an_entry, texts))
            is_another = is_header and texts not in headers and not self._is_known_line(self._labels[row])
            if gap is not None and is_another and (has_both_halves or scored > _MOST_IN_A_HALF):
                return gap if self._labels[row] or any(map(self._over_scores, self._heads)) else row + 1
            gap, scored = None, scored + (not is_header)
        return self.end

    def _is_known_line(self, label: str) -> bool:
        heading = self._wording.heading(label)
        return self._wording.is_label(label) and (self._view.turned or heading not in ("player", "team"))

    def _is_line(self, row: int) -> bool:
        """Anything but a gap, a title, or a repeat of the header."""
        if row in self._boxes:
            return True
        if row in self._run.titles or not self._is_filled(row):
            return False
        texts = self._over_scores(row)
        is_header = any(texts == self._over_scores(head) for head in self._heads if self._is_header(head))
        return not (texts and is_header and not self._wording.heading(self._labels[row]))

    def _is_a_footer(self, row: int) -> bool:
        stands_alone = not self._over_scores(row) and not self._is_filled(row - 1)
        return stands_alone and not self._view.turned and len(self._label(row).text.split()) > _WORDS_IN_A_LABEL

    def _is_header(self, head: int) -> bool:
        return not self._has_entries(head) or len(set(self._over_scores(head))) > 2

    # A card whose lower half stands beside its upper one

    def _lower_half(self, rows: range) -> int | None:
        """The column of its labels."""
        if self._run.faces < len(self._run.marks) or self._scores[:1] <= [self._run.column]:
            return None
        scored = (
            row for row in rows if self._labels[row] and looks_like_an_entry(self._view.rows[row][self._scores[0]])
        )
        if sum(1 for _ in scored) > _MOST_IN_A_HALF:
            return None
        for column in range(self._scores[0] + 1, self._columns.stop)[:_SAMPLE]:
            labels = {self._view.rows[row][column] for row in rows[:_SAMPLE]}
            if sum(is_wording(label) and not looks_like_an_entry(label) for label in labels) >= _FEWEST_IN_A_HALF:
                return column if any(score > column for score in self._scores) else None
        return None

    def _lines_of_half(self, half: int, rows: range, strips: Sequence[int]) -> list[Line]:
        shift = min(score for score in self._scores if score > half) - self._scores[0]
        columns = [strip + shift if strip + shift < self._columns.stop else len(self._view.columns) for strip in strips]
        lines = self._view.lines([(row, self._view.cell(row, half)) for row in rows], columns)
        return [line for line in lines if line.label.text or any(line.texts)]
