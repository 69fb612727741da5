"""Variants that arrive as text of their own: a form field, or a file."""

from pathlib import Path

import orjson
import yaml

from scorepad.contract.decoding import MAX_JSON_BYTES, decode_json
from scorepad.contract.document import Json
from scorepad.contract.validation import validate
from scorepad.problems import Problem
from scorepad.variants.cache import resolve
from scorepad.variants.resolving import Resolved


def resolve_text(content: bytes) -> Resolved:
    """An id, or a definition as JSON."""
    _check_size(content)
    variant = decode_json(content, "variant") if b"{" in content else content.decode(errors="replace").strip()
    validate("Variant", variant, "variant")
    return resolve(variant)


def resolve_file(path: Path) -> Resolved:
    """A definition as JSON or YAML."""
    with path.open("rb") as file:
        content = file.read(MAX_JSON_BYTES + 1)
    _check_size(content)
    is_json = path.suffix.lower() == ".json" or (content.lstrip().startswith(b"{") and "ml" not in path.suffix.lower())
    document = decode_json(content if is_json else _yaml_as_json(content), "variant")
    validate("Definition", document, "variant")
    return resolve(document)


def _check_size(content: bytes) -> None:
    if len(content) > MAX_JSON_BYTES:
        raise Problem.of("body_too_large", f"The variant is past the limit of {MAX_JSON_BYTES >> 20} MiB.", "variant")


class _StrictLoader(yaml.SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Json:
        keys = [key.value for key, _ in node.value]
        for index, (key, _) in enumerate(node.value):
            if key.value in keys[:index]:
                raise yaml.MarkedYAMLError(problem=f"the key {key.value!r} is repeated", problem_mark=key.start_mark)
        return super().construct_mapping(node, deep)


def _yaml_as_json(content: bytes) -> bytes:
    try:
        return orjson.dumps(yaml.load(content, _StrictLoader), option=orjson.OPT_NON_STR_KEYS)
    except (yaml.YAMLError, RecursionError, TypeError, ValueError) as error:
        reason = " ".join(str(error).split())[:200]
        raise Problem.of("invalid_variant", f"This is neither JSON nor plain YAML: {reason}", "variant") from None
