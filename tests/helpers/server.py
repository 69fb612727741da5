"""Real gunicorn on loopback, on a port of its own."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import pytest
import requests

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent
NO_MODELS = str(ROOT / ".pytest_cache" / "no-models")  # as SCOREPAD_MODELS, it turns photos off


@dataclass
class Server:
    port: int
    process: subprocess.Popen
    log: Path
    errors: Path
    last_errors: str = ""  # once it has stopped

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def request(self, method, path, **options):
        with requests.Session() as session:
            session.trust_env = False
            session.headers["Connection"] = "close"  # a server that stops waits for idle connections
            return session.request(method, self.url + path, **{"timeout": 60} | options)

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, **options):
        return self.request("POST", path, **options)

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=60)

    def metric(self, name):
        return float(re.search(rf"^scorepad_{re.escape(name)} (.*)$", self.get("/metrics").text, re.MULTILINE)[1])

    def processes(self, of=None):
        """The master, and all below it. This needs Linux."""
        of = of or self.process.pid
        with suppress(OSError):
            lists = [path.read_text() for path in Path("/proc", str(of), "task").glob("*/children")]
            return [of, *(below for child in " ".join(lists).split() for below in self.processes(int(child)))]
        return []

    def helpers(self):
        def is_a_helper(process):
            with suppress(OSError):
                return b"spawn_main" in Path("/proc", str(process), "cmdline").read_bytes()

        return list(filter(is_a_helper, self.processes()))

    def log_lines(self):
        return [json.loads(line) for line in self.log.read_text().splitlines()]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=60):
    give_up = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < give_up, f"waited in vain for {what}"
        time.sleep(0.05)


@contextmanager
def running_server(*flags, command=(BIN / "scorepad", "serve"), cwd=None, output=None, **environment):
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        log, errors = Path(folder, "log"), Path(folder, "errors")
        with log.open("wb") as stdout, errors.open("wb") as stderr:
            variables = os.environ | environment | {"PORT": str(port)}
            arguments = [str(argument).replace("{port}", str(port)) for argument in (*command, *flags)]
            process = subprocess.Popen(
                arguments, stdout=output or stdout, stderr=output or stderr, env=variables, cwd=cwd
            )
        server = Server(port, process, log, errors)

        def is_up():
            assert process.poll() is None, errors.read_text()
            with suppress(requests.ConnectionError):
                return server.get("/healthz") is not None

        try:
            wait_until(is_up, "the server to start")
            yield server
        finally:
            process.terminate()
            process.wait(60)
            server.last_errors = errors.read_text()


def find_program(*names):
    """Skips the test where the program is missing, unless REQUIRE_PROGRAMS is set, as CI does."""
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("REQUIRE_PROGRAMS") else pytest.skip)(f"this test needs {names[0]} on the PATH")
    return found


def activated_environment():
    """The variables of a shell in which this virtual environment is active."""
    return os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
