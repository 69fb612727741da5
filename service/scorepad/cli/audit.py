"""`scorepad audit`."""

import re
import sys
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from typing import BinaryIO

import click

from scorepad.cli.common import EXIT_FAULTS, GAME_HELP, find_game, lang_option, print_json, print_lines, refusals
from scorepad.contract.decoding import decode_json
from scorepad.contract.document import Json, schema_named
from scorepad.contract.python_values import as_json
from scorepad.core.sheets import AUTO, check_sheets
from scorepad.english import quote
from scorepad.facts import without_none
from scorepad.output.ranking import TABLES, doubt_lines, report_lines, table_csv
from scorepad.output.sheets import report_json
from scorepad.problems import Defect, Problem
from scorepad.sheets.files import MOST_BYTES_TO_READ, File

_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")

Command = Callable[..., None]


def _pairs(name: str, metavar: str, value_of: Callable[[str], Json], help_text: str) -> Callable[[Command], Command]:
    """Returns an option that may be repeated. It takes KEY=VALUE, or a whole JSON object as the API does."""

    def read(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> dict[str, Json] | None:
        pairs: dict[str, Json] = {}
        for pair in given:
            key, equals, value = pair.rpartition("=")
            if pair.lstrip().startswith("{"):
                with refusals():
                    pairs |= decode_json(pair.encode(errors="replace"))
            elif equals:
                pairs[key] = value_of(value.strip())
            else:
                raise click.BadParameter(f"Write {metavar}, not {pair!r}.")
        return pairs or None

    flags = dict.fromkeys([f"--{name.removesuffix('s')}", f"--{name}"])
    return click.option(*flags, name, multiple=True, metavar=metavar, callback=read, help=help_text)


def _text_or_nothing(text: str) -> str | None:
    return None if text in ("", "null") else text


def _numbers_or_words(text: str) -> list[Json]:
    return [Decimal(item) if _NUMBER.fullmatch(item) else item for item in text.replace(",", " ").split()]


def _league(given: dict[str, Json]) -> dict[str, Json]:
    """Returns the league with a number where the contract has one, since each value was read as a list."""
    fields = schema_named("League")["properties"]
    numbers = {name for name in given if fields.get(name, {}).get("type") == "integer"}
    is_one = {name: isinstance(given[name], list) and len(given[name]) == 1 for name in numbers}
    return given | {name: given[name][0] for name in numbers if is_one[name]}


@click.command()
@click.argument("files", metavar="FILE...", type=click.File("rb", lazy=True), nargs=-1, required=True)
@click.option("--variant", default=AUTO, metavar="GAME", help=f"{GAME_HELP} By default it is found from the cards.")
@_pairs(
    "labels",
    "TEXT=ID",
    _text_or_nothing,
    "What a label means: a category's or a sum's id, player, team or game; or nothing, to pass it over.",
)
@_pairs("corrections", "CELL=VALUE", _text_or_nothing, "What a cell should hold, such as 'Sheet1!C5=8'.")
@_pairs("players", "NAME=PERSON", str, "Who a name is. A name that is given for itself is a person of their own.")
@click.option("--blanks", type=click.Choice(["open", "zero"]), help="Whether a blank box is open, or crossed out.")
@_pairs(
    "league",
    "RULE=VALUE",
    _numbers_or_words,
    "How the season is ranked: place_points=3,2,1, best_of=5, rank_by=points,average or min_games=2.",
)
@click.option("--encoding", metavar="NAME", help="That of a text file, such as windows-1251.")
@click.option("--table", type=click.Choice(list(TABLES)), help="The one table to print.")
@click.option("--format", "form", type=click.Choice(["text", "json", "csv"]), default="text", show_default=True)
@click.option("--strict", is_flag=True, help="Count doubts about the reading as faults.")
@lang_option
def audit(
    files: tuple[BinaryIO, ...],
    variant: str,
    table: str | None,
    form: str,
    strict: bool,
    league: dict[str, Json] | None,
    lang: str | None,
    **others: Json,
) -> None:
    """Check and rank the scorecards in CSV, TSV, Markdown, XLSX, XLS or ODS files, or in photos of paper cards.

    Exits with 0 if all are valid, 1 if any has a fault, and 2 if a file or the variant cannot be read.
    """
    game = None if variant == AUTO else find_game(variant, lang).variant
    with refusals(lang=lang):
        given = others | {"league": league and _league(league), "lang": lang}
        options = as_json(without_none(given))
        try:
            report = check_sheets(list(map(_read, files)), game, options)
        except Problem as problem:
            raise Problem(map(_with_its_option, problem.defects), lang=problem.lang) from None
    if form == "json":
        print_json(report_json(report, lang))
    elif form == "csv":
        click.echo(table_csv(report, table or "ranking"), nl=False)
        for line in doubt_lines(report, lang):
            click.echo(line, err=True)
    else:
        print_lines(report_lines(report, table, lang))
    sys.exit(0 if report.valid and not (strict and report.needs_review) else EXIT_FAULTS)


def _with_its_option(defect: Defect) -> Defect:
    """Returns the defect with the option and the key that it is about, since a shell's user sees no pointer."""
    match defect.path:
        case ("labels" | "corrections" | "players" | "league" as option, key, *_):
            place = f"--{option}, at {quote(str(key))}: "
            return replace(defect, detail=place + defect.detail, message=defect.message and place + defect.message)
    return defect


def _read(file: BinaryIO) -> File:
    with file:
        return File(click.format_filename(getattr(file, "name", "-")), file.read(MOST_BYTES_TO_READ))
