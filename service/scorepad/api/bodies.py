"""Reading a request's body within its limits on type, size and time."""

from collections.abc import Collection
from typing import IO

from flask import Request, current_app
from werkzeug.http import parse_options_header

from scorepad.api.concurrency import deadline, let_others_run
from scorepad.api.forms import Part, split_form
from scorepad.contract.decoding import MAX_JSON_BYTES
from scorepad.problems import Problem
from scorepad.sheets.unpacking.limits import FILE_TOO_LARGE, MAX_FILE_BYTES

_CHUNK = 64 * 1024
_MAX_FORM_BYTES = MAX_FILE_BYTES + MAX_JSON_BYTES + _CHUNK


def read_json_body(request: Request) -> bytes:
    if request.environ.get("CONTENT_TYPE") != "application/json":  # as nearly all are; it saves parsing the header
        _require_type(request, "application/json")
    return _read(request, MAX_JSON_BYTES, f"The body is past the limit of {MAX_JSON_BYTES >> 20} MiB of JSON.")


def read_form(request: Request, fields: Collection[str]) -> list[Part]:
    boundary = _require_type(request, "multipart/form-data").get("boundary", "")
    return split_form(_read(request, _MAX_FORM_BYTES, FILE_TOO_LARGE), boundary, fields)


def _require_type(request: Request, wanted: str) -> dict[str, str]:
    media_type, options = parse_options_header(request.content_type)
    if media_type.lower() != wanted:
        raise Problem.of("unsupported_media_type", f"Send the header Content-Type: {wanted}, with such a body.")
    return options


def _read(request: Request, limit: int, too_large: str) -> bytes:
    # Werkzeug's stream cuts an oversize chunked body short in silence, so the raw one is read.
    environ = request.environ
    if environ.get("HTTP_CONTENT_ENCODING", "identity").lower() != "identity":
        raise Problem.of("unsupported_media_type", "Send the body uncompressed, without Content-Encoding.")
    declared = environ.get("CONTENT_LENGTH", "")
    length = int(declared) if declared.isdecimal() else None
    if length is not None and length > limit:
        raise Problem.of("body_too_large", too_large)
    unknown_length = limit + 1 if environ.get("wsgi.input_terminated") else 0
    body = _read_up_to(environ["wsgi.input"], unknown_length if length is None else length, length is None)
    if len(body) > limit:
        raise Problem.of("body_too_large", too_large)
    if length is not None and len(body) < length:
        raise Problem.of("invalid_request", "The body is shorter than its Content-Length.")
    return body


def _read_up_to(stream: IO[bytes], size: int, chunked: bool) -> bytes:
    seconds = current_app.config["CLIENT_TIMEOUT"]
    chunks = []
    try:
        while size > 0:
            with deadline(seconds):
                chunk = stream.read(min(size, _CHUNK))
            if not chunk:
                break
            chunks.append(chunk)
            size -= len(chunk)
            if chunked and len(chunk) == _CHUNK:  # a stream of tiny chunks is slow to parse, and never waits
                let_others_run()
    except TimeoutError:
        raise Problem.of("request_timeout", f"The body stalled for the limit of {seconds} seconds.") from None
    except Exception:  # each server has its own errors for broken chunks and lost connections
        raise Problem.of("invalid_request", "The body is cut short, or its chunks are malformed.") from None
    return b"".join(chunks)
