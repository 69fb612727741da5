"""Recorded requests must go on getting their recorded answers. Fields may be added; wording is not recorded."""

import json
from pathlib import Path

import pytest

from scorepad.contract.document import contract
from tests.helpers.api import client, send, upload

CORPUS = [json.loads(line) for line in Path(__file__).with_name("compatibility.jsonl").read_text("utf-8").splitlines()]


def recorded_part(answer, recorded):
    """The answer without the fields, and the built-in games, that were added since."""
    if isinstance(recorded, dict) and isinstance(answer, dict):
        if "variants" in recorded:
            known = [game["id"] for game in recorded["variants"]]
            answer = {"variants": [game for game in answer["variants"] if game["id"] in known]}
        return {name: recorded_part(answer[name], recorded[name]) for name in answer if name in recorded}
    if isinstance(recorded, list) and isinstance(answer, list) and len(answer) == len(recorded):
        return list(map(recorded_part, answer, recorded))
    return answer


def ask(path, body):
    if body is None:
        return client().get(path)
    return upload(body["file"].encode(), body["variant"]) if "file" in body else send(path, **body)


@pytest.mark.parametrize("record", CORPUS, ids=lambda record: record["name"])
def test_a_recorded_request_gets_its_recorded_answer(record):
    response = ask(record["path"], record.get("body"))
    assert response.status_code == record["status"]
    assert json.dumps(recorded_part(response.json, record["answer"])) == json.dumps(record["answer"])


def test_the_corpus_covers_every_route():
    answered = {record["path"].replace("/yams", "/{id}") for record in CORPUS if record["status"] == 200}
    assert answered >= contract()["paths"].keys()
