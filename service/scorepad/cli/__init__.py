"""The `scorepad` command."""

from importlib import import_module

import click

# The module of each command. A server's processes each import this file, and should not hold the other commands.
_HOMES = {
    "advise": "advise",
    "audit": "audit",
    "forecast": "forecast",
    "games": "rules",
    "models": "models",
    "pad": "pad",
    "rules": "rules",
    "score": "rules",
    "serve": "serve",
    "solve": "advise",
    "vectors": "vectors",
    "verify": "verify",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_HOMES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for name in [cmd_name] if cmd_name in _HOMES else _HOMES:  # for a mistyped one, click suggests from them all
            self.add_command(getattr(import_module(f"{__name__}.{_HOMES[name]}"), name))
        return super().get_command(ctx, cmd_name)


@click.group(cls=_Commands)
@click.version_option(package_name="scorepad", prog_name="scorepad", message="%(prog)s %(version)s")
def main() -> None:
    """Score, check and rank Yahtzee-family dice games."""
