"""Finding the tables on a tab, whatever the game: pads, a card on each row (wide), or a box on each row (long)."""

from scorepad.sheets.layouts.search import find_tables

__all__ = ["find_tables"]
