"""The numbers that stand on a card, in a line that was not read, must have a reason to be passed over."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from scorepad.english import quote
from scorepad.labels.names import identity
from scorepad.sheets.auditing import CheckedCard
from scorepad.sheets.cells import holds_something, read_sum
from scorepad.sheets.check.ledger import ANYONE, Ledger, Player, lines_before_the_boxes
from scorepad.sheets.check.totals import is_near, total_differs
from scorepad.sheets.finished import ReadTable
from scorepad.sheets.grid import Cell
from scorepad.sheets.labels.vocabulary import boxes_in
from scorepad.sheets.labels.wording import LEFT_OUT, SCORE_HEADINGS
from scorepad.sheets.notes import Note, doubt, label_doubt
from scorepad.sheets.shares import HALF, share
from scorepad.sheets.tables import TableLine

_MOST_AFTER_A_TOTAL = 5  # more lines than this may be another card
_UNSAVED = "This formula has no saved value, or an error, so it was read as blank. Open the file and save it again."


class _Written(NamedTuple):
    card: CheckedCard
    cell: Cell

    @property
    def number(self) -> int | None:
        return read_sum(self.cell.text.rstrip("."))


def unexplained_lines(ledger: Ledger) -> Iterator[Note]:
    ranks = {
        id(card): rank for game in ledger.games for card, rank in zip(game.cards, game.standings.ranks, strict=True)
    }
    for read in ledger.tables:
        if ledger.cards[read.table] and ledger.unused[read.table.source]:
            yield from _LineCheck(ledger, read, ranks).doubts()
        if read.table.unsaved:
            yield from _unsaved_values(read)


class _LineCheck:
    """Seeks a reason for each line of one table that was not read. `ranks` are by the identity of each card."""

    def __init__(self, ledger: Ledger, read: ReadTable, ranks: dict[int, int]) -> None:
        self._ledger, self._read, self._ranks = ledger, read, ranks
        self._cards, self._wording = ledger.cards[read.table], ledger.wording

    def doubts(self) -> Iterator[Note]:
        table, meanings = self._read.table, self._read.meanings
        keys = set(map(id, self._cards[0].written.keys))
        leading = set(map(id, lines_before_the_boxes(self._read)))
        end, after_the_total = self._end_of_the_card(), 0
        unread = [(index, line) for index, line in enumerate(table.lines) if meanings[index] is None]
        for index, line in [*((-1, head) for head in table.heads), *unread]:
            label = line.label.text
            if id(line) in keys or self._wording.heading(label) == LEFT_OUT:
                continue
            written = [_Written(card, cell) for card in self._cards for cell in card.written.cells(line) if cell.text]
            is_a_players_result = bool(label) and identity(label) in self._ledger.players  # which is compared as one
            if is_a_players_result or not any(holds_something(each.cell.text) for each in written):
                continue
            follows_the_total = index > end and bool(label) and after_the_total < _MOST_AFTER_A_TOTAL
            may_be_results = not follows_the_total or self._wording.is_an_occasion(label)
            if may_be_results and share(written, self._is_a_result) >= HALF:
                yield from self._differing(written)
            elif follows_the_total:
                after_the_total += 1
            elif not (self._is_no_score(label, written) or (id(line) in leading and _names_cards(written))):
                yield self._unexplained(line)

    def _end_of_the_card(self) -> int:
        """Returns the line of a total that matches, or of the last box if that comes later."""
        matching = (
            written.line
            for card in self._cards
            if card.has_the_right_total or (card.written_total and not card.as_counted)
            for written in card.draft.sums
            if written.value == card.written_total
        )
        return max(next(matching, len(self._read.meanings)), *boxes_in(self._read.meanings))

    def _is_no_score(self, label: str, written: Sequence[_Written]) -> bool:
        """Tells whether the line holds the ranks, mostly words, or what its label says, like "Time"."""
        counted = [each for each in written if each.card.result.valid]
        if (
            len(written) > 1
            and all(each.number == self._ranks[id(each.card)] for each in counted)
            and _are_places(written)
        ):
            return True
        if share(written, lambda each: holds_something(each.cell.text) or each.number == 0) < HALF:
            return True
        may_be_totals = all(is_near(each.number or 0, each.card.result.totals.total) for each in written)
        return self._wording.heading(label) not in SCORE_HEADINGS and not may_be_totals

    def _player(self, written: _Written) -> Player:
        return self._ledger.players[identity(written.card.written.player or ANYONE)]

    def _is_a_result(self, written: _Written) -> bool:
        return written.number in self._player(written).results

    def _differing(self, written: Sequence[_Written]) -> Iterator[Note]:
        for each in written:
            player = self._player(each)
            if not player.is_faulted and not self._is_a_result(each):
                yield total_differs(self._read.table.source, each.cell, player.name, player.nearest(each.number or 0))

    def _unexplained(self, line: TableLine) -> Note:
        subject = (
            f"the numbers of {quote(line.label.text)}" if line.label.text else "these numbers, which have no label"
        )
        detail = f"Nothing explains {subject}, so they were left out. Say what they are, or to pass them over."
        return label_doubt("unexplained_line", detail, self._read.table.source, line.label)


def _are_places(written: Sequence[_Written]) -> bool:
    return all(each.number is not None and 1 <= each.number <= len(written) for each in written)


def _names_cards(written: Sequence[_Written]) -> bool:
    """Tells whether a line holds one number for all cards, one for each player, or the numbers of rows or seats."""
    players = [each.card.written.player for each in written]
    by_player = {(each.card.written.player, each.cell.text) for each in written}
    numbers = [each.number or 0 for each in written]
    return (
        len(set(numbers)) == 1
        or len(by_player) == len(set(players)) < len(players)
        or all(after in (1, before, before + 1) for before, after in pairwise(numbers))
    )


def _unsaved_values(read: ReadTable) -> Iterator[Note]:
    """Yields a doubt for each box or name without a value. A sum without one is only left unchecked."""
    table, heading = read.table, read.vocabulary.wording.heading
    lines = [
        line
        for line, meaning in zip(table.lines, read.meanings, strict=True)
        if (meaning and meaning.kind in ("category", "extra")) or heading(line.label.text) == "player"
    ]
    for line in (*table.heads, *lines):
        for cell in map(line.cell, table.strips):
            if not cell.text and (cell.row, cell.column) in table.unsaved:
                yield doubt("unsaved_value", _UNSAVED, table.source, cell)
