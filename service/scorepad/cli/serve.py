"""`scorepad serve`."""

import os
import sys
from collections.abc import Callable
from dataclasses import fields

import click

from scorepad.settings import SettingError, Settings, flag_for


def _with_setting_flags(command: Callable[..., None]) -> Callable[..., None]:
    for setting in reversed(fields(Settings)):
        described = "{description} [{variable}; default: {default}]".format_map(setting.metadata)
        command = click.option(flag_for(setting.name), help=described)(command)
    return command


@click.command()
@_with_setting_flags
def serve(**flags: str | None) -> None:
    """Run the HTTP service. A flag overrides its environment variable."""
    if sys.platform == "win32":
        raise click.ClickException("The server needs Linux, macOS or the container. The other commands work here.")
    try:
        settings = Settings.from_environment(**flags)
    except SettingError as error:
        raise click.UsageError(str(error)) from None
    os.environ.pop("WEB_CONCURRENCY", None)  # gunicorn reads it on import, and fails on one that is empty or overridden
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # advice multiplies no matrices, and each thread would reserve memory
    os.environ["PYTHONSAFEPATH"] = "1"  # a helper imports nothing from the working folder while it starts
    from scorepad.server.master import Server  # late: gunicorn must see that, and the other commands start without it

    Server(settings).run()
