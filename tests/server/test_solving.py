"""Real gunicorn while a game is solved."""

import os
import signal
import sys
from contextlib import ExitStack

import pytest

from tests.helpers.api import post
from tests.helpers.raw_http import answer_on, json_request
from tests.helpers.server import running_server, wait_until
from tests.helpers.trials import held_up

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the helpers are found through /proc")

FIRST_ROLL = {"variant": "yahtzee", "scorecard": {}, "dice": [1, 3, 3, 5, 6], "roll": 1}


@pytest.fixture
def with_no_cache():
    with running_server("--workers", "1", SCOREPAD_CACHE_DIR="none") as server:
        yield server
    assert "Traceback" not in server.last_errors


def test_many_callers_wait_for_one_solve_and_then_for_no_helper(with_no_cache):
    server = with_no_cache
    with ExitStack() as stack:
        clients = [stack.enter_context(server.connect()) for _ in range(8)]
        for client in clients:
            client.sendall(json_request("/v1/advice", FIRST_ROLL))
        wait_until(lambda: server.metric("pool_busy"), "a helper")
        assert server.get("/healthz").ok
        assert [answer_on(client).json for client in clients] == [post("/v1/advice", **FIRST_ROLL)] * 8
    assert server.metric("solves_total") == 1

    helpers = server.helpers()
    try:
        for helper in helpers:
            os.kill(helper, signal.SIGSTOP)
        assert server.post("/v1/advice", json=FIRST_ROLL | {"roll": 2}).json()["exact"]
    finally:
        for helper in helpers:
            os.kill(helper, signal.SIGCONT)


def test_estimates_and_late_turns_are_answered_while_large_jobs_stand_still(with_no_cache):
    estimated = {"variant": {"extends": "crag", "columns": [{"id": "a"}, {"id": "b"}]}, "scorecard": {}}
    crossed_out = dict.fromkeys(post("/v1/rules", variant="yatzy")["box_ids"][:-3], 0)
    late = {"variant": "yatzy", "scorecard": {"boxes": crossed_out}}
    first = with_no_cache.post("/v1/advice", json=estimated).json()
    with held_up(with_no_cache):
        assert with_no_cache.post("/v1/advice", json=estimated).json() == first == post("/v1/advice", **estimated)
        assert with_no_cache.post("/v1/advice", json=late).json()["exact"]
    assert with_no_cache.metric("solves_total") == 1
