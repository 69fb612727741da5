"""Variants that arrive as text of their own: a form field, or a file."""

import re
from codecs import BOM_UTF8
from dataclasses import replace
from pathlib import Path

from scorepad.contract.decoding import MAX_JSON_BYTES, decode_json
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
    _check_size(content)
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
    except OSError as error:
        raise Problem.of("invalid_variant", f"The file {path} cannot be read: {error.strerror}.", "variant") from None
    _check_size(content)
    is_json = path.suffix.lower() == ".json" or (content.lstrip().startswith(b"{") and "ml" not in path.suffix.lower())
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


def _check_size(content: bytes) -> None:
    if len(content) > MAX_JSON_BYTES:
        detail = f"The variant is past the limit of {MAX_JSON_BYTES >> 20} MiB."
        raise Problem.of("body_too_large", detail, "variant", limit=MAX_JSON_BYTES)
