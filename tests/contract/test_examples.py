"""Every example answer in the contract is what the service really says. `make examples` renews them."""

import pytest

from scorepad.contract.document import contract
from tests.helpers.examples import answer_media, places, real_answer

STALLED = [place for place in places() if place.name == "stalled_body"]


def assert_is_real(server, place):
    shown = contract()["components"]["examples"][place.key]["value"]
    status = shown["status"] if place.status == "default" else int(place.status)
    assert real_answer(server, place) == (status, shown), place


@pytest.mark.parametrize("path", contract()["paths"])
def test_the_example_answers_of_a_route_are_real(server, path):
    for place in places():
        if place.path == path and place not in STALLED:
            assert_is_real(server, place)


@pytest.mark.slow
def test_the_example_of_a_stalled_body_is_real(server):
    """It waits out the timeout, so one route stands for all."""
    assert_is_real(server, STALLED[0])


def test_no_answer_is_left_for_a_viewer_to_make_up():
    lacking = [media["schema"] for *_, media in answer_media() if not media.get("examples")]
    assert lacking == [{"type": "string", "format": "binary"}] * 2
    assert {place.key for place in places()} == contract()["components"]["examples"].keys()


def test_each_route_shows_a_refusal_of_its_own_and_lists_only_what_a_caller_should_handle():
    refusals = [place.key for place in places() if place.status == "422"]
    assert len(set(refusals)) == len(refusals) == sum("post" in item for item in contract()["paths"].values())
    assert {status for _, _, status, *_ in answer_media()} == {"200", "400", "404", "413", "422", "503", "default"}
