"""A box on each row: some columns say whose card it is, one names the category, and one holds the score."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from scorepad.sheets.cells import is_a_word, with_dice
from scorepad.sheets.grid import Cell, Tab
from scorepad.sheets.labels.wording import GAME_HEADINGS, SheetWording
from scorepad.sheets.layouts.long_cards import rows_by_card
from scorepad.sheets.layouts.long_columns import HeadedRows, Roles, find_roles
from scorepad.sheets.layouts.views import title_over
from scorepad.sheets.shares import HALF, share
from scorepad.sheets.tables import NO_ROW, Table, TableLine
from scorepad.sheets.unpacking.limits import MAX_CELLS, too_many_cells

_FEWEST_COLUMNS = 3
_LOOKED_AT = 20
_MOST_CELLS = 2 * MAX_CELLS  # each label gets a cell on every card, even on those that lack its row
_CARDS_COMPARED = 12
_MOST_VALUES = 2  # in a column that describes the card; a second is a slip in one row


def find_long_tables(tab: Tab, wording: SheetWording) -> Iterator[Table]:
    if len(tab.rows[0]) < _FEWEST_COLUMNS:
        return
    own_columns = _without_side_tables(tab)
    if len(own_columns) < len(tab.rows[0]):
        rows = [[text if at in own_columns else "" for at, text in enumerate(row)] for row in tab.rows]
        tab = tab._replace(rows=rows)
    for block in _blocks(tab, wording):
        if roles := find_roles(block):
            yield from (_table(part, roles, title, own_columns) for part, title in _between_dividers(block, roles))


def _without_side_tables(tab: Tab) -> set[int]:
    """Returns the columns, but for those that stand beyond an empty one and are much shorter than the longest."""
    lengths = [len(texts) - texts.count("") for texts in zip(*tab.rows, strict=True)]
    bands = [list(band) for _, band in groupby(range(len(lengths)), key=lambda column: bool(lengths[column]))]
    short = HALF * max(lengths)
    return {column for band in bands if not 0 < max(lengths[at] for at in band) <= short for column in band}


def _blocks(tab: Tab, wording: SheetWording) -> Iterator[HeadedRows]:
    header, rows = None, list[int]()
    filled = [row for row, cells in enumerate(tab.rows) if any(cells)]
    for position, row in enumerate(filled):
        neighbours = [tab.rows[other] for other in filled[max(position - 1, 0) : position + 2] if other != row]
        if not _is_header(tab.rows[row], neighbours, wording):
            rows.append(row)
            continue
        has_games = any(wording.heading(text) in GAME_HEADINGS for text in tab.rows[row])
        if has_games and header is not None and tab.rows[row] == tab.rows[header]:  # as on each printed page
            continue
        if rows:
            yield HeadedRows(tab, wording, header, rows)
        header, rows = row, []
    if rows:
        yield HeadedRows(tab, wording, header, rows)


def _is_header(cells: list[str], neighbours: list[list[str]], wording: SheetWording) -> bool:
    """Tells a header from a row whose box is open, which has only words too, but shares some with its neighbours."""
    texts = list(filter(None, cells))
    if len(texts) < _FEWEST_COLUMNS or not wording.worth_looking_up(texts) or not all(map(is_a_word, texts)):
        return False
    repeats = any(text and text == other for row in neighbours for text, other in zip(cells, row, strict=True))
    if repeats:
        return False
    headings = sum(bool(wording.heading(text)) for text in texts[:_LOOKED_AT])
    boxes = sum(bool(wording.word(text).box) for text in texts[:_LOOKED_AT])
    return not boxes or headings > boxes


def _between_dividers(block: HeadedRows, roles: Roles) -> Iterator[tuple[HeadedRows, str]]:
    """Yields each part with its title. A lone cell is no title if it is an open box, or names the rows under it."""
    tab = block.tab
    title = "" if block.header_row is None else title_over(tab, block.header_row)[1]
    rows: list[int] = []
    for row, following in zip(block.rows, [*block.rows[1:], None], strict=True):
        cells = tab.rows[row]
        if following is not None and cells.count("") == len(cells) - 1:
            text = "".join(cells)
            column = cells.index(text)
            is_a_title = block.wording.is_an_occasion(text) if column in roles else bool(tab.rows[following][column])
            if is_a_title:
                if rows:
                    yield HeadedRows(tab, block.wording, block.header_row, rows), title
                rows, title = [], text
                continue
        rows.append(row)
    yield HeadedRows(tab, block.wording, block.header_row, rows), title


def _table(block: HeadedRows, roles: Roles, title: str, own_columns: set[int]) -> Table:
    tab = block.tab
    records = [row for row in block.rows if tab.rows[row][roles.label] or tab.rows[row][roles.score]]
    cards, ids = rows_by_card(block, roles, records) if records else ([], {})
    heads = [_id_line(block, column, values, cards) for column, values in ids.items()]
    others = [column for column in range(len(block.header)) if column not in (*roles, *ids) and cards]
    lines = _box_lines(block, roles, cards) + [line for column in others for line in _card_lines(block, column, cards)]
    anchor = block.heading(roles.label)
    rows = range(anchor.row - tab.top, (records or block.rows)[-1] + 1)
    in_order = _are_in_order(block, roles, cards)
    return Table(tab.source, anchor, "long", heads, lines, rows, own_columns, title, tab.unsaved, in_order)


def _id_line(block: HeadedRows, column: int, values: dict[int, str], cards: Sequence[list[int]]) -> TableLine:
    rows = [block.tab.top + card[0] for card in cards]
    return TableLine(
        block.heading(column), [values[card[0]] for card in cards], rows, [block.tab.left + column] * len(cards)
    )


def _box_lines(block: HeadedRows, roles: Roles, cards: Sequence[list[int]]) -> list[TableLine]:
    tab = block.tab
    columns = [tab.left + roles.score] * len(cards)
    found: dict[tuple[str, int], tuple[Cell, list[str], list[int]]] = {}
    for strip, rows in enumerate(cards):
        repeats: dict[str, int] = {}  # a card's second "Total" is another sum than its first
        for row in rows:
            cells = tab.rows[row]
            label = block.wording.word(cells[roles.label]).forms[0]
            repeats[label] = repeats.get(label, 0) + 1
            if (label, repeats[label]) not in found:
                if (len(found) + 1) * len(cards) > _MOST_CELLS:
                    raise too_many_cells()
                found[label, repeats[label]] = tab.cell(row, roles.label), [""] * len(cards), [NO_ROW] * len(cards)
            _, texts, places = found[label, repeats[label]]
            score = cells[roles.score]
            texts[strip] = score if roles.dice is None else with_dice(score, cells[roles.dice])
            places[strip] = tab.top + row
    return [TableLine(label, texts, places, columns) for label, texts, places in found.values()]


def _card_lines(block: HeadedRows, column: int, cards: Sequence[list[int]]) -> Iterator[TableLine]:
    """Yields a line for a column whose value stays for a whole card, like its total; none if it changes each turn."""
    tab = block.tab
    first_rows = [{tab.rows[row][column]: row for row in reversed(rows)} for rows in cards]
    by_card = [sorted((row, text) for text, row in first.items() if text) for first in first_rows]
    if share(by_card, lambda values: len(values) > _MOST_VALUES) > HALF:
        return
    for position in range(min(max(map(len, by_card)), _MOST_VALUES + 1)):
        cells = [values[position] if position < len(values) else None for values in by_card]
        texts = [cell[1] if cell else "" for cell in cells]
        rows = [tab.top + cell[0] if cell else NO_ROW for cell in cells]
        yield TableLine(block.heading(column), texts, rows, [tab.left + column] * len(cards))


def _are_in_order(block: HeadedRows, roles: Roles, cards: Sequence[list[int]]) -> bool:
    """Tells whether the cards list their boxes alike, as those copied from paper do and a log of turns does not."""
    labels = [[block.tab.rows[row][roles.label] for row in rows] for rows in cards[:_CARDS_COMPARED]]
    steps = Counter(step for card in labels for step in pairwise(card))
    return len(labels) == 1 or share(steps.values(), lambda count: count > 1) >= HALF
