"""The lines of one column, by id and by section."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from scorepad.rules.parts import Category, Named

AnyBonus = TypeVar("AnyBonus", bound=Named)  # bonuses read the layout, so it cannot name their class


class Layout(Generic[AnyBonus]):
    def __init__(self, categories: Sequence[Category], bonuses: Sequence[AnyBonus]) -> None:
        self.categories = {category.id: category for category in categories}
        self.bonuses = {bonus.id: bonus for bonus in bonuses}
        self.rows = {category.id: row for row, category in enumerate(categories)}
        # The rows that count towards each section.
        self.sections: dict[str, list[int]] = {category.section: [] for category in categories}
        # For each row of a pair in which one must beat the other, that other.
        self.partners: dict[int, int] = {}
        for row, category in enumerate(categories):
            if category.counted:
                self.sections[category.section].append(row)
            if category.beats:
                self.partners |= {row: self.rows[category.beats], self.rows[category.beats]: row}
