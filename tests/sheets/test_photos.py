"""A photo as one more kind of file: the doors, the limits, and made photos through the real models."""

import base64
import io
import json

import pytest
from PIL import Image, ImageFilter

import scorepad
from scorepad.sheets import files
from scorepad.sheets.unpacking import limits
from scorepad.sheets.unpacking.pictures import is_the_photo_helper
from tests.helpers import command
from tests.helpers.api import client, defects, send_form, upload
from tests.helpers.made_photos import made_photo, made_sheet
from tests.helpers.made_photos.transcripts import JPEG, as_photos, rows_of
from tests.helpers.photo_models import photo_models  # noqa: F401
from tests.helpers.sheets import as_csv, pad

MIB = 2**20


def jpeg_of(size):
    return JPEG.ljust(size, b"\0")


@pytest.fixture
def unsure_photo(monkeypatch):
    """A card with no sums, whose cell B16 may hold 21 or 27."""
    sheet = made_sheet(1, "yahtzee", "own_pad", players=1)
    rows = [[label, "" if label.endswith(("Sum", "Total")) else value] for label, value, _ in rows_of(sheet.layout)]
    rows[15][1] = {21: 0.6, 27: 0.4}
    return as_photos(monkeypatch, rows)[0]


@pytest.fixture
def in_process(photo_models):  # noqa: F811
    """The models stay loaded between photos, as they do in the server's helper."""
    token = is_the_photo_helper.set(True)
    yield
    is_the_photo_helper.reset(token)


def test_the_answer_has_each_cell_with_its_place_and_a_doubt_stands_on_its_card(unsure_photo):
    answer = send_form({"variant": "auto", "file": {"card.jpg": unsure_photo}, "lang": "en"}).json
    [photo], [doubt] = answer["photos"], answer["games"][0]["results"][0]["findings"]
    assert (photo["file"], photo["tab"], photo["width"], "preview" in photo) == ("card.jpg", "Sheet1", 200, False)
    assert {"cell": "B16", "text": "21", "corners": [[100, 600], [200, 600], [200, 640], [100, 640]]} in photo["cells"]
    assert (doubt["code"], doubt["cell"], doubt["candidates"], doubt["doubt"]) == (
        "unsure_writing",
        "B16",
        [21, 27],
        True,
    )
    assert "21" in doubt["message"]
    assert (answer["valid"], answer["needs_review"]) == (True, True)
    settled = send_form({"variant": "auto", "file": unsure_photo, "corrections": json.dumps({"Sheet1!B16": 27})}).json
    assert (settled["needs_review"], settled["games"][0]["results"][0]["boxes"]["chance"]) == (False, 27)


def test_the_command_says_how_to_settle_unsure_writing(unsure_photo, tmp_path):
    (tmp_path / "card.jpg").write_bytes(unsure_photo)
    done = command.scorepad(f"audit {tmp_path}/card.jpg --strict")
    assert done.exit_code == 1
    assert done.output.count("but may be 27") == 1
    assert "--correction 'Sheet1!B16=21' or --correction 'Sheet1!B16=27'" in done.output


def test_an_answer_without_photos_does_not_speak_of_them():
    assert "photos" not in upload(as_csv(pad())).json


@pytest.mark.parametrize("content", [JPEG, b"%PDF-1.7\n"])
def test_without_the_models_a_photo_is_refused_with_what_to_run(content, monkeypatch, tmp_path):
    monkeypatch.setenv("SCOREPAD_MODELS", str(tmp_path))
    response = upload(content)
    assert defects(response) == [("unreadable_sheet", "#/file")]
    assert "scorepad models" in response.json["detail"]
    assert client().get("/v1/features").json == {"photos": False}


@pytest.mark.usefixtures("photo_models")
def test_with_the_models_the_service_says_that_it_reads_photos():
    assert client().get("/v1/features").json == {"photos": True}


PAST_A_LIMIT = {
    "one photo": (lambda: [jpeg_of(12 * MIB + 1)], 413, "12 MiB"),
    "all photos": (lambda: [jpeg_of(8 * MIB + 1)] * 3, 413, "24 MiB"),
    "the whole form": (lambda: [jpeg_of(10 * MIB)] * 3, 413, "24 MiB"),
    "their number": (lambda: [JPEG] * 13, 422, "13 photos"),
    "a sheet beside a photo": (lambda: [JPEG, b"x" * (5 * MIB + 1)], 413, "5 MiB"),
    "a sheet alone": (lambda: [b"x" * 10 * MIB], 413, "5 MiB"),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_files_past_a_limit_are_refused_before_any_is_read(name, monkeypatch):
    monkeypatch.delattr(files, "read_pictures")
    make, status, says = PAST_A_LIMIT[name]
    response = send_form({"variant": "auto", "file": {f"{n}.jpg": content for n, content in enumerate(make())}})
    assert response.status_code == status
    assert says in response.json["detail"]


def test_photos_of_the_largest_size_are_read_whole_from_their_paths(monkeypatch, tmp_path):
    sizes = []
    monkeypatch.setattr(files, "why_photos_cannot_be_read", lambda: None)
    monkeypatch.setattr(
        files, "read_pictures", lambda sent, _: sizes.extend(map(len, sent)) or [limits.unreadable("No")]
    )
    (tmp_path / "card.jpg").write_bytes(jpeg_of(12 * MIB))
    with pytest.raises(scorepad.Problem, match=r"card\.jpg': No"):
        scorepad.check_sheet([tmp_path / "card.jpg"] * 2, "yatzy")
    assert sizes == [12 * MIB] * 2


@pytest.mark.usefixtures("photo_models")
def test_a_photo_is_read_in_a_child_process_with_its_preview():
    photo = made_photo(3, 0.5, game="yatzy", layout="plain", players=2, wrong_sums=0)
    answer = send_form({"variant": "auto", "file": photo.saved(), "previews": "true"}).json
    cards = answer["games"][0]["results"]
    assert answer["variant"] == "yatzy"
    assert [(card["player"].title(), card["boxes"]) for card in cards] == [card[:2] for card in photo.cards]
    [found] = answer["photos"]
    assert (found["width"], found["height"]) == photo.image.size
    preview = Image.open(io.BytesIO(base64.b64decode(found["preview"].removeprefix("data:image/jpeg;base64,"))))
    assert preview.width / preview.height == pytest.approx(found["width"] / found["height"], rel=0.01)


@pytest.mark.usefixtures("in_process")
def test_a_broken_photo_is_named_among_the_files():
    response = send_form({"variant": "auto", "file": {"club.csv": as_csv(pad()), "card.jpg": jpeg_of(500)}})
    assert defects(response) == [("unreadable_sheet", "#/file")]
    assert response.json["detail"].startswith("'card.jpg': ")


@pytest.mark.slow
@pytest.mark.usefixtures("photo_models")
def test_a_child_that_runs_out_of_time_is_a_refusal(monkeypatch):
    monkeypatch.setattr(limits, "PHOTO_WALL_SECONDS", 0.01)
    assert defects(upload(made_photo(1, players=1).saved())) == [("sheet_too_large", "#/file")]


@pytest.mark.slow
@pytest.mark.usefixtures("in_process")
@pytest.mark.parametrize(
    ("game", "layout"), [("yahtzee", "with_hints"), ("kniffel", "plain"), ("triple_yahtzee", "own_pad")]
)
def test_on_made_cards_neither_a_misread_box_nor_a_wrong_sum_is_hidden(game, layout):
    photo = made_photo(100, game=game, layout=layout, players=2, wrong_sums=0.5)
    [read] = scorepad.check_sheet(photo.saved(), game).games
    for card, result in zip(photo.cards, read.results, strict=True):
        doubts = [finding for finding in result.findings if finding.code == "unsure_writing"]
        misread = [box for box, points in card.boxes.items() if result.boxes[box] != points]
        assert len(misread) <= 1
        assert all(any(each.box == box and card.boxes[box] in each.candidates for each in doubts) for box in misread)
        assert result.valid != card.is_added_wrongly or doubts


@pytest.mark.slow
@pytest.mark.usefixtures("in_process")
def test_a_pdf_has_a_tab_for_each_page_and_its_pages_count_as_photos():
    first, second = (made_photo(seed, 0, game="yatzy", layout="plain", players=1) for seed in (1, 2))
    pdf = first.saved("PDF", save_all=True, append_images=[second.image], resolution=150)
    report = scorepad.check_sheet(pdf, "yatzy")
    totals = [(game.tab, game.results[0].total) for game in report.games]
    assert totals == [("Page 1", first.cards[0].total), ("Page 2", second.cards[0].total)]
    with pytest.raises(scorepad.Problem) as refusal:
        scorepad.check_sheet([pdf, *[JPEG] * 11])
    assert refusal.value.code == "sheet_too_large"


@pytest.mark.slow
@pytest.mark.usefixtures("in_process")
def test_a_blank_card_and_a_blurred_one_are_refused():
    blank, sharp = (made_photo(1, layout="with_hints", blank=is_blank) for is_blank in (True, False))
    blurred = sharp._replace(image=sharp.image.filter(ImageFilter.GaussianBlur(9)))
    assert "is blank" in upload(blank.saved(), "auto").json["detail"]
    assert defects(upload(blurred.saved(), "auto")) == [("unreadable_sheet", "#/file")]
