"""Real gunicorn under load and amid failures. Deadlines here catch hangs; they measure nothing."""

import os
import signal
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.helpers.api import post
from tests.helpers.raw_http import SCORE, answer_on, ask, json_request, sheet_request
from tests.helpers.server import BIN, find_program, run, running_server, wait_until
from tests.helpers.sheets import as_xlsx, pad, with_far_cell
from tests.helpers.trials import TRIALS, held_up, large_game, long_sheet

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the helpers are found through /proc")


@pytest.fixture
def alone():
    with running_server("--workers", "1") as server:
        yield server
    assert "Traceback" not in server.last_errors


@pytest.mark.slow
@pytest.mark.parametrize("trial", TRIALS, ids=lambda trial: trial.__name__)
def test_a_trial_is_passed_and_the_worker_lives_on(alone, trial):
    trial(alone)
    assert alone.post("/v1/score", json=SCORE).ok
    assert (alone.errors.read_text().count("Booting worker"), len(alone.helpers()) <= 2) == (1, True)


def test_probes_and_small_requests_are_answered_while_large_jobs_stand_still(alone):
    with held_up(alone):
        assert alone.get("/healthz").ok
        assert alone.post("/v1/score", json=SCORE | {"variant": {"extends": "yams"}}).ok
        assert alone.post("/v1/score", json={"variant": large_game(), "dice": [1] * 12}).ok
        assert ask(alone, sheet_request(as_xlsx({"S": pad()}))).json["valid"]
    assert len(alone.helpers()) == 2


def test_a_search_that_is_long_goes_to_a_helper_and_gives_the_same_answer(alone):
    faces = [{"id": f"f{face}", "cases": [{"face": face, "points": 1}]} for face in range(1, 21)]
    game = {"dice": 2, "sides": 20, "categories": [*faces, {"id": "pair", "cases": [{"groups": [2], "points": 9}]}]}
    card = {"boxes": {"pair": 9} | {f"f{face}": {"dice": [21 - face] * 2} for face in range(1, 21)}}
    body = {"variant": game | {"joker": {"category": "pair", "rule": "forced"}}, "scorecard": card}
    assert (ask(alone, json_request("/v1/scorecard", body)).json, len(alone.helpers())) == (
        post("/v1/scorecard", **body),
        1,
    )


def test_a_helper_that_is_killed_gives_a_true_error_and_is_replaced(alone):
    with alone.connect() as client:
        client.sendall(long_sheet())
        wait_until(lambda: alone.metric("pool_busy") == 1 and alone.helpers(), "a helper")
        assert answer_on(client).status == 200
        [helper] = alone.helpers()
        os.kill(helper, signal.SIGSTOP)
        client.sendall(long_sheet())
        wait_until(lambda: alone.metric("pool_busy") == 1, "the helper to take the sheet")
        os.kill(helper, signal.SIGKILL)
        answer = answer_on(client)
    assert (answer.status, answer.json["code"], alone.metric("helper_failures_total")) == (500, "internal_error", 1)
    wait_until(lambda: alone.helpers() not in ([], [helper]), "a new helper")
    assert ask(alone, long_sheet()).status == 200


def test_a_workbook_that_takes_gigabytes_is_refused_and_the_next_is_read(alone):
    assert ask(alone, sheet_request(with_far_cell("CA1000000"))).json["code"] == "sheet_too_large"
    assert ask(alone, sheet_request(as_xlsx({"S": pad()}))).json["valid"]


def test_a_signal_to_every_process_lets_the_sheets_in_flight_finish(alone):
    assert ask(alone, long_sheet(10)).status == 200
    with ExitStack() as stack:
        clients = [stack.enter_context(alone.connect()) for _ in range(2)]
        for client in clients:
            client.sendall(long_sheet())
        wait_until(lambda: alone.metric("pool_queue") == 1, "the sheets to arrive")
        processes = alone.processes()
        for process in processes:
            os.kill(process, signal.SIGTERM)
        assert [answer_on(client).status for client in clients] == [200, 200]
    assert alone.process.wait(60) == 0
    assert not any(Path("/proc", str(process)).exists() for process in processes)


def test_it_needs_no_temporary_folder_and_leaves_nothing_in_one(tmp_path):
    program = "import tempfile, scorepad.cli; tempfile.tempdir = '/proc/none'; scorepad.cli.main(['serve'])"
    with running_server(command=(sys.executable, "-c", program), TMPDIR=str(tmp_path)) as server:
        assert ask(server, sheet_request(as_xlsx({"S": pad()}))).json["valid"]
        assert server.get("/metrics").ok
        assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_if_nobody_reads_the_log_lines_are_dropped_and_counted():
    unread, log = os.pipe()
    with running_server("--workers", "1", output=log) as server, server.connect() as client:
        for _ in range(130):
            client.sendall(b"GET /healthz HTTP/1.1\r\n\r\n" * 100)
            received = b""
            while received.count(b'"ok"') < 100:
                received += client.recv(2**16)
        assert server.metric("log_lines_dropped_total") > 0
        server.process.send_signal(signal.SIGHUP)  # gunicorn's own messages go to the same full pipe
        wait_until(lambda: len(server.processes()) == 2 and client.recv(1) == b"", "the old worker to end")
        assert server.post("/v1/score", json=SCORE).ok
    assert os.read(unread, 2**16).count(b'"path":"/healthz"') > 100
    os.close(unread)
    os.close(log)


def test_a_full_disk_under_the_log_fails_no_request():
    with Path("/dev/full").open("wb") as full, running_server("--workers", "1", output=full) as server:
        wait_until(lambda: server.metric("log_lines_dropped_total") > 0, "a line to be dropped")


def test_past_its_number_of_connections_a_worker_drops_the_stalest(alone):
    with ExitStack() as stack:
        clients = [stack.enter_context(alone.connect()) for _ in range(1001)]
        assert alone.get("/healthz").ok
        assert clients[0].recv(1) == b""


@pytest.mark.parametrize("name", ["gunicorn", pytest.param("uwsgi", marks=pytest.mark.slow)])
def test_the_application_reads_workbooks_under_another_server(name, tmp_path):
    if name == "uwsgi":
        find_program("cc")
        run(sys.executable, "-m", "pip", "install", "--quiet", "--prefix", tmp_path, "--ignore-installed", "uwsgi")
    commands = {
        "gunicorn": (BIN / "gunicorn", "--bind", "127.0.0.1:{port}", "--no-control-socket", "scorepad:create_app()"),
        "uwsgi": (
            *(tmp_path / "bin" / "uwsgi", "--http-socket", "127.0.0.1:{port}", "--die-on-term", "--master"),
            *("--virtualenv", sys.prefix, "--module", "scorepad:create_app()"),
        ),
    }
    with running_server(command=commands[name]) as server:
        assert ask(server, sheet_request(as_xlsx({"S": pad()}))).json["valid"]
        assert ask(server, sheet_request(with_far_cell("CA1000000"))).json["code"] == "sheet_too_large"
