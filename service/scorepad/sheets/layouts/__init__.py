"""Finding the tables on a tab, whatever the game: pads, a card on each row (wide), or a box on each row (long)."""
