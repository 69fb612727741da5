"""Pictures of one small table, ruled in the ways that makers of cards rule theirs."""

import io
import random
from itertools import accumulate

from PIL import Image, ImageDraw, ImageFont

from tests.helpers.made_photos.hands import Hand

ROW = 64
MARGIN = 110
TABLE = [
    ["Name", "North", "South", "East"],
    ["Apples", "3", "12", "20"],
    ["Green pears", "15", "8", ""],
    ["Plums", "24", "", "36"],
    ["Red cherries", "30", "25", "9"],
    ["Lemons", "18", "40", "26"],
    ["Altogether", "190", "85", "253"],
]
_WIDTHS = [260, 120, 120, 120]
_EDGES = list(accumulate(_WIDTHS, initial=MARGIN))


def _grid(draw, box, row, column, colour="black", width=2):
    draw.rectangle((box[0], box[1], box[2] + width - 1, box[3] + width - 1), None, colour, width)


def _faint(draw, box, row, column):
    _grid(draw, box, row, column, (205, 205, 215), 1)


def _squared_paper(draw, box, row, column):
    for x in range(box[0] - box[0] % -ROW, box[2], ROW):
        draw.line((x, box[1], x, box[3]), (150, 170, 210), 2)
    draw.line((box[0], box[3], box[2], box[3]), (150, 170, 210), 2)


def _rows_only(draw, box, row, column):
    draw.line((box[0], box[3], box[2], box[3]), "black", 2)


def _columns_only(draw, box, row, column):
    if column:
        draw.line((box[0], box[1], box[0], box[3]), "black", 2)


def _no_frame(draw, box, row, column):
    _columns_only(draw, box, row, column)
    if row:
        draw.line((box[0], box[1], box[2], box[1]), "black", 2)


def _dotted(draw, box, row, column):
    _columns_only(draw, box, row, column)
    for x in range(box[0], box[2], 10):
        draw.line((x, box[3], x + 3, box[3]), "black", 2)


def _rounded_boxes(draw, box, row, column):
    if column:
        draw.rounded_rectangle((box[0] + 6, box[1] + 4, box[2] - 6, box[3] - 4), 10, None, "black", 2)


def _white_on_colour(draw, box, row, column):
    draw.rectangle(box, (170, 205, 235), "white", 2)


def _stripes(draw, box, row, column):
    draw.rectangle(box, (215, 215, 215) if row % 2 else None, width=0)


def _dark_labels(draw, box, row, column):
    draw.rectangle(box, (30, 40, 90) if 0 in (row, column) else None, "black", 1)


RULINGS = {
    "grid": _grid,
    "faint": _faint,
    "squared paper": _squared_paper,
    "rows only": _rows_only,
    "columns only": _columns_only,
    "no frame": _no_frame,
    "dotted": _dotted,
    "rounded boxes": _rounded_boxes,
    "white on colour": _white_on_colour,
    "stripes": _stripes,
    "dark labels": _dark_labels,
    "no lines": lambda *_: None,
}


def box_of(row, column):
    """Returns a cell's left, top, right and bottom."""
    return _EDGES[column], MARGIN + row * ROW, _EDGES[column + 1], MARGIN + (row + 1) * ROW


def ruled_table(ruling="grid", table=TABLE, title="", seed=1):
    """Returns the table as a scanner would see it. Its numbers are written by hand."""
    image = Image.new("RGB", (_EDGES[-1] + MARGIN, len(table) * ROW + 2 * MARGIN), (248, 246, 240))
    draw, font, hand = ImageDraw.Draw(image), ImageFont.load_default(30), Hand(random.Random(seed), 0.3)
    draw.text((MARGIN, MARGIN - 45), title, "black", font, anchor="lm")
    cells = [(row, column, text) for row, texts in enumerate(table) for column, text in enumerate(texts)]
    for row, column, _ in cells:
        RULINGS[ruling](draw, box_of(row, column), row, column)
    for row, column, text in cells:
        left, top, right, _ = box_of(row, column)
        if text.isdigit():
            hand.write(draw, text, (left, top, right - left, ROW))
        else:
            colour = "white" if ruling == "dark labels" and 0 in (row, column) else "black"
            draw.text((left + 16, top + ROW / 2), text, colour, font, anchor="lm")
    return image


def saved(image, form="PNG", **options):
    file = io.BytesIO()
    image.save(file, form, **options)
    return file.getvalue()
