"""Where the models are kept, and whether all that a photo needs is installed."""

import os
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_data_path

DETECTOR = "det/inference.onnx"
RECOGNISER = "rec/inference.onnx"
CHARACTERS = "rec/inference.yml"
MODEL_FILES = (DETECTOR, RECOGNISER, CHARACTERS)

_LIBRARIES = ("cv2", "huggingface_hub", "onnxruntime", "PIL", "pi_heif", "pypdfium2")


def models_folder() -> Path:
    """Returns the folder that SCOREPAD_MODELS names, or else one among the user's data."""
    return Path(os.environ.get("SCOREPAD_MODELS") or user_data_path("scorepad") / "models").expanduser()


def has_libraries() -> bool:
    return all(find_spec(name) for name in _LIBRARIES)


def missing_models() -> list[str]:
    with suppress(OSError, RuntimeError):  # the folder may be closed to this user, or the user may have no home
        return [name for name in MODEL_FILES if not (models_folder() / name).is_file()]
    return list(MODEL_FILES)


def why_photos_cannot_be_read() -> str | None:
    """Returns what is missing here and what to run, or None if photos can be read."""
    if not has_libraries():
        return "Reading photos is not installed here. Run `pip install 'scorepad[photos]'`, then `scorepad models`."
    if missing := missing_models():
        return (
            f"The models that read photos are not installed here: {missing[0]} is missing. "
            "Run `scorepad models`, or set SCOREPAD_MODELS to a folder that holds them."
        )
    return None
