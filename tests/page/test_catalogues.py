"""The page's catalogues are whole, and keep the placeholders. The texts are taken from the page's own files."""

import json
import re
from html.parser import HTMLParser

import pytest
from babel import Locale

from scorepad.messages.catalogues import message_languages
from tests.helpers.api import client
from tests.helpers.server import ROOT

STATIC = ROOT / "service/scorepad/api/static"
CATALOGUES = sorted(STATIC.glob("languages/*.json"))
SCRIPTS = [path for path in sorted(STATIC.rglob("*.js")) if path.name != "language.js"]

STRING = r'"((?:[^"\\]|\\.)*)"'
CALL = r"(?<![\w.])(?:t|tParts|plural)\("
TEXT = re.compile(rf"(?<![\w.])(?:t|tParts)\(\s*{STRING}\s*[,)]")
PLURAL = re.compile(rf"(?<![\w.])plural\([^\"]+?,\s*{STRING},\s*{STRING}\s*[,)]")
ATTRIBUTES = ("alt", "aria-label", "label", "placeholder", "title")


class Markup(HTMLParser):
    """Collects the texts that `translateMarkup` looks up."""

    def __init__(self):
        super().__init__()
        self.texts, self.untranslated_within = [], "head"

    def handle_starttag(self, tag, attrs):
        if not self.untranslated_within and ("translate", "no") in attrs:
            self.untranslated_within = tag
        if not self.untranslated_within:
            self.texts += [value for name, value in attrs if name in ATTRIBUTES and value]

    def handle_endtag(self, tag):
        if tag == self.untranslated_within:
            self.untranslated_within = None

    def handle_data(self, data):
        if not self.untranslated_within and any(map(str.isalpha, data)):
            self.texts.append(re.sub(r"[ \n]+", " ", data.strip()))


def english_texts():
    """Returns each key with its English: a text, or the forms of a plural."""
    markup = Markup()
    for path in [STATIC / "index.html", *sorted(STATIC.glob("*/view.html"))]:
        markup.feed(path.read_text(encoding="utf-8"))
    texts = {text: text for text in markup.texts}
    for path in SCRIPTS:
        source = path.read_text(encoding="utf-8")
        texts |= {text: text for text in map(unescaped, TEXT.findall(source))}
        for one, other in PLURAL.findall(source):
            texts[unescaped(other)] = {"one": unescaped(one), "other": unescaped(other)}
    return texts


def summaries_of_games():
    return [game["summary"] for game in client().get("/v1/variants").json["variants"]]


def unescaped(literal):
    return json.loads(f'"{literal}"')


def placeholders(text):
    return set(re.findall(r"\{[^{}]*\}|[{}]", text))


def plural_forms(language):
    """Returns the forms that counts take. French and Spanish have `many` only for millions, where `other` will do."""
    return sorted({*map(Locale(language).plural_form, range(1000)), "other"})


def to_translate(text, language):
    return text if isinstance(text, str) else {form: text.get(form, text["other"]) for form in plural_forms(language)}


@pytest.mark.parametrize(("language", "forms"), [("fr", ["one", "other"]), ("pl", ["few", "many", "one", "other"])])
def test_a_catalogue_needs_the_plural_forms_that_counts_take(language, forms):
    assert plural_forms(language) == forms


def test_every_text_is_a_plain_literal_that_can_be_found():
    for path in SCRIPTS:
        source = path.read_text(encoding="utf-8")
        assert len(re.findall(CALL, source)) == len(TEXT.findall(source)) + len(PLURAL.findall(source)), path


def test_the_switch_offers_just_the_languages_that_have_a_catalogue():
    offered = re.search(r"LANGUAGES = (\[.*?\])", (STATIC / "shared/language.js").read_text(encoding="utf-8"))[1]
    wanted = ["en", *(path.stem for path in CATALOGUES)]
    assert json.loads(offered) == wanted, f"In shared/language.js, set LANGUAGES = {json.dumps(wanted)}"


def test_the_service_has_messages_in_each_language_of_the_page():
    lacking = {path.stem for path in CATALOGUES} - set(message_languages())
    assert not lacking, "The page shows the service's messages, so translate those too."


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_a_catalogue_is_whole_and_keeps_the_placeholders(path):
    english, catalogue = english_texts(), json.loads(path.read_text(encoding="utf-8"))
    if missing := {key: to_translate(text, path.stem) for key, text in english.items() if not catalogue.get(key)}:
        entries = json.dumps(missing, indent=2, ensure_ascii=False)
        pytest.fail(f"Translate these in {path.name}:\n{entries}", pytrace=False)
    english |= {summary: summary for summary in summaries_of_games()}  # these may be left in English
    assert catalogue.keys() - english.keys() == set(), "The page no longer has these texts."
    forms_needed = set(plural_forms(path.stem))
    for key, entry in catalogue.items():
        if isinstance(english[key], str):
            assert placeholders(entry) == placeholders(key), key
            continue
        assert entry.keys() >= forms_needed, key
        for form, text in entry.items():
            wanted = placeholders(english[key].get(form, key))
            assert wanted - {"{count}"} <= placeholders(text) <= placeholders(key) | wanted | {"{count}"}, key
        assert placeholders(entry["other"]) == placeholders(key), key
