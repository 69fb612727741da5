"""Fetches the models from their makers on the Hugging Face Hub. Only `scorepad models` does so, never a request."""

from pathlib import Path
from tempfile import TemporaryDirectory

from huggingface_hub import hf_hub_download

from scorepad.english import listed
from scorepad.photos.installation import MODEL_FILES

REPOSITORIES = {"det": "PaddlePaddle/PP-OCRv6_small_det_onnx", "rec": "PaddlePaddle/PP-OCRv6_small_rec_onnx"}


class FetchFailed(Exception):
    """A model could not be fetched or kept. The message says what to do."""


def fetch_models(files: list[str], folder: Path) -> None:
    """Puts these of MODEL_FILES into the folder. Each appears whole or not at all."""
    for file in files:
        target = folder / file
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=folder) as scratch:
                _download(REPOSITORIES[target.parent.name], target.name, scratch).replace(target)
        except OSError as error:
            advice = "Set SCOREPAD_MODELS to a folder that can."
            raise FetchFailed(f"{folder} cannot be written: {error.strerror}. {advice}") from None


def _download(repository: str, name: str, folder: str) -> Path:
    try:
        return Path(hf_hub_download(repository, name, local_dir=folder))
    except Exception as error:  # the hub's errors and those of its HTTP client share no other base
        cause = str(error.__cause__ or error).strip().partition("\n")[0].rstrip(".")
        raise FetchFailed(
            f"{name} of {repository} could not be fetched from the Hugging Face Hub ({cause}). "
            f"Try again later, or set SCOREPAD_MODELS to a folder with {listed(MODEL_FILES)}."
        ) from None
