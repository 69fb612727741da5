"""`scorepad audit`."""

import sys
from typing import BinaryIO

import click

from scorepad.cli.common import EXIT_FAULTS, GAME_HELP, find_game, print_json, print_lines, refusals
from scorepad.contract.python_values import as_json
from scorepad.core.sheets import AUTO, check_sheets
from scorepad.output.ranking import TABLES, doubt_lines, report_lines, table_csv
from scorepad.output.sheets import report_json
from scorepad.sheets.files import File
from scorepad.sheets.unpacking.limits import MAX_FILE_BYTES


def _labels(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> dict[str, str | None]:
    labels = {}
    for pair in given:
        text, equals, name = pair.rpartition("=")
        if not equals:
            raise click.BadParameter(f"Write TEXT=ID, not {pair!r}.")
        labels[text] = None if name.strip() in ("", "null") else name.strip()
    return labels


@click.command()
@click.argument("files", metavar="FILE...", type=click.File("rb", lazy=True), nargs=-1, required=True)
@click.option("--variant", default=AUTO, metavar="GAME", help=f"{GAME_HELP} By default it is found from the cards.")
@click.option(
    "--label",
    "labels",
    multiple=True,
    metavar="TEXT=ID",
    callback=_labels,
    help="What a label means: a category's or a sum's id, player, team or game; or nothing, to pass it over.",
)
@click.option("--encoding", metavar="NAME", help="That of a text file, such as windows-1251.")
@click.option("--table", type=click.Choice(list(TABLES)), help="The one table to print.")
@click.option("--format", "form", type=click.Choice(["text", "json", "csv"]), default="text", show_default=True)
@click.option("--strict", is_flag=True, help="Count doubts about the reading as faults.")
def audit(
    files: tuple[BinaryIO, ...],
    variant: str,
    labels: dict[str, str | None],
    encoding: str | None,
    table: str | None,
    form: str,
    strict: bool,
) -> None:
    """Check and rank the scorecards in CSV, TSV, Markdown, XLSX, XLS or ODS files.

    Exits with 0 if all are valid, 1 if any has a fault, and 2 if a file or the variant cannot be read.
    """
    game = None if variant == AUTO else find_game(variant).variant
    with refusals():
        options = as_json({"labels": labels} | ({} if encoding is None else {"encoding": encoding}))
        report = check_sheets(list(map(_read, files)), game, options)
    if form == "json":
        print_json(report_json(report))
    elif form == "csv":
        click.echo(table_csv(report, table or "ranking"), nl=False)
        for line in doubt_lines(report):
            click.echo(line, err=True)
    else:
        print_lines(report_lines(report, table))
    sys.exit(0 if report.valid and not (strict and report.needs_review) else EXIT_FAULTS)


def _read(file: BinaryIO) -> File:
    with file:
        return File(click.format_filename(getattr(file, "name", "-")), file.read(MAX_FILE_BYTES + 1))
