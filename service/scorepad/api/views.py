"""The routes of the contract."""

from functools import partial

import orjson
from flask import Blueprint, Response, request

from scorepad.api import documents, sheets
from scorepad.api.bodies import read_form_body, read_json_body
from scorepad.api.exchange import SMALL_BYTES, Job, done_aside
from scorepad.api.pipeline import cacheable, json_response, serve
from scorepad.output.variants import catalog_json
from scorepad.variants.catalog import built_in

routes = Blueprint("api", __name__)

# Generators of clients know only the second.
_PAD_TYPES = ("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", "application/octet-stream")

for route in documents.OPERATIONS:
    routes.add_url_rule(route, route, partial(serve, route), methods=["POST"])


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
    body, boundary = read_form_body(request.environ)
    as_csv = sheets.wants_csv(request.accept_mimetypes)
    job = Job(sheets.answer_form, (body, boundary, as_csv), is_small=len(body) <= SMALL_BYTES)
    content, table = done_aside(request.environ, job)
    response = Response(content, mimetype="text/csv") if as_csv else json_response(content)
    if as_csv:
        response.headers.set("Content-Disposition", "attachment", filename=f"{table}.csv")
    response.vary.add("Accept")
    return response


@routes.post("/v1/pad")
def make_pad() -> Response:
    job = Job(documents.pad, (read_json_body(request.environ),), is_small=False)
    content, game = done_aside(request.environ, job)
    response = Response(content, content_type=request.accept_mimetypes.best_match(_PAD_TYPES, _PAD_TYPES[0]))
    response.vary.add("Accept")
    response.headers.set("Content-Disposition", "attachment", filename=f"{game}.xlsx")
    return response
