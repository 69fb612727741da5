"""From what may be written in the cells of a photo to a tab that the one reader can take.

`transcript` makes a first tab, from which the reader finds the game and the cards. `choosing` then picks each card's
numbers by the rules, and says which of them stay unsure.
"""
