"""`make test-lowest` and `make test-newest`: the tests in an environment of other versions than the pinned ones."""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path

from tests.helpers.server import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
# Linters and browsers run elsewhere. schemathesis pins versions of its own, and has its own run.
LEFT_OUT = ("hadolint", "import-linter", "mypy", "playwright", "ruff", "schemathesis", "selenium", "types-")
TEST_TOOLS = [tool for tool in PROJECT["optional-dependencies"]["dev"] if not tool.startswith(LEFT_OUT)]
MOST_PYTHONS_TRIED = 3
# These spend their time in a browser, or in long searches through plain Python, where no library's version matters.
SAME_WITH_ANY_VERSION = (
    "tests/page",
    "tests/rules/test_audit_is_exact.py",
    "tests/rules/test_whole_games.py",
    "tests/sheets/test_clubs.py",
    "tests/vectors",
)


def install(python: str | Path, folder: Path, requirements: list[str], *options: str) -> bool:
    subprocess.run([python, "-m", "venv", "--clear", folder], check=True)
    pip = [folder / "bin" / "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary", *options]
    pip.append("--no-compile")  # most modules are never imported
    return (
        subprocess.run([*pip, "--editable", f"{ROOT}[photos]", *requirements, *TEST_TOOLS], check=False).returncode == 0
    )


def lowest_requirements() -> list[str]:
    needed = [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["photos"]]
    return [requirement.replace(">=", "==") for requirement in needed]


def newer_pythons(folder: Path) -> Iterator[str | Path]:
    """The newest first: those of conda-forge if micromamba is here, then those on the PATH, and this one."""
    if shutil.which("micromamba"):
        below: list[str] = []
        for attempt in range(MOST_PYTHONS_TRIED):
            prefix = folder / f"python{attempt}"
            create = ["micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", *(below or ["python"])]
            if subprocess.run(create, check=False).returncode:
                break
            yield prefix / "bin" / "python"
            [version] = {path.name.removeprefix("python") for path in prefix.glob("bin/python3.[0-9][0-9]")}
            below = [f"python<{version}"]
    on_path = (shutil.which(f"python3.{minor}") for minor in range(30, sys.version_info.minor, -1))
    yield from (python for python in on_path if python and not subprocess.run([python, "-V"], check=False).returncode)
    yield sys.executable


def main(which: str, *pytest_options: str) -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name, "venv")
        if which == "lowest":
            is_installed = install(sys.executable, folder, lowest_requirements())
        else:  # a new Python counts once the compiled dependencies have wheels for it
            only_wheels = ("--only-binary", ":all:", "--no-binary", "odfpy")
            is_installed = any(install(python, folder, [], *only_wheels) for python in newer_pythons(Path(name)))
        if not is_installed:
            return 1
        tests = [folder / "bin" / "pytest", *(f"--ignore={path}" for path in SAME_WITH_ANY_VERSION), *pytest_options]
        return subprocess.run(tests, cwd=ROOT, env=os.environ | {"PYTHONDONTWRITEBYTECODE": ""}, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
