"""`scorepad verify`: hold another scorer to the test vectors."""

import shutil
import sys
from contextlib import ExitStack, closing, suppress
from typing import BinaryIO
from urllib.parse import SplitResult, urlsplit

import click

from scorepad.cli.common import EXIT_FAULTS, find_game, print_lines
from scorepad.cli.vectors import all_vectors, games_option, seed_option, with_progress
from scorepad.english import quote
from scorepad.variants.catalog import catalog
from scorepad.vectors.verifying.junit import junit_xml
from scorepad.vectors.verifying.programs import program_answers
from scorepad.vectors.verifying.report import report_lines
from scorepad.vectors.verifying.services import service_answers
from scorepad.vectors.verifying.verdict import Verdict

_LONGEST_WAIT = 86_400


def _address(_: click.Context, __: click.Parameter, text: str | None) -> SplitResult | None:
    if text is None:
        return None
    with suppress(ValueError):  # of a host or a port that cannot be
        url = urlsplit(text)
        is_plain = text.isprintable() and " " not in text and not (url.query or url.username)
        if (
            url.scheme in ("http", "https")
            and url.hostname
            and url.hostname.encode("idna")
            and url.port != 0
            and is_plain
        ):
            return url
    raise click.BadParameter("Give the address before /v1, such as http://localhost:8000, with no user or query.")


@click.command()
@click.argument("game")
@click.argument("command", nargs=-1, metavar="[-- COMMAND...]")
@click.option("--url", callback=_address, help="The address of a service with Scorepad's contract.")
@click.option("--junit", type=click.File("wb", lazy=False), help="Also write the report to this file, as JUnit XML.")
@click.option(
    "--timeout",
    type=click.IntRange(1, _LONGEST_WAIT),
    default=10,
    show_default=True,
    help="Seconds to wait for each answer.",
)
@games_option
@seed_option
def verify(
    game: str,
    command: tuple[str, ...],
    url: SplitResult | None,
    junit: BinaryIO | None,
    timeout: int,
    games: int,
    seed: int,
) -> None:
    """Test another scorer against the thorough vectors, and report the rules that it breaks.

    GAME is a built-in game, or a JSON or YAML file with a definition. COMMAND reads a JSON line for each vector, and
    prints a JSON line with its answer, or {"skip": true} for a kind of line that it does not do.

    The exit status is 0 if all passed, 1 if not, and 2 if the test could not begin.

    \b
    scorepad verify yahtzee -- node scorer.js
    scorepad verify yahtzee --url http://localhost:8000
    """
    if bool(command) == bool(url):
        raise click.UsageError("Give either a command after --, or --url.")
    resolved = find_game(game)
    vectors = list(all_vectors(resolved, games, seed))
    questions = [vector.question for vector in vectors]
    verdict = Verdict(resolved.variant, vectors)
    with ExitStack() as stack:
        if url:
            variant = game if game in catalog() else resolved.definition
            answers = stack.enter_context(service_answers(url, variant, questions, timeout))
        else:
            program = shutil.which(command[0]) or command[0]  # on Windows, this finds npm.cmd for npm
            try:
                answers = stack.enter_context(program_answers([program, *command[1:]], questions, timeout))
            except OSError as error:
                raise click.UsageError(
                    f"{quote(command[0])} cannot be started: {error.strerror}. "
                    "Give a program and its arguments as separate words, as in -- node scorer.js"
                ) from None
        verdict.take(stack.enter_context(closing(with_progress(vectors, "Testing the scorer"))), answers)
    print_lines(report_lines(verdict))
    if junit:
        junit.write(junit_xml(verdict))
    sys.exit(0 if verdict.all_passed else EXIT_FAULTS)
