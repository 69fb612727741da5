"""A client for the application in process. It holds every answer against the contract."""

import io
import json
from functools import cache

from flask.testing import FlaskClient
from jsonschema_rs import Draft202012Validator
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import encode_multipart

from scorepad import create_app
from scorepad.contract.document import contract, schema_named
from tests.helpers.facts import check_facts


def _closed(schema):
    """Answers are open for later releases, but this one may send no field that the contract lacks."""
    if isinstance(schema, list):
        return [_closed(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if "allOf" in schema and "properties" in schema:  # it narrows a schema that is closed already
        return schema
    if "allOf" in schema:
        parts = [_closed(part) for part in schema["allOf"]]
        properties = {name: field for part in parts for name, field in part["properties"].items()}
        required = [name for part in parts for name in part["required"]]
        return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}
    closed = {keyword: _closed(value) for keyword, value in schema.items()}
    return {"additionalProperties": False} | closed if "properties" in schema else closed


@cache
def _validator(name):
    return Draft202012Validator(_closed(schema_named(name)))


def _check_against_contract(method, path, response):
    route = "/v1/variants/{id}" if path.startswith("/v1/variants/") else path
    operation = contract()["paths"].get(route, {}).get(method.lower())
    if operation:
        documented = operation["responses"].get(str(response.status_code))
        if documented is None:
            default = contract()["components"]["responses"][operation["responses"]["default"]["$ref"].split("/")[-1]]
            assert f"({response.status_code})" in default["description"]
    if response.status_code >= 400:
        assert response.mimetype == "application/problem+json"
        _validator("Problem").validate(response.json)
        assert response.json["status"] == response.status_code
        assert len(response.data) < 20_000
    elif operation and response.status_code == 200:
        schema = documented["content"][response.mimetype]["schema"]
        if response.is_json:
            _validator(schema["$ref"].rpartition("/")[2]).validate(response.json)


class _CheckedClient(FlaskClient):
    def open(self, *args, **options):
        response = super().open(*args, **options | {"buffered": True})
        _check_against_contract(response.request.method, response.request.path, response)
        if response.is_json and response.request.path.startswith("/v1/"):
            check_facts(response.json)
        return response


def new_client():
    app = create_app()
    app.test_client_class = _CheckedClient
    return app.test_client()


client = cache(new_client)


def send(path, **body):
    return client().post(path, data=json.dumps(body), content_type="application/json")


def post(path, **body):
    response = send(path, **body)
    assert response.status_code == 200, response.json
    return response.json


def defects(response, status=422):
    """A refusal's codes and pointers."""
    assert response.status_code == status, response.json
    return [(defect["code"], defect["pointer"]) for defect in response.json["errors"]]


def check_card(variant, boxes, **scorecard):
    return post("/v1/scorecard", variant=variant, scorecard={"boxes": boxes, **scorecard})


def errors(result, place="box"):
    return [(found["code"], found.get(place)) for found in result["findings"] if found["severity"] == "error"]


def notes(result):
    return [found["code"] for found in result["findings"] if found["severity"] == "note"]


def upload(content, variant="yahtzee", **headers):
    form = {"variant": variant if isinstance(variant, str) else json.dumps(variant), "file": content}
    return send_form(form, **headers)


def send_form(form, **headers):
    """`file` is its bytes, or those of several by name."""
    fields = MultiDict({name: value for name, value in form.items() if name != "file"})
    files = form.get("file", {})
    for name, content in ({"f": files} if isinstance(files, bytes | str) else files).items():
        fields.add("file", FileStorage(io.BytesIO(content), name) if isinstance(content, bytes) else content)
    boundary, body = encode_multipart(fields)
    return client().post(
        "/v1/sheet", data=body, content_type=f'multipart/form-data; boundary="{boundary}"', headers=headers
    )


def dice(faces):
    return [int(face) for face in faces]
