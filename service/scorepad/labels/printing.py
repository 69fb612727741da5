"""The label under which each line of a card is printed."""

import re
from collections import Counter
from collections.abc import Sequence

from scorepad.labels.categories import category_keys
from scorepad.labels.lexicon import Words, column_key, fold, folded, languages, line_key
from scorepad.rules.bonuses import Bonus, Extra
from scorepad.rules.lines import Line, card_lines
from scorepad.rules.variant import Variant

ENGLISH = "en"

_SAME_LANGUAGE = {"nb": "no", "nn": "no"}
_TOTALS = {"total": "Total", "award_total": "Award Total"}


def language_code(tag: str) -> str:
    """Returns `de` for a tag like `DE`, `de-AT` or `de_AT.UTF-8`."""
    code = re.split("[-_.,;@]", tag.strip().lower())[0]
    return _SAME_LANGUAGE.get(code, code)


def language_for(tag: str) -> str:
    """Returns the language of the labels for a tag like `de` or `de-AT`."""
    code = language_code(tag)
    return code if code in languages() else ENGLISH


def heading_word(key: str, language: str) -> str:
    """Returns the word for a heading such as `player` or `game`, in English where the language has none."""
    return (languages()[language].get(key) or languages()[ENGLISH][key])[0]


def line_labels(variant: Variant, language: str) -> dict[str, str]:
    """Returns the label of each line, by id, in the order of the card."""
    lines = card_lines(variant)
    names = {line.id: _name(line) for line in lines}
    if language == ENGLISH:
        return names
    keys = {category: key for key, category in reversed(list(category_keys(variant)))}
    owners = {fold(label): line.id for line in lines if line.part for label in (names[line.id], *line.part.labels)}
    known = languages().get(language, {})  # a new language may have messages before it has labels
    translated: dict[str, str] = {}
    for line in lines:
        words = () if _has_a_name_of_its_own(line) else _words(line, known, keys, translated)
        free = (word for word in words if owners.get(fold(word), line.id) == line.id)
        translated[line.id] = next(free, names[line.id])
    # A word that would stand on two lines names neither.
    uses = Counter(map(fold, translated.values()))
    return {name: label if uses[fold(label)] == 1 else names[name] for name, label in translated.items()}


def column_labels(variant: Variant, language: str) -> dict[str, str]:
    """Returns the heading of each column, by id. One with a name of its own keeps that."""
    words = languages().get(language, {})
    titles = {column.id: column.title for column in variant.columns if column.id}
    translated = {
        name: words.get(column_key(name), [title])[0] if language != ENGLISH and fold(title) == fold(name) else title
        for name, title in titles.items()
    }
    return translated if len(set(map(fold, translated.values()))) == len(titles) else titles


def _name(line: Line) -> str:
    if line.part:
        return line.part.name or line.id
    return _TOTALS[line.id] if line.kind == "total" else f"{line.id.replace('_', ' ').title()} Sum"


def _has_a_name_of_its_own(line: Line) -> bool:
    """Tells whether a line's name is more than its id spelt out, or is that of a game.

    Such a name is not translated.
    """
    if line.part is None:
        return False
    name = fold(_name(line))
    return name != fold(line.id) or name in folded("game_name")


def _words(line: Line, words: Words, keys: dict[str, str], lines_above: dict[str, str]) -> Sequence[str]:
    """Returns the language's words for a line, the best first."""

    def first(*wanted: str) -> Sequence[str]:
        return next((words[key] for key in wanted if key in words), ())

    if own := first(line_key(line.id)):
        return own
    if isinstance(line.part, Extra):
        return [f"{lines_above[line.part.category]} {bonus}" for bonus in first("bonus")[:1]]
    if isinstance(line.part, Bonus):
        return first(line.part.word)[:1]
    if line.kind == "category":
        return first(keys.get(line.id, ""))
    if line.kind == "section":
        return first(f"{line.id}_sum")
    return first("total", "sum") if line.id == "total" else ()
