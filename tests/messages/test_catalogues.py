"""Every language has every text, with the placeholders of the English one."""

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from scorepad.labels.printing import column_labels, line_labels
from scorepad.messages.catalogues import FOLDER, catalogue, message_language, message_languages
from scorepad.messages.sentence import PLACEHOLDER
from scorepad.variants.catalog import catalog

TRANSLATED = sorted({file.parent.name for file in FOLDER.glob("*/*.po")})
DOMAINS = sorted({file.stem for file in FOLDER.rglob("*.po*")})

# The names of games and of their own hands, and words that a language has borrowed or shares with English.
NEVER_TRANSLATED = {
    "Balut",
    "Crag",
    "Generala",
    "Kismet",
    "Kniffel",
    "Kniffel Extreme",
    "Maxi Yatzy",
    "Rigole",
    "Yacht",
}
NEVER_TRANSLATED |= {"Yahtzee", "Yamb", "Yams", "Yatzy", "Yum", "Kniffel Bonus", "Yahtzee Bonus", "Poker", "Grande"}
SAME_AS_IN_ENGLISH = {
    "de": {"Chance", "Super Chance", "Full House", "Highway", "Plus", "Minus"},
    "fr": {"Chance", "Plus"},
    "nl": {"Plus"},
    "sv": {"Plus", "Minus"},
}


def entries(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def key(entry):
    return entry.context, entry.id


def test_there_are_messages_in_six_languages_at_least():
    assert {"de", "en", "es", "fr", "nl", "sv"} <= set(message_languages())


@pytest.mark.parametrize(
    ("tag", "used"),
    [("de", "de"), ("DE", "de"), ("de-AT", "de"), (" sv_SE.UTF-8", "sv"), ("zz", "en"), ("", "en"), ("../de", "en")],
)
def test_a_tag_gets_its_language_or_else_english(tag, used):
    assert message_language(tag) == used


def test_the_template_has_the_sentences_of_the_code():
    in_the_code = extract_from_dir(FOLDER.parent, keywords={"Sentence": None, "counting": (1, 2)})
    template = entries(FOLDER / "messages.pot")
    assert {text for _, _, text, *_ in in_the_code} == {entry.id for entry in template if entry.id}


@pytest.mark.parametrize("domain", DOMAINS)
@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_is_whole_and_has_the_same_placeholders(language, domain):
    translated = entries(FOLDER / language / f"{domain}.po")
    texts = [entry for entry in translated if entry.id]
    assert str(translated.locale) == language
    assert set(map(key, texts)) == {key(entry) for entry in entries(FOLDER / f"{domain}.pot") if entry.id}
    for entry in texts:
        english, forms = (entry.id[-1], entry.string) if entry.pluralizable else (entry.id, [entry.string])
        assert not entry.fuzzy, english
        assert len(forms) == (translated.num_plurals if entry.pluralizable else 1), english
        for form in forms:
            assert form, english
            assert set(PLACEHOLDER.findall(form)) == set(PLACEHOLDER.findall(english)), english
            assert not {"{", "}"} & set(PLACEHOLDER.sub("", form)), english


def test_a_language_with_no_labels_yet_has_the_english_ones():
    yamb = catalog()["yamb"].variant
    assert (line_labels(yamb, "zz"), column_labels(yamb, "zz")) == (line_labels(yamb, "en"), column_labels(yamb, "en"))


def test_a_catalogue_is_used_as_it_is_written_with_no_compiled_file():
    assert catalogue("sv", "messages").gettext("The file is empty.") == "Filen är tom."
    assert catalogue("en", "messages").gettext("The file is empty.") == "The file is empty."
    assert not list(FOLDER.rglob("*.mo"))


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_language_with_messages_has_a_label_for_every_line_and_column_of_the_built_in_games(language):
    in_english = set()
    for game in (resolved.variant for resolved in catalog().values()):
        for labels in (line_labels, column_labels):
            english, own = labels(game, "en"), labels(game, language)
            assert len(set(own.values())) == len(own)
            in_english |= {label for name, label in own.items() if label == english[name] and label[0].isalpha()}
    lacking = in_english - NEVER_TRANSLATED - SAME_AS_IN_ENGLISH.get(language, set())
    assert not lacking, f"Give these a word in {language}.yaml, or list them in SAME_AS_IN_ENGLISH: {sorted(lacking)}"
