"""Saying a finding or a refusal, from its code and its facts alone."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from babel.lists import format_list
from babel.numbers import format_decimal

from scorepad.english import MAX_QUOTED
from scorepad.labels.printing import column_labels, line_labels
from scorepad.messages import play, sheets
from scorepad.messages.catalogues import catalogue, message_language
from scorepad.messages.sentence import PLACEHOLDER, Sentence
from scorepad.rules.lazy import lazy
from scorepad.rules.variant import Variant
from scorepad.variants.catalog import catalog

ReportedItem = Mapping[str, Any]
"""A finding, an error or an entry of `ignored`, as the API gives it."""

SENTENCES = play.MOVES | play.CARDS | play.RULES | play.REQUESTS | sheets.FAULTS | sheets.NOTES | sheets.REFUSALS

# Translators: a label or a name, in the quotation marks of your language.
_QUOTED = Sentence("“{text}”")
# Translators: a line of a card that has several columns.
_IN_A_COLUMN = Sentence("{line} ({column})")
_COUNTED_AS = Sentence("It was counted as {suggested}.")
_OF_A_FILE = Sentence("{file}: {message}")
_COLUMN_SUM = Sentence("Sum of column {column}")
# Translators: what a cell may hold, as in "may be 16 or a blank".
_A_BLANK = Sentence("a blank")
# Translators: the end of a long list of boxes, as in "must go in A, B or another box".
_ANOTHER_BOX = Sentence("another box")

_MOST_LISTED = 7
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")
_DIRECTION_MARKS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


class Speaker:
    """Says things in one language, with the labels of one game if there is one."""

    def __init__(self, lang: str, variant: Variant | None) -> None:
        self.language, self._variant = message_language(lang), variant
        self._catalogue = catalogue(self.language, "messages")

    def message(self, fields: ReportedItem) -> str:
        """Returns the sentence for a finding or an error. One that stands for another `fault` gets that one's."""
        message = self._first_that_fits(SENTENCES[fields.get("fault", fields["code"])], fields)
        refuses_one_file = "file" in fields and "tab" not in fields
        return (
            self._say(_OF_A_FILE, {"file": self._quoted(fields["file"]), "message": message})
            if refuses_one_file
            else message
        )

    def why_skipped(self, ignored: ReportedItem) -> str:
        """Returns the sentence for an entry of a sheet's `ignored`."""
        return self._first_that_fits(sheets.SKIPPED, ignored)

    def counted_as(self, suggested: int) -> str:
        """Returns the sentence on the value that a faulty entry counts for."""
        return self._say(_COUNTED_AS, {"suggested": str(suggested)})

    def box_label(self, name: str) -> str:
        """Returns the label of a box, a line or a sum, for an id such as `ones` or `ones.x3`."""
        line, _, column = name.partition(".")
        if line not in self._lines and line in self._columns:
            return self._say(_COLUMN_SUM, {"column": _in_words(self._columns[line], line)})
        label = _in_words(self._lines.get(line, line), line)
        heading = _in_words(self._columns.get(column, column), column)
        return self._say(_IN_A_COLUMN, {"line": label, "column": heading}) if column else label

    def _first_that_fits(self, sentences: Iterable[Sentence], fields: ReportedItem) -> str:
        for sentence in (sentence for sentence in sentences if sentence.applies_to(fields)):
            words = {name: self._words_for(name, fields) for name in sentence.needs}
            if all(words.values()):
                return self._say(sentence, words, fields[sentence.by] if sentence.by else 1)
        return self._say(SENTENCES["invalid_request"][-1], {})

    def _say(self, sentence: Sentence, words: Mapping[str, str], count: int = 1) -> str:
        if sentence.plural:
            text = self._catalogue.ngettext(sentence.text, sentence.plural, count)
        else:
            text = self._catalogue.gettext(sentence.text)
        return PLACEHOLDER.sub(lambda placeholder: words[placeholder[1]], text)

    def _words_for(self, placeholder: str, fields: ReportedItem) -> str:
        """Returns what stands in a placeholder, which is empty if the facts for it are lacking."""
        fact = _fact_for(placeholder, fields)
        if fact in (None, ""):
            return ""
        match placeholder:
            case "box" | "other_box" | "sum" | "category" | "line" | "needed_by" | "lacking_part":
                return self._label(fact)
            case "legal" | "legal_in_column":
                return self._boxes(fact)
            case "nearest" | "reading" | "other_readings":
                return self._listed([self._say(_A_BLANK, {}) if each is None else str(each) for each in fact], "or")
            case "variant" | "other_variant":
                return _name_of_game(fact)
            case "variants":
                return self._listed(list(dict.fromkeys(map(_name_of_game, fact))), "standard")
            case "why":
                return self._say(sheets.WHY_SKIPPED[fact][0], {}) if fact in sheets.WHY_SKIPPED else ""
            case "minimum" | "limit":
                return format_decimal(fact, locale=self.language)
        is_plain = placeholder in ("other_cell", "encoding") or (placeholder == "corrected_to" and fact.isdigit())
        return self._quoted(fact) if isinstance(fact, str) and not is_plain else str(fact)

    def _boxes(self, ids: Sequence[str]) -> str:
        labels = list(map(self._label, ids[:_MOST_LISTED]))
        return self._listed(labels + [self._say(_ANOTHER_BOX, {})] * (len(ids) > _MOST_LISTED), "or")

    def _listed(self, texts: Sequence[str], style: Literal["or", "standard"]) -> str:
        return format_list(texts, style, self.language)

    def _label(self, name: str) -> str:
        label = self.box_label(name)
        return self._quoted(label, longest=len(label))

    def _quoted(self, text: str, longest: int = MAX_QUOTED) -> str:
        """Returns a user's text on one line, cut short and in quotation marks."""
        shown = "".join(" " if _breaks_the_line(character) else character for character in text[:longest])
        return self._say(_QUOTED, {"text": shown + "…" * (len(text) > longest)})

    @lazy
    def _lines(self) -> Mapping[str, str]:
        return line_labels(self._variant, self.language) if self._variant else {}

    @lazy
    def _columns(self) -> Mapping[str, str]:
        return column_labels(self._variant, self.language) if self._variant else {}


def _fact_for(placeholder: str, fields: ReportedItem) -> Any:
    """Returns the fact of this name, or one that follows from the others."""
    match placeholder:
        case "line":
            return fields.get("box") or fields.get("sum")
        case "legal_in_column":
            column = fields.get("box", "").partition(".")[2]
            return [box for box in fields.get("legal", ()) if box.partition(".")[2] == column]
        case "lacking_part":
            return fields.get("written")
        case "reading":
            return fields.get("candidates", ())[:1]
        case "other_readings":
            return fields.get("candidates", ())[1:]
        case "variant":
            return fields.get("variant") or fields.get("definition", {}).get("extends")
        case "why":
            return fields.get("code")
    return fields.get(placeholder)


def _name_of_game(game_id: str) -> str:
    return catalog()[game_id].variant.name


def _in_words(label: str, part_id: str) -> str:
    """Returns the label; or for a part that was given no name, its id spelt as words."""
    return label.replace("_", " ").strip().title() if label == part_id else label


def _breaks_the_line(character: str) -> bool:
    """Tells whether it would break the sentence, or turn the direction of what follows."""
    return unicodedata.category(character) in _UNPRINTABLE or unicodedata.bidirectional(character) in _DIRECTION_MARKS
