"""A scorecard on each row, with the categories across."""

from collections.abc import Iterator

from scorepad.rules.variant import Variant
from scorepad.sheets.cells import is_wording
from scorepad.sheets.grid import Tab
from scorepad.sheets.layouts.records import blocks, columns_headed, filled_down, player_column, span
from scorepad.sheets.tables import Slot, Table, WrittenCard
from scorepad.sheets.vocabulary import vocabulary_of
from scorepad.sheets.words import header_kind


def find_wide_tables(tab: Tab, variant: Variant) -> Iterator[Table]:
    vocabulary = vocabulary_of(variant)

    def is_header(cells: list[str]) -> bool:
        return any(map(vocabulary.candidates, cells)) and vocabulary.names_a_table(cells, vocabulary.interpret(cells))

    for header_row, records in blocks(tab, is_header):
        header = tab.rows[header_row]
        game_columns = columns_headed(header, "game", "round")
        names = player_column(header)
        if names is None:
            names = _unheaded_names(tab, variant, header, records)
        labelled = [column for column in range(len(header)) if column != names and column not in game_columns]
        cards = []
        for row, game in zip(records, filled_down(tab, records, game_columns), strict=True):
            cells = tab.rows[row]
            player = cells[names] if names is not None else ""
            if player or any(cells[column] for column in labelled if header[column]):
                anchor = tab.cell(
                    row, names if player and names is not None else cells.index(next(filter(None, cells)))
                )
                slots = [Slot(label, tab.cell(row, column)) for label, column in enumerate(labelled)]
                cards.append(WrittenCard(player or None, game or None, anchor, slots))
        labels = [tab.cell(header_row, column) for column in labelled]
        yield Table(tab.name, next(label for label in labels if label.text), labels, cards, span(header_row, records))


def _unheaded_names(tab: Tab, variant: Variant, header: list[str], records: list[int]) -> int | None:
    """A pad turned on its side has its players in the first column, under a blank or a word of no meaning."""
    for column, meaning in enumerate(vocabulary_of(variant).interpret(header)):
        if meaning:
            break
        if header_kind(header[column]) in (None, "category") and any(is_wording(tab.rows[r][column]) for r in records):
            return column
    return None
