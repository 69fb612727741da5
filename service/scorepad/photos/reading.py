"""Reads the table in a photo, or in each page of a PDF."""

import math

import numpy as np

from scorepad.photos.arrays import Floats, Rectangle
from scorepad.photos.cells import read_headings, read_table, side_by_side
from scorepad.photos.decoding import Picture, decode
from scorepad.photos.formats import MAX_PICTURES
from scorepad.photos.lattice import find_lattices
from scorepad.photos.models import TextModels, load_models
from scorepad.photos.orientation import find_orientation
from scorepad.photos.results import Corners, PictureCell, PicturePage
from scorepad.photos.straightening import Straightened, straighten
from scorepad.problems import Problem

MAX_CELLS = 1500
_MOST_TEXT = 1500  # the lengths of all lines, each in its own height. A card of six players has about 300
_SHORTEST_SIDE = 200
_SMALLEST_TEXT = 14  # pixels, for a line with its margins
_FEWEST_LINES = 4
_LEAST_LEGIBLE_SHARE = 0.4

_NO_TABLE = "shows no table that can be read. Photograph the whole card from above, in focus and in good light."
_TOO_SMALL = "is too small to read. Take it from closer, so that the card fills the frame, and send it at full size."
_BLURRED = "is too blurred to read. Take it again in focus and in good light, holding the camera still."


def read_picture(content: bytes, *, most_pages: int = MAX_PICTURES, preview: bool = False) -> list[PicturePage]:
    """Returns the table of each page. Raises a `Problem` that says what to do if one cannot be read."""
    return [_page(picture, load_models(), preview) for picture in decode(content, most_pages)]


def _page(picture: Picture, models: TextModels, preview: bool) -> PicturePage:
    straight = _straightened(picture, models)
    text = [_upright_bounds(corners) for corners in models.detect(straight.grey)]
    lattices = find_lattices(straight, text)
    if not lattices:
        raise _refusal(picture, _NO_TABLE)
    cells = sum(math.prod(lattice.shape) for lattice in lattices)
    if cells > MAX_CELLS or sum(line.width / max(line.height, 1) for line in text) > _MOST_TEXT:
        detail = f"{picture.name} shows more than {MAX_CELLS:,} cells, or as much text. Photograph one card at a time."
        raise Problem.of("sheet_too_large", detail, limit=MAX_CELLS)
    headings = side_by_side([read_headings(straight, lattice, text, models) for lattice in lattices], lattices)
    body = side_by_side([read_table(straight, lattice, text, models) for lattice in lattices], lattices)
    rows = tuple(
        tuple(PictureCell(_corners(place, straight, picture), writing) for place, writing in row)
        for row in headings + body
    )
    return PicturePage(picture.width, picture.height, rows, picture.preview() if preview else None, len(headings))


def _straightened(picture: Picture, models: TextModels) -> Straightened:
    if min(picture.image.size) < _SHORTEST_SIDE:
        raise _refusal(picture, _TOO_SMALL)
    grey = np.asarray(picture.image.convert("L"))
    text = models.detect(grey)
    if len(text) < _FEWEST_LINES:
        raise _refusal(picture, _NO_TABLE)
    orientation = find_orientation(grey, text, models)
    if orientation.text_height < _SMALLEST_TEXT:
        raise _refusal(picture, _TOO_SMALL)
    if orientation.legible_share < _LEAST_LEGIBLE_SHARE:
        raise _refusal(picture, _BLURRED)
    return straighten(grey, text, orientation)


def _upright_bounds(corners: Floats) -> Rectangle:
    return Rectangle(*np.concatenate([corners.min(axis=0), corners.max(axis=0)]).round().astype(int).tolist())


def _corners(place: Rectangle, straight: Straightened, picture: Picture) -> Corners:
    def corner(x: int, y: int) -> tuple[int, int]:
        size = np.array([picture.width, picture.height])
        across, down = np.clip(straight.source(x, y) * size / picture.image.size, 0, size).round()
        return int(across), int(down)

    left, top, right, bottom = place
    return corner(left, top), corner(right, top), corner(right, bottom), corner(left, bottom)


def _refusal(picture: Picture, fault: str) -> Problem:
    reason = "no_card_in_picture" if fault == _NO_TABLE else "blurred"
    return Problem.of("unreadable_sheet", f"{picture.name} {fault}", reason=reason)
