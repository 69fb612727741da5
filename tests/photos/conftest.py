from tests.helpers.photo_models import photo_models  # noqa: F401
