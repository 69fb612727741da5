"""Numbers that stand beside the labels of boxes, and are in no card, must have a reason to be passed over."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from scorepad.english import quote
from scorepad.sheets.cells import holds_something, read_sum
from scorepad.sheets.check.ledger import Ledger, lines_before_the_boxes
from scorepad.sheets.finished import ReadTable
from scorepad.sheets.grid import Cell, RowAndColumn, Tab
from scorepad.sheets.labels.vocabulary import boxes_in
from scorepad.sheets.labels.wording import LEFT_OUT
from scorepad.sheets.notes import Note, label_doubt
from scorepad.sheets.shares import HALF, SEVERAL
from scorepad.sheets.statistics import SeasonSums
from scorepad.sheets.strips import Reason, Strips
from scorepad.sheets.tables import Table

_REACH = 3  # how far a label may stand from its first number
_SETTLE = "If they are no card, say to pass them over."


def skipped_cards(ledger: Ledger) -> Iterator[Note]:
    season = SeasonSums([card.draft for game in ledger.games for card in game.cards])
    tables_on = defaultdict(list)
    for read in ledger.tables:
        tables_on[read.table.source].append(read.table)
        if ledger.unused[read.table.source]:
            yield from _in_a_table(ledger, read, season)
    for tab in ledger.tabs:
        if ledger.unused[tab.source]:
            yield from _outside_the_tables(ledger, tab, tables_on[tab.source])


def _in_a_table(ledger: Ledger, read: ReadTable, season: SeasonSums) -> Iterator[Note]:
    table, vocabulary, meanings = read
    others = set(table.strips).difference(ledger.strips_read(table))
    with_numbers = [
        strip for strip in sorted(others) if any(holds_something(line.texts[strip]) for line in table.lines)
    ]
    if not with_numbers or ledger.wording.heading(table.anchor.text) == LEFT_OUT:
        return
    if not boxes_in(meanings):
        detail = f"These numbers start as a scorecard does, but fit no game, and were left out. {_SETTLE}"
        yield label_doubt("card_skipped", detail, table.source, table.anchor, reason="fits_no_game")
        return
    strips = Strips(table, vocabulary, meanings, lines_before_the_boxes(read))
    for strip in with_numbers:
        if not _is_no_card(ledger, read, strips, strip, season):
            name = strips.names[strip]
            subject = f"The numbers of {quote(name.text)}" if name else "These numbers"
            detail = f"{subject} may be a scorecard, but were left out. {_SETTLE}"
            yield label_doubt("card_skipped", detail, table.source, strips.anchor(strip), reason="may_be_a_card")


def _is_no_card(ledger: Ledger, read: ReadTable, strips: Strips, strip: int, season: SeasonSums) -> bool:
    reason, counts, name = strips.why_no_card(strip), strips.counts[strip], strips.names[strip]
    variant = read.vocabulary.variant
    if reason in (Reason.NO_ENTRIES, Reason.ONLY_ZEROS, Reason.TEXT):
        return not _has_a_total_of_its_own(ledger, read, strips, strip)
    if reason is Reason.NO_PLAYER:
        return counts.possible < len(strips.boxes)
    if reason not in (None, Reason.HEADED_AS_SUMS):
        return True
    if counts.filled < HALF * len(variant.categories) and counts.is_wrecked:  # too short for a card, and no part of one
        return True
    points: dict[str, int] = defaultdict(int)
    for (_, row), number in zip(strips.boxes, strips.numbers(strip), strict=True):
        points[variant.categories[row].id] += number
    return counts.is_wrecked and season.explain(name.text if name else None, points)


def _has_a_total_of_its_own(ledger: Ledger, read: ReadTable, strips: Strips, strip: int) -> bool:
    """Tells whether a strip without scores has a total that is no card's, nor the sum of theirs."""
    if strips.heading(strip) or any(
        part.strip == strip for card in ledger.cards[read.table] for part in card.written.parts
    ):
        return False
    totals = [card.result.totals.total for card in ledger.cards[read.table]]
    lines = (
        line
        for line, meaning in zip(read.table.lines, read.meanings, strict=True)
        if meaning and meaning.kind == "total"
    )
    return any(read_sum(line.texts[strip]) not in (None, 0, sum(totals), *totals) for line in lines)


def _outside_the_tables(ledger: Ledger, tab: Tab, tables: Sequence[Table]) -> Iterator[Note]:
    """Yields a doubt for each run of known labels, down a column or across a row, whose numbers are in no table."""
    lines = [line for table in tables for line in (*table.heads, *table.lines)]
    in_a_table = {place for line in lines for place in zip(line.rows, line.columns, strict=True)}
    used, own_labels = ledger.used[tab.source], {line.label for line in lines}
    # A box that was read has its label on its row, in one of these columns. More numbers there describe the turn.
    rows_read, label_columns = {row for row, _ in used}, {label.column for label in own_labels}
    runs: dict[tuple[str, int], list[Cell]] = defaultdict(list)
    for cell in (cell for cell in ledger.unused[tab.source] if cell.place not in in_a_table):
        left, above = _text_before(tab, cell, (0, 1), used), _text_before(tab, cell, (1, 0), used)
        if left and not (left.row in rows_read and left.column in label_columns):
            runs["column", left.column].append(left)
        if above:
            runs["row", above.row].append(above)
    for texts in runs.values():
        labels = [text for text in texts if text not in own_labels and ledger.is_a_box_label(text.text)]
        is_passed_over = any(ledger.wording.heading(text.text) == LEFT_OUT for text in texts)
        if len({label.text for label in labels}) > SEVERAL and not is_passed_over:
            detail = f"The numbers by {quote(labels[0].text)} and the labels after it were left out. {_SETTLE}"
            yield label_doubt("card_skipped", detail, tab.source, labels[0], reason="outside_tables")


def _text_before(tab: Tab, cell: Cell, step: RowAndColumn, used: set[RowAndColumn]) -> Cell | None:
    """Returns the nearest cell with anything in it, going against this step, if that is no number and was not read."""
    for distance in range(1, _REACH + 1):
        row, column = cell.row - distance * step[0], cell.column - distance * step[1]
        if text := tab.text_at(row, column):
            return None if (row, column) in used or holds_something(text) else Cell(text, row, column)
    return None
