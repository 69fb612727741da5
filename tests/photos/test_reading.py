import io
import pickle
import random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from scorepad.photos import reading
from scorepad.photos.reading import read_picture
from scorepad.problems import Problem
from tests.helpers.made_photos.camera import photographed
from tests.helpers.ruled_tables import MARGIN, ROW, RULINGS, TABLE, box_of, ruled_table, saved

pytestmark = pytest.mark.usefixtures("photo_models")


def likeliest(page):
    def of(writing):
        number, likelihood = next(iter(writing.numbers.items()), (None, 0))
        return str(number) if likelihood > 0.5 else writing.text

    return [[of(cell.writing) for cell in row] for row in page.rows]


def read(image):
    (page,) = read_picture(saved(image))
    return page


def refusal(image):
    with pytest.raises(Problem) as caught:
        read(image)
    return caught.value


def test_a_table_is_read_with_its_title_its_places_and_a_preview():
    image = ruled_table(title="Fruit")
    (page,) = pickle.loads(pickle.dumps(read_picture(saved(image), preview=True)))
    assert (page.width, page.height, page.table_top) == (*image.size, 1)
    assert likeliest(page) == [["Fruit", "", "", ""], *TABLE]
    for row, column in np.ndindex(len(TABLE), 4):
        cell, (left, top, right, bottom) = page.rows[row + 1][column], box_of(row, column)
        assert np.abs(np.subtract(cell.corners, [(left, top), (right, top), (right, bottom), (left, bottom)])).max() < 7
        assert sum(cell.writing.numbers.values()) + cell.writing.blank <= 1 + 1e-6
    assert Image.open(io.BytesIO(page.preview)).size == image.size


@pytest.mark.parametrize("angle", [100, *(pytest.param(angle, marks=pytest.mark.slow) for angle in (180, 235))])
def test_a_turned_and_shaded_photo_is_read(angle):
    photo = photographed(random.Random(angle), ruled_table(), 1).rotate(angle, Image.BICUBIC, expand=True)
    page = read(photo)
    assert likeliest(page) == TABLE
    across, down = np.subtract(page.rows[0][-1].corners[1], page.rows[0][0].corners[0])
    assert np.degrees(np.arctan2(-down, across)) % 360 == pytest.approx(angle, abs=8)


@pytest.mark.slow
@pytest.mark.parametrize("ruling", [ruling for ruling in RULINGS if ruling != "grid"])
def test_a_table_is_read_however_it_is_ruled(ruling):
    assert likeliest(read(ruled_table(ruling))) == TABLE


@pytest.mark.slow
def test_a_curled_card_that_is_cropped_through_its_edge_is_read():
    flat = np.asarray(ruled_table())
    curled = np.stack([np.roll(flat[:, x], round(9 * np.sin(x / 150)), axis=0) for x in range(flat.shape[1])], axis=1)
    assert likeliest(read(Image.fromarray(curled[MARGIN + 8 :, MARGIN + 6 :]))) == TABLE


@pytest.mark.slow
def test_two_tables_whose_rows_do_not_line_up_stand_side_by_side():
    left, right = ruled_table(), ruled_table(table=TABLE[:-1])
    both = Image.new("RGB", (2 * left.width, left.height), left.getpixel((0, 0)))
    both.paste(left)
    both.paste(right, (left.width, ROW // 2))
    assert likeliest(read(both)) == [a + b for a, b in zip(TABLE, [*TABLE[:-1], [""] * 4], strict=True)]


def test_a_picture_without_text_is_refused():
    noise = np.random.default_rng(1).integers(0, 255, (20, 60, 3), np.uint8)
    problem = refusal(Image.fromarray(noise).resize((900, 300), Image.BICUBIC))
    assert problem.code == "unreadable_sheet"
    assert "no table" in problem.detail


@pytest.mark.slow
def test_a_page_of_prose_is_refused():
    page = Image.new("L", (900, 500), 255)
    words = ["the", "players", "throw", "five", "dice", "and", "write", "down", "whatever", "they", "score"]
    for line in range(9):
        text = " ".join(random.Random(line).sample(words, 9))
        ImageDraw.Draw(page).text((40, 40 + 45 * line), text, 0, ImageFont.load_default(30))
    assert "no table" in refusal(page).detail


@pytest.mark.parametrize("side", [170, pytest.param(400, marks=pytest.mark.slow)])
def test_a_small_picture_or_a_small_card_in_it_is_refused(side):
    picture = Image.new("RGB", (side, side), "white")
    picture.paste(ruled_table().reduce(5))
    assert "too small" in refusal(picture).detail


@pytest.mark.slow
def test_a_blurred_picture_is_refused_with_a_word_on_focus():
    assert "focus" in refusal(ruled_table().filter(ImageFilter.GaussianBlur(6))).detail


@pytest.mark.slow
def test_a_table_of_too_many_cells_is_refused(monkeypatch):
    monkeypatch.setattr(reading, "MAX_CELLS", 27)
    assert refusal(ruled_table()).code == "sheet_too_large"
