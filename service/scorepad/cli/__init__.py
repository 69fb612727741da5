"""The `scorepad` command."""

import click

from scorepad.cli.advise import advise, solve
from scorepad.cli.audit import audit
from scorepad.cli.pad import pad
from scorepad.cli.rules import games, rules, score
from scorepad.cli.serve import serve
from scorepad.cli.vectors import vectors


@click.group(commands=[advise, audit, games, pad, rules, score, serve, solve, vectors])
@click.version_option(package_name="scorepad", prog_name="scorepad", message="%(prog)s %(version)s")
def main() -> None:
    """Score, check and rank Yahtzee-family dice games."""
