"""Loading openapi.yaml."""

from functools import cache
from pathlib import Path
from typing import Any

from scorepad.yaml_files import load_trusted_yaml

Json = Any
"""JSON as it comes in, before it is loaded into typed values."""

_HERE = Path(__file__).resolve().parent


@cache
def contract_bytes() -> bytes:
    # A wheel carries the contract inside the package; a checkout has it at the top level.
    packaged = _HERE / "openapi.yaml"
    path = packaged if packaged.exists() else _HERE.parents[2] / "openapi.yaml"
    return path.read_bytes().replace(b"\r\n", b"\n")  # git may have given it the line ends of Windows


@cache
def contract() -> Json:
    return load_trusted_yaml(contract_bytes())


def schema_named(name: str) -> Json:
    """Returns a schema of the contract with its references written out. Each keeps its name as `title`."""
    return {"title": name} | _inline(_schemas()[name])


@cache
def _schemas() -> Json:
    """Returns the contract's schemas. It parses only that third of the file, which halves the time to a first score."""
    _, _, from_the_schemas_on = contract_bytes().partition(b"\n  schemas:\n")
    return load_trusted_yaml(from_the_schemas_on.partition(b"\n  examples:\n")[0])


def _inline(node: Json) -> Json:
    if isinstance(node, list):
        return [_inline(item) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return schema_named(node["$ref"].rpartition("/")[2])
    return {key: _inline(value) for key, value in node.items()}
