"""A table of scorecards, the same for every layout. Its labels are still text, so any variant can read it."""

from typing import NamedTuple

from scorepad.sheets.grid import Cell


class Slot(NamedTuple):
    """One cell of a card, perhaps empty."""

    label: int  # an index into the table's labels
    cell: Cell
    column: str = ""  # the heading above it, on a pad of several columns


class WrittenCard(NamedTuple):
    player: str | None
    game: str | None
    anchor: Cell  # the player's name, or else where the card starts
    slots: list[Slot]
    stands_apart: bool = False  # on a pad: it has no name where others do, or an empty column comes before it


class Table(NamedTuple):
    tab: str
    anchor: Cell
    labels: list[Cell]
    cards: list[WrittenCard]
    rows: range  # those of the tab's used range that it takes up

    @property
    def label_texts(self) -> tuple[str, ...]:
        return tuple([label.text for label in self.labels])


class Ignored(NamedTuple):
    tab: str
    cell: Cell | None
    reason: str
