import json
import shutil
from types import SimpleNamespace

import pytest

from tests.helpers.api import client, new_client, send

PREFLIGHT = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type"}


def test_a_request_is_one_json_log_line_with_its_id_and_no_body(capsys):
    response = send("/v1/scorecard", variant="yahtzee", scorecard={"player": "Secret", "boxes": {"secret": 1}})
    line = json.loads(capsys.readouterr().out)
    assert line.pop("duration_ms") > 0
    assert line.pop("time").endswith("+00:00")
    request_id = response.headers["X-Request-Id"]
    assert line == {
        "request_id": request_id,
        "method": "POST",
        "path": "/v1/scorecard",
        "status": 422,
        "code": "unknown_box",
    }


def test_a_path_cannot_forge_a_log_line(capsys):
    client().get('/%0A{"status":200}%FF%85%E2%80%A8')
    [line] = capsys.readouterr().out.splitlines()
    assert json.loads(line)["status"] == 404


@pytest.mark.parametrize(("sent", "kept"), [("trace-1.a", True), ("a b", False), ('"<b>', False), ("x" * 129, False)])
def test_a_callers_request_id_is_echoed_if_it_is_plain(sent, kept):
    echoed = client().get("/healthz", headers={"X-Request-Id": sent}).headers["X-Request-Id"]
    assert (echoed == sent, bool(echoed)) == (kept, True)


def test_metrics_count_by_route_and_never_by_path():
    fresh = new_client()
    for path in ("/v1/variants/yams", "/v1/variants/crag", "/odd"):
        fresh.get(path)
    fresh.open("/odder", method="BREW")
    counts = [line for line in fresh.get("/metrics").text.splitlines() if line.startswith("scorepad_requests_total")]
    assert counts == [
        'scorepad_requests_total{method="GET",route="/v1/variants/<id>",status="200"} 2.0',
        'scorepad_requests_total{method="GET",route="unmatched",status="404"} 1.0',
        'scorepad_requests_total{method="other",route="unmatched",status="404"} 1.0',
    ]


def test_a_full_folder_for_the_metrics_is_not_written_to_and_fails_no_request(monkeypatch, tmp_path):
    monkeypatch.setenv("PROMETHEUS_MULTIPROC_DIR", str(tmp_path))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    monkeypatch.setattr("prometheus_client.values.ValueClass", None)  # so any new series would fail its request
    fresh = new_client()
    assert [fresh.get(path).status_code for path in ("/healthz", "/metrics")] == [200, 200]


@pytest.mark.parametrize("path", ["/healthz", "/nothing"])
@pytest.mark.parametrize("headers", [{}, {"Origin": "https://app.example"}])
def test_any_origin_may_read_answers_and_errors_by_default(path, headers):
    answered = client().get(path, headers=headers).headers
    assert answered.getlist("Access-Control-Allow-Origin") == ["*"]
    assert answered["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize(
    ("setting", "origin", "allowed"),
    [
        ("", "https://app.example", "*"),
        ("https://a.example, https://app.example", "https://app.example", "https://app.example"),
        ("https://app.example", "https://app.example.org", None),
        ("https://app.example", "https://appxexample", None),
        ("none", "https://app.example", None),
    ],
)
def test_cors_can_be_narrowed(monkeypatch, setting, origin, allowed):
    monkeypatch.setenv("SCOREPAD_CORS_ORIGINS", setting)
    headers = new_client().options("/v1/score", headers={"Origin": origin} | PREFLIGHT).headers
    assert headers.get("Access-Control-Allow-Origin") == allowed
    assert headers.get("Access-Control-Allow-Headers") == (allowed and "content-type")
    assert headers.get("Vary") == ("Origin" if setting else None)
