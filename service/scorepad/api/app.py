"""The application factory."""

import re
from functools import cache, lru_cache, partial

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSessionInterface
from flask_cors import CORS
from werkzeug.routing import Map, MapAdapter

from scorepad.api import explanations, pages, views
from scorepad.api.bodies import MAX_FORM_BYTES
from scorepad.api.errors import answer_error
from scorepad.api.metrics import Metrics
from scorepad.api.middleware import Observer, WriteLine
from scorepad.settings import Settings
from scorepad.variants.catalog import catalog


class _Application(Flask):
    """Flask, but caching three things that it would make anew for each request. That saves a fifth of the time."""

    ensure_sync = lru_cache(Flask.ensure_sync)
    session_interface = SecureCookieSessionInterface()
    session_interface.make_null_session = lru_cache(session_interface.make_null_session)  # type: ignore[method-assign]

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        if request is None:
            return super().create_url_adapter(None)
        return _adapter(self.url_map, request.scheme, request.root_path, request.path, request.method)


@lru_cache(maxsize=64)
def _adapter(routes: Map, scheme: str, prefix: str, path: str, method: str) -> MapAdapter:
    """Returns a cached matcher for one path. No route depends on the host or the query, so it is matched only once."""
    adapter = routes.bind("", prefix, url_scheme=scheme, default_method=method, path_info=path)
    adapter.match = cache(adapter.match)  # type: ignore[method-assign]
    return adapter


def create_app() -> Flask:
    """Returns the WSGI application, with its settings taken from the environment."""
    metrics = Metrics()
    return build_app(Settings.from_environment(), metrics, partial(_print_line, metrics))


def build_app(settings: Settings, metrics: Metrics, log: WriteLine) -> Flask:
    catalog()  # a broken built-in game stops the start, not a request
    app = _Application("scorepad.api", static_folder=None)
    app.config["URL_PREFIX"] = settings.url_prefix
    app.config["MAX_CONTENT_LENGTH"] = MAX_FORM_BYTES + 1  # for a view or an extension that reads the body itself
    app.url_map.merge_slashes = False  # its redirect would be HTML
    app.register_blueprint(views.routes)
    app.register_blueprint(pages.routes)
    app.register_blueprint(explanations.routes)
    app.register_error_handler(Exception, answer_error)
    app.add_url_rule("/metrics", "metrics", metrics.page)
    _allow_origins(app, settings.cors_origins)
    app.wsgi_app = Observer(app.wsgi_app, metrics, log, settings)  # type: ignore[method-assign]
    return app


def _print_line(metrics: Metrics, line: bytes) -> None:
    try:
        print(line.decode(), end="", flush=True)
    except (OSError, ValueError):  # the disk is full, or the stream is closed
        metrics.add("log_lines_dropped")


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
