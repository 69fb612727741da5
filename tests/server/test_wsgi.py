"""The application is plain WSGI and plain Flask, under its own server and under others."""

import sys
from wsgiref.validate import validator

import pytest
from werkzeug.test import Client

from scorepad import create_app
from tests.helpers.apps import extended
from tests.helpers.raw_http import BODY, SCORE, ask, head, sheet_request
from tests.helpers.server import BIN, ROOT, find_program, run, running_server
from tests.helpers.sheets import as_xlsx, pad, with_far_cell

SERVERS = {
    "flask": (BIN / "flask", "--app", "scorepad", "run", "--port", "{port}"),
    "gunicorn": (BIN / "gunicorn", "--bind", "127.0.0.1:{port}", "--no-control-socket", "scorepad:create_app()"),
    "waitress": (BIN / "waitress-serve", "--listen", "127.0.0.1:{port}", "--call", "scorepad:create_app"),
}


def assert_serves(server):
    chunks, json = iter([BODY[:9], BODY[9:]]), {"Content-Type": "application/json"}
    assert server.post("/v1/score", json=SCORE).json()["scores"]["full_house"] == 25
    assert server.post("/v1/score", data=chunks, headers=json).json()["scores"]["full_house"] == 25
    assert ask(server, head(f"Content-Length: {len(BODY)}", "/v1/rules") + BODY).json["code"] == "invalid_request"
    assert ask(server, sheet_request(as_xlsx({"S": pad()}))).json["valid"]
    assert ask(server, sheet_request(with_far_cell("CA1000000"))).json["code"] == "sheet_too_large"
    assert server.get("/", headers={"If-None-Match": server.get("/").headers["ETag"]}).status_code == 304
    assert server.metric('requests_total{method="POST",route="/v1/score",status="200"}') == 2


@pytest.mark.parametrize(
    "name", ["flask", *(pytest.param(name, marks=pytest.mark.slow) for name in ("gunicorn", "waitress"))]
)
def test_it_runs_under_another_server(name):
    with running_server(command=SERVERS[name]) as server:
        assert_serves(server)
        assert '"path":"/v1/sheet"' in server.log.read_text()


@pytest.mark.slow
def test_it_runs_under_a_server_that_is_not_python(tmp_path):
    find_program("cc")
    build_anew = ("--ignore-installed", "--no-cache-dir")  # a cached build may embed another Python
    run(sys.executable, "-m", "pip", "install", "--quiet", "--prefix", tmp_path, *build_anew, "uwsgi")
    uwsgi = (tmp_path / "bin" / "uwsgi", "--http-socket", "127.0.0.1:{port}", "--die-on-term", "--master")
    with running_server("--virtualenv", sys.prefix, "--module", "scorepad:create_app()", command=uwsgi) as server:
        assert ask(server, sheet_request(as_xlsx({"S": pad()}))).json["valid"]
        assert ask(server, sheet_request(with_far_cell("CA1000000"))).json["code"] == "sheet_too_large"


def test_its_own_server_keeps_to_wsgi_with_warnings_as_errors_and_lets_a_view_read_json():
    program = "from tests.helpers.apps import serve_extended_and_validated as serve; serve()"
    with running_server(command=(sys.executable, "-W", "error", "-c", program), cwd=ROOT) as server:
        assert_serves(server)
        assert server.post("/echo", json=SCORE).json() == {"echo": SCORE}
    assert not any(word in server.last_errors for word in ("Traceback", "Warning")), server.last_errors


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [("POST", "/v1/score", 200), ("POST", "/echo", 200), ("HEAD", "/healthz", 200), ("GET", "/v1/score", 405)],
)
def test_the_application_keeps_to_wsgi_and_lets_a_view_read_json(method, path, status):
    client = Client(validator(extended(create_app())))
    assert client.open(path, method=method, json=SCORE, buffered=True).status_code == status


def test_a_length_with_thousands_of_leading_zeros_is_no_fault_under_another_server():
    sent = {"CONTENT_LENGTH": f"{len(BODY):05000}", "CONTENT_TYPE": "application/json", "wsgi.input_terminated": True}
    assert Client(create_app()).post("/v1/score", data=BODY, environ_overrides=sent).status_code == 200
