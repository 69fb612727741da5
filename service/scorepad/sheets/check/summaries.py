"""A total that stands apart from its card, beside or under a player's name, is compared too.

Player  Wins  Points
North   2     536
South   1     437
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from scorepad.labels.names import identity
from scorepad.sheets.cells import is_wording, read_sum
from scorepad.sheets.check.ledger import ANYONE, Ledger, Player
from scorepad.sheets.check.totals import LEAST_TOTAL, is_near, total_differs
from scorepad.sheets.grid import Cell, RowAndColumn, Tab
from scorepad.sheets.labels.wording import LEFT_OUT
from scorepad.sheets.notes import Note
from scorepad.sheets.shares import HALF


class _WrittenFigure(NamedTuple):
    cell: Cell
    number: int
    player: Player
    heading: str  # of its column, or of its row


class _Labelled(NamedTuple):
    """A number, with the latest words in its row and in its column since a cell that was read."""

    cell: Cell
    before: str
    above: str
    name: Player | None  # the latest name in its row
    under: Player | None  # the one that `above` names


def differing_totals(ledger: Ledger) -> Iterator[Note]:
    for tab in ledger.tabs if ledger.games else ():
        for claims in _claims(ledger, tab):
            judged = [claim for claim in claims if not claim.player.is_faulted]
            wrong = [claim for claim in judged if not claim.player.has_the_sum(claim.number)]
            are_totals = len(wrong) <= HALF * len(judged)
            for cell, number, player, heading in wrong:
                may_be_one = ledger.wording.is_sum(heading) or not player.has_own_totals
                if are_totals or (may_be_one and is_near(number, player.nearest(number))):
                    yield total_differs(tab.source, cell, player.name, player.nearest(number))


def _claims(ledger: Ledger, tab: Tab) -> list[list[_WrittenFigure]]:
    """Returns the numbers that follow a name in their row, or stand under one, by the column or row that they share."""
    numbers = {cell.place for cell in ledger.unused[tab.source] if (read_sum(cell.text) or 0) >= LEAST_TOTAL}
    if not numbers:
        return []
    wording, rows_read = ledger.wording, {row for row, _ in ledger.used[tab.source]}
    claims: dict[object, list[_WrittenFigure]] = defaultdict(list)
    for cell, before, above, name, under in _labelled(ledger, tab, numbers, rows_read):
        group: object
        if name:
            group, player, heading = ("column", cell.column, above), name, above
        elif under:
            group, player, heading = ("row", cell.row), under, before
        elif wording.is_sum(before) and cell.row not in rows_read and not ledger.players[ANYONE].has_own_totals:
            group, player, heading = cell, ledger.players[ANYONE], before
        else:
            continue
        if not ledger.is_a_box_label(heading) and LEFT_OUT not in map(wording.heading, (before, above)):
            claims[group].append(_WrittenFigure(cell, read_sum(cell.text) or 0, player, heading))
    return list(claims.values())


def _labelled(ledger: Ledger, tab: Tab, numbers: set[RowAndColumn], rows_read: set[int]) -> Iterator[_Labelled]:
    used = ledger.used[tab.source]
    columns_of_names = {card.written.anchor.column for card in ledger.cards_on[tab.source]}
    words = {text: _player_in(text, ledger) for text in set(chain.from_iterable(tab.rows)) if is_wording(text)}
    above: dict[int, str] = {}
    for row, texts in enumerate(tab.rows, start=tab.top):
        before, name = "", None
        for column, text in enumerate(texts, start=tab.left):
            if (row, column) in used:
                before, name, above[column] = "", None, ""
            elif (row, column) in numbers:
                heading = above.get(column, "")
                yield _Labelled(Cell(text, row, column), before, heading, name, words.get(heading))
            elif text in words:
                before = above[column] = text
                heads_a_card = row in rows_read and column in columns_of_names
                name = name if heads_a_card else words[text] or name


def _player_in(text: str, ledger: Ledger) -> Player | None:
    """Returns the player that a text names, alone or with a word for a sum, as in "North total"."""
    words = text.replace("_", " ").replace("'s ", " ").rstrip(":").split()
    names = [text, " ".join(words)]
    if len(words) > 1:
        ends = [(words[-1], words[:-1]), (words[0], words[1:])]
        names += [" ".join(rest) for end, rest in ends if ledger.wording.is_sum(end)]
    return next((ledger.players[key] for key in map(identity, names) if key != ANYONE and key in ledger.players), None)
