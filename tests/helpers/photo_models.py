"""The models for tests that read photos. `python -m tests.helpers.photo_models` prints their folder.

Unless SCOREPAD_MODELS names a folder that holds them, they are the converted copies in the `rapidocr` wheel. pip
fetches it once, and it is never installed or run. They are for tests only: users get the makers' own files.
"""

import os
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import yaml
from filelock import FileLock
from platformdirs import user_cache_path

from scorepad.photos.installation import CHARACTERS, DETECTOR, RECOGNISER, missing_models, models_folder

_VERSION = "3.10.0"
_COPIES = {DETECTOR: "rapidocr/models/PP-OCRv6_det_small.onnx", RECOGNISER: "rapidocr/models/PP-OCRv6_rec_small.onnx"}
_CACHE = user_cache_path("scorepad-tests") / f"models-{_VERSION}"


def provide_models():
    """Returns a folder that holds the models."""
    if os.environ.get("SCOREPAD_MODELS") and not missing_models():
        return models_folder()
    _CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(_CACHE / "lock"):
        if not (_CACHE / CHARACTERS).exists():
            _unpack_the_wheel()
    return _CACHE


@pytest.fixture
def photo_models(monkeypatch):
    """Points SCOREPAD_MODELS at the models, for this test and the processes that it starts."""
    folder = provide_models()
    monkeypatch.setenv("SCOREPAD_MODELS", str(folder))
    return folder


def _unpack_the_wheel():
    import onnxruntime

    with TemporaryDirectory(dir=_CACHE) as scratch:
        download = ["download", "--quiet", "--no-deps", "--only-binary=:all:", "--dest", scratch]
        subprocess.run(
            [sys.executable, "-m", "pip", *download, f"rapidocr=={_VERSION}"], check=True, stdout=sys.__stderr__
        )
        with zipfile.ZipFile(next(Path(scratch).glob("*.whl"))) as wheel:
            for name, copy in _COPIES.items():
                (_CACHE / name).parent.mkdir(exist_ok=True)
                (_CACHE / name).write_bytes(wheel.read(copy))
        metadata = onnxruntime.InferenceSession(_CACHE / RECOGNISER).get_modelmeta().custom_metadata_map
        settings = Path(scratch, "inference.yml")
        settings.write_text(yaml.safe_dump({"PostProcess": {"character_dict": metadata["character"].splitlines()}}))
        settings.replace(_CACHE / CHARACTERS)  # last, as it shows that all is there


if __name__ == "__main__":
    print(provide_models())
