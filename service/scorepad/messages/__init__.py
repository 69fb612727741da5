"""Findings and refusals in the words of a player's language."""
