"""The routes of the contract."""

from functools import partial
from threading import Semaphore
from typing import Any

import orjson
from flask import Blueprint, Response, request

from scorepad.api import sheets
from scorepad.api.bodies import read_form
from scorepad.api.pipeline import cacheable, json_response, serve
from scorepad.core import operations
from scorepad.core.operation import Operation
from scorepad.output.variants import catalog_json
from scorepad.variants.catalog import built_in

routes = Blueprint("api", __name__)

_ONE_SHEET_AT_A_TIME = Semaphore()  # which bounds a worker's memory
_JSON_ROUTES: dict[str, Operation[Any]] = {
    "/v1/rules": operations.RULES,
    "/v1/score": operations.SCORE,
    "/v1/score/batch": operations.BATCH,
    "/v1/options": operations.OPTIONS,
    "/v1/move": operations.MOVE,
    "/v1/game": operations.REPLAY,
    "/v1/scorecard": operations.SCORECARD,
    "/v1/standings": operations.STANDINGS,
}

for path, operation in _JSON_ROUTES.items():
    routes.add_url_rule(path, path, partial(serve, operation), methods=["POST"])


@routes.get("/healthz")
def health() -> Response:
    return json_response(b'{"status":"ok"}')


@routes.get("/v1/variants")
def list_variants() -> Response:
    return cacheable(orjson.dumps(catalog_json()))


@routes.get("/v1/variants/<id>")
def get_variant(id: str) -> Response:
    return cacheable(orjson.dumps(built_in(id, status=404).definition))


@routes.post("/v1/sheet")
def check_sheet() -> Response:
    parts, as_csv = read_form(request, sheets.FIELDS), sheets.wants_csv(request.accept_mimetypes)
    with _ONE_SHEET_AT_A_TIME:
        content, table = sheets.answer_form(parts, as_csv)
    response = Response(content, mimetype="text/csv") if as_csv else json_response(content)
    if as_csv:
        response.headers.set("Content-Disposition", "attachment", filename=f"{table}.csv")
    response.vary.add("Accept")
    return response
