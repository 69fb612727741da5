"""Rules in words, in the languages that have a catalogue. tests/messages holds that each catalogue is whole."""

from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from scorepad.messages.catalogues import FOLDER
from scorepad.messages.descriptions import wording_for
from scorepad.rules.descriptions import describe
from scorepad.rules.lines import card_lines
from scorepad.variants.cache import resolve
from tests.helpers.server import ROOT


def described(game, language):
    variant = resolve(game).variant
    return {line.id: describe(variant, line, wording_for(variant, language)) for line in card_lines(variant)}


def test_the_template_has_the_phrases_of_the_code():
    folders = [ROOT / "service/scorepad" / name for name in ("rules", "pads")]
    in_the_code = {text for folder in folders for _, _, text, *_ in extract_from_dir(folder)}
    with (FOLDER / "descriptions.pot").open("rb") as template:
        assert in_the_code == {entry.id for entry in read_po(template) if entry.id}


def test_a_description_names_other_lines_by_their_labels_in_the_language():
    assert described("yahtzee", "de")["upper"] == "Die Summe aus Einser, Zweier, Dreier, Vierer, Fünfer und Sechser."
    assert described("yatzy", "sv")["upper_bonus"] == "Ger 50 om summan av övre delen är minst 63."


def test_a_tier_that_multiplies_a_sum_says_so():
    assert described("school_poker", "en")["school_penalty"].startswith("Pays 9 times the sum of the upper section")


def test_braces_in_a_name_stay_text():
    game = {"extends": "yatzy", "categories": [{"id": "ones", "name": "{boxes} {0"}]}
    assert described(game, "nl")["upper"].startswith("De som van {boxes} {0, ")
