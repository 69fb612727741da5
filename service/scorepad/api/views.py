"""The routes of the contract."""

from functools import partial

import orjson
from flask import Blueprint, Response, request

from scorepad.api import documents, sheets
from scorepad.api.bodies import FORM, JSON, MAX_FORM_BYTES_WITHOUT_PHOTOS, read_body
from scorepad.api.exchange import SMALL_BYTES, HitALimit, Job, run_heavy
from scorepad.api.pipeline import serve
from scorepad.api.responses import cacheable, respond
from scorepad.core.routes import ROUTES
from scorepad.output.variants import catalog_json
from scorepad.photos.installation import why_photos_cannot_be_read
from scorepad.problems import Problem
from scorepad.sheets.unpacking.limits import (
    FILE_TOO_LARGE,
    MAX_FILE_BYTES,
    OUT_OF_RESOURCES,
    PHOTO_OUT_OF_RESOURCES,
    too_large,
)
from scorepad.variants.catalog import built_in

routes = Blueprint("api", __name__)

# Generators of clients know only the second.
_PAD_TYPES = ("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", "application/octet-stream")

for route in ROUTES:
    routes.add_url_rule(route, route, partial(serve, route), methods=["POST"])


@routes.get("/healthz")
def health() -> Response:
    return respond(b'{"status":"ok"}')


@routes.get("/v1/features")
def list_features() -> Response:
    return respond(orjson.dumps({"photos": why_photos_cannot_be_read() is None}))


@routes.get("/v1/variants")
def list_variants() -> Response:
    return cacheable(orjson.dumps(catalog_json()))


@routes.get("/v1/variants/<id>")
def get_variant(id: str) -> Response:
    return cacheable(orjson.dumps(built_in(id, status=404).definition))


@routes.post("/v1/sheet")
def check_sheet() -> Response:
    body, boundary = read_body(request.environ, FORM), request.mimetype_params.get("boundary", "")
    as_csv = sheets.wants_csv(request.accept_mimetypes)
    has_photos = sheets.has_photos(body, boundary)
    if len(body) > MAX_FORM_BYTES_WITHOUT_PHOTOS and not has_photos:
        raise Problem.of("body_too_large", FILE_TOO_LARGE, limit=MAX_FILE_BYTES)
    job = Job(sheets.answer_form, (body, boundary, as_csv), is_small=len(body) <= SMALL_BYTES, reads_photos=has_photos)
    try:
        content, table = run_heavy(request.environ, job)
    except HitALimit:
        raise too_large(PHOTO_OUT_OF_RESOURCES if has_photos else OUT_OF_RESOURCES) from None
    response = respond(content, "text/csv; charset=utf-8" if as_csv else JSON)
    if as_csv:
        response.headers.set("Content-Disposition", "attachment", filename=f"{table}.csv")
    response.vary.add("Accept")
    return response


@routes.post("/v1/pad")
def make_pad() -> Response:
    content, game = run_heavy(request.environ, Job(documents.pad, (read_body(request.environ, JSON),)))
    response = respond(content, request.accept_mimetypes.best_match(_PAD_TYPES, _PAD_TYPES[0]))
    response.vary.add("Accept")
    response.headers.set("Content-Disposition", "attachment", filename=f"{game}.xlsx")
    return response
