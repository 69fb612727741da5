"""`scorepad advise` and `scorepad solve`."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import BinaryIO

import click

from scorepad.advice.results import Progress, when_a_solution_lacks
from scorepad.cli.common import GAME_HELP, find_game, print_json, print_lines, refusals, text_or_json
from scorepad.contract.decoding import MAX_JSON_BYTES, decode_json
from scorepad.contract.document import Json
from scorepad.english import listed
from scorepad.library.advice import Advice, Choice
from scorepad.library.game import Game
from scorepad.output.terminal import printable, table
from scorepad.rules.variant import Variant
from scorepad.variants.catalog import catalog

_PROGRESS_STEPS = 100


def _boxes(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> dict[str, int]:
    boxes: dict[str, int] = {}
    for pair in given:
        name, _, points = pair.partition("=")
        if name in boxes:
            raise click.BadParameter(f"{name!r} is given twice.")
        try:
            boxes[name] = int(points)
        except ValueError:
            raise click.BadParameter(f"Write ID=POINTS, not {pair!r}.") from None
    return boxes


@click.command(context_settings={"ignore_unknown_options": True})  # so that -1 is refused as a die
@click.argument("dice", nargs=-1, type=int)
@click.option("--variant", required=True, metavar="GAME", help=GAME_HELP)
@click.option("--scorecard", "--card", type=click.File("rb"), help="A JSON file with the card, as the API takes it.")
@click.option("--box", "boxes", multiple=True, metavar="ID=POINTS", callback=_boxes, help="A box that is filled.")
@click.option("--roll", type=int, help="After which roll of the turn the dice stand.  [default: the last]")
@click.option("--served", is_flag=True, help="That roll threw all the dice.")
@click.option("--announced", metavar="BOX", help="The box that was announced.")
@click.option("--rolls-left", type=int, help="With saved ones or a spare one, where the game has them.")
@click.option("--top", default=10, type=click.IntRange(0), show_default=True, help="Choices to print; 0 is all.")
@text_or_json
def advise(
    dice: tuple[int, ...],
    variant: str,
    scorecard: BinaryIO | None,
    boxes: dict[str, int],
    roll: int | None,
    served: bool,
    announced: str | None,
    rolls_left: int | None,
    top: int,
    form: str,
) -> None:
    """Say what to keep or where to score, as in `scorepad advise 1 3 3 5 6 --roll 1 --variant GAME`.

    Without dice, it gives the final total that the card can expect. Dice that differ come in the order of their set.
    """
    if scorecard and boxes:
        raise click.UsageError("Give the card as --scorecard or as --box, not both.")
    game = Game(find_game(variant))
    with refusals(), _showing_progress():
        card = game.card(_read(scorecard) if scorecard else {"boxes": boxes})
        advice = card.advise(dice or None, roll=roll, served=served or None, announced=announced, rolls_left=rolls_left)
    if form == "json":
        print_json(advice.to_dict())
    else:
        print_lines(_advice_lines(advice, top))


@click.command()
@click.argument("games", metavar="[GAME]...", nargs=-1)
def solve(games: tuple[str, ...]) -> None:
    """Make the tables for advice ahead of time, in the cache folder. Without GAME, those of every built-in game."""
    from scorepad.advice import caches, solutions, storage  # late: they load numpy

    for variant in [find_game(name).variant for name in games or catalog()]:
        with refusals(), _showing_progress():
            solution = solutions.solution_for(variant)
        if storage.load(caches.rules_key(variant)) is None:
            raise click.ClickException(
                "The tables cannot be kept. Set SCOREPAD_CACHE_DIR to a folder that is writable."
            )
        print_lines([f"{variant.id}: {'exact' if solution.whole else 'estimated until late in a game'}"])


def _read(file: BinaryIO) -> Json:
    return decode_json(file.read(MAX_JSON_BYTES), "scorecard")


@contextmanager
def _showing_progress() -> Iterator[None]:
    """On standard error: a bar in a terminal, and elsewhere one line."""
    with ExitStack() as stack:

        def begin(variant: Variant) -> Progress:
            label = printable(f"Solving {variant.name}")
            bar = stack.enter_context(click.progressbar(length=_PROGRESS_STEPS, label=label, file=sys.stderr))
            return lambda share: bar.update(round(share * _PROGRESS_STEPS) - bar.pos)

        stack.callback(when_a_solution_lacks.reset, when_a_solution_lacks.set(begin))
        yield


def _advice_lines(advice: Advice, top: int) -> Iterator[str]:
    yield f"Expected total: {advice.expected_total:.3f} ({'exact' if advice.exact else 'estimated'})"
    shown = advice.choices[: top or None]
    if shown:
        rows = [(_in_words(choice), f"{choice.expected_total:.3f}", f"{choice.loss:.3f}") for choice in shown]
        yield from table([("choice", "expected", "loss"), *rows])
    if len(shown) < len(advice.choices):
        yield f"--top 0 prints all {len(advice.choices)} choices."


def _in_words(choice: Choice) -> str:
    if choice.keep is None:
        return f"score {choice.points} in {choice.box}" + (", and win" if choice.wins else "")
    kept = " ".join(map(str, choice.keep)) or "nothing"
    if choice.positions:  # people count from 1
        kept += f" ({'die' if len(choice.positions) == 1 else 'dice'} {listed(at + 1 for at in choice.positions)})"
    return f"keep {kept}" + (f", and announce {choice.announce}" if choice.announce else "")
