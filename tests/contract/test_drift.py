"""The contract, the routes, the marshmallow schemas and the table of problems must tell one story."""

import dataclasses
import re

import pytest
from openapi_spec_validator import validate

import scorepad.core.schemas
from scorepad import create_app
from scorepad.contract.document import contract, schema_named
from scorepad.problem_types import PROBLEM_TYPES
from scorepad.rules.parts import Case
from tests.helpers.api import client, send, upload
from tests.helpers.server import ROOT

OPERATIONS = {
    (path, method): operation for path, item in contract()["paths"].items() for method, operation in item.items()
}
SCHEMAS = contract()["components"]["schemas"]
LOADED = [name for name in SCHEMAS if name.endswith("Request") and name != "SheetRequest"] + ["Scorecard", "Turn"]


def keywords(node):
    """Every mapping in a schema, nested ones too."""
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return [node] * isinstance(node, dict) + [found for child in children for found in keywords(child)]


def test_the_contract_is_valid_openapi():
    validate(contract())


def test_the_contract_has_the_version_of_the_package():
    assert f'version = "{contract()["info"]["version"]}"' in (ROOT / "pyproject.toml").read_text()


def test_the_routes_of_the_api_are_the_paths_of_the_contract():
    routes = {
        (re.sub("<(.*)>", r"{\1}", rule.rule), method.lower())
        for rule in create_app().url_map.iter_rules()
        if rule.endpoint.startswith("api.")
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    assert routes == set(OPERATIONS)


@pytest.mark.parametrize("name", LOADED)
def test_a_marshmallow_schema_has_the_fields_of_its_namesake_in_the_contract(name):
    fields = set(getattr(scorepad.core.schemas, name)().fields)
    read_by_the_operation = {"variant", "lang"} if name.endswith("Request") else set()
    assert fields | read_by_the_operation == set(SCHEMAS[name]["properties"])


def test_a_case_has_the_fields_of_the_contract():
    assert {field.name for field in dataclasses.fields(Case)} == set(SCHEMAS["Case"]["properties"])


def test_the_contract_names_every_error_code():
    assert SCHEMAS["Problem"]["properties"]["code"]["examples"] == list(PROBLEM_TYPES)


def test_the_contract_explains_every_code_of_a_finding():
    code = SCHEMAS["Finding"]["properties"]["code"]
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "service").rglob("*.py"))
    made = set(re.findall(r'\b(?:Finding|in_box|doubt)\(\s*"(\w+)"', sources))
    assert len(made) > 15
    assert made <= set(code["examples"]) == set(re.findall(r"^- `(\w+)`: ", code["description"], re.MULTILINE))


@pytest.mark.parametrize("path", [path for path, method in OPERATIONS if method == "post"])
def test_every_example_request_is_answered(path):
    [media] = OPERATIONS[path, "post"]["requestBody"]["content"].values()
    assert media["examples"]
    for example in media["examples"].values():
        body = example["value"]
        answer = upload(body["file"].encode(), body["variant"]) if "file" in body else send(path, **body)
        assert answer.status_code == 200
        assert answer.json["variant"] if answer.is_json else answer.data.startswith(b"PK")


@pytest.mark.parametrize("name", LOADED)
def test_a_request_is_closed_typed_and_bounded_throughout_with_no_defaults(name):
    for schema in keywords(schema_named(name)):
        kinds = schema.get("type", ())
        assert "default" not in schema
        assert "array" not in kinds or {"items", "maxItems"} <= schema.keys()
        assert "integer" not in kinds or {"minimum", "maximum"} <= schema.keys()
        assert "string" not in kinds or {"maxLength", "enum", "pattern"} & schema.keys()
        if "object" in kinds:
            assert schema["additionalProperties"] is False or {"maxProperties", "propertyNames"} <= schema.keys()


def test_the_contract_is_served_as_yaml_and_as_json():
    assert client().get("/openapi.yaml").data == (ROOT / "openapi.yaml").read_bytes()
    assert client().get("/openapi.json").json == contract()
