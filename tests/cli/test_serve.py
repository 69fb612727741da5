from types import SimpleNamespace

from click.testing import CliRunner

from scorepad.cli import main


def test_a_wrong_setting_stops_the_start_and_names_itself():
    done = CliRunner().invoke(main, ["serve"], env={"PORT": "http"})
    assert done.exit_code == 2
    assert "PORT must be a whole number from 1 to 65535, not 'http'." in done.stderr


def test_on_windows_serve_says_in_a_line_what_it_needs(monkeypatch):
    monkeypatch.setattr("scorepad.cli.serve.sys", SimpleNamespace(platform="win32"))
    done = CliRunner().invoke(main, ["serve"])
    assert (done.exit_code, done.stderr.count("\n"), "Linux, macOS or the container" in done.stderr) == (1, 1, True)
