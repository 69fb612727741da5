"""`scorepad advise` and `scorepad solve`."""

from collections.abc import Callable, Iterator
from typing import BinaryIO

import click

from scorepad.cli.cards import boxes_option, naming_files, read_scorecard, read_scorecards, showing_progress
from scorepad.cli.common import GAME_HELP, find_game, lang_option, print_json, print_lines, refusals, text_or_json
from scorepad.english import listed
from scorepad.library.advice import Advice, Choice
from scorepad.library.game import Game
from scorepad.output.messages import speaker_for
from scorepad.output.terminal import printable, table
from scorepad.variants.catalog import catalog


@click.command(context_settings={"ignore_unknown_options": True})  # so that -1 is refused as a die
@click.argument("dice", nargs=-1, type=int)
@click.option("--variant", required=True, metavar="GAME", help=GAME_HELP)
@click.option("--scorecard", "--card", type=click.File("rb"), help="A JSON file with the card, as the API takes it.")
@boxes_option
@click.option("--roll", type=int, help="After which roll of the turn the dice stand.  [default: the last]")
@click.option("--served", is_flag=True, help="That roll threw all the dice.")
@click.option("--announced", metavar="BOX", help="The box that was announced.")
@click.option("--rolls-left", type=int, help="With saved ones or a spare one, where the game has them.")
@click.option("--target", type=int, help="A final total to play for.")
@click.option("--rival", "rivals", multiple=True, type=click.File("rb"), help="A JSON file with a card to beat.")
@click.option("--top", default=10, type=click.IntRange(0), show_default=True, help="Choices to print; 0 is all.")
@lang_option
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
    target: int | None,
    rivals: tuple[BinaryIO, ...],
    top: int,
    lang: str | None,
    form: str,
) -> None:
    """Say what to keep or where to score, as in `scorepad advise 1 3 3 5 6 --roll 1 --variant GAME`.

    Without dice, it gives the final total that the card can expect. Dice that differ come in the order of their set.
    """
    if scorecard and boxes:
        raise click.UsageError("Give the card as --scorecard or as --box, not both.")
    if rivals and target is not None:
        raise click.UsageError("Play for a --target or against a --rival, not both.")
    resolved = find_game(variant, lang)
    with refusals(lang=lang), naming_files("rivals", rivals), showing_progress():
        card = Game(resolved).card(read_scorecard(scorecard) if scorecard else {"boxes": boxes}, lang=lang)
        advice = card.advise(
            dice or None,
            roll=roll,
            served=served or None,
            announced=announced,
            rolls_left=rolls_left,
            target=target,
            rivals=read_scorecards("rivals", rivals) or None,
        )
    if form == "json":
        print_json(advice.to_dict())
    else:
        print_lines(_advice_lines(advice, top, speaker_for(lang, resolved.variant).box_label if lang else str))


@click.command()
@click.argument("games", metavar="[GAME]...", nargs=-1)
def solve(games: tuple[str, ...]) -> None:
    """Make the tables for advice ahead of time, in the cache folder. Without GAME, those of every built-in game."""
    from scorepad.advice import caches, solutions, storage  # late: they load numpy

    for variant in [find_game(name).variant for name in games or catalog()]:
        with refusals(), showing_progress():
            solution = solutions.solution_for(variant)
        if storage.load(caches.rules_key(variant)) is None:
            raise click.ClickException(
                "The tables cannot be kept. Set SCOREPAD_CACHE_DIR to a folder that is writable."
            )
        print_lines([f"{variant.id}: {'exact' if solution.whole else 'estimated until late in a game'}"])


def _advice_lines(advice: Advice, top: int, label_of: Callable[[str], str]) -> Iterator[str]:
    yield from (printable(f"Note: {note.message or note.detail}") for note in advice.findings)
    yield f"Expected total: {advice.expected_total:.3f} ({'exact' if advice.exact else 'estimated'})"
    if advice.aim == "mean":
        yield "It is too early to play for that chance, so the choices go by the mean."
    elif advice.chance is not None:
        yield f"Chance {'to win' if advice.aim == 'win' else 'of the target'}: {advice.chance:.2%}"
    shown = advice.choices[: top or None]
    if shown:
        figures = ["expected", "loss"] if advice.chance is None else ["chance", "expected", "loss"]
        headings = ["choice", *figures]
        yield from table([headings, *([_in_words(choice, label_of), *_figures(choice)] for choice in shown)])
    if len(shown) < len(advice.choices):
        yield f"--top 0 prints all {len(advice.choices)} choices."


def _figures(choice: Choice) -> list[str]:
    chance = [] if choice.chance is None else [f"{choice.chance:.2%}"]
    return [*chance, f"{choice.expected_total:.3f}", f"{choice.loss:.3f}"]


def _in_words(choice: Choice, label_of: Callable[[str], str]) -> str:
    if choice.box is not None:
        return f"score {choice.points} in {label_of(choice.box)}" + (", and win" if choice.wins else "")
    kept = " ".join(map(str, choice.keep or ())) or "nothing"
    if choice.positions:  # people count from 1
        kept += f" ({'die' if len(choice.positions) == 1 else 'dice'} {listed(at + 1 for at in choice.positions)})"
    return f"keep {kept}" + (f", and announce {label_of(choice.announce)}" if choice.announce else "")
