import io
import random
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image

from scorepad.photos.decoding import decode
from scorepad.photos.formats import MAX_PICTURE_BYTES, picture_format
from scorepad.problems import Problem
from tests.helpers.ruled_tables import saved


def marked(size=(64, 32)):
    """Returns a white picture whose top left quarter is black."""
    image = Image.new("RGB", size, "white")
    image.paste("black", (0, 0, size[0] // 2, size[1] // 2))
    return image


def dark_quarters(picture):
    return (np.asarray(picture.image.convert("L").resize((2, 2), Image.BOX)) < 128).ravel().tolist()


def refusal(content, most_pages=12):
    with pytest.raises(Problem) as caught:
        list(decode(content, most_pages))
    return caught.value


def exif(**tags):
    data = Image.Exif()
    data.update({ExifTags.Base[name]: value for name, value in tags.items()})
    return data.tobytes()


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WebP", "PDF"])
def test_each_format_is_known_and_decoded(form):
    content = saved(marked(), form)
    (picture,) = decode(content, 1)
    assert picture_format(content) == form
    assert (picture.width / picture.height, dark_quarters(picture)) == (2, [True, False, False, False])


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WebP"])
@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L"])
def test_a_photo_is_turned_as_its_exif_says(form, mode):
    image = marked().convert("CMYK" if (form, mode) == ("JPEG", "RGBA") else mode)
    (picture,) = decode(saved(image, form, exif=exif(Orientation=6)), 1)
    assert (picture.width, picture.height) == picture.image.size == (32, 64)
    assert dark_quarters(picture) == [False, True, False, False]


def test_a_heic_photo_is_turned_once():
    content = Path(__file__).with_name("turned.heic").read_bytes()  # `marked` with orientation 6
    (picture,) = decode(content, 1)
    assert (picture_format(content), picture.width, picture.height) == ("HEIC", 32, 64)
    assert dark_quarters(picture) == [False, True, False, False]
    assert "damaged or cut short" in refusal(content[:-40]).detail


def test_a_large_photo_is_made_smaller_and_keeps_its_stated_size():
    (picture,) = decode(saved(marked((6400, 200)), "JPEG", exif=exif(Orientation=8)), 1)
    assert (picture.width, picture.height, picture.image.height) == (200, 6400, 3000)


def test_transparent_and_deep_pictures_look_as_they_do_on_a_screen():
    see_through = Image.new("RGBA", (64, 32))
    see_through.paste("black", (0, 0, 32, 16))
    deep = Image.fromarray(np.asarray(marked().convert("L")).astype(np.uint16) * 200 + 9000)
    for image in (see_through, deep):
        assert dark_quarters(next(decode(saved(image), 1))) == [True, False, False, False]


def test_a_preview_has_no_metadata():
    content = saved(marked(), "JPEG", exif=exif(Artist="private"), comment="private", xmp=b"private")
    preview = next(decode(content, 1)).preview()
    assert b"private" not in preview
    assert Image.open(io.BytesIO(preview)).format == "JPEG"


@pytest.mark.parametrize("side", [7072, 12_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header(side):
    content = saved(marked())
    header = b"IHDR" + struct.pack(">II", side, side) + content[24:29]
    problem = refusal(content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:])
    assert (problem.code, "50 megapixels" in problem.detail) == ("sheet_too_large", True)


def test_too_many_pixels_in_a_pdf_are_refused():
    content = saved(marked(), "PDF").replace(b"/Width 64\n/Height 32", b"/Width 9000/Height 9000")
    assert "Page 1 has more than 50 megapixels" in refusal(content).detail


def test_too_many_bytes_or_pages_are_refused():
    assert "12 MiB" in refusal(saved(marked()) + bytes(MAX_PICTURE_BYTES)).detail
    three_pages = saved(marked(), "PDF", save_all=True, append_images=[marked()] * 2)
    assert "3 pages" in refusal(three_pages, most_pages=2).detail
    assert [picture.name for picture in decode(three_pages, 3)] == ["Page 1", "Page 2", "Page 3"]


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WebP", "PDF"])
def test_a_file_that_is_cut_short_is_refused(form):
    content = saved(marked(), form)
    assert "damaged or cut short" in refusal(content[: len(content) // 2]).detail


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WebP"])
def test_a_damaged_file_is_decoded_or_refused(form):
    rng, whole, outcomes = random.Random(form), saved(marked(), form, exif=exif(Orientation=6, Artist="x")), set()
    for _ in range(150):
        content = bytearray(whole)
        for place in rng.sample(range(12, len(content)), 2):
            content[place] = rng.randrange(256)
        try:
            outcomes.add(next(decode(bytes(content), 1)).image.mode)
        except Problem as problem:
            outcomes.add(problem.code)
    assert "unreadable_sheet" in outcomes
    assert outcomes <= {"RGB", "unreadable_sheet", "sheet_too_large"}


def test_another_kind_of_file_is_no_picture():
    assert picture_format(b"Name,North\nOnes,3\n") is None
    assert "not a picture" in refusal(saved(marked(), "GIF")).detail
