"""When two texts name the same player or game."""

import re
import unicodedata
from functools import lru_cache


@lru_cache(maxsize=2048)
def identity(name: str) -> str:
    """Returns a name in a form for comparing: without case, spacing or a last full stop.

    A decimal of zeros is dropped too, so "1.0" is "1", but "1.10" and "1.1" still differ.
    """
    plain = "".join(unicodedata.normalize("NFKC", name).casefold().split()).rstrip(".")
    return re.sub(r"(?<=\d)[.,]0+$", "", plain)
