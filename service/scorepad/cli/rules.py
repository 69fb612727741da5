"""`scorepad games`, `scorepad rules` and `scorepad score`."""

import shutil
import textwrap
from collections.abc import Iterator, Sequence

import click

from scorepad.cli.common import GAME_HELP, find_game, lang_option, print_json, print_lines, refusals, text_or_json
from scorepad.contract.document import Json
from scorepad.core.operations import RULES, SCORE
from scorepad.english import counted, listed
from scorepad.labels.printing import language_for, line_labels
from scorepad.library.arguments import given_fields
from scorepad.library.frozen import typed
from scorepad.library.results import Rules
from scorepad.output.terminal import printable, table
from scorepad.output.variants import catalog_json
from scorepad.rules.descriptions import describe_column
from scorepad.variants.catalog import catalog
from scorepad.variants.dice_wording import dice_in_words
from scorepad.variants.resolving import Resolved

_NARROWEST_TEXT = 30


@click.command()
@text_or_json
def games(form: str) -> None:
    """List the built-in games."""
    if form == "json":
        print_json(catalog_json())
        return
    rows = [
        (variant.id, variant.name, variant.dice, definition["summary"]) for variant, definition, _ in catalog().values()
    ]
    print_lines(_wrapped_table([("id", "name", "dice", "summary"), *rows]))


@click.command()
@click.argument("game")
@lang_option
@text_or_json
def rules(game: str, lang: str | None, form: str) -> None:
    """Check a game, and say what each line of its card needs and pays.

    GAME is a built-in game, or a JSON or YAML file with a definition.
    """
    resolved = find_game(game, lang)
    with refusals():
        answer = typed(Rules, RULES.answer(resolved, given_fields(lang=lang)))
    if form == "json":
        print_json(answer.to_dict())
        return
    rows = [(row.id, row.label, row.translation or row.description) for row in answer.rows]
    notes = [printable(f"note: {note.message or note.detail}") for note in answer.findings]
    print_lines([*_about(resolved), "", *_wrapped_table([("id", "label", "description"), *rows]), *notes])


@click.command(context_settings={"ignore_unknown_options": True})  # so that -1 is refused as a die
@click.argument("dice", nargs=-1, required=True, type=int)
@click.option("--variant", required=True, metavar="GAME", help=GAME_HELP)
@click.option("--roll", type=int, help="After which roll of the turn the dice stood.  [default: the last]")
@click.option("--served", is_flag=True, help="The last roll threw all the dice.")
@lang_option
@text_or_json
def score(dice: tuple[int, ...], variant: str, roll: int | None, served: bool, lang: str | None, form: str) -> None:
    """Score one roll in every category, as in `scorepad score 5 5 5 1 1 --variant GAME`."""
    resolved = find_game(variant, lang)
    with refusals():
        answer: Json = SCORE.answer(resolved, given_fields(dice=dice, roll=roll, served=served, lang=lang))
    if form == "json":
        print_json(answer)
        return
    labels = {} if lang is None else line_labels(resolved.variant, language_for(lang))
    rows = [(labels.get(category, category), points) for category, points in answer["scores"].items()]
    print_lines(table([("category", "points"), *rows]))


def _about(resolved: Resolved) -> Iterator[str]:
    variant = resolved.variant
    rolls = f"{counted(variant.max_rolls, 'roll')} a turn"
    rolls += f" and {variant.last_turn_rolls} in the last" if variant.last_turn_rolls else ""
    rolls += ", and unused ones are saved" if variant.save_rolls else ""
    rolls += f", and {counted(variant.spare_rolls, 'spare roll')} for each player" if variant.spare_rolls else ""
    plain_dice = f"{counted(variant.dice, 'die')} of {variant.sides} sides"
    dice = dice_in_words(variant.dice_set) if variant.dice_set.is_listed else plain_dice
    dice += f", of which {variant.scored_dice} are scored" if variant.scored_dice < variant.dice else ""
    yield printable(f"{variant.name}: {dice}, {rolls}.")
    if variant.columns[0].id:
        yield f"Columns: {listed(f'{column.id} ({describe_column(column)})' for column in variant.columns)}."


def _wrapped_table(rows: Sequence[Sequence[object]]) -> Iterator[str]:
    """Yields the lines of a table whose last column is prose, wrapped to the terminal."""
    starts = table([(*row[:-1], "|") for row in rows])
    indent = len(starts[0]) - 1
    width = max(shutil.get_terminal_size((120, 24)).columns - indent, _NARROWEST_TEXT)
    for start, row in zip(starts, rows, strict=True):
        first, *rest = textwrap.wrap(printable(str(row[-1])), width) or [""]
        yield start[:-1] + first
        yield from (" " * indent + line for line in rest)
