"""Recorded requests go on getting their answers. Fields and notes may be added; wording is not recorded."""

import io
import json
from pathlib import Path

import openpyxl
import pytest
import yaml
from jsonschema_rs import Draft202012Validator

from scorepad.contract.document import contract
from tests.helpers.api import client, send, send_form

CORPUS = [json.loads(line) for line in Path(__file__).with_name("compatibility.jsonl").read_text("utf-8").splitlines()]


def recorded_part(answer, recorded):
    """The answer without the fields, the built-in games and the languages that were added since."""
    if isinstance(recorded, dict) and isinstance(answer, dict):
        if "variants" in recorded:
            known = [game["id"] for game in recorded["variants"]]
            answer = {"variants": [game for game in answer["variants"] if game["id"] in known]}
        if "languages" in recorded:
            answer = answer | {"languages": [code for code in answer["languages"] if code in recorded["languages"]]}
        if "findings" in recorded and "findings" in answer:
            answer = answer | {"findings": without_new_notes(answer["findings"], recorded["findings"])}
        return {name: recorded_part(answer[name], recorded[name]) for name in answer if name in recorded}
    if isinstance(recorded, list) and isinstance(answer, list) and len(answer) == len(recorded):
        return list(map(recorded_part, answer, recorded))
    return answer


def without_new_notes(findings, recorded):
    """Every error stays, so that a new one fails the test, and so does each note that was recorded."""
    return [
        finding
        for finding in findings
        if finding["severity"] == "error" or any(recorded_part(finding, note) == note for note in recorded)
    ]


def ask(path, body):
    if body is None:
        return client().get(path)
    return send_form(as_form(body)) if "file" in body else send(path, **body)


def cells_of(pad):
    """Its headings and labels, by tab. Hints and formulas may be reworded."""
    book = openpyxl.load_workbook(io.BytesIO(pad))
    return {tab.title: [[cell.value for cell in line] for line in (tab[1], tab["A"])] for tab in book}


def as_form(body):
    files = body["file"] if isinstance(body["file"], dict) else {"f": body["file"]}
    fields = {name: value if isinstance(value, str) else json.dumps(value) for name, value in body.items()}
    return fields | {"file": {name: text.encode() for name, text in files.items()}}


def test_a_new_note_is_allowed_but_no_new_error_and_no_lost_note():
    error, note, other = ({"severity": s, "code": c} for s, c in [("error", "a"), ("note", "b"), ("note", "c")])
    recorded = {"findings": [error, note]}
    assert recorded_part({"findings": [error, other, note]}, recorded) == recorded
    assert recorded_part({"findings": [error, error, note]}, recorded) != recorded
    assert recorded_part({"findings": [error, other]}, recorded) != recorded


@pytest.mark.parametrize("record", CORPUS, ids=lambda record: record["name"])
def test_a_recorded_request_gets_its_recorded_answer(record):
    response = ask(record["path"], record.get("body"))
    assert response.status_code == record["status"]
    answer = response.json if response.is_json else cells_of(response.data)
    assert json.dumps(recorded_part(answer, record["answer"])) == json.dumps(record["answer"])


def test_the_corpus_covers_every_route():
    answered = {record["path"].replace("/yams", "/{id}") for record in CORPUS if record["status"] == 200}
    assert answered >= contract()["paths"].keys()


@pytest.mark.parametrize("release", ["first", "second"])
def test_a_request_that_fits_a_released_contract_gets_an_answer_that_fits_it(release):
    released = yaml.load(Path(__file__).with_name(f"{release}_release.yaml").read_bytes(), yaml.CSafeLoader)

    def fits(part, document):
        return Draft202012Validator(part | {"components": released["components"]}).is_valid(document)

    checked = 0
    for record in CORPUS:
        operation = released["paths"].get(record["path"], {}).get("post", {})
        sent = operation.get("requestBody", {}).get("content", {}).get("application/json")
        if (
            sent
            and fits(sent["schema"], record.get("body"))
            and (response := ask(record["path"], record["body"])).is_json
        ):
            answers = operation["responses"]["200"]["content"].get("application/json")
            schema = answers["schema"] if response.status_code == 200 else {"$ref": "#/components/schemas/Problem"}
            assert str(response.status_code) in operation["responses"]
            assert fits(schema, response.json), record["name"]
            checked += 1
    assert checked > 30
