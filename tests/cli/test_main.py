import io
import sys

from click.testing import CliRunner

from scorepad.cli import main
from scorepad.cli.common import print_lines
from tests.helpers.server import run


def test_the_version_and_the_help_are_printed():
    assert CliRunner().invoke(main, ["--version"]).stdout.startswith("scorepad 1.")
    assert "WEB_CONCURRENCY" in CliRunner().invoke(main, ["serve", "--help"]).stdout


def test_the_package_runs_as_a_module():
    assert "yahtzee_free_joker" in run(sys.executable, "-m", "scorepad", "games")


def test_the_help_lists_every_command_and_a_mistyped_one_is_refused():
    listed = CliRunner().invoke(main, ["--help"]).stdout
    assert all(f"  {name} " in listed for name in ("advise", "audit", "games", "pad", "serve", "solve", "vectors"))
    done = CliRunner().invoke(main, ["adit"])
    assert (done.exit_code, "No such command 'adit'" in done.stderr) == (2, True)


def test_any_name_can_be_printed_to_a_device_that_is_no_console(monkeypatch):
    class Nul(io.TextIOWrapper):
        """On Windows it claims to be a terminal, yet has the system's code page."""

        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stdout", Nul(io.BytesIO(), "cp1252"))
    print_lines(["Север"])
    assert sys.stdout.buffer.getvalue() == "Север\n".encode()
