"""A scorecard on each row, with the categories across."""

from collections.abc import Iterator

from scorepad.sheets.cells import is_wording
from scorepad.sheets.grid import Tab
from scorepad.sheets.labels.vocabulary import Vocabulary
from scorepad.sheets.layouts.records import Block, find_blocks
from scorepad.sheets.tables import Slot, Table, WrittenCard


def find_wide_tables(tab: Tab, vocabulary: Vocabulary) -> Iterator[Table]:
    for block in find_blocks(tab, vocabulary, vocabulary.names_a_table):
        game_columns = block.columns_headed("game", "round")
        names = block.player_column()
        if names is None:
            names = _unheaded_names(block, vocabulary)
        labelled = [column for column in range(len(block.header)) if column != names and column not in game_columns]
        cards = []
        for row, game in zip(block.records, block.filled_down(block.records, game_columns), strict=True):
            cells = tab.rows[row]
            player = tab.cell(row, names) if names is not None and cells[names] else None
            if player or any(cells[column] for column in labelled if block.header[column]):
                slots = [Slot(label, tab.cell(row, column)) for label, column in enumerate(labelled)]
                anchor = player or tab.first_cell(row)
                cards.append(WrittenCard(player.text if player else None, game or None, anchor, slots))
        labels = [tab.cell(block.header_row, column) for column in labelled]
        yield Table(tab.name, tab.first_cell(block.header_row), labels, cards, block.rows)


def _unheaded_names(block: Block, vocabulary: Vocabulary) -> int | None:
    """A pad turned on its side has its players in the first column, under a blank or a word of no meaning."""
    for column, meaning in enumerate(vocabulary.interpret(tuple(block.header))):
        if meaning and meaning.kind == "category":
            break
        texts = (block.tab.rows[row][column] for row in block.records)
        if not meaning and block.kinds[column] in (None, "category") and any(map(is_wording, texts)):
            return column
    return None
