"""`scorepad vectors`: what another scorer must agree with."""

import sys
from collections.abc import Generator, Iterator, Sequence
from typing import TypeVar

import click

from scorepad.cli.common import find_game, print_json
from scorepad.variants.resolving import Resolved
from scorepad.vectors.changes import RuleChange
from scorepad.vectors.lines import Vector
from scorepad.vectors.plain import plain_vectors
from scorepad.vectors.thorough import edge_vectors

Step = TypeVar("Step")

games_option = click.option(
    "--games", type=click.IntRange(0, 100_000), default=20, show_default=True, help="How many to play at random."
)
seed_option = click.option("--seed", type=int, default=1, show_default=True, help="The same seed gives the same games.")


@click.command()
@click.argument("game")
@games_option
@seed_option
@click.option("--thorough", is_flag=True, help="Add cases at each edge of the rules, and further kinds of line.")
def vectors(game: str, games: int, seed: int, thorough: bool) -> None:
    """Write test vectors as JSON lines: every distinct roll with its scores, and legal games turn by turn.

    GAME is a built-in game, or a JSON or YAML file with a definition.
    """
    resolved = find_game(game)
    for vector in all_vectors(resolved, games, seed) if thorough else plain_vectors(resolved, games, seed):
        print_json(vector.to_dict())


def all_vectors(resolved: Resolved, games: int, seed: int) -> Iterator[Vector]:
    edges = list(edge_vectors(resolved, games + 1, _watch))  # first, so that no line is printed into the progress bar
    yield from plain_vectors(resolved, games, seed)
    yield from edges


def with_progress(steps: Sequence[Step], label: str) -> Generator[Step, None, None]:
    """Yields the steps, with a bar on standard error if that is a terminal."""
    with click.progressbar(steps, label=label, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        yield from bar


def _watch(changes: list[RuleChange], count: int) -> Iterator[RuleChange]:
    if len(changes) < count:
        click.echo(f"The game is so large that only {len(changes):,} of its {count:,} changes are tried.", err=True)
    return with_progress(changes, "Seeking the edges")
