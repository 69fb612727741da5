"""What the wide and long layouts share: a header row, with records under it."""

import re
import unicodedata
from collections.abc import Callable, Iterator

from scorepad.sheets.grid import Tab
from scorepad.sheets.labels.vocabulary import Vocabulary


class Block:
    def __init__(self, tab: Tab, vocabulary: Vocabulary, header_row: int) -> None:
        self.tab = tab
        self.header_row = header_row
        self.header = tab.rows[header_row]
        self.kinds = [vocabulary.header_kind(text) for text in self.header]
        self.records: list[int] = []  # the filled rows under the header

    @property
    def rows(self) -> range:
        return range(self.header_row, max(self.records, default=self.header_row) + 1)

    def columns_headed(self, *kinds: str) -> list[int]:
        return [column for column, kind in enumerate(self.kinds) if kind in kinds]

    def player_column(self) -> int | None:
        """Of "Player ID" and "Player", the one with names."""
        return min(self.columns_headed("player"), key=lambda c: self.header[c].casefold().endswith("id"), default=None)

    def filled_down(self, rows: list[int], columns: list[int]) -> list[str]:
        """These columns of each row, joined. A blank repeats the cell above, as merged cells are saved.

        A name that is typed in several ways (North, NORTH; 1, 1.0) is given as it first stands.
        """
        values = []
        current = [""] * len(columns)
        for row in rows:
            current = [self.tab.rows[row][column] or above for column, above in zip(columns, current, strict=True)]
            values.append(" / ".join(filter(None, current)))
        first: dict[str, str] = {}
        spelling = {value: first.setdefault(_identity(value), value) for value in dict.fromkeys(values)}
        return [spelling[value] for value in values]


def _identity(name: str) -> str:
    """1.10 and 1.1 are different games, so only a decimal of zeros is dropped."""
    plain = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return re.sub(r"(?<=\d)[.,]0+$", "", plain)


def find_blocks(tab: Tab, vocabulary: Vocabulary, is_header: Callable[[tuple[str, ...]], bool]) -> Iterator[Block]:
    """Where games have ids, a repeated header changes nothing. Else it starts the next game."""
    block = None
    for row, cells in enumerate(tab.rows):
        if not any(cells):
            continue
        if not is_header(tuple(cells)):
            if block:
                block.records.append(row)
        elif not block or cells != block.header or not block.columns_headed("game", "round"):
            if block:
                yield block
            block = Block(tab, vocabulary, row)
    if block:
        yield block
