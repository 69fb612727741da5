import os

import pytest
from hypothesis import HealthCheck, settings

from tests.helpers.server import running_server

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

for variable in [name for name in os.environ if name.startswith("SCOREPAD_") or name in ("PORT", "WEB_CONCURRENCY")]:
    del os.environ[variable]


@pytest.fixture(scope="session")
def server():
    with running_server() as running:
        yield running
