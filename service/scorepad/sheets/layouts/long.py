"""One row for each box: game, player, category and score."""

from collections import Counter
from collections.abc import Iterator

from scorepad.rules.variant import Variant
from scorepad.sheets.grid import Cell, Tab
from scorepad.sheets.layouts.records import blocks, columns_headed, filled_down, player_column, span
from scorepad.sheets.tables import Slot, Table, WrittenCard
from scorepad.sheets.vocabulary import vocabulary_of
from scorepad.sheets.words import header_kind


def find_long_tables(tab: Tab, variant: Variant) -> Iterator[Table]:
    vocabulary = vocabulary_of(variant)
    for header_row, records in blocks(tab, _is_header):
        table = _read(tab, header_row, records)
        labels = [label.text for label in table.labels]
        if vocabulary.names_a_table(labels, vocabulary.interpret(labels)):
            yield table


def _is_header(cells: list[str]) -> bool:
    # With neither a player nor a game, "Category" and "Score" head a pad.
    kinds = set(map(header_kind, cells))
    return {"category", "score"} <= kinds and not kinds.isdisjoint({"player", "game", "round"})


def _read(tab: Tab, header_row: int, records: list[int]) -> Table:
    header = tab.rows[header_row]
    category, score = columns_headed(header, "category")[0], columns_headed(header, "score")[0]
    names = player_column(header)
    rows = [row for row in records if tab.rows[row][category] or tab.rows[row][score]]
    players = filled_down(tab, rows, [] if names is None else [names])
    games = filled_down(tab, rows, columns_headed(header, "game", "round"))
    if len(set(zip(games, players, strict=True))) == len(rows):  # then a round is a turn, not a game
        games = filled_down(tab, rows, columns_headed(header, "game"))

    labels: list[Cell] = []
    label_index: dict[tuple[str, int], int] = {}
    repeats: Counter[tuple[str, str, str]] = Counter()
    cards: dict[tuple[str, str], WrittenCard] = {}
    for row, game, player in zip(rows, games, players, strict=True):
        if (game, player) not in cards:
            anchor = tab.cell(row, category if names is None else names)
            cards[game, player] = WrittenCard(player or None, game or None, anchor, [])
        # A card's second "Total" is another sum than its first.
        text = tab.rows[row][category]
        repeats[game, player, text] += 1
        label = label_index.setdefault((text, repeats[game, player, text]), len(labels))
        if label == len(labels):
            labels.append(tab.cell(row, category))
        cards[game, player].slots.append(Slot(label, tab.cell(row, score)))

    for column, text in enumerate(header):
        if column not in (category, score, names) and header_kind(text) not in ("game", "round"):
            # A value repeated on each of a card's rows is checked once.
            first_rows: dict[tuple[str, str, str], int] = {}
            for row, game, player in zip(rows, games, players, strict=True):
                if first_rows.setdefault((game, player, tab.rows[row][column]), row) == row:
                    cards[game, player].slots.append(Slot(len(labels), tab.cell(row, column)))
            labels.append(tab.cell(header_row, column))
    return Table(tab.name, tab.cell(header_row, category), labels, list(cards.values()), span(header_row, records))
