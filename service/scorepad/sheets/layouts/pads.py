"""Categories down the rows, and a column for each player. Pads may be stacked or stand side by side."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator

from scorepad.sheets.cells import is_ruled_line, is_wording, looks_like_an_entry
from scorepad.sheets.grid import Cell, Tab
from scorepad.sheets.labels.vocabulary import Vocabulary
from scorepad.sheets.layouts.label_runs import Run, find_runs
from scorepad.sheets.tables import Slot, Table, WrittenCard


def find_pads(tab: Tab, vocabulary: Vocabulary) -> Iterator[Table]:
    pads: list[_Pad] = []
    lowest: dict[int, _Pad] = {}  # by column, the last pad so far that covers it
    for run, right in _with_right_edges(tab, list(find_runs(tab, vocabulary))):
        covered = range(run.column, right)
        over = {lowest[column] for column in covered if column in lowest and lowest[column].last_box < run.rows[0]}
        pad = _Pad(tab, vocabulary, run, right, max(over, key=_Pad.position, default=None))
        for upper in over:
            upper.end = min(upper.end, pad.top)
        lowest |= dict.fromkeys(covered, pad)
        pads.append(pad)
    return map(_Pad.table, pads)


def _with_right_edges(tab: Tab, runs: list[Run]) -> Iterator[tuple[Run, int]]:
    """From the top down. A pad reaches to the labels of the next one beside it."""
    label_columns = defaultdict(list)
    for run in runs:
        for row in run.rows:
            label_columns[row].append(run.column)
    for run in sorted(runs, key=lambda run: run.rows[0]):
        neighbours = ((columns := label_columns[row], bisect(columns, run.column)) for row in run.rows)
        right = min((columns[at] for columns, at in neighbours if at < len(columns)), default=len(tab.rows[0]))
        if right > run.column + 1:  # else the labels stand twice, as in two languages
            yield run, right


class _Pad:
    def __init__(self, tab: Tab, vocabulary: Vocabulary, run: Run, right: int, above: "_Pad | None") -> None:
        self._tab, self._run = tab, run
        self._vocabulary = vocabulary
        self._columns = range(run.column + 1, right)
        self._scores = [column for column in self._columns if self._holds_scores(column)] or list(self._columns)
        self.last_box = run.rows[-1]
        self.end = len(tab.rows)  # until a pad is found below

        upwards = range(run.rows[0] - 1, above.last_box if above else -1, -1)
        self._headings = (
            next(filter(self._names_columns, upwards), None) if len(vocabulary.variant.columns) > 1 else None
        )
        upwards = range((self._headings if self._headings is not None else run.rows[0]) - 1, upwards.stop, -1)
        self._names = next(filter(self._names_players, upwards), None)
        if self._names is None:
            self._names = next(filter(self._numbers_players, upwards[:2]), None)

        header_rows = [row for row in (self._names, self._headings) if row is not None]
        self.top = min(header_rows, default=run.rows[0])
        self._first_line = max(header_rows, default=run.rows[0] - 1) + 1
        if above and not header_rows:  # the header of the pad above stands over these scores too
            self._names, self._headings = above._names, above._headings

    def position(self) -> tuple[int, int]:
        return self.last_box, self._run.column

    def table(self) -> Table:
        end = next(filter(self._starts_something_else, range(self.last_box + 1, self.end)), self.end)
        boxes = set(self._run.rows)
        lines = [row for row in range(self._first_line, end) if row in boxes or self._is_other_line(row)]
        labels = [self._label(row) for row in lines]
        cards = []
        named = any(map(self._player, self._scores))
        next_column = None
        for columns in self._columns_by_card():
            slots = [
                Slot(label, self._tab.cell(row, column), self._text(self._headings, column))
                for column in columns
                for label, row in enumerate(lines)
            ]
            player = self._player(columns[0])
            if player or any(slot.cell.text for slot in slots):
                anchor = self._tab.cell(self._names if player and self._names is not None else self.top, columns[0])
                apart = (named and not player) or next_column not in (None, columns[0])
                cards.append(WrittenCard(player, None, anchor, slots, apart))
                next_column = columns[-1] + 1
        anchor = self._tab.cell(self._run.rows[0], self._run.column)
        return Table(self._tab.name, anchor, labels, cards, range(self.top, end))

    def _text(self, row: int | None, column: int) -> str:
        return "" if row is None else self._tab.rows[row][column]

    def _player(self, column: int) -> str | None:
        name = self._text(self._names, column)
        return name if name and self._vocabulary.header_kind(name) != "score" else None

    def _over_scores(self, row: int | None) -> list[str]:
        return [text for column in self._scores if (text := self._text(row, column))]

    def _holds_scores(self, column: int) -> bool:
        """As opposed to a column that says how to score."""
        texts = [text for row in self._run.rows if (text := self._text(row, column))]
        return 2 * sum(map(looks_like_an_entry, texts)) > len(texts)

    def _names_columns(self, row: int) -> bool:
        texts = self._over_scores(row)
        return 2 * sum(self._vocabulary.column(text) is not None for text in texts) > len(texts)

    def _names_players(self, row: int) -> bool:
        if self._vocabulary.header_kind(self._text(row, self._run.column)) == "passed_over":
            return False
        names = [
            text
            for text in self._over_scores(row)
            if is_wording(text) and self._vocabulary.header_kind(text) != "score"
        ]
        is_sum = self._vocabulary.candidates(self._text(row, self._run.column)) and all(map(looks_like_an_entry, names))
        return bool(names) and not is_sum

    def _numbers_players(self, row: int) -> bool:
        """A header of numbers or dates, for want of one with names."""
        corner = self._text(row, self._run.column)
        is_corner = not corner or self._vocabulary.header_kind(corner) in ("game", "round", "player", "category")
        return is_corner and any(self._vocabulary.header_kind(text) != "score" for text in self._over_scores(row))

    def _starts_something_else(self, row: int) -> bool:
        """Below the boxes, a gap and then another header."""
        texts = self._over_scores(row)
        is_header = not any(map(looks_like_an_entry, texts)) and not self._vocabulary.candidates(self._label(row).text)
        after_gap = not any(self._tab.rows[row - 1][self._run.column : self._columns.stop])
        return after_gap and is_header and self._names_players(row) and texts != self._over_scores(self._names)

    def _is_other_line(self, row: int) -> bool:
        """Anything but a title, a repeat of the header, or a divider. A blank line of sums still has its place."""
        label, texts = self._label(row).text, self._over_scores(row)
        meanings = self._vocabulary.candidates(label)
        if not texts:
            return bool(meanings) and meanings[0].kind != "category"
        is_title = bool(meanings) and meanings[0].kind == "category"
        is_header = texts in (self._over_scores(self._names), self._over_scores(self._headings))
        is_header |= all(self._vocabulary.header_kind(text) == "score" for text in texts)
        return not (is_title or is_header or all(map(is_ruled_line, [label, *texts])))

    def _label(self, row: int) -> Cell:
        """A label that is merged over two columns stands in the left one."""
        column = self._run.column
        if column and not self._text(row, column) and self._vocabulary.candidates(self._text(row, column - 1)):
            column -= 1
        return self._tab.cell(row, column)

    def _columns_by_card(self) -> list[list[int]]:
        """With several columns a player, a name covers the blank cells to its right."""
        cards: list[list[int]] = []
        headings: set[str] = set()
        for column in self._columns:
            name, heading = self._text(self._names, column), self._text(self._headings, column)
            same_player = bool(cards) and name in ("", self._text(self._names, cards[-1][0]))
            if not (same_player and heading and heading not in headings):
                cards.append([])
                headings = set()
            cards[-1].append(column)
            headings.add(heading)
        return cards
