import json

import pytest

from scorepad.problem_types import PROBLEM_TYPES
from tests.helpers.api import client, defects, dice, send, send_form


def test_a_problem_has_its_type_title_status_code_and_defects():
    detail = "Yahtzee is played with 5 dice, not 4."
    assert send("/v1/score", variant="yahtzee", dice=dice("1234")).json == {
        "type": "/problems/wrong_dice_count",
        "title": "Wrong number of dice",
        "status": 422,
        "code": "wrong_dice_count",
        "detail": detail,
        "errors": [{"pointer": "#/dice", "code": "wrong_dice_count", "detail": detail, "written": 4, "expected": 5}],
    }


@pytest.mark.parametrize("code", PROBLEM_TYPES)
def test_each_code_is_explained_at_its_type(code):
    explained = client().get(f"/problems/{code}").json
    assert (explained["code"], explained["explanation"]) == (code, PROBLEM_TYPES[code].explanation)


def test_all_that_the_variant_lacks_is_listed_at_once():
    scorecard = {
        "boxes": {"Full House": 25, "ones": {"dice": dice("11117"), "roll": 4}},
        "bonus_counts": {"upper_bonus": 1},
        "claimed": {"award_total": 1},
    }
    response = send("/v1/move", variant="yahtzee", scorecard=scorecard, dice=dice("123456"), box="twoes")
    assert set(defects(response)) == {
        ("unknown_box", "#/scorecard/boxes/Full%20House"),
        ("face_out_of_range", "#/scorecard/boxes/ones/dice/4"),
        ("too_many_rolls", "#/scorecard/boxes/ones/roll"),
        ("unknown_id", "#/scorecard/bonus_counts/upper_bonus"),
        ("unknown_id", "#/scorecard/claimed/award_total"),
        ("wrong_dice_count", "#/dice"),
        ("unknown_box", "#/box"),
    }
    assert "Did you mean 'full_house'?" in response.text


def test_an_unknown_box_is_refused_even_when_it_is_open():
    response = send("/v1/scorecard", variant="yahtzee", scorecard={"boxes": {"rigole": None}})
    assert defects(response) == [("unknown_box", "#/scorecard/boxes/rigole")]


def test_cards_times_boxes_are_limited():
    game = {"extends": "yamb", "columns": [{"id": f"k{n}"} for n in range(12)]}
    response = send("/v1/standings", variant=game, scorecards=[{}] * 348)
    assert defects(response) == [("too_many_boxes", "#/scorecards")]
    assert "limit of 100,000. Check at most 347" in response.json["detail"]


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("/v1/nothing", "not_found"),
        ("/v1//variants", "not_found"),
        ("/v1/variants/", "not_found"),
        ("/problems/nothing", "not_found"),
        ("/static/..%2Fapp.py", "not_found"),
        ("/v1/variants/poker", "unknown_variant"),
    ],
)
def test_what_does_not_exist_is_a_404_problem(path, code):
    assert defects(client().get(path), 404) == [(code, "#")]


def test_a_wrong_method_names_the_allowed_ones():
    response = client().delete("/v1/score")
    assert (defects(response, 405), response.headers["Allow"]) == ([("method_not_allowed", "#")], "OPTIONS, POST")


@pytest.mark.parametrize(
    ("path", "headers", "advice"),
    [
        ("/v1/score", {}, "Content-Type: application/json"),
        ("/v1/score", {"Content-Type": "text/plain"}, "Content-Type: application/json"),
        ("/v1/score", {"Content-Type": "application/json", "Content-Encoding": "gzip"}, "uncompressed"),
        ("/v1/sheet", {"Content-Type": "application/json"}, "Content-Type: multipart/form-data"),
    ],
)
def test_another_media_type_is_told_the_header_to_send(path, headers, advice):
    response = client().post(path, data=b"{}", headers=headers)
    assert defects(response, 415) == [("unsupported_media_type", "#")]
    assert advice in response.json["detail"]


def test_a_body_may_have_two_mebibytes_and_no_more():
    body = b'{"variant": "crag", "dice": [1, 2, 3]}'.ljust(2 * 2**20)
    assert client().post("/v1/score", data=body, content_type="application/json").status_code == 200
    response = client().post("/v1/score", data=body + b" ", content_type="application/json")
    assert defects(response, 413) == [("body_too_large", "#")]


@pytest.mark.parametrize(
    ("form", "status", "defect"),
    [
        ({"variant": "yahtzee"}, 400, ("invalid_request", "#/file")),
        ({"file": b"x"}, 400, ("invalid_request", "#/variant")),
        ({"variant": ["yams", "yatzy"], "file": b"x"}, 400, ("invalid_request", "#/variant")),
        ({"variant": "yams", "file": b"x", "more": "1"}, 400, ("invalid_request", "#/more")),
        ({"variant": "{", "file": b"x"}, 400, ("malformed_json", "#/variant")),
        ({"variant": '{"dice": true}', "file": b"x"}, 400, ("invalid_request", "#/variant/dice")),
        ({"variant": "poker", "file": b"x"}, 422, ("unknown_variant", "#/variant")),
        ({"variant": "yams", "file": b"x" * (5 * 2**20 + 1)}, 413, ("body_too_large", "#/file")),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_sheets_form_is_held_against_the_contract_too(form, status, defect):
    assert defects(send_form(form), status) == [defect]


@pytest.mark.parametrize("name", ["club.csv", "~/Club night.XLSX", "card.jpg"])
def test_a_files_name_that_is_sent_in_its_place_is_called_that(name):
    response = send_form({"variant": "auto", "file": name})
    assert defects(response, 422) == [("unreadable_sheet", "#/file")]
    assert response.json["detail"].startswith(f"Only the name '{name}' was sent")


def test_fields_that_exclude_each_other_are_named_and_nothing_else_is():
    response = send("/v1/advice", variant="yahtzee", scorecard={}, target=200, rivals=[{}])
    assert response.json["detail"] == "Give `target` or `rivals`, not both."


@pytest.mark.parametrize("boundary", ["", "; boundary=b"])
@pytest.mark.parametrize(
    "body", [b"", b"words", b'--b\r\nContent-Disposition: form-data; name="file"\r\n\r\nx', b"--b\r\n\r\nx\r\n--b--"]
)
def test_a_broken_form_is_a_bad_request(body, boundary):
    response = client().post("/v1/sheet", data=body, content_type="multipart/form-data" + boundary)
    assert defects(response, 400)[0][0] == "invalid_request"


def test_an_unexpected_exception_is_a_problem_that_shows_no_internals(monkeypatch, capsys):
    def fail(*arguments):
        raise KeyError("from " + "the body")

    monkeypatch.setattr("scorepad.core.operations.audit_with_suggestions", fail)
    response = send("/v1/scorecard", variant="yahtzee", scorecard={})
    assert defects(response, 500) == [("internal_error", "#")]
    assert "KeyError" not in response.text
    line = json.loads(capsys.readouterr().out)
    assert (line["exception"], "in fail" in line["traceback"]) == ("KeyError", True)
    assert "from the body" not in response.text + str(line)


def test_a_form_may_have_a_thousand_parts_and_no_more():
    response = send_form({"variant": "yams", "file": {f"f{n}": b"x" for n in range(1000)}})
    assert (defects(response, 400), "1,000 parts" in response.json["detail"]) == ([("invalid_request", "#")], True)
