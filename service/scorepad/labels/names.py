"""When two texts name the same player or game."""

import re
import unicodedata
from functools import lru_cache


@lru_cache(maxsize=2048)
def identity(name: str) -> str:
    """Whatever its case, spacing or trailing full stop. 1.10 and 1.1 differ, so only a decimal of zeros is dropped."""
    plain = "".join(unicodedata.normalize("NFKC", name).casefold().split()).rstrip(".")
    return re.sub(r"(?<=\d)[.,]0+$", "", plain)
