"""`make contract`: schemathesis with all its checks, against a server of its own or the URL given."""

import subprocess
import sys

from tests.helpers.server import BIN, ROOT, running_server


def check(url):
    command = [
        BIN / "schemathesis",
        "run",
        f"{url}/openapi.json",
        "--checks",
        "all",
        "--max-examples",
        "50",
        "--seed",
        "1",
    ]
    return subprocess.run(command, cwd=ROOT, check=False).returncode


if __name__ == "__main__":
    if len(sys.argv) > 1:
        sys.exit(check(sys.argv[1].rstrip("/")))
    with running_server() as server:
        sys.exit(check(server.url))
