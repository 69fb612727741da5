"""Real gunicorn under load and amid failures. Deadlines here catch hangs; they measure nothing."""

import os
import shutil
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import pytest

from tests.helpers.api import post
from tests.helpers.raw_http import SCORE, answer_on, ask, json_request, sheet_request
from tests.helpers.server import running_server, wait_until
from tests.helpers.sheets import as_xlsx, pad, with_far_cell
from tests.helpers.trials import TRIALS, held_up, large_game, long_sheet

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the helpers are found through /proc")


def exists(process):
    return Path("/proc", str(process)).exists()


def metrics_folder(server):
    [folder] = {
        Path(file.path).parent for file in psutil.Process(server.processes()[1]).open_files() if ".db" in file.path
    }
    return folder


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


@pytest.mark.slow
def test_a_signal_to_every_process_lets_the_sheets_in_flight_finish(alone):
    assert ask(alone, long_sheet(10)).status == 200
    with ExitStack() as stack:
        clients = [stack.enter_context(alone.connect()) for _ in range(2)]
        for client in clients:
            client.sendall(long_sheet())
        wait_until(lambda: alone.metric("pool_queue") == 1, "the sheets to arrive")
        processes, helpers = alone.processes(), alone.helpers()
        for process in processes:
            os.kill(process, signal.SIGTERM)
        assert [answer_on(client).status for client in clients] == [200, 200]
    assert alone.process.wait(60) == 0
    assert not any(map(exists, [*processes[:2], *helpers]))
    wait_until(lambda: not any(map(exists, processes)), "Python's resource tracker to follow its worker")


def test_it_needs_no_temporary_folder_and_leaves_nothing_in_one(tmp_path):
    program = "import tempfile, scorepad.cli; tempfile.tempdir = '/proc/none'; scorepad.cli.main(['serve'])"
    with running_server(command=(sys.executable, "-c", program), TMPDIR=str(tmp_path)) as server:
        assert ask(server, sheet_request(as_xlsx({"S": pad()}))).json["valid"]
        assert server.get("/metrics").ok
        assert list(tmp_path.iterdir()) == []
        folder = metrics_folder(server)
    assert not folder.exists()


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


def test_to_close_the_sending_side_while_a_sheet_waits_counts_as_leaving(alone):
    with held_up(alone), alone.connect() as client:
        client.sendall(long_sheet())
        wait_until(lambda: alone.metric("pool_queue") == 1, "the sheet to queue")
        client.shutdown(socket.SHUT_WR)
        assert client.recv(1) == b""
        wait_until(lambda: alone.metric("jobs_abandoned_total") == 1, "the sheet to be dropped")


@pytest.mark.slow
def test_refused_and_abandoned_uploads_are_not_kept_in_memory(alone):
    refused = sheet_request(b" " * 5_000_000)
    worker = psutil.Process(alone.processes()[1])
    assert ask(alone, refused).status == 422
    before = worker.memory_info().rss
    assert {ask(alone, refused).status for _ in range(20)} == {422}
    with held_up(alone):
        for _ in range(20):
            with alone.connect() as client:
                client.sendall(refused)
                wait_until(lambda: alone.metric("pool_queue") == 1, "the sheet to queue")
            wait_until(lambda: alone.metric("pool_queue") == 0, "the sheet to be dropped")
    assert worker.memory_info().rss - before < 50 * 2**20  # each half sent twice as much


@pytest.mark.slow
def test_a_client_that_never_reads_is_dropped_and_not_parsed_ahead():
    with running_server("--workers", "1", "--client-timeout", "1") as server, server.connect() as client:
        worker = psutil.Process(server.processes()[1])
        before = worker.memory_info().rss
        with suppress(ConnectionError):
            client.sendall(b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\n\r\n" * 1_000_000)
        wait_until(lambda: server.metric("connections") == 1, "the client to be dropped")
        assert (server.metric("waiting_bytes"), worker.memory_info().rss - before < 20 * 2**20) == (0, True)
    assert "Traceback" not in server.last_errors


@pytest.mark.slow
def test_reloads_amid_steady_requests_lose_none(alone):
    def keep_asking():
        answered = 0
        while alone.errors.read_text().count("Worker exiting") < 2:
            with alone.connect() as client:
                for _ in range(3):
                    client.sendall(json_request("/v1/score", SCORE))
                    answer = answer_on(client)
                    answered += answer.status == 200
                    if answer.headers["Connection"] == "close":
                        break
        return answered

    with ThreadPoolExecutor() as pool:
        clients = [pool.submit(keep_asking) for _ in range(4)]
        for reloads in (1, 2):
            alone.process.send_signal(signal.SIGHUP)
            wait_until(lambda n=reloads: alone.errors.read_text().count("Worker exiting") == n, "the old worker to end")
            assert alone.get("/healthz").ok
        answered = sum(client.result() for client in clients)
    assert alone.metric('requests_total{method="POST",route="/v1/score",status="200"}') == answered > 0


@pytest.mark.slow
@pytest.mark.parametrize("victim", [0, 1], ids=["master", "worker"])
def test_no_process_outlives_the_one_that_started_it(alone, victim):
    assert ask(alone, long_sheet(10)).status == 200
    processes, folder = alone.processes(), metrics_folder(alone)
    os.kill(processes[victim], signal.SIGKILL)
    wait_until(lambda: not any(map(exists, processes[victim + 1 :])), "the others to end")
    if victim:
        wait_until(lambda: alone.metric("pool_helpers") == 0, "the dead worker's gauges to go")
    shutil.rmtree(folder)


@pytest.mark.slow
def test_a_lost_folder_for_the_metrics_fails_no_request_and_a_reload_restores_it(alone):
    shutil.rmtree(metrics_folder(alone))
    assert (ask(alone, long_sheet(10)).status, alone.get("/nothing").status_code) == (200, 404)
    assert alone.get("/metrics").ok
    alone.process.send_signal(signal.SIGHUP)
    wait_until(lambda: "scorepad_requests_total" in alone.get("/metrics").text, "the metrics to come back")


HIDE_THE_STATUS = """
import sys

def hide(event, arguments):
    if event == "open" and str(arguments[0]).startswith("/proc/") and str(arguments[0]).endswith("/status"):
        raise LookupError("gVisor has no VmHWM here")

sys.addaudithook(hide)
"""


@pytest.mark.slow
def test_helpers_need_no_figure_from_the_status_of_their_process(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(HIDE_THE_STATUS)
    with running_server("--workers", "1", PYTHONPATH=str(tmp_path)) as server:
        assert ask(server, sheet_request(as_xlsx({"S": pad()}))).json["valid"]
