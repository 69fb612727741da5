"""Photos of paper cards on the page."""

import io
import re

import pytest
from PIL import ExifTags, Image, ImageDraw
from playwright.sync_api import expect

from tests.helpers.made_photos import made_photo
from tests.helpers.page import downloaded, press
from tests.helpers.photo_models import provide_models
from tests.helpers.server import running_server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server():
    with running_server("--workers", "1", SCOREPAD_MODELS=str(provide_models())) as started:
        yield started


def take_photo(page, image):
    """Sends it as a phone does: on its side, with a note on how to turn it, and always under one name."""
    file, exif = io.BytesIO(), Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    image.transpose(Image.Transpose.ROTATE_90).save(file, "JPEG", exif=exif, quality=90)
    photo = {"name": "image.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}
    with page.expect_response("**/v1/sheet", timeout=120_000) as answer:
        page.get_by_label("Take a photo").set_input_files(photo)
        expect(page.get_by_role("progressbar")).to_be_visible()
    return answer.value.json()


def test_a_photo_is_shown_upright_and_one_tap_settles_the_cell_that_is_outlined(page):
    photo = made_photo(1, roughness=0, game="yahtzee", layout="plain", players=2, wrong_sums=0)
    [clean] = take_photo(page, photo.image)["photos"]
    assert (clean["width"], clean["height"]) == photo.image.size
    expect(page.locator(".picture polygon.fault")).to_have_count(0)

    # With its total blotted too, nothing tells what a card's box held.
    blotted = photo.image.copy()
    cells = {cell["cell"]: cell for cell in clean["cells"]}
    first_card = {cell["text"].lower(): "B" + address[1:] for address, cell in cells.items() if address[0] == "A"}
    box = first_card["three of a kind"]
    for address in (box, first_card["total"]):
        (left, top), _, (right, bottom), _ = cells[address]["corners"]
        middle, half = (left + right) / 2, (bottom - top) * 0.6
        ImageDraw.Draw(blotted).ellipse((middle - half, top + 6, middle + half, bottom - 6), fill="navy")
    take_photo(page, blotted)
    expect(page.locator(".photo h3")).to_have_text(["image.jpg", "image.jpg (2)"])
    item = page.locator(f"#photo-1-{box}")
    expect(item.get_by_role("img", name=f"The writing in {box}")).to_be_visible()
    outlined = page.locator("#photo-1 polygon:is(.fault, .doubt)")
    before = outlined.count()
    candidate = item.get_by_role("button", name=re.compile(r"^\d")).first
    value = candidate.inner_text()
    with page.expect_response("**/v1/sheet", timeout=120_000):
        candidate.click()
        expect(candidate).to_have_attribute("aria-pressed", "true")
    expect(item).to_contain_text("Settled")
    assert outlined.count() < before

    page.reload()
    expect(page.locator("#settled")).to_contain_text(re.compile(f"Three of a Kind: .*{value}"))
    saved = downloaded(page, "Save the report")
    assert saved.count(b"data:image/jpeg") == 2


def test_the_camera_is_not_offered_where_the_service_reads_no_photos(page):
    expect(page.get_by_text("Take a photo")).to_be_visible()
    page.route("**/v1/features", lambda route: route.fulfill(json={"photos": False}))
    with page.expect_response("**/v1/features"):
        page.reload()
    press(page, "Try the sample")
    expect(page.locator("#verdict")).to_be_visible()
    expect(page.get_by_text("Take a photo")).to_be_hidden()
