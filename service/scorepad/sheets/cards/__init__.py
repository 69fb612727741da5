"""A table's cards, once it is known which lines are boxes: which strips are cards, whose, and in which game."""

from scorepad.sheets.cards.assembly import Cards, find_cards
from scorepad.sheets.cards.written import WrittenCard

__all__ = ["Cards", "WrittenCard", "find_cards"]
