"""Photos of paper cards on the page."""

import io

import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.helpers.made_photos import made_photo
from tests.helpers.page import downloaded, expect_headline, press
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


def test_a_photo_is_shown_upright_and_taps_settle_the_cells_that_are_outlined(page):
    photo = made_photo(1, roughness=0, game="yahtzee", layout="plain", players=2, wrong_sums=0)
    answer = take_photo(page, photo.image)
    [read] = answer["photos"]
    expect(page.locator(".picture > svg")).to_have_attribute("viewBox", "0 0 {} {}".format(*photo.image.size))

    # Which cells the reader doubts depends on its models, so these two doubts are put into its answer.
    row = next(cell["cell"][1:] for cell in read["cells"] if cell["text"].lower() == "chance")
    results = answer["games"][0]["results"]
    for result, column in zip(results, "BC", strict=True):
        doubt = {"severity": "note", "code": "unsure_writing", "detail": "Unsure.", "doubt": True, "box": "chance"}
        place = {"tab": "Sheet1", "cell": column + row}
        result["findings"] = [doubt | place | {"candidates": [77, result["boxes"]["chance"]]}]
    page.route("**/v1/sheet", lambda route: route.fulfill(json=answer))
    page.get_by_label("Game", exact=True).select_option("yahtzee")
    expect_headline(page, "No faults, but 2 doubts about the reading")
    expect(page.locator(".picture polygon.doubt")).to_have_count(2)
    expect(page.get_by_role("img", name=f"The writing in B{row}")).to_be_visible()

    page.unroute("**/v1/sheet")
    for result in results:
        candidate = page.get_by_role("button", name=f"{result['boxes']['chance']}: {result['player']}, Chance")
        candidate.click()
        expect(candidate).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".picture polygon.corrected")).to_have_count(2, timeout=120_000)
    page.reload()
    expect(page.locator("#settled")).to_contain_text(f"Chance: 77 → {results[0]['boxes']['chance']}")
    assert downloaded(page, "Save the report").count(b"data:image/jpeg") == 1

    page.route("**/v1/sheet", lambda route: route.abort())
    page.get_by_label("Take a photo").set_input_files({"name": "image.jpg", "mimeType": "image/jpeg", "buffer": b"2"})
    expect(page.locator("#chosen li span")).to_have_text(["image.jpg", "image.jpg (2)"])


def test_the_camera_is_not_offered_where_the_service_reads_no_photos(page):
    expect(page.get_by_text("Take a photo")).to_be_visible()
    page.route("**/v1/features", lambda route: route.fulfill(json={"photos": False}))
    with page.expect_response("**/v1/features"):
        page.reload()
    press(page, "Try the sample")
    expect(page.locator("#verdict")).to_be_visible()
    expect(page.get_by_text("Take a photo")).to_be_hidden()
