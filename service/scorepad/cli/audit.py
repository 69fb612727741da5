"""`scorepad audit`."""

import sys
from typing import BinaryIO

import click

from scorepad.cli.common import EXIT_FAULTS, GAME_HELP, find_game, print_json, print_lines, refusals
from scorepad.output.ranking import ranking_csv, report_text
from scorepad.output.sheets import report_json
from scorepad.sheets.files import read_tabs
from scorepad.sheets.report import check_tabs
from scorepad.sheets.unpacking.limits import MAX_FILE_BYTES


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--variant", required=True, metavar="GAME", help=GAME_HELP)
@click.option("--format", "form", type=click.Choice(["text", "json", "csv"]), default="text", show_default=True)
def audit(file: BinaryIO, variant: str, form: str) -> None:
    """Check and rank the scorecards in a CSV, TSV, XLSX, XLS or ODS file.

    Exits with 0 if all are valid, 1 if any has a fault, and 2 if the file or the variant cannot be read.
    """
    game = find_game(variant).variant
    with refusals():
        report = check_tabs(game, read_tabs(file.read(MAX_FILE_BYTES + 1)))
    if form == "json":
        print_json(report_json(game, report))
    elif form == "csv":
        click.echo(ranking_csv(game, report), nl=False)
    else:
        print_lines(report_text(game, report).splitlines())
    sys.exit(0 if report.valid else EXIT_FAULTS)
