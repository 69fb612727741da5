"""Loads that must hold nobody else up. Each checks what its own clients get; the benchmark times others meanwhile."""

import os
import signal
import socket
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache

from tests.helpers.cards import FULL_YAHTZEE
from tests.helpers.raw_http import BODY, answer_on, ask, head, json_request, sheet_request
from tests.helpers.server import wait_until
from tests.helpers.sheets import as_csv, pad, wide


def large_game(categories=80, points=0):
    cases = [{"groups": [2, 2], "add": "all", "points": points}]
    return {"dice": 12, "categories": [{"id": f"c{n}", "cases": cases} for n in range(categories)]}


@cache
def long_sheet(cards=3000):
    return sheet_request(as_csv(wide([{"North": FULL_YAHTZEE | {"fives": 14}}] * cards)))


@contextmanager
def held_up(server):
    """The helper for large jobs is stopped amid a sheet, so that others wait for as long as the block lasts."""
    with server.connect() as client:
        client.sendall(long_sheet())
        wait_until(lambda: server.metric("pool_busy") == 1 and server.helpers(), "a helper to take the sheet")
        helpers = server.helpers()
        for helper in helpers:
            os.kill(helper, signal.SIGSTOP)
        try:
            yield
        finally:
            for helper in helpers:
                os.kill(helper, signal.SIGCONT)
        assert answer_on(client).status == 200


def a_body_of_30_mb_on_a_kept_alive_connection(server):
    assert ask(server, head(f"Content-Length: {30 * 10**6}") + BODY.ljust(30 * 10**6)).status == 413


def five_misspelt_boxes_in_a_game_of_1024(server):
    categories = [{"id": f"category_number_{n}", "cases": [{"add": "all"}]} for n in range(64)]
    game = {"dice": 2, "categories": categories, "columns": [{"id": f"column_{n}"} for n in range(16)]}
    boxes = {f"categroy_number_{n}.column_1": 5 for n in range(5)}
    problem = ask(server, json_request("/v1/scorecard", {"variant": game, "scorecard": {"boxes": boxes}})).json
    assert ["Did you mean" in defect["detail"] for defect in problem["errors"]] == [True] * 5


def a_large_definition_compiles(server):
    assert ask(server, json_request("/v1/rules", {"variant": large_game(points=len(server.log_lines()))})).status == 200


def a_cached_definition_passes_waiting_sheets(server):
    tiny = json_request("/v1/options", {"variant": large_game(8), "scorecard": {}, "dice": [1] * 12})
    assert ask(server, tiny).status == 200
    with ExitStack() as stack:
        sheets = [stack.enter_context(server.connect()) for _ in range(3)]
        for client in sheets:
            client.sendall(long_sheet())
        wait_until(lambda: server.metric("pool_queue") == 2, "the sheets to queue")
        assert ask(server, tiny).status == 200
        assert server.metric("pool_queue") > 0
        assert [answer_on(client).status for client in sheets] == [200] * 3


def uploads_by_the_hundred(server):
    upload = sheet_request(as_csv(pad()) + b" " * 5_000_000)
    refused_before = server.metric("overloaded_total")
    with ThreadPoolExecutor(130) as pool:
        with held_up(server):
            answers = [pool.submit(ask, server, upload) for _ in range(130)]
            wait_until(
                lambda: sum(each.done() for each in answers) + server.metric("pool_queue") == 130, "all to arrive"
            )
            assert server.metric("waiting_bytes") <= 48 * 2**20
        answers = [each.result() for each in answers]
    statuses = Counter(answer.status for answer in answers)
    assert statuses.keys() == {200, 503}
    assert {(a.json["code"], a.headers["Retry-After"]) for a in answers if a.status == 503} == {("overloaded", "5")}
    assert server.metric("overloaded_total") - refused_before == statuses[503]


def answers_that_nobody_reads(server):
    request = b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: x\r\n\r\n"
    with ExitStack() as stack:

        def is_refused_after(more_clients):
            for _ in range(more_clients):
                client = stack.enter_context(socket.socket())
                client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
                client.connect(("127.0.0.1", server.port))
                client.sendall(request * 8)
            return server.get("/docs/swagger-ui-bundle.js").status_code == 503

        # The kernel takes some of what waits, which may leave room for one more answer.
        if not is_refused_after(100):
            wait_until(lambda: is_refused_after(1), "large answers to be refused", seconds=20)
        assert server.get("/healthz").ok
        assert server.metric("waiting_bytes") <= 36 * 2**20
    wait_until(lambda: server.metric("waiting_bytes") == 0, "the bytes to be freed")


def clients_that_have_gone(server):
    abandoned_before = server.metric("jobs_abandoned_total")
    with held_up(server):
        with ExitStack() as stack:
            for _ in range(20):
                stack.enter_context(server.connect()).sendall(long_sheet())
            wait_until(lambda: server.metric("pool_queue") == 20, "the sheets to queue")
        wait_until(lambda: server.metric("pool_queue") == 0, "the queue to empty")
    assert server.metric("jobs_abandoned_total") - abandoned_before == 20


def requests_by_the_thousand_on_one_connection(server):
    with server.connect() as client, ThreadPoolExecutor() as pool:
        pool.submit(client.sendall, b"GET /healthz HTTP/1.1\r\n\r\n" * 4999 + b"GET /healthz HTTP/1.0\r\n\r\n")
        assert b"".join(iter(lambda: client.recv(2**16), b"")).count(b'{"status":"ok"}') == 5000


TRIALS = [
    a_body_of_30_mb_on_a_kept_alive_connection,
    five_misspelt_boxes_in_a_game_of_1024,
    a_large_definition_compiles,
    a_cached_definition_passes_waiting_sheets,
    uploads_by_the_hundred,
    answers_that_nobody_reads,
    clients_that_have_gone,
    requests_by_the_thousand_on_one_connection,
]
