"""A table's cards, once it is known which lines are boxes: which strips are cards, whose, and in which game."""
