"""What the commands share: finding a game, printing, and reporting a refusal."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import orjson

from scorepad.output.messages import refusal_in
from scorepad.output.terminal import printable
from scorepad.problems import Defect, Problem
from scorepad.variants.catalog import catalog
from scorepad.variants.resolving import Resolved
from scorepad.variants.sources import resolve_file, resolve_sent

EXIT_FAULTS = 1
EXIT_REFUSED = 2
_NEED_THEIR_DETAIL = ("invalid_request", "invalid_variant", "malformed_json", "unknown_id", "unknown_variant")
GAME_HELP = "A built-in game, or a JSON or YAML file with a definition."

text_or_json = click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", show_default=True)
lang_option = click.option(
    "--lang", metavar="TAG", help="Speak to a player, in a language such as de: in labels, findings and refusals."
)


def find_game(name: str, lang: str | None = None) -> Resolved:
    path = Path(name)
    if name in catalog() or not (path.suffix or len(path.parts) > 1 or _exists(path)):
        with refusals(lang=lang):
            return resolve_sent(name.encode(errors="replace").decode())
    with refusals(definition=path, lang=lang):
        return resolve_file(path)


@contextmanager
def refusals(definition: Path | None = None, lang: str | None = None) -> Iterator[None]:
    """Prints a problem's defects, each with its place in the definition's file if it has one, and exits."""
    try:
        yield
    except Problem as problem:
        for defect in refusal_in(lang, problem).defects:
            click.echo(printable(f"Error: {_place(defect, definition)}{defect.message or defect.detail}"), err=True)
            if defect.message and defect.code in _NEED_THEIR_DETAIL:
                click.echo(printable(f"    {defect.detail}"), err=True)
        if problem.code == "unknown_variant":
            click.echo("`scorepad games` lists the built-in games.", err=True)
        sys.exit(EXIT_REFUSED)


def print_json(answer: object) -> None:
    click.echo(orjson.dumps(answer))


def print_lines(lines: Iterable[str]) -> None:
    """Prints them as UTF-8, and not in a code page that lacks some of the names. Windows' console takes that too."""
    click.echo("".join(f"{line}\n" for line in lines).encode(), nl=False)


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # a name that is too long for a file
        return False


def _place(defect: Defect, definition: Path | None) -> str:
    if definition is None or str(definition) in defect.detail:
        return ""
    field = defect.pointer.removeprefix("#/variant").removeprefix("/")
    return f"{definition}, at {field}: " if field else f"{definition}: "
