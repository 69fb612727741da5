import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.helpers.server import NO_MODELS, ROOT, running_server

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

for variable in [name for name in os.environ if name.startswith("SCOREPAD_") or name in ("PORT", "WEB_CONCURRENCY")]:
    del os.environ[variable]
os.environ["SCOREPAD_CACHE_DIR"] = str(ROOT / ".pytest_cache" / "tables")  # their keys change with the solver's code
os.environ["SCOREPAD_MODELS"] = NO_MODELS  # a test of photos asks for `photo_models`


def pytest_collection_modifyitems(items):
    """Puts the page's tests last. They are many and short, so the workers end together."""
    items.sort(key=lambda item: item.path.parent.name == "page")


def pytest_collection_finish():
    """Makes the garbage collector run less often. Freezing it would hide what Hypothesis looks for."""
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def server():
    with running_server() as running:
        yield running
