"""`scorepad pad`."""

from pathlib import Path

import click

from scorepad.cli.common import GAME_HELP, find_game, lang_option, print_lines, refusals
from scorepad.core.operations import PAD
from scorepad.library.arguments import given_fields
from scorepad.output.terminal import printable


@click.command()
@click.argument("players", metavar="PLAYER...", nargs=-1, required=True)
@click.option("--variant", required=True, metavar="GAME", help=GAME_HELP)
@click.option("--games", default=1, show_default=True, help="How many games; each is a tab.")
@lang_option
@click.option("--output", "-o", type=click.Path(path_type=Path), help="The file, or - for standard output.")
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def pad(players: tuple[str, ...], variant: str, games: int, lang: str | None, output: Path | None, force: bool) -> None:
    """Write a blank pad as XLSX, as in `scorepad pad North South --variant GAME`. It is named after the game."""
    game = find_game(variant, lang)
    with refusals():
        content = PAD.answer(game, given_fields(players=players, games=games, lang=lang))
    path = output or Path(f"{game.variant.id}.xlsx")
    if str(path) == "-":
        click.echo(content, nl=False)
        return
    try:
        with path.open("wb" if force else "xb") as file:
            file.write(content)
    except FileExistsError:
        raise click.UsageError(printable(f"{path} exists, and may hold scores. Give --output, or --force.")) from None
    except OSError as error:
        raise click.UsageError(printable(f"{path} cannot be written: {error.strerror}.")) from None
    print_lines([printable(f"Wrote {path}")])
