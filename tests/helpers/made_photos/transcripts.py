"""What the model might read on a card, with no picture and no model."""

from scorepad.photos.results import NO_WRITING, PictureCell, PicturePage, Writing
from scorepad.sheets import files

JPEG = b"\xff\xd8\xff"
WIDTH, HEIGHT = 100, 40  # of a cell


def page_of(rows, table_top=0):
    """Returns a page with these cells. Each is a text, a clearly written number, or a dict of likelihoods."""
    width = max(map(len, rows))
    cells = tuple(
        tuple(
            PictureCell(_corners(row, column), _writing(values[column] if column < len(values) else ""))
            for column in range(width)
        )
        for row, values in enumerate(rows)
    )
    return PicturePage(WIDTH * width, HEIGHT * len(rows), cells, table_top=table_top)


def rows_of(layout):
    rows = [[""] * len(layout.widths) for _ in range(layout.height)]
    for field in layout.fields:
        is_a_number = field.card is not None and field.text.isdigit()
        rows[field.row][field.column] = int(field.text) if is_a_number else field.text
    return rows


def _writing(value):
    if isinstance(value, Writing):
        return value
    if isinstance(value, str):
        return Writing(value, 0.99, {}, 0) if value else NO_WRITING
    likelihoods = value if isinstance(value, dict) else {value: 0.999}
    numbers = {number: likelihood for number, likelihood in likelihoods.items() if number is not None}
    return Writing(str(next(iter(numbers), "~")), max(numbers.values(), default=0.2), numbers, likelihoods.get(None, 0))


def _corners(row, column):
    left, top = column * WIDTH, row * HEIGHT
    return (left, top), (left + WIDTH, top), (left + WIDTH, top + HEIGHT), (left, top + HEIGHT)


def as_photos(monkeypatch, *tables, table_top=0):
    """Returns a file for each table of `page_of`, which the reader of pictures will seem to find in it."""
    pages = {JPEG + bytes([number]): page_of(rows, table_top) for number, rows in enumerate(tables)}
    monkeypatch.setattr(files, "why_photos_cannot_be_read", lambda: None)
    monkeypatch.setattr(files, "read_pictures", lambda contents, _: [[pages[content]] for content in contents])
    return list(pages)
