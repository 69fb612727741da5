"""Loading openapi.yaml."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

Json = Any

_HERE = Path(__file__).resolve().parent
_YAML_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def contract_bytes() -> bytes:
    # A wheel carries the contract inside the package; a checkout has it at the top level.
    packaged = _HERE / "openapi.yaml"
    return (packaged if packaged.exists() else _HERE.parents[2] / "openapi.yaml").read_bytes()


@cache
def contract() -> Json:
    return load_trusted_yaml(contract_bytes())


def load_trusted_yaml(content: bytes) -> Json:
    """For the files that ship with the package."""
    return yaml.load(content, _YAML_LOADER)


def schema_named(name: str) -> Json:
    """A schema of the contract, with each reference replaced by what it refers to."""
    return _inline(contract()["components"]["schemas"][name])


def _inline(node: Json) -> Json:
    if isinstance(node, list):
        return [_inline(item) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return schema_named(node["$ref"].rpartition("/")[2])
    return {key: _inline(value) for key, value in node.items()}
