"""The processes that the package starts, from wherever it is run."""

import shutil
import sys

import pytest

from tests.helpers.raw_http import ask, sheet_request
from tests.helpers.server import ROOT, run, running_server
from tests.helpers.sheets import as_xlsx, pad

UNGUARDED_SCRIPT = """
import multiprocessing, os, resource, signal, sys, threading
import psutil, scorepad

def state():
    limits = [resource.getrlimit(limit) for limit in (resource.RLIMIT_AS, resource.RLIMIT_CORE)]
    started = threading.active_count(), psutil.Process().children(), multiprocessing.get_start_method(allow_none=True)
    return limits, started, dict(os.environ), list(sys.path), signal.getsignal(signal.SIGPROF)

before = state()
print(scorepad.check_sheet("club.xlsx").valid, state() == before)
"""


@pytest.fixture
def relative_copy(tmp_path):
    """Code that imports a copy of the package through a relative path. Only that copy names a tab "Copy"."""
    shutil.copytree(ROOT / "service", tmp_path / "lib", ignore=shutil.ignore_patterns("static"))
    shutil.copy(ROOT / "openapi.yaml", tmp_path / "lib/scorepad/contract")
    with (tmp_path / "lib/scorepad/sheets/unpacking/workbooks.py").open("a") as module:
        module.write("_tab_name = lambda _: 'Copy'\n")
    return "import sys; sys.path.insert(0, 'lib'); import scorepad; "


def test_a_script_with_no_guard_checks_a_workbook_and_is_left_as_it_was(tmp_path):
    (tmp_path / "club.xlsx").write_bytes(as_xlsx({"S": pad()}))
    (tmp_path / "script.py").write_text(UNGUARDED_SCRIPT)
    assert run(sys.executable, "script.py", cwd=tmp_path) == "True True\n"


@pytest.mark.slow
@pytest.mark.parametrize("then", ["", "import os; os.chdir('lib/scorepad'); "], ids=["stays", "moves"])
def test_the_librarys_child_finds_a_package_from_a_relative_path(relative_copy, tmp_path, then):
    (tmp_path / "club.xlsx").write_bytes(as_xlsx({"S": pad()}))
    check = f"print(scorepad.check_sheet({str(tmp_path / 'club.xlsx')!r}).games[0].tab)"
    assert run(sys.executable, "-c", relative_copy + then + check, cwd=tmp_path) == "Copy\n"


@pytest.mark.slow
def test_helpers_find_a_package_from_a_relative_path_and_nothing_in_the_working_folder(relative_copy, tmp_path):
    (tmp_path / "multiprocessing.py").write_text("raise ImportError")
    program = relative_copy + "import scorepad.cli; scorepad.cli.main(['serve', '--workers', '1'])"
    with running_server(command=(sys.executable, "-P", "-c", program), cwd=tmp_path) as server:
        assert ask(server, sheet_request(as_xlsx({"S": pad()}))).json["games"][0]["tab"] == "Copy"
