"""Clients generated from the contract, by the commands and programs of docs/clients.md."""

import os
import re
import sys

import pytest

from tests.helpers.cards import FULL_YAHTZEE
from tests.helpers.docs import code_blocks
from tests.helpers.server import BIN, find_program, run
from tests.helpers.sheets import as_xlsx, pad

pytestmark = pytest.mark.slow
PAGE = "docs/clients.md"


def run_commands(starting_with, server, folder):
    [commands] = [block for block in code_blocks(PAGE, "sh", server) if block.startswith(starting_with)]
    path = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    return run("sh", "-ec", f"exec 2>&1\n{commands}", cwd=folder, env=os.environ | {"PATH": path})


def test_a_generated_python_client_plays_a_game_with_a_house_rule_and_uploads_a_workbook(server, tmp_path):
    assert "Warning" not in run_commands("openapi-python-client", server, tmp_path)
    # The total is right only by the house rule, so the definition must have arrived with the file.
    (tmp_path / "club.xlsx").write_bytes(
        as_xlsx({"May": pad(North=FULL_YAHTZEE | {"Yahtzee bonus": "X", "Total": 351})})
    )
    [program] = code_blocks(PAGE, "python", server)
    printed = run(sys.executable, "-c", f"import random; random.seed(1)\n{program}", cwd=tmp_path)
    assert re.fullmatch(r"complete: True total: \d+\nvalid: True games: 1\n", printed)


def test_generated_typescript_compiles_strictly_with_no_payload_typed_as_unknown(server, tmp_path):
    find_program("npm")
    (tmp_path / "package.json").write_text("{}")
    run_commands("npm install", server, tmp_path)
    [program] = code_blocks(PAGE, "ts", server)
    (tmp_path / "main.ts").write_text(program)
    run(
        "npx",
        "tsc",
        "--strict",
        "--noEmit",
        "--target",
        "es2022",
        "--moduleResolution",
        "bundler",
        "main.ts",
        cwd=tmp_path,
    )

    types = re.sub(r"/\*\*.*?\*/", "", (tmp_path / "scorepad.d.ts").read_text(), flags=re.DOTALL)
    payloads = re.sub(r"headers: \{[^{}]*\}", "", types)
    assert "Definition: {" in payloads
    assert re.findall(r".*(?:\bunknown\b|\bany\b|Record<string, never>;\n {8}).*", payloads) == []
