import pytest
import schemathesis
from hypothesis import settings

from scorepad import create_app
from tests.helpers.server import ROOT

config = schemathesis.Config.from_path(ROOT / "schemathesis.toml")
config.projects.default.phases.coverage.enabled = False  # `make contract` sends those very cases
schema = schemathesis.openapi.from_wsgi("/openapi.json", create_app(), config=config)


@pytest.mark.slow
@schema.parametrize()
@settings(max_examples=20)
def test_the_service_keeps_to_its_contract(case):
    case.call_and_validate()
