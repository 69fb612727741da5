"""The library and HTTP are doors onto one core, so they agree on answers and on refusals."""

import dataclasses
import random

import pytest

import scorepad
from scorepad.contract.document import schema_named
from scorepad.library.frozen import thawed
from scorepad.variants.cache import resolve
from tests.helpers.api import post, send, send_form, upload
from tests.helpers.cards import FULL_YAHTZEE, GAMES, lucky_throw
from tests.helpers.sheets import as_csv, pad

DICE = [1, 2, 3, 4, 5]
YAHTZEE = scorepad.load("yahtzee")


def fields_given(result):
    """The API leaves out those that are at their default, and has lists for tuples."""
    values = {field: getattr(result, field.name) for field in dataclasses.fields(result)}
    return {field.name: thawed(value) for field, value in values.items() if value is not field.default}


def assert_same_card(card, result):
    for name in ("player", "valid", "complete", "boxes", "sections", "total"):
        assert getattr(card, name) == result[name]
    for name, absent in {"won": False, "columns": {}, "awards": {}, "award_total": 0}.items():
        assert getattr(card, name) == result.get(name, absent)
    assert {name: fields_given(bonus) for name, bonus in card.bonuses.items()} == result["bonuses"]
    assert list(map(fields_given, card.findings)) == result["findings"]


@pytest.mark.parametrize("variant", GAMES)
def test_a_whole_game_gets_the_same_answers(variant):
    game, rng = scorepad.load(variant), random.Random(variant)
    card, scorecard, turns = game.card({"player": "North"}), {"player": "North"}, []
    while not card.complete:
        throw = {"dice": lucky_throw(rng, resolve(variant).variant), "roll": rng.randint(1, game.max_rolls)}
        assert game.score(**throw) == post("/v1/score", variant=variant, **throw)["scores"]
        answer = post("/v1/options", variant=variant, scorecard=scorecard, **throw)
        assert list(map(fields_given, card.options(**throw))) == answer["options"]
        assert card.must_announce == answer["must_announce"]
        if answer["options"]:
            turns.append(throw | {"box": rng.choice(answer["options"])["box"]})
            move = post("/v1/move", variant=variant, scorecard=scorecard, **turns[-1])
            card, scorecard = card.play(**turns[-1]), move["scorecard"]
            assert card.to_dict() == scorecard
            assert_same_card(card, move["result"])
    assert game.card(scorecard) == card
    assert game.rank([card, {}]).to_dict() == post("/v1/standings", variant=variant, scorecards=[scorecard, {}])
    assert game.replay(["North"], turns).to_dict() == post("/v1/game", variant=variant, players=["North"], turns=turns)
    assert game.rules("fr").to_dict() == post("/v1/rules", variant=variant, lang="fr")


def test_a_faulty_card_has_the_same_findings_and_keeps_them_in_its_dict():
    scorecard = {"boxes": {"twos": {"dice": DICE, "points": 4}, "fours": 13}, "claimed": {"total": 29}}
    card = YAHTZEE.card(scorecard)
    assert_same_card(card, post("/v1/scorecard", variant="yahtzee", scorecard=scorecard))
    assert (card.to_dict(), len(card.findings)) == (scorecard, 3)


def test_a_sheet_gets_the_same_report_from_its_bytes_its_path_or_an_open_file(tmp_path):
    content = as_csv(pad(North=FULL_YAHTZEE, South=FULL_YAHTZEE | {"fives": 14}))
    path = tmp_path / "club.csv"
    path.write_bytes(content)
    with path.open("rb") as file:
        reports = [scorepad.check_sheet(source, YAHTZEE) for source in (content, path, str(path), file)]
    assert [report.to_dict() for report in reports] == [upload(content).json] * 4
    [game] = reports[0].games
    assert (reports[0].valid, game.results[1].findings[0].cell) == (False, "C6")


@pytest.mark.parametrize(
    "dice",
    ["12345", [True, 2, 3, 4, 5], [2.5, 2, 3, 4, 5], [1] * 7, [1] * 13, [], [0, 55, 1, 1, 1], [7] * 5, 12345, None],
)
def test_wrong_dice_raise_what_http_answers(dice):
    YAHTZEE.score([1, 2, 3, 4, 5])  # so that a remembered roll cannot let True pass for 1
    card = YAHTZEE.card()
    for call, path, body in [
        (lambda: YAHTZEE.score(dice), "/v1/score", {}),
        (lambda: card.options(dice), "/v1/options", {"scorecard": {}}),
        (lambda: card.play(dice, "chance"), "/v1/move", {"scorecard": {}, "box": "chance"}),
    ]:
        with pytest.raises(scorepad.Problem) as refusal:
            call()
        assert refusal.value.to_dict() == send(path, variant="yahtzee", dice=dice, **body).json


@pytest.mark.parametrize(
    ("scorecard", "move"),
    [
        ({"boxs": {}}, {}),
        ({"boxes": {"aces": 3}}, {}),
        ({"boxes": {"ones": 7}}, {}),
        ({"boxes": {"chance": 7}}, {}),
        ({"boxes": FULL_YAHTZEE}, {}),
        ({"boxes": {"yahtzee": 50}}, {"dice": [3] * 5}),
        ({}, {"box": "chanse"}),
        ({}, {"box": 3}),
        ({}, {"roll": 4}),
        ({}, {"roll": True}),
        ({}, {"announced": "chance"}),
        ([], {}),
    ],
)
def test_a_refused_move_raises_what_http_answers(scorecard, move):
    move = {"dice": DICE, "box": "chance"} | move
    with pytest.raises(scorepad.Problem) as refusal:
        YAHTZEE.card(scorecard).play(**move)
    assert refusal.value.to_dict() == send("/v1/move", variant="yahtzee", scorecard=scorecard, **move).json


@pytest.mark.parametrize("variant", ["yahtze", {"extend": "yahtzee"}, {"dice": 5}, {"dice": 2.5}, 5, None])
def test_a_refused_variant_raises_what_http_answers(variant):
    with pytest.raises(scorepad.Problem) as refusal:
        scorepad.load(variant)
    assert refusal.value.to_dict() == send("/v1/rules", variant=variant).json


@pytest.mark.parametrize(
    "name",
    [name for name in scorepad.__all__ if dataclasses.is_dataclass(getattr(scorepad, name)) and name != "Defect"],
)
def test_a_result_has_the_fields_of_its_schema_in_the_contract(name):
    def properties(schema):
        return set(schema.get("properties", ())).union(*map(properties, schema.get("allOf", ())))

    schema = schema_named({"Replay": "Game", "SheetReport": "Sheet"}.get(name, name))
    assert {field.name for field in dataclasses.fields(getattr(scorepad, name))} - {"_answer"} == properties(schema)


def test_several_sheets_with_labels_get_the_report_that_http_gives(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {f"{name}.csv": as_csv([*pad(**{name: FULL_YAHTZEE}), ["Fee", 5]]) for name in ("North", "South")}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    report = scorepad.check_sheet(list(files), labels={"Fee": None})
    assert report.to_dict() == send_form({"variant": "auto", "file": files, "labels": '{"Fee": null}'}).json
    assert (report.needs_review, report.games[1].file, report.season[0].best) == (False, "South.csv", 301)
