"""Variants that arrive as text of their own: a form field, or a file."""

import re
from codecs import BOM_UTF8
from dataclasses import replace
from pathlib import Path

from scorepad.contract.decoding import MAX_JSON_BYTES, check_size, decode_json
from scorepad.contract.document import Json
from scorepad.contract.strict_yaml import YamlError, decode_yaml
from scorepad.contract.validation import validate
from scorepad.problems import Defect, Problem
from scorepad.variants.cache import resolve
from scorepad.variants.dice_wording import reword_for_any_game
from scorepad.variants.resolving import Resolved

_YAML_DEFINITION = re.compile(rb"(^|\n|^\{) *(extends|dice):")  # as in the contract


def resolve_sent(variant: Json) -> Resolved:
    """Returns the game for an id or a definition, after checking that against the contract."""
    validate("Variant", variant, "variant", reword=reword_for_any_game)
    return resolve(variant)


def resolve_text(content: bytes) -> Resolved:
    """Returns the game for a form field's text: an id, or a definition as JSON or YAML."""
    check_size(content, "variant")
    if _YAML_DEFINITION.search(content.removeprefix(BOM_UTF8)):
        try:
            return _resolve_yaml(content)
        except Problem as problem:  # to the contract it is only text, so no fault in it is one of the request's shape
            raise Problem(map(_as_a_fault_of_the_variant, problem.defects)) from None
    return resolve_sent(
        decode_json(content, "variant") if b"{" in content else content.decode(errors="replace").strip()
    )


def _as_a_fault_of_the_variant(defect: Defect) -> Defect:
    return replace(defect, code="invalid_variant", facts={}) if defect.code == "invalid_request" else defect


def resolve_file(path: Path) -> Resolved:
    """Returns the game that a JSON or YAML file defines."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_JSON_BYTES + 1)
    except (OSError, ValueError) as error:  # a null character in the name is a ValueError
        detail = f"The file {path} cannot be read: {getattr(error, 'strerror', error)}."
        raise Problem.of("invalid_variant", detail, "variant") from None
    check_size(content, "variant")
    suffix = path.suffix.lower()
    is_named_as_yaml = "ml" in suffix  # .yaml or .yml
    is_json = suffix == ".json" or (content.lstrip().startswith(b"{") and not is_named_as_yaml)
    return _resolve_definition(decode_json(content, "variant")) if is_json else _resolve_yaml(content)


def _resolve_yaml(content: bytes) -> Resolved:
    try:
        document = decode_yaml(content)
    except YamlError as error:
        raise Problem.of("invalid_variant", str(error), "variant") from None
    try:
        return _resolve_definition(document.value)
    except Problem as problem:
        raise Problem(
            replace(defect, detail=f"Line {document.line_of(defect.path[1:])}: {defect.detail}")
            for defect in problem.defects
        ) from None


def _resolve_definition(document: Json) -> Resolved:
    validate("Definition", document, "variant", reword=reword_for_any_game)
    return resolve(document)
