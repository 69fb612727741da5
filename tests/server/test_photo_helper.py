"""Photos take turns in a helper of their own."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from scorepad.api.sheets import has_photos
from tests.helpers.made_photos import made_photo
from tests.helpers.photo_models import provide_models
from tests.helpers.server import running_server, wait_until
from tests.helpers.sheets import as_csv, pad


@pytest.mark.parametrize(
    ("content", "expected"), [(b"\xff\xd8\xff\xe0", True), (b"%PDF-1.4", True), (b"a\r\n\r\n%PDF-1.4", False)]
)
def test_a_form_has_photos_only_if_a_part_starts_as_one(content, expected):
    parts = [b'name="variant"\r\n\r\nauto', b'name="file"\r\n\r\n' + content]
    body = b"".join(b"--b\r\nContent-Disposition: form-data; " + part + b"\r\n" for part in parts) + b"--b--\r\n"
    assert has_photos(body, "b") is expected


@pytest.mark.slow
def test_photos_that_wait_hold_up_no_sheet_and_are_bounded():
    photo = made_photo(1, 0.5, game="yatzy", layout="plain", players=1)
    largest = [b"\xff\xd8\xff".ljust(12 * 2**20, b"\0")] * 2
    flags = "--workers", "1", "--helpers", "1"
    with running_server(*flags, SCOREPAD_MODELS=str(provide_models())) as server, ThreadPoolExecutor() as clients:

        def send(*contents):
            files = [("file", ("f", content)) for content in contents]
            return server.post("/v1/sheet", data={"variant": "auto"}, files=files, timeout=200)

        others = set(server.helpers())
        first = clients.submit(send, photo.saved())
        wait_until(lambda: set(server.helpers()) - others, "the helper for photos")
        [helper] = set(server.helpers()) - others
        os.kill(helper, signal.SIGSTOP)
        try:
            waiting = []
            for count in (1, 2):
                waiting.append(clients.submit(send, *largest))
                wait_until(lambda count=count: server.metric("pool_queue") == count, "the photos to wait")
            assert send(*largest).status_code == 503
            assert send(as_csv(pad() * 200)).status_code == 200
        finally:
            os.kill(helper, signal.SIGCONT)
        assert first.result().json()["games"][0]["results"][0]["total"] == photo.cards[0].total
        assert [each.result().status_code for each in waiting] == [422, 422]
        assert helper in server.helpers()
        wait_until(lambda: server.metric("waiting_bytes") == 0, "the bodies to be let go")
