import sys

from click.testing import CliRunner

from scorepad.cli import main
from tests.helpers.server import run


def test_the_version_and_the_help_are_printed():
    assert CliRunner().invoke(main, ["--version"]).stdout.startswith("scorepad 1.")
    assert "WEB_CONCURRENCY" in CliRunner().invoke(main, ["serve", "--help"]).stdout


def test_the_package_runs_as_a_module():
    assert "yahtzee_free_joker" in run(sys.executable, "-m", "scorepad", "games")
