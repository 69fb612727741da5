"""Naming the built-in game that explains a faulty table."""

from collections.abc import Sequence
from functools import cache

from scorepad.rules.audit import Budget
from scorepad.rules.variant import Variant
from scorepad.sheets.checking import CheckedCard, ReadTable
from scorepad.sheets.labels.vocabulary import Meanings, Vocabulary
from scorepad.variants.catalog import catalog

_SAMPLE_SIZE = 12
_CELLS_PER_FILE = 25_000


class GameGuesser:
    """Tries the built-in games on a file's faulty tables, until it has read a fixed number of cells."""

    def __init__(self) -> None:
        self._games = [game.variant for game in catalog().values()]
        self._vocabulary = cache(Vocabulary)
        self._cells_left = _CELLS_PER_FILE
        self._fitting: dict[tuple[str, ...], set[Variant]] = {}

    def guess(self, read: ReadTable, cards: Sequence[CheckedCard]) -> Variant | None:
        if all(card.result.valid for card in cards) or self._cells_left <= 0:
            return None
        faulty_first = [card.written for card in sorted(cards, key=lambda card: card.result.valid)]
        sample = read.table._replace(cards=faulty_first[:_SAMPLE_SIZE])
        fitting = self._games_with_these_labels(read)
        for game in self._games:
            if game in fitting and game is not read.variant and self._cells_left > 0:
                self._cells_left -= sum(len(card.slots) for card in sample.cards)
                checked = ReadTable(self._vocabulary(game), sample).check(Budget(steps=10_000))
                if len(checked) == len(sample.cards) and all(card.result.valid for card in checked):
                    self._games.sort(key=lambda other: other is not game)  # the next table is likely the same game
                    return game
        return None

    def _games_with_these_labels(self, read: ReadTable) -> set[Variant]:
        """A game must find all its categories, and may not explain a table by skipping some of its boxes."""
        labels = read.table.label_texts
        if labels not in self._fitting:
            self._cells_left -= len(labels) * len(self._games)
            fitting = self._fitting[labels] = set()
            box_lines = _categories(read.meanings).keys()
            for game in self._games if self._cells_left > 0 else ():
                categories = _categories(self._vocabulary(game).interpret(labels))
                if set(categories.values()) == set(game.rows) and categories.keys() >= box_lines:
                    fitting.add(game)
        return self._fitting[labels]


def _categories(meanings: Meanings) -> dict[int, str]:
    return {line: meaning.id for line, meaning in enumerate(meanings) if meaning and meaning.kind == "category"}
