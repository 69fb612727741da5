"""The one path of a JSON request: bytes → contract → variant → typed values → view → bytes."""

from collections.abc import Callable
from functools import wraps

import orjson
from flask import Response, request
from marshmallow import Schema, ValidationError

from scorepad.api.bodies import read_json_body
from scorepad.api.concurrency import aside
from scorepad.api.fields import current_variant, defects_in
from scorepad.contract.decoding import decode_json
from scorepad.contract.document import Json
from scorepad.contract.validation import validate
from scorepad.problems import Problem
from scorepad.rules.variant import Variant
from scorepad.variants.cache import resolve
from scorepad.variants.resolving import Resolved

# Up to these, a request takes a few tens of milliseconds at most, and is answered on the spot.
_LIGHT_BODY_BYTES = 16 * 1024
_LIGHT_SCORING_WORK = 12_000
_LIGHT_BOXES = 2_000


def takes(schema_class: type[Schema]) -> Callable[[Callable[..., Json]], Callable[[], Response]]:
    """Make a view of a function that takes the resolved variant and the schema's fields, and returns JSON."""
    schema, contract_name = schema_class(), schema_class.__name__

    def decorate(view: Callable[..., Json]) -> Callable[[], Response]:
        def answer(body: bytes, on_the_spot: bool) -> bytes:
            document = decode_json(body)
            validate(contract_name, document)
            game = resolve(document["variant"])
            if on_the_spot and _is_heavy(game.variant, document):
                return aside(lambda: play(game, document))
            return play(game, document)

        def play(game: Resolved, document: Json) -> bytes:
            return orjson.dumps(view(game, **_load(schema, game.variant, document)))

        @wraps(view)
        def endpoint() -> Response:
            body = read_json_body(request)
            light = len(body) <= _LIGHT_BODY_BYTES
            return json_response(answer(body, True) if light else aside(lambda: answer(body, False)))

        return endpoint

    return decorate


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


def _load(schema: Schema, variant: Variant, document: Json) -> Json:
    token = current_variant.set(variant)
    try:
        return schema.load(document)
    except ValidationError as error:
        raise Problem(defects_in(error.messages)) from None
    finally:
        current_variant.reset(token)


def _is_heavy(variant: Variant, document: Json) -> bool:
    cards = len(document.get("scorecards") or document.get("players") or ())
    return variant.scoring_work > _LIGHT_SCORING_WORK or cards * variant.card_size > _LIGHT_BOXES
