"""One row for each box: game, player, category and score."""

from collections import Counter
from collections.abc import Iterator

from scorepad.sheets.grid import Cell, Tab
from scorepad.sheets.labels.vocabulary import Vocabulary
from scorepad.sheets.layouts.records import Block, find_blocks
from scorepad.sheets.tables import Slot, Table, WrittenCard


def find_long_tables(tab: Tab, vocabulary: Vocabulary) -> Iterator[Table]:
    def is_header(cells: tuple[str, ...]) -> bool:
        # With neither a player nor a game, "Category" and "Score" head a pad.
        kinds = set(map(vocabulary.header_kind, cells))
        return "category" in kinds and "score" in kinds and not kinds.isdisjoint({"player", "game", "round"})

    for block in find_blocks(tab, vocabulary, is_header):
        table = _read(block)
        if vocabulary.names_a_table(table.label_texts):
            yield table


def _read(block: Block) -> Table:
    tab = block.tab
    category, score = block.columns_headed("category")[0], block.columns_headed("score")[0]
    labels: list[Cell] = []
    label_index: dict[tuple[str, int], int] = {}
    cards = []
    rows_by_card = _rows_by_card(
        block, [row for row in block.records if tab.rows[row][category] or tab.rows[row][score]]
    )
    names = block.player_column()
    for (game, player), rows in rows_by_card.items():
        slots = []
        repeats: Counter[str] = Counter()  # a card's second "Total" is another sum than its first
        for row in rows:
            text = tab.rows[row][category]
            repeats[text] += 1
            label = label_index.setdefault((text, repeats[text]), len(labels))
            if label == len(labels):
                labels.append(tab.cell(row, category))
            slots.append(Slot(label, tab.cell(row, score)))
        cards.append(
            WrittenCard(player or None, game or None, tab.cell(rows[0], category if names is None else names), slots)
        )

    for column, kind in enumerate(block.kinds):
        if column not in (category, score, names) and kind not in ("game", "round"):
            for card, rows in zip(cards, rows_by_card.values(), strict=True):
                first_rows = {tab.rows[row][column]: row for row in reversed(rows)}  # a repeated value is checked once
                card.slots.extend(Slot(len(labels), tab.cell(row, column)) for row in sorted(first_rows.values()))
            labels.append(tab.cell(block.header_row, column))
    return Table(tab.name, tab.cell(block.header_row, category), labels, cards, block.rows)


def _rows_by_card(block: Block, rows: list[int]) -> dict[tuple[str, str], list[int]]:
    names = block.player_column()
    players = block.filled_down(rows, [] if names is None else [names])
    cards = list(zip(block.filled_down(rows, block.columns_headed("game", "round")), players, strict=True))
    if len(set(cards)) == len(rows):  # then a round is a turn, not a game
        cards = list(zip(block.filled_down(rows, block.columns_headed("game")), players, strict=True))
    rows_by_card: dict[tuple[str, str], list[int]] = {}
    for card, row in zip(cards, rows, strict=True):
        rows_by_card.setdefault(card, []).append(row)
    return rows_by_card
