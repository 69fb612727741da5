"""Real gunicorn on loopback, under bad input and stalled clients. Deadlines here catch hangs; they measure nothing."""

import os
import re
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

from tests.helpers.cards import FULL_YAHTZEE
from tests.helpers.raw_http import BODY, SCORE, answer_on, ask, head, json_request, sheet_request
from tests.helpers.server import BIN, ROOT, running_server, wait_until
from tests.helpers.sheets import as_xlsx, pad

JSON = {"Content-Type": "application/json"}


def upload(server, content):
    return server.post("/v1/sheet", data={"variant": "yahtzee"}, files={"file": ("f", content)})


def test_a_chunked_body_is_read_whole(server):
    assert server.post("/v1/score", data=iter([BODY[:9], BODY[9:]]), headers=JSON).json()["scores"]["full_house"] == 25


@pytest.mark.parametrize("connection", ["keep-alive", "close"])
@pytest.mark.parametrize("chunked", [False, True])
def test_a_client_that_is_still_sending_too_much_gets_the_refusal_that_names_the_limit(server, chunked, connection):
    body = BODY.ljust(12 * 2**20)
    with server.connect() as client:
        framing = "Transfer-Encoding: chunked" if chunked else f"Content-Length: {len(body)}"
        client.sendall(head(f"{framing}\r\nConnection: {connection}"))
        client.sendall(b"%x\r\n%s\r\n0\r\n\r\n" % (len(body), body) if chunked else body)
        status, _, problem = answer_on(client)
    assert (status, problem["code"]) == (413, "body_too_large")
    assert "2 MiB" in problem["detail"]


def test_a_declared_length_past_the_limit_is_refused_before_the_body_is_sent(server):
    with server.connect() as client:
        client.sendall(head("Content-Length: 9999999999"))
        assert answer_on(client).status == 413


NOT_HTTP = {
    "no request line": b"hello\r\n\r\n",
    "unknown method": b"BREW /v1/score HTTP/1.1\r\n\r\n",
    "bad length": head("Content-Length: many"),
    "two lengths": head("Content-Length: 1\r\nTransfer-Encoding: chunked"),
    "odd encoding": head("Transfer-Encoding: sideways"),
    "bad chunk": head("Transfer-Encoding: chunked") + b"zz\r\n",
    "endless chunk header": head("Transfer-Encoding: chunked") + b"1;" + b"x" * 90_000,
    "endless trailer": head("Transfer-Encoding: chunked") + b"0\r\nX-Long: " + b"x" * 90_000,
    "endless path": b"GET /" + b"x" * 90_000,
    "endless header": b"GET / HTTP/1.1\r\nX-Long: " + b"x" * 90_000,
    "endless headers": b"GET / HTTP/1.1\r\n" + b"X: 1\r\n" * 15_000,
    "a tunnel": b"CONNECT x:1 HTTP/1.1\r\n\r\n",
}


def first_bytes(server, sent):
    with server.connect() as client:
        client.sendall(sent)
        return client.recv(2**16)


@pytest.mark.parametrize("name", NOT_HTTP)
def test_what_is_not_http_gets_the_servers_plain_400(server, name):
    answer = first_bytes(server, NOT_HTTP[name])
    assert answer.startswith(b"HTTP/1.1 400")
    assert b"content-type: text/plain" in answer


@pytest.mark.slow
def test_an_odd_head_gets_what_the_stock_server_gives():
    chunks = b"Content-Type: application/json\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\n%b\r\n0\r\n\r\n" % (
        len(BODY),
        BODY,
    )
    odd = [
        b"GET /healthz HTTP/1.1\r\n\r\n",
        b"GET /healthz HTTP/1.1\r\nHost: a\r\nHost: b\r\n\r\n",
        b"POST /v1/score HTTP/1.0\r\n" + chunks,
    ]
    stock = (BIN / "uvicorn", "--port", "{port}", "--http", "httptools", "tests.helpers.apps:reads_and_agrees")
    with running_server(command=stock, cwd=ROOT) as theirs, running_server("--workers", "1") as ours:
        assert [first_bytes(ours, sent)[:12] for sent in odd] == [first_bytes(theirs, sent)[:12] for sent in odd]


def test_a_length_may_have_thousands_of_leading_zeros(server):
    assert ask(server, head(f"Content-Length: {len(BODY):05000}") + BODY).json["scores"]["full_house"] == 25


def test_a_stale_etag_gets_a_problem_with_a_request_id(server):
    answer = ask(server, b'GET /static/page.js HTTP/1.1\r\nIf-Match: "x"\r\n\r\n')
    assert (answer.status, answer.json["status"], answer.json["code"]) == (412, 412, "invalid_request")
    assert (answer.headers["Content-Type"], len(answer.headers["X-Request-Id"])) == ("application/problem+json", 24)


@pytest.mark.parametrize(
    "header",
    [
        "If-Modified-Since: Fri, 01 Jan 99999999999 00:00:00 GMT",
        "If-Unmodified-Since: Fri, 01 Jan 99999999999 00:00:00 GMT",
        "SCRIPT_NAME: /elsewhere",
        "Script-Name: /static",
        "If-Match: *",
        "Range: bytes=99999999-",
    ],
)
def test_a_header_that_does_not_apply_changes_nothing(server, header):
    name, _, value = header.partition(": ")
    assert server.get("/static/page.js", headers={name: value}).content == server.get("/static/page.js").content


def test_a_rare_method_is_told_the_allowed_ones(server):
    answer = ask(server, b"PROPFIND /v1/score HTTP/1.1\r\n\r\n")
    assert (answer.status, answer.headers["Allow"]) == (405, "OPTIONS, POST")


@pytest.mark.parametrize(
    ("framing", "status"),
    [("Content-Length: 9999999", 413), ("Content-Length: 9\r\nContent-Encoding: gzip", 415)],
)
def test_a_body_that_would_be_refused_is_not_invited(server, framing, status):
    answer = first_bytes(server, head(f"{framing}\r\nExpect: 100-continue"))
    assert answer.startswith(b"HTTP/1.1 %d" % status)
    assert (b"accept-encoding: identity" in answer) == (status == 415)


def test_an_offer_to_upgrade_is_declined_and_the_request_answered(server):
    offer = f"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nContent-Length: {len(BODY)}"
    with server.connect() as client:
        for _ in range(2):
            client.sendall(head(offer) + BODY)
            assert answer_on(client).json["scores"]["full_house"] == 25


def test_requests_on_one_connection_are_answered_in_turn_however_they_are_cut(server):
    sent = sheet_request(as_xlsx({"S": pad()})) + json_request("/v1/score", SCORE) + b"HEAD /healthz HTTP/1.0\r\n\r\n"
    for size in (7, 1000, len(sent)):
        with server.connect() as client:
            for start in range(0, len(sent), size):
                client.sendall(sent[start : start + size])
            received = b"".join(iter(lambda: client.recv(2**16), b""))
        assert re.findall(rb'HTTP/1.1 (\d+)|("season"|"scores"|"ok")', received) == [
            *((b"200", b""), (b"", b'"season"'), (b"200", b""), (b"", b'"scores"'), (b"200", b"")),
        ]


def test_a_client_may_stop_sending_and_still_read_the_answer_to_a_small_request(server):
    with server.connect() as client:
        client.sendall(head(f"Content-Length: {len(BODY)}") + BODY)
        client.shutdown(socket.SHUT_WR)
        assert answer_on(client).status == 200


@pytest.mark.parametrize("passed_on", ["", "/scorepad"])
def test_behind_a_prefix_the_contract_and_problems_point_inside_it(passed_on):
    with running_server("--workers", "1", "--url-prefix", "/scorepad/") as server:
        assert server.get(f"{passed_on}/openapi.json").json()["servers"] == [{"url": "/scorepad"}]
        assert "servers:\n  - url: /scorepad\n" in server.get(f"{passed_on}/openapi.yaml").text
        problem = server.get(f"{passed_on}/nothing").json()
        assert (problem["type"], "/scorepad/docs" in problem["detail"]) == ("/scorepad/problems/not_found", True)
        assert server.get(problem["type"]).ok


@pytest.mark.slow
def test_stalled_clients_block_nobody_and_are_dropped():
    with running_server("--workers", "1", "--client-timeout", "3") as server, ExitStack() as stack:
        stalled = [stack.enter_context(server.connect()) for _ in range(100)]
        for client in stalled[:50]:
            client.sendall(b"POST /v1/score HTTP/1.1\r\nHost")
        for client in stalled[50:]:
            client.sendall(head("Content-Length: 99") + b"{")
        assert server.post("/v1/score", json=SCORE).status_code == 200
        assert [client.recv(1) for client in stalled[:50]] == [b""] * 50
        assert [answer_on(client).json["code"] for client in stalled[50:]] == ["request_timeout"] * 50
        assert [client.recv(1) for client in stalled[50:]] == [b""] * 50
        wait_until(lambda: len(server.log_lines()) >= 52, "the log")
        assert [line["status"] for line in server.log_lines()][1:] == [200] + [408] * 50


@pytest.mark.parametrize("stop", [signal.SIGHUP, signal.SIGTERM], ids=["reload", "shutdown"])
def test_a_reload_and_a_shutdown_finish_the_requests_in_flight(stop):
    with running_server("--workers", "1") as server, server.connect() as client:
        client.sendall(head(f"Content-Length: {len(BODY)}\r\nExpect: 100-continue"))
        assert b"100 Continue" in client.recv(100)
        [worker] = re.findall(r"Booting worker with pid: (\d+)", server.errors.read_text())
        server.process.send_signal(stop)
        wait_until(lambda: "Handling signal" in server.errors.read_text(), "the signal")
        time.sleep(1.5)  # past the time for which an idle connection is kept
        client.sendall(BODY)
        assert answer_on(client).status == 200
        client.close()
        wait_until(lambda: not is_alive(int(worker)), "the old worker to end")
        assert server.get("/healthz").ok if stop == signal.SIGHUP else server.process.wait(60) == 0


@pytest.mark.slow
def test_a_request_that_is_on_its_way_at_a_reload_is_answered():
    with running_server("--workers", "1") as server, server.connect() as kept, server.connect() as new:
        kept.sendall(json_request("/v1/score", SCORE))
        assert answer_on(kept).status == 200
        new.sendall(b"GET /healthz HTTP/1.1\r\n")
        server.process.send_signal(signal.SIGHUP)
        wait_until(lambda: "Shutting down" in server.errors.read_text(), "the old worker to stop")
        kept.sendall(json_request("/v1/score", SCORE))
        time.sleep(1.5)  # past the time for which an idle connection is kept
        new.sendall(b"\r\n")
        answers = [answer_on(kept), answer_on(new)]
        assert [(answer.status, answer.headers["Connection"]) for answer in answers] == [(200, "close")] * 2


def is_alive(pid):
    with suppress(ProcessLookupError):
        os.kill(pid, 0)
        return True
    return False


def test_two_instances_give_the_same_bytes(server):
    card = {"boxes": FULL_YAHTZEE | {"ones": 0, "twos": 7, "chance": {"dice": [4] * 5}}, "claimed": {"total": 1}}
    requests = [
        (
            "/v1/standings",
            {"variant": "yahtzee_free_joker", "scorecards": [card, card | {"bonus_counts": {"yahtzee_bonus": 9}}]},
        ),
        ("/v1/rules", {"variant": {"extends": "yamb", "remove": ["up"]}}),
        ("/v1/scorecard", {"variant": "yamb", "scorecard": {"claimed": {"upper": 1, "lower.": 1}}}),
    ]
    sheet = as_xlsx({"S": pad(North=FULL_YAHTZEE | {"fives": 18, "sixes": 15, "Sum": 1, "Odd": 1})})
    with running_server(PYTHONHASHSEED="7") as other:
        for path, body in requests:
            assert server.post(path, json=body).content == other.post(path, json=body).content
        assert upload(server, sheet).content == upload(other, sheet).content


def test_metrics_add_up_over_workers_and_across_a_reload():
    line = 'scorepad_requests_total{method="POST",route="/v1/score",status="200"} %d.0'
    with running_server("--workers", "3") as server, ThreadPoolExecutor(8) as pool:
        for total in (60, 120):
            assert all(pool.map(lambda _: server.post("/v1/score", json=SCORE).ok, range(60)))
            wait_until(lambda total=total: line % total in server.get("/metrics").text, "the last answer to be counted")
            assert all(line % total in server.get("/metrics").text for _ in range(6))
            server.process.send_signal(signal.SIGHUP)


def test_a_flag_overrides_a_variable_that_gunicorn_could_not_read():
    with running_server("--workers", "1", WEB_CONCURRENCY="auto") as server:
        assert server.errors.read_text().count("Booting worker") == 1


def test_a_wrong_variable_stops_the_start_with_its_name():
    environment = os.environ | {"WEB_CONCURRENCY": "auto"}
    done = subprocess.run([BIN / "scorepad", "serve"], env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert "WEB_CONCURRENCY must be a whole number" in done.stderr
