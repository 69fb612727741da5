"""What is served outside the contract: the contract itself, its docs, and the page."""

from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

import orjson
from flask import Blueprint, Response, current_app
from werkzeug.exceptions import NotFound
from werkzeug.http import generate_etag

from scorepad.api.responses import cacheable
from scorepad.contract.document import contract, contract_bytes

routes = Blueprint("pages", __name__)

_STATIC = Path(__file__).with_name("static")
_SWAGGER_UI = Path(str(files("flask_swagger_ui") / "dist"))
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".csv": "text/csv; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml; charset=utf-8",
}
POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_DOCS_POLICY = f"{POLICY}; style-src 'self' 'unsafe-inline'"  # Swagger UI styles its elements inline


@routes.get("/")
def scoresheet_page() -> Response:
    return _file(_STATIC, "index.html")


@routes.get("/docs")
def docs() -> Response:
    return _file(_STATIC, "docs.html", _DOCS_POLICY)


@routes.get("/docs/")
def docs_with_a_slash() -> Response:
    return Response(status=308, headers={"Location": "../docs"})


@routes.get("/static/<path:name>")
def static_file(name: str) -> Response:
    return _file(_STATIC, name)


@routes.get("/docs/<any('swagger-ui.css', 'swagger-ui-bundle.js'):name>")
def swagger_ui_file(name: str) -> Response:
    return _file(_SWAGGER_UI, name)


@routes.get("/openapi.yaml")
def contract_as_yaml() -> Response:
    servers = f"servers:\n  - url: {current_app.config['URL_PREFIX'] or '/'}\n"
    return cacheable(contract_bytes().replace(b"servers:\n  - url: /\n", servers.encode(), 1), "application/yaml")


@routes.get("/openapi.json")
def contract_as_json() -> Response:
    return cacheable(orjson.dumps(contract() | {"servers": [{"url": current_app.config["URL_PREFIX"] or "/"}]}))


@cache
def _files_in(folder: Path) -> dict[str, Path]:
    """Returns a folder's files by name. A name from a request is only looked up here, and never joined to a path."""
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.suffix in _TYPES}


@lru_cache(maxsize=256)
def _with_etag(path: Path, _last_changed: int) -> tuple[bytes, str]:
    content = path.read_bytes()
    return content, generate_etag(content)


def _file(folder: Path, name: str, policy: str = POLICY) -> Response:
    path = _files_in(folder).get(name)
    if path is None:
        raise NotFound
    content, etag = _with_etag(path, path.stat().st_mtime_ns)
    response = cacheable(content, _TYPES[path.suffix], etag)
    response.headers["Content-Security-Policy"] = policy
    return response
