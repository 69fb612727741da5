"""Text for a terminal."""

from collections.abc import Iterable, Sequence

_NO_BREAK_SPACES = "\u00a0\u202f"  # French sets them at punctuation, and several languages within a number


def table(rows: Iterable[Sequence[object]]) -> list[str]:
    """Returns the lines of a table whose columns line up."""
    texts = [[printable(str(value)) for value in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in texts]


def printable(text: str) -> str:
    """Returns the text with control characters escaped, so that a name cannot move the cursor or forge a line."""
    return "".join(c if c.isprintable() or c in _NO_BREAK_SPACES else c.encode("unicode_escape").decode() for c in text)
