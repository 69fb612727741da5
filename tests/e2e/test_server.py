"""Real gunicorn on loopback, under bad input and stalled clients. Deadlines here catch hangs; they measure nothing."""

import http.client
import json
import os
import re
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

from tests.helpers.cards import FULL_YAHTZEE
from tests.helpers.server import BIN, running_server, wait_until
from tests.helpers.sheets import as_xlsx, pad, with_far_cell

SCORE = {"variant": "yahtzee", "dice": [5, 5, 5, 1, 1]}
BODY = json.dumps(SCORE).encode()
JSON = {"Content-Type": "application/json"}


def head(framing):
    return f"POST /v1/score HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n{framing}\r\n\r\n".encode()


def answer_on(connection):
    with http.client.HTTPResponse(connection) as response:
        response.begin()
        return response.status, response.getheader("Content-Type"), json.loads(response.read())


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
        assert answer_on(client)[0] == 413


@pytest.mark.parametrize(
    "sent",
    [
        b"hello\r\n\r\n",
        b"GET /" + b"x" * 9000 + b" HTTP/1.1\r\n\r\n",
        head("Content-Length: many"),
        head("Transfer-Encoding: sideways"),
        head("Transfer-Encoding: chunked") + b"zz\r\n",
    ],
    ids=["no request line", "long path", "bad length", "bad encoding", "bad chunk"],
)
def test_what_is_not_http_gets_a_problem_too(server, sent):
    with server.connect() as client:
        client.sendall(sent)
        status, content_type, problem = answer_on(client)
    assert (status, content_type, problem["code"]) == (400, "application/problem+json", "invalid_request")


def test_stalled_clients_block_nobody_and_are_dropped():
    with running_server("--workers", "1", "--client-timeout", "3") as server, ExitStack() as stack:
        stalled = [stack.enter_context(server.connect()) for _ in range(100)]
        for client in stalled[:50]:
            client.sendall(b"POST /v1/score HTTP/1.1\r\nHost")
        for client in stalled[50:]:
            client.sendall(head("Content-Length: 99") + b"{")
        assert server.post("/v1/score", json=SCORE).status_code == 200
        assert [client.recv(1) for client in stalled[:50]] == [b""] * 50
        assert [answer_on(client)[2]["code"] for client in stalled[50:]] == ["request_timeout"] * 50
        assert [client.recv(1) for client in stalled[50:]] == [b""] * 50
        assert [line["status"] for line in server.log_lines()][1:] == [200] + [408] * 50


def test_small_requests_are_answered_while_a_heavy_one_runs():
    heavy = {
        "dice": 12,
        "categories": [{"id": f"c{n}", "cases": [{"groups": [2, 2], "add": "all"}]} for n in range(80)],
    }
    with running_server("--workers", "1") as server, ThreadPoolExecutor() as pool:
        running = pool.submit(server.post, "/v1/rules", json={"variant": heavy})
        answered = 0
        while not running.done():
            assert server.get("/healthz").ok
            assert server.post("/v1/score", json=SCORE | {"variant": {"extends": "yams"}}).ok
            answered += 1
        assert running.result().ok
    assert answered >= 5


def test_the_worker_outlives_a_workbook_that_takes_gigabytes():
    with running_server("--workers", "1") as server, ThreadPoolExecutor() as pool:
        assert upload(server, with_far_cell("CA1000000")).json()["code"] == "sheet_too_large"
        assert all(answer.json()["valid"] for answer in pool.map(upload, [server] * 6, [as_xlsx({"S": pad()})] * 6))
        assert server.errors.read_text().count("Booting worker") == 1
        assert "Traceback" not in server.errors.read_text()


@pytest.mark.parametrize("stop", [signal.SIGHUP, signal.SIGTERM], ids=["reload", "shutdown"])
def test_a_reload_and_a_shutdown_finish_the_requests_in_flight(stop):
    with running_server("--workers", "1") as server, server.connect() as client:
        client.sendall(head(f"Content-Length: {len(BODY)}\r\nExpect: 100-continue"))
        assert b"100 Continue" in client.recv(100)
        [worker] = re.findall(r"Booting worker with pid: (\d+)", server.errors.read_text())
        server.process.send_signal(stop)
        wait_until(lambda: "Handling signal" in server.errors.read_text(), "the signal")
        time.sleep(1.5)  # a worker looks once a second whether to stop
        client.sendall(BODY)
        assert answer_on(client)[0] == 200
        client.close()
        wait_until(lambda: not is_alive(int(worker)), "the old worker to end")
        assert server.get("/healthz").ok if stop == signal.SIGHUP else server.process.wait(60) == 0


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
