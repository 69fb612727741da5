"""One player's card as it stands in a table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorepad.sheets.cells import are_ticks, looks_like_dice, with_dice
from scorepad.sheets.grid import Cell
from scorepad.sheets.tables import NO_ROW, Table, TableLine


class CardStrip(NamedTuple):
    """A strip of a card. It has no column if the labels name the columns, or if it adds them up."""

    strip: int
    column: int | None
    spill: Sequence[int] = ()  # the strips beside it, where a player's column is several cells wide
    adds_up: bool = False

    def cell(self, line: TableLine) -> Cell:
        cell = line.cell(self.strip)
        for other in self.spill:
            cell = _joined(cell, line.cell(other))
        return cell


class Occasion(NamedTuple):
    """All that names a card's game."""

    ids: tuple[str, ...] = ()
    date: str = ""
    title: str = ""


class WrittenCard(NamedTuple):
    table: Table
    parts: list[CardStrip]
    anchor: Cell  # the player's name, or else where the card starts
    player: str | None = None
    team: str | None = None
    occasion: Occasion = Occasion()
    keys: Sequence[TableLine] = ()  # the lines that name its player, team, game and columns
    after_gap: bool = False
    is_wrecked: bool = False  # several entries cannot stand in their boxes

    @property
    def name_as_written(self) -> str | None:
        """`player` is who the organiser says that this is."""
        return None if self.player is None else self.anchor.text

    def cells(self, line: TableLine) -> Iterator[Cell]:
        return (part.cell(line) for part in self.parts if line.rows[part.strip] != NO_ROW)


def _joined(cell: Cell, beside: Cell) -> Cell:
    if not cell.text:
        return beside if beside.text else cell
    if are_ticks(cell.text) and are_ticks(beside.text):
        return cell._replace(text=cell.text + beside.text)
    if looks_like_dice(beside.text):
        return cell._replace(text=with_dice(cell.text, beside.text))
    if looks_like_dice(cell.text) and beside.text:
        return beside._replace(text=with_dice(beside.text, cell.text))
    return cell
