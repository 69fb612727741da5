"""From uvicorn's messages to a call of a WSGI application, and back."""

import sys
from functools import lru_cache
from io import BytesIO
from typing import Any
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

Message = dict[str, Any]
AsgiResponse = tuple[Message, bytes]  # the message that starts it, and the whole body

_CONSTANTS = {
    "SCRIPT_NAME": "",
    "wsgi.version": (1, 0),
    "wsgi.url_scheme": "http",
    "wsgi.input_terminated": True,
    "wsgi.errors": sys.stderr,
    "wsgi.multithread": True,  # requests overlap, if only where they wait for a helper
    "wsgi.multiprocess": True,
    "wsgi.run_once": False,
}


def environ_for(scope: Message) -> WSGIEnvironment:
    """Returns the WSGI environment for a request, with its input still empty."""
    environ: WSGIEnvironment = _CONSTANTS.copy()
    environ["REQUEST_METHOD"], environ["SERVER_PROTOCOL"] = scope["method"], f"HTTP/{scope['http_version']}"
    environ["PATH_INFO"] = unquote_to_bytes(scope["raw_path"]).decode("latin-1")
    environ["QUERY_STRING"] = scope["query_string"].decode("latin-1")
    environ["SERVER_NAME"], environ["SERVER_PORT"] = scope["server"][0], str(scope["server"][1])
    environ["REMOTE_ADDR"], environ["wsgi.input"] = scope["client"][0] if scope["client"] else "", BytesIO()
    for name, value in scope["headers"]:
        if key := _key_for(name):
            environ[key] = f"{environ[key]},{value.decode('latin-1')}" if key in environ else value.decode("latin-1")
    return environ


@lru_cache(maxsize=128)
def _key_for(header: bytes) -> str | None:
    """Returns a header's key in the environment. A name with an underscore gets None, as it could pass for another."""
    if b"_" in header:
        return None
    key = header.decode("latin-1").upper().replace("-", "_")
    return key if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{key}"


def call(app: WSGIApplication, environ: WSGIEnvironment) -> AsgiResponse:
    start: Message = {"type": "http.response.start"}
    parts: list[bytes] = []

    def start_response(status: str, headers: list[tuple[str, str]], exc_info: Any = None, /) -> Any:
        start["status"] = int(status[:3])
        start["headers"] = [(name.encode(), value.encode("latin-1")) for name, value in headers]
        return parts.append

    answer = app(environ, start_response)
    try:
        parts.extend(answer)
    finally:
        if hasattr(answer, "close"):
            answer.close()
    return start, b"".join(parts)
