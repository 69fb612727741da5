"""Which game a file holds: the built-in one, with house rules or without, whose reading has the most evidence."""

from scorepad.sheets.guessing.ranking import Candidate, Guesser, commonest_game

__all__ = ["Candidate", "Guesser", "commonest_game"]
