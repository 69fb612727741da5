import os

import pytest
from hypothesis import HealthCheck, settings

from tests.helpers.server import ROOT, running_server

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

for variable in [name for name in os.environ if name.startswith("SCOREPAD_") or name in ("PORT", "WEB_CONCURRENCY")]:
    del os.environ[variable]
os.environ["SCOREPAD_CACHE_DIR"] = str(ROOT / ".pytest_cache" / "tables")  # their keys change with the solver's code


@pytest.fixture(scope="session")
def server():
    with running_server() as running:
        yield running
