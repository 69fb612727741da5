"""The docs are true: their examples run against a real server, and their tables follow from the code."""

import doctest
import json
import re
import shutil
import subprocess

import pytest

from scorepad.contract.document import contract
from tests.helpers.api import post
from tests.helpers.doc_tables import PAYOUT, game_rows, problem_rows, setting_rows
from tests.helpers.docs import PAGES, code_blocks, text_of
from tests.helpers.server import ROOT, activated_environment, find_program


def examples(block):
    """Each command with what it prints. A command goes on after a backslash, or while a quote is open."""
    for example in block.removeprefix("$ ").split("\n$ "):
        command, *printed = example.splitlines()
        while command.endswith("\\") or command.count("'") % 2:
            command += "\n" + printed.pop(0)
        yield command, "\n".join(printed)


def squeezed(text):
    return "".join(text.lstrip("\ufeff").split())


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if "```console" in text_of(page)])
def test_each_example_prints_what_the_page_shows(page, server, tmp_path):
    find_program("curl")
    environment = activated_environment() | {"no_proxy": "127.0.0.1"}
    for block in code_blocks(page, "console", server):
        for command, shown in examples(block):
            done = subprocess.run(command, shell=True, cwd=tmp_path, env=environment, capture_output=True, check=False)
            pattern = ".*".join(map(re.escape, squeezed(shown).split("…")))
            assert re.fullmatch(pattern, squeezed((done.stdout + done.stderr).decode())), (command, done.stdout)


@pytest.mark.parametrize("page", [page for page in PAGES if "```pycon" in text_of(page)])
def test_each_python_example_gives_what_the_page_shows(page, tmp_path, monkeypatch):
    shutil.copy(ROOT / "service/scorepad/api/static/sample.csv", tmp_path)
    monkeypatch.chdir(tmp_path)
    examples, report = doctest.DocTestParser().get_doctest(text_of(page), {}, page, page, 0), []
    failed, tried = doctest.DocTestRunner().run(examples, out=report.append)
    assert tried
    assert not failed, "".join(report)


@pytest.mark.parametrize(
    ("page", "header", "rows"),
    [
        ("docs/games.md", "| Game | Dice |", game_rows),
        ("docs/api.md", "| Status | Code |", problem_rows),
        ("docs/deployment.md", "| Flag |", setting_rows),
    ],
)
def test_a_table_has_just_the_rows_that_follow_from_the_code(page, header, rows):
    written = text_of(page).partition(header)[2].partition("\n\n")[0].splitlines()[2:]
    if missing := [row for row in rows() if row not in written]:
        pytest.fail("\n".join([f"Paste into {page}:", *missing]), pytrace=False)
    assert sorted(written) == sorted(rows())


def test_each_disputed_default_has_a_house_rule_that_changes_the_game():
    rules = re.findall(r"^\| `(\w+)` \|.*\| `(\{.*\})` \|$", text_of("docs/games.md"), re.MULTILINE)
    assert len(rules) >= 14
    for game, rule in rules:
        changed = post("/v1/rules", variant={"extends": game, "id": game, **json.loads(rule)})
        assert changed["definition"] != post("/v1/rules", variant=game)["definition"]


def test_every_route_is_documented():
    rows = re.findall(r"^\| (`(?:GET|POST) [^|]*)", text_of("docs/api.md"), re.MULTILINE)
    assert set(re.findall(r"/[^`]+", "".join(rows))) == contract()["paths"].keys()


def test_every_condition_is_documented():
    conditions = contract()["components"]["schemas"]["Case"]["properties"].keys() - PAYOUT
    assert set(re.findall(r'^\| `"(\w+)":', text_of("docs/house-rules.md"), re.MULTILINE)) == conditions


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = (ROOT / page).parent / path if path else ROOT / page
        assert target.exists()
        headings = re.findall("^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE) if anchor else []
        assert anchor in ["", *(heading.lower().replace("`", "").replace(" ", "-") for heading in headings)]
