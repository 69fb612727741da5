"""The words for "most" and "few" in the reader's rules of thumb."""

from collections.abc import Callable, Collection
from typing import TypeVar

Item = TypeVar("Item")

HALF, THIRD, QUARTER = 1 / 2, 1 / 3, 1 / 4
SEVERAL = 3  # fewer may be slips, or chance


def share(items: Collection[Item], test: Callable[[Item], object] = bool) -> float:
    """Returns the share of the items that pass the test, or 0 if there are none."""
    return len(list(filter(test, items))) / len(items) if items else 0.0
