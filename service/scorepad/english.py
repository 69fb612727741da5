"""Small pieces of English for messages and descriptions."""

from collections.abc import Iterable

MAX_QUOTED = 40

_IRREGULAR_PLURALS = {"die": "dice", "box": "boxes", "extra bonus": "extra bonuses", "category": "categories"}


def quote(text: str) -> str:
    """Returns a short piece of the caller's text in quotes, with control characters escaped."""
    return repr(text if len(text) <= MAX_QUOTED else text[:MAX_QUOTED] + "…")


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {_IRREGULAR_PLURALS.get(noun, noun + 's')}"


def listed(items: Iterable[object], conjunction: str = "and", most: int | None = None) -> str:
    """Returns the items as in "a, b and c". Past `most`, the rest are only counted."""
    texts = [str(item) for item in items]
    if most is not None and len(texts) > most + 1:
        texts = [*texts[:most], f"{len(texts) - most:,} more"]
    return f"{', '.join(texts[:-1])} {conjunction} {texts[-1]}" if len(texts) > 1 else "".join(texts)
