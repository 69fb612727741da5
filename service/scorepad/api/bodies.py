"""Reading a request's body within its limits on type and size."""

from wsgiref.types import WSGIEnvironment

from flask import request
from werkzeug.exceptions import ClientDisconnected

from scorepad.api.exchange import EXCHANGE
from scorepad.contract.decoding import MAX_JSON_BYTES
from scorepad.problems import Problem
from scorepad.sheets.unpacking.limits import MAX_FILE_BYTES, MAX_REQUEST_BYTES, REQUEST_TOO_LARGE

JSON, FORM = "application/json", "multipart/form-data"
_OTHER_FIELDS_BYTES = MAX_JSON_BYTES + 64 * 1024
MAX_FORM_BYTES = MAX_REQUEST_BYTES + _OTHER_FIELDS_BYTES
MAX_FORM_BYTES_WITHOUT_PHOTOS = MAX_FILE_BYTES + _OTHER_FIELDS_BYTES

_JSON_LIMIT = MAX_JSON_BYTES, f"The body is past the limit of {MAX_JSON_BYTES >> 20} MiB of JSON."
_FORM_LIMIT = MAX_FORM_BYTES, REQUEST_TOO_LARGE


def read_body(environ: WSGIEnvironment, media_type: str) -> bytes:
    if environ.get("CONTENT_TYPE") != media_type and request.mimetype != media_type:  # the first test is quicker
        raise Problem.of("unsupported_media_type", f"Send the header Content-Type: {media_type}, with such a body.")
    body: bytes | Problem = environ[EXCHANGE].body if EXCHANGE in environ else _read_the_input(environ)
    if isinstance(body, Problem):
        raise body
    return body


def admit_body(environ: WSGIEnvironment) -> tuple[int, int, str]:
    """Returns a body's declared length or 0, its limit, and the message for passing that.

    It raises a Problem if the headers alone refuse the body.
    """
    limit, too_large = _FORM_LIMIT if environ.get("CONTENT_TYPE", "").lower().startswith(FORM) else _JSON_LIMIT
    digits = environ.get("CONTENT_LENGTH", "").lstrip("0")
    declared = int(digits[:20]) if digits.isdecimal() else 0
    if is_compressed(environ):
        raise Problem.of("unsupported_media_type", "Send the body uncompressed, without Content-Encoding.")
    if declared > limit:
        raise Problem.of("body_too_large", too_large)
    return declared, limit, too_large


def is_compressed(environ: WSGIEnvironment) -> bool:
    encoding: str = environ.get("HTTP_CONTENT_ENCODING", "identity")
    return encoding.lower() != "identity"


def cut_short() -> Problem:
    return Problem.of("invalid_request", "The body is cut short, or its chunks are malformed.")


def _read_the_input(environ: WSGIEnvironment) -> bytes | Problem:
    declared, limit, too_large = admit_body(environ)
    request.max_content_length = limit + 1  # Werkzeug cuts a chunked body short at this, and says nothing
    try:
        body = request.get_data()
    except ClientDisconnected:
        return cut_short()
    if len(body) > limit:
        return Problem.of("body_too_large", too_large)
    return body if len(body) >= declared else cut_short()
