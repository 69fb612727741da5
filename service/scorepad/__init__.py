"""A stateless scoring service for Yahtzee-family dice games. `create_app` is the only public name."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask


def create_app() -> "Flask":
    """The WSGI application, with its settings taken from the environment."""
    # Imported late, so that the process that unpacks a sheet starts without Flask.
    from scorepad.api.app import build_app
    from scorepad.settings import Settings

    return build_app(Settings.from_environment())
