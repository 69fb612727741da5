import re

import pytest

from tests.helpers.api import client, post, send
from tests.helpers.cards import GAMES, played_cards
from tests.helpers.server import ROOT


def test_the_catalog_lists_every_game_with_a_summary():
    listed = client().get("/v1/variants").json["variants"]
    assert [game["id"] for game in listed] == GAMES
    assert all(game["summary"] for game in listed)


@pytest.mark.parametrize("game", GAMES)
def test_a_definition_sent_back_inline_gives_the_same_bytes_as_its_id(game):
    definition = client().get(f"/v1/variants/{game}").json
    assert "extends" not in definition
    box_ids = post("/v1/rules", variant=game)["box_ids"]
    cards = [{"boxes": dict(zip(box_ids, sum(card.points, ()), strict=True))} for card in played_cards(game, 3)]
    throw = {"dice": [2] * definition["dice"], "roll": 1}
    for path, body in {
        "/v1/rules": {},
        "/v1/score": throw,
        "/v1/score/batch": {"rolls": [throw["dice"]]},
        "/v1/options": {"scorecard": {}, **throw},
        "/v1/move": {"scorecard": {}, "box": box_ids[0], **throw},
        "/v1/scorecard": {"scorecard": cards[0]},
        "/v1/standings": {"scorecards": cards},
        "/v1/game": {"players": ["North"], "turns": [{"box": box_ids[0], **throw}]},
    }.items():
        by_id = send(path, variant=game, **body)
        assert (by_id.status_code, by_id.data) == (200, send(path, variant=definition, **body).data)


@pytest.mark.parametrize(("typed", "meant"), [("yahtze", "yahtzee"), ("Yahtzee", "yahtzee"), ("Jamb", "yamb")])
def test_a_mistyped_game_or_an_alias_suggests_the_id(typed, meant):
    assert send("/v1/rules", variant=typed).json["detail"].endswith(f"Did you mean '{meant}'?")


def test_no_source_code_names_a_game():
    source = "".join(file.read_text() for file in (ROOT / "service").rglob("*.py"))
    assert re.findall(f"""["']({"|".join(GAMES)})["']""", source) == []
