"""`lang` over HTTP, in Python and in the shell."""

import json
import pickle
import subprocess
import sys

import pytest

import scorepad
from scorepad.contract.document import contract
from scorepad.labels.lexicon import languages
from scorepad.messages.catalogues import message_languages
from tests.helpers.api import dice, post, send, send_form
from tests.helpers.command import scorepad as run
from tests.helpers.facts import findings_and_errors
from tests.helpers.sheets import FULL_YAHTZEE, as_csv, pad

FAULTY = {"boxes": {"fours": 13}}
NO_THIRTEEN = "Kein Wurf ergibt 13 bei „Vierer“; am nächsten liegt 12 oder 16."
JOKER = {"boxes": {"yahtzee": 50}}
TO_THE_FOURS = "Dieser Wurf ist ein Joker und muss bei „Vierer“ eingetragen werden."
SHEET = as_csv([*pad(North=FULL_YAHTZEE | {"fours": 13}), ["Fee", 7]])
EXAMPLES = {
    path: next(iter(content["application/json"]["examples"].values()))["value"]
    for path, item in contract()["paths"].items()
    if "application/json" in (content := item.get("post", {}).get("requestBody", {}).get("content", {}))
}
NEED_A_SOLVED_GAME = ("/v1/advice", "/v1/review", "/v1/forecast")


def without(names, value):
    if isinstance(value, dict):
        return {name: without(names, member) for name, member in value.items() if name not in names}
    return [without(names, member) for member in value] if isinstance(value, list) else value


@pytest.mark.parametrize("path", EXAMPLES)
def test_every_route_refuses_in_the_language(path):
    problem = send(path, **EXAMPLES[path] | {"variant": "no_such_game", "lang": "nl"}).json
    assert problem["lang"] == "nl"
    assert problem["message"] == problem["errors"][0]["message"] == "Er is geen spel met deze naam."


@pytest.mark.parametrize(
    "path", [path for path in EXAMPLES if path not in ("/v1/pad", "/v1/rules", *NEED_A_SOLVED_GAME)]
)
def test_an_answer_says_which_language_it_used_and_is_otherwise_the_same(path):
    plain = post(path, **EXAMPLES[path])
    assert "lang" not in plain
    assert post(path, **EXAMPLES[path], lang="FR-ca") == plain | {"lang": "fr"}


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/v1/scorecard", {"scorecard": FAULTY}),
        ("/v1/standings", {"scorecards": [{}, FAULTY]}),
        ("/v1/game", {"players": ["North"], "turns": [{"dice": dice("12345"), "box": "ones", "points": 2}]}),
        ("/v1/options", {"scorecard": FAULTY, "dice": dice("12345")}),
        ("/v1/move", {"scorecard": {"boxes": {"yahtzee": 50, "fours": 12, "full_house": {"dice": dice("44444")}}}}),
    ],
)
def test_only_with_a_language_each_finding_and_error_gains_a_message(path, fields):
    request = {"variant": "yahtzee", **fields} | ({"dice": dice("12345"), "box": "ones"} if path == "/v1/move" else {})
    plain, german = send(path, **request).json, send(path, **request, lang="de").json
    assert plain == without({"message", "lang"}, german)
    assert {"message" in each for each in findings_and_errors(german)} == {True}


def test_a_language_with_labels_alone_has_them_in_the_rules_and_messages_in_english():
    lang = min(languages().keys() - message_languages())
    rules = post("/v1/rules", variant="yamb", lang=lang)
    assert (rules["lang"], rules["message_lang"]) == (lang, "en")
    assert rules["rows"][0]["label"] == languages()[lang]["ones"][0] != "Ones"
    checked = post("/v1/scorecard", variant="yahtzee", scorecard=FAULTY, lang=lang)
    assert checked["lang"] == "en"
    assert checked["findings"][0]["message"] == "No roll scores 13 in “Fours”; the nearest is 12 or 16."


def test_the_rules_have_the_headings_of_the_columns_and_a_sheet_may_use_them():
    rules = post("/v1/rules", variant="yamb", lang="de")
    assert rules["column_labels"] == {"down": "Abwärts", "up": "Aufwärts", "free": "Frei", "announced": "Ansage"}
    boxes = [[row["label"], "", "", ""] for row in rules["rows"] if row["kind"] == "category"]
    boxes[0] = ["Einser", 3, "", "", 4]
    sheet = as_csv([["", "Frei", "Ansage", "Aufwärts", "Abwärts"], *boxes])
    [card] = scorepad.check_sheet(sheet, "yamb").games[0].results
    assert {box: points for box, points in card.boxes.items() if points} == {"ones.free": 3, "ones.down": 4}


@pytest.mark.parametrize(("lang", "used"), [(5, None), (["de"], None), ("de-" + "x" * 40, "de")])
def test_a_language_that_is_no_tag_is_refused(lang, used):
    problem = send("/v1/score", variant="yahtzee", dice=dice("12345"), lang=lang).json
    assert (problem["errors"][0]["pointer"], problem.get("lang")) == ("#/lang", used)
    with pytest.raises(scorepad.Problem) as refusal:
        scorepad.load("yahtzee", lang=lang)
    assert refusal.value.to_dict() == problem


def test_a_sheet_has_messages_for_its_faults_its_doubts_and_what_was_skipped():
    answer = send_form({"variant": "auto", "file": SHEET, "lang": "de"}).json
    assert answer["lang"] == "de"
    assert answer["games"][0]["results"][0]["findings"][0]["message"] == NO_THIRTEEN
    assert "Die Spielzettel wurden als Yahtzee gelesen." in [note["message"] for note in answer["findings"]]
    assert [each["message"] for each in answer["ignored"]] == [
        "„Fee“ wurde übersprungen: diese Zeile gibt es in diesem Spiel nicht."
    ]
    assert scorepad.check_sheet(SHEET, lang="de").to_dict() == answer


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"file": {"a.csv": SHEET, "b.csv": b""}}, "”b.csv”: Filen är tom."),
        ({"variant": "no_such_game"}, "Det finns inget spel med det namnet."),
        ({"league": '{"best_of": 0}'}, "Ange ett tal från 1 till 100\u00a0000."),
    ],
)
def test_a_sheet_is_refused_in_the_language(form, message):
    assert send_form({"variant": "yahtzee", "file": SHEET, "lang": "sv"} | form).json["message"] == message


def test_a_game_and_its_cards_keep_their_language_and_a_call_may_give_another():
    card = scorepad.load("yahtzee", lang="de").card().play(dice("11111"), "yahtzee")
    for german in (card, pickle.loads(pickle.dumps(card)), scorepad.load("yahtzee").card(JOKER, lang="de")):
        with pytest.raises(scorepad.Problem) as refusal:
            german.play(dice("44444"), "chance")
        assert (refusal.value.lang, refusal.value.message) == ("de", TO_THE_FOURS)
    with pytest.raises(scorepad.Problem) as refusal:
        card.play(dice("44444"), "chance", lang="es")
    problem = pickle.loads(pickle.dumps(refusal.value))
    assert problem.defects[0].facts == {"box": "chance", "legal": ("fours",)}
    move = {"variant": "yahtzee", "scorecard": JOKER, "dice": dice("44444"), "box": "chance"}
    assert problem.to_dict() == send("/v1/move", **move, lang="es").json


def test_findings_in_python_have_their_facts_and_with_a_language_their_message():
    game = scorepad.load("yahtzee")
    [plain], [german] = game.card(FAULTY).findings, game.card(FAULTY, lang="de").findings
    assert (plain.nearest, plain.message, german.message) == ((12, 16), None, NO_THIRTEEN)
    assert game.rank([FAULTY], lang="de").results[0].findings[0].message == NO_THIRTEEN
    assert game.card(FAULTY).findings == (plain,)


def test_the_command_speaks_the_language(tmp_path):
    (tmp_path / "club.csv").write_bytes(SHEET)
    assert NO_THIRTEEN in run(f"audit {tmp_path}/club.csv --lang de").stdout
    assert json.loads(run(f"audit {tmp_path}/club.csv --lang de --format json").stdout)["lang"] == "de"
    assert "dans «\u00a0Quatre\u00a0»\u00a0; le" in run(f"audit {tmp_path}/club.csv --lang fr").stdout
    assert "Grande suite" in run("score 1 2 3 4 5 --variant yahtzee --lang fr").stdout
    refused = run("score 1 2 --variant yahtzee --lang fr")
    assert (refused.exit_code, refused.stderr) == (2, "Error: Ce jeu se joue avec 5 dés, et non 2.\n")


@pytest.mark.parametrize(
    "command", ["advise 1 2 3 --variant", "audit - --variant", "forecast", "pad North --variant", "rules"]
)
def test_each_command_for_players_refuses_in_the_language(command):
    assert "Error: Er is geen spel met deze naam." in run(f"{command} no_such_game --lang nl").stderr


def test_without_a_language_nothing_for_messages_is_loaded():
    script = (
        "import sys, scorepad; scorepad.load('yahtzee').card({'boxes': {'fours': 13}}).findings;"
        "print([name for name in sys.modules if name.startswith(('babel', 'scorepad.messages.wording'))])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, text=True).stdout == "[]\n"
