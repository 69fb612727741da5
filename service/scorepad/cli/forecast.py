"""`scorepad forecast`."""

from collections.abc import Iterator, Sequence
from typing import BinaryIO, NamedTuple

import click

from scorepad.cli.cards import boxes_option, naming_files, read_scorecards, showing_progress
from scorepad.cli.common import find_game, lang_option, print_json, print_lines, refusals, text_or_json
from scorepad.english import counted
from scorepad.library.forecasts import CardForecast, Forecast
from scorepad.library.game import Game
from scorepad.output.histograms import histograms
from scorepad.output.terminal import printable, table

_Row = list[str]


class _Heading(NamedTuple):
    """One card of one game, which gets a column."""

    title: str
    card: CardForecast


@click.command()
@click.argument("game")
@click.argument("other_game", metavar="[GAME]", required=False)
@click.option(
    "--scorecard",
    "--card",
    "scorecards",
    multiple=True,
    type=click.File("rb"),
    help="A JSON file with a card, as the API takes it. Give one for each player.  [default: a new card]",
)
@boxes_option
@click.option("--target", "targets", multiple=True, type=int, help="A total, to see the chance of that or more.")
@click.option("--games", type=click.IntRange(1), help="How many to play out.  [default: 20,000, or as many as fit]")
@click.option("--seed", type=click.IntRange(0), help="Another seed rolls other dice.  [default: 0]")
@click.option("--all-boxes", "with_boxes", is_flag=True, help="Also print the mean of each box.")
@lang_option
@text_or_json
def forecast(
    game: str,
    other_game: str | None,
    scorecards: tuple[BinaryIO, ...],
    boxes: dict[str, int],
    targets: tuple[int, ...],
    games: int | None,
    seed: int | None,
    with_boxes: bool,
    lang: str | None,
    form: str,
) -> None:
    """Draw the final totals of best play, as in `scorepad forecast yahtzee`.

    Each GAME is a built-in game, or a JSON or YAML file with a definition. Two are set side by side, which shows what
    a house rule does. With several cards, it also says who will win. As JSON, each game gets a line.
    """
    if scorecards and boxes:
        raise click.UsageError("Give the card as --scorecard or as --box, not both.")
    names = [game] if other_game is None else [game, other_game]
    loaded = [Game(find_game(name, lang)) for name in names]
    forecasts = []
    with refusals(lang=lang), naming_files("scorecards", scorecards):
        cards = read_scorecards("scorecards", scorecards) or [{"boxes": boxes}]
        for each in loaded:
            with showing_progress():
                forecasts.append(each.forecast(cards, targets=targets, games=games, seed=seed, lang=lang))
    if form == "json":
        for found in forecasts:
            print_json(found.to_dict())
    else:
        print_lines(_lines(names, forecasts, with_boxes))


def _lines(names: Sequence[str], forecasts: Sequence[Forecast], with_boxes: bool) -> Iterator[str]:
    headings = []
    for name, found in zip(names, forecasts, strict=True):
        yield printable(f"{name}: {_method(found)}")
        for number, card in enumerate(found.results, start=1):
            player = card.player or f"card {number}"
            title = name if len(found.results) == 1 else player if len(names) == 1 else f"{name}, {player}"
            headings.append(_Heading(title, card))
    cards = [heading.card for heading in headings]
    shows_the_change = len(names) == len(cards) == 2
    yield ""
    titles = ["", *(heading.title for heading in headings)]
    if shows_the_change:
        titles.append("change")
    yield from table([titles, *_figures(cards, shows_the_change, with_boxes)])
    yield ""
    yield from histograms(
        [(title, {each.total: each.chance for each in card.distribution}) for title, card in headings]
    )


def _method(found: Forecast) -> str:
    if found.games is None or found.margin is None:
        return "exact"
    return f"{counted(found.games, 'game')} played out; chances are within {found.margin:.1%}"


def _figures(cards: Sequence[CardForecast], shows_the_change: bool, with_boxes: bool) -> Iterator[_Row]:
    def row(label: str, form: str, figures: Sequence[float | None]) -> _Row:
        cells = [label, *("" if figure is None else format(figure, form) for figure in figures)]
        if not shows_the_change:
            return cells
        first, second = figures
        return [*cells, "" if first is None or second is None else format(second - first, "+z" + form)]

    if cards[0].win_chance is not None:
        yield row("wins", ".1%", [card.win_chance for card in cards])
    yield row("mean", ".1f", [card.mean for card in cards])
    yield row("deviation", ".1f", [card.sd for card in cards])
    for percent, label in ((10, "10th percentile"), (50, "median"), (90, "90th percentile")):
        yield row(label, ".0f", [card.percentiles[percent] for card in cards])
    for target in cards[0].at_least:
        yield row(f"{target} or more", ".1%", [card.at_least[target] for card in cards])
    for name in dict.fromkeys(name for card in cards for name in card.bonuses):
        yield row(
            f"earns {name}", ".1%", [card.bonuses[name].chance if name in card.bonuses else None for card in cards]
        )
    if with_boxes:
        for name in dict.fromkeys(name for card in cards for name in card.boxes):
            yield row(name, ".1f", [card.boxes[name].mean if name in card.boxes else None for card in cards])
