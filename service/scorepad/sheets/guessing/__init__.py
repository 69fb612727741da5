"""Which game a file holds: the built-in one, with house rules or without, whose reading has the most evidence."""
