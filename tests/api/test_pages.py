import re

import pytest

from tests.helpers.api import client


@pytest.mark.parametrize("path", ["/openapi.yaml", "/openapi.json", "/v1/variants", "/v1/variants/yams"])
def test_an_unchanged_resource_answers_its_etag_with_304(path):
    etag = client().get(path).headers["ETag"]
    unchanged = client().get(path, headers={"If-None-Match": etag})
    assert (unchanged.status_code, unchanged.data) == (304, b"")
    assert client().get(path, headers={"If-None-Match": '"other"'}).status_code == 200


@pytest.mark.parametrize("path", ["/", "/docs"])
def test_a_page_loads_only_from_the_service_and_its_policy_says_so(path):
    page = client().get(path)
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    references = re.findall(r'(?:src|href)="([^"#]+)"', page.text)
    assert len(references) >= 3
    assert {client().get(f"/{reference}").status_code for reference in references} == {200}
