"""`scorepad models`, against a hub on this machine."""

import hashlib
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from scorepad.photos.installation import MODEL_FILES, why_photos_cannot_be_read
from scorepad.photos.models import load_models
from scorepad.problems import Problem

FILES = {
    "/PaddlePaddle/PP-OCRv6_small_det_onnx/resolve/main/inference.onnx": b"detector",
    "/PaddlePaddle/PP-OCRv6_small_rec_onnx/resolve/main/inference.onnx": b"recogniser",
    "/PaddlePaddle/PP-OCRv6_small_rec_onnx/resolve/main/inference.yml": b"characters",
}


class MockHub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        content = self.server.files.get(self.path)
        self.send_response(404 if content is None else 200)
        self.send_header("Content-Length", str(len(content or b"")))
        self.send_header("ETag", hashlib.sha1(content or b"").hexdigest())
        self.send_header("X-Repo-Commit", "0" * 40)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.server.files.get(self.path, b""))

    def log_message(self, *_):
        pass


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), MockHub) as server:
        server.files = dict(FILES)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SCOREPAD_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"


def fetch(hub, folder, *options):
    """Runs the command in a process of its own, as the hub's client reads its settings on import."""
    settings = {name: value for name, value in os.environ.items() if not name.startswith("HF_")} | {
        "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        "HF_HOME": str(folder.parent / "hub"),
        "HF_HUB_DISABLE_TELEMETRY": "1",
        "NO_PROXY": "127.0.0.1",
    }
    command = [sys.executable, "-m", "scorepad", "models", *options]
    return subprocess.run(command, env=settings, capture_output=True, text=True, timeout=120)


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_fetch_that_fails_says_what_to_do_and_the_next_one_gets_the_rest(hub, folder):
    detector, recogniser, _ = FILES
    del hub.files[recogniser]
    failed = fetch(hub, folder)
    assert failed.returncode == 2
    assert "PP-OCRv6_small_rec_onnx could not be fetched" in failed.stderr
    assert "SCOREPAD_MODELS" in failed.stderr
    assert "rec/inference.onnx is missing. Run `scorepad models`" in why_photos_cannot_be_read()

    hub.files = FILES | {detector: b"not needed again"}
    assert fetch(hub, folder).stdout == f"The models are in {folder}\n"
    assert contents(folder) == dict(zip(MODEL_FILES, FILES.values(), strict=True))
    assert why_photos_cannot_be_read() is None


@pytest.mark.slow
def test_damaged_models_are_named_and_can_be_replaced(hub, folder):
    for name in MODEL_FILES:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("damaged")
    with pytest.raises(Problem, match="scorepad models --force"):
        load_models()
    assert fetch(hub, folder, "--force").returncode == 0
    assert contents(folder) == dict(zip(MODEL_FILES, FILES.values(), strict=True))


def test_a_user_with_no_home_is_told_to_name_a_folder(hub, folder, monkeypatch):
    monkeypatch.setenv("SCOREPAD_MODELS", "~nobody-has-this-name/models")
    failed = fetch(hub, folder)
    assert (failed.returncode, "Set SCOREPAD_MODELS to a whole path" in failed.stderr) == (2, True)
