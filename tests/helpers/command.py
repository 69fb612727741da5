"""The command, in process."""

from click.testing import CliRunner

from scorepad.cli import main


def scorepad(arguments):
    return CliRunner().invoke(main, arguments.split(), env={"COLUMNS": "120"})
