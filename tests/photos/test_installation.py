import pytest

from scorepad.photos.installation import MODEL_FILES, missing_models
from tests.helpers.api import client


@pytest.mark.parametrize("folder", ["~nobody-has-this-name/models", "x" * 300], ids=["no home", "refused"])
def test_models_are_missing_where_their_folder_cannot_be_looked_into(folder, monkeypatch):
    monkeypatch.setenv("SCOREPAD_MODELS", folder)
    assert missing_models() == list(MODEL_FILES)
    assert client().get("/v1/features").json == {"photos": False}
