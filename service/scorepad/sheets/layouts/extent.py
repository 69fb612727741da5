"""The rows and columns of one pad: its heads, its lines and its strips. A wide table is seen on its side."""

from collections.abc import Sequence

from scorepad.sheets.cells import is_a_header, is_ruled_line, is_wording, looks_like_an_entry
from scorepad.sheets.grid import Cell
from scorepad.sheets.labels.wording import SheetWording
from scorepad.sheets.layouts.halves import MOST_IN_A_HALF, find_lower_half, lines_of_half
from scorepad.sheets.layouts.label_runs import Run, fewest_marks
from scorepad.sheets.layouts.views import LOOK_ACROSS, SAMPLE, View, title_over
from scorepad.sheets.shares import HALF, SEVERAL, share
from scorepad.sheets.tables import Table

_MOST_HEADS = 6
_MOST_LEADING = 32
_MOST_WORDS_IN_A_LABEL = 4


class Extent:
    """The table around a run of labels, within these columns. `above` is the pad that it is stacked under."""

    def __init__(self, view: View, wording: SheetWording, run: Run, columns: range, above: "Extent | None") -> None:
        self._view, self._wording, self._run, self._columns = view, wording, run, columns
        self._labels, self._boxes = view.columns[run.column], set(run.rows)
        self._left = self._score_columns_on_the_left()
        self._scores = self._score_columns()
        self.last_box = run.rows[-1]
        self.end = len(view.rows)  # until a table is found below

        floor = above.last_box + 1 if above else 0
        # The labels over the first of several stacked pads tell a pad's heads from the foot of the one above.
        self._usual_heads: set[str] | None = above._usual_heads if above else None
        self._first_line = self._find_first_line(floor)
        self._heads = [] if view.turned else self._find_heads(floor, above)
        self.top = min(self._heads, default=self._first_line)
        if self._usual_heads is None:
            self._usual_heads = set(self._labels[self.top : run.rows[0]])
        self._shared_heads: list[int] = []
        if above and not any(map(self._over_scores, self._heads)):  # the header above stands over these scores too
            self._shared_heads = above._shared_heads or list(filter(above._over_scores, above._heads))

    def position(self) -> tuple[int, int]:
        return self.last_box, self._run.column

    def table(self) -> Table:
        view, tab, column, right_edge = self._view, self._view.tab, self._run.column, self._columns.stop
        body = range(self._first_line, self._find_end())
        rows = list(filter(self._is_line, body))
        while len(rows) > MOST_IN_A_HALF and self._is_a_footer(rows[-1]):
            rows.pop()
        half = find_lower_half(view, self._run, body, self._scores, right_edge)
        strips = self._strips(half or right_edge)
        lines = view.lines([(row, self._label(row)) for row in rows], strips)
        if half:
            both = [*lines, *lines_of_half(view, half, body, self._scores, strips, right_edge)]
            lines = [line for line in both if line.label.text or any(line.texts)]
        anchor = view.cell(self._run.rows[0], column)
        if view.turned:
            top, title = title_over(tab, column)
            taken = range(top, max(strips, default=column) + 1)
            return Table(tab.source, anchor, "wide", [], lines, taken, range(len(view.rows)), title, tab.unsaved)
        heads = view.lines([(row, self._label(row)) for row in [*self._shared_heads, *self._heads]], strips)
        title = next((head.label.text for head in reversed(heads) if head.label.text and not any(head.texts)), "")
        own_columns = range(self._columns.start if self._left else self._left_edge(), right_edge)
        return Table(
            tab.source, anchor, "pad", heads, lines, range(self.top, body.stop), own_columns, title, tab.unsaved
        )

    # Across

    def _score_columns(self) -> list[int]:
        """Returns the columns that hold scores, and not how to score. Of many, the first few stand for all."""
        right = range(self._run.column + 1, self._columns.stop)[:SAMPLE]
        return list(filter(self._holds_scores, right)) or self._left[-SAMPLE:] or list(right)

    def _score_columns_on_the_left(self) -> list[int]:
        has_more_on_the_right = any(any(self._view.right_of(row, self._run.column)) for row in self._run.rows[:SAMPLE])
        start = self._left_edge() if has_more_on_the_right else self._columns.start
        return list(filter(self._holds_scores, range(start, self._run.column)))

    def _left_edge(self) -> int:
        """Returns the first column after the nearest empty one on the left of the labels."""
        left = reversed(range(self._columns.start, self._run.column))
        rows = slice(max(self._run.rows[0] - 1, 0), self._run.rows[0] + SAMPLE)
        return next((column + 1 for column in left if not any(self._view.columns[column][rows])), self._columns.start)

    def _holds_scores(self, column: int) -> bool:
        texts = [text for row in self._run.rows[:SAMPLE] if (text := self._view.rows[row][column])]
        return share(texts, looks_like_an_entry) > HALF

    def _strips(self, right_edge: int) -> list[int]:
        view, column = self._view, self._run.column
        if view.turned and right_edge < len(view.columns):  # the next table's title is not this one's last row
            right_edge = max(title_over(view.tab, right_edge)[0], column + 1)
        between_the_sides = [view.nowhere] if self._left else []
        return [*self._left, *between_the_sides, *range(column + 1, right_edge)]

    def _over_scores(self, row: int) -> list[str]:
        cells = self._view.rows[row]
        return [cells[column] for column in self._scores if cells[column]]

    def _has_entries(self, row: int) -> bool:
        return share(self._over_scores(row), looks_like_an_entry) >= HALF

    def _label(self, row: int) -> Cell:
        """Returns a row's label. A merged one, or a title, stands further left, unless scores stand there."""
        column, cells = self._run.column, self._view.rows[row]
        if not cells[column] and not self._view.turned and not self._left:
            left = reversed(range(max(self._columns.start, column - LOOK_ACROSS), column))
            column = next((at for at in left if is_wording(cells[at])), column)
        return self._view.cell(row, column)

    # Upwards

    def _cells(self, row: int) -> Sequence[str]:
        return self._view.rows[row][self._columns.start : self._columns.stop][:SAMPLE]

    def _is_filled(self, row: int) -> bool:
        return not all(map(is_ruled_line, self._cells(row)))

    def _find_first_line(self, floor: int) -> int:
        """Returns the row where the lines start, since unknown labels may come before the first known one."""
        first = self._run.rows[0]
        for row in filter(self._is_filled, reversed(range(max(floor, first - _MOST_LEADING), first))):
            label = self._labels[row]
            if self._usual_heads is not None and label not in self._usual_heads:
                break
            is_scored = self._has_entries(row) and is_wording(label) and not self._wording.heading(label)
            if not self._view.turned and (not is_scored or row in self._run.titles):  # a wide table has only lines
                break
            first = row
        return first

    def _find_heads(self, floor: int, above: "Extent | None") -> list[int]:
        heads: list[int] = []
        for row in filter(self._is_filled, reversed(range(floor, self._first_line))):
            has_entries = self._has_entries(row) or (above is not None and above._has_entries(row))
            is_a_card = (
                not self._is_filled(row + 1) and sum(map(looks_like_an_entry, self._cells(row))) > MOST_IN_A_HALF
            )
            if len(heads) == _MOST_HEADS or is_a_card or (has_entries and not self._is_numbered_head(row, heads)):
                break
            heads.insert(0, row)
        return self._without_the_foot(heads, floor) if above else heads

    def _is_numbered_head(self, row: int, heads_below: Sequence[int]) -> bool:
        """Tells a head of numbers, like "Game, 1, 2", from the last row of whatever stands above the pad."""
        label = self._labels[row]
        heading = self._wording.heading(label)
        if self._usual_heads is not None:
            return (bool(label) or not heads_below) and label in self._usual_heads and heading != "passed_over"
        is_in_a_list = row > 0 and self._has_entries(row - 1) and not self._wording.heading(self._labels[row - 1])
        return bool(heading) or row in self._run.titles or not is_in_a_list

    def _without_the_foot(self, heads: list[int], floor: int) -> list[int]:
        """Returns the heads without the words that follow the pad above with no gap, unless they are the header."""
        if not heads or (heads[0] > floor and not self._is_filled(heads[0] - 1)):
            return heads
        after_gap = next((index for index, row in enumerate(heads) if row != heads[0] + index), 0)
        return heads[after_gap:] if any(map(self._over_scores, heads[after_gap:])) else heads

    # Downwards

    def _find_end(self) -> int:
        """Returns the row where something else starts: after the boxes, a gap and then another header."""
        own_headers = [self._over_scores(row) for row in [*self._shared_heads, *self._heads]]
        scored = sum(map(self._has_entries, range(self._first_line, self.last_box + 1)[:SAMPLE]))
        has_lower_boxes = not self._run.has_only_faces
        gap = None  # the first empty row since the last with anything over the scores
        for row in range(self.last_box + 1, self.end):
            texts = self._over_scores(row)
            if not texts:
                gap = row if gap is None and not self._is_filled(row) else gap
                continue
            heads_names = self._wording.heading(self._labels[row]) == "player"
            is_whole_card = has_lower_boxes or scored > MOST_IN_A_HALF or heads_names
            is_a_new_header = is_a_header(texts) and texts not in own_headers
            if gap is not None and is_whole_card and is_a_new_header and self._may_head_another_table(row):
                holds_our_names = not self._labels[row] and not any(map(self._over_scores, self._heads))
                return row + 1 if holds_our_names else gap
            gap, scored = None, scored + (not is_a_header(texts))
        return self.end

    def _may_head_another_table(self, row: int) -> bool:
        """Tells a header from a line of words on this card, like "Winner, yes, no"."""
        label, wording = self._labels[row], self._wording
        if self._view.turned:
            return not wording.is_label(label)
        boxes = sum(bool(wording.word(text).box) for text in self._cells(row) if text)
        return (
            not wording.is_label(label) or wording.heading(label) in ("player", "team") or boxes > fewest_marks(wording)
        )

    def _is_line(self, row: int) -> bool:
        """Tells whether a row is anything but a gap, a title, or a repeat of the header."""
        if row in self._boxes:
            return True
        if row in self._run.titles or not self._is_filled(row):
            return False
        texts = self._over_scores(row)
        if not texts or all(texts != self._over_scores(head) for head in self._heads):
            return True
        may_be_scores = self._has_entries(row) and len(set(texts)) < SEVERAL
        return may_be_scores or bool(self._wording.heading(self._labels[row]))

    def _is_a_footer(self, row: int) -> bool:
        stands_alone = not self._over_scores(row) and not self._is_filled(row - 1)
        return stands_alone and not self._view.turned and len(self._label(row).text.split()) > _MOST_WORDS_IN_A_LABEL
