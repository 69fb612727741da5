"""The application factory."""

import re

from flask import Flask, Response, request
from flask_cors import CORS

from scorepad.api import explanations, pages, views
from scorepad.api.application import Application
from scorepad.api.errors import answer_error
from scorepad.api.metrics import Metrics
from scorepad.api.middleware import Observer
from scorepad.settings import Settings
from scorepad.variants.catalog import catalog


def create_app() -> Flask:
    """The WSGI application, with its settings taken from the environment."""
    return build_app(Settings.from_environment(), Metrics())


def build_app(settings: Settings, metrics: Metrics) -> Flask:
    catalog()  # a broken built-in game stops the start, not a request
    app = Application("scorepad.api", static_folder=None)
    app.config["URL_PREFIX"] = settings.url_prefix
    app.url_map.merge_slashes = False  # its redirect would be HTML
    app.register_blueprint(views.routes)
    app.register_blueprint(pages.routes)
    app.register_blueprint(explanations.routes)
    app.register_error_handler(Exception, answer_error)
    app.add_url_rule("/metrics", "metrics", metrics.page)
    _allow_origins(app, settings.cors_origins)
    app.wsgi_app = Observer(app.wsgi_app, metrics, settings)  # type: ignore[method-assign]
    return app


def _allow_origins(app: Flask, origins: tuple[str, ...]) -> None:
    if not origins:
        return
    CORS(
        app,
        origins="*" if origins == ("*",) else [re.compile(re.escape(origin) + r"\Z") for origin in origins],
        send_wildcard=True,
        methods=["GET", "HEAD", "POST"],
        expose_headers=["ETag", "Retry-After", "X-Request-Id"],
        max_age=86_400,
        vary_header=False,
        intercept_exceptions=False,
    )
    # flask-cors would run on every request, but only browsers, which send an Origin, need it.
    [add_headers] = app.after_request_funcs.pop(None)

    @app.after_request
    def for_browsers(response: Response) -> Response:
        if "HTTP_ORIGIN" in request.environ:
            add_headers(response)
        return response
