"""What the wide and long layouts share: a header row, with records under it."""

from collections.abc import Callable, Iterator

from scorepad.sheets.grid import Tab
from scorepad.sheets.words import header_kind


def blocks(tab: Tab, is_header: Callable[[list[str]], bool]) -> Iterator[tuple[int, list[int]]]:
    """Each header row, with the filled rows under it. Where games have ids, a repeated header changes nothing."""
    header: int | None = None
    records: list[int] = []
    for row, cells in enumerate(tab.rows):
        if not any(cells):
            continue
        if not is_header(cells):
            records.append(row)
        elif header is None or cells != tab.rows[header] or not columns_headed(cells, "game", "round"):
            if header is not None:
                yield header, records
            header, records = row, []
    if header is not None:
        yield header, records


def columns_headed(header: list[str], *kinds: str) -> list[int]:
    return [column for column, text in enumerate(header) if text and header_kind(text) in kinds]


def player_column(header: list[str]) -> int | None:
    """Of "Player ID" and "Player", the one with names."""
    return min(columns_headed(header, "player"), key=lambda c: header[c].casefold().endswith("id"), default=None)


def filled_down(tab: Tab, records: list[int], columns: list[int]) -> list[str]:
    """These columns of each record, joined. A blank repeats the cell above, as merged cells are saved."""
    values = []
    current = [""] * len(columns)
    for row in records:
        current = [tab.rows[row][column] or above for column, above in zip(columns, current, strict=True)]
        values.append(" / ".join(filter(None, current)))
    return values


def span(header: int, records: list[int]) -> range:
    return range(header, max(records, default=header) + 1)
