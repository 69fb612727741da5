"""The categories of one column, by id and by section."""

from collections.abc import Sequence

from scorepad.rules.parts import Category


class Layout:
    def __init__(self, categories: Sequence[Category]) -> None:
        self.categories = {category.id: category for category in categories}
        self.rows = {category.id: row for row, category in enumerate(categories)}
        # The rows that count towards each section.
        self.sections: dict[str, list[int]] = {category.section: [] for category in categories}
        for row, category in enumerate(categories):
            if category.counted:
                self.sections[category.section].append(row)

    def name_of(self, category: str) -> str:
        return self.categories[category].name
