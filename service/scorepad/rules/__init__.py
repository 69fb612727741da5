"""The game: immutable values and pure functions, with no knowledge of HTTP, JSON or files."""
