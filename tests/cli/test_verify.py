import json
import os
import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from xml.etree import ElementTree

import psutil
import pytest
from click.testing import CliRunner

from scorepad.cli import main, vectors
from scorepad.variants.catalog import built_in
from scorepad.vectors.lines import Question, Vector
from scorepad.vectors.routes import ask, own_routes
from scorepad.vectors.thorough import edge_vectors
from scorepad.vectors.verifying.comparing import compare
from tests.helpers.api import send
from tests.helpers.docs import text_of
from tests.helpers.server import ROOT, find_program, wait_until

COIN = {"dice": 1, "sides": 2, "categories": [{"id": "pips", "cases": [{"add": "all"}]}]}
KNOWN_EDGES = {}
ANSWERS_SCORES = """
import json, os, sys, time
def answer(line):
    return {"scores": {"pips": sum(line["dice"])}} if line["kind"] == "score" else {"skip": True}
def say(reply):
    print(json.dumps(reply), flush=True)
lines = map(json.loads, sys.stdin)
"""


@pytest.fixture(autouse=True)
def _edges_are_sought_once(monkeypatch):
    def remembered(resolved, first_game, watch):
        key = json.dumps(resolved.definition), first_game
        if key not in KNOWN_EDGES:
            KNOWN_EDGES[key] = list(edge_vectors(resolved, first_game, watch))
        return KNOWN_EDGES[key]

    monkeypatch.setattr(vectors, "edge_vectors", remembered)


@pytest.fixture
def coin(tmp_path):
    path = tmp_path / "coin.json"
    path.write_text(json.dumps(COIN))
    return path


def verify(*arguments):
    done = CliRunner().invoke(main, ["verify", *map(str, arguments)], catch_exceptions=False)
    return done.exit_code, done.output


def python(code):
    return "--", sys.executable, "-S", "-c", ANSWERS_SCORES + code


def test_the_scorer_in_the_docs_has_twenty_lines_and_one_bug(tmp_path):
    node, page, file = find_program("node"), text_of("docs/vectors.md"), tmp_path / "scorer.js"
    [scorer] = re.findall("^```js\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    [(right, wrong)] = re.findall("Write `(.*?)` for `(.*?)`", page)
    sessions = re.findall(r"^```shell-session\n.*?\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    assert len(scorer.splitlines()) == 20
    for code, status, shown in zip([scorer, scorer.replace(wrong, right)], [1, 0], sessions, strict=True):
        file.write_text(code)
        got, printed = verify("yahtzee", "--", node, file)
        assert got == status
        assert re.fullmatch(".*".join(map(re.escape, "".join(shown.split()).split("…"))), "".join(printed.split()))


def test_the_answers_in_the_docs_are_right():
    [block] = re.findall("^```jsonl\n(.*?)^```", text_of("docs/vectors.md"), re.DOTALL | re.MULTILINE)
    for pair in block.split("\n\n"):
        given, answer = map(json.loads, pair.splitlines())
        question = Question(given.pop("kind"), given)
        assert compare(Vector(question, ask(own_routes(built_in("yahtzee")), question)), answer) == []


def test_a_whole_scorer_passes_and_its_bug_is_reported_with_the_smallest_case(tmp_path):
    scorer = "--", sys.executable, "-S", ROOT / "tests/helpers/hand_scorer.py"
    status, printed = verify("yahtzee", *scorer)
    assert (status, "skipped" in printed, "answered without joker, gain" in printed) == (0, False, True)

    status, printed = verify("yahtzee", "--junit", tmp_path / "out.xml", *scorer, "the bonus needs more than 63")
    assert (status, re.findall("FAILED (.*),", printed)) == (1, ["upper_bonus"])
    assert "The rule: Pays 35 if the sum of the upper section is at least 63." in printed
    assert "total: expected 98, got 63" in printed
    assert len(json.loads(re.search('{"kind.*', printed)[0])["scorecard"]["boxes"]) == 2
    suite = ElementTree.parse(tmp_path / "out.xml").find("testsuite")
    failed = {case.get("name"): case.find("failure") is not None for case in suite}
    assert [name for name in failed if failed[name]] == ["upper_bonus"]
    assert failed.keys() > {"full_house", "joker", "ranking"}
    assert [suite.get(name) for name in ("tests", "failures", "errors")] == [str(len(failed)), "1", "0"]


@pytest.mark.parametrize(
    "code",
    [
        "for line in list(lines): print(json.dumps(answer(line)))",
        "for line in lines: print(json.dumps(answer(line) | {'message': 'fine'}), end='\\r\\n\\n')",
        "sys.stdout.buffer.write(b'\\xef\\xbb\\xbf')\nfor line in lines: say(answer(line))",
    ],
    ids=["reads all first", "more fields and blank lines", "byte order mark"],
)
def test_a_program_may_answer_in_its_own_way(coin, code):
    status, printed = verify(coin, *python(code))
    assert (status, printed.splitlines()[-1]) == (0, "Passed: all 2 lines that the scorer answered.")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("time.sleep(60)", 'no answer within 1 s.*The line: {"kind":"variant"'),
        ("say({}); sys.exit(3)", r'exited with status 3 before answering.*The line: {"kind":"score","dice":\[1\]'),
        ("say({}); os.kill(os.getpid(), 9)", "was ended by signal 9 before answering"),
        ("print('Hello \\x1b[2J <b>')", r"not a JSON object: Hello \\x1b\[2J <b>"),
        ("sys.stdout.buffer.write(b'\\xff\\x00\\n')", "not a JSON object"),
        ("print([1])", r"not a JSON object: \[1\]"),
        ("while True: print('x' * 9999, end='')", "4 MiB with no line break"),
        ("next(lines)\nfor line in lines: say(answer(line))", "did not answer the first line"),
        ("for line in lines: say(answer(line))\nsay({})", "more lines than it was given"),
        ("for line in lines: say(answer(line))\nsys.exit(4)", "answered every line, but then exited with status 4"),
        ("for line in lines: say({'skip': True})", "nothing was tested"),
        ("for line in lines: say({'skip': True} if line.get('dice') == [1] else answer(line))", "Skip all of a kind"),
    ],
)
def test_a_program_that_breaks_down_fails_with_a_clear_message(coin, tmp_path, code, words):
    timeout = 1 if "sleep" in code else 60
    status, printed = verify(coin, "--timeout", timeout, "--junit", tmp_path / "out.xml", *python(code))
    error = ElementTree.parse(tmp_path / "out.xml").find(".//error")
    assert status == 1
    assert re.search(words, printed, re.DOTALL)
    assert re.search(words, error.text, re.DOTALL)


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ("{}", "FAILED score lines"),
        ("{'scores': {'pips': '2'}}", 'expected 2, got "2"'),
        ("{'error': 'boom'}", 'an error: "boom"'),
        ("{'skip': True}", "though it answered others"),
    ],
)
def test_one_wrong_answer_fails_its_line_alone(coin, reply, words):
    code = f"for line in lines: say({reply} if line['kind'] == 'score' and line['dice'] == [2] else answer(line))"
    status, printed = verify(coin, *python(code))
    assert (status, words in printed, "Failed: 1 of 2 lines" in printed) == (1, True, True)


def test_what_a_program_started_ends_with_it(coin, tmp_path):
    child = "subprocess.Popen([sys.executable, '-S', '-c', 'import time; time.sleep(600)'])"
    code = f"import subprocess\nopen({str(tmp_path / 'pid')!r}, 'w').write(str({child}.pid))\nprint('?', flush=True)"
    assert verify(coin, *python(code))[0] == 1
    pid = int((tmp_path / "pid").read_text())
    wait_until(
        lambda: all(each.info["status"] == "zombie" for each in psutil.process_iter(["status"]) if each.pid == pid),
        "the child to end",
    )


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "either a command after --, or --url"),
        (["--url", "http://127.0.0.1:8130", "--", "node"], "either a command"),
        (["--", "node scorer.js"], "'node scorer.js' cannot be started"),
        (["--url", "127.0.0.1:8130"], "such as http://localhost:8000"),
        (["--url", "http://127.0.0.1:port"], "such as http://localhost:8000"),
        (["--junit", "no/such/folder.xml", "--", "node"], "no/such/folder.xml"),
    ],
)
def test_a_test_that_cannot_begin_is_refused(coin, arguments, words):
    status, printed = verify(coin, *arguments)
    assert (status, words in printed) == (2, True)


def test_progress_is_shown_only_on_a_terminal(coin):
    assert "Testing" not in verify(coin, *python("for line in lines: say(answer(line))"))[1]
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "scorepad", "verify", coin, "--games=0", *python("for l in lines: say(answer(l))")]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=terminal):
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # as Linux ends a terminal's output
            while more := os.read(screen, 65536):
                shown += more
    os.close(screen)
    assert re.search(rb"Testing the scorer.*100%", shown)


def test_our_own_service_passes(coin, server):
    status, printed = verify(coin, "--url", f"{server.url}/")
    assert (status, "skipped" in printed, "without" in printed) == (0, False, False)


@contextmanager
def service(reply):
    """`reply` gets the path, and the status and the body that are right."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            right = send(self.path.removeprefix("/api"), **request)
            if answer := reply(self.path, right.status_code, right.json):
                self.send_response(answer[0])
                self.end_headers()
                self.wfile.write(answer[1] if isinstance(answer[1], bytes) else json.dumps(answer[1]).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as mock:
        threading.Thread(target=mock.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{mock.server_port}/api"
        finally:
            mock.shutdown()


@pytest.mark.parametrize(
    ("reply", "status", "words"),
    [
        (lambda path, status, body: (status, body | {"message": "more"}), 0, "Passed: all .* lines.$"),
        (lambda path, status, body: (status, body) if path == "/api/v1/score" else (404, b""), 0, "turn .* skipped"),
        (lambda path, status, body: (404, b""), 1, "none of the routes, such as /api/v1/score"),
        (lambda path, status, body: (status if status == 200 else 500, body), 1, "/v1/move answered with status 500"),
        (lambda path, status, body: (status, body | {"winners": [7]}), 1, r"FAILED ranking.*got \[7\]"),
        (lambda path, status, body: (200, []), 1, "does not have the contract's shape"),
        (lambda path, status, body: (200, {}), 1, "lacks the field 'options'"),
        (lambda path, status, body: (200, b"<html>"), 1, "is not JSON: <html>"),
        (lambda path, status, body: (401, b"Log in"), 1, "with status 401: Log in"),
        (lambda path, status, body: (422, {"code": "invalid_variant"}), 1, "does not take this game"),
        (lambda path, status, body: None, 1, "/api/v1/score failed: Remote end closed"),
        (lambda path, status, body: time.sleep(1.5), 1, "no answer to /api/v1/score within 1 s"),
    ],
)
def test_a_service_is_judged_by_what_it_answers(coin, reply, status, words):
    with service(reply) as url:
        got, printed = verify(coin, "--url", url, "--games=0", "--timeout", 1 if "within" in words else 60)
    assert got == status
    assert re.search(words, printed, re.DOTALL), printed
