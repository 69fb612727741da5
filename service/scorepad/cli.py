"""The `scorepad` command."""

import os
import sys
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import BinaryIO

import click
import orjson

from scorepad.output.problems import pointer
from scorepad.output.ranking import ranking_csv, report_text
from scorepad.output.sheets import report_json
from scorepad.problems import Problem
from scorepad.settings import SettingError, Settings, flag_for
from scorepad.sheets.files import read_tabs
from scorepad.sheets.report import check_tabs
from scorepad.sheets.unpacking.limits import MAX_FILE_BYTES
from scorepad.variants.cache import resolve
from scorepad.variants.catalog import catalog
from scorepad.variants.resolving import Resolved
from scorepad.variants.sources import resolve_file

EXIT_FAULTS = 1
EXIT_UNREADABLE = 2


@click.group()
@click.version_option(package_name="scorepad", prog_name="scorepad", message="%(prog)s %(version)s")
def main() -> None:
    """Score, check and rank Yahtzee-family dice games."""


def _with_setting_flags(command: Callable[..., None]) -> Callable[..., None]:
    for setting in reversed(fields(Settings)):
        described = "{description} [{variable}; default: {default}]".format_map(setting.metadata)
        command = click.option(flag_for(setting.name), help=described)(command)
    return command


@main.command()
@_with_setting_flags
def serve(**flags: str | None) -> None:
    """Run the HTTP service. A flag overrides its environment variable."""
    try:
        settings = Settings.from_environment(**flags)
    except SettingError as error:
        raise click.UsageError(str(error)) from None
    os.environ.pop("WEB_CONCURRENCY", None)  # gunicorn reads it on import, and fails on one that is empty or overridden
    from scorepad import server  # late, so that gunicorn sees the checked environment, and `audit` starts without it

    server.serve(settings)


@main.command()
@click.argument("file", type=click.File("rb"))
@click.option("--variant", required=True, metavar="ID_OR_FILE", help="A built-in game, or a JSON or YAML definition.")
@click.option("--format", "form", type=click.Choice(["text", "json", "csv"]), default="text", show_default=True)
def audit(file: BinaryIO, variant: str, form: str) -> None:
    """Check and rank the scorecards in a CSV, TSV, XLSX, XLS or ODS file.

    Exits with 0 if all are valid, 1 if any has a fault, and 2 if the file or the variant cannot be read.
    """
    try:
        game = _find_variant(variant).variant
        report = check_tabs(game, read_tabs(file.read(MAX_FILE_BYTES + 1)))
    except Problem as problem:
        for defect in problem.defects:
            place = f"{pointer(defect.path)}: " if len(defect.path) > 1 else ""
            click.echo(f"Error: {place}{defect.detail}", err=True)
        sys.exit(EXIT_UNREADABLE)
    if form == "json":
        click.echo(orjson.dumps(report_json(game, report)))
    else:
        click.echo(ranking_csv(game, report) if form == "csv" else report_text(game, report).encode(), nl=False)
    sys.exit(0 if report.valid else EXIT_FAULTS)


def _find_variant(name: str) -> Resolved:
    path = Path(name)
    try:
        if name not in catalog() and (path.suffix or path.exists()):
            return resolve_file(path)
    except OSError as error:
        raise Problem.of("invalid_variant", f"{name} cannot be read: {error.strerror}.") from None
    return resolve(name)
