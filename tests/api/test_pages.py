import re
from urllib.parse import urljoin

import pytest

from scorepad.api.finding_codes import finding_codes
from scorepad.contract import document
from scorepad.problem_types import PROBLEM_TYPES
from tests.helpers.api import client, new_client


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
    assert {client().get(urljoin(path, reference)).status_code for reference in references} == {200}


def test_a_contract_that_was_checked_out_with_crlf_gets_the_prefix_too(monkeypatch, tmp_path):
    (tmp_path / "openapi.yaml").write_bytes(document.contract_bytes().replace(b"\n", b"\r\n"))
    monkeypatch.setattr(document, "_HERE", tmp_path)
    monkeypatch.setattr("scorepad.api.pages.contract_bytes", document.contract_bytes.__wrapped__)
    monkeypatch.setenv("SCOREPAD_URL_PREFIX", "/dice")
    assert "servers:\n  - url: /dice\n" in new_client().get("/openapi.yaml").text


FINDING_CODES = list(finding_codes())
BROWSER = {"Accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"}


@pytest.mark.parametrize("accept", [{}, {"Accept": "*/*"}, {"Accept": "application/json, text/html;q=0.5"}])
def test_a_program_gets_the_error_codes_as_json(accept):
    one, listed = (client().get(path, headers=accept) for path in ("/problems/box_filled", "/problems"))
    assert [problem["code"] for problem in listed.json["problems"]] == list(PROBLEM_TYPES)
    assert one.json in listed.json["problems"]
    assert (one.json["remedy"], one.headers["Vary"]) == (PROBLEM_TYPES["box_filled"].remedy, "Accept")


def test_a_browser_gets_pages_that_say_what_to_change():
    listed = client().get("/problems", headers=BROWSER)
    assert re.findall(r'href="problems/(\w+)"', listed.text) == [*PROBLEM_TYPES, *FINDING_CODES]
    one = client().get("/problems/unknown_variant", headers=BROWSER)
    assert (one.mimetype, one.headers["Vary"]) == ("text/html", "Accept")
    assert "Take an id from <code>GET /v1/variants</code>" in one.text


def test_every_code_that_a_finding_can_have_has_a_page():
    codes = document.contract()["components"]["schemas"]["Finding"]["properties"]["code"]["examples"]
    assert sorted(codes) == sorted(FINDING_CODES)
    assert [code for code, finding in finding_codes().items() if not finding.remedy] == []
    for code in codes:
        assert "What the finding means" in client().get(f"/problems/{code}", headers=BROWSER).text
    fault, note, both = (client().get(f"/problems/{code}").json for code in ("wrong_total", "no_effect", "box_filled"))
    assert (fault["finding"]["severity"], note["finding"]["severity"]) == ("error", "note")
    assert fault["finding"]["explanation"].startswith("A written sum differs")
    assert "`box`" in both["facts"]
    assert ("status" in fault, both["status"], both["finding"]["severity"]) == (False, 422, "error")


@pytest.mark.parametrize("name", ["../pages.py", "..%2Fpages.py", "check", "check/../page.js"])
def test_only_the_pages_own_files_are_served(name):
    assert client().get(f"/static/{name}").status_code == 404
