"""What the service really answers, for each example answer in the contract."""

from functools import cache
from typing import NamedTuple

from scorepad.api.exchange import overloaded
from scorepad.contract.document import contract
from tests.helpers.api import new_client
from tests.helpers.raw_http import ask


class Place(NamedTuple):
    """Where the contract shows an example answer."""

    path: str
    method: str
    status: str  # or "default"
    media_type: str
    name: str
    key: str  # among the contract's components


def answer_media():
    for path, item in contract()["paths"].items():
        for method, operation in item.items():
            for status, response in operation["responses"].items():
                shared = contract()["components"]["responses"].get(response.get("$ref", "").rpartition("/")[2])
                for media_type, media in (shared or response).get("content", {}).items():
                    yield path, method, status, media_type, media


def places():
    return [
        Place(*where, name, example["$ref"].rpartition("/")[2])
        for *where, media in answer_media()
        for name, example in media.get("examples", {}).items()
    ]


def real_answer(server, place):
    """Its status and its body."""
    path = place.path.replace("{id}", "yahtzee")
    if place.status == "200":
        answer = _send_example(server, place, path, _request_examples(place).get(place.name))
        return answer.status_code, answer.json() if "json" in place.media_type else answer.content.decode("utf-8-sig")
    if place.status == "422":
        assert place.name in _AGAINST_THE_RULES, f"Say in _AGAINST_THE_RULES what is wrong in `{place.name}`."
        first_request = next(iter(_request_examples(place).values()))
        answer = _send_example(server, place, path, first_request | _AGAINST_THE_RULES[place.name])
    elif place.name in _FAILURES:
        answer = _failing_client(place.name).open(path, method=place.method.upper())
        return answer.status_code, answer.json
    elif place.name in _RAW_HEADERS:
        answer = ask(
            server, f"{place.method.upper()} {path} HTTP/1.1\r\nHost: x\r\n{_raw_headers(place)}\r\n\r\n".encode()
        )
        return answer.status, answer.json
    else:
        answer = server.request(**{"method": place.method, "path": path} | _mistakes(path)[place.name])
    return answer.status_code, answer.json()


_AGAINST_THE_RULES = {
    "box_filled": {"variant": "yahtzee", "scorecard": {"boxes": {"chance": 22}}, "box": "chance"},
    "duplicate_player": {"players": ["North", "North"]},
    "faulty_card": {"scorecard": {"boxes": {"fours": 13}}},
    "impossible_case": {"variant": {"dice": 3, "categories": [{"id": "four_alike", "cases": [{"groups": [4]}]}]}},
    "mistyped_box": {"scorecard": {"boxes": {"ful_house": 25}}},
    "mistyped_game": {"variant": "yahtze"},
    "no_scores": {"file": "Player,Fee\nNorth,5\n"},
    "no_such_face": {"rolls": [[5, 5, 5, 1, 7]]},
    "too_few_dice": {"dice": [5, 5, 5, 1]},
    "too_many_games": {"scorecards": [{}], "games": 1_000_000_000},
    "too_many_rolls": {"roll": 4},
    "unknown_player": {"players": ["North", "West"]},
}
_FAILURES = {"fault": RuntimeError(), "overloaded": overloaded()}
_RAW_HEADERS = {
    "stalled_body": "Content-Length: 9",
    "large_json": "Content-Length: 9000000",
    "large_file": "Content-Length: 90000000",
}


@cache
def _failing_client(name):
    def fail():
        raise _FAILURES[name]

    client = new_client()
    client.application.before_request(fail)
    return client


def _raw_headers(place):
    content_type = "multipart/form-data; boundary=b" if place.path == "/v1/sheet" else "application/json"
    return f"Content-Type: {content_type}\r\n{_RAW_HEADERS[place.name]}"


def _mistakes(path):
    return {
        "broken_json": {"data": '{"variant": yahtzee}', "headers": {"Content-Type": "application/json"}},
        "not_an_object": {"json": ["yahtzee"]},
        "no_file": {"files": {"variant": (None, "auto")}},
        "no_route": {"path": "/v1/scores"},
        "no_such_game": {"path": "/v1/variants/yahtze"},
        "only_get": {"method": "post"},
        "only_post": {"method": "get"},
        "not_json": {"data": {"variant": "yahtzee"}},
        "not_a_form": {"json": {"variant": "auto"}},
    }


def _request_examples(place):
    content = contract()["paths"][place.path][place.method].get("requestBody", {}).get("content", {})
    return {name: example["value"] for media in content.values() for name, example in media["examples"].items()}


def _send_example(server, place, path, body):
    headers = {"Accept": place.media_type}
    if body and "file" in body:
        return server.post(path, data={"variant": body["variant"]}, files={"file": body["file"]}, headers=headers)
    return server.request(place.method, path, json=body, headers=headers)
