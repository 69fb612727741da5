"""A JSON request's way from bytes to the core and back."""

from typing import Any

import orjson
from flask import Response, request

from scorepad.api.bodies import read_json_body
from scorepad.api.concurrency import aside, let_others_run
from scorepad.contract.decoding import decode_json
from scorepad.contract.document import Json
from scorepad.core.operation import Operation
from scorepad.rules.audit import Budget
from scorepad.rules.variant import Variant

# Up to these, a request takes a few tens of milliseconds at most, and is answered on the spot.
_LIGHT_BODY_BYTES = 16 * 1024
_LIGHT_SCORING_WORK = 12_000
_LIGHT_BOXES = 2_000


def serve(operation: Operation[Any]) -> Response:
    body = read_json_body(request)
    if len(body) <= _LIGHT_BODY_BYTES:
        return json_response(_answer(operation, body, on_the_spot=True))
    return json_response(aside(lambda: _answer(operation, body, on_the_spot=False)))


def _answer(operation: Operation[Any], body: bytes, on_the_spot: bool) -> bytes:
    document = decode_json(body)
    resolved = operation.admit(document)

    def play() -> bytes:
        return orjson.dumps(operation.answer_admitted(resolved, document, Budget(pause=let_others_run)))

    return aside(play) if on_the_spot and _is_heavy(resolved.variant, document) else play()


def json_response(content: bytes) -> Response:
    return Response(content, content_type="application/json")


def cacheable(content: bytes, content_type: str = "application/json") -> Response:
    """An answer with an ETag, or 304 if the client holds it."""
    response = Response(content, content_type=content_type)
    response.add_etag()
    response.cache_control.no_cache = True
    if request.if_none_match.contains_weak(response.get_etag()[0] or ""):
        response.status_code = 304
    return response


def _is_heavy(variant: Variant, document: Json) -> bool:
    cards = len(document.get("scorecards") or document.get("players") or ())
    return variant.scoring_work > _LIGHT_SCORING_WORK or cards * variant.card_size > _LIGHT_BOXES
