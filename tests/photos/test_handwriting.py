"""One cell at a time, in a table whose lines are known."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from scorepad.photos.handwriting import read_entry
from scorepad.photos.ink import find_ink
from scorepad.photos.lattice import Lattice
from scorepad.photos.models import load_models
from scorepad.photos.straightening import Straightened

pytestmark = pytest.mark.usefixtures("photo_models")

XS, YS = [20, 120, 220, 320, 420], [20, 76, 132, 188]
SIZE = (440, 208)
FONT = ImageFont.load_default(40)


def read(*drawings):
    """Returns the writing of the cell from (120, 76) to (220, 132), or None if it has no ink."""
    image = Image.new("L", SIZE, 235)
    draw = ImageDraw.Draw(image)
    for x in XS:
        draw.line((x, YS[0], x, YS[-1]), 30, 2)
    for y in YS:
        draw.line((XS[0], y, XS[-1], y), 30, 2)
    draw.text((70, 160), "148", 30, FONT, anchor="mm")
    for drawing in drawings:
        drawing(draw)
    grey = np.asarray(image)
    everywhere = np.ones(grey.shape, bool)
    lattice = Lattice(np.tile(YS, (SIZE[0], 1)).T, np.tile(XS, (SIZE[1], 1)).T, everywhere)
    ink = find_ink(Straightened(grey, None, everywhere), lattice).of_cell(1, 1)
    return ink and read_entry(ink, load_models())


def text(words, x=170, y=104, grey=30):
    return lambda draw: draw.text((x, y), words, grey, FONT, anchor="mm")


def line(*points, width=3):
    return lambda draw: draw.line(points, 30, width)


def oval(*box):
    return lambda draw: draw.ellipse(box, None, 30, 3)


@pytest.mark.parametrize(
    ("drawings", "number"),
    [
        pytest.param([text("27")], 27, id="a number"),
        pytest.param([text("27", grey=185)], 27, id="pencil"),
        pytest.param([text("-15")], -15, id="a negative number"),
        pytest.param([text("345", x=194, y=116)], 345, id="across the borders"),
        pytest.param([line(150, 105, 190, 103)], 0, id="a dash"),
        pytest.param([line(140, 124, 200, 84)], 0, id="a stroke"),
        pytest.param([line(155, 88, 185, 120), line(185, 88, 155, 120)], 0, id="a cross"),
        pytest.param([oval(157, 89, 183, 119), line(150, 123, 190, 85)], 0, id="a slashed zero"),
        pytest.param([line(172, 88, 168, 120)], 1, id="a plain 1"),
        pytest.param([text("36"), oval(130, 81, 210, 127)], 36, id="in a ring"),
        pytest.param([line(170, 88, 170, 122), oval(135, 35, 205, 97)], 1, id="under a ring"),
        pytest.param([text("4"), line(211, 20, 213, 188)], 4, id="beside a line drawn by hand"),
    ],
)
def test_an_entry_is_read(drawings, number):
    writing = read(*drawings)
    assert next(iter(writing.numbers)) == number
    assert writing.numbers[number] > 0.5
    assert not writing.is_crossed_out


SCRIBBLE = line(*(place for step in range(12) for place in (130 + 2 * step, 88 + step % 2 * 32)), width=4)


def test_what_stands_beside_a_scribble_is_read():
    writing = read(SCRIBBLE, text("18", x=188))
    assert (next(iter(writing.numbers)), writing.is_crossed_out) == (18, True)


def test_a_scribble_alone_fits_no_number_well():
    writing = read(SCRIBBLE)
    assert writing.is_crossed_out
    assert sum(writing.numbers.values()) < 0.5


def test_a_word_fits_no_number_well():
    writing = read(text("Max"))
    assert writing.text == "Max"
    assert sum(writing.numbers.values()) < 0.5


@pytest.mark.parametrize(
    "drawings",
    [
        pytest.param([], id="nothing"),
        pytest.param([text("7", y=66)], id="the tail of the entry above"),
        pytest.param(
            [line(x + part, 76, x + part, 132, width=1) for x in XS[1:-1] for part in (33, 66)], id="dividers"
        ),
        pytest.param([line(168, 100, 172, 104)], id="a speck"),
    ],
)
def test_a_cell_without_an_entry_is_blank(drawings):
    writing = read(*drawings)
    assert writing is None or (writing.text, writing.blank > 0.5) == ("", True)
