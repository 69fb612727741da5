"""Reading a request's body within its limits on type and size."""

from typing import IO
from wsgiref.types import WSGIEnvironment

from werkzeug.http import parse_options_header

from scorepad.api.exchange import EXCHANGE, Exchange, NeedsBody
from scorepad.contract.decoding import MAX_JSON_BYTES
from scorepad.problems import Problem
from scorepad.sheets.unpacking.limits import FILE_TOO_LARGE, MAX_FILE_BYTES

_CHUNK = 64 * 1024
_MAX_FORM_BYTES = MAX_FILE_BYTES + MAX_JSON_BYTES + _CHUNK
_JSON_TOO_LARGE = f"The body is past the limit of {MAX_JSON_BYTES >> 20} MiB of JSON."


def read_json_body(environ: WSGIEnvironment) -> bytes:
    if environ.get("CONTENT_TYPE") != "application/json":  # as nearly all are; it saves parsing the header
        _require_type(environ, "application/json")
    return _read(environ, MAX_JSON_BYTES, _JSON_TOO_LARGE)


def read_form_body(environ: WSGIEnvironment) -> tuple[bytes, str]:
    """With the boundary between its parts."""
    boundary = _require_type(environ, "multipart/form-data").get("boundary", "")
    return _read(environ, _MAX_FORM_BYTES, FILE_TOO_LARGE), boundary


def is_compressed(environ: WSGIEnvironment) -> bool:
    return bool(environ.get("HTTP_CONTENT_ENCODING", "identity").lower() != "identity")


def cut_short() -> Problem:
    return Problem.of("invalid_request", "The body is cut short, or its chunks are malformed.")


def _require_type(environ: WSGIEnvironment, wanted: str) -> dict[str, str]:
    media_type, options = parse_options_header(environ.get("CONTENT_TYPE"))
    if media_type.lower() != wanted:
        raise Problem.of("unsupported_media_type", f"Send the header Content-Type: {wanted}, with such a body.")
    return options


def _read(environ: WSGIEnvironment, limit: int, too_large: str) -> bytes:
    if is_compressed(environ):
        raise Problem.of("unsupported_media_type", "Send the body uncompressed, without Content-Encoding.")
    declared = environ.get("CONTENT_LENGTH", "")
    length = int(declared) if declared.isdecimal() else None
    if length is not None and length > limit:
        raise Problem.of("body_too_large", too_large)
    exchange: Exchange | None = environ.get(EXCHANGE)
    if exchange is None:
        # Werkzeug's stream cuts an oversize chunked body short in silence, so the raw one is read.
        unknown_length = limit + 1 if environ.get("wsgi.input_terminated") else 0
        body = _read_up_to(environ["wsgi.input"], unknown_length if length is None else length)
    elif exchange.body is None:
        raise NeedsBody(limit, too_large)
    else:
        body = exchange.body
    if len(body) > limit:
        raise Problem.of("body_too_large", too_large)
    if length is not None and len(body) < length:
        raise cut_short()
    return body


def _read_up_to(stream: IO[bytes], size: int) -> bytes:
    chunks = []
    try:
        while size > 0 and (chunk := stream.read(min(size, _CHUNK))):
            chunks.append(chunk)
            size -= len(chunk)
    except Exception:  # each server has its own errors for broken chunks and lost connections
        raise cut_short() from None
    return b"".join(chunks)
